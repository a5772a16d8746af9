"""Device classes, slices, claims and their templates, and a pod's references to claims."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from simulator.api.kinds.field_tables import pod_path
from simulator.api.store import Store
from simulator.api.validation import faults
from simulator.api.validation.faults import (
    Faults,
    duplicate,
    each,
    fault,
    forbidden,
    invalid,
    required,
    supported,
    syntax,
    too_long,
)
from simulator.api.validation.placement import node_selector
from simulator.devices.claims import CLAIM, CLASS, SLICE, TEMPLATE
from simulator.devices.requests import options_in
from simulator.kube.names import dns_label_errors, label_key_errors, subdomain_errors, syntax_errors
from simulator.kube.objects import FieldPath, Key, Manifest, MapKey, dig, labels_of
from simulator.messages import Message

ADMIN_LABEL = "resource.kubernetes.io/admin-access"
ONE_FORM = "exactly one of `exactly` or `firstAvailable` is required"
REACHES = ("nodeName", "nodeSelector", "allNodes", "perDeviceNodeSelection")
ONE_REACH = "exactly one of `nodeName`, `nodeSelector`, `allNodes`, `perDeviceNodeSelection` is required"
A_REQUEST = "must be the name of a request in the claim or the name of a request and a subrequest separated by '/'"
C_IDENTIFIER = (
    "a valid C identifier must start with alphabetic character or '_', followed by a string of alphanumeric "
    "characters or '_'"
)
Check = Callable[[FieldPath, Any], Faults]


def entries(path: FieldPath, holder: Manifest, field: str, check: Check, most: int = 32) -> Faults:
    """Those that have names must have different ones."""
    if (count := len(holder.get(field, ()))) > most:
        yield fault((*path, field), "Too many", str(count), f"must have at most {most} items")
        return
    seen = set()
    for at, item in each(path, holder, field):
        if "name" in item:
            yield from syntax((*at, "name"), item["name"], dns_label_errors)
        yield from check(at, item)
        if item.get("name", at) in seen:
            yield duplicate((*at, "name"), item["name"])
        seen.add(item.get("name"))


def selector(path: FieldPath, item: Manifest) -> Faults:
    from simulator.devices.cel.checking import compiled
    from simulator.devices.cel.syntax import CompileError

    at, source = (*path, "cel", "expression"), dig(item, "cel", "expression")
    if source is None:
        yield required((*path, "cel"))
    elif excess := list(too_long(at, source, 10_240)):
        yield from excess
    else:
        try:
            _, result = compiled(source)
        except CompileError as error:
            yield invalid(at, source, f"compilation failed: {error.report(source)}", error.hint)
        else:
            if result.kind not in (bool, object):
                yield invalid(at, source, f"must evaluate to bool or the unknown type, not {result.name}")


def domain_errors(name: str) -> list[str]:
    return subdomain_errors(name.lower())


def qualified_name(path: FieldPath, name: str) -> Faults:
    domain, has_domain, short = name.rpartition("/")
    yield from syntax(path, domain if has_domain else None, domain_errors)
    yield from too_long(path, short, 32)
    examples = ("my_name", "MY_NAME", "MyName")
    yield from syntax(
        path, short, lambda it: syntax_errors(it, len(it), C_IDENTIFIER, "[A-Za-z_][A-Za-z0-9_]*", *examples)
    )


def taint(path: FieldPath, item: Manifest) -> Faults:
    yield from syntax((*path, "key"), item["key"], label_key_errors)
    yield from supported((*path, "effect"), item["effect"], ("NoExecute", "NoSchedule", "None"))


def option(path: FieldPath, body: Manifest) -> Faults:
    if not body["deviceClassName"]:
        yield required((*path, "deviceClassName"))
    yield from syntax((*path, "deviceClassName"), body["deviceClassName"] or None, subdomain_errors)
    yield from entries(path, body, "selectors", selector)
    yield from supported((*path, "allocationMode"), body["allocationMode"], ("All", "ExactCount"))
    if body["allocationMode"] == "All" and body.get("count"):
        yield invalid((*path, "count"), body["count"], "must not be specified when allocationMode is 'All'")
    elif body.get("count", 1) < 0:
        yield invalid((*path, "count"), body["count"], "must be greater than zero")


def request(path: FieldPath, item: Manifest) -> Faults:
    if "exactly" in item and "firstAvailable" in item:
        yield invalid(path, None, f"{ONE_FORM}, but multiple fields are set")
    elif "exactly" not in item and "firstAvailable" not in item:
        yield required(path, ONE_FORM)
    if "exactly" in item:
        yield from option((*path, "exactly"), item["exactly"])
    yield from entries(path, item, "firstAvailable", option, 8)


def configuration(path: FieldPath, item: Manifest) -> Faults:
    if "opaque" not in item:
        yield required((*path, "opaque"))
    yield from syntax((*path, "opaque", "driver"), dig(item, "opaque", "driver"), domain_errors)


def constraint(path: FieldPath, item: Manifest) -> Faults:
    field = "distinctAttribute" if "distinctAttribute" in item and "matchAttribute" not in item else "matchAttribute"
    if field not in item:
        yield required((*path, field))
        return
    yield from qualified_name((*path, field), item[field])
    if "/" not in item[field]:
        hint = Message("Put the driver's name first, as in gpu.example.com/model.")
        yield invalid((*path, field), item[field], "must include a domain", hint)


def claim_spec(path: FieldPath, spec: Manifest) -> Faults:
    path, devices = (*path, "devices"), spec["devices"]
    names = {name for options in options_in(spec) for name, _ in options}
    names |= {item["name"] for item in devices.get("requests", ())}

    def about_requests(check: Check) -> Check:
        def checked(path: FieldPath, item: Manifest) -> Faults:
            for at, name in each(path, item, "requests"):
                if name not in names:
                    yield invalid(at, name, A_REQUEST)
                elif item["requests"].index(name) != at[-1]:
                    yield duplicate(at, name)
            yield from check(path, item)

        return checked

    yield from entries(path, devices, "requests", request)
    yield from entries(path, devices, "constraints", about_requests(constraint))
    yield from entries(path, devices, "config", about_requests(configuration))


def attribute(path: FieldPath, item: Manifest) -> Faults:
    from simulator.devices.cel.functions import VERSION

    if not item:
        yield required(path, "exactly one value must be specified")
    elif len(item) > 1:
        shown = {f"{name.capitalize()}Value": item.get(name) for name in ("int", "bool", "string", "version")}
        yield invalid(path, shown, "exactly one value must be specified")
    if "version" in item and not VERSION.fullmatch(item["version"]):
        yield invalid((*path, "version"), item["version"], "must be a string compatible with semver.org spec 2.0.0")
    for field in ("string", "version"):
        yield from too_long((*path, field), item.get(field, ""), 64)


def device(path: FieldPath, item: Manifest) -> Faults:
    if (count := len(item.get("attributes", ())) + len(item.get("capacity", ()))) > 32:
        yield invalid(path, count, "the total number of attributes and capacities must not exceed 32")
    for field in ("attributes", "capacity"):
        for name, value in item.get(field, {}).items():
            yield from qualified_name(at := (*path, field, MapKey(name)), name)
            yield from attribute(at, value) if field == "attributes" else ()
    yield from entries(path, item, "taints", taint, 16)


def resource_slice(spec: Manifest) -> Faults:
    pool = spec["pool"]
    if not spec["driver"]:
        yield required(("spec", "driver"))
    yield from syntax(("spec", "driver"), spec["driver"], domain_errors)
    if not pool["name"]:
        yield required(("spec", "pool", "name"))
    for part in pool["name"].split("/") if pool["name"] else ():
        yield from syntax(("spec", "pool", "name"), part, subdomain_errors)
    if pool["resourceSliceCount"] <= 0:
        yield invalid(("spec", "pool", "resourceSliceCount"), pool["resourceSliceCount"], "must be greater than zero")
    if pool["generation"] < 0:
        yield invalid(("spec", "pool", "generation"), pool["generation"], "must be greater than or equal to zero")
    yield from syntax(("spec", "nodeName"), spec.get("nodeName"), subdomain_errors)
    yield from node_selector(("spec", "nodeSelector"), spec.get("nodeSelector"))
    if "nodeSelector" in spec and len(terms := spec["nodeSelector"].get("nodeSelectorTerms") or []) != 1:
        yield invalid(("spec", "nodeSelector", "nodeSelectorTerms"), terms, "must have exactly one node selector term")
    if spec.get("allNodes") is False:
        yield invalid(("spec", "allNodes"), False, "must be either unset or set to true")
    if not (reaches := [f"`{name}`" for name in REACHES if spec.get(name)]):
        yield required(("spec",), ONE_REACH)
    elif reaches[1:]:
        yield invalid(("spec",), f"{{{', '.join(reaches)}}}", f"{ONE_REACH}, but multiple fields are set")
    yield from entries(("spec",), spec, "devices", device, 128)


def pod_spec(path: FieldPath, spec: Manifest) -> Faults:
    names = [entry["name"] for entry in spec.get("resourceClaims", ())]
    for at, entry in each(path, spec, "resourceClaims"):
        if not entry["name"]:
            yield required((*at, "name"))
        elif names.index(entry["name"]) != at[-1]:
            yield duplicate((*at, "name"), entry["name"])
        yield from syntax((*at, "name"), entry["name"] or None, dns_label_errors)
        sources = {field: entry.get(field) for field in ("resourceClaimName", "resourceClaimTemplateName")}
        shown = {field[0].upper() + field[1:]: value for field, value in {"name": entry["name"], **sources}.items()}
        if all(sources.values()):
            yield invalid(
                at, shown, "at most one of `resourceClaimName` or `resourceClaimTemplateName` may be specified"
            )
        elif not any(sources.values()):
            yield invalid(at, shown, "must specify one of: `resourceClaimName`, `resourceClaimTemplateName`")
        for field, name in sources.items():
            yield from syntax((*at, field), name, subdomain_errors)
    for group in ("containers", "initContainers"):
        for at, container in each(path, spec, group):
            yield from container_claims((*at, "resources"), container["resources"], names)


def container_claims(path: FieldPath, resources: Manifest, names: list[str]) -> Faults:
    seen = set()
    for at, entry in each(path, resources, "claims"):
        name, use = entry["name"], "/".join(filter(None, (entry["name"], entry.get("request"))))
        if not name:
            yield required(at)
        elif name in seen or use in seen:
            yield duplicate(at, name if name in seen else use)
        elif name not in names:
            known = f": {', '.join(sorted(names))}" if names else " which is empty"
            yield fault(
                at, "Not found", faults.shown(name), f"must be one of the names in pod.spec.resourceClaims{known}"
            )
        yield from syntax((*at, "request"), entry.get("request"), dns_label_errors)
        seen.add(use)


def device_faults(kind: str, manifest: Manifest, old: Manifest | None) -> Faults:
    """Of an object of any kind."""
    if kind == CLASS:
        yield from entries(("spec",), manifest["spec"], "selectors", selector)
        yield from entries(("spec",), manifest["spec"], "config", configuration)
    elif kind == SLICE:
        yield from resource_slice(manifest["spec"])
        for path in (("pool", "name"), ("driver",), ("nodeName",)) if old else ():
            yield from faults.immutable(manifest, old or {}, "spec", *path)
    elif kind in (CLAIM, TEMPLATE):
        yield from faults.immutable(manifest, old, "spec") if old else ()
        yield from claim_spec(*spec_in(kind, manifest))
    elif (template := pod_path(kind)) is not None:
        yield from pod_spec((*template, "spec"), dig(manifest, *template, "spec"))


def spec_in(kind: str, manifest: Manifest) -> tuple[FieldPath, Manifest]:
    path = ("spec",) if kind == CLAIM else ("spec", "spec")
    return path, dig(manifest, *path)


def admin_access(store: Store, kind: str, manifest: Manifest) -> Faults:
    if kind not in (CLAIM, TEMPLATE):
        return
    namespace = store.get(Key("Namespace", "", manifest["metadata"]["namespace"])) or {}
    for at, item in each(("spec", "devices"), spec_in(kind, manifest)[1]["devices"], "requests"):
        if dig(item, "exactly", "adminAccess") and labels_of(namespace).get(ADMIN_LABEL) != "true":
            why = f"admin access to devices requires the `{ADMIN_LABEL}: true` label on the containing namespace"
            yield forbidden((*at, "adminAccess"), why)
