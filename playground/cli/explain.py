"""What `podium explain` prints."""

from __future__ import annotations

import json
import shlex
from collections.abc import Hashable, Iterator
from pathlib import Path

from playground.cli.diagnoses import failure_data, failure_lines, fix_lines, fixes_data, pending_data, pending_lines
from playground.cli.files import for_each_file
from playground.cli.inputs import scenario_in
from playground.cli.output import activity, one_line, show, show_error
from simulator.explain.drains import blocked_drains
from simulator.explain.failing.assumptions import standing_assumptions
from simulator.explain.failing.diagnosis import FailureDiagnosis, why_failing
from simulator.explain.fixes.sharing import fixes_for_each
from simulator.explain.pending.diagnosis import Diagnosis, why_pending
from simulator.explain.pending.groups import own_resources
from simulator.explain.problems import Problem, Severity, cluster_said, problems_in
from simulator.importing.layout import EXAMPLE_CLUSTER
from simulator.kube.objects import Key, Manifest
from simulator.limits import COMMAND_LINE
from simulator.messages import MOST_LISTED, Caveat, Message
from simulator.simulation import Simulation, simulate

CONTAINERS_DO_NOT_RUN = Caveat(
    "Containers do not run in a scenario of version 1, so Podium cannot tell whether they would crash."
)
UNREAD_PODS = Caveat("Podium could not read some pods, so it cannot tell whether they are Pending or failing.")


def entries_of(simulation: Simulation, problem: Problem) -> Iterator[tuple[Key, Manifest]]:
    """Like pods share a diagnosis, unless each has claims or a node of its own."""
    store, shared = simulation.api.store, dict[Hashable, Manifest]()
    for subject, fixes in zip(problem.subjects, fixes_for_each(simulation, problem), strict=True):
        if diagnosis := problem.diagnoses.get(subject):
            pod = store.pod(subject) if subject.kind == "Pod" else None
            if (kind := (diagnosis.subject, repr(pod and own_resources(pod)))) not in shared:
                shared[kind] = pending_data(
                    diagnosis if diagnosis.subject == subject else why_pending(simulation, subject)
                )
            found = shared[kind]
        else:
            found = failure_data(why_failing(simulation, subject))
        yield subject, {subject.kind.lower(): str(subject), **found, "fixes": fixes_data(fixes)}


def as_data(simulation: Simulation, problems: list[Problem]) -> dict[str, list[Manifest]]:
    entries: dict[Key, Manifest] = {}
    for number, problem in enumerate(problems, 1):
        with activity(Message("Trying fixes for problem {number} of {total}...", number=number, total=len(problems))):
            entries.update(entries_of(simulation, problem))
    data: dict[str, list[Manifest]] = {"pending": [], "failing": [], "workloads": [], "services": []}
    for subject in sorted(entries, key=str):
        if subject.kind == "Pod":
            is_pending = simulation.api.get(subject)["status"].get("phase") == "Pending"
            data["pending" if is_pending else "failing"].append(entries[subject])
        else:
            data["services" if subject.kind == "Service" else "workloads"].append(entries[subject])
    return data


def show_problem(simulation: Simulation, problem: Problem) -> None:
    """The diagnosis is shown before the search for fixes begins."""
    subject = problem.subjects[0]
    diagnosis: Diagnosis | FailureDiagnosis
    if problem.diagnoses:
        lines = pending_lines(problem, diagnosis := problem.diagnoses[subject])
    else:
        diagnosis = why_failing(simulation, subject)
        lines = failure_lines(problem, diagnosis, cluster_said(simulation, diagnosis))
    show("\n".join(map(one_line, lines)))
    if diagnosis.is_unexplained or problem.severity is Severity.STARTING:
        show("")
        return
    with activity(Message("Trying fixes...")):
        fixes = next(fixes_for_each(simulation, problem))
    show("\n".join(fix_lines(problem, fixes)))


def notices_of(simulation: Simulation) -> list[str]:
    runs_containers = simulation.api.settings.rules.runs_containers
    return standing_assumptions(simulation) if runs_containers else [CONTAINERS_DO_NOT_RUN]


def refusals_in(simulation: Simulation) -> Iterator[Message]:
    """Of the step that applies an import's plain manifests."""
    for result in simulation.timeline:
        if result.outcome.exit:
            error = " ".join(result.outcome.text("stderr").split("\n")).strip()
            yield Message("A manifest is refused, so its pods do not exist. kubectl says: {error}", error=error)


def is_whole_cluster(simulation: Simulation) -> bool:
    return simulation.start.snapshot and all(map(simulation.api.store.count, ("Node", "Pod")))


def merging_advice(paths: list[Path]) -> Message:
    files = shlex.join(map(str, paths)) if len(paths) <= MOST_LISTED else "FILE..."
    return Message(
        "This answer is for one file alone. To read the files as one cluster, give their folder, or run `{command}`",
        command=f"podium import {files} | podium explain -",
    )


def print_explanations(paths: list[Path], *, as_json: bool, exit_code: bool = False) -> int:
    unwell: list[Problem | Message] = []

    def handle(path: Path) -> None:
        given = scenario_in([path])
        with activity(Message("Starting the cluster...")):
            simulation = simulate(given.scenario, COMMAND_LINE)
            problems, notices = problems_in(simulation), [*given.notices, *notices_of(simulation)]
        notices += blocked_drains(simulation.api.store)
        refusals = list(refusals_in(simulation)) if given.is_dump else []
        notices += refusals
        if given.is_dump and given.scenario.nodes:
            notices.append(EXAMPLE_CLUSTER)
        if len(paths) > 1 and given.is_dump and not is_whole_cluster(simulation):
            notices.append(merging_advice(paths))
        unwell.extend(problem for problem in problems if problem.subjects[0].kind != "Service")
        unread = [UNREAD_PODS] if given.scenario.omitted.get("Pod") else []
        unwell.extend((*refusals, *unread))
        if as_json:
            print(json.dumps({**as_data(simulation, problems), "notices": notices}))
            return
        for problem in problems:
            show_problem(simulation, problem)
        if unread:
            show(UNREAD_PODS)
        elif not problems and not refusals:
            runs_containers = simulation.api.settings.rules.runs_containers
            show(Message("No pod is Pending or failing.") if runs_containers else Message("No pod is Pending."))
        for notice in notices:
            show_error(one_line(notice))

    return for_each_file(paths, handle, as_json=as_json) or int(exit_code and bool(unwell))
