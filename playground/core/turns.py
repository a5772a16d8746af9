"""Requests take turns in the server's process, so that no visitor's many requests crowd out another's one."""

import enum
import itertools
import threading
import time
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Protocol, TypeVar

from django.http import HttpRequest, HttpResponse

from playground.core.errors import RefusalError, error_response
from playground.core.hang_ups import AbandonedError, hang_up_of
from playground.core.interfaces import View
from playground.core.newcomers import count_answer
from playground.core.shares import Ledger, Share, counts_as_work, is_busy, recent_work, share_of
from simulator.messages import Message

# Python runs one thread at a time. The others are for requests that wait for the database, or that turn out long.
AT_ONCE = 3
MOST_OPEN_FOR_BROWSER = 6  # browsers open no more connections to a host
MOST_OPEN_FOR_GROUP = 500  # a whole class arrives as one group
MOST_OPEN_FOR_NETWORK = 2_000
# Without these, a script that tries again at once would keep the process busy refusing it.
FULL_QUEUE_PAUSE_SECONDS = 1.0
REFUSAL_PAUSE_SECONDS = 0.02  # within its turn, so it slows all the script's connections
REFUSED_BYTES_PER_SECOND = 5_000_000
# Python cannot pause a thread, so a flood rests after each turn, and a neighbour seldom finds it in the middle of one.
RESTS_PER_TURN = 3
LONGEST_REST_SECONDS = 1.0

arrivals = itertools.count()


class HasStatus(Protocol):
    @property
    def status_code(self) -> int: ...


R = TypeVar("R", bound=HasStatus)


class Demand(enum.IntEnum):
    CALM = enum.auto()
    BUSY = enum.auto()
    FLOOD = enum.auto()


@dataclass(eq=False)
class Turn:
    share: Share
    hung_up: Future[None] = field(default_factory=Future)
    granted: Future[None] = field(default_factory=Future)
    arrival: int = field(default_factory=arrivals.__next__)
    began: float = field(default_factory=time.thread_time)  # the CPU time of its request's thread

    @property
    def place_among_equals(self) -> tuple[int, int]:
        """In a flood of newcomers, a person is likelier to have had an answer, and to come after the backlog."""
        is_flooded = self.share.is_newcomer and is_busy(self.share)
        return (-self.share.answers, -self.arrival) if is_flooded else (0, self.arrival)


class Turns:
    """A group has one turn at a time, and the share that has had the least goes next."""

    def __init__(self) -> None:
        self._waiting: list[Turn] = []
        self._running: dict[Turn, float] = {}  # and when each began
        self._ledger = Ledger()
        self._lock = threading.Lock()

    def enter(self, turn: Turn) -> None:
        """Joins the queue. Unless that is refused, the caller must `leave`."""
        with self._lock:
            if (
                self._ledger.open[turn.share.group] >= MOST_OPEN_FOR_GROUP
                or self._ledger.open[turn.share.network] >= MOST_OPEN_FOR_NETWORK
            ):
                raise RefusalError(429, Message("Too many requests from here are waiting. Try again in a minute."))
            self._ledger.enter(turn.share)
            self._waiting.append(turn)
            self._grant()

    def step_aside(self, turn: Turn) -> None:
        """Ends the turn of a request that goes on to wait for something else."""
        self._rest(turn)
        with self._lock:
            self._end(turn)
            self._grant()

    def leave(self, turn: Turn) -> None:
        if counts_as_work(turn.share, time.thread_time() - turn.began):
            self._rest(turn)
        with self._lock:
            self._end(turn)
            self._ledger.leave(turn.share)
            self._grant()

    def has_backlog(self, share: Share) -> bool:
        return self._ledger.open[share.group] > MOST_OPEN_FOR_BROWSER

    def _rest(self, turn: Turn) -> None:
        seconds = time.thread_time() - turn.began
        if turn in self._running and self._demand(turn.share) is Demand.FLOOD:
            time.sleep(min(RESTS_PER_TURN * seconds, LONGEST_REST_SECONDS))

    def _end(self, turn: Turn) -> None:
        if turn in self._running:
            self._ledger.charge(turn.share, time.monotonic() - self._running.pop(turn))
        elif turn in self._waiting:
            self._waiting.remove(turn)

    def _grant(self) -> None:
        recent_work.fade()
        while len(self._running) < AT_ONCE and (turn := min(self._ready(), key=self._rank, default=None)):
            self._waiting.remove(turn)
            self._running[turn] = time.monotonic()
            turn.granted.set_result(None)

    def _ready(self) -> list[Turn]:
        """The next request of each group that has no turn. A group waits while one that asks for less is served."""
        served, groups = {turn.share.group for turn in self._running}, defaultdict(list)
        for turn in self._waiting:
            if turn.share.group not in served and not turn.hung_up.done():
                groups[turn.share.group].append(turn)
        ready = [min(group, key=self._rank_in_group) for group in groups.values()]
        demands = {turn: self._demand(turn.share) for turn in (*ready, *self._running)}
        least = min(demands.values(), default=Demand.CALM)
        return [turn for turn in ready if demands[turn] == least]

    def _demand(self, share: Share) -> Demand:
        if not is_busy(share):
            return Demand.CALM
        return Demand.FLOOD if self.has_backlog(share) else Demand.BUSY

    def _rank_in_group(self, turn: Turn) -> tuple[float, tuple[int, int]]:
        return self._ledger.used(turn.share).browser, turn.place_among_equals

    def _rank(self, turn: Turn) -> tuple[float, float, int]:
        """A network's calm groups go in order of arrival, or a class of newcomers would wait for all the others."""
        used = self._ledger.used(turn.share)
        return used.network, used.group if is_busy(turn.share) else 0.0, turn.arrival


turns = Turns()
current_turn: ContextVar[Turn | None] = ContextVar("current_turn", default=None)


def refusal_pause(request: HttpRequest) -> float:
    """Its body was read before its turn, so a large one has cost more than the turn shows."""
    length = request.headers.get("Content-Length", "")
    reading = float(length) / REFUSED_BYTES_PER_SECOND if length.isdecimal() else 0.0
    return min(REFUSAL_PAUSE_SECONDS + reading, LONGEST_REST_SECONDS)


def serve_in_turn(request: HttpRequest, respond: Callable[[], R]) -> R:
    """Raises RefusalError when the queue is full, or when the client hangs up before its turn."""
    turn = Turn(share_of(request), hang_up_of(request))
    try:
        turns.enter(turn)
    except RefusalError:
        time.sleep(FULL_QUEUE_PAUSE_SECONDS)
        raise
    token = current_turn.set(turn)
    try:
        wait([turn.granted, turn.hung_up], return_when=FIRST_COMPLETED)
        if turn.hung_up.done():
            raise AbandonedError
        response = respond()
        count_work(request, turn, answered=response.status_code < 400)
        return response
    finally:
        current_turn.reset(token)
        turns.leave(turn)


def count_work(request: HttpRequest, turn: Turn, *, answered: bool) -> None:
    seconds = time.thread_time() - turn.began
    if not answered and turns.has_backlog(turn.share):
        pause = refusal_pause(request)
        time.sleep(pause)
        seconds += pause
    if answered:
        count_answer(turn.share.browser)
    if not answered or counts_as_work(turn.share, seconds):
        recent_work.add(turn.share.group, seconds)


def take_turns(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        if current_turn.get():  # a request made inside another would wait for it for ever
            return get_response(request)
        try:
            return serve_in_turn(request, lambda: get_response(request))
        except RefusalError as refusal:
            return error_response(request, refusal.status, refusal.message)

    return middleware
