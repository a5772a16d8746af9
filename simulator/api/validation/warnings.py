"""What the API server accepts with a warning."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import combinations, filterfalse

from simulator.api.app_armor import APP_ARMOR, profile_of
from simulator.api.kinds.field_tables import pod_path
from simulator.api.validation.faults import each
from simulator.kube.names import dns_label_errors, parse_cidr, parse_ip, without_leading_zeros
from simulator.kube.objects import CONTROL_PLANE, ZONE, FieldPath, Manifest, MapKey, annotations_of, dig, path_text
from simulator.kube.pod_resources import containers_of
from simulator.kube.quantity import parse_quantity
from simulator.kube.selectors import PREFERRED, REQUIRED, pod_affinity_terms
from simulator.kube.types import PodSpec
from simulator.kube.volumes import OLD_CLASS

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
OLD_SECCOMP = 'non-functional in v1.27+; use the "seccompProfile" field instead'
OLD_APP_ARMOR = 'deprecated since v1.30; use the "appArmorProfile" field instead'
OLD_PRIORITY = 'non-functional in v1.16+; use the "priorityClassName" field instead'
FILE_SOURCES = {
    "configMap": ("ConfigMap", "name"),
    "secret": ("Secret", "secretName"),
    "downwardAPI": ("DownwardAPI", ""),
}
OLD_SOURCES = {
    "photonPersistentDisk": "deprecated in v1.11, non-functional in v1.16+",
    "gitRepo": "deprecated in v1.11, and disabled by default in v1.33+",
    "scaleIO": "deprecated in v1.16, non-functional in v1.22+",
    **dict.fromkeys(("flocker", "storageos", "quobyte"), "deprecated in v1.22, non-functional in v1.25+"),
    "glusterfs": "deprecated in v1.25, non-functional in v1.26+",
    **dict.fromkeys(("cephfs", "rbd"), "deprecated in v1.28, non-functional in v1.31+"),
}
MOST_COMPARED = 10  # earlier ports of one number, or files of one volume
NULL_SELECTOR = "a null labelSelector results in matching no pod"
Warnings = Iterator[tuple[FieldPath, str]]


def warnings_for(kind: str, manifest: Manifest, old: Manifest | None, sent: Manifest) -> tuple[str, ...]:
    """`sent` is the manifest before admission, which copies annotations to the fields that replaced them."""
    found = list(BY_KIND[kind](manifest)) if kind in BY_KIND else []
    root = pod_path(kind)
    if root is not None and not (old and (kind == "Pod" or dig(old, *root) == dig(manifest, *root))):
        if not old and kind in NAME_USES and (errors := dns_label_errors(manifest["metadata"]["name"])):
            why = f"this is used in {NAME_USES[kind]}, which can result in surprising behavior"
            found.append((("metadata", "name"), f"{why}; a DNS label is recommended: [{' '.join(errors)}]"))
        found += in_annotations(root, dig(sent, *root))
        found += in_pod_spec((*root, "spec"), dig(manifest, *root, "spec"))
    return tuple(f"{path_text(path)}: {text}" if path else text for path, text in found)


def in_annotations(root: FieldPath, pod: Manifest) -> Warnings:
    """One that stands beside the field that replaced it is let be."""
    annotations, of_pod = annotations_of(pod), pod["spec"].get("securityContext", {})
    if not annotations:
        return
    old = {"scheduler.alpha.kubernetes.io/critical-pod": OLD_PRIORITY}
    if "seccompProfile" not in of_pod:
        old["seccomp.security.alpha.kubernetes.io/pod"] = OLD_SECCOMP
    for container in containers_of(pod["spec"]):
        own, armor = container.get("securityContext", {}), APP_ARMOR + container["name"]
        if "seccompProfile" not in own:
            old[f"container.seccomp.security.alpha.kubernetes.io/{container['name']}"] = OLD_SECCOMP
        # A template may have any profile, and a pod must have the annotation's.
        inherited = of_pod.get("appArmorProfile")
        if "appArmorProfile" not in own and not (
            inherited and (root or inherited == profile_of(annotations.get(armor, "")))
        ):
            old[armor] = OLD_APP_ARMOR
    yield from (((*root, "metadata", "annotations", MapKey(key)), old[key]) for key in annotations if key in old)


def in_volume(path: FieldPath, volume: Manifest) -> Warnings:
    yield from (((*path, source), why) for source, why in OLD_SOURCES.items() if source in volume)
    subject = f'volume "{volume["name"]}"'
    for _ in filterfalse(None, dig(volume, "projected", "sources") or ()):
        yield (), f"{subject} (Projected) has no sources provided"
    for source, (title, field) in FILE_SOURCES.items():
        files = [item["path"].rstrip("/") for item in dig(volume, source, "items") or ()]
        for one, other in combinations(files[:MOST_COMPARED], 2):
            short, long = sorted((one, other), key=len)
            if f"{long}/".startswith(f"{short}/"):
                named = f'{title} "{volume[source][field]}"' if field in volume[source] else title
                yield (), f'{subject} ({named}): overlapping paths: "{long}" with "{short}"'


def repeated(path: FieldPath, holder: Manifest, listed: str, field: str) -> Iterator[tuple[FieldPath, str]]:
    seen = set()
    for at, item in each(path, holder, listed):
        if (value := item.get(field, "")) in seen:
            yield at, value
        seen.add(value)


def fractional(path: FieldPath, amounts: Manifest | None, name: str) -> Warnings:
    if (text := dig(amounts, name)) and parse_quantity(text).amount.denominator != 1:
        yield (*path, MapKey(name)), f'fractional byte value "{text}" is invalid, must be an integer'


def odd_address(path: FieldPath, text: str | None) -> Warnings:
    if text and (plain := without_leading_zeros(text)) != text and parse_ip(text):
        yield (
            path,
            f'non-standard IP address "{text}" will be considered invalid in a future Kubernetes release: '
            f'use "{plain}"',
        )


def odd_range(path: FieldPath, text: str | None) -> Warnings:
    network, address = parse_cidr(text or ""), parse_ip((text or "").partition("/")[0])
    if network and address and address != network.network_address:
        single = f"{address}/{network.max_prefixlen}"
        yield path, f'CIDR value "{text}" is ambiguous in this context (should be "{network}" or "{single}"?)'


def in_ports(path: FieldPath, spec: PodSpec) -> Warnings:
    earlier: dict[object, list[tuple[FieldPath, Manifest]]] = {}
    for where, container in [*each(path, spec, "initContainers"), *each(path, spec, "containers")]:
        for at, port in each(where, container, "ports"):
            address, host_port = port.get("hostIP", ""), port.get("hostPort", 0)
            if address and not host_port:
                whole = f"Name:{port.get('name', '')} HostPort:0 ContainerPort:{port['containerPort']}"
                yield at, f"hostIP set without hostPort: {{{whole} Protocol:{port['protocol']} HostIP:{address}}}"
            same = earlier.setdefault((port["containerPort"], port["protocol"]), [])
            for other_at, other in same[:MOST_COMPARED]:
                other_address, other_port = other.get("hostIP", ""), other.get("hostPort", 0)
                if (address, host_port) == (other_address, other_port):
                    yield at, f"duplicate port definition with {path_text(other_at)}"
                elif not (host_port and other_port):
                    yield at, f"overlapping port definition with {path_text(other_at)}"
                elif host_port == other_port and not (address and other_address):
                    yield at, f"dangerously ambiguous port definition with {path_text(other_at)}"
            same.append((at, port))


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
    for at, volume in each(path, spec, "volumes"):
        yield from in_volume(at, volume)
    for listed, field in (("hostAliases", "ip"), ("imagePullSecrets", "name")):
        yield from (((*at, field), f'duplicate {field} "{value}"') for at, value in repeated(path, spec, listed, field))
    for at, secret in each(path, spec, "imagePullSecrets"):
        if not secret.get("name"):
            yield (*at, "name"), 'invalid empty name ""'
    for at, alias in each(path, spec, "hostAliases"):
        yield from odd_address((*at, "ip"), alias.get("ip"))
    if spec.get("terminationGracePeriodSeconds", 0) < 0:
        yield (
            (*path, "terminationGracePeriodSeconds"),
            "must be >= 0; negative values are invalid and will be treated as 1",
        )
    for at, container in [*each(path, spec, "initContainers"), *each(path, spec, "containers")]:
        yield from in_container(at, container)
    yield from in_ports(path, spec)


def in_container(path: FieldPath, container: Manifest) -> Warnings:
    for name in ("memory", "ephemeral-storage"):
        for side in ("limits", "requests"):
            yield from fractional((*path, "resources", side), dig(container, "resources", side), name)
    for at, name in repeated(path, container, "env", "name"):
        yield at, f'hides previous definition of "{name}", which may be dropped when using apply'


def in_claim(path: FieldPath, spec: Manifest) -> Warnings:
    for side in ("requests", "limits"):
        yield from fractional((*path, "resources", side), dig(spec, "resources", side), "storage")


def old_class(item: Manifest) -> Warnings:
    if OLD_CLASS in annotations_of(item):
        yield (
            ("metadata", "annotations", MapKey(OLD_CLASS)),
            'deprecated since v1.8; use "storageClassName" attribute instead',
        )


def of_claim(claim: Manifest) -> Warnings:
    yield from in_claim(("spec",), claim["spec"])
    yield from old_class(claim)


def of_volume(volume: Manifest) -> Warnings:
    spec = volume["spec"]
    yield from old_class(volume)
    if spec["persistentVolumeReclaimPolicy"] == "Recycle":
        why = (
            "The Recycle reclaim policy is deprecated. "
            "Instead, the recommended approach is to use dynamic provisioning."
        )
        yield ("spec", "persistentVolumeReclaimPolicy"), why
    for at, term in each(
        ("spec", "nodeAffinity", "required"), dig(spec, "nodeAffinity", "required"), "nodeSelectorTerms"
    ):
        for key_at, item in each(at, term, "matchExpressions"):
            if item["key"] in OLD_LABELS:
                yield (*key_at, "key"), f"{item['key']} is {OLD_LABELS[item['key']]}"
    yield from ((("spec", source), why) for source, why in OLD_SOURCES.items() if source in spec)


def of_stateful_set(manifest: Manifest) -> Warnings:
    for at, claim in each(("spec",), manifest["spec"], "volumeClaimTemplates"):
        yield from in_claim(at, claim["spec"])
    if manifest["spec"]["revisionHistoryLimit"] < 0:
        why = "a negative value retains all historical revisions; a value >= 0 is recommended"
        yield ("spec", "revisionHistoryLimit"), why


def of_service(service: Manifest) -> Warnings:
    spec = service["spec"]
    if (key := "service.kubernetes.io/topology-aware-hints") in annotations_of(service):
        yield (), f"annotation {key} is deprecated, please use service.kubernetes.io/topology-mode instead"
    if spec.get("clusterIP") == "None":
        yield from (
            ((), f"spec.{name} is ignored for headless services")
            for name in ("loadBalancerIP", "externalIPs")
            if name in spec
        )
        if spec["sessionAffinity"] != "None":
            yield (), "spec.SessionAffinity is ignored for headless services"
    yield from odd_address(("spec", "loadBalancerIP"), spec.get("loadBalancerIP"))
    for at, text in each(("spec",), spec, "externalIPs"):
        yield from odd_address(at, text)
    for at, text in each(("spec",), spec, "loadBalancerSourceRanges"):
        yield from odd_range(at, text)
    if spec["type"] == "ExternalName" and "externalIPs" in spec:
        yield (), 'spec.externalIPs is ignored when spec.type is "ExternalName"'
    if spec["type"] != "ExternalName" and "externalName" in spec:
        yield (), 'spec.externalName is ignored when spec.type is not "ExternalName"'


def of_network_policy(policy: Manifest) -> Warnings:
    for direction, peers in (("ingress", "from"), ("egress", "to")):
        for where, rule in each(("spec",), policy["spec"], direction):
            for at, peer in each(where, rule, peers):
                yield from odd_range((*at, "ipBlock", "cidr"), dig(peer, "ipBlock", "cidr"))


def of_ingress(ingress: Manifest) -> Warnings:
    if (key := "kubernetes.io/ingress.class") in annotations_of(ingress) and "ingressClassName" not in ingress["spec"]:
        yield (), f"annotation \"{key}\" is deprecated, please use 'spec.ingressClassName' instead"


def of_secret(secret: Manifest) -> Warnings:
    from base64 import b64decode  # only here, to keep start-up short

    for key, what in (("tls.crt", "certificate"), ("tls.key", "key")) if secret["type"] == "kubernetes.io/tls" else ():
        with suppress(ValueError):
            if b"-----BEGIN " not in b64decode(dig(secret, "data", key) or ""):
                yield (), f"tls: failed to find any PEM data in {what} input"
                return


def of_runtime_class(runtime_class: Manifest) -> Warnings:
    at = ("scheduling", "nodeSelector")
    return ((at, OLD_LABELS[key]) for key in dig(runtime_class, *at) or () if key in OLD_LABELS)


def of_storage_class(storage_class: Manifest) -> Warnings:
    for where, term in each((), storage_class, "allowedTopologies"):
        for at, item in each(where, term, "matchLabelExpressions"):
            if item["key"] in OLD_LABELS:
                yield (*at, "key"), OLD_LABELS[item["key"]]


def if_given(path: FieldPath, why: str) -> Callable[[Manifest], Warnings]:
    return lambda manifest: iter([(path, why)] * bool(dig(manifest, *path)))


BY_KIND: dict[str, Callable[[Manifest], Warnings]] = {
    "EndpointSlice": lambda item: iter(
        [(("spec", "addressType"), "FQDN endpoints are deprecated")] * (item["addressType"] == "FQDN")
    ),
    "Ingress": of_ingress,
    "NetworkPolicy": of_network_policy,
    "Node": if_given(("spec", "externalID"), "this field is deprecated, and is unused by Kubernetes"),
    "PersistentVolume": of_volume,
    "PersistentVolumeClaim": of_claim,
    "RuntimeClass": of_runtime_class,
    "Secret": of_secret,
    "Service": of_service,
    "ServiceAccount": if_given(
        ("metadata", "annotations", MapKey("kubernetes.io/enforce-mountable-secrets")),
        "deprecated in v1.32+; prefer separate namespaces to isolate access to mounted secrets",
    ),
    "StatefulSet": of_stateful_set,
    "StorageClass": of_storage_class,
}
