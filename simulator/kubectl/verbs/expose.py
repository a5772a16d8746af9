"""kubectl expose."""

from __future__ import annotations

from simulator.kube.objects import Manifest, dig, labels_of, template_path
from simulator.kube.selectors import requirements_of
from simulator.kubectl.call import Call
from simulator.kubectl.command_line.command import Command
from simulator.kubectl.command_line.flags import FILES, RECORD, SAVE_CONFIG, WRITING, Flag
from simulator.kubectl.errors import KubectlError
from simulator.kubectl.generators.common import (
    OVERRIDES,
    label_pairs,
    number_or_text,
    overridden,
    present,
    submit,
)
from simulator.kubectl.generators.network import SERVICE_FLAGS, port_number, service_manifest
from simulator.kubectl.objects.manifests import Target
from simulator.kubectl.objects.targets import find_targets
from simulator.messages import Message

EXPOSABLE = ("Pod", "Service", "Deployment", "ReplicaSet", "ReplicationController")


def run(call: Call) -> None:
    for target in find_targets(call, call.args):
        resource = target.resource
        if resource.kind not in EXPOSABLE:
            raise KubectlError(f"cannot expose a {resource.qualified_kind}")
        spec = present(
            selector=label_pairs(call.text("selector")) or selector_of(target),
            ports=ports(call, target.manifest),
            type=call.text("type"),
            clusterIP=call.text("cluster-ip"),
            externalIPs=call.many("external-ip"),
            loadBalancerIP=call.text("type") == "LoadBalancer" and call.text("load-balancer-ip"),
            sessionAffinity=call.text("session-affinity"),
        )
        labels = label_pairs(call.text("labels")) or labels_of(target.manifest)
        submit(call, overridden(call, service_manifest(call.text("name") or target.name, labels, spec)), "exposed")


def selector_of(target: Target) -> dict[str, str]:
    selector = labels_of(target.manifest) if target.resource.kind == "Pod" else dig(target.manifest, "spec", "selector")
    found: dict[str, str] | None = dig(selector, "matchLabels") if target.resource.group else selector
    failure = "couldn't retrieve selectors via --selector flag or introspection"
    if target.resource.group and (expressions := requirements_of(dig(selector, "matchExpressions"))):
        shown = " ".join(
            f"{{Key:{key} Operator:{operator} Values:[{' '.join(values)}]}}" for key, operator, values in expressions
        )
        raise KubectlError(f'{failure}: couldn\'t convert expressions - "[{shown}]" to map-based selector format')
    if not found:
        raise KubectlError(f"{failure}: the {target.resource.singular} has no labels and cannot be exposed")
    return found


def ports(call: Call, manifest: Manifest) -> list[Manifest]:
    path = template_path(manifest["kind"])
    holders = [manifest["spec"]] if path is None else dig(manifest, *path, "spec", "containers")
    own: dict[int, dict[str, None]] = {}  # the protocols of each port
    for port in (port for holder in holders for port in holder.get("ports", ())):
        own.setdefault(port.get("containerPort") or port.get("port"), {})[port.get("protocol", "TCP")] = None
    numbers = [port_number(text) for text in call.many("port")] or list(own)
    if not numbers and call.text("cluster-ip") != "None":
        raise KubectlError(
            "couldn't find port via --port flag or introspection", hint=Message("Add --port=80, for example.")
        )
    found: list[Manifest] = []
    for index, number in enumerate(numbers, 1):
        protocols = [call.text("protocol")] if call.text("protocol") else list(own.get(number, ["TCP"]))
        target = number_or_text(call.text("target-port")) or number
        for protocol in protocols:
            name = f"port-{index}-{protocol.lower()}" if protocols[1:] else f"port-{index}" if numbers[1:] else ""
            found.append({**present(name=name), "port": number, "protocol": protocol, "targetPort": target})
    return found


EXPOSE = Command(
    "expose",
    "Create a Service for a pod or a workload.",
    run,
    usage="KIND NAME [--port=PORT]",
    flags=(
        *(*FILES, *WRITING, *OVERRIDES, SAVE_CONFIG, RECORD),
        Flag("port", "The Service's port. Without it, the containers' ports.", "list"),
        Flag("target-port", "The pods' port, by number or name."),
        Flag("protocol", "The ports' protocol.", choices=("SCTP", "TCP", "UDP")),
        Flag("name", "The Service's name."),
        Flag("type", "The Service's type.", choices=tuple(SERVICE_FLAGS)),
        Flag("selector", "The labels of its pods."),
        Flag("labels", "The Service's own labels.", short="l"),
        Flag("cluster-ip", "Its address, or None for a headless one."),
        Flag("external-ip", "An address outside the cluster.", "list"),
        Flag("load-balancer-ip", "The load balancer's address."),
        Flag("session-affinity", "None or ClientIP.", choices=("ClientIP", "None")),
    ),
    examples=("expose deployment web --port=80 --target-port=8080",),
    completes="objects",
)
