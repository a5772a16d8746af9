import asyncio
import json
from types import SimpleNamespace

from asgiref.sync import async_to_sync, sync_to_async

from playground.classroom import hub as hubs
from playground.classroom.hub import Hub, Viewer
from playground.classroom.presence import RENEW_SECONDS


def test_a_heartbeat_goes_out_only_once_the_frames_have_stopped(lecture, monkeypatch):
    clock = SimpleNamespace(now=100.0, monotonic=lambda: clock.now)
    monkeypatch.setattr(hubs, "time", clock)
    monkeypatch.setattr(hubs, "in_thread", sync_to_async)  # in the test's thread, which has its database
    hub = Hub(lecture.room.id)
    hub.viewers.add(Viewer("a student", "en"))

    def status_after(seconds):
        clock.now += seconds
        async_to_sync(hub._refresh)()
        return json.loads(hub.status)

    first = status_after(0)
    for _ in range(3):
        lecture.drive("forward")
        assert status_after(RENEW_SECONDS - 1) == first

    assert status_after(RENEW_SECONDS - 1) == first
    assert status_after(1) == first | {"heartbeat": first["heartbeat"] + 1}
    assert status_after(RENEW_SECONDS - 1)["heartbeat"] == first["heartbeat"] + 1
    assert status_after(1)["heartbeat"] == first["heartbeat"] + 2


def test_a_frame_is_written_to_ready_sockets_and_the_other_viewers_are_woken_for_it():
    written = []

    def write(data):
        written.append(data)
        return True

    viewers = {
        "gone": Viewer("", "en", lambda data: False, b"old"),
        "ready": Viewer("", "en", write, b"old"),
        "up to date": Viewer("", "zh-hans", write, b"same"),
        "stalled": Viewer("", "en", lambda data: False, b"old"),
        "new": Viewer("", "en", write),
        "on another server": Viewer("", "en", None, b"old"),
    }

    async def woken():
        hub = Hub(0)
        updates = {name: hub.next_update(viewer) for name, viewer in viewers.items()}
        updates.pop("gone").cancel()
        hub.frames = {"en": b"new", "zh-hans": viewers["up to date"].frame}
        hub._send_frames()
        return [name for name, update in updates.items() if update.done()]

    assert asyncio.run(woken()) == ["stalled", "new", "on another server"]
    assert written == [b"\x82\x03new"]
    assert [name for name, viewer in viewers.items() if viewer.frame == b"new"] == ["ready"]
