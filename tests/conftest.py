"""Sets Django up, on import, so that other conftest files can import models. Tests never touch real data or servers."""

import gc
import math
import os
import tempfile

import django
import pytest

from playground.core import shares
from playground.core.throttle import limiter

# Windows cannot delete a database that a process still has open.
DATA_FOLDER = tempfile.TemporaryDirectory(prefix="podium-tests-", ignore_cleanup_errors=True)

for name in ("DATABASE_URL", "REDIS_URL", "PODIUM_URL", "PODIUM_DEBUG", "PODIUM_SECRET_KEY"):
    os.environ.pop(name, None)
os.environ.update(PODIUM_DATA_DIR=DATA_FOLDER.name, DJANGO_SETTINGS_MODULE="playground.settings")
django.setup()


def pytest_collection_finish():
    """Python would otherwise walk every collected test again and again."""
    gc.freeze()
    gc.set_threshold(50_000, 20, 100)


def pytest_unconfigure():
    DATA_FOLDER.cleanup()


@pytest.fixture(autouse=True)
def fresh_rate_limits():
    limiter.cache_clear()


@pytest.fixture(autouse=True)
def nobody_is_busy(monkeypatch):
    """Or where a test's work runs would depend on how long the tests before it took."""
    monkeypatch.setattr(shares, "BUSY_SECONDS", math.inf)
