"""The first fix is the one that an operator would make."""

import pytest

from simulator.explain.fixes.search import find_fixes
from simulator.explain.pending.diagnosis import waiting
from simulator.kube.objects import ZONE
from tests.builders import deployment, manifest, pod, pod_key, run
from tests.simulator.explain.fixes.test_search import after
from tests.simulator.explain.pending.test_diagnosis import report

GENERAL = {"name": "b", "labels": {"pool": "general"}}
OPEN_GPU = {"name": "a", "labels": {"pool": "gpu"}, "resources": {"nvidia.com/gpu": 8}}
GPU = {**OPEN_GPU, "taints": ["nvidia.com/gpu:NoSchedule"]}
AGENT_SPEC = deployment("agent", requests={"cpu": "400m"})["spec"]
AGENT = manifest("DaemonSet", "agent", spec={key: AGENT_SPEC[key] for key in ("selector", "template")})
CORDONED = [{"name": name, "unschedulable": True} for name in "ab"]
SPREAD = {"maxSkew": 1, "topologyKey": ZONE, "whenUnsatisfiable": "DoNotSchedule"}
ZONES = [{"name": f"node-{zone}", "labels": {"pool": "general", ZONE: zone}} for zone in "ab"]

CASES = {
    # rule: (nodes, objects, first fix)
    "the pod's own pool grows, with its DaemonSets counted": (
        [GPU, GENERAL],
        [AGENT, deployment(replicas=11, requests={"cpu": 1})],
        "add 3 nodes to the pool general",
    ),
    "a pool with devices that the pod does not use stays as it is": (
        [OPEN_GPU, GENERAL],
        [deployment(replicas=3, requests={"cpu": 3})],
        "add a node to the pool general",
    ),
    "new nodes hold every workload that waits for room": (
        [GENERAL],
        [pod("old", requests={"cpu": 4}), pod("one", requests={"cpu": 3}), deployment(replicas=2, requests={"cpu": 2})],
        "add 2 nodes to the pool general",
    ),
    "pods that must be spread get new nodes in each zone": (
        ZONES,
        [
            deployment(
                replicas=10,
                requests={"cpu": 1},
                topologySpreadConstraints=[{**SPREAD, "labelSelector": {"matchLabels": {"app": "web"}}}],
            )
        ],
        "add 2 nodes to the pool general",
    ),
    "a control plane with the old taint is no forgotten pool": (
        [{"name": "a", "taints": ["node-role.kubernetes.io/master:NoSchedule"]}],
        [pod()],
        "add a node",
    ),
    "a pod that asks for the device gets the toleration": (
        [GPU, GENERAL],
        [pod(limits={"nvidia.com/gpu": 1})],
        "tolerate nvidia.com/gpu:NoSchedule",
    ),
    "a pool that the pod must first tolerate grows too": (
        [GPU, GENERAL],
        [deployment(replicas=3, limits={"nvidia.com/gpu": 8})],
        "tolerate nvidia.com/gpu:NoSchedule, and add 2 nodes to the pool gpu",
    ),
    "a request too large for any node is not cut to the crumbs that are left": (
        [GENERAL],
        [pod("old", requests={"cpu": 3}), pod(requests={"cpu": 6})],
        "add a node like b, with 6 CPU",
    ),
    "a typo is corrected, not copied to a node": (
        [GENERAL],
        [pod(nodeSelector={"pool": "genral"})],
        "correct the nodeSelector to pool=general",
    ),
    "a change is repeated for the whole group": (
        CORDONED,
        [deployment(replicas=2, requests={"cpu": 3})],
        "uncordon a, and uncordon b",
    ),
}
REPORTS = {
    # recorded case: (steps, how the first fix begins)
    "sidecar-adds-to-a-later-init-container": (1, "move proxy to the end of initContainers"),
    "daemon-surge-wants-its-own-host-port": (2, "turn off the surge"),
    "daemon-does-not-preempt-its-equals": (2, "give the pod the PriorityClass system-node-critical"),
    "host-network-claims-container-ports": (2, "let the rollout remove an old pod first"),
}


@pytest.mark.parametrize(("nodes", "objects", "title"), CASES.values(), ids=CASES)
def test_the_first_fix_helps_the_whole_group(nodes, objects, title):
    simulation = run(nodes=nodes, objects=objects)

    first = find_fixes(simulation, waiting(simulation)[-1])[0]

    assert first.title == title
    stuck_daemons = [key for key in waiting(simulation) if key.name.startswith("agent")]
    assert waiting(after(simulation, first.steps)) == stuck_daemons


@pytest.mark.parametrize("name", REPORTS)
def test_the_first_fix_of_a_reported_problem(name):
    steps, words = REPORTS[name]
    simulation = report(name, steps)

    assert find_fixes(simulation, waiting(simulation)[0])[0].title.startswith(words)


def test_a_fix_that_leaves_a_pod_waiting_says_so_and_comes_last():
    simulation = run(nodes=CORDONED[:1], objects=[deployment(replicas=2, requests={"cpu": 3})])
    subject, other = waiting(simulation)
    if subject in waiting(after(simulation, ["kubectl uncordon a"])):
        subject, other = other, subject

    first, *_, last = find_fixes(simulation, subject)

    assert (first.title, first.warning) == ("add 2 nodes like a", "")
    assert (last.title, last.warning) == ("uncordon a", f"This leaves {other.name} Pending.")


def test_a_class_is_widened_to_the_zone_of_the_nodes():
    only_north = [{"matchLabelExpressions": [{"key": ZONE, "values": ["north"]}]}]
    home = {"provisioner": "podium.local/simple", "volumeBindingMode": "WaitForFirstConsumer"}
    claim = {"accessModes": ["ReadWriteOnce"], "storageClassName": "home", "resources": {"requests": {"storage": 1}}}
    objects = [
        manifest("StorageClass", "home", **home, allowedTopologies=only_north),
        manifest("PersistentVolumeClaim", "data", spec=claim),
        pod(volumes=[{"name": "data", "persistentVolumeClaim": {"claimName": "data"}}]),
    ]

    titles = [fix.title for fix in find_fixes(run(nodes=ZONES[:1], objects=objects), pod_key("web"))]

    assert titles[0] == f"let the class home make volumes in {ZONE}=a"
    assert f"add a node like node-a, with {ZONE}=north" in titles


def test_a_fix_may_end_at_a_driver_that_is_not_simulated():
    simulation = report("class-allows-another-zone", 1)
    first = find_fixes(simulation, pod_key("notebook"))[0]
    simulation.run(first.steps[0])

    assert (first.title, first.left_waiting) == (f"let the class home make volumes in {ZONE}=b", ())
    assert "a real driver would make the volume" in first.outcome
    assert not any("real driver" in fix.outcome for fix in find_fixes(simulation, pod_key("notebook")))


@pytest.mark.parametrize(("steps", "name"), [((), "patient"), (("kubectl delete sc patient",), "eager-late")])
def test_a_claim_that_bound_in_the_wrong_zone_gives_way_to_one_that_waits(steps, name):
    simulation = report("immediate-claim-binds-in-the-wrong-zone", 2)
    relabel = """kubectl patch pv patient-north -p '{"spec":{"storageClassName":"%s"}}'"""
    for step in (*steps, relabel % name):
        simulation.run(step)

    first = find_fixes(simulation, pod_key("ledger"))[0]

    assert f"use a new, empty claim of the class {name}," in first.title
    assert first.node == "alder"
