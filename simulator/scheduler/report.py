"""What the scheduler tells of a cycle: a small record always, and every detail when someone looks."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import chain
from typing import NamedTuple, Protocol

from msgspec import Struct

from simulator.kube.objects import FieldPath, Key, Manifest
from simulator.kube.types import Pod
from simulator.messages import Message


@dataclass(slots=True, unsafe_hash=True)  # a frozen one takes ten times as long to make
class Cycle:
    """Never changed. Programs get it from `Simulation.timeline`, and may give it to `dataclasses.asdict`."""

    pod: Key
    revision: int  # the cluster that it saw
    revision_after: int  # with its binding, condition or evictions
    time: float
    node: str | None = None
    message: str | None = None
    nominated: str | None = None
    victims: tuple[Key, ...] = ()
    attempt: int = 1
    queued_behind: int = 0
    next_in_queue: tuple[Key, ...] = ()  # the first few
    start_index: int = 0
    filters: tuple[str, ...] = ()  # those that had something to check for this pod
    config: Manifest | None = None  # of the scheduler that ran it


class Reason(Protocol):
    """Why a filter refused a node. Each plugin's own class keeps the facts."""

    @property
    def field(self) -> FieldPath:
        """The part of the pod's manifest that is at fault, or () when the cause lies elsewhere."""

    @property
    def resolvable(self) -> bool:
        """Whether evicting the node's pods could help. Preemption tries only such nodes."""

    def message(self) -> str:
        """Kubernetes' words."""

    def explain(self) -> Message:
        """A short plain sentence with the node's own numbers or labels, which fits on the node's card."""


class Points(Struct, frozen=True):
    raw: int
    normalized: int
    weight: int
    summary: str  # one sentence: what about this node earned them
    arithmetic: tuple[Message, ...]  # the formula with this node's numbers, a line for each operation
    field: FieldPath

    @property
    def weighted(self) -> int:
        return self.normalized * self.weight


class PluginInfo(Struct, frozen=True):
    name: str
    classic_name: str  # empty when it has none
    question: Message  # what it asks of a node, in plain words
    skipped: bool  # this pod gives it nothing to do
    weight: int = 0


class MessagePart(Struct, frozen=True):
    """Joined, the parts' texts are the whole FailedScheduling message."""

    text: str
    nodes: tuple[str, ...] = ()


class SpreadTable(Struct, frozen=True):
    topology_key: str
    max_skew: int
    hard: bool
    is_default: bool
    selector: str
    counts: Mapping[str, int]
    minimum: int
    skew_if_placed: Mapping[str, int]
    field: FieldPath


class Candidate(Struct, frozen=True):
    node: str
    victims: tuple[Key, ...]
    reprieved: tuple[Key, ...]
    priorities: Mapping[Key, int]
    budget_violations: int


class Preemption(Struct, frozen=True):
    candidates: tuple[Candidate, ...]
    refusals: Mapping[str, Message]  # why evicting would not help on each other node, in plain words
    chosen: str | None
    why: Message  # the rule that chose among the candidates, or why there is no preemption


class CycleDetail(NamedTuple):
    cycle: Cycle
    pod: Pod
    profile: str
    nodes: tuple[str, ...]
    examined: tuple[str, ...]  # the rest were never looked at
    filters: tuple[PluginInfo, ...]  # in the order they run
    blockers: Mapping[str, Mapping[str, tuple[Reason, ...]]]  # node, then every plugin that refuses it
    rejected_by: Mapping[str, str]  # the one plugin that Kubernetes reports for each refused node
    feasible: tuple[str, ...]
    scorers: tuple[PluginInfo, ...]
    scores: Mapping[str, Mapping[str, Points]]  # node, then plugin; empty below two feasible nodes
    best: tuple[str, ...]  # more than one is a tie
    message_parts: tuple[MessagePart, ...]
    spread: tuple[SpreadTable, ...]
    preemption: Preemption | None
    unsimulated: tuple[str, ...]  # "Podium does not simulate ..."

    @property
    def scoring_failed(self) -> bool:
        """Nodes fit, but a plugin's error kept the scheduler from choosing among them."""
        return bool(self.feasible) and not self.cycle.node

    def reasons_by_node(self) -> dict[str, list[Reason]]:
        return {node: list(chain.from_iterable(plugins.values())) for node, plugins in self.blockers.items()}

    def total(self, node: str) -> int:
        return sum(points.weighted for points in self.scores[node].values())
