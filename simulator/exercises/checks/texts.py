"""Expectations about an answer file, or what a look-ahead prints."""

from __future__ import annotations

from collections.abc import Callable

from simulator.exercises.checks.context import CheckContext, CheckResult, TimelinePosition
from simulator.exercises.checks.wording import quoted
from simulator.messages import Message


def lines(context: CheckContext, wanted: list[str]) -> CheckResult:
    return compare_file(context, wanted, sorted)


def ordered_lines(context: CheckContext, wanted: list[str]) -> CheckResult:
    return compare_file(context, wanted, list)


def compare_file(context: CheckContext, wanted: list[str], arrange: Callable[[list[str]], list[str]]) -> CheckResult:
    """Blank lines and the width of spaces do not count. A finding never gives the answer away."""
    path = context.check.file
    text = context.simulation.terminal.files.get(path)
    if text is None:
        if path.startswith("/"):
            return CheckResult(False, Message("There is no file {path}.", path=path))
        return CheckResult(False, Message("There is no file {path} in the home folder.", path=path))
    found = tidy_lines(text)
    same = arrange(found) == arrange(tidy_lines("\n".join(wanted)))
    if not found:
        return CheckResult(same, Message("{path} is empty.", path=path))
    return CheckResult(same, Message("{path} says: {text}", path=path, text=quoted(" ⏎ ".join(found))))


def tidy_lines(text: str) -> list[str]:
    return [" ".join(line.split()) for line in text.splitlines() if line.strip()]


def prints(context: CheckContext, wanted: str) -> CheckResult:
    timeline = context.simulation.timeline
    printed = " ".join("".join(piece.text for piece in timeline[-1].outcome.printed).split())
    found = Message("It printed: {text}", text=quoted(printed)) if printed else Message("It printed nothing.")
    return CheckResult(" ".join(wanted.split()) in printed, found, TimelinePosition(len(timeline) - 1))
