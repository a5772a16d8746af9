"""Many viewers of one class, and when each got each frame.

They share the machine with the server, where real ones have a device each. So they do no more than read each message
to its last byte: `websockets` would cost more than the server does. Frames are unpacked and checked afterwards.
"""

import asyncio
import time
from collections.abc import Sequence
from typing import cast
from urllib.parse import urlsplit

from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.typing import Origin
from websockets.uri import parse_uri

from benchmarks.clients import Visitor, read_message

JOINING_AT_ONCE = 50
JOINING_SECONDS = 60
LENGTH_BYTES = {126: 2, 127: 8}  # in a WebSocket frame, these two lengths say that the real one follows


class Viewer(asyncio.Protocol):
    def __init__(self, frames: dict[bytes, bytes]) -> None:
        self.arrivals: list[tuple[float, bytes]] = []
        self._frames = frames  # the crowd keeps one copy of each
        self._unread, self._is_open = b"", False

    async def join(self, url: str, code: str) -> None:
        """Returns once the first frame has come."""
        client = ClientProtocol(parse_uri(f"{url.replace('http', 'ws', 1)}/ws/rooms/{code}"), origin=Origin(url))
        handshake, address = client.connect(), urlsplit(url)
        handshake.headers["Cookie"] = Visitor(url).headers["Cookie"]
        await asyncio.get_running_loop().create_connection(lambda: self, str(address.hostname), address.port or 80)
        self.transport.write(handshake.serialize())
        while not self.arrivals:
            if self.transport.is_closing():
                raise ConnectionError("The server turned a viewer away.")
            await asyncio.sleep(0.02)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast("asyncio.Transport", transport)

    def data_received(self, data: bytes) -> None:
        data = self._unread + data
        if not self._is_open and b"\r\n\r\n" in data:
            self._is_open, data = True, data.partition(b"\r\n\r\n")[2]
        while self._is_open and len(data) >= 2:
            start = 2 + LENGTH_BYTES.get(data[1], 0)
            end = start + (int.from_bytes(data[2:start]) or data[1])
            if len(data) < end:
                break
            opcode, payload, data = data[0] & 0x0F, data[start:end], data[end:]
            if opcode == Opcode.BINARY:
                self.arrivals.append((time.perf_counter(), self._frames.setdefault(payload, payload)))
            elif opcode == Opcode.PING:
                self.transport.write(Frame(Opcode.PONG, payload).serialize(mask=True))
        self._unread = data


class Crowd:
    def __init__(self) -> None:
        self._viewers: list[Viewer] = []
        self._frames: dict[bytes, bytes] = {}

    async def join(self, url: str, code: str, viewers: int) -> None:
        for first in range(0, viewers, JOINING_AT_ONCE):
            joining = [Viewer(self._frames) for _ in range(min(JOINING_AT_ONCE, viewers - first))]
            await asyncio.wait_for(asyncio.gather(*(viewer.join(url, code) for viewer in joining)), JOINING_SECONDS)
            self._viewers += joining

    def leave(self) -> None:
        for viewer in self._viewers:
            viewer.transport.close()

    def delays(self, presses: Sequence[tuple[float, str]]) -> list[float]:
        """Milliseconds from each key press until each viewer had that frame or a newer one."""
        order = {frame: index for index, (_, frame) in enumerate(presses)}
        reached = {message: order.get(read_message(message)["frame"], -1) for message in self._frames}
        return [
            1000 * (next((at for at, message in viewer.arrivals if reached[message] >= index), float("inf")) - pressed)
            for viewer in self._viewers
            for index, (pressed, _) in enumerate(presses)
        ]

    def stale(self, frame: str) -> int:
        return sum(read_message(viewer.arrivals[-1][1])["frame"] != frame for viewer in self._viewers)
