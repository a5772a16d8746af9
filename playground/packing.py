"""How a scenario is kept in the database."""

import json

from simulator.scenario import Scenario
from simulator.scenario_file import scenario_from_data, scenario_to_data


def pack(scenario: Scenario) -> str:
    """For a TextField. PostgreSQL's own JSON type would reorder keys and refuse a NUL."""
    return json.dumps(scenario_to_data(scenario), separators=(",", ":"))


def unpack(text: str) -> Scenario:
    return scenario_from_data(json.loads(text))
