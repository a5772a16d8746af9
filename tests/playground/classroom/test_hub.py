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


def test_a_viewer_who_leaves_does_not_keep_an_update_from_the_others():
    async def story():
        hub = Hub(0)
        leaving, staying = hub.next_update(), hub.next_update()
        leaving.cancel()
        hub._wake_viewers()
        return staying.done()

    assert asyncio.run(story())
