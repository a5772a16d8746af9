"""Expectations about an answer file, or what a look-ahead prints."""

from __future__ import annotations

from collections.abc import Callable

from simulator.exercises.checks.look import Look, Moment, Verdict
from simulator.exercises.checks.objects import quoted


def lines(look: Look, wanted: list[str]) -> Verdict:
    return compare_file(look, wanted, sorted)


def ordered_lines(look: Look, wanted: list[str]) -> Verdict:
    return compare_file(look, wanted, list)


def compare_file(look: Look, wanted: list[str], arrange: Callable[[list[str]], list[str]]) -> Verdict:
    """Blank lines and the width of spaces do not count. A finding never gives the answer away."""
    path = look.check.file
    text = look.simulation.terminal.files.get(path)
    if text is None:
        return Verdict(False, f"There is no file {path}{'' if path.startswith('/') else ' in the home folder'}.")
    found = tidy_lines(text)
    same = arrange(found) == arrange(tidy_lines("\n".join(wanted)))
    return Verdict(same, f"{path} says: {quoted(' ⏎ '.join(found))}" if found else f"{path} is empty.")


def tidy_lines(text: str) -> list[str]:
    return [" ".join(line.split()) for line in text.splitlines() if line.strip()]


def prints(look: Look, wanted: str) -> Verdict:
    timeline = look.simulation.timeline
    printed = " ".join("".join(piece.text for piece in timeline[-1].outcome.printed).split())
    found = f"It printed: {quoted(printed)}" if printed else "It printed nothing."
    return Verdict(" ".join(wanted.split()) in printed, found, Moment(len(timeline) - 1))
