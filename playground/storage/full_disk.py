"""With the disk full, a write says so, and reading goes on."""

import contextlib
import sqlite3
from collections.abc import Iterator

from django.db import OperationalError
from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin
from psycopg.errors import DiskFull

from playground.core.errors import error_response
from simulator.messages import Message

# SQLite reports a file system's own quota, or a limit on a file's size, as a failed write.
SQLITE_CODES = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_WRITE, sqlite3.SQLITE_IOERR_SHMSIZE)
DISK_FULL = Message(
    "This was not saved, because the server's disk is full or cannot be written to. "
    "You can still open and download what was saved before."
)


def is_disk_full(error: Exception) -> bool:
    cause = error.__cause__
    return isinstance(cause, DiskFull) or getattr(cause, "sqlite_errorcode", None) in SQLITE_CODES


@contextlib.contextmanager
def unless_disk_is_full() -> Iterator[None]:
    """For a write that a reader can do without."""
    try:
        yield
    except OperationalError as error:
        if not is_disk_full(error):
            raise


class FullDiskMiddleware(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        return error_response(request, 507, DISK_FULL) if is_disk_full(error) else None
