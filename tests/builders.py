"""Small manifests and simulations, with the fields that do not matter filled in."""

import json

from simulator.api.server import ApiServer
from simulator.api.settings import Settings
from simulator.clock import DEFAULT_START, Clock, parse_time
from simulator.kube.objects import Key
from simulator.limits import WEB, Budget
from simulator.scenario_file import scenario_from_data
from simulator.simulation import simulate
from simulator.starting_cluster import built_in_objects

API_VERSIONS = {
    **dict.fromkeys(("DaemonSet", "Deployment", "ReplicaSet", "StatefulSet"), "apps/v1"),
    **dict.fromkeys(("CronJob", "Job"), "batch/v1"),
    "PodDisruptionBudget": "policy/v1",
    "PriorityClass": "scheduling.k8s.io/v1",
    "RuntimeClass": "node.k8s.io/v1",
    "StorageClass": "storage.k8s.io/v1",
}


def manifest(kind, name, metadata=None, **body):
    identity = {"apiVersion": API_VERSIONS.get(kind, "v1"), "kind": kind}
    return {**identity, "metadata": {"name": name, **(metadata or {})}, **body}


def pod_spec(requests=None, limits=None, **spec):
    resources = {side: amounts for side, amounts in (("requests", requests), ("limits", limits)) if amounts}
    return {"containers": [{"name": "main", "image": "nginx:1.27", "resources": resources}], **spec}


def pod(name="web", labels=None, namespace="default", **spec):
    return manifest("Pod", name, {"namespace": namespace, "labels": labels or {"app": name}}, spec=pod_spec(**spec))


def deployment(name="web", replicas=1, **spec):
    template = {"metadata": {"labels": {"app": name}}, "spec": pod_spec(**spec)}
    body = {"replicas": replicas, "selector": {"matchLabels": {"app": name}}, "template": template}
    return manifest("Deployment", name, spec=body)


def run(*steps, nodes=("node01", "node02"), files=None, limits=WEB, **keys):
    """A simulation after these steps. A node may be a name, and a file a manifest."""
    data = {
        "nodes": [{"name": node} if isinstance(node, str) else node for node in nodes],
        "files": {name: text if isinstance(text, str) else json.dumps(text) for name, text in (files or {}).items()},
        "steps": list(steps),
        **keys,
    }
    return simulate(scenario_from_data(data, limits), limits)


def placements(simulation):
    return {item["metadata"]["name"]: item["spec"].get("nodeName") for item in simulation.api.store.all("Pod")}


def pod_key(name, namespace="default"):
    return Key("Pod", namespace, name)


def bare_api(*objects):
    """An API server with no component running."""
    api = ApiServer(Settings(), Clock(parse_time(DEFAULT_START)), Budget(WEB))
    for item in (*built_in_objects(), *objects):
        api.load(item)
    return api
