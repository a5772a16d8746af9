"""A diagnosis and its fixes, as lines of text or as JSON."""

from __future__ import annotations

from collections.abc import Iterator
from textwrap import indent

from playground.cli.output import one_line
from simulator.explain.failing.ailment import MILESTONE_NAMES
from simulator.explain.failing.diagnosis import FailureDiagnosis
from simulator.explain.fixes.search import Fix
from simulator.explain.pending.blocked_nodes import blocked_nodes
from simulator.explain.pending.diagnosis import Diagnosis
from simulator.kube.objects import Manifest
from simulator.messages import Message, listed, paragraph


def title_of(fix: Fix) -> str:
    return fix.title[:1].upper() + fix.title[1:]


def fixes_data(fixes: list[Fix]) -> list[Manifest]:
    return [{"title": title_of(fix), "steps": fix.steps, "node": fix.node, "moves": fix.moves} for fix in fixes]


def pending_data(diagnosis: Diagnosis, fixes: list[Fix]) -> Manifest:
    blockers = diagnosis.detail.blockers if diagnosis.detail else {}
    return {
        diagnosis.subject.kind.lower(): str(diagnosis.subject),
        "message": diagnosis.message,
        "causes": [*diagnosis.causes, *(item.sentence for item in diagnosis.contradictions)],
        "blockers": {node: list(plugins) for node, plugins in blockers.items() if plugins},
        "fixes": fixes_data(fixes),
    }


def failure_data(diagnosis: FailureDiagnosis, fixes: list[Fix]) -> Manifest:
    first = diagnosis.evidence[0]
    return {
        diagnosis.subject.kind.lower(): str(diagnosis.subject),
        "message": first.ailment.message or None,
        "causes": [*(item.ailment.cause for item in diagnosis.evidence), *diagnosis.notes],
        "blockers": {},
        "fixes": fixes_data(fixes),
        "status": diagnosis.status or None,
        "stoppedAt": first.ailment.stopped_at.name.lower() if first.ailment.stopped_at else None,
        "log": first.log,
        "command": first.command,
        "assumptions": diagnosis.assumptions,
    }


def pending_lines(diagnosis: Diagnosis) -> Iterator[str]:
    yield f"{diagnosis.subject}: {diagnosis.headline}"
    if diagnosis.message:
        yield "  " + Message("Kubernetes says: {message}", message=diagnosis.message)
    yield from (f"  {text}" for text in (*diagnosis.causes, *(item.sentence for item in diagnosis.contradictions)))
    for group in blocked_nodes(diagnosis.detail) if diagnosis.detail else ():
        yield f"  {listed(group.nodes)}"
        yield from (f"    {blocker.plugin}: {blocker.sentence}" for blocker in group.blockers)


def failure_lines(diagnosis: FailureDiagnosis) -> Iterator[str]:
    yield f"{diagnosis.subject} ({diagnosis.status or diagnosis.subject.kind}): {diagnosis.headline}"
    for number, (ailment, excerpt, log, command) in enumerate(diagnosis.evidence):
        if number:
            yield f"  {ailment.cause}"
        elif ailment.stopped_at and not diagnosis.is_ready:
            reached, missed = MILESTONE_NAMES[ailment.stopped_at.before], MILESTONE_NAMES[ailment.stopped_at]
            yield "  " + Message("It got as far as {reached}, but not to {missed}.", reached=reached, missed=missed)
        if ailment.message:
            yield "  " + Message("Kubernetes says: {message}", message=ailment.message)
        for heading, text in ((Message("The end of its log:"), log), (Message("In its manifest:"), excerpt)):
            if text:
                yield from (f"  {heading}", *(f"    {line}" for line in text.split("\n")))
        yield "  " + Message("On a real cluster: {command}", command=command)
    yield from (f"  {text}" for text in (*diagnosis.notes, *diagnosis.assumptions))


def fix_lines(fixes: list[Fix]) -> Iterator[str]:
    for number, fix in enumerate(fixes, 1):
        heading = Message("Fix {number}: {title}.", number=number, title=title_of(fix))
        yield ""
        yield f"  {one_line(paragraph(heading, fix.outcome, *fix.moves))}"
        # A here-document's end must stay at the margin for the lines to be pasted.
        yield from (step if "\n" in step else indent(step, "    ") for step in fix.steps)
    if not fixes:
        yield indent(Message("Podium found no fix that it could prove."), "  ")
    yield ""
