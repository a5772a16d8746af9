"""Decides where a question is answered: in this thread when it is small, else in the pool."""

import os
import threading
from collections.abc import Callable
from typing import Any, TypeVar

from cachetools import FIFOCache

from playground.engine.cache import NotKeptError, SimulationCache
from playground.engine.keys import Keys, bare_start, keys_of
from playground.engine.light import LIGHT_BYTES, LIGHT_STEP_WORK, TooHeavy, allowance, run_lightly, start_lightly
from playground.engine.pool import Pool, Worker
from simulator.limits import MEGABYTE
from simulator.scenario import Scenario, Step

T = TypeVar("T")

light_cache = SimulationCache(200 * MEGABYTE, start_lightly, run_lightly)
worker_cache = SimulationCache(500 * MEGABYTE)  # filled only in the pool's processes
pool = Pool(min(4, max(2, (os.cpu_count() or 2) // 2)))
homes: FIFOCache[bytes, Worker] = FIFOCache(2_000)  # scenarios found to be large, and the worker that has each
homes_lock = threading.Lock()
# When a class opens one scenario at once, the first builds it and the rest find it.
build_locks = [threading.Lock() for _ in range(256)]


def ask(scenario: Scenario, question: Callable[..., T], *args: Any, heavy: bool = False) -> T:
    """`question(simulation, *args)`, on a fork of its own. `heavy` marks a search. Raises ScenarioError.

    The question is a module-level function with no side effects, and its arguments and answer can be pickled.
    The simulation has no title, description, notes or exercise.
    """
    start, keys = bare_start(scenario), keys_of(scenario)
    home = home_of(keys)
    large = home is not None or keys.size > LIGHT_BYTES
    if not large and not heavy:
        simulation = None
        try:
            with build_locks[keys.prefixes[-1][0]]:
                simulation = light_cache.build(start, scenario.steps, keys)
            allowance.set(LIGHT_STEP_WORK)
            return question(simulation, *args)
        except TooHeavy:
            large = simulation is None  # else only this question was
    in_worker: Callable[..., T] = answer
    with pool.reserve(home, keys.prefixes) as worker:
        if large:
            with homes_lock:
                homes[keys.prefixes[-1]] = worker
        try:
            return worker.call(in_worker, None, scenario.steps, keys, question, args)  # a start is costly to send
        except NotKeptError:
            return worker.call(in_worker, start, scenario.steps, keys, question, args)


def compute(function: Callable[..., T], *args: Any, heavy: bool) -> T:
    """Other work that may be long, such as reading a large file. The same rules hold as for a question."""
    if not heavy:
        return function(*args)
    with pool.reserve() as worker:
        return worker.call(function, *args)


def home_of(keys: Keys) -> Worker | None:
    with homes_lock:
        return next((homes[key] for key in reversed(keys.prefixes) if key in homes), None)


def answer(
    start: Scenario | None, steps: tuple[Step, ...], keys: Keys, question: Callable[..., T], args: tuple[Any, ...]
) -> T:
    return question(worker_cache.build(start, steps, keys), *args)
