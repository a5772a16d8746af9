"""One hub for each watched room in each process. It renders a frame once for each language, and keeps only the newest.

A hub reads the room from the database every second. A notification makes it read sooner, so losing one does no harm.
"""

import asyncio
import contextlib
import gc
import json
import logging
import time
from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar

from playground.classroom.models import Room
from playground.classroom.payloads import frame_payload, prepare_next, status_of
from playground.classroom.presence import RENEW_SECONDS, report_students
from playground.classroom.votes import RoomVotes, read_votes
from playground.core.background import in_background, in_thread
from playground.core.notifications import subscribe

REFRESH_SECONDS = 1.0
REFRESH_SECONDS_WHILE_VOTING = 0.3

logger = logging.getLogger(__name__)


@dataclass(eq=False)
class Viewer:
    student: object  # the same for all of a student's tabs, and None for a presenter
    language: str


class Hub:
    watched: ClassVar[dict[int, "Hub"]] = {}

    def __init__(self, room_id: int) -> None:
        self.room_id = room_id
        self.viewers: set[Viewer] = set()
        self.frames: dict[str, bytes] = {}  # by language
        self.status, self.gone = "", False
        self.votes: RoomVotes | None = None
        self.notified = subscribe(f"room-{room_id}")
        self._shown: tuple[int, int] | None = None
        self._reported: tuple[int, int] | None = None
        self._voting = False
        self._waiting: list[asyncio.Future[None]] = []
        self._heartbeat, self._last_sent = 0, 0.0  # the time of the last message that went to every viewer

    @classmethod
    def of(cls, room_id: int) -> "Hub":
        if room_id not in cls.watched:
            cls.watched[room_id] = cls(room_id)
            in_background(cls.watched[room_id]._watch())
        return cls.watched[room_id]

    @contextlib.contextmanager
    def serving(self, viewer: Viewer) -> Iterator[None]:
        self.viewers.add(viewer)
        if viewer.language not in self.frames:
            self.notified.set()
        try:
            yield
        finally:
            self.viewers.discard(viewer)

    def next_update(self) -> asyncio.Future[None]:
        """Each viewer waits on a future of its own, since one that leaves cancels it."""
        self._waiting.append(update := asyncio.get_running_loop().create_future())
        return update

    async def _watch(self) -> None:
        while self.viewers or (self._reported and self._reported[0]):
            self.notified.clear()
            try:
                await self._refresh()
            except Room.DoesNotExist:
                self.gone = True
                self._wake_viewers()
                break
            except Exception:
                logger.exception("Room %s could not be read; trying again", self.room_id)
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(
                    self.notified.wait(), REFRESH_SECONDS_WHILE_VOTING if self._voting else REFRESH_SECONDS
                )
        del self.watched[self.room_id]

    async def _refresh(self) -> None:
        languages = {viewer.language for viewer in self.viewers}
        if moved := await in_thread(self._new_frames)(languages):
            room, self.frames = moved
            self._wake_viewers()
            await asyncio.sleep(0)  # lets the sockets send the frame before the next thread starts
        students = len({viewer.student for viewer in self.viewers} - {None})
        status, votes = await in_thread(lambda: (self._read_status(students), read_votes(self.room_id, self.votes)))()
        if status != self.status:
            self._last_sent = time.monotonic()
        if status != self.status or votes is not self.votes:
            self.status, self.votes = status, votes
            self._wake_viewers()
        if moved:
            for language in languages:
                await in_thread(prepare_next)(room, language)
            gc.collect(1)  # every viewer has left young objects, which would be scanned during the next key press

    def _new_frames(self, languages: set[str]) -> tuple[Room, dict[str, bytes]] | None:
        room = Room.objects.select_related("workspace").get(id=self.room_id)
        state = (room.version, room.workspace.revision)
        kept = self.frames if self._shown == state else {}
        if kept is self.frames and languages <= kept.keys():
            return None
        frames = kept | {language: frame_payload(room, language) for language in languages - kept.keys()}
        if self._shown != state:
            self._shown, self._last_sent = state, time.monotonic()
        return room, frames

    def _read_status(self, students: int) -> str:
        """The heartbeat changes the status after a few quiet seconds, so a page that hears nothing is disconnected."""
        now = time.monotonic()
        if self._reported != (report := (students, int(now // RENEW_SECONDS))):
            report_students(self.room_id, students)
            self._reported = report
        if now - self._last_sent >= RENEW_SECONDS:
            self._heartbeat += 1
        status = status_of(self.room_id)
        self._voting = status["voting"]
        return json.dumps(status | {"heartbeat": self._heartbeat})

    def _wake_viewers(self) -> None:
        waiting, self._waiting = self._waiting, []
        for update in waiting:
            if not update.cancelled():
                update.set_result(None)
