"""A scenario as a row's text: its JSON. If its start is large, the hash of that stands before the JSON of the rest."""

import threading
from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

from cachetools import LRUCache
from django.shortcuts import get_object_or_404

from playground.core.packing import memory_of, pack, unpack
from playground.engine.keys import bulk_of, keys_of
from playground.storage.models import SharedStart
from simulator.limits import MEGABYTE
from simulator.scenario import Scenario

SMALLEST_SHARED = 10_000
BYTES_PER_SCENARIO = 2_000
KEPT_BYTES = 100 * MEGABYTE


class Packed(NamedTuple):
    text: str
    start_hash: str  # empty if the text is all of it
    bulk: dict[str, Any]


class Unpacked(NamedTuple):
    """Caches keep this instead of the whole scenario, so that they hold a shared start only once."""

    own: Scenario
    start_hash: str
    weight: int

    def whole(self) -> Scenario:
        return replace(self.own, **bulk_of(shared_start(self.start_hash))) if self.start_hash else self.own


def new_cache() -> LRUCache[str, Unpacked]:
    return LRUCache(KEPT_BYTES, lambda entry: min(entry.weight, KEPT_BYTES))


# Two caches, or a start that fills one would be dropped for the first scenario that has it.
kept, kept_starts = new_cache(), new_cache()
kept_lock = threading.Lock()


def split(scenario: Scenario) -> Packed:
    start = keys_of(scenario).start
    if start.size < SMALLEST_SHARED:
        return Packed(pack(scenario), "", {})
    own = replace(scenario, **bulk_of(Scenario()))
    return Packed(start.bulk_hash + pack(own), start.bulk_hash, bulk_of(scenario))


def read(text: str) -> Unpacked:
    length = text.index("{")
    return Unpacked(unpack(text[length:]), text[:length], BYTES_PER_SCENARIO + memory_of(text))


def unpack_once(key: str, text: Callable[[], str]) -> Scenario:
    """For text that never changes under its key. `text` is called only when the scenario is not cached."""
    return read_once(kept, key, text).whole()


def shared_start(start_hash: str) -> Scenario:
    return read_once(kept_starts, start_hash, lambda: get_object_or_404(SharedStart, hash=start_hash).packed).own


def read_once(cache: LRUCache[str, Unpacked], key: str, text: Callable[[], str]) -> Unpacked:
    with kept_lock:
        entry = cache.get(key)
    if entry is None:
        entry = read(text())
        with kept_lock:
            entry = cache.setdefault(key, entry)
    return entry
