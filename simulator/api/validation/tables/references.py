"""What a variable or a file may take from its own pod."""

from __future__ import annotations

import re

from simulator.api.validation import faults
from simulator.api.validation.faults import Faults
from simulator.api.validation.tables.rules import QUALIFIED_NAME, Rule
from simulator.kube.objects import FieldPath, Manifest

KNOWN_FIELDS = frozenset(
    "metadata.annotations metadata.labels metadata.name metadata.namespace metadata.uid spec.nodeName "
    "spec.restartPolicy spec.serviceAccountName spec.schedulerName status.phase status.hostIP status.hostIPs "
    "status.podIP status.podIPs".split()
)
SUBSCRIPTED = re.compile(r"(metadata\.(?:annotations|labels))\['(.*)']")
RESOURCES = [f"{side}.{name}" for side in ("limits", "requests") for name in ("cpu", "ephemeral-storage", "memory")]
BYTE_DIVISORS = ("1", "1k", "1M", "1G", "1T", "1P", "1E", "1Ki", "1Mi", "1Gi", "1Ti", "1Pi", "1Ei")


def field_reference(*allowed: str) -> Rule:
    def check(path: FieldPath, reference: Manifest) -> Faults:
        at, field, version = (*path, "fieldPath"), reference["fieldPath"], reference.get("apiVersion", "v1")
        if not field:
            yield faults.required(at)
        elif version != "v1":
            yield faults.invalid(at, field, f"error converting fieldPath: unsupported pod version: {version}")
        elif keyed := SUBSCRIPTED.fullmatch(field):
            yield from QUALIFIED_NAME(path, keyed[2].lower() if "annotations" in keyed[1] else keyed[2])
        elif field not in KNOWN_FIELDS and field != "spec.host":
            why = f"error converting fieldPath: field label not supported: {field}"
            yield faults.invalid(at, field, why, faults.value_hint(field, allowed))
        elif field != "spec.host" or "spec.nodeName" not in allowed:
            yield from faults.supported(at, field, allowed)

    return check


def resource_reference(path: FieldPath, reference: Manifest) -> Faults:
    name, divisor = reference["resource"], reference.get("divisor", "0")
    if not name:
        yield faults.required((*path, "resource"))
    elif not name.startswith(("limits.hugepages-", "requests.hugepages-")):
        yield from faults.supported((*path, "resource"), name, RESOURCES)
    if name in RESOURCES and divisor != "0":
        resource = name.partition(".")[2]
        if resource == "cpu" and divisor not in ("1m", "1"):
            yield faults.invalid(
                (*path, "divisor"), name, "only divisor's values 1m and 1 are supported with the cpu resource"
            )
        elif resource != "cpu" and divisor not in BYTE_DIVISORS:
            what = resource.replace("ephemeral-storage", "local ephemeral storage")
            why = f"only divisor's values {', '.join(BYTE_DIVISORS)} are supported with the {what} resource"
            yield faults.invalid((*path, "divisor"), name, why)
