"""Simulations kept for reuse, within a bound on their weight."""

import threading
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from cachetools import LRUCache

from playground.engine.keys import CacheKeys
from simulator.scenario import Scenario, Step
from simulator.simulation import Simulation

BYTES_PER_SIMULATION = 50_000
BYTES_PER_CHANGE = 2_000
CHECKPOINT_STEPS = 100


class NotCachedError(Exception):
    """No prefix is cached, and no starting cluster was given."""


class CachedSimulation(NamedTuple):
    simulation: Simulation
    text_bytes: int  # the scenario, and all that its steps printed and wrote

    def fork(self) -> "CachedSimulation":
        return CachedSimulation(self.simulation.fork(), self.text_bytes)

    @property
    def weight(self) -> int:
        """Roughly its bytes, as if it shared nothing with other forks. Work spent is a proxy for large objects."""
        api = self.simulation.api
        history = BYTES_PER_CHANGE * (api.store.revision + len(api.events))
        variables = sum(login.size for login in self.simulation.terminal.session.logins)
        return BYTES_PER_SIMULATION + self.text_bytes + history + variables + api.budget.spent


def text_added(simulation: Simulation) -> int:
    before, last = simulation.timeline[-2:]
    written = sum(len(text) for name, text in last.files.items() if before.files.get(name) is not text)
    return written + sum(len(piece.text) for piece in last.outcome.printed)


def waited_in(simulation: Simulation) -> int:
    step = simulation.timeline[-1].step
    return step.waited if step else 0


class SimulationCache:
    """Hands out only forks, made under its lock, so no two threads ever touch one simulation."""

    def __init__(
        self,
        capacity: int,
        begin: Callable[[Scenario], Simulation] = Simulation,
        run: Callable[[Simulation, Step], object] = Simulation.run,
    ) -> None:
        # A simulation larger than the whole cache is still kept, alone, or every request would run it again.
        self.entries: LRUCache[bytes, CachedSimulation] = LRUCache(capacity, lambda entry: min(entry.weight, capacity))
        self._begin, self._run = begin, run
        self._lock = threading.Lock()

    def build(self, start: Scenario | None, steps: Sequence[Step], keys: CacheKeys) -> Simulation:
        """Runs only the steps after the nearest prefix that is kept. Without `start`, the last steps may be enough."""
        count = len(keys.prefixes) - 1
        numbered = dict(enumerate(steps, count - len(steps) + 1))
        done, (simulation, text_bytes) = self._nearest(numbered, keys) or (0, self._start(start, keys))
        if done and (seconds := numbered[done].waited - waited_in(simulation)):
            simulation.wait_longer(seconds)
            self._keep(keys.prefixes[done], CachedSimulation(simulation, text_bytes))
        for number in range(done + 1, count + 1):
            self._run(simulation, replace(numbered[number], notes=""))
            text_bytes += text_added(simulation)
            if number >= count - 1 or number % CHECKPOINT_STEPS == 0:  # undo starts from these
                self._keep(keys.prefixes[number], CachedSimulation(simulation, text_bytes))
        return simulation

    def _nearest(self, numbered: dict[int, Step], keys: CacheKeys) -> tuple[int, CachedSimulation] | None:
        with self._lock:
            for number, step in reversed(numbered.items()):
                if (entry := self.entries.get(keys.prefixes[number])) and waited_in(entry.simulation) <= step.waited:
                    return number, entry.fork()
            has_every_step = len(numbered) == len(keys.prefixes) - 1
            if has_every_step and (entry := self.entries.get(keys.prefixes[0])):
                return 0, entry.fork()
        return None

    def _start(self, start: Scenario | None, keys: CacheKeys) -> CachedSimulation:
        if start is None:
            raise NotCachedError
        entry = CachedSimulation(self._begin(start), keys.memory)
        self._keep(keys.prefixes[0], entry)
        return entry

    def _keep(self, key: bytes, entry: CachedSimulation) -> None:
        kept = entry.fork()
        with self._lock:
            self.entries[key] = kept
