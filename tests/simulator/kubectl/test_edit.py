import re

import pytest

from simulator.scenario import Step
from tests.builders import deployment, placements, pod, pod_key, run

START = run(objects=[pod(nodeName="node01"), deployment("api")])
REFUSED = {
    "a misspelt field": ("dnsPolicy", "dnspolicy", 'unknown field "spec.dnspolicy"'),
    "broken YAML": ("  dnsPolicy", " dnsPolicy", "Line "),
    "another name": ("name: web", "name: other", "name was changed"),
    "a fixed field": ("node01", "node02", "kubectl replace --force -f /tmp/kubectl-edit-"),
}


def edited(line, old, new):
    text = START.fork().run(line).outcome.edit.text
    simulation = START.fork()
    return simulation, simulation.run(Step(run=line, saved=text.replace(old, new))).outcome


def test_a_saved_change_is_applied():
    simulation, outcome = edited("kubectl edit deploy api", "replicas: 1", "replicas: 3")

    assert outcome.text("stdout") == "deployment.apps/api edited\n"
    assert len(placements(simulation)) == 4


@pytest.mark.parametrize(("old", "new", "advice"), REFUSED.values(), ids=REFUSED)
def test_a_refused_edit_keeps_a_copy_and_says_why(old, new, advice):
    simulation, outcome = edited("kubectl edit pod web", old, new)
    copy = re.search(r'stored to "(.*)"', outcome.text("stderr"))[1]

    assert outcome.exit == 1
    assert advice in outcome.text("stderr").splitlines()[-1]
    assert new in simulation.terminal.files[copy]
    assert simulation.api.get(pod_key("web")) == START.api.get(pod_key("web"))


def test_the_copy_moves_the_pod():
    simulation, _ = edited("kubectl edit pod web", "node01", "node02")
    simulation.run("kubectl replace --force -f /tmp/kubectl-edit-*.yaml")

    assert placements(simulation)["web"] == "node02"
