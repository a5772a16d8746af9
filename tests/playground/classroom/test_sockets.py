"""Against real servers: one process on SQLite, and several on PostgreSQL and Redis."""

import asyncio
import contextlib
import json
from concurrent.futures import ThreadPoolExecutor
from urllib.error import HTTPError

import pytest
from redis import Redis
from websockets.exceptions import ConnectionClosed, InvalidStatus

from benchmarks.clients import Visitor, hear, press_key
from benchmarks.servers import Podium, shared_servers
from playground.core.errors import TOO_LARGE
from tests.playground.demo import DEMO
from tests.playground.kubeapi.cluster import MAPS
from tests.playground.kubeapi.live import LiveCluster
from tests.programs import required

CHANNEL = "asgi__group__changes"


@pytest.fixture(scope="module")
def alone(tmp_path_factory):
    with Podium(tmp_path_factory.mktemp("alone")) as server:
        yield server
    assert "Traceback" not in server.log.read_text()


@pytest.fixture(scope="module")
def fleet(tmp_path_factory):
    """Two machines, one of them with two workers, and their Redis."""
    required("initdb")
    required("redis-server")
    with shared_servers() as (postgres, redis):
        shared = {"DATABASE_URL": postgres.url, "REDIS_URL": redis.url}
        with (
            Podium(tmp_path_factory.mktemp("a"), 2, **shared) as first,
            Podium(tmp_path_factory.mktemp("b"), **shared) as second,
        ):
            yield first, second, redis


def start_class(server):
    presenter = Visitor(server.url)
    return presenter, presenter.present(json.dumps(DEMO))


async def close_code(socket):
    async with asyncio.timeout(30):
        with contextlib.suppress(ConnectionClosed):
            async for _ in socket:
                pass
    return socket.close_code


@pytest.mark.parametrize("origin", [None, "null", "http://elsewhere.invalid", "http://127.0.0.1:1"])
def test_a_socket_from_another_origin_is_refused(alone, origin):
    presenter, code = start_class(alone)

    async def attempt():
        await presenter.connect(code, origin=origin)

    with pytest.raises(InvalidStatus, match="403"):
        asyncio.run(attempt())


def test_no_message_drives_a_room_and_a_wrong_code_gets_nothing(alone):
    presenter, code = start_class(alone)

    async def story():
        for sender in (Visitor(alone.url), presenter):
            for message in ('{"action": "forward"}', b"\0"):
                async with sender.connect(code) as socket:
                    await socket.send(message)
                    assert await close_code(socket) == 4405
        async with presenter.connect("AAAAAA") as socket:
            assert await close_code(socket) == 4404

    asyncio.run(story())
    assert presenter.drive(code, "forward") == "1.0.0"


def test_students_are_counted_once_each_and_presenters_not_at_all(alone):
    presenter, code = start_class(alone)
    ada, ben = Visitor(alone.url), Visitor(alone.url)

    async def story():
        async with presenter.connect(code) as own, ada.connect(code), ada.connect(code):
            async with ben.connect(code):
                await hear(own, following=2)
            return await hear(own, following=1)

    assert asyncio.run(story())["following"] == 1


def test_a_body_past_the_limit_is_refused_by_the_real_server(alone):
    with pytest.raises(HTTPError) as refusal:
        Visitor(alone.url).request("/api/scenarios", b"#" * 25_000_000)

    assert (refusal.value.code, json.load(refusal.value)) == (413, {"error": TOO_LARGE})


async def survives_a_kill(presenter, code, student, killed):
    presenter.post(f"/bench/room-{code}/do/type", typed="echo kept", revision=1, saves="[]")
    frame = presenter.drive(code, "ask")
    async with student.connect(code) as socket:
        poll = (await hear(socket, frame=frame))["poll"]["token"]
        student.post(f"/r/{code}/vote", poll=poll, choice="big")
        killed.kill()
    killed.start()
    async with student.connect(code) as socket:
        back = await hear(socket, frame=frame)
        await hear(socket, tallies={poll: {"big": 1}})
        await hear(socket, frame=presenter.drive(code, "forward"))
    return back["terminal"][0]["output"]


def test_sigkill_loses_no_acknowledged_step_or_vote(alone):
    assert asyncio.run(survives_a_kill(*start_class(alone), Visitor(alone.url), alone)) == "kept\n"


@pytest.mark.servers
def test_sigkill_of_one_machine_loses_nothing(fleet):
    first, second, _ = fleet

    assert asyncio.run(survives_a_kill(*start_class(first), Visitor(second.url), second)) == "kept\n"


@pytest.mark.servers
def test_any_worker_serves_any_request_and_a_redis_restart_loses_nothing(fleet):
    first, second, redis = fleet
    presenter, code = start_class(first)
    students = [Visitor(server.url) for server in (first, second) * 3]

    async def all_hear(sockets, **wanted):
        return await asyncio.gather(*(hear(socket, **wanted) for socket in sockets))

    async def story():
        async with contextlib.AsyncExitStack() as stack:
            sockets = [await stack.enter_async_context(student.connect(code)) for student in students]
            await all_hear(sockets, following=6)
            redis.kill()
            presenter.url = second.url
            poll = (await all_hear(sockets, frame=presenter.drive(code, "ask")))[0]["poll"]["token"]
            for student in students:
                student.post(f"/r/{code}/vote", poll=poll, choice="big")
            redis.start()
            await all_hear(sockets, tallies={poll: {"big": 6}})
            await all_hear(sockets, frame=presenter.drive(code, "forward"))
            with Redis.from_url(redis.url) as client, client.pubsub(ignore_subscribe_messages=True) as spy:
                async with asyncio.timeout(30):
                    while client.pubsub_numsub(CHANNEL)[0][1] < 2:  # both machines listen again
                        await asyncio.sleep(0.1)
                spy.subscribe(CHANNEL)
                spy.get_message(timeout=10)
                presenter.drive(code, "forward")
                return spy.get_message(timeout=10)

    assert asyncio.run(story()) is not None


@pytest.mark.servers
def test_clients_write_through_every_worker_at_once_and_a_watch_on_any_sees_it_all(fleet):
    first, second, _ = fleet
    live, names = LiveCluster(first), [f"map-{number:02}" for number in range(12)]

    def create(name, server):
        return live.call(MAPS, {"metadata": {"name": name, "labels": {"new": ""}}}, server.url)["metadata"]

    with live.open(f"{MAPS}?watch=1&labelSelector=new", None, second.url) as watch, ThreadPoolExecutor(6) as clients:
        made = list(clients.map(create, names, (first, second) * 6))
        seen = [json.loads(watch.readline())["object"]["metadata"] for _ in names]

    assert {item["name"]: item["resourceVersion"] for item in seen} == {
        item["name"]: item["resourceVersion"] for item in made
    }


def test_each_viewer_gets_the_stage_in_their_own_language(alone):
    presenter, code = start_class(alone)

    async def headings():
        sockets = [await presenter.connect(f"{code}?language={language}") for language in ("en", "zh-hans", "none")]
        _, frame = await press_key(presenter, code)
        return ["Actions for this" in (await hear(socket, frame=frame))["html"] for socket in sockets]

    assert asyncio.run(headings()) == [True, False, True]
