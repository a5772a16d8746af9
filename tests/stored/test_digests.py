"""A digest notices a changed phase, and one that the first release stored stays valid."""

from dataclasses import replace

from playground.links.saving import result_changed
from simulator.results import outcome_digest
from simulator.scenario_file import dump_scenario, load_scenario
from simulator.simulation import simulate
from tests.builders import pod, run


def ending_as(phase):
    return run(
        f"""kubectl patch pod web --subresource=status -p '{{"status":{{"phase":"{phase}"}}}}'""", objects=[pod()]
    )


def test_a_digest_notices_a_phase_and_a_released_one_does_not():
    succeeded, failed = ending_as("Succeeded"), ending_as("Failed")
    digest = outcome_digest(succeeded)
    released = digest.partition("-")[0]

    assert digest != outcome_digest(failed)
    assert not result_changed(replace(succeeded.scenario, digest=digest))
    assert result_changed(replace(failed.scenario, digest=digest))
    assert not result_changed(replace(failed.scenario, digest=released))


def test_a_released_digest_still_notices_a_placement():
    here, there = (run(objects=[pod(nodeSelector={"kubernetes.io/hostname": node})]) for node in ("node01", "node02"))

    assert result_changed(replace(there.scenario, digest=outcome_digest(here).partition("-")[0]))


def test_a_file_keeps_its_digest_and_is_compared_by_the_method_that_made_it():
    simulation = ending_as("Failed")
    digest = outcome_digest(simulation)
    for stored in (digest, digest.partition("-")[0]):
        scenario = load_scenario(dump_scenario(replace(simulation.scenario, digest=stored)))

        assert outcome_digest(simulate(scenario)) == scenario.digest == stored
