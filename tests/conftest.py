import os
import shutil
import tempfile

import django
import pytest

HOSTING_VARIABLES = ("DATABASE_URL", "REDIS_URL", "PODIUM_URL", "PODIUM_DEBUG", "PODIUM_SECRET_KEY")


def pytest_configure(config):
    """Tests never touch the developer's own data or servers."""
    for name in HOSTING_VARIABLES:
        os.environ.pop(name, None)
    folder = tempfile.mkdtemp(prefix="podium-tests-")
    config.add_cleanup(lambda: shutil.rmtree(folder, ignore_errors=True))
    os.environ.update(PODIUM_DATA_DIR=folder, DJANGO_SETTINGS_MODULE="playground.settings")
    django.setup()


@pytest.fixture(autouse=True)
def fresh_rate_limits():
    from playground.throttle import limiter

    limiter.cache_clear()
