from pathlib import Path

import pytest

from simulator.explain.pending.diagnosis import waiting, why_pending
from simulator.kube.objects import HOSTNAME, ZONE, Key
from simulator.kube.selectors import PREFERRED, REQUIRED
from simulator.scenario_file import load_scenario
from simulator.simulation import simulate
from tests.builders import deployment, manifest, pod, pod_key, run
from tests.simulator.explain.narration.test_story import headlines

KUBEADM = {"cluster": "kubeadm", "nodes": [{"name": "cp", "role": "control-plane"}, "node01"]}


def node_rules(*terms):
    def expression(text):
        key, operator, *values = text.split()
        return {"key": key, "operator": operator, "values": values}

    listed = [{"matchExpressions": [*map(expression, term)]} for term in terms]
    return {"nodeAffinity": {REQUIRED: {"nodeSelectorTerms": listed}}}


def company(near, far, near_key=HOSTNAME, far_key=HOSTNAME):
    return {
        kind: {REQUIRED: [{"labelSelector": {"matchLabels": labels}, "topologyKey": key}]}
        for kind, labels, key in (("podAffinity", near, near_key), ("podAntiAffinity", far, far_key))
    }


CONTRADICTIONS = {
    # rules: (spec, whether no node could ever match)
    "two values for one label": ({"affinity": node_rules(["disk In ssd", "disk In hdd"])}, True),
    "the same, as alternatives": ({"affinity": node_rules(["disk In ssd"], ["disk In hdd"])}, False),
    "one sound alternative": ({"affinity": node_rules(["a Exists", "a DoesNotExist"], ["a Exists"])}, False),
    "selector against affinity": ({"nodeSelector": {"a": "x"}, "affinity": node_rules(["a NotIn x"])}, True),
    "no number in between": ({"affinity": node_rules(["cores Gt 4", "cores Lt 5"])}, True),
    "one number left": ({"affinity": node_rules(["cores Gt 4", "cores Lt 8", "cores NotIn 5 7"])}, False),
    "an empty term": ({"affinity": node_rules([])}, True),
    "near and far from the same pods": ({"affinity": company({"app": "db", "v": "1"}, {"app": "db"})}, True),
    "far from only some of them": ({"affinity": company({"app": "db"}, {"app": "db", "v": "1"})}, False),
    "same zone, other node": ({"affinity": company({"app": "db"}, {"app": "db"}, near_key=ZONE)}, False),
    "same node, other zone": ({"affinity": company({"app": "db"}, {"app": "db"}, far_key=ZONE)}, True),
}
CAUSES = {
    "schedulingGates (example.com/wait)": {"objects": [pod(schedulingGates=[{"name": "example.com/wait"}])]},
    "the scheduler mine": {"objects": [pod(schedulerName="mine")]},
    "no such node": {"objects": [pod(nodeName="gone")]},
    "No scheduler is running": {
        **KUBEADM,
        "setup": ["ssh cp sudo mv /etc/kubernetes/manifests/kube-scheduler.yaml /tmp", "kubectl run web --image=x"],
    },
    "the kubelet there is not working": {
        "nodes": ["a"],
        "setup": ["ssh a sudo systemctl stop kubelet", "kubectl run web --image=x"],
    },
    "exceeded quota: q": {
        "objects": [manifest("ResourceQuota", "q", spec={"hard": {"pods": 1}}), deployment(replicas=2)]
    },
    "has stalled": {
        "nodes": ["a"],
        "objects": [deployment(requests={"cpu": 3})],
        "setup": ["kubectl set image deployment web main=nginx:1.28"],
    },
}


@pytest.mark.parametrize(("spec", "contradicts"), CONTRADICTIONS.values(), ids=CONTRADICTIONS)
def test_contradictions(spec, contradicts):
    diagnosis = why_pending(run(objects=[pod(**spec)]), pod_key("web"))

    assert diagnosis.message
    assert bool(diagnosis.contradictions) is contradicts


