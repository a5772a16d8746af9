"""What the five questions share: their form, and the way from a trial to an answer."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from simulator.api.store import Store
from simulator.kube.objects import labels_of
from simulator.kube.selector_syntax import parse_selector
from simulator.kube.spelling import did_you_mean
from simulator.kube.types import Node
from simulator.limits import LimitError
from simulator.messages import Message, listed, paragraph
from simulator.planning.answer import Answer, Problem, doubt
from simulator.planning.blind_spots import assumptions_of, doubts_about
from simulator.planning.dump_gaps import lacks_nodes, no_nodes
from simulator.planning.trial import Progress, Trial
from simulator.scenario import ScenarioError
from simulator.simulation import Simulation


class Question(Protocol):
    @property
    def title(self) -> Message: ...

    def answer(self, trial: Trial) -> Answer:
        """Raises ScenarioError when it names something that the cluster does not have."""


def plan(simulation: Simulation, question: Question, progress: Progress | None = None) -> Answer:
    """The simulation stays as it is. Raises ScenarioError."""
    trial = Trial(simulation, progress)
    try:
        trial.begin()
        return question.answer(trial).captioned()
    except LimitError:
        return Answer(question.title, None, Message("The trial did not finish."), (too_much_work(),))


def too_much_work(*details: str) -> Problem:
    advice = Message("Ask about fewer nodes or pods. `podium plan` on your own machine allows the most.")
    return doubt(Message("The trial is more work than Podium allows here."), *details, advice)


class Summaries(NamedTuple):
    yes: str
    no: str
    unsure: str


def conclude(
    question: Question, trial: Trial, summaries: Summaries, problems: Iterable[Problem], assumptions: Iterable[str] = ()
) -> Answer:
    """One certain problem makes it no, and any other keeps it from being yes."""
    found = sorted(dict.fromkeys((*problems, *doubts_about(trial))), key=lambda problem: not problem.is_certain)
    ok = True if not found else False if found[0].is_certain else None
    summary = {True: summaries.yes, False: summaries.no, None: summaries.unsure}[ok]
    assumed = tuple(dict.fromkeys((*assumptions, *assumptions_of(trial))))
    return Answer(question.title, ok, summary, tuple(found), assumed, trial.steps)


def without_nodes(question: Question, trial: Trial) -> Answer | None:
    if not lacks_nodes(trial):
        return None
    return Answer(question.title, None, Message("The answer depends on the nodes."), (no_nodes(),))


@dataclass(frozen=True)
class NodeChoice:
    """The nodes that are named, and those that the selector matches."""

    names: Sequence[str] = ()
    selector: str = ""

    @property
    def title(self) -> str:
        return listed([*self.names, *filter(None, [self.selector.rpartition("/")[2]])], most=2)

    def nodes_in(self, store: Store) -> list[Node]:
        if not self.names and not self.selector.strip():
            raise ScenarioError(Message("Name at least one node, or give a label selector."))
        nodes = {node["metadata"]["name"]: node for node in store.all("Node")}
        names = [name.removeprefix("node/") for name in self.names]
        for name in (name for name in names if name not in nodes):
            hint = did_you_mean(name, nodes)
            raise ScenarioError(paragraph(Message("The cluster has no node named {name}.", name=name), hint))
        return [nodes[name] for name in dict.fromkeys((*names, *self.matching(nodes)))]

    def matching(self, nodes: dict[str, Node]) -> list[str]:
        if not self.selector.strip():
            return []
        try:
            selector = parse_selector(self.selector)
        except ValueError as error:
            raise ScenarioError(Message("The selector cannot be read: {cause}", cause=str(error))) from error
        if matching := [name for name, node in nodes.items() if selector.matches(labels_of(node))]:
            return matching
        labels = sorted({f"{key}={value}" for node in nodes.values() for key, value in labels_of(node).items()})
        hint = did_you_mean(self.selector, labels)
        raise ScenarioError(paragraph(Message("No node matches {selector}.", selector=self.selector), hint))
