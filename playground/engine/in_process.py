"""Runs a simulation in the server's own process, and stops as soon as it needs more work than is allowed there."""

from contextvars import ContextVar

from simulator.limits import WEB, Budget
from simulator.scenario import Scenario, Step
from simulator.simulation import Simulation

IN_PROCESS_BYTES = 500_000
IN_PROCESS_WORK = 300_000  # for the steps that one request runs, and again for its question
BUSY_WORK = 50_000  # the same, for a visitor who is keeping the server busy: still enough for an ordinary command
FLOOD_WORK = 10_000  # and for one who has a backlog of requests as well
IN_PROCESS_TOTAL_WORK = 3_000_000

allowance: ContextVar[int] = ContextVar("allowance")


class AllowanceExceeded(BaseException):
    """Not an Exception, so that nothing in the simulator or in a question can take it for a refusal."""


class MeteredBudget(Budget):
    """Every fork of a simulation draws on the thread's one allowance."""

    def spend(self, units: int) -> None:
        super().spend(units)
        left = allowance.get() - units
        if left < 0:
            raise AllowanceExceeded
        allowance.set(left)


def start_metered(scenario: Scenario) -> Simulation:
    return Simulation(scenario, budget=MeteredBudget(WEB))


def run_metered(simulation: Simulation, step: Step) -> None:
    simulation.run(step)
    if simulation.api.budget.spent > IN_PROCESS_TOTAL_WORK:
        raise AllowanceExceeded
