"""Real servers on loopback, for benchmarks and tests."""

import contextlib
import os
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Self

ROOT = Path(__file__).resolve().parent.parent
START_SECONDS = 60


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


class Server:
    """A process group that listens on a port, and can be killed and started again."""

    stop_signal = signal.SIGKILL

    def __init__(self, command: Sequence[str], port: int, log: Path, **options: Any) -> None:
        self.command, self.port, self.log, self.options = command, port, log, options

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *error: object) -> None:
        self.kill()

    def start(self) -> None:
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                self.command, stdout=log, stderr=log, start_new_session=True, **self.options
            )
        deadline = time.monotonic() + START_SECONDS
        while self.process.poll() is None and time.monotonic() < deadline:
            with contextlib.suppress(OSError):
                return self.probe()
            time.sleep(0.05)
        self.kill()
        raise RuntimeError(f"{self.command[0]} did not start:\n{self.log.read_text()}")

    def probe(self) -> None:
        socket.create_connection(("127.0.0.1", self.port)).close()

    def kill(self) -> None:
        if self.process.poll() is None:
            os.killpg(self.process.pid, self.stop_signal)
            self.process.wait()


class Podium(Server):
    def __init__(self, folder: Path, workers: int = 1, **variables: str) -> None:
        port = free_port()
        self.url = f"http://127.0.0.1:{port}"
        own = {"PODIUM_DATA_DIR": str(folder), "DATABASE_URL": "", "REDIS_URL": "", "PODIUM_URL": ""}
        command = [sys.executable, "-c", f"from playground.serve import serve; serve('127.0.0.1', {port}, {workers})"]
        super().__init__(command, port, folder / f"podium-{port}.log", cwd=ROOT, env=os.environ | own | variables)
