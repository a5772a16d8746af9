"""What `podium explain` and `podium import` print."""

from __future__ import annotations

import json
from collections.abc import Iterator
from pathlib import Path
from textwrap import indent

from playground.cli.output import one_line, show, show_error
from playground.cli.simulate import for_each_file, read_file
from simulator.explain.fixes.search import Fix, find_fixes
from simulator.explain.pending.blocked_nodes import blocked_nodes
from simulator.explain.pending.diagnosis import Diagnosis, waiting, why_pending
from simulator.explain.pending.workloads import top_owner
from simulator.importing import import_cluster
from simulator.kube.objects import Key, Manifest, dig
from simulator.limits import COMMAND_LINE
from simulator.manifests.reading import ReadError, decode_text, read_documents
from simulator.messages import Message, listed, paragraph
from simulator.scenario import Scenario, ScenarioError
from simulator.scenario_file import dump_scenario, load_scenario
from simulator.simulation import Simulation, simulate


def read_text(path: Path) -> str:
    try:
        return decode_text(read_file(path))
    except ReadError as error:
        raise ScenarioError(error.sentence) from error


def scenario_in(path: Path) -> Scenario:
    text = read_text(path)
    first = next(iter(read_documents(text)), None)
    is_dump = first is not None and dig(first.value, "kind") is not None
    return import_cluster([text], COMMAND_LINE).scenario if is_dump else load_scenario(text, COMMAND_LINE)


def findings(simulation: Simulation) -> Iterator[tuple[Diagnosis, list[Fix]]]:
    """Replicas that wait for the same reason share one search."""
    searched: dict[tuple[Key, str | None], list[Fix]] = {}
    for subject in waiting(simulation):
        diagnosis = why_pending(simulation, subject)
        owner = top_owner(simulation.api.store, subject)
        equivalence_class = (owner if owner.kind == "Deployment" else subject, diagnosis.message)
        earlier = searched.get(equivalence_class)
        # A change to the cluster may make room for only the first of them.
        if earlier is None or any(fix.leaves_waiting for fix in earlier):
            searched[equivalence_class] = find_fixes(simulation, subject)
        yield diagnosis, searched[equivalence_class]


def title_of(fix: Fix) -> str:
    return fix.title[:1].upper() + fix.title[1:]


def as_data(diagnosis: Diagnosis, fixes: list[Fix]) -> Manifest:
    blockers = diagnosis.detail.blockers if diagnosis.detail else {}
    return {
        diagnosis.subject.kind.lower(): str(diagnosis.subject),
        "message": diagnosis.message,
        "causes": [*diagnosis.causes, *(item.sentence for item in diagnosis.contradictions)],
        "blockers": {node: list(plugins) for node, plugins in blockers.items() if plugins},
        "fixes": [{"title": title_of(fix), "steps": fix.steps, "node": fix.node, "moves": fix.moves} for fix in fixes],
    }


def diagnosis_lines(diagnosis: Diagnosis) -> Iterator[str]:
    yield f"{diagnosis.subject}: {diagnosis.headline}"
    if diagnosis.message:
        yield "  " + Message("Kubernetes says: {message}", message=diagnosis.message)
    yield from (f"  {text}" for text in (*diagnosis.causes, *(item.sentence for item in diagnosis.contradictions)))
    for group in blocked_nodes(diagnosis.detail) if diagnosis.detail else ():
        yield f"  {listed(group.nodes)}"
        yield from (f"    {blocker.plugin}: {blocker.sentence}" for blocker in group.blockers)


def as_lines(diagnosis: Diagnosis, fixes: list[Fix]) -> Iterator[str]:
    yield from map(one_line, diagnosis_lines(diagnosis))
    for number, fix in enumerate(fixes, 1):
        heading = Message(
            "Fix {number}: {title}. The pod lands on {node}.", number=number, title=title_of(fix), node=fix.node
        )
        yield ""
        yield f"  {one_line(paragraph(heading, *fix.moves))}"
        # A here-document's end must stay at the margin for the lines to be pasted.
        yield from (step if "\n" in step else indent(step, "    ") for step in fix.steps)
    if not fixes:
        yield indent(Message("Podium found no fix that it could prove."), "  ")
    yield ""


def print_explanations(paths: list[Path], *, as_json: bool) -> int:
    def handle(path: Path) -> None:
        found = list(findings(simulate(scenario_in(path), COMMAND_LINE)))
        if as_json:
            pods = [as_data(*item) for item in found if item[0].subject.kind == "Pod"]
            workloads = [as_data(*item) for item in found if item[0].subject.kind != "Pod"]
            print(json.dumps({"pending": pods, "workloads": workloads}))
        else:
            show("\n".join(line for item in found for line in as_lines(*item)) or Message("No pod is Pending."))

    return for_each_file(paths, handle, as_json=as_json)


def print_import(paths: list[Path]) -> int:
    texts = []
    try:
        for path in paths:
            where = f"{path}: "
            texts.append(read_text(path))
        where = where if len(paths) == 1 else ""
        scenario, dropped = import_cluster(texts, COMMAND_LINE)
        Simulation(scenario, COMMAND_LINE)  # refuses a cluster that cannot start
    except ScenarioError as error:
        show_error(f"{where}{error}")
        return 1
    print(dump_scenario(scenario), end="")
    show_error("\n".join(map(one_line, dropped)))
    return 0
