"""Pods that end as fast as they are replaced. A real cluster replaces them for ever; Podium counts and stops."""

from __future__ import annotations

from typing import Literal, NamedTuple

from msgspec import Struct

from simulator.clock import parse_time
from simulator.kube.objects import Key, condition_of, dig
from simulator.kube.types import Pod
from simulator.messages import Caveat, Message, paragraph

MOST_ROUNDS_AT_ONCE = 5
MOST_ROUNDS = 100


class Loss(Struct, frozen=True):
    """How the cluster itself ended a pod."""

    cause: Literal["failed", "evicted", "preempted"]
    reason: str = ""  # in the status of one that failed


DISRUPTIONS = {"DeletionByTaintManager": Loss("evicted"), "PreemptionByScheduler": Loss("preempted")}


def loss_of(pod: Pod) -> Loss | None:
    """For a pod that has stopped being active. None if the cluster did not end it."""
    if pod["status"].get("phase") == "Failed":
        return Loss("failed", pod["status"].get("reason", "Error"))
    return DISRUPTIONS.get(dig(condition_of(pod, "DisruptionTarget"), "reason"))


def frees_room(pod: Pod, now: str) -> bool:
    """Whether a removed pod was running normally, so that the room it leaves may end a loop on its node."""
    is_settled = pod["status"].get("phase") == "Running" and pod["metadata"]["creationTimestamp"] != now
    return bool(is_settled) and loss_of(pod) is None


class ReplacementLoop(NamedTuple):
    began: float
    time: float  # of the last loss
    rounds: int = 0
    rounds_at_once: int = 0
    awaits_replacement: bool = False  # a pod was lost since the last replacement
    node: str = ""
    loss: Loss = Loss("failed")  # the last one

    @property
    def is_exhausted(self) -> bool:
        return self.rounds_at_once >= MOST_ROUNDS_AT_ONCE or self.rounds >= MOST_ROUNDS

    def after_loss(self, pod: Pod, loss: Loss, now: float) -> ReplacementLoop:
        """Losing a pod that is older than the loop, as under node pressure, resets the count of rounds."""
        was_replacement = parse_time(pod["metadata"]["creationTimestamp"]) > self.began
        rounds, at_once = self.rounds if was_replacement else 0, self.rounds_at_once if self.time == now else 0
        return ReplacementLoop(self.began, now, rounds, at_once, True, pod["spec"].get("nodeName", ""), loss)

    def after_replacement(self) -> ReplacementLoop:
        return self._replace(rounds=self.rounds + 1, rounds_at_once=self.rounds_at_once + 1, awaits_replacement=False)

    def with_one_more_round(self, now: float) -> ReplacementLoop:
        at_once = min(self.rounds_at_once, MOST_ROUNDS_AT_ONCE - 1)
        return self._replace(time=now, rounds=min(self.rounds, MOST_ROUNDS - 1), rounds_at_once=at_once)

    def explain(self, owner: Key) -> str:
        limit = Caveat(
            "A real cluster never stops. Podium stops after {rounds} rounds, until that node or the workload changes.",
            rounds=MOST_ROUNDS if self.rounds >= MOST_ROUNDS else MOST_ROUNDS_AT_ONCE,
        )
        return paragraph(self.describe(owner), limit)

    def describe(self, owner: Key) -> Message:
        names = {"kind": owner.kind, "name": owner.name, "node": self.node}
        match self.loss.cause:
            case "failed":
                return Message(
                    "{kind} {name} keeps creating pods for {node}, and each one fails there ({reason}).",
                    reason=self.loss.reason,
                    **names,
                )
            case "evicted":
                return Message(
                    "{kind} {name} keeps creating pods for {node}, and each one is evicted by a NoExecute taint there.",
                    **names,
                )
            case "preempted":
                return Message(
                    "{kind} {name} keeps creating pods for {node}, and each one is preempted there.", **names
                )
