"""Room on Python's stack for the shell's own limit on nesting."""

from __future__ import annotations

import sys
from threading import Lock

from simulator.limits import MAX_NESTING

# A level of nesting takes about 15 frames, and the innermost command may read a manifest that is nested as deeply.
EXTRA_FRAMES = 30 * MAX_NESTING


class RaisedRecursionLimit:
    """Threads share Python's limit, so the first one to enter raises it, and the last one to leave puts it back."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._users = 0

    def __enter__(self) -> None:
        with self._lock:
            if not self._users:
                self._original = sys.getrecursionlimit()
                sys.setrecursionlimit(self._original + EXTRA_FRAMES)
            self._users += 1

    def __exit__(self, *_: object) -> None:
        with self._lock:
            self._users -= 1
            if not self._users:
                sys.setrecursionlimit(self._original)


raised_recursion_limit = RaisedRecursionLimit()
