"""Turns a scenario's `nodes` and `objects` into stored objects."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import islice
from typing import cast
from urllib.parse import urlsplit

from simulator.api.errors import ApiError, InvalidError
from simulator.api.server import ApiServer
from simulator.api.validation.policies import SYSTEM_PRIORITIES
from simulator.cluster_autoscaler.state import START_SECONDS, AutoscalerState, NodeGroup, is_member
from simulator.devices.claims import CLASS, SLICE
from simulator.devices.publishing import declared_class, declared_slice, slices_like, slices_on
from simulator.kube.csi import attach_limits
from simulator.kube.endpoints import SERVICE_NAME, SKIP_MIRROR
from simulator.kube.node_pools import Pool, new_names, node_like
from simulator.kube.objects import CONTROL_PLANE, HOSTNAME, Key, Manifest, dig
from simulator.kube.quantity import QuantityError, parse_quantity
from simulator.kube.taints import Taint
from simulator.kube.types import Node
from simulator.kubelet.bootstrap import install_kubeadm, publish_slices, register_node, set_attach_limits, set_pressure
from simulator.limits import garbage_collection_paused
from simulator.machine.initial_files import API_SERVER
from simulator.messages import Caveat, Message, listed, paragraph
from simulator.scenario import Scenario, ScenarioError

STANDARD_NAMESPACES = ("default", "kube-node-lease", "kube-public", "kube-system")
SYSTEM_PURPOSES = {
    "system-cluster-critical": "must run in the cluster, but can be moved to another node if necessary",
    "system-node-critical": "must not be moved from their current node",
}
PLATFORM = {"arch": "amd64", "os": "linux"}
PLATFORM_LABELS = {f"{prefix}kubernetes.io/{key}": value for prefix in ("beta.", "") for key, value in PLATFORM.items()}
DEFAULT_SIZE = {"cpu": "4", "ephemeral-storage": "100Gi", "memory": "8Gi", "pods": "110"}
# Admission looks these up, so they are loaded before the rest wherever they stand in the file.
LOADED_FIRST = ("Namespace", "CustomResourceDefinition", "PriorityClass", "RuntimeClass", "StorageClass", "Node")


@garbage_collection_paused()
def load_starting_cluster(api: ApiServer, scenario: Scenario) -> None:
    where = ""
    try:
        for index, node in enumerate(scenario.nodes):
            where = f"nodes[{index}]"
            put_node(api, node, with_classes=False)  # `objects` may bring its own
        where = "objects"
        load_objects(api, scenario)
        for key, entries in (("nodes", scenario.nodes), ("pools", scenario.pools)):
            for index, entry in enumerate(entries):
                where = f"{key}[{index}]"
                add_device_classes(api, entry)
        if scenario.omitted:
            api.notice(omission_notice(scenario.omitted))
        if scenario.images and not api.settings.rules.runs_containers:
            api.notice(Caveat("Podium ignores `images`, since containers run only in a scenario with `version: 2`."))
        groups = []
        for index, pool in enumerate(scenario.pools):
            where = f"pools[{index}]"
            groups.append(start_pool(api, pool))
        if groups:
            api.put(AutoscalerState(tuple(groups)).manifest())
        if api.settings.kubeadm:
            where = "cluster"
            install_kubeadm(api, scenario.scheduler)
    except ApiError as error:
        raise refusal(where, error) from error


def refusal(where: str, error: ApiError) -> ScenarioError:
    return ScenarioError(Message("{where}: {problem}", where=where, problem=paragraph(error.message, error.hint)))


def load_objects(api: ApiServer, scenario: Scenario) -> None:
    given = scenario.objects
    ranks = dict.fromkeys(LOADED_FIRST, 0) | ({"ServiceAccount": 1} if api.settings.rules.has_service_accounts else {})
    restored_pods: dict[str, Manifest] = {}
    if not scenario.snapshot:
        api.budget.check_changes(len(given))
    for manifest in sorted([*standard_objects(api, given), *given], key=lambda item: ranks.get(item["kind"], 2)):
        try:
            if not scenario.snapshot:
                api.load(manifest)
            elif manifest["kind"] != "Event":
                restore(api, manifest, restored_pods)
        except ApiError as error:
            places = [f"objects[{index}]" for index, item in enumerate(given) if item is manifest]
            raise refusal(places[-1] if places else "cluster", error) from error
    if scenario.snapshot:
        api.restore_events([item for item in given if item["kind"] == "Event"])


def standard_objects(api: ApiServer, given: Sequence[Manifest]) -> list[Manifest]:
    """What every cluster has, unless the scenario brings its own."""
    has_endpoints = api.settings.kubeadm and api.settings.rules.keeps_endpoints
    standard = [*built_in_objects(), *(api_server_endpoints() if has_endpoints else ())]
    kinds = {item["kind"] for item in standard}
    taken = {(item["kind"], str(dig(item, "metadata", "name"))) for item in given if item["kind"] in kinds}
    return [item for item in standard if (item["kind"], item["metadata"]["name"]) not in taken]


def restore(api: ApiServer, manifest: Manifest, pods: dict[str, Manifest]) -> None:
    """One odd object does not refuse the rest of a dump. `pods` has an earlier pod for each spec."""
    try:
        if manifest["kind"] == "Pod" and dig(manifest, "metadata", "name") and dig(manifest, "spec", "containers"):
            spec = repr(manifest["spec"] | {"nodeName": ""})
            pods[spec] = api.restore(manifest, like=pods.get(spec))
        else:
            api.restore(manifest)
    except InvalidError as error:
        api.notice(Caveat("Podium left this out of the snapshot: {problem}", problem=error.message))


def omission_notice(omitted: Mapping[str, int]) -> Caveat:
    return Caveat(
        "The import could not read some objects, so Podium answers as if they were not there: {kinds}.",
        kinds=listed(f"{kind} ({count})" for kind, count in omitted.items()),
    )


def built_in_objects() -> list[Manifest]:
    namespaces = [{"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": name}} for name in STANDARD_NAMESPACES]
    service = {
        "apiVersion": "v1",
        "kind": "Service",
        "metadata": {"name": "kubernetes", "labels": {"component": "apiserver", "provider": "kubernetes"}},
        "spec": {"clusterIP": "10.96.0.1", "ports": [{"name": "https", "port": 443, "targetPort": 6443}]},
    }
    return [*namespaces, *map(system_priority_class, SYSTEM_PRIORITIES), service]


def api_server_endpoints() -> list[Manifest]:
    """The API server keeps these itself. A bare cluster has no node for it, and so no address."""
    server = urlsplit(API_SERVER)
    ports = [{"name": "https", "port": server.port}]
    endpoints = {
        "apiVersion": "v1",
        "kind": "Endpoints",
        "metadata": {"name": "kubernetes", "labels": {SKIP_MIRROR: "true"}},
        "subsets": [{"addresses": [{"ip": server.hostname}], "ports": ports}],
    }
    endpoint_slice = {
        "apiVersion": "discovery.k8s.io/v1",
        "kind": "EndpointSlice",
        "metadata": {"name": "kubernetes", "labels": {SERVICE_NAME: "kubernetes"}},
        "addressType": "IPv4",
        "endpoints": [{"addresses": [server.hostname], "conditions": {"ready": True}}],
        "ports": ports,
    }
    return [endpoints, endpoint_slice]


def system_priority_class(name: str) -> Manifest:
    return {
        "apiVersion": "scheduling.k8s.io/v1",
        "kind": "PriorityClass",
        "metadata": {"name": name},
        "value": SYSTEM_PRIORITIES[name],
        "description": f"Used for system critical pods that {SYSTEM_PURPOSES[name]}.",
    }


def put_node(api: ApiServer, entry: Manifest, *, with_classes: bool = True) -> str:
    """Add a node, or change only what `entry` names. Returns kubectl's word for what happened."""
    old = api.store.node(entry["name"])
    wanted = with_entry(old or blank_node(entry["name"]), entry)
    if old:
        api.replace_with_status(wanted)
    else:
        register_node(api, wanted)
    if with_classes:
        add_device_classes(api, entry)
    if "devices" in entry:
        publish_slices(api, entry["name"], declared_slices(entry["name"], entry))
    if "attachLimits" in entry:
        set_attach_limits(api, entry["name"], entry["attachLimits"])
    if "pressure" in entry:
        set_pressure(api, entry["name"], entry["pressure"])
    return "configured" if old else "created"


