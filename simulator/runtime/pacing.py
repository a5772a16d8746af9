"""Whether a process must run on time, and how much work a step may spend on loops."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from simulator.limits import LimitError
from simulator.messages import Message
from simulator.runtime.answers import ContainerKey
from simulator.runtime.container_shell import ContainerShell
from simulator.runtime.state import Endless, Process, Repeating
from simulator.runtime.steadiness import endlessness_of
from simulator.shell.language.suspension import Wait
from simulator.shell.meter import Meter

if TYPE_CHECKING:
    from simulator.runtime.processes import Processes

SHARE_OF_LOOPS = 6  # of a step's work, a sixth
SAME_REQUESTS = 100  # are made in earnest, since a server logs them and a Service spreads them
FEWEST_TURNS = 4


def pace_of(
    processes: Processes, shell: ContainerShell, before: Process, after: Process, time: float
) -> Endless | Repeating | None:
    effects = shell.effects
    is_periodic = after.wait.on in ("", "signal") and time < after.wait.until < math.inf
    has_settled = after.same_rounds > (SAME_REQUESTS if effects.logged_by or effects.has_rivals else 0)
    if is_periodic and has_settled and not (effects.reads_files and processes.written_unwatched(shell.key)):
        if effects.uses_network:
            processes.state.network_users[shell.key] = None
        if server := effects.logged_by:
            processes.state.change(server, log=processes.state.containers[server].log.with_gap(math.inf))
        text = "".join(piece.text for piece in shell.printed)
        return Repeating(after.wait.until - time, text, effects.reads_files)
    if after.wait == Wait():
        return None
    if isinstance(before.pace, Endless) and not before.is_signalled:
        return before.pace
    return endlessness_of(after.rest, after.login, Meter(processes.api.budget))


def loop_work(processes: Processes) -> int:
    """In this step."""
    step, units = processes.state.loop_work
    return units if step == processes.api.budget.spent_before_step else 0


def affordable_turns(processes: Processes, wanted: int) -> int:
    """When many loops catch up in one step, the later ones skip nearly all of their rounds."""
    is_costly = loop_work(processes) > processes.api.budget.limits.step_work // SHARE_OF_LOOPS // 2
    return FEWEST_TURNS if is_costly else wanted


def count_loop_work(processes: Processes, key: ContainerKey, units: int, *, can_skip: bool) -> None:
    """Refuses long before the step's own limit would, so that the scenario has work left for other steps."""
    budget, units = processes.api.budget, units + loop_work(processes)
    processes.state.loop_work = budget.spent_before_step, units
    most = budget.limits.step_work // SHARE_OF_LOOPS
    if units > most and not can_skip:
        pod = processes.state.sandboxes[key.pod_uid].pod["metadata"]["name"]
        raise LimitError(
            Message(
                "Podium's limit is {most:,} units of work in one step for loops in containers, such as that in "
                "{pod}. Let less time pass at once, or delete the pod.",
                most=most,
                pod=pod,
            )
        )
