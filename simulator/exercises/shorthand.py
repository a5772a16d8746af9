"""The short forms that keep lessons and exercises readable. They expand to ordinary manifests and steps."""

from __future__ import annotations

from typing import Any

import yaml

from simulator.api.resources import resource_named
from simulator.api.store import Store
from simulator.kube.objects import HOSTNAME, Manifest
from simulator.kube.selectors import PREFERRED, REQUIRED
from simulator.kube.taints import Taint
from simulator.scenario_file.keys import quantity
from simulator.validators import Validator, mapping, nonblank_text, number_between, record, sequence

WORKLOADS = {"pod": "Pod", "deployment": "Deployment", "daemonset": "DaemonSet", "statefulset": "StatefulSet"}
AFFINITIES = {"node_affinity": "nodeAffinity", "near": "podAffinity", "apart": "podAntiAffinity"}
POD_RULES: dict[str, Validator] = {
    **dict.fromkeys(AFFINITIES, sequence),
    "tolerate": sequence,
    "spread": sequence,
    "spec": mapping,
}
WORKLOAD: dict[str, Validator] = {
    **dict.fromkeys((*WORKLOADS, "namespace", "image", "node"), nonblank_text),
    **dict.fromkeys(("labels", "limits", "container", "strategy"), mapping),
    "replicas": number_between(0, 1000),
    "cpu": quantity,
    "memory": quantity,
    **POD_RULES,
}


def manifest_of(short: Manifest, namespace: str) -> Manifest:
    """A workload such as {deployment: web, cpu: 1}, or any kind as {priorityclass: high, value: 10}."""
    (word, name), *rest = short.items()
    resource = resource_named(Store(), word)
    if resource is None:
        raise ValueError(f"the first key of {short} must be a kind")
    fields = dict(rest)
    metadata = {"name": name}
    if resource.namespaced and (namespace := fields.pop("namespace", namespace)) != "default":
        metadata["namespace"] = namespace
    head = {"apiVersion": resource.api_version, "kind": resource.kind}
    if word not in WORKLOADS:
        return {**head, "metadata": {**metadata, **fields.pop("metadata", {})}, **fields}
    record(short, (name,), WORKLOAD)
    labels = short.get("labels", {"app": name})
    spec = {**pod_rules(short), "containers": [container_of(name, short)]}
    if word == "pod":
        return {**head, "metadata": {**metadata, "labels": labels}, "spec": spec}
    own = {} if word == "daemonset" else {"replicas": short.get("replicas", 1)}
    own |= {key: short[key] for key in ("strategy",) if key in short}
    template = {"metadata": {"labels": labels}, "spec": spec}
    return {**head, "metadata": metadata, "spec": {**own, "selector": {"matchLabels": labels}, "template": template}}


def container_of(name: str, short: Manifest) -> Manifest:
    sides = {"requests": {key: short[key] for key in ("cpu", "memory") if key in short}, "limits": short.get("limits")}
    resources = {side: amounts for side, amounts in sides.items() if amounts}
    container = {"name": name, "image": short.get("image", "nginx:1.27")}
    return {**container, **({"resources": resources} if resources else {}), **short.get("container", {})}


def pod_rules(short: Manifest) -> Manifest:
    rules = {
        "nodeName": short.get("node"),
        "tolerations": [toleration(item) for item in short.get("tolerate", ())],
        "affinity": {field: affinity(key, short[key]) for key, field in AFFINITIES.items() if key in short},
        "topologySpreadConstraints": [spread(item) for item in short.get("spread", ())],
    }
    return {**{field: value for field, value in rules.items() if value}, **short.get("spec", {})}


def toleration(item: str | Manifest) -> Manifest:
    """KEY=VALUE:EFFECT, in which a missing value means Exists; or the toleration in full."""
    if not isinstance(item, str):
        return item
    key, value, effect = Taint.parse(item)
    fields = {"key": key, "operator": "Equal" if value else "Exists", "value": value, "effect": effect}
    return {name: text for name, text in fields.items() if text}


def affinity(key: str, terms: list[Manifest]) -> Manifest:
    """A term with a weight is preferred, and one without is required."""
    is_node = key == "node_affinity"
    required, preferred = [], []
    for short in terms:
        fields = {name: value for name, value in short.items() if name != "weight"}
        term = {"matchExpressions": list(map(expression, fields["match"]))} if is_node else pod_term(fields)
        if "weight" in short:
            preferred.append({"weight": short["weight"], "preference" if is_node else "podAffinityTerm": term})
        else:
            required.append(term)
    hard = {REQUIRED: {"nodeSelectorTerms": required} if is_node else required} if required else {}
    return {**hard, **({PREFERRED: preferred} if preferred else {})}


def expression(text: str) -> Manifest:
    """KEY OPERATOR VALUE..."""
    key, operator, *values = text.split()
    return {"key": key, "operator": operator, **({"values": values} if values else {})}


def pod_term(short: Manifest) -> Manifest:
    rest = {name: value for name, value in short.items() if name not in ("app", "per")}
    return {"labelSelector": {"matchLabels": {"app": short["app"]}}, "topologyKey": short.get("per", HOSTNAME), **rest}


def spread(short: Manifest) -> Manifest:
    return {"maxSkew": 1, "whenUnsatisfiable": "DoNotSchedule", **pod_term(short)}


class ContentDumper(yaml.SafeDumper):
    """PyYAML's own quoting, not kubectl's: a lesson's files must not change."""

    def ignore_aliases(self, data: Any) -> bool:
        return True


def file_text(value: Any, namespace: str) -> str:
    """A file given as text, as a short manifest or as a list of them. Keys stay in the order that people write."""
    if isinstance(value, str):
        return value
    return yaml_text(*(manifest_of(item, namespace) for item in (value if isinstance(value, list) else [value])))


def yaml_text(*documents: Manifest) -> str:
    return yaml.dump_all(documents, Dumper=ContentDumper, sort_keys=False)


def steps_of(items: list[Any], namespace: str) -> list[Any]:
    """Expands {apply: SHORT}, {replace: SHORT} and {patch: KIND/NAME, ...}: each writes a file and runs kubectl.

    {create: SHORT, caption: TEXT} is for a look-ahead, which cannot know the learner's folder and so writes no file.
    It replaces an object of that name, which a learner may have made by repeating what a finding said.
    """
    steps: list[Any] = []
    for item in items:
        verb = next(iter(item)) if isinstance(item, dict) else ""
        if verb in ("apply", "replace"):
            name = file_name(item[verb])
            line = f"kubectl {'apply' if verb == 'apply' else 'replace --force'} -f {name}"
            steps += [{"write": name, "text": file_text(item[verb], namespace)}, line]
        elif verb == "patch":
            rules = pod_rules(record(item, (item["patch"],), {"patch": nonblank_text, **POD_RULES}))
            where = "" if namespace == "default" else f" -n {namespace}"
            line = f"kubectl patch {item['patch'].replace('/', ' ')}{where} --type merge --patch-file patch.yaml"
            steps += [{"write": "patch.yaml", "text": yaml_text({"spec": {"template": {"spec": rules}}})}, line]
        elif verb == "create":
            where, text = item[verb].get("namespace", namespace), file_text(item[verb], namespace)
            line = f"kubectl replace --force -n {where} -f - <<'END_OF_FILE'\n{text}END_OF_FILE"
            steps.append({"run": line, "caption": item["caption"]})
        else:
            steps.append(item)
    return steps


def file_name(short: Manifest | list[Manifest]) -> str:
    first = short[0] if isinstance(short, list) else short
    return f"{next(iter(first.values()))}.yaml"
