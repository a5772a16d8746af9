"""How long a presenter's key press takes to reach every viewer, on loopback. The last line is the p95 in ms."""

import argparse
import asyncio
import contextlib
import gc
import json
import random
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

import uvloop
from websockets.asyncio.client import ClientConnection
from websockets.exceptions import ConnectionClosed

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from benchmarks.clients import Visitor, class_demo, hear, judge_p95, percentile, press_key, read_message, summary
from benchmarks.crowd import Crowd
from benchmarks.servers import Podium, shared_servers
from playground.cli.serve import allow_many_sockets

MOST_VIEWERS = 4_000
PRESSES = 30
MOST_MS = 150
FILLING_FRAMES = 60


def with_ballast(scenario: dict[str, Any]) -> str:
    """Files that do not compress, which the first step removes."""
    noise = random.Random(0)
    ballast = {f"ballast-{number}": noise.randbytes(10_000).hex() for number in range(12)}
    return json.dumps(scenario | {"files": ballast | scenario["files"], "steps": ["rm ballast-*", *scenario["steps"]]})


async def stall(presenter: Visitor, code: str) -> ClientConnection:
    """A viewer that stops reading. Large frames then fill every buffer between it and the server."""
    stalled = await Visitor(presenter.url).connect(code, max_queue=None)
    stalled.transport.pause_reading()
    async with Visitor(presenter.url).connect(code) as witness:
        for number in range(FILLING_FRAMES):
            frame = await asyncio.to_thread(presenter.drive, code, "go", frame="0" if number % 2 else "0.0")
            await hear(witness, frame=frame)
    await asyncio.to_thread(presenter.drive, code, "go", frame="0")
    await asyncio.to_thread(presenter.drive, code, "skip")
    return stalled


async def wake(stalled: ClientConnection, last: str) -> str:
    stalled.transport.resume_reading()
    frames = 0
    with contextlib.suppress(ConnectionClosed):
        async with asyncio.timeout(30), stalled:
            async for message in stalled:
                frames += isinstance(message, bytes)
                if read_message(message).get("frame") == last:
                    return f"caught up, having read {frames} of over {FILLING_FRAMES + PRESSES} frames"
    return "was dropped for not answering pings"


async def measure(url: str, viewers: int) -> float:
    presenter, crowd = Visitor(url), Crowd()
    code = await asyncio.to_thread(presenter.present, with_ballast(class_demo()))
    stalled = await stall(presenter, code)
    await crowd.join(url, code, viewers)
    gc.freeze()  # real viewers do not share a collector, whose pauses would be counted against the server
    began = time.process_time()
    presses = [await press_key(presenter, code) for _ in range(PRESSES)]
    await asyncio.sleep(2)
    delays, stale = crowd.delays(presses), crowd.stale(presses[-1][1])
    print(f"{viewers:,} viewers, {PRESSES} presses: {summary(delays)}")
    print(f"the viewers' own CPU time: {1000 * (time.process_time() - began) / PRESSES:.0f} ms a press")
    print(f"the stalled viewer {await wake(stalled, presses[-1][1])}; left on a stale frame: {stale}")
    crowd.leave()
    if stale:
        sys.exit("Some viewers were left on a stale frame.")
    return percentile(delays, 95)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--viewers", type=int, default=2_500)
    parser.add_argument("--workers", type=int, default=1, choices=range(1, 9), help="above 1, on PostgreSQL and Redis")
    arguments = parser.parse_args()
    if not 1 <= arguments.viewers <= MOST_VIEWERS:
        parser.error(f"--viewers must be between 1 and {MOST_VIEWERS}")
    allow_many_sockets()
    with contextlib.ExitStack() as stack:
        folder, variables = Path(stack.enter_context(tempfile.TemporaryDirectory())), {}
        if arguments.workers > 1:
            postgres, redis = stack.enter_context(shared_servers())
            variables = {"DATABASE_URL": postgres.url, "REDIS_URL": redis.url}
        server = stack.enter_context(Podium(folder, arguments.workers, **variables))
        p95 = uvloop.run(measure(server.url, arguments.viewers))
    judge_p95(p95, MOST_MS)


if __name__ == "__main__":
    main()
