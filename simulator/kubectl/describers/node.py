"""A node, with what its pods take from it."""

from __future__ import annotations

from fractions import Fraction

from simulator.api.errors import ApiError
from simulator.kube.display import UNSET, age, node_roles
from simulator.kube.objects import Manifest, dig, is_finished, key_of
from simulator.kube.pod_resources import (
    CONTAINER_LISTS,
    SIDES,
    Side,
    allocatable_of,
    containers_of,
    pod_limits,
    pod_requests,
)
from simulator.kube.quantity import Quantity, parse_quantity
from simulator.kube.taints import taints_of
from simulator.kube.types import Node, Pod, PodSpec
from simulator.kubectl.call import Call
from simulator.kubectl.describers.lines import (
    Lines,
    block,
    cells,
    creation,
    fields,
    identity,
    indented,
    long_time,
    marks,
    ruled,
)

SYSTEM_INFO = {
    "Machine ID": "machineID",
    "System UUID": "systemUUID",
    "Boot ID": "bootID",
    "Kernel Version": "kernelVersion",
    "OS Image": "osImage",
    "Operating System": "operatingSystem",
    "Architecture": "architecture",
    "Container Runtime Version": "containerRuntimeVersion",
    "Kubelet Version": "kubeletVersion",
    "Kube-Proxy Version": "kubeProxyVersion",
}
ALWAYS_LISTED = ("cpu", "memory", "ephemeral-storage")


def node(call: Call, item: Node) -> Lines:
    spec, status, name = item["spec"], item["status"], item["metadata"]["name"]
    taints = sorted(taints_of(item), key=lambda taint: (taint.effect, taint.key))
    yield from fields(
        {
            **identity(item),
            "Roles": node_roles(item),
            **marks(item),
            **creation(item),
            "Taints": list(map(str, taints)),
            "Unschedulable": spec.get("unschedulable", False),
        }
    )
    yield from lease_lines(call, item)
    if status.get("conditions"):
        titles = ruled("Type", "Status", "LastHeartbeatTime", "LastTransitionTime", "Reason", "Message")
        yield from block("Conditions", (*titles, *map(condition_row, status["conditions"])))
    yield "Addresses:"
    yield from fields({address["type"]: address["address"] for address in status.get("addresses", ())}, "  ")
    for title, amounts in (("Capacity", status.get("capacity", {})), ("Allocatable", status.get("allocatable", {}))):
        yield from block(title, fields(dict(sorted(amounts.items()))))
    info = status.get("nodeInfo", {})
    yield from block("System Info", fields({title: info.get(field, "") for title, field in SYSTEM_INFO.items()}))
    yield from fields({"PodCIDR": spec.get("podCIDR"), "PodCIDRs": ",".join(spec.get("podCIDRs", ())) or None})
    yield from fields({"ProviderID": spec.get("providerID")})
    yield from usage_lines(
        call, item, sorted((pod for pod in call.client.pods_on(name) if not is_finished(pod)), key=key_of)
    )


def lease_lines(call: Call, item: Node) -> Lines:
    try:
        spec = call.client.get(key_of(item), "lease")["spec"]
    except ApiError as error:
        yield f"Lease:\tFailed to get lease: {error.message}"
        return
    values = {"HolderIdentity": spec["holderIdentity"], "AcquireTime": UNSET, "RenewTime": long_time(spec["renewTime"])}
    yield from block("Lease", fields(values))


def condition_row(condition: Manifest) -> str:
    times = (long_time(condition.get(field)) for field in ("lastHeartbeatTime", "lastTransitionTime"))
    return " \t".join(
        (condition["type"], condition["status"], *times, condition.get("reason", ""), condition.get("message", ""))
    )


def usage_lines(call: Call, item: Node, pods: list[Pod]) -> Lines:
    call.budget.spend(200 * len(pods))
    allocatable = allocatable_of(item)

    def share(resource: str, side: Side, counted: list[Pod]) -> str:
        amount = total(resource, side, counted)
        if resource not in ALWAYS_LISTED and not resource.startswith("hugepages-"):
            return str(amount)
        whole = allocatable.get(resource, 0)
        return f"{amount} ({int((amount.milli if resource == 'cpu' else amount.value) / whole * 100) if whole else 0}%)"

    yield f"Non-terminated Pods:\t({len(pods)} in total)"
    yield "  Namespace\tName\t\tCPU Requests\tCPU Limits\tMemory Requests\tMemory Limits\tAge"
    yield "  ---------\t----\t\t------------\t----------\t---------------\t-------------\t---"
    for pod in pods:
        metadata = pod["metadata"]
        shares = (share(resource, side, [pod]) for resource in ("cpu", "memory") for side in SIDES)
        yield "  " + cells(
            metadata["namespace"], metadata["name"], "", *shares, age(metadata.get("creationTimestamp"), call.clock.now)
        )
    others = sorted(
        {*allocatable} - {*ALWAYS_LISTED, "pods"}, key=lambda name: (not name.startswith("hugepages-"), name)
    )
    yield "Allocated resources:"
    yield "  (Total limits may be over 100 percent, i.e., overcommitted.)"
    yield from indented(ruled("Resource", "Requests", "Limits"))
    yield from indented(cells(name, *(share(name, side, pods) for side in SIDES)) for name in (*ALWAYS_LISTED, *others))


def total(resource: str, side: Side, pods: list[Pod]) -> Quantity:
    """A sum is spelled in the notation of its first term."""
    # Most pods name few resources, and one that does not name this one adds nothing.
    naming = (pod["spec"] for pod in pods if any(terms(pod["spec"], resource, side)))
    specs = (counted_as_cpu(spec, resource, side) for spec in naming)
    thousandths = sum((pod_requests if side == "requests" else pod_limits)(spec).get("cpu", 0) for spec in specs)
    first = next((term for pod in pods for term in terms(pod["spec"], resource, side) if term not in (None, "0")), "0")
    return Quantity(Fraction(thousandths, 1000), parse_quantity(first).notation)


def counted_as_cpu(spec: PodSpec, resource: str, side: Side) -> Manifest:
    """The scheduler rounds all but CPU up to whole units, where kubectl keeps the thousandths of `memory: 400m`."""

    def renamed(quantities: Manifest | None) -> Manifest:
        return {"cpu": quantities[resource]} if quantities and resource in quantities else {}

    def holder(one: Manifest) -> Manifest:
        return {**one, "resources": {side: renamed(dig(one, "resources", side))}}

    lists = {field: [holder(one) for one in dig(spec, field) or ()] for field in CONTAINER_LISTS}
    return {**holder(spec), **lists, "overhead": renamed(spec.get("overhead"))}


def terms(spec: PodSpec, resource: str, side: Side) -> list[str | None]:
    own = [dig(holder, "resources", side, resource) for holder in (spec, *containers_of(spec))]
    return [*own, dig(spec, "overhead", resource) if side == "requests" else None]
