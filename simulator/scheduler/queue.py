"""The pods that wait for a node: those in line, and those set aside after a failed try."""

from __future__ import annotations

import copy
from bisect import bisect_left, insort
from collections import deque
from collections.abc import Hashable
from itertools import islice
from typing import NamedTuple

from simulator.kube.objects import Key
from simulator.scheduler.pod_info import PodInfo

SHOWN_IN_LINE = 5


class Ticket(NamedTuple):
    """Tickets sort by priority, then by arrival."""

    minus_priority: int
    arrival: int
    pod: PodInfo
    attempts: int = 0
    message: str | None = None  # as last reported
    quiet: bool = False  # a retry, worth reporting only if it gets somewhere


class Queue:
    """Pods that are set aside are grouped with their kin, and a retry tries only the first of a group.

    If that one fails, so would the rest. If it succeeds, the next takes its place in the line.
    """

    def __init__(self) -> None:
        self.line: deque[Ticket] = deque()
        self._tickets: dict[Key, Ticket] = {}
        self._set_aside: dict[Hashable, deque[Ticket]] = {}
        self._arrivals = 0

    def fork(self) -> Queue:
        twin = copy.copy(self)
        twin.line, twin._tickets = self.line.copy(), self._tickets.copy()
        twin._set_aside = {kin: group.copy() for kin, group in self._set_aside.items()}
        return twin

    def add(self, pod: PodInfo) -> None:
        """A new pod, or a changed one, which keeps its place."""
        self._arrivals += 1
        old = self.remove(pod.key)
        if old and old.pod.incarnation == pod.incarnation:
            self._line_up(old._replace(pod=pod, quiet=False))
        else:
            self._line_up(Ticket(-pod.spec.priority, self._arrivals, pod))

    def remove(self, key: Key) -> Ticket | None:
        ticket = self._tickets.pop(key, None)
        if ticket and not take_out(self.line, ticket):
            self._leave_group(ticket)
        return ticket

    def pop(self) -> Ticket:
        return self._tickets.pop(self.line.popleft().pod.key)

    def next_in_line(self) -> tuple[Key, ...]:
        return tuple([ticket.pod.key for ticket in islice(self.line, SHOWN_IN_LINE)])

    def set_aside(self, ticket: Ticket) -> None:
        self._tickets[ticket.pod.key] = ticket
        put_in(self._set_aside.setdefault(ticket.pod.kin, deque()), ticket)

    def waiting(self) -> list[Ticket]:
        return [ticket for group in self._set_aside.values() for ticket in group]

    def first_of_each_group(self) -> list[Ticket]:
        return [group[0] for group in self._set_aside.values()]

    def first_of_kin(self, pod: PodInfo) -> Ticket | None:
        group = self._set_aside.get(pod.kin)
        return group[0] if group else None

    def retry(self, ticket: Ticket, *, quiet: bool) -> None:
        self._leave_group(ticket)
        self._line_up(ticket._replace(quiet=quiet))

    def _leave_group(self, ticket: Ticket) -> None:
        group = self._set_aside[ticket.pod.kin]
        take_out(group, ticket)
        if not group:
            del self._set_aside[ticket.pod.kin]

    def _line_up(self, ticket: Ticket) -> None:
        self._tickets[ticket.pod.key] = ticket
        put_in(self.line, ticket)


def put_in(tickets: deque[Ticket], ticket: Ticket) -> None:
    if tickets and ticket < tickets[-1]:
        insort(tickets, ticket)
    else:
        tickets.append(ticket)


def take_out(tickets: deque[Ticket], ticket: Ticket) -> bool:
    index = bisect_left(tickets, ticket)
    if found := index < len(tickets) and tickets[index] is ticket:
        del tickets[index]
    return found
