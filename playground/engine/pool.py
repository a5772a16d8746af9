"""Shares a few worker processes out between visitors.

There are more processes than jobs may run at once. The jobs whose shares have had the least run, and the others are
paused where they stand, so a short job never waits for a long one to end.
"""

import itertools
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass, field
from typing import Any, TypeVar

from playground.core.errors import RefusalError
from playground.core.hang_ups import AbandonedError
from playground.core.shares import Ledger, Share, Used, counts_as_work, recent_work
from playground.core.turns import Turn
from playground.engine.worker import JobStopped, Order, Worker
from simulator.messages import Message

T = TypeVar("T")

SPARE_PROCESSES = 3
PROCESSES_FOR_GROUP = 2  # so that a group's short job can pass its long one
SLICE_SECONDS = 0.05
LONG_JOB_SECONDS = 0.3
TRIAL_SECONDS = 2.0  # after this, a job may have to give up its process and start again later

numbers = itertools.count()


@dataclass(eq=False)
class Job:
    turn: Turn
    assigned: Worker | None = None  # has its scenario cached
    prefixes: Sequence[bytes] = ()  # the keys of its scenario
    is_search: bool = False
    number: int = field(default_factory=numbers.__next__)
    placed: Future[Worker] = field(default_factory=Future)
    order: Order = Order.PAUSE
    seconds: float = 0.0
    was_evicted: bool = False

    @property
    def share(self) -> Share:
        return self.turn.share

    def prepares(self, other: "Job") -> bool:
        """Whether it leaves in its worker's cache what the other needs."""
        return bool(self.prefixes) and not self.is_search and self.prefixes[-1] in other.prefixes


class Pool:
    def __init__(self, at_once: int) -> None:
        self._at_once = at_once
        self._workers = [Worker() for _ in range(at_once + SPARE_PROCESSES)]
        self._jobs: list[Job] = []
        self._holders: dict[Worker, Job] = {}
        self._last_users: dict[Worker, tuple[Share, float]] = {}
        self._ledger = Ledger()
        self._scheduled = time.monotonic()
        self._lock = threading.Lock()

    def run(self, job: Job, work: Callable[[], T]) -> T:
        """Calls `work` once the job has a process, and again if it loses it. `work` uses `call`."""
        with self._lock:
            self._ledger.enter(job.share)
            self._jobs.append(job)
            self._schedule()
        try:
            while True:
                wait([job.placed, job.turn.hung_up], return_when=FIRST_COMPLETED)  # type: ignore[arg-type]
                if job.turn.hung_up.done():
                    raise AbandonedError
                try:
                    return work()
                except JobStopped:
                    self._queue_again(job)
        finally:
            with self._lock:
                self._release(job)
                self._jobs.remove(job)
                self._ledger.leave(job.share)
                self._schedule()

    def call(self, job: Job, function: Callable[..., T], *args: Any) -> T:
        """The threads that wait here also move the pool on from one slice to the next."""
        worker = job.placed.result()
        try:
            answer = worker.submit(job.number, function, *args)
            while not wait([answer], SLICE_SECONDS).done:
                with self._lock:
                    if job.turn.hung_up.done():
                        self._give(job, Order.STOP)
                    if time.monotonic() - self._scheduled >= SLICE_SECONDS:
                        self._schedule()
            return answer.result()
        except BrokenProcessPool as error:
            with self._lock:
                worker.started = False  # its next job starts another process
            raise RefusalError(503, Message("The simulator stopped, perhaps for lack of memory. Try again.")) from error

    def _queue_again(self, job: Job) -> None:
        with self._lock:
            self._release(job)
            job.number, job.placed, job.order = next(numbers), Future(), Order.PAUSE
            job.seconds, job.was_evicted = 0.0, True
            self._schedule()

    def _release(self, job: Job) -> None:
        self._charge()
        if job.placed.done():
            del self._holders[job.placed.result()]
            self._last_users[job.placed.result()] = (job.share, time.monotonic())

    def _charge(self) -> None:
        elapsed = time.monotonic() - self._scheduled
        self._scheduled += elapsed
        for job in self._holders.values():
            if job.order is Order.RUN:
                job.seconds += elapsed
                self._ledger.charge(job.share, elapsed)
                if counts_as_work(job.share, job.seconds):
                    recent_work.add(job.share.group, elapsed)

    def _schedule(self) -> None:
        self._charge()
        wanted = [job for job in self._jobs if job.order is not Order.STOP and not job.turn.hung_up.done()]
        able = (job for job in sorted(wanted, key=self._rank) if job.placed.done() or self._place(job))
        running = list(itertools.islice(able, self._at_once))
        for job in self._holders.values():
            self._give(job, Order.RUN if job in running else Order.PAUSE)

    def _rank(self, job: Job) -> tuple[Used, bool, float, tuple[int, int]]:
        return self._ledger.used(job.share), job.was_evicted, job.seconds, job.turn.place_among_equals

    def _give(self, job: Job, order: Order) -> None:
        if job.order is not Order.STOP:
            job.order = order
            job.placed.result().order(job.number, order)

    def _place(self, job: Job) -> bool:
        """Gives the job a process if it may have one now."""
        holders = list(self._holders.values())
        own = [holder for holder in holders if holder.share.group == job.share.group]
        idle = [worker for worker in self._workers if worker not in self._holders]
        if job.was_evicted and (own or len(idle) < 2):
            return False
        if self._waits_for_cache(job):
            return False
        if len(own) >= PROCESSES_FOR_GROUP or not idle:
            self._evict_one(own if len(own) >= PROCESSES_FOR_GROUP else holders)
            return False
        worker = min(idle, key=lambda worker: self._cost_of_using(worker, job))
        self._holders[worker] = job
        worker.start()
        self._keep_one_ready()
        job.placed.set_result(worker)
        return True

    def _waits_for_cache(self, job: Job) -> bool:
        """Running a large scenario again costs more than waiting for a short job, or for one that builds it."""
        holder = job.assigned and self._holders.get(job.assigned)
        return bool(holder and (holder.seconds < LONG_JOB_SECONDS or holder.prepares(job)))

    def _evict_one(self, holders: list[Job]) -> None:
        """The long job with the least to lose, and never the longest, so that one always gets to its end."""
        others = sorted(holders, key=lambda job: job.seconds)[:-1]
        victim = next((job for job in others if job.seconds >= TRIAL_SECONDS), None)
        if victim and all(job.order is not Order.STOP for job in holders):
            self._give(victim, Order.STOP)

    def _cost_of_using(self, worker: Worker, job: Job) -> tuple[bool, bool, bool, bool, float]:
        """A visitor keeps to the same processes, which leaves the others' caches alone."""
        user, when = self._last_users.get(worker, (None, 0.0))
        same_browser = user is not None and (user.network, user.browser) == (job.share.network, job.share.browser)
        same_group = user is not None and user.group == job.share.group
        return worker is not job.assigned, not worker.started, not same_browser, not same_group, when

    def _keep_one_ready(self) -> None:
        """A process takes a second to start, which the next visitor should not wait for."""
        unused = (worker for worker in self._workers if worker not in self._holders and worker not in self._last_users)
        if worker := next(unused, None):
            worker.start()
