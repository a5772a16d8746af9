import json

import pytest
from django.test import Client


@pytest.fixture
def stranger(db):
    return Client()


@pytest.fixture
def work():
    """`work(client, attempt, steps)` types in an attempt's terminal."""

    def send(client, attempt, steps):
        attempt.workspace.refresh_from_db()
        fields = {"revision": attempt.workspace.revision, "saves": "[]", "steps": json.dumps(steps)}
        return client.post(f"/bench/attempt-{attempt.id}/do/steps", fields)

    return send
