"""How a scenario is kept in the database."""

import json

from simulator.scenario import Scenario
from simulator.scenario_file import scenario_from_data, scenario_to_data

BYTES_PER_VALUE = 80


def pack(scenario: Scenario) -> str:
    """For a TextField. PostgreSQL's own JSON type would reorder keys and refuse a NUL."""
    return json.dumps(scenario_to_data(scenario), separators=(",", ":"))


def unpack(text: str) -> Scenario:
    """The hook returns to Python for each object, so that other threads can run while a large scenario is read."""
    return scenario_from_data(json.loads(text, object_hook=lambda fields: fields))


def memory_of(packed: str) -> int:
    """Roughly the bytes of memory that this JSON takes as Python objects."""
    return len(packed) + BYTES_PER_VALUE * sum(map(packed.count, "{[,"))
