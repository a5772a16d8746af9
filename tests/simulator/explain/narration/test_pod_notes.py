import pytest

from simulator.explain.narration.pod_notes import pod_notes
from tests.builders import bare_api, pod, pod_key, pod_spec

INIT = [{**pod_spec(requests={"cpu": "2"})["containers"][0], "name": "init"}]
LISTENS = [{"name": "main", "image": "nginx", "ports": [{"containerPort": 80}]}]
CASES = {
    "a plain pod": (pod(requests={"cpu": "1"}, limits={"cpu": "2"}), None),
    "a small init container": (pod(requests={"cpu": "3"}, initContainers=INIT), None),
    "a large init container": (pod(requests={"cpu": "1"}, initContainers=INIT), "raise this pod's request to 2 CPU"),
    "only a limit": (pod(limits={"memory": "1Gi"}), "Its request for memory equals its limit"),
    "the host's network": (pod(hostNetwork=True, containers=LISTENS), "each containerPort is also a host port"),
}


@pytest.mark.parametrize(("manifest", "words"), CASES.values(), ids=CASES)
def test_pod_notes(manifest, words):
    notes = [note for _, note in pod_notes(bare_api(manifest).get(pod_key("web"))["spec"])]

    assert [words in note for note in notes] == ([True] if words else [])