@pytest.mark.parametrize(("words", "keys"), CAUSES.items(), ids=CAUSES)
def test_causes_without_a_message(words, keys):
    simulation = run(**keys)

    [subject] = waiting(simulation)

    assert words in " ".join(why_pending(simulation, subject).causes)


def test_every_blocker_is_listed_and_not_only_the_first():
    nodes = [{"name": "a", "cpu": 1, "taints": ["gpu:NoSchedule"]}, {"name": "b"}]
    simulation = run(nodes=nodes, objects=[pod(requests={"cpu": 2}, nodeSelector={"disk": "ssd"})])

    diagnosis = why_pending(simulation, pod_key("web"))

    assert {node: list(plugins) for node, plugins in diagnosis.detail.blockers.items()} == {
        "a": ["TaintToleration", "NodeAffinity", "NodeResourcesFit"],
        "b": ["NodeAffinity"],
    }
    assert diagnosis.headline == "`web` requires a node with disk=ssd, and there is none."


def test_a_healthy_cluster_has_nothing_waiting():
    simulation = run(objects=[deployment(replicas=2), pod("solo")], **KUBEADM)

    assert waiting(simulation) == []
    assert why_pending(simulation, Key("Pod", "default", "solo")).headline == "`solo` is not waiting for a node."


REPORTS = {
    # recorded case: (steps, words)
    "spread-counts-the-control-plane": (1, "counts control-plane as the emptiest domain"),
    "immediate-claim-binds-in-the-wrong-zone": (2, "WaitForFirstConsumer"),
    "no-preemption-across-nodes": (3, "preemption evicts pods from one node only"),
    "daemon-does-not-preempt-its-equals": (2, "the DaemonSet's pod for birch"),
}


def report(name, steps):
    path = Path(__file__).parents[3] / "conformance" / "cases" / "reports" / f"{name}.yaml"
    return simulate(load_scenario(path.read_bytes()).up_to(steps))


@pytest.mark.parametrize("name", REPORTS)
def test_a_well_known_surprise_is_named_only_where_it_applies(name):
    simulation = report(name, REPORTS[name][0])

    diagnosis = why_pending(simulation, waiting(simulation)[0])

    said = " ".join((diagnosis.headline, *diagnosis.causes))
    assert [case for case, (_, words) in REPORTS.items() if words in said] == [name]


def test_an_error_while_scoring_is_told_as_one():
    term = {"matchExpressions": [{"key": "cores", "operator": "Gt", "values": ["many"]}]}
    affinity = {"nodeAffinity": {PREFERRED: [{"weight": 1, "preference": term}]}}
    simulation = run("k apply -f web", files={"web": pod(affinity=affinity)})

    assert "scoring them ends in an error" in why_pending(simulation, pod_key("web")).headline
    assert headlines(simulation)[3:5] == [
        "A plugin cannot read the pod's preferences, so no node gets a score.",
        "`web` stays Pending: nodes fit, but an error keeps the scheduler from scoring them.",
    ]


def test_a_contradiction_that_spares_the_first_replica_is_not_its_cause():
    first = pod(affinity=company({"app": "web"}, {"app": "web"}), requests={"cpu": "99"})
    simulation = run("k apply -f web", files={"web": first})

    assert why_pending(simulation, pod_key("web")).headline.startswith("`web` requests 99 CPU")


def test_a_pod_whose_volume_is_not_made_is_told_with_its_chosen_node():
    late = {"provisioner": "disk.example.com", "volumeBindingMode": "WaitForFirstConsumer"}
    size = {"accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": "1Gi"}}}
    files = {
        "class": manifest("StorageClass", "late", **late),
        "claim": manifest("PersistentVolumeClaim", "data", spec={**size, "storageClassName": "late"}),
        "web": pod(volumes=[{"name": "data", "persistentVolumeClaim": {"claimName": "data"}}]),
    }
    simulation = run("k apply -f class -f claim -f web", nodes=["node01"], files=files)

    headline = why_pending(simulation, pod_key("web")).headline

    assert headline.startswith("The scheduler has chosen node01 for the volume of `web`")
    assert headlines(simulation)[-1].endswith(headline)