def declared_slices(node: str, entry: Manifest) -> list[Manifest]:
    return [declared_slice(node, driver, devices) for driver, devices in entry.get("devices", {}).items()]


def add_device_classes(api: ApiServer, entry: Manifest) -> None:
    """A driver comes with a class of its own name."""
    for driver in entry.get("devices", ()):
        if not api.settings.rules.allocates_devices:
            raise ApiError("BadRequest", Message("devices needs a scenario with `version: 2`"))
        if not api.store.get(Key(CLASS, "", driver)):
            api.load(declared_class(driver))


def start_pool(api: ApiServer, entry: Manifest) -> NodeGroup:
    """Its nodes are like those it has, where the entry does not say otherwise. It starts with at least its minimum."""
    name, least = entry["name"], entry.get("min", 0)
    members = tuple(node for node in api.store.all("Node") if is_member(node, name))
    names = new_names(name, api.store.node, infix="-")
    model = Pool(name, members).models()[0] if members else blank_node("template")
    template = with_entry(model, entry)
    limits = entry.get("attachLimits", attach_limits(api.store.get(Key("CSINode", "", model["metadata"]["name"]))))
    if not is_member(template, name):
        template = with_entry(template, {"labels": {"pool": name}})
    template = cast(
        "Node", api.create(node_like(template, next(new_names(name, api.store.node))), dry_run=True).manifest
    )
    declared = [api.create(item, dry_run=True).manifest for item in declared_slices("template", entry)]
    slices = declared or slices_on(api.store.all(SLICE), model["metadata"]["name"])
    for node_name in islice(names, max(0, least - len(members))):
        register_node(api, node_like(template, node_name))
        set_attach_limits(api, node_name, limits)
        publish_slices(api, node_name, slices_like(slices, node_name))
    return NodeGroup(
        name, least, entry["max"], entry.get("startSeconds", START_SECONDS), template, tuple(slices), limits
    )


