import asyncio
import json
import sys
from urllib.error import HTTPError

import psycopg
import pytest
from django.db import OperationalError

from benchmarks.clients import Visitor, hear
from benchmarks.servers import Podium
from playground.storage.full_disk import unless_disk_is_full
from tests.playground.demo import DEMO


@pytest.mark.skipif(sys.platform != "linux", reason="limits another process's files")
def test_reading_goes_on_and_writing_says_why_not_until_there_is_room(tmp_path):
    import resource

    async def follow(code):
        async with Visitor(server.url).connect(code) as socket:
            return await hear(socket, voting=False)

    with Podium(tmp_path) as server:
        visitor = Visitor(server.url)
        link, code = visitor.upload(json.dumps(DEMO)), visitor.present(json.dumps(DEMO))
        state = visitor.type({"ref": link, "revision": 0}, "echo kept")
        limits = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (0, limits[1]))

        for path in ("/", "/healthz", f"/s/{link.removeprefix('link-')}", f"/r/{code}"):
            assert visitor.request(path)
        assert b"echo kept" in visitor.request(f"/bench/{state['ref']}/download")
        assert asyncio.run(follow(code))
        with pytest.raises(HTTPError) as refusal:
            visitor.type(state, "echo later")
        with refusal.value as answer:
            assert (answer.status, "disk is full" in json.load(answer)["error"]) == (507, True)

        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, limits)
        assert visitor.type(state, "echo later")["steps"] == state["steps"] + 1


def test_only_a_full_disk_is_passed_over():
    with unless_disk_is_full():
        raise OperationalError from psycopg.errors.DiskFull()

    with pytest.raises(OperationalError), unless_disk_is_full():
        raise OperationalError from psycopg.errors.AdminShutdown()
