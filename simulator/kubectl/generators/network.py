"""create service and ingress. Podium stores them, and routes no traffic."""

from __future__ import annotations

import re
from functools import partial

from simulator.kube.objects import Manifest
from simulator.kubectl.call import Call
from simulator.kubectl.command_line.command import Command
from simulator.kubectl.command_line.flags import Flag, parse_integer
from simulator.kubectl.errors import KubectlError
from simulator.kubectl.generators.common import annotation_pairs, generator, head, number_or_text, present
from simulator.messages import Message

INGRESS_RULE = re.compile(r"([\w*.-]*)(/[^=]*)=([\w-]+:[\w-]+)(,tls(?:=([\w.-]+))?)?")
SERVICE_FLAGS = {
    "ClusterIP": (Flag("clusterip", "Its address, or None for a headless one."),),
    "NodePort": (Flag("node-port", "The port on every node.", "int"),),
    "LoadBalancer": (),
    "ExternalName": (Flag("external-name", "The name that it stands for.", required=True),),
}


def service_manifest(name: str, labels: dict[str, str], spec: Manifest) -> Manifest:
    return {**head("v1", "Service", name, labels=labels), "spec": spec, "status": {"loadBalancer": {}}}


def port_number(text: str, parser: str = "Atoi") -> int:
    try:
        return parse_integer(text, parser)
    except ValueError as error:
        raise KubectlError(str(error)) from error


def service(service_type: str, call: Call, name: str) -> Manifest:
    if not call.many("tcp") and call.text("clusterip") != "None" and service_type != "ExternalName":
        raise KubectlError(
            "at least one tcp port specifier must be provided", hint=Message("Add --tcp=PORT:TARGET_PORT.")
        )
    ports = []
    for pair in call.many("tcp"):
        port, _, target = pair.partition(":")
        numbers = {"port": port_number(port, "ParseUint"), "targetPort": number_or_text(target or port)}
        ports.append(
            {"name": pair.replace(":", "-"), "protocol": "TCP", **numbers, **present(nodePort=call.number("node-port"))}
        )
    spec = present(ports=ports, clusterIP=call.text("clusterip"), externalName=call.text("external-name"))
    return service_manifest(name, {"app": name}, {**spec, "selector": {"app": name}, "type": service_type})


def backend(text: str) -> Manifest:
    name, _, written = text.partition(":")
    port = number_or_text(written)
    return {"service": {"name": name, "port": {"number" if isinstance(port, int) else "name": port}}}


def ingress(call: Call, name: str) -> Manifest:
    default = call.text("default-backend")
    if not default and not call.many("rule"):
        raise KubectlError(
            "not enough information provided: every ingress has to either specify a default-backend "
            "(which catches all traffic) or a list of rules (which catch specific paths)"
        )
    if default and default.count(":") != 1:
        raise KubectlError("default-backend should be in format servicename:serviceport")
    paths: dict[str, list[Manifest]] = {}
    secured: dict[str, dict[str, None]] = {}
    for rule in call.many("rule"):
        found = INGRESS_RULE.fullmatch(rule)
        if not found:
            raise KubectlError(
                f"rule {rule} is invalid and should be in format host/path=svcname:svcport[,tls[=secret]]"
            )
        host, path, target, tls, secret = found.groups("")
        path_type = "Prefix" if path.endswith("*") else "Exact"
        paths.setdefault(host, []).append({"backend": backend(target), "path": path.rstrip("*"), "pathType": path_type})
        if tls:
            secured.setdefault(secret, {})[host] = None
    spec = present(
        defaultBackend=default and backend(default),
        ingressClassName=call.text("class"),
        rules=[{**present(host=host), "http": {"paths": listed}} for host, listed in paths.items()],
        tls=[present(hosts=list(filter(None, hosts)), secretName=secret) for secret, hosts in secured.items()],
    )
    annotations = annotation_pairs(
        call.many("annotation"), "annotation {} is invalid and should be in format key=[value]"
    )
    start = head("networking.k8s.io/v1", "Ingress", name, annotations=annotations)
    return {**start, "spec": spec, "status": {"loadBalancer": {}}}


SERVICES = tuple(
    generator(
        Command(kind.lower(), f"A Service of type {kind}.", flags=(Flag("tcp", "PORT:TARGET_PORT.", "list"), *flags)),
        partial(service, kind),
        f"failed to create {kind} service: ",
    )
    for kind, flags in SERVICE_FLAGS.items()
)
NETWORK = (
    Command("service", "A Service.", aliases=("svc",), subcommands=SERVICES),
    generator(
        Command(
            "ingress",
            "An Ingress.",
            aliases=("ing",),
            flags=(
                Flag("rule", "HOST/PATH=SERVICE:PORT[,tls[=SECRET]]. A * after the path makes it a prefix.", "many"),
                Flag("class", "The ingress class."),
                Flag("default-backend", "SERVICE:PORT for what no rule matches."),
                Flag("annotation", "KEY=VALUE.", "many"),
            ),
        ),
        ingress,
        "failed to create ingress: ",
    ),
)
