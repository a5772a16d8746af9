"""Reads and writes scenario files, a large one in the engine's pool."""

from playground.engine import compute
from simulator.scenario import Scenario
from simulator.scenario_file import dump_scenario, load_scenario

LARGE_TEXT = 100_000
MANY_ITEMS = 200


def read_scenario(text: str) -> Scenario:
    return compute(load_scenario, text, heavy=len(text) > LARGE_TEXT)


def write_scenario(scenario: Scenario) -> str:
    items = len(scenario.nodes) + len(scenario.objects) + len(scenario.steps)
    return compute(dump_scenario, scenario, heavy=items > MANY_ITEMS)
