"""One hub for each watched room in each process. It renders a frame once for each language, and keeps only the newest.

A hub reads the room from the database every second. A notification makes it read sooner, so losing one does no harm.
"""

import asyncio
import contextlib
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
from playground.core.socket_protocol import Write, framed

REFRESH_SECONDS = 1.0
REFRESH_SECONDS_WHILE_VOTING = 0.3

logger = logging.getLogger(__name__)


@dataclass(eq=False)
class Viewer:
    student: object  # the same for all of a student's tabs, and None for a presenter
    language: str
    write: Write | None = None
    frame: bytes = b""  # the last that it was sent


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
        self._waiting: dict[Viewer, asyncio.Future[None]] = {}  # those that have been sent everything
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
            self._waiting.pop(viewer, None)

    def next_update(self, viewer: Viewer) -> asyncio.Future[None]:
        self._waiting[viewer] = asyncio.get_running_loop().create_future()
        return self._waiting[viewer]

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
            self._send_frames()
        students = len({viewer.student for viewer in self.viewers} - {None})
        status, votes = await in_thread(lambda: (self._read_status(students), read_votes(self.room_id, self.votes)))()
        if status != self.status:
            self._last_sent = time.monotonic()
        if status != self.status or votes is not self.votes:
            self.status, self.votes = status, votes
            self._wake_viewers()
        for language in languages if moved else ():
            await in_thread(prepare_next)(room, language)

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

    def _send_frames(self) -> None:
        """Straight to the sockets. A viewer who is new, or whose socket is not ready, is left to its own task."""
        for language, frame in self.frames.items():
            data = framed(frame)
            behind = [viewer for viewer in self._waiting if viewer.language == language and viewer.frame is not frame]
            for viewer in behind:
                if viewer.frame and viewer.write and viewer.write(data):
                    viewer.frame = frame
                else:
                    self._wake(viewer)

    def _wake_viewers(self) -> None:
        for viewer in list(self._waiting):
            self._wake(viewer)

    def _wake(self, viewer: Viewer) -> None:
        if not (update := self._waiting.pop(viewer)).cancelled():
            update.set_result(None)
