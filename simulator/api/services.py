"""A Service's addresses and node ports: which it needs, which it gets, and why one that it asks for is refused."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from ipaddress import ip_network

from simulator.api.errors import internal_error
from simulator.api.validation import faults
from simulator.api.validation.faults import Faults
from simulator.kube.hashing import stable_hash
from simulator.kube.names import ip_errors, parse_ip
from simulator.kube.objects import Manifest, MutableManifest, dig
from simulator.messages import Message

SERVICE_RANGE = ip_network("10.96.0.0/12")
NODE_PORTS = range(30_000, 32_768)
FAMILIES = ("IPv4", "IPv6")
POLICY = ("spec", "ipFamilyPolicy")
ADDRESSES = ("spec", "clusterIPs")


def has_address(spec: Manifest) -> bool:
    return bool(spec["type"] != "ExternalName")


def has_node_ports(spec: Manifest) -> bool:
    return spec["type"] in ("NodePort", "LoadBalancer")


def is_balanced(spec: Manifest) -> bool:
    return bool(spec["type"] == "LoadBalancer")


def is_external(spec: Manifest) -> bool:
    return has_node_ports(spec) or (spec["type"] == "ClusterIP" and "externalIPs" in spec)


def needs_health_check(spec: Manifest) -> bool:
    return is_balanced(spec) and spec.get("externalTrafficPolicy") == "Local"


def is_only_a_name(spec: Manifest) -> bool:
    """Headless, and its endpoints are written by hand."""
    return spec.get("clusterIP") == "None" and "selector" not in spec


# A change of type drops what the new type cannot have, unless the same write changes it.
NEEDED_BY = {
    **dict.fromkeys(("clusterIP", "clusterIPs", "ipFamilies", "ipFamilyPolicy", "internalTrafficPolicy"), has_address),
    **dict.fromkeys(("allocateLoadBalancerNodePorts", "loadBalancerClass"), is_balanced),
    "externalTrafficPolicy": is_external,
    "healthCheckNodePort": needs_health_check,
}


def node_ports_of(spec: Manifest) -> set[int]:
    return {port["nodePort"] for port in spec.get("ports", ()) if "nodePort" in port}


def carried_over(spec: Manifest, old: Manifest | None) -> MutableManifest:
    """What a write asks for, given what the Service already holds."""
    result = dict(spec)
    if "clusterIP" in spec and ("clusterIPs" not in spec or (old and spec["clusterIPs"] == old.get("clusterIPs"))):
        result["clusterIPs"] = [spec["clusterIP"]]
    if not old:
        return result
    for name, needs in NEEDED_BY.items():
        if needs(old) and not needs(spec) and result.get(name) == old.get(name):
            result.pop(name, None)
        elif needs(spec) and name in old and name in ("clusterIP", "clusterIPs", "healthCheckNodePort"):
            result.setdefault(name, old[name])
    if has_node_ports(old) and "ports" in spec:
        asked = node_ports_of(spec)
        held = {port.get("name"): port["nodePort"] for port in old.get("ports", ()) if "nodePort" in port}
        if has_node_ports(spec):
            free = {name: {"nodePort": number} for name, number in held.items() if number not in asked}
            result["ports"] = [free.get(port.get("name"), {}) | port for port in spec["ports"]]
        elif asked <= node_ports_of(old):
            result["ports"] = [{key: port[key] for key in port if key != "nodePort"} for port in spec["ports"]]
    return result


def with_addresses(service: Manifest, old: Manifest | None, others: Sequence[Manifest] = ()) -> Manifest:
    """`others` are the specs of the Services whose addresses and ports it must not get."""
    spec, uid = carried_over(service["spec"], dig(old, "spec")), service["metadata"]["uid"]
    if has_address(spec):
        if "clusterIP" not in spec:
            spec["clusterIP"] = free_address(uid, {other.get("clusterIP") for other in others})
        spec.setdefault("clusterIPs", [spec["clusterIP"]])
        spec.setdefault("ipFamilyPolicy", "RequireDualStack" if is_only_a_name(spec) else "SingleStack")
        has_both = is_only_a_name(spec) and spec["ipFamilyPolicy"] != "SingleStack"
        spec["ipFamilies"] = list(dict.fromkeys([*spec.get("ipFamilies", ["IPv4"]), *FAMILIES * has_both]))
    if has_node_ports(spec):
        spec |= node_port_fields(spec, uid, {number for one in (spec, *others) for number in node_ports_of(one)})
    return {**service, "spec": spec}


def node_port_fields(spec: Manifest, uid: str, taken: set[int]) -> Manifest:
    """Ports of one number, such as 53 for TCP and UDP, share a node port."""
    fields: MutableManifest = {}
    if "ports" in spec and spec.get("allocateLoadBalancerNodePorts", True):
        given = {port["port"]: port["nodePort"] for port in spec["ports"] if "nodePort" in port}
        for number in (port["port"] for port in spec["ports"] if port["port"] not in given):
            given[number] = take_node_port(stable_hash(uid, number), taken)
        fields["ports"] = [{"nodePort": given[port["port"]], **port} for port in spec["ports"]]
    if needs_health_check(spec) and "healthCheckNodePort" not in spec:
        fields["healthCheckNodePort"] = take_node_port(stable_hash(uid, "health"), taken)
    return fields


def free_address(uid: str, taken: set[str | None]) -> str:
    start = stable_hash(uid)
    for number in range(start, start + 250**2):
        if (address := f"10.96.{number % 250 + 1}.{number // 250 % 250 + 1}") not in taken:
            return address
    raise internal_error("failed to allocate a serviceIP: range is full")


def take_node_port(start: int, taken: set[int]) -> int:
    for offset in range(len(NODE_PORTS)):
        if (number := NODE_PORTS[(start + offset) % len(NODE_PORTS)]) not in taken:
            taken.add(number)
            return number
    raise internal_error("failed to allocate a nodePort: range is full")


def address_faults(spec: Manifest) -> Faults:
    addresses, families = spec.get("clusterIPs", []), spec.get("ipFamilies", [])
    if addresses and "clusterIP" not in spec:
        yield faults.invalid(ADDRESSES, addresses, "must be empty when `clusterIP` is not specified")
    elif addresses and addresses[0] != spec["clusterIP"]:
        yield faults.invalid(ADDRESSES, addresses, "first value must match `clusterIP`")
    for at, family in faults.each(("spec",), spec, "ipFamilies"):
        yield from faults.supported(at, family, FAMILIES)
        if families.index(family) != at[-1]:
            yield faults.duplicate(at, family)
    yield from faults.supported(
        POLICY, spec.get("ipFamilyPolicy"), ("PreferDualStack", "RequireDualStack", "SingleStack")
    )
    if addresses[:1] == ["None"]:
        if addresses[1:]:
            yield faults.invalid(ADDRESSES, addresses, "'None' must be the first and only value")
        return
    for at, address in faults.each(("spec",), spec, "clusterIPs"):
        yield from faults.syntax(at, address, ip_errors)
        family = dig(families, at[-1])
        if family in FAMILIES and (parsed := parse_ip(address)) and family != f"IPv{parsed.version}":
            yield faults.invalid(at, address, f"expected an {family} value as indicated by `ipFamilies[{at[-1]}]`")
    if len({":" in address for address in addresses}) < len(addresses):
        yield faults.invalid(ADDRESSES, addresses, "may specify no more than one IP for each IP family")


def family_faults(spec: Manifest) -> Faults:
    """Podium's cluster has only IPv4."""
    policy = spec.get("ipFamilyPolicy", "RequireDualStack" if is_only_a_name(spec) else "SingleStack")
    if policy == "SingleStack" and len(spec.get("ipFamilies", ())) == 2:
        why = "must be 'RequireDualStack' or 'PreferDualStack' when multiple IP families are specified"
        yield faults.invalid(POLICY, policy, why)
    elif not is_only_a_name(spec):
        if policy == "RequireDualStack":
            yield faults.invalid(POLICY, policy, "this cluster is not configured for dual-stack services")
        for at, family in faults.each(("spec",), spec, "ipFamilies"):
            if family != "IPv4":
                yield faults.invalid(at, family, "not configured on this cluster")


