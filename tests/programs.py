"""Programs that some tests drive, and that not every machine has."""

import os

import pytest

from benchmarks.servers import program


def required(name):
    """Its path. Without it the test is skipped, or fails where PODIUM_REQUIRE_SERVERS says that all are installed."""
    try:
        return program(name)
    except FileNotFoundError as missing:
        (pytest.fail if os.environ.get("PODIUM_REQUIRE_SERVERS") == "1" else pytest.skip)(str(missing))


def installed(name):
    """Its path. Without it the test is skipped on any machine."""
    try:
        return program(name)
    except FileNotFoundError as missing:
        pytest.skip(str(missing))
