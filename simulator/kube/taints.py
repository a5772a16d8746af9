"""Taints and the tolerations that match them."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from msgspec import Struct

from simulator.kube.objects import Manifest
from simulator.kube.types import PodSpec

EFFECTS = ("NoSchedule", "PreferNoSchedule", "NoExecute")
HARD_EFFECTS = ("NoSchedule", "NoExecute")


class Taint(NamedTuple):
    key: str
    value: str
    effect: str

    @classmethod
    def parse(cls, text: str) -> "Taint":
        """From key=value:Effect, where any part may be missing."""
        pair, _, effect = text.partition(":")
        key, _, value = pair.partition("=")
        return cls(key, value, effect)

    def __str__(self) -> str:
        return f"{self.key}={self.value}:{self.effect}" if self.value else f"{self.key}:{self.effect}"

    def manifest(self) -> Manifest:
        return {name: text for name, text in self._asdict().items() if text}


CONDITION_PREFIX = "node.kubernetes.io/"
CORDON = Taint(f"{CONDITION_PREFIX}unschedulable", "", "NoSchedule")
NODE_FAILURE_KEYS = (f"{CONDITION_PREFIX}not-ready", f"{CONDITION_PREFIX}unreachable")


class ParsedToleration(Struct, frozen=True):
    key: str
    operator: str
    value: str
    effect: str
    seconds: int | None

    def tolerates(self, taint: Taint) -> bool:
        if self.effect not in ("", taint.effect) or self.key not in ("", taint.key):
            return False
        return self.operator == "Exists" or self.value == taint.value


def taints_of(node: Manifest) -> tuple[Taint, ...]:
    if not (taints := node["spec"].get("taints")):
        return ()
    return tuple(Taint(item["key"], item.get("value", ""), item["effect"]) for item in taints)


def tolerations_of(pod_spec: PodSpec) -> tuple[ParsedToleration, ...]:
    return tuple(
        ParsedToleration(
            item.get("key", ""),
            item.get("operator") or "Equal",
            item.get("value", ""),
            item.get("effect", ""),
            item.get("tolerationSeconds"),
        )
        for item in pod_spec.get("tolerations", ())
    )


def untolerated(
    taints: Iterable[Taint], tolerations: Collection[ParsedToleration], effects: Collection[str]
) -> tuple[Taint, ...]:
    return tuple(
        taint for taint in taints if taint.effect in effects and not any(item.tolerates(taint) for item in tolerations)
    )
