"""Other values for a field, and other spellings of the same value."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from typing import Any

from simulator.exercises.checks.equivalence import full_image, size_of
from simulator.kube.objects import HOSTNAME, ZONE
from simulator.kube.quantity import is_bytes
from simulator.kube.taints import EFFECTS

AMOUNT = re.compile(r"([0-9]{1,18})(m|%|[kMGT]|[KMGT]i)?")
CHOICES = (
    EFFECTS,
    (HOSTNAME, ZONE),
    ("DoNotSchedule", "ScheduleAnyway"),
    ("Never", "PreemptLowerPriority"),
    ("Recreate", "RollingUpdate"),
    ("ReadWriteOnce", "ReadWriteMany"),
    ("Honor", "Ignore"),
)
COUNT_OR_SHARE = ("minAvailable", "maxUnavailable", "maxSurge", "min-available", "max-unavailable")
SHARES = ("25%", "50%", "75%")
OTHER_IMAGES = ("redis:7", "httpd:2.4")
OTHER = "other"


def other_values(field: str, value: Any, nodes: Collection[str]) -> Iterator[tuple[str, Any]]:
    """Each with the verb that names the change."""
    if isinstance(value, bool):
        yield "change", not value
    elif amount := AMOUNT.fullmatch(str(value)):
        number, unit = int(amount[1]), amount[2] or ""
        changed = {number + 1: "raise", number - 1: "lower"}
        changed = {number * 2: "double", number // 2: "halve"} | changed
        for other, verb in changed.items():
            if other != number and other >= 0:
                yield verb, other if isinstance(value, int) else f"{other}{unit}"
        if field in COUNT_OR_SHARE and not unit:
            yield from (("percent", share) for share in SHARES)
    elif isinstance(value, float):
        yield from (("double", value * 2), ("halve", value / 2))
    elif isinstance(value, str):
        yield from (("change", text) for text in other_texts(field, value, nodes))


def other_texts(field: str, text: str, nodes: Collection[str]) -> list[str]:
    if field == "image":
        others = [image for image in OTHER_IMAGES if image.partition(":")[0] not in text][:1]
        return [*others, text.rpartition(":")[0]] if ":" in text else others
    if text in nodes:
        return [name for name in reversed(list(nodes)) if name != text][:1]
    choices = next((choices for choices in CHOICES if text in choices), None)
    return [other for other in choices if other != text] if choices else [f"{text}-{OTHER}" if text else OTHER]


def respelled(field: str, value: Any) -> tuple[str, Any] | None:
    """The rewriting's name, and the same value written another way."""
    if field == "image" and isinstance(value, str):
        return "full image name", full_image(value)
    if field == "mountPath" and isinstance(value, str):
        return "trailing slash", value.removesuffix("/") if value.endswith("/") else f"{value}/"
    if (size := size_of(value)) is None or size > 2**53:
        return None
    if field.endswith("cpu") and (size * 1000).denominator == 1:
        return "other units", f"{float(size)}" if str(value).endswith("m") else f"{size * 1000}m"
    return ("other units", str(size)) if is_bytes(field) and size.denominator == 1 else None
