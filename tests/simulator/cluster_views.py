"""Short readings of a simulated cluster, for the tests of controllers and kubelets."""

from collections import Counter

from simulator.explain.failing.diagnosis import observe
from simulator.explain.failing.subjects import ailments_of, suspects_in
from simulator.explain.narration.questions import pose
from simulator.kube.objects import Key, is_terminating
from simulator.kube.taints import taints_of
from simulator.scenario import Step
from tests.builders import deployment, manifest

KUBEADM = {"cluster": "kubeadm", "nodes": [{"name": "cp", "role": "control-plane", "cpu": 2}, "node01"]}


def workload(kind, name="web", spec=None, **pod_spec):
    body = deployment(name, **pod_spec)["spec"]
    if kind in ("DaemonSet", "Job"):
        del body["replicas"]
    if kind == "Job":
        del body["selector"]
        body["template"]["spec"]["restartPolicy"] = "Never"
    return manifest(kind, name, spec=body | (spec or {}))


def state_of(pod):
    return "Terminating" if is_terminating(pod) else pod["status"].get("reason", pod["status"]["phase"])


def states(simulation):
    return {pod["metadata"]["name"]: state_of(pod) for pod in simulation.api.store.all("Pod", "default")}


def census(simulation):
    """How many pods are in each state on each node."""
    pods = simulation.api.store.all("Pod", "default")
    return Counter(f"{state_of(pod)} {pod['spec'].get('nodeName', '-')}" for pod in pods)


def taints(simulation, node):
    found = taints_of(simulation.api.get(Key("Node", "", node)))
    return sorted(str(taint).removeprefix("node.kubernetes.io/") for taint in found)


def printed(simulation, line):
    """Both streams, as the screen shows them."""
    return "".join(piece.text for piece in simulation.run(line).outcome.printed)


def output(simulation, line):
    outcome = simulation.run(line).outcome
    return outcome.text("stdout") + outcome.text("stderr")


def change_node(simulation, name, **changes):
    return simulation.run(Step(node={"name": name, **changes}))


def question_problems(simulation):
    """Why a question cannot be asked where it stands, by its step's number."""
    posed = {step: pose(simulation, step) for step in range(len(simulation.timeline))}
    return {step: item.problem for step, item in posed.items() if item and item.problem}


def failing(simulation):
    """The unwell pods that kubelets have taken up, then failed Jobs and Services that lead nowhere."""
    cluster = observe(simulation)
    return [key for key in suspects_in(cluster) if ailments_of(cluster, key)]
