"""A few worker processes for large work. Each has its own cache, so a scenario is sent to the same one again."""

import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from typing import Any, TypeVar

import django
from django.utils import translation

from playground.core.errors import RefusalError
from simulator.messages import Message

T = TypeVar("T")

MOST_WAITING = 100
NICENESS = 10
LONG_JOB_SECONDS = 0.3


def prepare_process() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(NICENESS)
    threading.Thread(target=exit_with_server, daemon=True).start()
    django.setup()


def exit_with_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)


def new_process() -> ProcessPoolExecutor:
    """The process is not started until its first job."""
    return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), prepare_process)


def call_in_language(language: str | None, function: Callable[..., T], *args: Any) -> T:
    with translation.override(language):
        return function(*args)


class Worker:
    def __init__(self) -> None:
        self.jobs: list[bytes] = []  # the keys of their scenarios
        self.job_began = 0.0
        self._process = new_process()

    def has_long_job(self) -> bool:
        return bool(self.jobs) and time.monotonic() - self.job_began > LONG_JOB_SECONDS

    def call(self, function: Callable[..., T], *args: Any) -> T:
        """Runs in the caller's language, since a question may render a template."""
        process = self._process
        try:
            return process.submit(call_in_language, translation.get_language(), function, *args).result()
        except BrokenProcessPool as error:
            if self._process is process:
                self._process = new_process()
            raise RefusalError(503, Message("The simulator stopped, perhaps for lack of memory. Try again.")) from error


class Pool:
    def __init__(self, size: int) -> None:
        self._workers = [Worker() for _ in range(size)]
        self._lock = threading.Lock()

    @contextmanager
    def reserve(self, assigned: Worker | None = None, prefixes: Sequence[bytes] = (b"",)) -> Iterator[Worker]:
        """Prefers the worker that has the scenario cached.

        Uses an idle one instead if that worker is busy with another scenario's long job.
        """
        with self._lock:
            worker = min(self._workers, key=lambda worker: len(worker.jobs))
            if assigned and (worker.jobs or not assigned.has_long_job() or not set(assigned.jobs).isdisjoint(prefixes)):
                worker = assigned
            if len(worker.jobs) >= MOST_WAITING:
                raise RefusalError(503, Message("Too many large scenarios are running. Try again in a minute."))
            if not worker.jobs:
                worker.job_began = time.monotonic()
            worker.jobs.append(prefixes[-1])
        try:
            yield worker
        finally:
            with self._lock:
                worker.jobs.remove(prefixes[-1])
                worker.job_began = time.monotonic()
