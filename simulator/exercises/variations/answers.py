"""Every mutant and every rewriting of a solution."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping

from simulator.exercises.variations import detours
from simulator.exercises.variations.command_lines import Splice, line_mutants, line_rewritings
from simulator.exercises.variations.documents import Edit, documents_in
from simulator.exercises.variations.manifest_mutants import PLACEMENT_FIELDS, manifest_mutants
from simulator.exercises.variations.manifest_rewritings import manifest_rewritings
from simulator.exercises.variations.solution import Solution, Variation
from simulator.kube.objects import Manifest
from simulator.messages import Message
from simulator.scenario import Step
from simulator.simulation import Simulation

WANDERING_OFF = Step(run="kubectl config set-context --current --namespace=kube-system; cd /tmp")


def mutants(solution: Solution, mistakes: Mapping[int, Simulation]) -> Iterator[Variation]:
    edited = varied(solution, lambda item: manifest_mutants(item, solution), lambda step: line_mutants(step, solution))
    for index, mutant in edited:
        yield mutant
        verb, _, field = mutant.name.partition(" ")
        if verb in ("double", "halve"):
            yield from detours.put_right_too_late(solution, index, mutant)
        if verb == "drop" and field in PLACEMENT_FIELDS:
            yield from detours.steered_by_hand(solution, mutant)
    yield from detours.skipped_steps(solution)
    yield from detours.undone_afterwards(solution)
    yield from detours.broken_rules(solution)
    for number, mistake in mistakes.items():
        yield from detours.mistake_covered_up(solution, number, mistake)


def rewritings(solution: Solution) -> Iterator[Variation]:
    yield from (rewriting for _, rewriting in varied(solution, manifest_rewritings, line_rewritings))
    change = Message("At the end it switches to another namespace and another folder.")
    yield Variation("other context", change, (*solution.steps, WANDERING_OFF))


def varied(
    solution: Solution, edits_of: Callable[[Manifest], Iterable[Edit]], splices_of: Callable[[Step], Iterable[Splice]]
) -> Iterator[tuple[int, Variation]]:
    """Each with the index of the one step that differs."""
    for index, step in solution.acting_steps():
        for document, step_with in documents_in(step):
            for edit in edits_of(document):
                steps = solution.with_step(index, step_with(edit.applied_to(document)))
                yield index, Variation(edit.name, edit.described(document), steps)
        for splice in splices_of(step):
            steps = solution.with_step(index, splice.applied_to(step))
            yield index, Variation(splice.name, splice.described(step), steps)
