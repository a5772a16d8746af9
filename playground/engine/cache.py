"""Simulations kept for reuse, within a bound on their weight."""

import threading
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from playground.engine.keys import Keys, bare_start
from simulator.scenario import Scenario, Step
from simulator.simulation import Simulation

BYTES_PER_SIMULATION = 50_000
BYTES_PER_CHANGE = 2_000
CHECKPOINT_STEPS = 100


class Entry(NamedTuple):
    simulation: Simulation
    text_bytes: int  # the scenario, and all that its steps printed and wrote

    @property
    def weight(self) -> int:
        """Roughly its bytes, as if it shared nothing with its relatives."""
        api = self.simulation.api
        return BYTES_PER_SIMULATION + self.text_bytes + BYTES_PER_CHANGE * (api.store.revision + len(api.events))


def text_added(simulation: Simulation) -> int:
    before, last = simulation.timeline[-2:]
    written = sum(len(text) for name, text in last.files.items() if before.files.get(name) is not text)
    return written + sum(len(piece.text) for piece in last.outcome.printed)


class SimulationCache:
    """Hands out only forks, made under its lock, so no two threads ever touch one simulation."""

    def __init__(
        self,
        capacity: int,
        start: Callable[[Scenario], Simulation] = Simulation,
        run: Callable[[Simulation, Step], object] = Simulation.run,
    ) -> None:
        self.capacity = capacity
        self.weight = 0
        self._start, self._run = start, run
        self._entries: OrderedDict[bytes, Entry] = OrderedDict()
        self._lock = threading.Lock()

    def find(self, key: bytes) -> Entry | None:
        with self._lock:
            if (entry := self._entries.get(key)) is None:
                return None
            self._entries.move_to_end(key)
            return entry._replace(simulation=entry.simulation.fork())

    def build(self, scenario: Scenario, keys: Keys) -> Simulation:
        """Runs only the steps after the nearest prefix that is kept."""
        done, (simulation, text_bytes) = self._nearest(scenario, keys)
        last = len(scenario.steps)
        for number in range(done + 1, last + 1):
            self._run(simulation, replace(scenario.steps[number - 1], notes=""))
            text_bytes += text_added(simulation)
            if number >= last - 1 or number % CHECKPOINT_STEPS == 0:  # undo finds one near
                self._keep(keys.prefixes[number], Entry(simulation.fork(), text_bytes))
        return simulation

    def _nearest(self, scenario: Scenario, keys: Keys) -> tuple[int, Entry]:
        for number in reversed(range(len(keys.prefixes))):
            if entry := self.find(keys.prefixes[number]):
                return number, entry
        entry = Entry(self._start(bare_start(scenario)), keys.size)
        self._keep(keys.prefixes[0], entry._replace(simulation=entry.simulation.fork()))
        return 0, entry

    def _keep(self, key: bytes, entry: Entry) -> None:
        with self._lock:
            if key not in self._entries:
                self._entries[key] = entry
                self.weight += entry.weight
            while self.weight > self.capacity and len(self._entries) > 1:
                self.weight -= self._entries.popitem(last=False)[1].weight
