from pathlib import Path

import pytest

from simulator.explain.narration.frames import Frame
from simulator.explain.narration.story import tell
from simulator.limits import WEB
from simulator.scenario_file import load_scenario
from simulator.simulation import simulate

REPORTS = Path(__file__).parents[3] / "conformance" / "cases" / "reports"
CASES = {
    # report: (the step that surprises, what is said of it)
    "blanket-toleration-returns-to-a-cordoned-node": (3, "alder is cordoned, but the pod has a toleration without"),
    "empty-namespace-list-is-not-all-namespaces": (3, "sees only the pod's own namespace, `green`"),
    "preference-loses-to-default-spreading": (3, "The node affinity prefers reserved, but a preference is only"),
    "scale-down-empties-a-zone": (2, "Deleting ignores spread constraints"),
}


@pytest.mark.parametrize(("report", "case"), CASES.items(), ids=CASES)
def test_a_surprise_is_explained_where_it_happens_and_nowhere_else(report, case):
    step, words = case
    simulation = simulate(load_scenario((REPORTS / f"{report}.yaml").read_bytes(), WEB))

    results = [tell(simulation, Frame(number)).beat for number in range(len(simulation.timeline))]
    assert [number for number, beat in enumerate(results) if words in " ".join((beat.headline, *beat.notices))] == [
        step
    ]
