"""A generated object's JSON keeps the order of Go's structs, where a stored one's is sorted."""

from __future__ import annotations

import json
from typing import Any

from simulator.kube.go_format import HTML_ESCAPES

# One order that agrees with every struct that the generators fill.
FIELDS = """
    kind apiVersion metadata name namespace labels annotations spec status data
    volumes initContainers containers restartPolicy dnsPolicy nodeSelector nodeName affinity tolerations
    image command args containerPort protocol port targetPort nodePort ports env resources imagePullPolicy
    key operator values value effect globalDefault description preemptionPolicy
    replicas minAvailable selector maxUnavailable template strategy clusterIP type matchLabels matchExpressions
    schedule jobTemplate disruptionsAllowed currentHealthy desiredHealthy expectedPods
"""
RANKS = {field: rank for rank, field in enumerate(FIELDS.split())}
MAPS = ("annotations", "data", "hard", "labels", "matchLabels", "nodeSelector")


def in_struct_order(value: Any, field: str = "") -> Any:
    if isinstance(value, list):
        return [in_struct_order(item) for item in value]
    if not isinstance(value, dict):
        return value
    names = sorted(value, key=lambda name: (0 if field in MAPS else RANKS.get(name, len(RANKS)), name))
    return {name: in_struct_order(value[name], name) for name in names}


def generated_json(manifest: Any, *, compact: bool = False) -> str:
    indent, separators = (None, (",", ":")) if compact else (4, None)
    text = json.dumps(in_struct_order(manifest), indent=indent, separators=separators, ensure_ascii=False)
    return text.translate(HTML_ESCAPES)
