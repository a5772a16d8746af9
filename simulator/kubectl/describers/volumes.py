"""Persistent volumes, claims and storage classes."""

from __future__ import annotations

from simulator.kube.display import UNSET, access_modes, age, claim_of, joined, pairs
from simulator.kube.objects import Manifest, annotations_of, dig, is_terminating
from simulator.kube.types import PersistentVolume, PersistentVolumeClaim
from simulator.kube.volumes import class_of, is_default_class
from simulator.kubectl.call import Call
from simulator.kubectl.describers.lines import Lines, block, cells, fields, identity, indented, long_time, marks, ruled
from simulator.kubectl.describers.volume_sources import claim_fields, finalizers, source_lines


def phase(call: Call, item: Manifest) -> str:
    if is_terminating(item):
        return f"Terminating (lasts {age(item['metadata']['deletionTimestamp'], call.clock.now)})"
    return dig(item, "status", "phase") or ""


def volume(call: Call, item: PersistentVolume) -> Lines:
    spec = item["spec"]
    yield from fields(
        {
            **identity(item),
            **marks(item),
            **finalizers(item),
            "StorageClass": class_of(item),
            "Status": phase(call, item),
            "Claim": claim_of(item),
            "Reclaim Policy": spec.get("persistentVolumeReclaimPolicy", ""),
            "Access Modes": access_modes(spec.get("accessModes")),
            "VolumeMode": spec.get("volumeMode"),
            "Capacity": dig(spec, "capacity", "storage"),
        }
    )
    terms = dig(spec, "nodeAffinity", "required", "nodeSelectorTerms")
    yield from fields({"Node Affinity": "" if terms else []})
    if terms:
        yield "  Required Terms:\t"
        yield from fields({f"Term {index}": term_items(term) for index, term in enumerate(terms)}, "    ")
    yield from fields({"Message": dig(item, "status", "message") or ""})
    yield "Source:"
    yield from indented(source_lines(spec), "    ")


def term_items(term: Manifest) -> list[str]:
    return [
        f"{item['key']} {item['operator'].lower()}" + (f" [{', '.join(item['values'])}]" if item.get("values") else "")
        for item in term.get("matchExpressions", ())
    ]


def claim(call: Call, item: PersistentVolumeClaim) -> Lines:
    spec, metadata = item["spec"], item["metadata"]
    users = [
        pod["metadata"]["name"]
        for pod in call.client.pods(metadata["namespace"])
        if any(
            dig(one, "persistentVolumeClaim", "claimName") == metadata["name"] for one in pod["spec"].get("volumes", ())
        )
    ]
    yield from fields({**identity(item), **claim_fields(item, phase(call, item))})
    if source := spec.get("dataSource"):
        named = {"APIGroup": source.get("apiGroup"), "Kind": source.get("kind"), "Name": source.get("name")}
        yield from block("DataSource", fields(named))
    yield from fields({"Used By": users})
    if conditions := dig(item, "status", "conditions"):
        rows = (
            cells(
                *(one["type"], one["status"]),
                *(long_time(one.get(time)) for time in ("lastProbeTime", "lastTransitionTime")),
                *(one.get("reason", ""), one.get("message", "")),
            )
            for one in conditions
        )
        titles = ruled("Type", "Status", "LastProbeTime", "LastTransitionTime", "Reason", "Message")
        yield from block("Conditions", (*titles, *rows))


def storage_class(_: Call, item: Manifest) -> Lines:
    yield from fields(
        {
            **identity(item),
            "IsDefaultClass": "Yes" if is_default_class(item) else "No",
            "Annotations": joined(pairs(annotations_of(item))),
            "Provisioner": item.get("provisioner", ""),
            "Parameters": joined(pairs(item.get("parameters"))),
            "AllowVolumeExpansion": str(item.get("allowVolumeExpansion", UNSET)),
        }
    )
    yield from block("MountOptions", item.get("mountOptions", ()))
    yield from fields({"ReclaimPolicy": item.get("reclaimPolicy"), "VolumeBindingMode": item.get("volumeBindingMode")})
    if topologies := item.get("allowedTopologies"):
        yield "AllowedTopologies:\t"
        for index, term in enumerate(topologies):
            rules = [{**rule, "operator": "In"} for rule in term.get("matchLabelExpressions", ())]
            yield from fields({f"Term {index}": term_items({"matchExpressions": rules})}, "  ")
