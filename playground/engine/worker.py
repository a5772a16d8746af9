"""A process that runs one job at a time, and that can pause it or stop it at any line of Python.

An order comes down a pipe, and `interrupt_main` makes the job's thread obey it. Unlike a signal, that works on Windows.
"""

import _thread
import enum
import multiprocessing
import os
import signal
import threading
import time
import traceback
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor
from multiprocessing.connection import Connection
from types import FrameType
from typing import Any, TypeVar

import django
from django.urls import get_resolver
from django.utils import translation

from playground.core.collector import tune_collector
from simulator.scenario import Scenario
from simulator.simulation import Simulation

T = TypeVar("T")

POLL_SECONDS = 0.005
# What these are in the middle of outlives the job, so a stop waits until they return.
NEVER_STOPPED = ("cachetools", "importlib", "threading")


class Order(enum.Enum):
    RUN = enum.auto()
    PAUSE = enum.auto()
    STOP = enum.auto()


class JobStopped(BaseException):
    """Not an Exception, so that nothing in a job can take it for a refusal."""


class Orders:
    """The worker's side of the pipe."""

    def __init__(self) -> None:
        self.job = -1
        self._latest = (-1, Order.RUN)
        self._pausing = False

    @property
    def order(self) -> Order:
        job, order = self._latest
        return order if job == self.job else Order.RUN

    def listen(self, pipe: Connection) -> None:
        """Repeats a stop until it is obeyed. The pipe closes when the server ends, however it ends."""
        try:
            while True:
                if pipe.poll(POLL_SECONDS if self.order is Order.STOP else 1):
                    self._latest = pipe.recv()
                if self.order is not Order.RUN:
                    _thread.interrupt_main()
        except (EOFError, OSError):
            os._exit(0)

    def obey(self, signal_number: int = 0, frame: FrameType | None = None) -> None:
        if self._pausing:
            return
        self._pausing = True
        while self.order is Order.PAUSE:
            time.sleep(POLL_SECONDS)
        self._pausing = False
        if self.order is Order.STOP and (frame is None or may_stop(frame)):
            raise JobStopped


orders = Orders()


def may_stop(frame: FrameType) -> bool:
    for caller, _ in traceback.walk_stack(frame):
        if caller.f_code is run_job.__code__:
            return True
        if caller.f_globals.get("__name__", "").startswith(NEVER_STOPPED):
            break
    return False


def run_job(job: int, language: str | None, function: Callable[..., T], *args: Any) -> T:
    try:
        orders.job = job
        orders.obey()
        with translation.override(language):
            return function(*args)
    finally:
        orders.job = -1


def prepare_process(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, orders.obey)  # so Ctrl-C in the server's terminal does nothing here
    threading.Thread(target=orders.listen, args=[pipe], daemon=True).start()
    django.setup()


def warm_up() -> None:
    get_resolver().check()
    Simulation(Scenario(nodes=({"name": "node"},))).run("kubectl create deployment web --image=nginx")
    tune_collector()


class Worker:
    """The server's side. The process is not started until it is first needed."""

    def __init__(self) -> None:
        self.started = False

    def start(self) -> None:
        if not self.started:
            self.started = True
            self._their_end, self._pipe = multiprocessing.Pipe(duplex=False)
            self._sent = (-1, Order.RUN)
            context = multiprocessing.get_context("spawn")
            self._process = ProcessPoolExecutor(1, context, prepare_process, (self._their_end,))
            self._process.submit(warm_up)

    def submit(self, job: int, function: Callable[..., T], *args: Any) -> Future[T]:
        """Runs in the caller's language, since a question may render a template."""
        return self._process.submit(run_job, job, translation.get_language(), function, *args)

    def order(self, job: int, order: Order) -> None:
        if self._sent != (job, order):
            self._sent = (job, order)
            self._pipe.send(self._sent)
