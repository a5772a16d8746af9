"""How a scenario is kept in the database."""

import json
import threading
from collections.abc import Callable

from cachetools import LRUCache

from simulator.limits import MEGABYTE
from simulator.scenario import Scenario
from simulator.scenario_file import scenario_from_data, scenario_to_data

BYTES_PER_SCENARIO = 2_000
BYTES_PER_VALUE = 80
KEPT_BYTES = 100 * MEGABYTE

kept: LRUCache[str, tuple[Scenario, int]] = LRUCache(KEPT_BYTES, lambda entry: entry[1])
kept_lock = threading.Lock()


def pack(scenario: Scenario) -> str:
    """For a TextField. PostgreSQL's own JSON type would reorder keys and refuse a NUL."""
    return json.dumps(scenario_to_data(scenario), separators=(",", ":"))


def unpack(text: str) -> Scenario:
    """The hook returns to Python for each object, so that other threads can run while a large scenario is read."""
    return scenario_from_data(json.loads(text, object_hook=lambda fields: fields))


def memory_of(packed: str) -> int:
    """Roughly the bytes of memory that this JSON takes as Python objects."""
    return len(packed) + BYTES_PER_VALUE * sum(map(packed.count, "{[,"))


def unpack_once(key: str, read: Callable[[], str]) -> Scenario:
    """For text that never changes under its key. `read` is called only when the scenario is not cached."""
    with kept_lock:
        entry = kept.get(key)
    if entry is None:
        text = read()
        entry = (unpack(text), min(BYTES_PER_SCENARIO + memory_of(text), KEPT_BYTES))
        with kept_lock:
            kept[key] = entry
    return entry[0]