def blank_node(name: str) -> Node:
    return {
        "apiVersion": "v1",
        "kind": "Node",
        "metadata": {"name": name, "labels": {**PLATFORM_LABELS, HOSTNAME: name}},
        "spec": {},
        "status": {"capacity": DEFAULT_SIZE, "allocatable": DEFAULT_SIZE},
    }


def with_entry(node: Node, entry: Manifest) -> Node:
    labels = {**node["metadata"].get("labels", {}), **entry.get("labels", {})}
    spec, status = node["spec"].copy(), node["status"].copy()
    if "taints" in entry:
        spec["taints"] = [Taint.parse(text).manifest() for text in entry["taints"]]
    if entry.get("role") == "control-plane" and CONTROL_PLANE not in labels:
        labels[CONTROL_PLANE] = ""
        taint = Taint(CONTROL_PLANE, "", "NoSchedule").manifest()
        spec["taints"] = [taint, *(other for other in spec.get("taints", ()) if other != taint)]
    if "unschedulable" in entry:
        spec["unschedulable"] = entry["unschedulable"]
    size = {name: entry[name] for name in ("cpu", "memory", "pods") if name in entry} | entry.get("resources", {})
    status["capacity"] = status.get("capacity", {}) | size
    status["allocatable"] = status.get("allocatable", {}) | size
    if "images" in entry:
        status["images"] = [{"names": [name], "sizeBytes": size_of(text)} for name, text in entry["images"].items()]
    return {**node, "metadata": {**node["metadata"], "labels": labels}, "spec": spec, "status": status}


def size_of(image_size: object) -> int:
    try:
        return parse_quantity(str(image_size)).value
    except QuantityError as error:
        raise ApiError(
            "BadRequest", Message("the image size {size}: {problem}", size=image_size, problem=str(error))
        ) from error
