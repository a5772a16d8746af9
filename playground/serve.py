"""`podium serve`: migrate, then serve."""

import os
import sys

import django
import uvicorn
from django.conf import settings
from django.core.management import call_command
from django.db import connections

LARGEST_SOCKET_MESSAGE = 4096


def serve(host: str, port: int, workers: int) -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "playground.settings")
    os.environ["PODIUM_LISTEN_HOST"] = host
    django.setup()
    if workers > 1 and not settings.REDIS_URL:
        sys.exit("podium: several workers need REDIS_URL, through which they share live classes.")
    call_command("migrate", verbosity=0)
    connections.close_all()
    print(f"Podium is at {settings.PUBLIC_URL or f'http://{host}:{port}'} (data in {settings.DATA_DIR})", flush=True)
    uvicorn.run(
        "playground.asgi:application",
        host=host,
        port=port,
        workers=workers,
        lifespan="off",
        log_level="warning",
        server_header=False,
        timeout_graceful_shutdown=3,
        ws_max_size=LARGEST_SOCKET_MESSAGE,
        ws_per_message_deflate=False,  # it would compress one frame again for every viewer
    )
