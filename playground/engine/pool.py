"""A few worker processes for large work. Each keeps its own simulations, so a scenario returns to the same one."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from typing import Any, TypeVar

import django

from playground.errors import RefusalError

T = TypeVar("T")

MOST_WAITING = 100
NICENESS = 10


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
    """It starts with its first job."""
    return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), prepare_process)


class Worker:
    def __init__(self) -> None:
        self.waiting = 0
        self._process = new_process()

    def call(self, function: Callable[..., T], *args: Any) -> T:
        process = self._process
        try:
            return process.submit(function, *args).result()
        except BrokenProcessPool as error:
            if self._process is process:
                self._process = new_process()
            raise RefusalError(503, "The simulator stopped, perhaps for lack of memory. Try again.") from error


class Pool:
    def __init__(self, size: int) -> None:
        self._workers = [Worker() for _ in range(size)]
        self._lock = threading.Lock()

    @contextmanager
    def reserve(self, wanted: Worker | None = None) -> Iterator[Worker]:
        with self._lock:
            worker = wanted or min(self._workers, key=lambda worker: worker.waiting)
            if worker.waiting >= MOST_WAITING:
                raise RefusalError(503, "Too many large scenarios are running. Try again in a minute.")
            worker.waiting += 1
        try:
            yield worker
        finally:
            with self._lock:
                worker.waiting -= 1
