"""Pods that die as fast as they are replaced. A real cluster never rests from that, so Podium counts and stops."""

from __future__ import annotations

from typing import Literal, NamedTuple

from simulator.clock import parse_time
from simulator.kube.objects import Key, Manifest, condition_of, dig
from simulator.messages import Caveat, Message, paragraph

MOST_ROUNDS_AT_ONCE = 5
MOST_ROUNDS = 100


class Loss(NamedTuple):
    """How the cluster itself ended a pod."""

    cause: Literal["failed", "evicted", "preempted"]
    reason: str = ""  # in the status of one that failed


DISRUPTIONS = {"DeletionByTaintManager": Loss("evicted"), "PreemptionByScheduler": Loss("preempted")}


def loss_of(pod: Manifest) -> Loss | None:
    """For a pod that has stopped being active. None if the cluster did not end it."""
    if pod["status"].get("phase") == "Failed":
        return Loss("failed", pod["status"].get("reason", "Error"))
    return DISRUPTIONS.get(dig(condition_of(pod, "DisruptionTarget"), "reason"))


def frees_room(pod: Manifest, now: str) -> bool:
    """Whether a pod that has gone was no part of a loop, and so may end one on its node."""
    is_settled = pod["status"].get("phase") == "Running" and pod["metadata"]["creationTimestamp"] != now
    return bool(is_settled) and loss_of(pod) is None


class Loop(NamedTuple):
    began: float
    time: float  # of the last loss
    rounds: int = 0
    rounds_at_once: int = 0
    unanswered: bool = False  # a pod was lost since the last replacement
    node: str = ""
    loss: Loss = Loss("failed")  # the last one

    @property
    def is_spent(self) -> bool:
        return self.rounds_at_once >= MOST_ROUNDS_AT_ONCE or self.rounds >= MOST_ROUNDS

    def after_loss(self, pod: Manifest, loss: Loss, now: float) -> Loop:
        """Losing a pod from before the loop began, as under pressure, shows that it is not going round."""
        was_replacement = parse_time(pod["metadata"]["creationTimestamp"]) > self.began
        rounds, at_once = self.rounds if was_replacement else 0, self.rounds_at_once if self.time == now else 0
        return Loop(self.began, now, rounds, at_once, True, pod["spec"].get("nodeName", ""), loss)

    def after_replacement(self) -> Loop:
        return self._replace(rounds=self.rounds + 1, rounds_at_once=self.rounds_at_once + 1, unanswered=False)

    def with_one_more_round(self, now: float) -> Loop:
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
