"""What the user's terminal has on top of a plain shell: kubectl, `help`, and the shortcuts of the CKA exam."""

from __future__ import annotations

from simulator.messages import Caveat
from simulator.shell.invocation import Invocation, NotSimulatedError, Software
from simulator.shell.session import LoginProfile
from simulator.terminal.help import ALTERNATIVES, IN_CONTAINERS, SHORTCUTS, show_help, suggest
from simulator.versions import ScenarioRules


def kubectl(call: Invocation) -> int:
    from simulator.kubectl import program  # slow to import, and a scenario may never use it

    return program.kubectl(call)


def jq(call: Invocation) -> int:
    from simulator.shell.jq import command

    return command.jq(call)


def http_client(call: Invocation) -> int:
    from simulator.runtime.programs.http_clients import COMMANDS

    if call.session.login.node is None:
        raise NotSimulatedError(
            Caveat("Your own machine is outside the cluster's network. Use kubectl exec, or ssh to a node first.")
        )
    return COMMANDS[call.program](call)


EXAM_PROFILE = LoginProfile(aliases={"k": "kubectl"}, variables=SHORTCUTS)
TERMINAL_SOFTWARE = Software({"kubectl": kubectl, "help": show_help}, EXAM_PROFILE, ALTERNATIVES, suggest)
# A stored line that used one of these failed in version 1, and must fail again.
WITH_CONTAINERS = TERMINAL_SOFTWARE._replace(
    commands={**TERMINAL_SOFTWARE.commands, "jq": jq, "curl": http_client, "wget": http_client},
    alternatives={**ALTERNATIVES, **IN_CONTAINERS},
)


def software_for(rules: ScenarioRules) -> Software:
    return WITH_CONTAINERS if rules.runs_containers else TERMINAL_SOFTWARE
