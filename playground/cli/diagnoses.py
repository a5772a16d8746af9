"""A diagnosis and its fixes, as lines of text or as JSON."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from textwrap import indent

from playground.cli.output import one_line
from simulator.explain.failing.ailment import MILESTONE_NAMES
from simulator.explain.failing.diagnosis import FailureDiagnosis
from simulator.explain.fixes.change import MORE_STORAGE, NEW_NODES
from simulator.explain.fixes.search import Fix
from simulator.explain.narration.pod_notes import blocking_notes
from simulator.explain.pending.diagnosis import Diagnosis
from simulator.explain.pending.node_reasons import node_reasons
from simulator.explain.problems import Problem
from simulator.kube.objects import Manifest
from simulator.messages import MOST_LISTED, Message, Plural, comma_separated, listed, paragraph
from simulator.scheduler.reported import says_the_same

MOST_FIXES_PRINTED = 3


def title_of(fix: Fix) -> str:
    return fix.title[:1].upper() + fix.title[1:]


def fixes_data(fixes: list[Fix]) -> list[Manifest]:
    return [
        {
            "title": title_of(fix),
            "steps": fix.steps,
            "node": fix.node,
            "moves": [*filter(None, (fix.warning, *fix.moves))],
        }
        for fix in fixes
    ]


def pending_data(diagnosis: Diagnosis) -> Manifest:
    blockers = diagnosis.detail.blockers if diagnosis.detail else {}
    return {
        "message": diagnosis.message,
        "reported": diagnosis.reported,
        "predicted": diagnosis.predicted,
        "assumptions": diagnosis.doubts,
        "causes": [*diagnosis.causes, *(item.sentence for item in diagnosis.contradictions)],
        "blockers": {node: list(plugins) for node, plugins in blockers.items() if plugins},
    }


def failure_data(diagnosis: FailureDiagnosis) -> Manifest:
    first = diagnosis.evidence[0]
    return {
        "message": first.ailment.message or None,
        "reported": diagnosis.reported,
        "causes": [*(item.ailment.cause for item in diagnosis.evidence), *diagnosis.notes],
        "blockers": {},
        "status": diagnosis.status or None,
        "stoppedAt": first.ailment.stopped_at.name.lower() if first.ailment.stopped_at else None,
        "log": first.log,
        "command": first.command,
        "assumptions": diagnosis.assumptions,
    }


def opening(problem: Problem, status: str, reported: str | None, headline: str) -> Iterator[str]:
    """The cluster's own word comes before Podium's."""
    is_single = len(problem.subjects) == 1
    state = comma_separated(filter(None, (status, not is_single and problem.consequence)))
    heading = f"{problem.title} ({state}):" if state else f"{problem.title}:"
    if reported:
        yield heading
        yield "  " + Message("The cluster said: {message}", message=reported)
        yield "  " + Message("Podium finds: {finding}", finding=headline)
    else:
        yield from [f"{heading} {headline}"] if is_single else [heading, f"  {headline}"]


def pending_lines(problem: Problem, diagnosis: Diagnosis) -> Iterator[str]:
    yield from opening(problem, "Pending" if problem.subjects[1:] else "", diagnosis.reported, diagnosis.headline)
    if diagnosis.message and not diagnosis.reported:
        yield "  " + Message("Kubernetes says: {message}", message=diagnosis.message)
    if diagnosis.predicted and not says_the_same(diagnosis.predicted, diagnosis.reported):
        yield "  " + Message("Podium's scheduler would say: {message}", message=diagnosis.predicted)
    yield from (f"  {text}" for text in diagnosis.doubts)
    notes = blocking_notes(diagnosis.detail) if diagnosis.detail else ()
    yield from (
        f"  {text}" for text in (*diagnosis.causes, *notes, *(item.sentence for item in diagnosis.contradictions))
    )
    for nodes, blockers in node_reasons(diagnosis.detail) if diagnosis.detail else ():
        yield f"  {node_list(nodes)}"
        yield from (f"    {blocker.plugin}: {blocker.sentence}" for blocker in blockers)


def node_list(nodes: tuple[str, ...]) -> str:
    if len(nodes) <= MOST_LISTED:
        return listed(nodes)
    return Plural("{count:,} node, such as {node}", "{count:,} nodes, such as {node}", count=len(nodes), node=nodes[0])


def failure_lines(problem: Problem, diagnosis: FailureDiagnosis, reported: str | None) -> Iterator[str]:
    """`reported` is None unless the messages are a dump's."""
    yield from opening(problem, diagnosis.status or diagnosis.subject.kind, reported, diagnosis.headline)
    for number, (ailment, excerpt, log, command) in enumerate(diagnosis.evidence):
        if number:
            yield f"  {ailment.cause}"
        elif ailment.stopped_at and not diagnosis.is_ready:
            reached, missed = MILESTONE_NAMES[ailment.stopped_at.before], MILESTONE_NAMES[ailment.stopped_at]
            yield "  " + Message("It got as far as {reached}, but not to {missed}.", reached=reached, missed=missed)
        if ailment.message and reported is None:
            yield "  " + Message("Kubernetes says: {message}", message=ailment.message)
        elif ailment.message and number:
            yield "  " + Message("The cluster said: {message}", message=ailment.message)
        for heading, text in ((Message("The end of its log:"), log), (Message("In its manifest:"), excerpt)):
            if text:
                yield from (f"  {heading}", *(f"    {line}" for line in text.split("\n")))
        yield "  " + Message("On a real cluster: {command}", command=command)
    yield from (f"  {text}" for text in (*diagnosis.notes, *diagnosis.assumptions))


def fix_lines(problem: Problem, fixes: list[Fix]) -> Iterator[str]:
    for number, fix in enumerate(fixes[:MOST_FIXES_PRINTED], 1):
        heading = Message("Fix {number}: {title}", number=number, title=paragraph(fix.warning, f"{title_of(fix)}."))
        yield ""
        yield f"  {one_line(paragraph(heading, fix.outcome, *fix.moves))}"
        yield from command_lines(fix)
        if len(problem.workloads) > 1 and any(change.touches for change in fix.changes):
            others = listed(list(problem.workloads)[1:])
            yield f"    # {one_line(Message('Likewise for {workloads}: see --json.', workloads=others))}"
    if (more := len(fixes) - MOST_FIXES_PRINTED) > 0:
        yield ""
        yield "  " + Plural("--json has {count} more fix.", "--json has {count} more fixes.", count=more)
    if not fixes:
        yield indent(Message("Podium found no fix that it could prove."), "  ")
    yield ""


def command_lines(fix: Fix) -> Iterator[str]:
    """Of several manifests that differ only in their names, one is printed."""
    printed = Counter[str]()
    for change in fix.changes:
        if change.category == NEW_NODES:
            yield "    # " + Message("Add nodes in your usual way. --json has the nodes that Podium tried.")
        elif change.category == MORE_STORAGE:
            yield "    # " + Message("Add storage in your usual way. The driver then publishes the new figure.")
        elif "\n" not in change.line:
            yield indent(change.line, "    ")
        else:
            # A here-document's end must stay at the margin for the lines to be pasted.
            yield from () if printed[change.category] else [change.line]
            printed[change.category] += 1
    if more := printed.total() - len(printed):
        yield "    # " + Plural("--json has {count} more like it.", "--json has {count} more like it.", count=more)
