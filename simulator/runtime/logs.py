"""What a container has printed."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from simulator.messages import Caveat

MOST_ENTRIES = 10_000
MOST_CHARACTERS = 2_000_000
MOST_REPEATS_SHOWN = 20_000


class Entry(NamedTuple):
    """One piece of text, or the same piece again and again."""

    time: float
    text: str
    times: int = 1
    period: float = 0


class Log(NamedTuple):
    entries: tuple[Entry, ...] = ()
    size: int = 0
    gap_ends: float = -math.inf  # some lines from before this time are missing

    def with_entries(self, entries: Iterable[Entry]) -> Log:
        """The oldest go when it is full, as when a kubelet rotates a log."""
        added = tuple(entries)
        every, size, dropped = self.entries + added, self.size + sum(len(entry.text) for entry in added), 0
        if len(every) <= MOST_ENTRIES and size <= MOST_CHARACTERS:
            return Log(every, size, self.gap_ends)
        while dropped < len(every) - 1 and (len(every) - dropped > MOST_ENTRIES / 2 or size > MOST_CHARACTERS / 2):
            size -= len(every[dropped].text)
            dropped += 1
        return Log(every[dropped:], size, max(self.gap_ends, every[dropped].time))

    def with_gap(self, until: float) -> Log:
        return self._replace(gap_ends=max(self.gap_ends, until))


class LogLines(NamedTuple):
    lines: tuple[tuple[float, str], ...]  # each with its time, and its line end if it has one
    caveat: Caveat | None = None


def read_log(log: Log, since: float = -math.inf, tail: int | None = None, *, is_open: bool = False) -> LogLines:
    """While a log `is_open`, containerd holds back a last line that has no end yet."""
    pieces: list[tuple[float, str]] = []
    gap_ends, room = log.gap_ends, MOST_CHARACTERS
    for entry in reversed(log.entries):
        most = min(MOST_REPEATS_SHOWN, room // len(entry.text), math.inf if tail is None else tail + 1)
        first = max(entry.times - max(int(most), 1), 0)
        times = [entry.time + entry.period * index for index in range(first, entry.times)]
        gap_ends = max(gap_ends, times[0]) if first else gap_ends
        room -= len(entry.text) * (len(times) - 1)
        pieces += [(time, entry.text) for time in reversed(times)]
    pieces.reverse()
    pieces.sort(key=lambda piece: piece[0])
    every = [line for line in joined_lines(pieces) if line[0] >= since and (line[1][-1] == "\n" or not is_open)]
    lines = every if tail is None else every[max(len(every) - tail, 0) :]
    start = since if tail is None or len(lines) < tail else lines[0][0] if lines else math.inf
    if start >= gap_ends:
        return LogLines(tuple(lines))
    return LogLines(
        tuple(lines), Caveat("Podium left some lines out of this log, because a loop made too many of them.")
    )


def joined_lines(pieces: Iterable[tuple[float, str]]) -> Iterator[tuple[float, str]]:
    unfinished, time = "", 0.0
    for time, text in pieces:
        *lines, rest = text.split("\n")
        for line in lines:
            yield time, f"{unfinished}{line}\n"
            unfinished = ""
        unfinished += rest
    if unfinished:
        yield time, unfinished
