"""Names for a scenario up to each of its steps."""

import hashlib
import json
import threading
from dataclasses import replace
from typing import NamedTuple

from cachetools import LRUCache, cached

from simulator.limits import MEGABYTE
from simulator.scenario import Scenario

BYTES_PER_START = 5_000


class Keys(NamedTuple):
    prefixes: list[bytes]  # the nth names the scenario up to step n
    size: int  # bytes of the starting cluster and the steps


class HashedStart(NamedTuple):
    digest: bytes
    size: int
    start: Scenario  # held, so that no other objects can take the ids of its parts


def bare_start(scenario: Scenario) -> Scenario:
    """Visitors share simulations, so one holds nothing that an audience may not see."""
    return replace(scenario, title="", description="", exercise=None, digest="", steps=())


@cached(
    LRUCache(50 * MEGABYTE, lambda hashed: BYTES_PER_START + hashed.size),
    key=lambda start: tuple(map(id, vars(start).values())),
    lock=threading.Lock(),
)
def hash_start(start: Scenario) -> HashedStart:
    """A start may be megabytes, and its parts stay the same objects from one request to the next."""
    text = json.dumps(vars(start)).encode()
    return HashedStart(hashlib.sha256(text).digest(), len(text), start)


def keys_of(scenario: Scenario) -> Keys:
    digest, size, _ = hash_start(bare_start(scenario))
    prefixes = [digest]
    for step in scenario.steps:
        text = repr((step.run, step.saved, step.write, step.text, step.node, step.caption)).encode()
        prefixes.append(hashlib.sha256(prefixes[-1] + text).digest())
        size += len(text)
    return Keys(prefixes, size)
