"""Services, ingresses and network policies."""

from __future__ import annotations

from simulator.api.kinds.defaults import fill
from simulator.api.kinds.kind import AGE, NAME, Column, Kind, field, selectable
from simulator.api.services import is_external
from simulator.kube.display import NONE, UNSET, balancer_addresses, joined, joined_by, pairs, selector_text
from simulator.kube.endpoints import first_few, host_port
from simulator.kube.objects import Manifest, MutableManifest, dig
from simulator.messages import Caveat, Message

MOST_HOSTS = 3


def service_defaults(manifest: MutableManifest) -> None:
    spec = manifest["spec"]
    fill(spec, {"sessionAffinity": "None", "type": "ClusterIP"})
    if spec["type"] != "ExternalName":
        fill(spec, {"internalTrafficPolicy": "Cluster"})
    else:
        spec.pop("internalTrafficPolicy", None)
    if spec["sessionAffinity"] == "None":
        spec.pop("sessionAffinityConfig", None)
    elif (
        spec["sessionAffinity"] == "ClientIP"
        and dig(spec, "sessionAffinityConfig", "clientIP", "timeoutSeconds") is None
    ):
        spec["sessionAffinityConfig"] = {"clientIP": {"timeoutSeconds": 10_800}}
    if is_external(spec):
        fill(spec, {"externalTrafficPolicy": "Cluster"})
    if spec["type"] == "LoadBalancer":
        fill(spec, {"allocateLoadBalancerNodePorts": True})
    for port in spec.get("ports", ()):
        fill(port, {"protocol": "TCP"})
        port["targetPort"] = port.get("targetPort") or port["port"]


def policy_defaults(manifest: MutableManifest) -> None:
    spec = manifest["spec"]
    fill(spec, {"podSelector": {}, "policyTypes": ["Ingress", "Egress"] if "egress" in spec else ["Ingress"]})


def external_ip(service: Manifest, _: float) -> str:
    spec = service["spec"]
    outside = {"LoadBalancer": "<pending>", "ExternalName": spec.get("externalName", "")}.get(spec.get("type"), NONE)
    return joined([*balancer_addresses(service), *spec.get("externalIPs", ())], outside)


def ports(service: Manifest, _: float) -> str:
    return joined(
        f"{port.get('port')}{':' * ('nodePort' in port)}{port.get('nodePort', '')}/{port.get('protocol', 'TCP')}"
        for port in service["spec"].get("ports", ())
    )


def hosts(ingress: Manifest, _: float) -> str:
    rules = ingress["spec"].get("rules", ())
    named = [index for index, rule in enumerate(rules) if rule.get("host")][:MOST_HOSTS]
    shown = joined((rules[index]["host"] for index in named), "*")
    has_more = len(named) == MOST_HOSTS and named[-1] + 1 < len(rules)
    return f"{shown} + {len(rules) - MOST_HOSTS} more..." if has_more else shown


def class_parameters(ingress_class: Manifest, _: float) -> str:
    if not (given := dig(ingress_class, "spec", "parameters")):
        return NONE
    return f"{joined_by('.', given, 'kind', 'apiGroup')}/{given.get('name', '')}"


def parent(address: Manifest, _: float) -> str:
    given = dig(address, "spec", "parentRef") or {}
    return f"{joined_by('.', given, 'resource', 'group')}/{joined_by('/', given, 'namespace', 'name')}".lower()


def endpoints_defaults(manifest: MutableManifest) -> None:
    for holder in (manifest, *manifest.get("subsets", ())):
        for port in holder.get("ports", ()):
            fill(port, {"protocol": "TCP"})


def ready_addresses(endpoints: Manifest, _: float) -> str:
    listed = [
        host_port(address.get("ip", ""), port.get("port")) if port else address.get("ip", "")
        for subset in endpoints.get("subsets", ())
        for port in subset.get("ports") or [None]
        for address in subset.get("addresses", ())
    ]
    return first_few(listed) if "subsets" in endpoints else NONE


def slice_ports(item: Manifest, _: float) -> str:
    return first_few([str(port.get("port") or port.get("name") or "*") for port in item.get("ports") or ()]) or UNSET


def slice_addresses(item: Manifest, _: float) -> str:
    return first_few([text for entry in item.get("endpoints") or () for text in entry.get("addresses", ())]) or UNSET


BEHIND_A_SERVICE = Message("kubectl describe service lists the pods behind a Service.")
KINDS = (
    Kind(
        "Service",
        columns=(
            NAME,
            field("Type", "spec.type"),
            field("Cluster-IP", "spec.clusterIP", NONE),
            Column("External-IP", external_ip),
            Column("Port(s)", ports),
            AGE,
            Column("Selector", lambda service, _: joined(pairs(service["spec"].get("selector"))), wide=True),
        ),
        defaults=service_defaults,
        selectable_fields=selectable("spec.clusterIP", "spec.type"),
    ),
    Kind(
        "Endpoints",
        columns=(NAME, Column("Endpoints", ready_addresses), AGE),
        defaults=endpoints_defaults,
        is_simulated=lambda rules: rules.keeps_endpoints,
        deprecation="v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice",
        caveat=Caveat("Podium does not simulate the endpoints that a cluster keeps. {advice}", advice=BEHIND_A_SERVICE),
    ),
    Kind(
        "EndpointSlice",
        columns=(
            NAME,
            field("AddressType", "addressType"),
            Column("Ports", slice_ports),
            Column("Endpoints", slice_addresses),
            AGE,
        ),
        defaults=endpoints_defaults,
        is_simulated=lambda rules: rules.keeps_endpoints,
        caveat=Caveat(
            "Podium does not simulate the endpointslices that a cluster keeps. {advice}", advice=BEHIND_A_SERVICE
        ),
    ),
    Kind(
        "Ingress",
        columns=(
            NAME,
            field("Class", "spec.ingressClassName", NONE),
            Column("Hosts", hosts),
            Column("Address", lambda ingress, _: joined(balancer_addresses(ingress), "")),
            Column("Ports", lambda ingress, _: "80, 443" if ingress["spec"].get("tls") else "80"),
            AGE,
        ),
    ),
    Kind(
        "IngressClass",
        columns=(NAME, field("Controller", "spec.controller"), Column("Parameters", class_parameters), AGE),
    ),
    Kind("IPAddress", columns=(NAME, Column("ParentRef", parent))),
    Kind("ServiceCIDR", columns=(NAME, Column("CIDRs", lambda item, _: joined(dig(item, "spec", "cidrs"), "")), AGE)),
    Kind(
        "NetworkPolicy",
        columns=(
            NAME,
            Column("Pod-Selector", lambda policy, _: selector_text(dig(policy, "spec", "podSelector"))),
            AGE,
        ),
        defaults=policy_defaults,
    ),
)
