import pytest

from simulator.kubectl.command_line.completion import complete
from simulator.kubectl.program import connect
from tests.builders import bare_api, manifest, pod

API = bare_api(
    pod(), pod("worker"), manifest("Namespace", "shop"), pod("cart", namespace="shop"), manifest("Node", "node01")
)
CASES = {
    "dr": ["drain"],
    "-n shop ge": ["get"],
    "rollout re": ["restart", "resume"],
    "create secret ": ["docker-registry", "generic", "tls"],
    "drain --ign": ["--ignore-daemonsets"],
    "drain ": ["node01"],
    "get depl": ["deployments"],
    "get pods,depl": ["pods,deployments"],
    "get po w": ["web", "worker"],
    "delete po web ": ["worker"],
    "describe pod/wo": ["pod/worker"],
    "get po -n shop ": ["cart"],
    "get po -n sh": ["shop"],
    "get po -o w": ["wide"],
    "run x --dry-run=c": ["--dry-run=client"],
    "apply -f ": ["web.yaml"],
    "get po --nonsense ": [],
}


@pytest.mark.parametrize(("line", "choices"), CASES.items())
def test_completion(line, choices):
    assert complete(line.split(" "), connect(API).client, "default", ["web.yaml"]) == choices
