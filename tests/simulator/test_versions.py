import pytest

from simulator.scenario import Scenario, ScenarioError
from simulator.scenario_file import dump_scenario, load_scenario
from simulator.scheduler.scheduler import Scheduler
from simulator.simulation import Simulation, simulate
from simulator.versions import SCENARIO_RULES, ScenarioRules

WEB = "nodes: [{name: a}]\nsteps: [kubectl create deployment web --image=nginx]\n"
VERSIONS = {"": 1, "version:\n": 1, "version: 1\n": 1, 'version: "1"\n': 1, "version: 2\n": 2}


@pytest.mark.parametrize(("line", "version"), VERSIONS.items())
def test_the_version_is_read_and_always_written(line, version):
    scenario = load_scenario(line + WEB)

    assert scenario.version == version
    assert dump_scenario(scenario).startswith(f"version: {version}\n")


def test_a_program_may_still_pass_the_other_fields_by_position():
    assert Scenario("Title", "Text", "1.36", 7) == Scenario(
        title="Title", description="Text", kubernetes="1.36", seed=7
    )


@pytest.mark.parametrize(("version", "words"), [(3, "needs a newer Podium"), (0, "no version 0")])
def test_a_program_cannot_make_a_scenario_of_an_unknown_version(version, words):
    with pytest.raises(ScenarioError, match=words):
        Scenario(version=version)


@pytest.mark.parametrize(("version", "node"), [(1, "a"), (2, None)])
def test_a_new_rule_changes_only_its_own_version(monkeypatch, version, node):
    class NewRules(ScenarioRules):
        ignores_pods = True

    def work(scheduler, real=Scheduler.work):
        if not getattr(scheduler.api.settings.rules, "ignores_pods", False):
            real(scheduler)

    monkeypatch.setitem(SCENARIO_RULES, 2, NewRules())
    monkeypatch.setattr(Scheduler, "work", work)
    scenario = load_scenario(f"version: {version}\n{WEB}")
    fork = Simulation(scenario).fork()
    fork.run(scenario.steps[0])

    for simulation in (simulate(scenario), fork):
        assert [pod["spec"].get("nodeName") for pod in simulation.api.store.all("Pod")] == [node]
        assert simulation.scenario.version == version


@pytest.mark.parametrize(("version", "is_said"), [(1, True), (2, False)])
def test_podium_says_when_it_ignores_declared_images(version, is_said):
    start = simulate(load_scenario(f"version: {version}\nimages: {{shop/api: {{}}}}\n{WEB}")).timeline[0]

    assert any("ignores `images`" in notice for notice in start.notices) == is_said
