"""The fields that say where a pod may run: affinity, tolerations and spread constraints."""

from __future__ import annotations

from simulator.api.validation import faults
from simulator.api.validation.faults import Faults, each, forbidden, invalid, required, supported, syntax
from simulator.kube.names import dns_label_errors, label_key_errors, label_value_errors, subdomain_errors
from simulator.kube.objects import FieldPath, Manifest, dig
from simulator.kube.selectors import PREFERRED, REQUIRED
from simulator.kube.taints import EFFECTS
from simulator.kube.types import PodSpec
from simulator.messages import Message, comma_separated

NODE_OPERATORS = ("In", "NotIn", "Exists", "DoesNotExist", "Gt", "Lt")


def node_term(path: FieldPath, term: Manifest, *, checks_values: bool = True) -> Faults:
    for at, expression in each(path, term, "matchExpressions"):
        operator = expression["operator"]
        if operator not in NODE_OPERATORS:
            hint = Message("The operators are {operators}.", operators=comma_separated(NODE_OPERATORS))
            yield invalid((*at, "operator"), operator, "not a valid selector operator", hint)
        if operator in ("Gt", "Lt") and len(expression.get("values", ())) != 1:
            yield required((*at, "values"), "must be specified single value when `operator` is 'Lt' or 'Gt'")
        yield from faults.set_values(at, expression)
        yield from faults.expression_syntax(at, expression if checks_values else {"key": expression["key"]})
    for at, field in each(path, term, "matchFields"):
        if field["operator"] not in ("In", "NotIn"):
            yield invalid((*at, "operator"), field["operator"], "not a valid selector operator")
        elif len(field.get("values", ())) != 1:
            yield required(
                (*at, "values"), "must be only one value when `operator` is 'In' or 'NotIn' for node field selector"
            )
        if field["key"] != "metadata.name":
            yield invalid((*at, "key"), field["key"], "not a valid field selector key")
        else:
            for value_path, value in each(at, field, "values"):
                yield from syntax(value_path, value, subdomain_errors)


def node_selector(path: FieldPath, selector: Manifest | None) -> Faults:
    if selector is not None and not selector["nodeSelectorTerms"]:
        yield required((*path, "nodeSelectorTerms"), "must have at least one node selector term")
    for at, term in each(path, selector, "nodeSelectorTerms"):
        yield from node_term(at, term)


def weight(path: FieldPath, weighted: Manifest) -> Faults:
    if not 1 <= weighted["weight"] <= 100:
        yield invalid((*path, "weight"), weighted["weight"], "must be in the range 1-100")


def label_keys(path: FieldPath, term: Manifest) -> Faults:
    for field in ("matchLabelKeys", "mismatchLabelKeys"):
        if field in term and "labelSelector" not in term:
            yield forbidden((*path, field), "must not be specified when labelSelector is not set")
        for at, key in each(path, term, field):
            yield from syntax(at, key, label_key_errors)
    selected = [*(dig(term, "labelSelector", "matchLabels") or ())]
    selected += [item["key"] for item in dig(term, "labelSelector", "matchExpressions") or ()]
    for at, key in each(path, term, "matchLabelKeys"):
        # A pod's own keys have been merged into its selector, so once is expected.
        if selected.count(key) > 1:
            yield invalid((*path, at[-1]), key, "exists in both matchLabelKeys and labelSelector")
        if key in term.get("mismatchLabelKeys", ()):
            yield invalid(at, key, "exists in both matchLabelKeys and mismatchLabelKeys")


def pod_term(path: FieldPath, term: Manifest) -> Faults:
    for field in ("labelSelector", "namespaceSelector"):
        yield from faults.selector((*path, field), term.get(field))
    for name in term.get("namespaces", ()):
        yield from syntax((*path, "namespace"), name, dns_label_errors)
    yield from label_keys(path, term)
    if not term["topologyKey"]:
        hint = Message("Add a topologyKey beside labelSelector, such as kubernetes.io/hostname.")
        yield required((*path, "topologyKey"), "can not be empty", hint)
    yield from syntax((*path, "topologyKey"), term["topologyKey"], label_key_errors)


def affinity(path: FieldPath, rules: Manifest) -> Faults:
    yield from node_selector((*path, "nodeAffinity", REQUIRED), dig(rules, "nodeAffinity", REQUIRED))
    for at, preferred in each((*path, "nodeAffinity"), rules.get("nodeAffinity"), PREFERRED):
        yield from weight(at, preferred)
        yield from node_term((*at, "preference"), preferred["preference"], checks_values=False)
    for kind in ("podAffinity", "podAntiAffinity"):
        for at, term in each((*path, kind), rules.get(kind), REQUIRED):
            yield from pod_term(at, term)
        for at, preferred in each((*path, kind), rules.get(kind), PREFERRED):
            yield from weight(at, preferred)
            yield from pod_term((*at, "podAffinityTerm"), preferred["podAffinityTerm"])


def tolerations(path: FieldPath, holder: Manifest) -> Faults:
    for at, toleration in each(path, holder, "tolerations"):
        operator, value, effect = (toleration.get(name, "") for name in ("operator", "value", "effect"))
        yield from syntax((*at, "key"), toleration.get("key"), label_key_errors)
        if "key" not in toleration and operator != "Exists":
            why = 'operator must be Exists when `key` is empty, which means "match all values and all keys"'
            yield invalid((*at, "operator"), operator, why)
        if "tolerationSeconds" in toleration and effect != "NoExecute":
            yield invalid((*at, "effect"), effect, "effect must be 'NoExecute' when `tolerationSeconds` is set")
        if operator == "Exists" and value:
            yield invalid((*at, "operator"), value, "value must be empty when `operator` is 'Exists'")
        elif operator in ("", "Equal") and (errors := label_value_errors(value)):
            yield invalid((*at, "operator"), value, ";".join(errors))
        yield from supported((*at, "operator"), operator or None, ("Equal", "Exists"))
        yield from supported((*at, "effect"), effect or None, EFFECTS)


def spread_constraints(path: FieldPath, spec: PodSpec) -> Faults:
    pairs = [(item["topologyKey"], item["whenUnsatisfiable"]) for item in spec.get("topologySpreadConstraints", ())]
    last_use = {pair: index for index, pair in enumerate(pairs)}
    for at, constraint in each(path, spec, "topologySpreadConstraints"):
        key, action = pair = constraint["topologyKey"], constraint["whenUnsatisfiable"]
        if constraint["maxSkew"] <= 0:
            yield invalid((*at, "maxSkew"), constraint["maxSkew"], "must be greater than zero")
        if not key:
            yield required((*at, "topologyKey"), "can not be empty")
        yield from supported((*at, "whenUnsatisfiable"), action, ("DoNotSchedule", "ScheduleAnyway"))
        if last_use[pair] != at[-1]:
            yield faults.duplicate((*at, "{topologyKey, whenUnsatisfiable}"), f"{{{key}, {action}}}")
        if constraint.get("minDomains", 1) <= 0:
            yield invalid((*at, "minDomains"), constraint["minDomains"], "must be greater than zero")
        if "minDomains" in constraint and action != "DoNotSchedule":
            why = f"can only use minDomains if whenUnsatisfiable=DoNotSchedule, not {action}"
            yield invalid((*at, "minDomains"), constraint["minDomains"], why)
        for policy in ("nodeAffinityPolicy", "nodeTaintsPolicy"):
            yield from supported((*at, policy), constraint.get(policy), ("Honor", "Ignore"))
        yield from label_keys(at, constraint)
        yield from faults.selector((*at, "labelSelector"), constraint.get("labelSelector"))
