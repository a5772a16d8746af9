"""What the story has learnt to tell since the first release, whose story is edition 0.

A frame counts only the moments and beats of its own edition and earlier ones, so a stored frame keeps its picture.
Whatever adds a beat to an existing scenario belongs in a new edition at the end of the list. A released edition never
changes.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import NamedTuple

from simulator.api.store import Change
from simulator.explain.narration.wording import ChangeSummary


class Edition(NamedTuple):
    # More to tell of a change, such as a crash.
    summaries: Callable[[Change], Iterable[ChangeSummary]] = lambda change: ()
    makes: Callable[[Change], bool] = lambda change: False  # changes that are new, such as a new controller's
    filters: frozenset[str] = frozenset()  # new filter plugins


LATER_EDITIONS: list[Edition] = [Edition(filters=frozenset({"DynamicResources", "NodeVolumeLimits"}))]


def numbered_editions() -> Iterable[tuple[int, Edition]]:
    return enumerate(LATER_EDITIONS, 1)


def edition_of_change(change: Change) -> int:
    return next((number for number, edition in numbered_editions() if edition.makes(change)), 0)


def edition_of_filter(plugin: str) -> int:
    return next((number for number, edition in numbered_editions() if plugin in edition.filters), 0)
