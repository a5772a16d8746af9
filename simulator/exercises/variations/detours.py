"""Mutants that add steps: they do what the task forbids, or undo something afterwards."""

from __future__ import annotations

import json
from collections.abc import Iterator

from simulator.api.store import Store
from simulator.exercises.checks.context import objects_of, pods_of
from simulator.exercises.checks.pods import placed
from simulator.exercises.checks.wording import described
from simulator.exercises.exercise import Check
from simulator.exercises.variations.cluster_states import ADMISSION_KINDS, changed_keys, is_served, kubectl, restoring
from simulator.exercises.variations.solution import Solution, Variation
from simulator.exercises.variations.values import OTHER
from simulator.kube.objects import Key, key_of
from simulator.kube.taints import taints_of
from simulator.messages import Message, paragraph
from simulator.scenario import Step
from simulator.simulation import Simulation


def skipped_steps(solution: Solution) -> Iterator[Variation]:
    for index, step in solution.acting_steps():
        if step.write is None:
            change = Message("It skips “{command}”.", command=step.command.partition("\n")[0])
            yield Variation(f"skip step {index + 1}", change, solution.with_step(index))


def undone_afterwards(solution: Solution) -> Iterator[Variation]:
    """The pods stay where the solution put them, while the reason for it is gone."""
    for key in changed_keys(solution.start, solution.end):
        if steps := restoring(solution.start, [key], solution.end):
            change = Message("At the end it puts {object} back as it was at the start.", object=described(key))
            yield Variation(f"undo {key.kind}", change, (*solution.steps, *steps))


def mistake_covered_up(solution: Solution, number: int, mistake: Simulation) -> Iterator[Variation]:
    """A mistake that changed what the solution leaves alone, and then puts it back."""
    steps, after = mistake.scenario.steps, mistake.api.store
    allowed = changed_keys(solution.start, solution.end)
    forbidden = [key for key in changed_keys(solution.start, after) if key not in allowed]
    if undoing := restoring(solution.start, forbidden, after):
        change = Message("It makes mistake {number}, and then puts back what it should have left alone.", number=number)
        yield Variation(f"cover up mistake {number}", change, (*steps, *undoing))


def put_right_too_late(solution: Solution, index: int, mutant: Variation) -> Iterator[Variation]:
    """A policy is wrong while the pods are made, and right at the end. Step `index`, or the next one, makes it."""
    before, after = solution.states[index], solution.states[min(index + 2, len(solution.steps))]
    policies = [key for key in changed_keys(before.api.store, after.api.store) if key.kind in ADMISSION_KINDS]
    if policies and solution.graded_pods:
        late = Message("At the end it makes {object} again, as the solution has it.", object=described(policies[0]))
        steps = restoring(solution.end, policies, solution.end)
        yield Variation(f"{mutant.name} until the end", paragraph(mutant.change, late), (*mutant.steps, *steps))


def steered_by_hand(solution: Solution, mutant: Variation) -> Iterator[Variation]:
    """In place of a pod's own rule, the nodes are arranged for a moment so that it lands in the right place."""
    if not solution.used_nodes:
        return
    nodes = [node for node in solution.start.all("Node") if not node["spec"].get("unschedulable")]
    opened = [node for node in nodes if key_of(node).name in solution.used_nodes and taints_of(node)]
    closed = [name for node in nodes if (name := key_of(node).name) not in solution.used_nodes]
    before = [kubectl("patch", key_of(node), "-p", '{"spec": {"taints": null}}') for node in opened]
    after = restoring(solution.end, map(key_of, opened), solution.end)
    if closed:
        before.append(Step(run=f"kubectl cordon {' '.join(closed)}"))
        after.append(Step(run=f"kubectl uncordon {' '.join(closed)}"))
    detour = Message("Meanwhile it cordons and untaints nodes to steer the pods, and then puts the nodes back.")
    yield Variation(f"{mutant.name} and steer", paragraph(mutant.change, detour), (*before, *mutant.steps, *after))


def broken_rules(solution: Solution) -> Iterator[Variation]:
    for rule in solution.exercise.checks:
        for subject in () if rule.points else rule.subjects:
            for verb, key, step in breaches(rule, subject, solution.end):
                change = Message("At the end it runs “{command}”.", command=step.command)
                yield Variation(f"{verb} {key.kind}", change, (*solution.steps, step))


def breaches(rule: Check, subject: Key, store: Store) -> Iterator[tuple[str, Key, Step]]:
    if "undisturbed" in rule.expects:
        for key in map(key_of, placed(pods_of(store, subject))[:1]):
            yield "delete", key, kubectl("delete", key)
    fields = rule.expects.get("unchanged", ())
    for key in map(key_of, objects_of(store, subject)[-1:] if fields and is_served(subject) else ()):
        if fields is True or "metadata.labels" in fields:
            yield "label", key, kubectl("patch", key, "-p", json.dumps({"metadata": {"labels": {OTHER: OTHER}}}))
        elif key.kind == "Node" and "spec.taints" in fields:
            yield "taint", key, kubectl("taint", key, f"{OTHER}:PreferNoSchedule")
        elif key.kind == "Node" and "status.allocatable" in fields:
            yield "resize", key, Step(node={"name": key.name, "pods": 111})
