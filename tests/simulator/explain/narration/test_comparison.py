import pytest

from simulator.explain.narration.comparison import compare
from simulator.scheduler.replay import explain_cycle
from tests.builders import run
from tests.stage_scenarios import APPLY, many, prefers_ssd

SSD_WINS = (
    "worker-3 beats worker-2 by 163 points, most of all through NodeAffinity. "
    "On worker-3: It matches disk=ssd. On worker-2: It has none of the preferred labels."
)
CASES = {
    "the winner first": (prefers_ssd(APPLY), "worker-3", "worker-2", SSD_WINS),
    "the loser first": (prefers_ssd(APPLY), "worker-2", "worker-3", SSD_WINS),
    "one is struck out": (
        prefers_ssd(APPLY),
        "worker-1",
        "worker-2",
        "worker-1 is struck out by NodeResourcesFit, so it gets no score. worker-2 passes every filter.",
    ),
    "a tie": (many(2, 1), "n0", "n1", "n0 and n1 are tied. Only luck could choose between them."),
}


@pytest.mark.parametrize(("data", "first", "second", "headline"), CASES.values(), ids=CASES)
def test_compare(data, first, second, headline):
    simulation = run(**data)
    detail = explain_cycle(simulation.api, simulation.timeline[1].cycles[0], None)

    assert compare(detail, first, second).headline == headline
