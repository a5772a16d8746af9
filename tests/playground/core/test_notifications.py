import asyncio
import logging

import pytest

from benchmarks.servers import Redis
from playground.core import notifications
from tests.programs import required


@pytest.fixture
def redis(tmp_path, settings):
    required("redis-server")
    with Redis(tmp_path) as server:
        settings.CHANNEL_LAYERS = {"default": settings.REDIS_LAYER | {"CONFIG": {"hosts": [server.url]}}}
        yield server


@pytest.mark.servers
def test_an_outage_of_redis_logs_one_line(redis, caplog, monkeypatch):
    heard = []
    monkeypatch.setattr(notifications, "notify_own_process", heard.append)

    async def notify_until_heard(topic):
        async with asyncio.timeout(30):
            while topic not in heard:
                await notifications.notify_other_processes(topic)
                await asyncio.sleep(0.05)

    async def story():
        notifications.start_listening.__wrapped__()
        await notify_until_heard("room-1")
        redis.kill()
        for _ in range(10):
            await notifications.notify_other_processes("room-2")
            await asyncio.sleep(0.1)
        redis.start()
        await notify_until_heard("room-3")

    with caplog.at_level(logging.WARNING):
        asyncio.run(story())

    assert [line.count("Redis does not answer") for line in caplog.text.splitlines()] == [1]
