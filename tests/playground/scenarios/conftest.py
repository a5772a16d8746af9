import pytest

from tests.playground.scenarios.bench_client import Tab


@pytest.fixture
def tab(db):
    """A visitor on the home page, who has changed nothing."""
    return Tab()


@pytest.fixture
def owner(tab):
    """A visitor whose workspace has two steps."""
    tab.type("echo mine")
    return tab
