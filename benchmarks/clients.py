"""What a browser does, without the browser: for benchmarks and for tests against real servers."""

import asyncio
import json
import secrets
import statistics
import sys
import time
import zlib
from collections.abc import Mapping, Sequence
from typing import Any
from urllib.parse import urlencode
from urllib.request import ProxyHandler, Request, build_opener

import yaml
from websockets.asyncio.client import ClientConnection, connect
from websockets.typing import Origin

from benchmarks.servers import ROOT

PRESS_SECONDS = 0.4
OPENER = build_opener(ProxyHandler({}))


class Visitor:
    """Raises HTTPError on a refusal. Its `url` can be changed, as a load balancer would."""

    def __init__(self, url: str) -> None:
        self.url = url
        self.cookies = {"podium_visitor": secrets.token_hex(16), "csrftoken": secrets.token_hex(16)}
        cookie = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        self.headers = {"Cookie": cookie, "X-CSRFToken": self.cookies["csrftoken"]}

    def request(self, path: str, body: bytes | None = None, headers: Mapping[str, str] = {}) -> bytes:
        with OPENER.open(Request(self.url + path, body, {**self.headers, **headers}), timeout=600) as response:
            return bytes(response.read())

    def follow(self, path: str) -> str:
        """Posts an empty form, and gives the address that it leads to."""
        with OPENER.open(Request(self.url + path, b"", self.headers), timeout=600) as response:
            return str(response.url)

    def post(self, path: str, **fields: object) -> Any:
        return json.loads(self.request(path, urlencode(fields).encode()))

    def type(self, state: Mapping[str, Any], line: str, with_stage: bool = True) -> Any:
        """As a workbench does whose stage is at the end. `state` is the last answer, or a ref with revision 0."""
        steps = state.get("steps", 0)
        stage = {"open-steps": steps, "open-frame": steps} if with_stage else {}
        change = {"revision": state["revision"], "change_key": secrets.token_hex(16)}
        return self.post(f"/bench/{state['ref']}/do/type", typed=line, saves="[]", **change, **stage)

    def upload(self, scenario: str) -> str:
        """The ref of a new link."""
        return f"link-{json.loads(self.request('/api/scenarios', scenario.encode()))['id']}"

    def present(self, scenario: str) -> str:
        """The code of a new room."""
        return str(self.post("/rooms", ref=self.upload(scenario))["code"])

    def drive(self, code: str, action: str, **fields: object) -> str:
        """The room's frame afterwards."""
        return str(self.post(f"/r/{code}/drive/{action}", **fields)["frame"])

    def connect(self, code: str, **options: Any) -> connect:
        address = f"{self.url.replace('http', 'ws', 1)}/ws/rooms/{code}"
        headers = {"Cookie": self.headers["Cookie"]}
        defaults: dict[str, Any] = {
            "origin": Origin(self.url),
            "proxy": None,
            "max_size": None,
            "ping_interval": None,
            "open_timeout": 60,
        }
        return connect(address, additional_headers=headers, **(defaults | options))


def read_message(message: str | bytes) -> dict[str, Any]:
    """A frame comes compressed, and a status as text."""
    return dict(json.loads(zlib.decompress(message) if isinstance(message, bytes) else message))


async def hear(socket: ClientConnection, **wanted: object) -> dict[str, Any]:
    """The next message that has these values."""
    async with asyncio.timeout(30):
        while not wanted.items() <= (message := read_message(await socket.recv())).items():
            pass
    return message


def class_demo(rounds: int = 5) -> dict[str, Any]:
    """The home page's cluster, in which a Deployment comes and goes."""
    scenario = yaml.safe_load(min((ROOT / "playground/scenarios/gallery").glob("*.yaml")).read_text())
    return dict(scenario) | {"steps": ["kubectl apply -f web.yaml", "kubectl delete -f web.yaml"] * rounds}


async def press_key(presenter: Visitor, code: str) -> tuple[float, str]:
    """When the key was pressed, and the frame that it led to."""
    pressed = time.perf_counter()
    frame = await asyncio.to_thread(presenter.drive, code, "forward")
    await asyncio.sleep(PRESS_SECONDS)
    return pressed, frame


def percentile(values: Sequence[float], rank: int) -> float:
    return statistics.quantiles(values, n=100, method="inclusive")[rank - 1]


def judge_p95(p95: float, most_ms: int) -> None:
    """Prints it as the last line, and fails if it is too high."""
    print(f"p95 in ms:\n{p95:.1f}")
    if p95 >= most_ms:
        sys.exit(f"The p95 must be under {most_ms} ms.")


def summary(delays: Sequence[float]) -> str:
    return f"median {percentile(delays, 50):.0f} ms, p95 {percentile(delays, 95):.0f} ms, slowest {max(delays):.0f} ms"
