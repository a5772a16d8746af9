"""Small pieces of English. In a sentence, `backticks` mark what is set as code."""

from __future__ import annotations

from typing import NamedTuple

from simulator.kube.objects import Key
from simulator.kube.pod_resources import Amounts
from simulator.kube.quantity import readable_text
from simulator.scheduler.wording import resource_name


class News(NamedTuple):
    """One change in words. A run of changes with the same `many` is told once, with its # replaced by their number."""

    one: str
    many: str
    worth_a_look: bool = False  # a short run of these is told one by one


def named(key: Key) -> str:
    return f"`{key.name if key.namespace == 'default' else key}`"


def by_count(count: int, one: str, many: str) -> str:
    return one if count == 1 else many


def sentence(text: str) -> str:
    return text if text.endswith((".", "?", "!")) or not text else f"{text}."


def clause(text: str) -> str:
    """A sentence as it reads after a colon."""
    return sentence(text[:1].lower() + text[1:] if text[1:2].islower() else text)


def amounts_text(amounts: Amounts) -> list[str]:
    return [
        f"{readable_text(name, amount)} {resource_name(name)}"
        for name, amount in sorted(amounts.items(), key=lambda item: (item[0] not in ("cpu", "memory"), item[0]))
        if amount
    ]


def duration(seconds: float) -> str:
    """The two largest units: "45s", "4m 59s", "2h"."""
    parts, left = [], round(seconds)
    for unit, size in (("d", 86400), ("h", 3600), ("m", 60), ("s", 1)):
        whole, left = divmod(left, size)
        if whole:
            parts.append(f"{whole}{unit}")
    return " ".join(parts[:2]) or "0s"
