"""`podium serve`: migrate, then serve."""

import contextlib
import os
import sys

import django
import psycopg
import uvicorn
from django.conf import settings
from django.core.management import call_command
from django.db import Error, connection

from simulator.messages import Message

LARGEST_SOCKET_MESSAGE = 4096
WANTED_FILES = 10_240  # the most that macOS gives; its default of 256 is too few sockets for a large class
MIGRATION_LOCK = 0x706F6469
# On Windows, one of asyncio's loops holds only 512 sockets. The other stops listening when a connection breaks while it
# is being accepted (CPython's gh-93821).
EVENT_LOOP = "winloop:new_event_loop" if sys.platform == "win32" else "auto"


def allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < WANTED_FILES:
            resource.setrlimit(resource.RLIMIT_NOFILE, (hard if 0 <= hard < WANTED_FILES else WANTED_FILES, hard))


def migrate() -> None:
    with contextlib.ExitStack() as stack:
        if connection.vendor == "postgresql":
            # Machines that start together take turns. The lock goes when its own connection closes.
            turn = stack.enter_context(psycopg.connect(**connection.get_connection_params()))
            turn.execute("SELECT pg_advisory_lock(%s)", [MIGRATION_LOCK])
        call_command("migrate", verbosity=0)
    connection.close()


def keep_sqlite_open() -> None:
    """SQLite removes its index of the log with its last connection, and cannot make one again on a full disk."""
    if connection.vendor == "sqlite":
        connection.introspection.table_names()


def own_url(host: str, port: int) -> str:
    """Where this computer's browser finds the server. On Windows it cannot open 0.0.0.0, which means every address."""
    name = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{name}]:{port}" if ":" in name else f"http://{name}:{port}"


def serve(host: str, port: int, workers: int) -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "playground.settings")
    os.environ["PODIUM_LISTEN_HOST"] = host
    django.setup()
    if not 0 < port < 2**16 or workers < 1:
        sys.exit(Message("podium: --port must be between 1 and 65535, and --workers at least 1."))
    if workers > 1 and not settings.REDIS_URL:
        sys.exit(Message("podium: several workers need REDIS_URL, through which they share live classes."))
    try:
        migrate()
        keep_sqlite_open()
    except (Error, psycopg.Error) as error:
        sys.exit(Message("podium: the database cannot be used: {error}", error=str(error)))
    allow_many_sockets()
    url = settings.PUBLIC_URL or own_url(host, port)
    print(Message("Podium is at {url} (data in {folder})", url=url, folder=str(settings.DATA_DIR)), flush=True)
    uvicorn.run(
        "playground.asgi:application",
        host=host,
        port=port,
        workers=workers,
        loop=EVENT_LOOP,
        lifespan="off",
        log_level="warning",
        server_header=False,
        timeout_graceful_shutdown=3,
        timeout_worker_healthcheck=60,  # so that a worker busy with a long simulation is not restarted
        ws="playground.core.socket_protocol:SocketProtocol",
        ws_max_size=LARGEST_SOCKET_MESSAGE,
        ws_per_message_deflate=False,  # it would compress one frame again for every viewer
    )
