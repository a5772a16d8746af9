"""What `podium plan` prints."""

from __future__ import annotations

import argparse
import json
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from tqdm import tqdm

from playground.cli.files import in_file
from playground.cli.inputs import STANDARD_INPUT, scenario_in, sources_in
from playground.cli.output import BAD_INPUT, one_line, show, show_error
from simulator.kube.objects import Manifest
from simulator.limits import COMMAND_LINE, LimitError
from simulator.messages import Message, paragraph
from simulator.planning.answer import Answer, doubt
from simulator.planning.apply import Apply
from simulator.planning.drain import Drain
from simulator.planning.fit import Fit
from simulator.planning.lose import Lose
from simulator.planning.nodes import Nodes
from simulator.planning.questions import NodeChoice, Question, plan
from simulator.scenario import ScenarioError
from simulator.scenario_file import dump_scenario
from simulator.simulation import simulate

T = TypeVar("T")
EXITS = {True: 0, False: 1, None: 3}


def read_naming(read: Callable[[Sequence[Path]], T], paths: Sequence[Path]) -> T:
    """An error names even a lone file, since it could be the cluster's or the change's."""
    try:
        return read(paths)
    except ScenarioError as error:
        if len(paths) > 1 or paths[0].is_dir():
            raise
        raise ScenarioError(in_file(paths[0], str(error))) from error


def question_in(arguments: argparse.Namespace) -> Question:
    match arguments.question:
        case "apply":
            if STANDARD_INPUT in arguments.paths and STANDARD_INPUT in arguments.cluster:
                raise ScenarioError(Message("Standard input can hold the change or the cluster, but not both."))
            files = [(source.name, source.text) for source in read_naming(sources_in, arguments.paths)]
            return Apply(files, arguments.namespace, arguments.ignore_kind)
        case "fit":
            return Fit(arguments.workload, arguments.namespace)
        case "lose":
            return Lose(NodeChoice(arguments.nodes, arguments.selector))
        case "drain":
            return Drain(NodeChoice(arguments.nodes, arguments.selector), arguments.surge)
    return Nodes()


def find_answer(arguments: argparse.Namespace) -> Answer:
    question, given = question_in(arguments), read_naming(scenario_in, arguments.cluster)
    cluster = given.scenario
    if isinstance(question, Apply):
        question = replace(question, originals=given.originals)
    if given.is_dump and cluster.nodes:  # an import's example nodes say nothing about the user's cluster
        cluster = replace(cluster, nodes=(), snapshot=True)
    with tqdm(desc=question.title, delay=1, leave=False, disable=not sys.stderr.isatty()) as bar:

        def progress(done: int, total: int) -> None:
            bar.total = total or None
            bar.update(done - bar.n)

        answer = plan(simulate(cluster, COMMAND_LINE), question, progress)
    answer = replace(answer, assumptions=(*answer.assumptions, *given.notices))
    if arguments.scenario:
        try:
            arguments.scenario.write_text(dump_scenario(answer.scenario_after(cluster)), encoding="utf-8")
        except OSError as error:
            raise ScenarioError(in_file(arguments.scenario, f"{error.strerror}.")) from error
    return answer


def as_data(answer: Answer, question: str) -> Manifest:
    extras: Mapping[str, Manifest] = {
        "fit": {"fits": answer.fits, "limit": answer.limit and answer.limit.text},
        "nodes": {"add": answer.add or {}},
    }
    return {
        "ok": answer.ok,
        "summary": paragraph(answer.verdict, answer.summary),
        "problems": [problem.text for problem in answer.problems],
        "assumptions": answer.assumptions,
        **extras.get(question, {}),
    }


def as_lines(answer: Answer) -> Iterator[str]:
    yield one_line(paragraph(answer.verdict, answer.summary))
    for problem in answer.findings:
        yield from ("", f"{'-' if problem.is_certain else '?'} {one_line(problem.headline)}")
        yield from (f"  {one_line(detail)}" for detail in problem.details)
        yield from (f"  | {line}" for line in problem.message.splitlines())
    if answer.assumptions:
        yield from ("", Message("Assumptions:"))
        yield from (f"- {one_line(assumption)}" for assumption in answer.assumptions)


def print_plan(arguments: argparse.Namespace) -> int:
    try:
        answer = find_answer(arguments)
    except (ScenarioError, LimitError) as error:
        show_error(one_line(str(error)))
        if arguments.json:
            refused = Answer("", None, str(error), (doubt(str(error)),))
            print(json.dumps({**as_data(refused, arguments.question), "summary": str(error), "error": str(error)}))
        return BAD_INPUT
    if arguments.json:
        print(json.dumps(as_data(answer, arguments.question)))
    else:
        show("\n".join(as_lines(answer)))
    return EXITS[answer.ok]
