"""Decides where a question is answered: in this thread when it is small, else in the pool."""

import contextlib
import os
import threading
from collections.abc import Callable
from typing import Any, TypeVar

from playground.engine.cache import SimulationCache
from playground.engine.keys import Keys, keys_of
from playground.engine.light import LIGHT_BYTES, LIGHT_STEP_WORK, TooHeavy, allowance, run_lightly, start_lightly
from playground.engine.pool import Pool, Worker
from simulator.limits import MEGABYTE
from simulator.scenario import Scenario

T = TypeVar("T")

MOST_HOMES = 2_000

light_cache = SimulationCache(200 * MEGABYTE, start_lightly, run_lightly)
worker_cache = SimulationCache(500 * MEGABYTE)  # filled only in the pool's processes
pool = Pool(min(4, max(2, (os.cpu_count() or 2) // 2)))
homes: dict[bytes, Worker] = {}  # scenarios found to be large, and the worker that has each
homes_lock = threading.Lock()
# When a class opens one scenario at once, the first builds it and the rest find it.
build_locks = [threading.Lock() for _ in range(256)]


class NotKeptError(Exception):
    """The worker needs the scenario itself."""


def ask(scenario: Scenario, question: Callable[..., T], *args: Any, heavy: bool = False) -> T:
    """`question(simulation, *args)`, on a fork of its own. `heavy` marks a search. Raises ScenarioError.

    The question is a module-level function with no side effects, and its arguments and answer can be pickled.
    The simulation has no title, description, notes or exercise.
    """
    keys = keys_of(scenario)
    home = next(filter(None, map(homes.get, reversed(keys.prefixes))), None)
    large = home is not None or keys.size > LIGHT_BYTES
    if not large and not heavy:
        with contextlib.suppress(TooHeavy):
            large = True
            with build_locks[keys.prefixes[-1][0]]:
                simulation = light_cache.build(scenario, keys)
            large = False
            allowance.set(LIGHT_STEP_WORK)
            return question(simulation, *args)
    with pool.reserve(home) as worker:
        if large:
            settle(keys.prefixes[-1], worker)
        try:
            return worker.call(answer_if_kept, keys.prefixes[-1], question, args)
        except NotKeptError:
            return worker.call(answer, scenario, keys, question, args)


def compute(function: Callable[..., T], *args: Any, heavy: bool) -> T:
    """Other work that may be long, such as reading a large file. The same rules hold as for a question."""
    if not heavy:
        return function(*args)
    with pool.reserve() as worker:
        return worker.call(function, *args)


def settle(key: bytes, worker: Worker) -> None:
    with homes_lock:
        homes[key] = worker
        if len(homes) > MOST_HOMES:
            del homes[next(iter(homes))]


def answer_if_kept(key: bytes, question: Callable[..., T], args: tuple[Any, ...]) -> T:
    if (entry := worker_cache.find(key)) is None:
        raise NotKeptError
    return question(entry.simulation, *args)


def answer(scenario: Scenario, keys: Keys, question: Callable[..., T], args: tuple[Any, ...]) -> T:
    return question(worker_cache.build(scenario, keys), *args)
