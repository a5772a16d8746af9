from simulator.explain.narration import luck
from simulator.explain.narration.luck import try_seeds
from tests.builders import run
from tests.stage_scenarios import APPLY, many, prefers_ssd


def test_each_replica_is_placed_by_luck_but_their_spread_is_certain():
    found = try_seeds(run(**many(2, 2)))

    assert [odds.is_certain for odds in found.pods] == [False, False]
    assert sum(count for _, count in found.pods[0].outcomes) == 100
    assert [odds.outcomes for odds in found.workloads] == [[("n0 ×1, n1 ×1", 100)]]


def test_a_large_scenario_gets_fewer_seeds_and_says_how_many(monkeypatch):
    simulation = run(**prefers_ssd(APPLY))
    monkeypatch.setattr(luck, "MOST_WORK", 3 * (simulation.api.budget.spent + luck.RUN_COST))

    assert try_seeds(simulation).headline == "All 3 seeds give the same placements: none of them is luck."
