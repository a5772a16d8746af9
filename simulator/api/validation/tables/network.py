"""Services and their endpoints, ingresses and network policies."""

from __future__ import annotations

from simulator.api.services import is_external, needs_health_check
from simulator.api.validation import faults
from simulator.api.validation.faults import Faults
from simulator.api.validation.tables.rules import (
    CIDR,
    DNS_LABEL,
    IP,
    PATH_SEGMENT,
    PORT,
    PORT_NAME,
    PROTOCOL,
    QUALIFIED_NAME,
    REQUIRED,
    SELECTOR,
    SERVICE_NAME,
    SUBDOMAIN,
    Rule,
    all_of,
    banned,
    between,
    blank,
    called,
    differs,
    each,
    equals,
    fields,
    has,
    items,
    lacks,
    missing,
    must,
    needed,
    one_of,
    port_or_name,
    prefixed_path,
    refused,
    spec,
    text,
    unique,
    when,
)
from simulator.kube.names import parse_cidr, parse_ip, subdomain_errors, wildcard_errors
from simulator.kube.objects import FieldPath, Manifest

ONLY_BALANCED = banned("may only be used when `type` is 'LoadBalancer'")
NOT_FOR_NAMES = banned("may not be set for ExternalName services")
TRAFFIC_POLICY = one_of("Cluster", "Local")
SPECIAL_ADDRESSES = {
    "is_unspecified": "may not be unspecified ({})",
    "is_loopback": "may not be in the loopback range (127.0.0.0/8, ::1/128)",
    "is_link_local": "may not be in the link-local range (169.254.0.0/16, fe80::/10)",
}


def reachable(path: FieldPath, value: str) -> Faults:
    address = parse_ip(value)
    for quality, why in SPECIAL_ADDRESSES.items() if address else ():
        if getattr(address, quality):
            yield faults.invalid(path, value, why.format(value))


def distinct_ports(path: FieldPath, service: Manifest) -> Faults:
    seen = set()
    for at, port in faults.each(path, service, "ports"):
        if "nodePort" in port and ("node", port["protocol"], port["nodePort"]) in seen:
            yield faults.duplicate((*at, "nodePort"), port["nodePort"])
        if (port["protocol"], port["port"]) in seen:
            shown = (
                f'{{"Name":"","Protocol":{faults.shown(port["protocol"])},"AppProtocol":null,"Port":{port["port"]},'
                '"TargetPort":0,"NodePort":0}'
            )
            yield faults.fault(at, "Duplicate value", shown)
        seen |= {("node", port["protocol"], port.get("nodePort")), (port["protocol"], port["port"])}


def not_headless(path: FieldPath, service: Manifest) -> Faults:
    if service.get("clusterIP") == "None":
        yield faults.invalid(
            (*path, "clusterIPs", 0), "None", f"may not be set to 'None' for {service['type']} services"
        )


SERVICE = spec(
    when(equals("type", "LoadBalancer", "NodePort"), not_headless),
    when(
        equals("type", "ExternalName"),
        fields(
            clusterIPs=NOT_FOR_NAMES,
            ipFamilies=NOT_FOR_NAMES,
            ipFamilyPolicy=NOT_FOR_NAMES,
            externalName=needed(lambda path, name: SUBDOMAIN(path, name.removesuffix("."))),
        ),
    ),
    when(
        equals("type", "ClusterIP"), fields(ports=each(nodePort=banned("may not be used when `type` is 'ClusterIP'")))
    ),
    when(
        differs("type", "LoadBalancer"),
        fields(
            loadBalancerSourceRanges=called("LoadBalancerSourceRanges", ONLY_BALANCED),
            allocateLoadBalancerNodePorts=ONLY_BALANCED,
            loadBalancerClass=ONLY_BALANCED,
        ),
    ),
    when(
        equals("sessionAffinity", "ClientIP"),
        fields(
            sessionAffinityConfig=fields(
                clientIP=fields(timeoutSeconds=between(1, 86400, "must be greater than 0 and less than 86400"))
            )
        ),
    ),
    when(is_external, fields(externalTrafficPolicy=TRAFFIC_POLICY)),
    when(
        lambda service: not is_external(service),
        fields(externalTrafficPolicy=refused("may only be set for externally-accessible services")),
    ),
    when(
        lambda service: not needs_health_check(service),
        fields(
            healthCheckNodePort=must(
                lambda port: not port,
                "may only be set when `type` is 'LoadBalancer' and `externalTrafficPolicy` is 'Local'",
            )
        ),
    ),
    distinct_ports,
    ports=all_of(
        each(name=DNS_LABEL, protocol=PROTOCOL, targetPort=port_or_name, appProtocol=QUALIFIED_NAME), unique("name")
    ),
    sessionAffinity=one_of("ClientIP", "None"),
    externalIPs=items(all_of(IP, reachable)),
    loadBalancerSourceRanges=called("LoadBalancerSourceRanges", items(lambda path, value: CIDR(path, value.strip()))),
    loadBalancerClass=QUALIFIED_NAME,
    internalTrafficPolicy=TRAFFIC_POLICY,
    trafficDistribution=one_of("PreferClose", "PreferSameZone", "PreferSameNode"),
)
ADDRESSES = each(
    ip=all_of(IP, reachable, must(parse_ip, "must be a valid IP address")), hostname=DNS_LABEL, nodeName=SUBDOMAIN
)
SUBSET = fields(
    when(
        lacks("addresses", "notReadyAddresses"),
        missing("must specify `addresses` or `notReadyAddresses`"),
    ),
    addresses=ADDRESSES,
    notReadyAddresses=ADDRESSES,
    ports=all_of(
        when(lambda ports: len(ports) > 1, each(name=REQUIRED)),
        each(name=DNS_LABEL, port=PORT, protocol=PROTOCOL, appProtocol=QUALIFIED_NAME),
    ),
)


