"""Starts and grades attempts. An attempt keeps the checks, and its workspace holds only the learner's work."""

from __future__ import annotations

import json
from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest
from django.shortcuts import get_object_or_404

from playground.core.language import say
from playground.core.packing import pack
from playground.core.throttle import throttle
from playground.core.visitors import known_visitor, visitor_of
from playground.engine import ask
from playground.scenarios.workspaces import create_workspace
from playground.storage.holdings import hold, hold_scenario
from playground.storage.packing import split
from playground.study.models import Attempt, stored_grade
from simulator.exercises.catalog import exercise_scenario
from simulator.exercises.exercise import read_exercise
from simulator.exercises.grader import attempt_at, grade
from simulator.scenario import Scenario, Step

CLEAR_HISTORY = Step(run="history -c")


class GroupProgress(NamedTuple):
    started: int
    finished: int
    checks: list[tuple[str, int]]  # how many passed each, when they were last graded


def attempts_of(request: HttpRequest) -> QuerySet[Attempt]:
    return Attempt.objects.filter(owner=known_visitor(request.COOKIES)).defer("packed_start", "packed_graded")


def own_attempt(request: HttpRequest, key: str) -> Attempt:
    return get_object_or_404(attempts_of(request), id=key)


def latest_practice(request: HttpRequest, exercise_id: str) -> Attempt | None:
    return attempts_of(request).filter(exercise_id=exercise_id, group="", exam=None).order_by("started").last()


def start_practice(request: HttpRequest, exercise_id: str) -> Attempt:
    """Each attempt takes the next variant."""
    before = latest_practice(request, exercise_id)
    return start_attempt(
        request, exercise_scenario(exercise_id, before.start.variant + 1 if before else 0), exercise_id
    )


def start_attempt(request: HttpRequest, scenario: Scenario, exercise_id: str = "", group: str = "") -> Attempt:
    """`scenario` has its checks. Within a group, a visitor gets the same attempt back."""
    if group and (earlier := attempts_of(request).filter(group=group).first()):
        return earlier
    throttle(request, "create")
    return create_attempt(Attempt(owner=visitor_of(request), exercise_id=exercise_id, group=group), scenario)


def create_attempt(attempt: Attempt, scenario: Scenario) -> Attempt:
    """Drops the scenario's steps and clears the shell's history, since either could give the answer away."""
    read_exercise(scenario.exercise)
    setup = (*scenario.setup, CLEAR_HISTORY) if scenario.setup else ()
    start = split(replace(scenario.up_to(0), setup=setup))
    attempt.packed_start = start.text
    with transaction.atomic():
        hold_scenario(attempt, "start", start)
        give_workspace(attempt)
    return attempt


def give_workspace(attempt: Attempt) -> None:
    """No visitor owns the workspace. It opens only through the attempt, which applies an exam's restrictions."""
    with transaction.atomic():
        attempt.workspace = create_workspace(f"attempt-{attempt.id}", learners_start(attempt))
        attempt.save()


def learners_start(attempt: Attempt) -> Scenario:
    return replace(attempt.start, exercise=None, description=attempt.exercise.task)


def grade_attempt(attempt: Attempt) -> None:
    work = attempt.workspace.scenario if attempt.workspace else attempt.start
    replays = any(check.seeds for check in attempt.exercise.checks)
    result = ask(attempt_at(attempt.start, work), grade, attempt.exercise, heavy=replays)
    attempt.packed_graded = pack(Scenario(seed=work.seed, steps=work.steps))
    # Findings are stored as text, so they take the learner's language now.
    said = [finding._replace(title=say(finding.title), found=say(finding.found)) for finding in result.findings]
    attempt.findings = json.dumps([finding.to_data() for finding in said])
    if work.steps and not attempt.solution_seen:
        attempt.best = max(attempt.best or 0.0, result.earned / result.possible)
    with transaction.atomic():  # counted but never refused, so that an exam can always be handed in
        attempt.save(update_fields=["packed_graded", "findings", "best"])
        hold(attempt, "grade", len(attempt.packed_graded) + len(attempt.findings))


def group_progress(group: str, scenario: Scenario) -> GroupProgress:
    stored = list(Attempt.objects.filter(group=group).values_list("findings", flat=True))
    grades = [result for result in map(stored_grade, stored) if result]
    passes = Counter(index for result in grades for index, finding in enumerate(result.findings) if finding.passed)
    checks = [(check.title, passes[index]) for index, check in enumerate(read_exercise(scenario.exercise).checks)]
    return GroupProgress(len(stored), sum(result.complete for result in grades), checks)
