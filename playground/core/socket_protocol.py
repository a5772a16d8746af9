"""Lets a plain loop write one message to thousands of sockets. ASGI would wake a task and frame it again for each."""

from collections.abc import Callable, Mapping
from typing import Any

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame, Opcode

EXTENSION = "podium.write"

Write = Callable[[bytes], bool]  # takes what `framed` gives, and says whether the socket was ready for it


class SocketProtocol(WebSocketsSansIOProtocol):
    async def run_asgi(self) -> None:
        self.scope["extensions"] = {**self.scope["extensions"], EXTENSION: {"write": self.write_if_ready}}
        await super().run_asgi()

    def write_if_ready(self, data: bytes) -> bool:
        if is_ready := self.writable.is_set() and not self.close_sent and not self.transport.is_closing():
            self.transport.write(data)
        return is_ready


def framed(message: bytes) -> bytes:
    return Frame(Opcode.BINARY, message).serialize(mask=False)


def writer_of(scope: Mapping[str, Any]) -> Write | None:
    """None unless `podium serve` runs the application."""
    write: Write | None = scope.get("extensions", {}).get(EXTENSION, {}).get("write")
    return write
