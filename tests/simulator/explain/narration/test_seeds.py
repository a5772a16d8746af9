from simulator.explain.narration import seeds
from simulator.explain.narration.seeds import try_seeds
from tests.builders import run
from tests.stage_scenarios import APPLY, many, prefers_ssd


def test_each_replica_is_placed_by_luck_but_their_spread_is_certain():
    found = try_seeds(run(**many(2, 2)))

    assert [placements.is_certain for placements in found.pods] == [False, False]
    assert sum(count for _, count in found.pods[0].outcomes) == 100
    assert [placements.outcomes for placements in found.workloads] == [[("n0 ×1, n1 ×1", 100)]]


def test_a_large_scenario_gets_fewer_seeds_and_says_how_many(monkeypatch):
    simulation = run(**prefers_ssd(APPLY))
    monkeypatch.setattr(seeds, "MOST_WORK", 3 * (simulation.api.budget.spent + seeds.RUN_COST))

    assert try_seeds(simulation).headline == "All 3 seeds give the same placements: none of them is luck."