def taken_address(spec: Manifest, others: Iterable[Manifest], *, knows_range: bool) -> Faults:
    if address := parse_ip(text := spec.get("clusterIP", "")):
        if knows_range and address not in SERVICE_RANGE:
            why = "the provided network does not match the current range"
        elif any(other.get("clusterIP") == text for other in others):
            why = "provided IP is already allocated"
        else:
            return
        yield faults.invalid(ADDRESSES, spec["clusterIPs"], f"failed to allocate IP {text}: {why}")


def taken_ports(spec: Manifest, held: set[int], others: Iterable[Manifest]) -> Faults:
    if not has_node_ports(spec) or node_ports_of(spec) <= held:
        return
    taken = {number for other in others for number in node_ports_of(other)}
    for at, port in faults.each(("spec",), spec, "ports"):
        if (number := port.get("nodePort")) is None or number in held:
            continue
        if number not in NODE_PORTS:
            why = "provided port is not in the valid range. The range of valid ports is 30000-32767"
            yield faults.invalid((*at, "nodePort"), number, why)
            return
        if number in taken:
            hint = Message("Another Service has it. kubectl get services -A lists their ports.")
            yield faults.invalid((*at, "nodePort"), number, "provided port is already allocated", hint)
            return


def allocation_faults(
    service: Manifest, old: Manifest | None, others: Sequence[Manifest], *, knows_ranges: bool
) -> Faults:
    """The server allocates before it validates, and stops at the first step that fails."""
    before = dig(old, "spec") or {}
    spec = carried_over(service["spec"], before)
    steps = []
    if has_address(spec) and any(
        spec.get(name) != before.get(name) for name in ("clusterIPs", "ipFamilies", "ipFamilyPolicy", "clusterIP")
    ):
        steps = [address_faults(spec), *[family_faults(spec)] * knows_ranges]
        steps += [] if "clusterIP" in before else [taken_address(spec, others, knows_range=knows_ranges)]
    for step in (*steps, taken_ports(spec, node_ports_of(before), others)):
        if found := list(step):
            yield from found
            return


def without_stand_in(service: Manifest, old: Manifest) -> tuple[Manifest, Manifest]:
    """An import keeps no addresses or ports, and writes every Service as headless. A change is not held to that."""
    if "ports" in old["spec"] or old["spec"].get("clusterIP") != "None":
        return service, old
    unknown = {"clusterIP", "clusterIPs", "ipFamilies", "ipFamilyPolicy"}
    inherited = {name for name in unknown if service["spec"].get(name) == old["spec"].get(name)}
    if service["spec"]["type"] == "ClusterIP":
        inherited.discard("clusterIP")
    return without_fields(service, inherited), without_fields(old, unknown)


def without_fields(service: Manifest, names: set[str]) -> Manifest:
    return {**service, "spec": {name: value for name, value in service["spec"].items() if name not in names}}


def check_name_for_address(service: Manifest) -> None:
    """An address is recorded under its Service's name. The server takes each failure to do so for a taken address."""
    if "name" not in service["metadata"] and has_address(service["spec"]) and "clusterIP" not in service["spec"]:
        cause = "failed to allocate a serviceIP: range is full"
        hint = Message("The range is not full: the Service has no name. Set metadata.name.")
        raise internal_error(cause, hint, {"causes": [{"message": cause}]})
