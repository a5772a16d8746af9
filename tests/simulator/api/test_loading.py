import pytest

from simulator.api import loading, server
from simulator.api.resources import built_in_by_kind
from simulator.scenario import Scenario, ScenarioError
from simulator.simulation import Simulation


def loaded(kind, metadata, version):
    manifest = {"apiVersion": built_in_by_kind()[kind].api_version, "kind": kind, "metadata": metadata}
    manifest |= {"data": {"b": "Yg==", "a": "YQ=="}} if kind in ("ConfigMap", "Secret") else {}
    try:
        return repr(Simulation(Scenario(objects=(manifest,), version=version)).api.store.all(kind))
    except ScenarioError as error:
        return str(error)


@pytest.mark.parametrize("kind", sorted(loading.ONLY_STORED))
def test_a_kind_that_is_only_stored_loads_as_admission_would_leave_it(monkeypatch, kind):
    cases = [({"name": "a"}, 1), ({"name": "a"}, 2), ({"name": "a:b"}, 2), ({"name": "a", "labels": {"?": ""}}, 2)]
    without_admission = [loaded(kind, *case) for case in cases]
    monkeypatch.setattr(server, "ONLY_STORED", frozenset())

    assert without_admission == [loaded(kind, *case) for case in cases]
