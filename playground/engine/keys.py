"""Names for a scenario up to each of its steps."""

import hashlib
import json
import operator
import threading
from dataclasses import replace
from typing import NamedTuple

from cachetools import LRUCache

from simulator.limits import MEGABYTE
from simulator.scenario import Scenario

BYTES_PER_SCENARIO = 5_000
BYTES_PER_STEP = 400
KEPT_BYTES = 60 * MEGABYTE


class Keys(NamedTuple):
    prefixes: list[bytes]  # the nth names the scenario up to step n
    size: int  # bytes of the starting cluster and the steps


class Hashed(NamedTuple):
    scenario: Scenario  # held, so that no other objects can take the ids of its parts
    prefixes: list[bytes]
    sizes: list[int]

    def weight(self) -> int:
        return min(BYTES_PER_SCENARIO + self.sizes[-1] + BYTES_PER_STEP * len(self.sizes), KEPT_BYTES)


# By the ids of a start's parts, which stay the same objects from one request to the next.
hashed: LRUCache[tuple[int, ...], Hashed] = LRUCache(KEPT_BYTES, Hashed.weight)
hashed_lock = threading.Lock()


def bare_start(scenario: Scenario) -> Scenario:
    """Visitors share simulations, so one holds nothing that an audience may not see."""
    return replace(scenario, title="", description="", exercise=None, digest="", steps=())


def keys_of(scenario: Scenario) -> Keys:
    """Hashes only what it has not seen."""
    start, count = vars(bare_start(scenario)), len(scenario.steps) + 1
    identity = tuple(map(id, start.values()))
    with hashed_lock:
        known = hashed.get(identity)
    if known is None:
        text = json.dumps(start, default=vars).encode()
        prefixes, sizes = [hashlib.sha256(text).digest()], [len(text)]
    else:
        shared = [*map(operator.is_, known.scenario.steps, scenario.steps), False].index(False) + 1
        prefixes, sizes = known.prefixes[:shared], known.sizes[:shared]
    if known is None or len(prefixes) < count:
        for step in scenario.steps[len(prefixes) - 1 :]:
            text = repr((step.run, step.saved, step.write, step.text, step.node, step.caption)).encode()
            prefixes.append(hashlib.sha256(prefixes[-1] + text).digest())
            sizes.append(sizes[-1] + len(text))
        with hashed_lock:
            hashed[identity] = Hashed(scenario, prefixes, sizes)
    return Keys(prefixes, sizes[-1])
