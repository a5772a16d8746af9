"""Work in the server's own process, which gives up as soon as it turns out large."""

from contextvars import ContextVar
from dataclasses import replace

from simulator.limits import WEB, Budget, LimitError
from simulator.scenario import Scenario, ScenarioError, Step
from simulator.simulation import Simulation

LIGHT_BYTES = 500_000
LIGHT_STEP_WORK = 300_000  # also for a question
LIGHT_TOTAL_WORK = 3_000_000

allowance: ContextVar[int] = ContextVar("allowance")


class TooHeavy(BaseException):
    """Not an Exception, so that nothing in the simulator or in a question can take it for a refusal."""


class MeteredBudget(Budget):
    """Every fork of a simulation draws on the thread's one allowance."""

    def spend(self, units: int) -> None:
        super().spend(units)
        left = allowance.get() - units
        if left < 0:
            raise TooHeavy
        allowance.set(left)


def start_lightly(scenario: Scenario) -> Simulation:
    try:
        simulation = Simulation(scenario, replace(WEB, step_work=LIGHT_STEP_WORK))
    except ScenarioError as error:
        if isinstance(error.__cause__, LimitError):
            raise TooHeavy from error
        raise
    simulation.api.budget = MeteredBudget(**{**vars(simulation.api.budget), "limits": WEB})
    return simulation


def run_lightly(simulation: Simulation, step: Step) -> None:
    allowance.set(LIGHT_STEP_WORK)
    simulation.run(step)
    if simulation.api.budget.spent > LIGHT_TOTAL_WORK:
        raise TooHeavy
