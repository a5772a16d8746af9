"""kubectl describe."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from simulator.api.errors import ApiError
from simulator.kube.objects import MIRROR_ANNOTATION, Manifest, annotations_of
from simulator.kubectl.call import Call
from simulator.kubectl.client import where
from simulator.kubectl.command_line.command import Command
from simulator.kubectl.command_line.flags import ALL_NAMESPACES, FILES, SELECTOR, Flag, ignored
from simulator.kubectl.describers import (
    autoscaler,
    ingress,
    network,
    network_policy,
    node,
    pod,
    policies,
    signing_request,
    storage_drivers,
    stored,
    volumes,
    workloads,
)
from simulator.kubectl.describers.lines import Lines, block, cells
from simulator.kubectl.errors import KubectlError, no_kind_text
from simulator.kubectl.objects.manifests import Target
from simulator.kubectl.objects.targets import Query, fetch, queries_of, say_none_found
from simulator.kubectl.printers.events import event_interval, event_order
from simulator.shell.tabwriter import aligned

DESCRIBERS: dict[str, Callable[[Call, Any], Lines]] = {
    "Pod": pod.pod,
    "Node": node.node,
    "Deployment": workloads.deployment,
    "ReplicaSet": workloads.replica_set,
    "ReplicationController": workloads.replica_set,
    "DaemonSet": workloads.daemon_set,
    "StatefulSet": workloads.stateful_set,
    "Job": workloads.job,
    "CronJob": workloads.cron_job,
    "HorizontalPodAutoscaler": autoscaler.autoscaler,
    "Namespace": policies.namespace,
    "ResourceQuota": policies.quota,
    "LimitRange": policies.limit_range,
    "PodDisruptionBudget": policies.budget,
    "PriorityClass": policies.priority_class,
    "PersistentVolume": volumes.volume,
    "PersistentVolumeClaim": volumes.claim,
    "StorageClass": volumes.storage_class,
    "CSINode": storage_drivers.csi_node,
    "VolumeAttributesClass": storage_drivers.attributes_class,
    "Ingress": ingress.ingress,
    "IngressClass": ingress.ingress_class,
    "NetworkPolicy": network_policy.network_policy,
    "ServiceCIDR": network.service_cidr,
    "IPAddress": network.ip_address,
    "Service": network.service,
    "Endpoints": network.endpoints,
    "EndpointSlice": network.endpoint_slice,
    "CertificateSigningRequest": signing_request.signing_request,
    "ConfigMap": stored.config_map,
    "Secret": stored.secret,
    "ServiceAccount": stored.service_account,
    "Role": stored.role,
    "ClusterRole": stored.role,
    "RoleBinding": stored.binding,
    "ClusterRoleBinding": stored.binding,
}
WITHOUT_EVENTS = (
    "NetworkPolicy",
    "Namespace",
    "ResourceQuota",
    "LimitRange",
    "Secret",
    "Role",
    "ClusterRole",
    "RoleBinding",
    "ClusterRoleBinding",
)
EVENT_TITLES = ("Type\tReason\tAge\tFrom\tMessage", "----\t------\t----\t----\t-------")


def run(call: Call) -> None:
    if not call.args and not call.many("filename"):
        raise KubectlError(no_kind_text("describe"))
    queries = queries_of(call, call.args, lists=True)
    targets: list[Target] = []
    for query in queries:
        with call.attempt():
            targets += by_name_or_prefix(call, query)
    is_one_by_name = len(targets) == 1 and queries[0].name in (None, targets[0].name)
    may_show = is_one_by_name or call.given("show-events") or call.kubernetes_rules.describes_events_of_several
    call.write("\n\n".join(description(call, target, may_show and call.on("show-events")) for target in targets))
    if not targets and not call.failed:
        say_none_found(call, namespaced=True)


def by_name_or_prefix(call: Call, query: Query) -> list[Target]:
    try:
        return fetch(call, query)
    except ApiError:
        everything = fetch(call, Query(query.resource, None)) if query.name and len(call.args) == 2 else []
        if found := [target for target in everything if target.name.startswith(query.name or "")]:
            return found
        raise


def description(call: Call, target: Target, with_events: bool) -> str:
    kind = target.resource.stored_kind
    lines = list(DESCRIBERS.get(kind, stored.generic)(call, target.manifest))
    if with_events and kind not in WITHOUT_EVENTS:
        lines += event_lines(call, target.manifest)
    rows = [line.split("\t") for line in "\n".join(lines).split("\n")]
    call.budget.spend(len(rows) * (3 + max(map(len, rows)) // 3))
    return aligned(rows, gap=2)


def event_lines(call: Call, item: Manifest) -> Lines:
    uid = annotations_of(item).get(MIRROR_ANNOTATION, item["metadata"]["uid"])
    events = sorted(call.client.all("Event", options=where("involvedObject.uid", uid)), key=event_order)
    rows = [
        cells(
            event["type"],
            event["reason"],
            event_interval(event, call.clock.now),
            event["source"]["component"],
            event_message(call, event),
        )
        for event in events
    ]
    return block("Events", (*EVENT_TITLES, *rows) if rows else ())


def event_message(call: Call, event: Manifest) -> str:
    container = call.kubernetes_rules.names_container_beside_event and event["involvedObject"].get("fieldPath")
    message: str = event["message"].strip()
    return f"{container}: {message}" if container else message


DESCRIBE = Command(
    "describe",
    "Show an object in detail, with its events.",
    run,
    usage="KIND [NAME... | PREFIX | -l SELECTOR]",
    flags=(
        *(*FILES, ALL_NAMESPACES, SELECTOR, *ignored("chunk-size=")),
        Flag("show-events", "With --show-events=false, leave the events out.", "bool", default=True),
    ),
    examples=("describe pod web", "describe node node01 | grep -A 5 Taints"),
    completes="objects",
)
