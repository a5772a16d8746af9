#!/usr/bin/env python3
"""Writes simulator/kube/types.py from the vendored OpenAPI definitions. Name a definition here to give it a type."""

from __future__ import annotations

import keyword
from pathlib import Path

from simulator.kube.objects import Manifest
from simulator.kube.schema import definitions, name_of, resolve

TARGET = Path(__file__).resolve().parents[1] / "simulator" / "kube" / "types.py"
ROOTS = """
    io.k8s.api.core.v1.Pod io.k8s.api.core.v1.Node io.k8s.api.core.v1.PersistentVolumeClaim
    io.k8s.api.core.v1.PersistentVolume io.k8s.api.apps.v1.Deployment io.k8s.api.apps.v1.ReplicaSet
    io.k8s.api.apps.v1.DaemonSet io.k8s.api.apps.v1.StatefulSet io.k8s.api.batch.v1.Job
""".split()
# Below the roots, any other definition is an untyped mapping.
PARTS = """
    ObjectMeta OwnerReference PodTemplateSpec PodSpec PodStatus Container ContainerPort ContainerStatus
    ResourceRequirements Toleration Affinity NodeAffinity PodAffinity PodAntiAffinity PodAffinityTerm
    WeightedPodAffinityTerm TopologySpreadConstraint NodeSpec NodeStatus PersistentVolumeClaimSpec
    PersistentVolumeClaimStatus PersistentVolumeSpec PersistentVolumeStatus DeploymentSpec DeploymentStatus
    ReplicaSetSpec ReplicaSetStatus DaemonSetSpec DaemonSetStatus StatefulSetSpec StatefulSetStatus JobSpec JobStatus
""".split()
SCALARS = {"string": "str", "integer": "int", "boolean": "bool", "number": "float"}
HEADER = '''"""The fields of the manifests that the code reads most. scripts/write_types.py writes this file."""

from collections.abc import Mapping
from typing import Any, TypedDict
'''


def annotation(schema: Manifest, classes: dict[str, str]) -> str:
    name, definition = name_of(schema), resolve(schema)
    if name in ROOTS or name.rpartition(".")[2] in PARTS:
        return typed_dict(name, classes)
    if definition.get("format") == "int-or-string":
        return "int | str"
    if "items" in definition:
        return f"list[{annotation(definition['items'], classes)}]"
    if "additionalProperties" in definition:
        return f"dict[str, {annotation(definition['additionalProperties'], classes)}]"
    return SCALARS.get(definition["type"], "Mapping[str, Any]")


def typed_dict(name: str, classes: dict[str, str]) -> str:
    """Adds its class to `classes`, after those that it uses."""
    class_name = name.rpartition(".")[2]
    if class_name not in classes:
        fields = sorted(item for item in definitions()[name]["properties"].items() if not keyword.iskeyword(item[0]))
        body = "".join(f"    {field}: {annotation(schema, classes)}\n" for field, schema in fields)
        classes[class_name] = f"class {class_name}(TypedDict, total=False):\n{body}"
    return class_name


def source() -> str:
    classes: dict[str, str] = {}
    for name in ROOTS:
        typed_dict(name, classes)
    return "\n\n".join([HEADER, *classes.values()])


if __name__ == "__main__":
    TARGET.write_text(source(), encoding="utf-8")
