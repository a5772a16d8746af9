"""Names for a scenario up to each of its steps."""

import hashlib
import json
import operator
import threading
from dataclasses import replace
from typing import NamedTuple

from cachetools import LRUCache

from playground.core.packing import memory_of
from simulator.limits import MEGABYTE
from simulator.scenario import Scenario

BYTES_PER_SCENARIO = 5_000
BYTES_PER_STEP = 400
KEPT_BYTES = 100 * MEGABYTE


class Keys(NamedTuple):
    prefixes: list[bytes]  # the nth names the scenario up to step n
    size: int  # bytes of the starting cluster and the steps
    memory: int  # and roughly what they take as objects


class Hashed(NamedTuple):
    scenario: Scenario  # held, so that no other objects can take the ids of its parts
    prefixes: list[bytes]
    sizes: list[int]
    start_memory: int

    def keys(self, count: int) -> Keys:
        size = self.sizes[count - 1]
        return Keys(self.prefixes[:count], size, self.start_memory + size - self.sizes[0] + BYTES_PER_STEP * count)

    def weight(self) -> int:
        notes = sum(len(step.notes) for step in self.scenario.steps)
        return min(BYTES_PER_SCENARIO + self.keys(len(self.sizes)).memory + notes, KEPT_BYTES)


# By the ids of a start's parts, which stay the same objects from one request to the next.
hashed: LRUCache[tuple[int, ...], Hashed] = LRUCache(KEPT_BYTES, Hashed.weight)
hashed_lock = threading.Lock()


def bare_start(scenario: Scenario) -> Scenario:
    """Visitors share simulations, so one holds nothing that an audience may not see."""
    return replace(scenario, title="", description="", exercise=None, digest="", steps=())


def keys_of(scenario: Scenario) -> Keys:
    """Hashes only what it has not seen."""
    start, count = bare_start(scenario), len(scenario.steps) + 1
    identity = tuple(map(id, vars(start).values()))
    with hashed_lock:
        kept = hashed.get(identity)
    known = kept or hash_start(start)
    shared = [*map(operator.is_, known.scenario.steps, scenario.steps), False].index(False) + 1
    if kept and shared == count:
        return kept.keys(count)
    prefixes, sizes = known.prefixes[:shared], known.sizes[:shared]
    for step in scenario.steps[shared - 1 :]:
        text = repr((step.run, step.saved, step.write, step.text, step.node, step.caption)).encode()
        prefixes.append(hashlib.sha256(prefixes[-1] + text).digest())
        sizes.append(sizes[-1] + len(text))
    entry = Hashed(replace(start, steps=scenario.steps), prefixes, sizes, known.start_memory)
    with hashed_lock:
        hashed[identity] = entry
    return entry.keys(count)


def hash_start(start: Scenario) -> Hashed:
    """An object at a time, since one long call into C would stop every other thread."""
    digest, size, memory = hashlib.sha256(), 0, 0
    for part in (replace(start, objects=()), *start.objects):
        text = json.dumps(part, default=vars)
        digest.update(text.encode())
        size, memory = size + len(text), memory + memory_of(text)
    return Hashed(start, [digest.digest()], [size], memory)
