"""Real servers on loopback, for benchmarks and tests."""

import contextlib
import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, Self

import psycopg

ROOT = Path(__file__).resolve().parent.parent
START_SECONDS = 60


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


class Server:
    """A process group that listens on a port, and can be killed and started again."""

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
            self.signal_to_end()
            self.process.wait()

    def signal_to_end(self) -> None:
        if sys.platform == "win32":
            self.process.kill()  # it has no process groups, but the simulator's processes end with their server
        else:
            os.killpg(self.process.pid, signal.SIGKILL)


class Podium(Server):
    def __init__(self, folder: Path, workers: int = 1, **variables: str) -> None:
        port = free_port()
        self.url = f"http://127.0.0.1:{port}"
        own = {"PODIUM_DATA_DIR": str(folder), "DATABASE_URL": "", "REDIS_URL": "", "PODIUM_URL": ""}
        command = [
            sys.executable,
            "-c",
            f"from playground.cli.serve import serve; serve('127.0.0.1', {port}, {workers})",
        ]
        super().__init__(command, port, folder / f"podium-{port}.log", cwd=ROOT, env=os.environ | own | variables)


class Redis(Server):
    def __init__(self, folder: Path) -> None:
        port = free_port()
        self.url = f"redis://127.0.0.1:{port}"
        command = [program("redis-server"), "--bind", "127.0.0.1", "--port", str(port), "--save", ""]
        super().__init__(command, port, folder / "redis.log", cwd=folder)


class Postgres(Server):
    def __init__(self, folder: Path) -> None:
        """It refuses to run as root, so `folder` must be one that another user can reach."""
        port, data = free_port(), folder / "postgres"
        self.url = f"postgres://podium@127.0.0.1:{port}/postgres"
        options: dict[str, Any] = {"cwd": data}
        data.mkdir()
        if sys.platform != "win32" and os.geteuid() == 0:
            shutil.chown(data, "nobody")
            options["user"] = "nobody"
        create = [
            program("initdb"),
            "--username=podium",
            "--auth=trust",
            "--encoding=UTF8",
            "--no-locale",
            "--no-sync",
            ".",
        ]
        subprocess.run(create, check=True, capture_output=True, **options)
        command = [program("postgres"), "-D", ".", "-h", "127.0.0.1", "-p", str(port), "-k", ""]
        super().__init__(command, port, folder / "postgres.log", **options)

    def probe(self) -> None:
        try:
            psycopg.connect(self.url).close()
        except psycopg.OperationalError as error:
            raise OSError from error

    def signal_to_end(self) -> None:
        """Its children leave the process group, so it must stop them itself."""
        subprocess.run([program("pg_ctl"), "kill", "INT", str(self.process.pid)], check=True, **self.options)


def program(name: str) -> str:
    """Debian keeps PostgreSQL's programs off the PATH."""
    folders = [os.environ.get("PATH", ""), *map(str, sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True))]
    if path := shutil.which(name, path=os.pathsep.join(folders)):
        return path
    raise FileNotFoundError(f"{name} is not installed")


@contextlib.contextmanager
def shared_servers() -> Iterator[tuple[Postgres, Redis]]:
    with tempfile.TemporaryDirectory(prefix="podium-servers-") as name:
        folder = Path(name)
        folder.chmod(0o711)
        with Redis(folder) as redis, Postgres(folder) as postgres:
            yield postgres, redis
