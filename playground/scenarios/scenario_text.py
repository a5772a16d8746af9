"""Reads and writes scenario files, a large one in the engine's pool."""

from playground.engine import compute
from playground.engine.keys import keys_of
from simulator.scenario import Scenario
from simulator.scenario_file import dump_scenario, load_scenario

LARGE_TEXT = 100_000


def read_scenario(text: str | bytes) -> Scenario:
    return compute(load_scenario, text, heavy=len(text) > LARGE_TEXT)


def write_scenario(scenario: Scenario) -> str:
    return compute(dump_scenario, scenario, heavy=keys_of(scenario).size > LARGE_TEXT)