def slice_addresses(path: FieldPath, manifest: Manifest) -> Faults:
    family = manifest["addressType"]
    for at, endpoint in faults.each(path, manifest, "endpoints"):
        for address_at, value in faults.each(at, endpoint, "addresses"):
            if family == "FQDN":
                yield from domain_name(2)(address_at, value)
            elif family in ("IPv4", "IPv6"):
                yield from all_of(IP, reachable)(address_at, value)
                if (address := parse_ip(value)) and f"IPv{address.version}" != family:
                    yield faults.invalid(address_at[:-1], value, f"must be an {family} address")


def domain_name(segments: int) -> Rule:
    why = f"should be a domain with at least {('two', 'three')[segments - 2]} segments separated by dots"
    return needed(text(lambda name: subdomain_errors(name) or ([why] if name.count(".") + 1 < segments else [])))


def slice_port_names(path: FieldPath, ports: list[Manifest]) -> Faults:
    seen = set()
    for index, port in enumerate(ports):
        if (name := port.get("name", "")) in seen:
            yield faults.duplicate((*path, index, "name"), name)
        seen.add(name)


ENDPOINT_SLICE = fields(
    slice_addresses,
    addressType=needed(one_of("FQDN", "IPv4", "IPv6")),
    endpoints=each(
        addresses=needed(why="must contain at least 1 address"),
        nodeName=SUBDOMAIN,
        hostname=DNS_LABEL,
        hints=fields(forZones=unique("name"), forNodes=all_of(each(name=SUBDOMAIN), unique("name"))),
    ),
    ports=all_of(each(name=when(bool, DNS_LABEL), protocol=PROTOCOL, appProtocol=QUALIFIED_NAME), slice_port_names),
)


def backend_port(path: FieldPath, backend: Manifest) -> Faults:
    port = {name: value for name, value in backend["service"].get("port", {}).items() if value}
    if len(port) > 1:
        yield faults.invalid(path, "", "cannot set both port name & port number")
    elif port:
        yield from fields(name=PORT_NAME, number=PORT)((*path, "service", "port"), port)
    else:
        yield faults.required(path, "port name or number is required")


OBJECT_REFERENCE = fields(apiGroup=SUBDOMAIN, kind=needed(PATH_SEGMENT), name=needed(PATH_SEGMENT))
BACKEND = all_of(
    blank(has("resource", "service"), "cannot set both resource and service backends"),
    blank(lacks("resource", "service"), "resource or service backend is required"),
    when(lacks("service"), fields(resource=OBJECT_REFERENCE)),
    when(lacks("resource"), fields(when(has("service"), backend_port), service=fields(name=needed(SERVICE_NAME)))),
)
HOST = text(lambda host: wildcard_errors(host) if "*" in host else subdomain_errors(host))
ABSOLUTE = must(lambda path: path.startswith("/"), "must be an absolute path")


def plain_path(path: FieldPath, entry: Manifest) -> Faults:
    at, value = (*path, "path"), entry.get("path", "")
    yield from ABSOLUTE(at, value)
    yield from (
        faults.invalid(at, value, f"must not contain '{part}'")
        for part in ("//", "/./", "/../", "%2f", "%2F")
        if part in value
    )
    yield from (faults.invalid(at, value, f"cannot end with '{end}'") for end in ("/..", "/.") if value.endswith(end))


