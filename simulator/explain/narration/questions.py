"""A step's question as it is asked, and its answer. Only a multiple choice has one that was typed in."""

from __future__ import annotations

from typing import NamedTuple, cast

from simulator.api.store import Store
from simulator.explain.pending.workloads import WORKLOADS, top_owner
from simulator.kube.objects import Key, is_terminating, key_of
from simulator.kube.types import Pod
from simulator.messages import Message
from simulator.scenario import Question
from simulator.scheduler.replay import explain_cycle
from simulator.scheduler.report import Cycle
from simulator.simulation import Simulation

PENDING = ""
COUNTS_ROUNDED_TO = 5  # so that the highest choice is no hint
MOST_COUNTS = 20  # beyond that, each choice is a range


class Posed(NamedTuple):
    question: Question
    subject: str  # the pod or the workload, if any
    choices: list[str]
    right: list[str]
    problem: str = ""  # why it cannot be asked here


class Destination(NamedTuple):
    node: str
    right: list[str]
    cycles: list[Cycle]  # the pod's own


def pose(simulation: Simulation, step: int) -> Posed | None:
    """None if the step has no question."""
    simulation = simulation.during(step)
    taken = simulation.timeline[step].step
    if not taken or not (question := taken.question):
        return None
    if question.kind == "choice":
        return Posed(question, "", list(question.choices), [question.answer])
    return (pose_where if question.kind == "where" else pose_count)(simulation, step, question)


def is_named(store: Store, pod: Key, name: str) -> bool:
    return name in (pod.name, top_owner(store, pod).name)


def pose_where(simulation: Simulation, step: int, question: Question) -> Posed:
    """About the first pod that the scheduler tries, and a new one sooner than one that was waiting."""
    result, store = simulation.timeline[step], simulation.api.store
    for cycle in sorted(result.cycles, key=lambda cycle: cycle.attempt > 1):
        if not question.about or is_named(store.at(cycle.revision), cycle.pod, question.about):
            nodes = explain_cycle(simulation.api, cycle, cycle.config).nodes
            return Posed(question, cycle.pod.name, [*nodes, PENDING], destination(simulation, step, cycle).right)
    if question.about:
        problem = Message("The scheduler tries no pod of {name} in this step.", name=question.about)
    else:
        problem = Message("The scheduler tries no pod in this step.")
    return Posed(question, question.about, [], [], problem)


def pose_count(simulation: Simulation, step: int, question: Question) -> Posed:
    """Of the named workload's pods, or else of those that the step makes."""
    result, store = simulation.timeline[step], simulation.api.store
    before, after = store.at(result.revision_before), store.at(result.revision)
    changes = store.log[result.revision_before : result.revision]
    if not question.about:
        keys = {change.key for change in changes if change.key.kind == "Pod" and change.old is None}
        if not keys and not any(change.key.kind in WORKLOADS for change in changes):
            return Posed(question, "", [], [], Message("This step makes no pod. Name the workload to count."))
    else:
        keys = {key for key in map(key_of, after.all("Pod")) if is_named(after, key, question.about)}
        if not keys and not any(holds_workload(held, question.about) for held in (before, after)):
            return Posed(
                question, question.about, [], [], Message("Nothing here is named {name}.", name=question.about)
            )
    running = sum(is_running(pod) for key in keys if (pod := after.pod(key)))
    most = (len(keys) // COUNTS_ROUNDED_TO + 1) * COUNTS_ROUNDED_TO
    width = 1 if most <= MOST_COUNTS else (most // (MOST_COUNTS * COUNTS_ROUNDED_TO) + 1) * COUNTS_ROUNDED_TO
    choices = [str(low) if width == 1 else f"{low}-{low + width - 1}" for low in range(0, most + 1, width)]
    return Posed(question, question.about, choices, [choices[running // width]])


def holds_workload(store: Store, name: str) -> bool:
    return any(item["metadata"]["name"] == name for kind in ("Pod", *WORKLOADS) for item in store.all(kind))


def is_running(pod: Pod) -> bool:
    """A pod whose container keeps crashing has the phase Running too, but nobody would count it."""
    containers = pod["status"].get("containerStatuses", ())
    is_up = pod["status"].get("phase") == "Running" and all("running" in item["state"] for item in containers)
    return is_up and not is_terminating(pod)


def destination(simulation: Simulation, step: int, first: Cycle) -> Destination:
    """Where a cycle's pod ends in its step, however many cycles that takes. Every node of a tie is right."""
    result = simulation.timeline[step]
    pod, until = last_state(simulation, first, result.revision)
    own = [cycle for cycle in result.cycles if cycle.pod == first.pod and first.revision <= cycle.revision < until]
    bound, nominated = pod["spec"].get("nodeName"), pod["status"].get("nominatedNodeName")
    node, last = bound or nominated or PENDING, own[-1] if own else first
    best = explain_cycle(simulation.api, last, last.config).best if last.node else ()
    right = list(best) if node in best else [node]
    if nominated and not bound:
        right.append(PENDING)  # it still waits for the node that is being cleared
    return Destination(node, right, own or [first])


def last_state(simulation: Simulation, cycle: Cycle, until: int) -> tuple[Pod, int]:
    """The cycle's pod at revision `until`, or just before it was deleted; and that revision."""
    store = simulation.api.store
    for revision, change in enumerate(store.log[cycle.revision : until], cycle.revision):
        if change.key == cycle.pod and change.new is None:
            return cast("Pod", change.old), revision
    changes = (store.log[revision] for revision in reversed(range(until)))
    return cast("Pod", next(change.new for change in changes if change.key == cycle.pod)), until
