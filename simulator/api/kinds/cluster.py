"""Nodes, namespaces, events, and the other kinds that describe the cluster itself."""

from __future__ import annotations

from simulator.api.kinds.defaults import fill
from simulator.api.kinds.kind import (
    AGE,
    CREATED_AT,
    NAME,
    Column,
    Kind,
    SelectableField,
    field,
    number,
    selectable,
    since,
)
from simulator.kube.display import NONE, node_roles
from simulator.kube.objects import NAMESPACE_NAME, Manifest, MutableManifest, condition_of, dig, is_ready, labels_of
from simulator.kube.types import Node
from simulator.messages import Caveat

NODE_INFO = (
    "architecture bootID containerRuntimeVersion kernelVersion kubeProxyVersion kubeletVersion machineID "
    "operatingSystem osImage systemUUID"
).split()


def node_defaults(manifest: MutableManifest) -> None:
    status = manifest.setdefault("status", {})
    if not status:
        status.update(daemonEndpoints={"kubeletEndpoint": {"Port": 0}}, nodeInfo=dict.fromkeys(NODE_INFO, ""))
    if "capacity" in status:
        fill(status, {"allocatable": status["capacity"]})
    spec = manifest["spec"]
    if "podCIDR" in spec and spec["podCIDR"] != dig(spec, "podCIDRs", 0):
        spec["podCIDRs"] = [spec["podCIDR"]]
    elif "podCIDRs" in spec:
        spec["podCIDR"] = spec["podCIDRs"][0]


def event_defaults(manifest: MutableManifest) -> None:
    is_core = manifest["apiVersion"] == "v1"
    fill(
        manifest,
        {"reportingComponent": "", "reportingInstance": "", "source": {}}
        if is_core
        else {"deprecatedSource": {}, "regarding": {}},
    )


def definition_defaults(manifest: MutableManifest) -> None:
    names = manifest["spec"]["names"]
    if kind := names["kind"]:
        fill(names, {"listKind": f"{kind}List", "singular": kind.lower()})


def namespace_defaults(manifest: MutableManifest) -> None:
    metadata = manifest["metadata"]
    metadata["labels"] = labels_of(manifest) | {NAMESPACE_NAME: metadata.get("name", "")}
    fill(manifest["spec"], {"finalizers": ["kubernetes"]})


def node_status(node: Node, _: float) -> str:
    ready = "Unknown" if not condition_of(node, "Ready") else "Ready" if is_ready(node) else "NotReady"
    return ready + ",SchedulingDisabled" * bool(node["spec"].get("unschedulable"))


def address(name: str, address_type: str) -> Column:
    def cell(node: Node, _: float) -> str:
        addresses: dict[str, str] = {item["type"]: item["address"] for item in node["status"].get("addresses", ())}
        return addresses.get(address_type, NONE)

    return Column(name, cell, wide=True)


def involved_object(event: Manifest, _: float) -> str:
    kind, name = (dig(event, "involvedObject", part) or "" for part in ("kind", "name"))
    return f"{kind.lower()}/{name}" if name else kind.lower()


def event_source(event: Manifest, _: float) -> str:
    return ", ".join(filter(None, (dig(event, "source", "component"), dig(event, "source", "host"))))


INVOLVED = ("kind", "namespace", "name", "uid", "apiVersion", "resourceVersion", "fieldPath")
KINDS = (
    Kind(
        "Node",
        columns=(
            NAME,
            Column("Status", node_status),
            Column("Roles", lambda node, _: node_roles(node)),
            AGE,
            field("Version", "status.nodeInfo.kubeletVersion"),
            address("Internal-IP", "InternalIP"),
            address("External-IP", "ExternalIP"),
            field("OS-Image", "status.nodeInfo.osImage", "<unknown>", wide=True),
            field("Kernel-Version", "status.nodeInfo.kernelVersion", "<unknown>", wide=True),
            field("Container-Runtime", "status.nodeInfo.containerRuntimeVersion", "<unknown>", wide=True),
        ),
        defaults=node_defaults,
        selectable_fields=(SelectableField("spec.unschedulable", unset="false"),),
        subresources=("lease",),
    ),
    Kind(
        "Namespace",
        columns=(NAME, field("Status", "status.phase"), AGE),
        defaults=namespace_defaults,
        selectable_fields=selectable("status.phase"),
    ),
    Kind(
        "Event",
        columns=(
            since("Last Seen", "lastTimestamp"),
            field("Type", "type"),
            field("Reason", "reason"),
            Column("Object", involved_object),
            field("Subobject", "involvedObject.fieldPath", wide=True),
            Column("Source", event_source, wide=True),
            Column("Message", lambda event, _: event.get("message", "").strip()),
            since("First Seen", "firstTimestamp", wide=True),
            number("Count", "count", wide=True),
            field("Name", "metadata.name", wide=True),
        ),
        defaults=event_defaults,
        selectable_fields=(
            *selectable(*(f"involvedObject.{name}" for name in INVOLVED), "reason", "reportingComponent"),
            SelectableField("source", "source.component"),
            SelectableField("type"),
        ),
    ),
    Kind(
        "Lease",
        columns=(NAME, field("Holder", "spec.holderIdentity"), AGE),
        caveat=Caveat(
            "Podium does not simulate the leases that a cluster keeps. "
            "kubectl describe node shows when a kubelet last reported."
        ),
    ),
    Kind(
        "ComponentStatus",
        deprecation="v1 ComponentStatus is deprecated in v1.19+",
        caveat=Caveat(
            "Podium does not simulate the componentstatuses that a cluster keeps. Try kubectl get pods -n kube-system."
        ),
    ),
    Kind("CustomResourceDefinition", columns=(NAME, CREATED_AT), defaults=definition_defaults),
)
