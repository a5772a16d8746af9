"""Names for a scenario up to each of its steps."""

import hashlib
import json
from dataclasses import replace
from typing import NamedTuple

from simulator.scenario import Scenario


class Keys(NamedTuple):
    prefixes: list[bytes]  # the nth names the scenario up to step n
    size: int  # bytes of the starting cluster and the steps


def bare_start(scenario: Scenario) -> Scenario:
    """Visitors share simulations, so one holds nothing that an audience may not see."""
    return replace(scenario, title="", description="", exercise=None, digest="", steps=())


def keys_of(scenario: Scenario) -> Keys:
    parts = [json.dumps(vars(bare_start(scenario)), default=repr)]
    parts += [repr((step.run, step.saved, step.write, step.text, step.node, step.caption)) for step in scenario.steps]
    running, prefixes = hashlib.blake2b(digest_size=16), []
    for part in parts:
        running.update(part.encode())
        prefixes.append(running.digest())
    return Keys(prefixes, sum(map(len, parts)))
