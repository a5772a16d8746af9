"""Commands and a live class while the largest allowed scenario runs. The last line is the worse p95 in ms."""

import argparse
import asyncio
import json
import sys
import tempfile
import time
from pathlib import Path

import uvloop

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from benchmarks.clients import Visitor, class_demo, judge_p95, percentile, press_key, summary
from benchmarks.crowd import Crowd
from benchmarks.limits import ORDINARY_LINES, config_maps, largest_scenario
from benchmarks.servers import Podium
from simulator.limits import MEGABYTE, WEB

MOST_MS = 500
VIEWERS = 60


def run_largest(url: str, scenario: str) -> str:
    began, visitor = time.perf_counter(), Visitor(url)
    page = visitor.request(f"/s/{visitor.upload(scenario).removeprefix('link-')}")
    seconds, refused = time.perf_counter() - began, page.count(b"The step was undone")
    return f"the largest scenario was uploaded, run and opened in {seconds:.1f} s; steps that met a limit: {refused}"


async def type_commands(visitor: Visitor, ref: str, largest: asyncio.Task[str]) -> list[float]:
    delays: list[float] = []
    state = {"ref": ref, "revision": 0}
    while not largest.done():
        number, turn = divmod(len(delays), len(ORDINARY_LINES))
        began = time.perf_counter()
        state = await asyncio.to_thread(visitor.type, state, ORDINARY_LINES[turn].format(number), with_stage=False)
        delays.append(1000 * (time.perf_counter() - began))
        await asyncio.sleep(0.25)
    return delays


async def measure(url: str, scenario: str) -> float:
    presenter, typist, crowd = Visitor(url), Visitor(url), Crowd()
    code = presenter.present(json.dumps(class_demo(rounds=200)))
    ref = typist.upload(json.dumps(class_demo(rounds=0)))
    await crowd.join(url, code, VIEWERS)
    largest = asyncio.create_task(asyncio.to_thread(run_largest, url, scenario))
    typing = asyncio.create_task(type_commands(typist, ref, largest))
    presses = []
    while not largest.done():
        presses.append(await press_key(presenter, code))
    results = {"another visitor's commands": await typing, f"a class of {VIEWERS}": crowd.delays(presses)}
    crowd.leave()
    print(largest.result())
    for name, delays in results.items():
        print(f"{name}: {summary(delays)}")
    return max(percentile(delays, 95) for delays in results.values())


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--objects", action="store_true", help="run 19 MB of small objects, the costliest to pass about"
    )
    largest = config_maps(19 * MEGABYTE) if parser.parse_args().objects else largest_scenario(WEB)
    with tempfile.TemporaryDirectory() as folder, Podium(Path(folder)) as server:
        worse = uvloop.run(measure(server.url, largest))
    judge_p95(worse, MOST_MS)
