"""One hub for each watched room in each process. It renders a frame once, and keeps only the newest.

The database is the truth. A nudge only makes a hub look sooner, so a lost one costs a second and no more.
"""

import asyncio
import contextlib
import contextvars
import json
import logging
import time
from collections.abc import Awaitable, Callable, Coroutine, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import Any, ClassVar, ParamSpec, TypeVar

from channels.db import database_sync_to_async

from playground.classroom.messages import frame_message, prepare_next, status_of
from playground.classroom.models import Room
from playground.classroom.presence import RENEW_SECONDS, report_students

P = ParamSpec("P")
T = TypeVar("T")

LOOK_SECONDS = 1.0
LOOK_SECONDS_WHILE_VOTING = 0.3

logger = logging.getLogger(__name__)
threads = ThreadPoolExecutor(32)  # one room's large scenario must not hold up the others
running: set[asyncio.Task[None]] = set()


def in_thread(function: Callable[P, T]) -> Callable[P, Awaitable[T]]:
    wrapped: Callable[P, Awaitable[T]] = database_sync_to_async(function, thread_sensitive=False, executor=threads)
    return wrapped


def in_background(work: Coroutine[Any, Any, None]) -> None:
    """In a context of its own, since it outlives the request that starts it."""
    task = asyncio.create_task(work, context=contextvars.Context())
    running.add(task)
    task.add_done_callback(running.discard)


@dataclass(eq=False)
class Viewer:
    student: object  # the same for all of a student's tabs, and None for a presenter
    behind: asyncio.Event = field(default_factory=asyncio.Event)


class Hub:
    watched: ClassVar[dict[int, "Hub"]] = {}

    def __init__(self, room_id: int) -> None:
        self.room_id = room_id
        self.viewers: set[Viewer] = set()
        self.frame, self.status, self.gone = b"", "", False
        self.nudged = asyncio.Event()
        self._shown: tuple[int, int] | None = None
        self._reported: tuple[int, int] | None = None
        self._voting = False

    @classmethod
    def of(cls, room_id: int) -> "Hub":
        if room_id not in cls.watched:
            cls.watched[room_id] = cls(room_id)
            in_background(cls.watched[room_id]._watch())
        return cls.watched[room_id]

    @contextlib.contextmanager
    def serving(self, viewer: Viewer) -> Iterator[None]:
        self.viewers.add(viewer)
        try:
            yield
        finally:
            self.viewers.discard(viewer)

    async def _watch(self) -> None:
        while self.viewers or (self._reported and self._reported[0]):
            self.nudged.clear()
            try:
                await self._look()
            except Room.DoesNotExist:
                self.gone = True
                self._wake_viewers()
                break
            except Exception:
                logger.exception("Room %s could not be read; trying again", self.room_id)
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(self.nudged.wait(), LOOK_SECONDS_WHILE_VOTING if self._voting else LOOK_SECONDS)
        del self.watched[self.room_id]

    async def _look(self) -> None:
        if moved := await in_thread(self._new_frame)():
            room, self.frame = moved
            self._wake_viewers()
            await asyncio.sleep(0)  # the frames go out before a thread competes with them
        students = len({viewer.student for viewer in self.viewers} - {None})
        if (status := await in_thread(self._read_status)(students)) != self.status:
            self.status = status
            self._wake_viewers()
        if moved:
            await in_thread(prepare_next)(room)

    def _new_frame(self) -> tuple[Room, bytes] | None:
        room = Room.objects.select_related("workspace").get(id=self.room_id)
        if self._shown == (state := (room.version, room.workspace.revision)):
            return None
        frame = frame_message(room)
        self._shown = state
        return room, frame

    def _read_status(self, students: int) -> str:
        """It changes with each pulse, so a page that hears nothing knows that its connection is dead."""
        pulse = int(time.monotonic() // RENEW_SECONDS)
        if self._reported != (students, pulse):
            report_students(self.room_id, students)
            self._reported = (students, pulse)
        status = status_of(self.room_id)
        self._voting = status["voting"]
        return json.dumps(status | {"pulse": pulse})

    def _wake_viewers(self) -> None:
        for viewer in self.viewers:
            viewer.behind.set()
