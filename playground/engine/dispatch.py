"""Decides where a question is answered: in this thread when it is small, else in the pool."""

import os
import threading
from collections.abc import Callable
from typing import Any, TypeVar

from cachetools import FIFOCache

from playground.core.newcomers import ANSWERS_AS_NEWCOMER
from playground.core.shares import Share, is_busy
from playground.core.turns import Turn, current_turn, turns
from playground.engine.cache import CHECKPOINT_STEPS, NotCachedError, SimulationCache
from playground.engine.in_process import (
    BUSY_WORK,
    FLOOD_WORK,
    IN_PROCESS_BYTES,
    IN_PROCESS_WORK,
    AllowanceExceeded,
    allowance,
    run_metered,
    start_metered,
)
from playground.engine.keys import CacheKeys, keys_of, public_start
from playground.engine.pool import LONG_JOB_SECONDS, Job, Pool
from playground.engine.worker import Worker
from simulator.limits import MEGABYTE
from simulator.scenario import Scenario, Step

T = TypeVar("T")

in_process_cache = SimulationCache(200 * MEGABYTE, start_metered, run_metered)
worker_cache = SimulationCache(300 * MEGABYTE)  # filled only in the pool's processes
pool = Pool(min(4, max(1, (os.cpu_count() or 2) // 2)))
assigned_workers: FIFOCache[bytes, Worker] = FIFOCache(2_000)  # for each large scenario
assigned_workers_lock = threading.Lock()
# When a class opens one scenario at once, one request builds it and the others read the cache.
build_locks = [threading.Lock() for _ in range(256)]


def ask(scenario: Scenario, question: Callable[..., T], *args: Any, heavy: bool = False) -> T:
    """`question(simulation, *args)`, on a fork of its own. `heavy` marks a search. Raises ScenarioError.

    The question is a module-level function with no side effects, and its arguments and answer can be pickled.
    It runs in the caller's language. The simulation has no title, description, notes or exercise.
    """
    start, keys = public_start(scenario), keys_of(scenario)
    # Outside a request, as when a class's frame is rendered, each starting cluster has a share of its own.
    turn = current_turn.get() or Turn(Share("", keys.prefixes[0].hex(), ANSWERS_AS_NEWCOMER))
    assigned, busy = assigned_worker(keys), is_busy(turn.share)
    large = assigned is not None or keys.size > IN_PROCESS_BYTES
    may_be_large = False
    if not large and not heavy:
        work = (FLOOD_WORK if turns.has_backlog(turn.share) else BUSY_WORK) if busy else IN_PROCESS_WORK
        simulation = None
        try:
            allowance.set(work)
            with build_locks[keys.prefixes[-1][0]]:
                simulation = in_process_cache.build(start, scenario.steps, keys)
            allowance.set(work)
            return question(simulation, *args)
        except AllowanceExceeded:
            may_be_large = simulation is None
            large = may_be_large and not busy  # a busy visitor's allowance is too small to tell
    job = Job(turn, assigned, keys.prefixes, is_search=heavy)
    in_worker: Callable[..., T] = answer

    def ask_worker() -> T:
        if large:
            assign_worker(keys, job.placed.result())
        try:  # first without the starting cluster and the early steps, which are costly to send and usually cached
            return pool.call(job, in_worker, None, scenario.steps[-CHECKPOINT_STEPS - 1 :], keys, question, args)
        except NotCachedError:
            return pool.call(job, in_worker, start, scenario.steps, keys, question, args)

    turns.step_aside(turn)
    result = pool.run(job, ask_worker)
    if may_be_large and job.seconds >= LONG_JOB_SECONDS:
        assign_worker(keys, job.placed.result())
    return result


def compute(function: Callable[..., T], *args: Any, heavy: bool) -> T:
    """Other work that may be long, such as reading a large file. The same rules hold as for a question."""
    turn = current_turn.get() or Turn(Share("", "", 0))
    if not heavy and not is_busy(turn.share):
        return function(*args)
    job = Job(turn)
    turns.step_aside(turn)
    return pool.run(job, lambda: pool.call(job, function, *args))


def assign_worker(keys: CacheKeys, worker: Worker) -> None:
    with assigned_workers_lock:
        assigned_workers[keys.prefixes[-1]] = worker


def assigned_worker(keys: CacheKeys) -> Worker | None:
    with assigned_workers_lock:
        return next((assigned_workers[key] for key in reversed(keys.prefixes) if key in assigned_workers), None)


def answer(
    start: Scenario | None, steps: tuple[Step, ...], keys: CacheKeys, question: Callable[..., T], args: tuple[Any, ...]
) -> T:
    return question(worker_cache.build(start, steps, keys), *args)