INGRESS_PATH = fields(
    when(equals("pathType", "Exact", "Prefix"), plain_path),
    when(equals("pathType", "ImplementationSpecific"), fields(path=ABSOLUTE)),
    when(lambda entry: entry["pathType"], fields(backend=BACKEND)),
    pathType=needed(one_of("Exact", "ImplementationSpecific", "Prefix"), why="pathType must be specified"),
)
INGRESS = spec(
    when(
        lacks("defaultBackend", "rules"),
        lambda path, _: [faults.invalid(path, None, "either `defaultBackend` or `rules` must be specified")],
    ),
    defaultBackend=BACKEND,
    rules=each(
        host=all_of(must(lambda host: not parse_ip(host), "must be a DNS name, not an IP address"), HOST),
        http=fields(paths=needed(items(INGRESS_PATH))),
    ),
    tls=each(hosts=items(HOST), secretName=SUBDOMAIN),
    ingressClassName=SUBDOMAIN,
)
INGRESS_CLASS = spec(
    controller=needed(prefixed_path),
    parameters=fields(
        OBJECT_REFERENCE,
        when(
            equals("scope", "Namespace"),
            fields(namespace=needed(DNS_LABEL, why="`parameters.scope` is set to 'Namespace'")),
        ),
        when(equals("scope", "Cluster"), fields(namespace=banned("`parameters.scope` is set to 'Cluster'"))),
        scope=one_of("Cluster", "Namespace"),
    ),
)


def port_range(path: FieldPath, entry: Manifest) -> Faults:
    at, port, end = (*path, "endPort"), entry.get("port"), entry["endPort"]
    if not isinstance(port, int):
        yield faults.invalid(
            at, end, f"may not be specified when `port` is {'not specified' if port is None else 'non-numeric'}"
        )
        return
    if end < port:
        yield faults.invalid((*path, "endPort"), port, "must be greater than or equal to `port`")
    yield from PORT(at, end)


def exceptions(path: FieldPath, block: Manifest) -> Faults:
    whole = parse_cidr(block["cidr"])
    for at, value in faults.each(path, block, "except") if whole else ():
        yield from CIDR(at, value)
        part = parse_cidr(value)
        if whole and part and not (part.network_address in whole and part.prefixlen > whole.prefixlen):
            yield faults.invalid(at, value, "must be a strict subset of `cidr`")


PEERS = each(
    when(lambda peer: not peer, needed(why="must specify a peer")),
    when(lambda peer: "ipBlock" in peer and len(peer) > 1, banned("may not specify both ipBlock and another peer")),
    podSelector=SELECTOR,
    namespaceSelector=SELECTOR,
    ipBlock=fields(exceptions, cidr=needed(CIDR)),
)
POLICY_PORTS = each(when(has("endPort"), port_range), protocol=one_of("TCP", "UDP", "SCTP"), port=port_or_name)
NETWORK_POLICY = spec(
    podSelector=SELECTOR,
    ingress=each(ports=POLICY_PORTS, **{"from": PEERS}),
    egress=each(ports=POLICY_PORTS, to=PEERS),
    policyTypes=all_of(
        must(lambda types: len(types) <= 2, "may not specify more than two policyTypes"),
        when(lambda types: len(types) <= 2, items(one_of("Ingress", "Egress"))),
    ),
)
RULES: dict[str, Rule] = {
    "Service": SERVICE,
    "Endpoints": fields(subsets=items(SUBSET)),
    "EndpointSlice": ENDPOINT_SLICE,
    "Ingress": INGRESS,
    "IngressClass": INGRESS_CLASS,
    "NetworkPolicy": NETWORK_POLICY,
    "IPAddress": fields(
        spec(
            parentRef=needed(
                fields(
                    group=SUBDOMAIN, resource=needed(PATH_SEGMENT), name=needed(PATH_SEGMENT), namespace=PATH_SEGMENT
                )
            )
        ),
        metadata=fields(generateName=IP, name=IP),
    ),
    "ServiceCIDR": spec(
        cidrs=needed(
            items(
                all_of(
                    CIDR,
                    must(
                        lambda value: str(parse_cidr(value) or value) == value,
                        "must not have bits set beyond the prefix length",
                    ),
                )
            ),
            must(
                lambda listed: len({":" in value for value in listed}) == len(listed),
                "may specify no more than one IP for each IP family, i.e 192.168.0.0/24 and 2001:db8::/64",
            ),
            why="at least one CIDR required",
        )
    ),
}
