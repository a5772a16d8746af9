"""Simulations kept for reuse, within a bound on their weight."""

import threading
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from cachetools import LRUCache

from playground.engine.keys import Keys
from simulator.scenario import Scenario, Step
from simulator.simulation import Simulation

BYTES_PER_SIMULATION = 50_000
BYTES_PER_CHANGE = 2_000
CHECKPOINT_STEPS = 100


class NotKeptError(Exception):
    """No prefix is kept, and no start was given."""


class Entry(NamedTuple):
    simulation: Simulation
    text_bytes: int  # the scenario, and all that its steps printed and wrote

    def fork(self) -> "Entry":
        return Entry(self.simulation.fork(), self.text_bytes)

    @property
    def weight(self) -> int:
        """Roughly its bytes, as if it shared nothing with its relatives. Its work stands for large objects."""
        api = self.simulation.api
        history = BYTES_PER_CHANGE * (api.store.revision + len(api.events))
        variables = sum(login.size for login in self.simulation.terminal.session.logins)
        return BYTES_PER_SIMULATION + self.text_bytes + history + variables + api.budget.spent


def text_added(simulation: Simulation) -> int:
    before, last = simulation.timeline[-2:]
    written = sum(len(text) for name, text in last.files.items() if before.files.get(name) is not text)
    return written + sum(len(piece.text) for piece in last.outcome.printed)


class SimulationCache:
    """Hands out only forks, made under its lock, so no two threads ever touch one simulation."""

    def __init__(
        self,
        capacity: int,
        begin: Callable[[Scenario], Simulation] = Simulation,
        run: Callable[[Simulation, Step], object] = Simulation.run,
    ) -> None:
        # One that outweighs the whole cache is kept alone: otherwise every look at it would run it again.
        self.entries: LRUCache[bytes, Entry] = LRUCache(capacity, lambda entry: min(entry.weight, capacity))
        self._begin, self._run = begin, run
        self._lock = threading.Lock()

    def build(self, start: Scenario | None, steps: Sequence[Step], keys: Keys) -> Simulation:
        """Runs only the steps after the nearest prefix that is kept."""
        done, (simulation, text_bytes) = self._nearest(keys) or (0, self._start(start, keys))
        for number in range(done + 1, len(steps) + 1):
            self._run(simulation, replace(steps[number - 1], notes=""))
            text_bytes += text_added(simulation)
            if number >= len(steps) - 1 or number % CHECKPOINT_STEPS == 0:  # so that undo finds one near
                self._keep(keys.prefixes[number], Entry(simulation, text_bytes))
        return simulation

    def _nearest(self, keys: Keys) -> tuple[int, Entry] | None:
        with self._lock:
            for number in reversed(range(len(keys.prefixes))):
                if keys.prefixes[number] in self.entries:
                    return number, self.entries[keys.prefixes[number]].fork()
        return None

    def _start(self, start: Scenario | None, keys: Keys) -> Entry:
        if start is None:
            raise NotKeptError
        entry = Entry(self._begin(start), keys.memory)
        self._keep(keys.prefixes[0], entry)
        return entry

    def _keep(self, key: bytes, entry: Entry) -> None:
        kept = entry.fork()
        with self._lock:
            self.entries[key] = kept
