"""What the API server accepts with a warning."""

from __future__ import annotations

from collections.abc import Iterator

from simulator.api.validation.faults import each
from simulator.kube.names import dns_label_errors
from simulator.kube.objects import CONTROL_PLANE, ZONE, FieldPath, Manifest, MapKey, dig, path_text, template_path
from simulator.kube.quantity import parse_quantity
from simulator.kube.selectors import PREFERRED, REQUIRED, pod_affinity_terms
from simulator.kube.types import PodSpec

OLD_LABELS = {
    "beta.kubernetes.io/arch": 'deprecated since v1.14; use "kubernetes.io/arch" instead',
    "beta.kubernetes.io/os": 'deprecated since v1.14; use "kubernetes.io/os" instead',
    "beta.kubernetes.io/instance-type": 'deprecated since v1.17; use "node.kubernetes.io/instance-type" instead',
    "failure-domain.beta.kubernetes.io/region": 'deprecated since v1.17; use "topology.kubernetes.io/region" instead',
    "failure-domain.beta.kubernetes.io/zone": f'deprecated since v1.17; use "{ZONE}" instead',
    "node-role.kubernetes.io/master": f'use "{CONTROL_PLANE}" instead',
}
NAME_USES = {
    "Pod": "the Pod's hostname",
    **dict.fromkeys(("CronJob", "Deployment", "Job", "ReplicaSet", "ReplicationController"), "Pod names and hostnames"),
}
NULL_SELECTOR = "a null labelSelector results in matching no pod"
Warnings = Iterator[tuple[FieldPath, str]]


def warnings_for(kind: str, manifest: Manifest, old: Manifest | None) -> tuple[str, ...]:
    root = template_path(kind)
    if root is None or (old and (kind == "Pod" or old["spec"] == manifest["spec"])):
        return ()
    found = list(in_pod_spec((*root, "spec"), dig(manifest, *root, "spec")))
    if not old and kind in NAME_USES and (errors := dns_label_errors(manifest["metadata"]["name"])):
        why = f"this is used in {NAME_USES[kind]}, which can result in surprising behavior; a DNS label is recommended"
        found.insert(0, (("metadata", "name"), f"{why}: [{' '.join(errors)}]"))
    return tuple(f"{path_text(path)}: {text}" for path, text in found)


def in_pod_spec(path: FieldPath, spec: PodSpec) -> Warnings:
    for key in spec.get("nodeSelector", ()):
        if key in OLD_LABELS:
            yield (*path, "nodeSelector", MapKey(key)), OLD_LABELS[key]
    root, affinity = (*path, "affinity", "nodeAffinity"), dig(spec, "affinity", "nodeAffinity")
    terms = [*each((*root, REQUIRED), dig(affinity, REQUIRED), "nodeSelectorTerms")]
    terms += [((*at, "preference"), item["preference"]) for at, item in each(root, affinity, PREFERRED)]
    keys = [((*at, "key"), item["key"]) for where, term in terms for at, item in each(where, term, "matchExpressions")]
    spread = [*each(path, spec, "topologySpreadConstraints")]
    for at, key in [*keys, *(((*at, "topologyKey"), item["topologyKey"]) for at, item in spread)]:
        if key in OLD_LABELS:
            yield at, f"{key} is {OLD_LABELS[key]}"
    for at, term in [*spread, *(((*path, *at), term) for at, term in pod_affinity_terms(spec))]:
        if "labelSelector" not in term:
            yield (*at, "labelSelector"), NULL_SELECTOR
    for at, container in [*each(path, spec, "initContainers"), *each(path, spec, "containers")]:
        yield from in_container(at, container)


def in_container(path: FieldPath, container: Manifest) -> Warnings:
    for name in ("memory", "ephemeral-storage"):
        for side in ("limits", "requests"):
            text = dig(container, "resources", side, name)
            if text and parse_quantity(text).amount.denominator != 1:
                yield (
                    (*path, "resources", side, MapKey(name)),
                    f'fractional byte value "{text}" is invalid, must be an integer',
                )
    seen = set()
    for at, variable in each(path, container, "env"):
        if variable["name"] in seen:
            yield at, f'hides previous definition of "{variable["name"]}", which may be dropped when using apply'
        seen.add(variable["name"])
