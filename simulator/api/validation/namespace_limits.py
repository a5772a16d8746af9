"""ResourceQuotas and LimitRanges."""

from __future__ import annotations

from simulator.api.quota import ATTRIBUTES_CLASS, COUNTED_BY_PLURAL
from simulator.api.validation import containers, faults
from simulator.api.validation.faults import Faults, duplicate, each, forbidden, invalid, required
from simulator.kube.objects import FieldPath, Manifest, MapKey, dig
from simulator.kube.quantity import parse_quantity

QUOTA_RESOURCES = (
    *(f"{side}{name}" for side in ("", "requests.", "limits.") for name in containers.STANDARD_RESOURCES),
    *COUNTED_BY_PLURAL,
    *("pods", "requests.storage", "services.loadbalancers", "services.nodeports"),
)
QUOTA_SCOPES = (
    "BestEffort",
    "CrossNamespacePodAffinity",
    "NotBestEffort",
    "NotTerminating",
    "PriorityClass",
    "Terminating",
    ATTRIBUTES_CLASS,
)
# The lower field, the higher one, the one at fault, and the one whose value is shown.
LIMIT_ORDER = (
    ("min", "max", "min", "min"),
    ("min", "defaultRequest", "defaultRequest", "defaultRequest"),
    ("defaultRequest", "max", "defaultRequest", "defaultRequest"),
    ("defaultRequest", "default", "defaultRequest", "defaultRequest"),
    ("min", "default", "default", "min"),
    ("default", "max", "default", "max"),
)
COMPUTE = ("cpu", "memory", "limits.cpu", "limits.memory", "requests.cpu", "requests.memory")
MEASURED_BY_SCOPE = {"BestEffort": ("pods",), ATTRIBUTES_CLASS: ("persistentvolumeclaims", "requests.storage")}
OPPOSITE_SCOPES = ({"BestEffort", "NotBestEffort"}, {"Terminating", "NotTerminating"})
ONLY_EXISTS = (
    "must be 'Exists' when scope is any of ResourceQuotaScopeTerminating, ResourceQuotaScopeNotTerminating, "
    "ResourceQuotaScopeBestEffort, ResourceQuotaScopeNotBestEffort or ResourceQuotaScopeCrossNamespacePodAffinity"
)


def scopes(path: FieldPath, shown: object, names: list[str], hard: Manifest) -> Faults:
    for name in names:
        measured = MEASURED_BY_SCOPE.get(name, ("pods", *COMPUTE))
        if name not in QUOTA_SCOPES:
            yield invalid(path, shown, "unsupported scope")
        elif any(resource in QUOTA_RESOURCES and resource not in measured for resource in hard):
            yield invalid(path, shown, "unsupported scope applied to resource")
    if any(pair <= set(names) for pair in OPPOSITE_SCOPES):
        yield invalid(path, shown, "conflicting scopes")


def scope_selector(spec: Manifest) -> Faults:
    at, selector = ("spec", "scopeSelector", "matchExpressions"), spec.get("scopeSelector", {})
    expressions = selector.get("matchExpressions", ())
    known = [item["scopeName"] for item in expressions if item["scopeName"] in QUOTA_SCOPES]
    yield from scopes(at, selector, known, spec.get("hard", {}))
    for item in expressions:
        operator, values = item["operator"], item.get("values")
        if item["scopeName"] not in known:
            yield invalid((*at, "scopeName"), item["scopeName"], "unsupported scope")
        elif item["scopeName"] not in ("PriorityClass", ATTRIBUTES_CLASS) and operator != "Exists":
            yield invalid((*at, "operator"), operator, ONLY_EXISTS)
        if operator in ("In", "NotIn") and not values:
            why = "must be at least one value when `operator` is 'In' or 'NotIn' for scope selector"
            yield required((*at, "values"), why)
        elif operator in ("Exists", "DoesNotExist") and values:
            why = "must be no value when `operator` is 'Exist' or 'DoesNotExist' for scope selector"
            yield invalid((*at, "values"), values, why)
        elif operator not in ("In", "NotIn", "Exists", "DoesNotExist"):
            yield invalid((*at, "operator"), operator, "not a valid selector operator")


def resource_quota(manifest: Manifest, old: Manifest | None) -> Faults:
    spec = manifest["spec"]
    for name, text in spec.get("hard", {}).items():
        at = ("spec", "hard", MapKey(name))
        if "/" not in name and name not in QUOTA_RESOURCES and "hugepages-" not in name:
            hint = faults.value_hint(name, QUOTA_RESOURCES)
            yield invalid(at, name, "must be a standard resource type or fully qualified", hint)
            yield invalid(at, name, "must be a standard resource for quota")
        yield from containers.amount(at, name, text)
    yield from scopes(("spec", "scopes"), spec.get("scopes"), spec.get("scopes", []), spec.get("hard", {}))
    yield from scope_selector(spec)
    if old:
        yield from faults.immutable(manifest, old, "spec", "scopes")


def limit_order(path: FieldPath, item: Manifest) -> Faults:
    for low, high, at_fault, shown in LIMIT_ORDER:
        words = {
            "defaultRequest": "default request",
            "default": "default limit" if low == "defaultRequest" else "default",
        }
        for name, text in item.get(low, {}).items():
            bound = item.get(high, {}).get(name)
            if bound and parse_quantity(text).amount > parse_quantity(bound).amount:
                why = f"{words.get(low, low)} value {text} is greater than {words.get(high, high)} value {bound}"
                yield invalid((*path, at_fault, MapKey(name)), item[shown][name], why)


def limit_range(manifest: Manifest, old: Manifest | None) -> Faults:
    seen = set()
    for at, item in each(("spec",), manifest["spec"], "limits"):
        if item["type"] not in ("Container", "Pod", "PersistentVolumeClaim") and "/" not in item["type"]:
            yield invalid((*at, "type"), item["type"], "must be a standard limit type or fully qualified")
        if item["type"] in seen:
            yield duplicate((*at, "type"), item["type"])
        seen.add(item["type"])
        if item["type"] == "PersistentVolumeClaim" and not (dig(item, "min", "storage") or dig(item, "max", "storage")):
            why = "either minimum or maximum storage value is required, but neither was provided"
            yield required((*at, "limits"), why)
        for field in ("default", "defaultRequest"):
            if item["type"] == "Pod" and field in item:
                yield forbidden((*at, field), "may not be specified when `type` is 'Pod'")
            for name, text in item.get(field, {}).items():
                # The real server takes a negative default, and then refuses every pod.
                yield from containers.amount((*at, field, MapKey(name)), "cpu", text)
        yield from limit_order(at, item)
        for name, text in item.get("maxLimitRequestRatio", {}).items():
            if parse_quantity(text).amount < 1:
                yield invalid((*at, "maxLimitRequestRatio", MapKey(name)), text, f"ratio {text} is less than 1")
