"""What the user's terminal has on top of a plain shell: kubectl, `help`, and the shortcuts of the CKA exam."""

from __future__ import annotations

from simulator.shell.invocation import Invocation, Software
from simulator.shell.session import LoginProfile
from simulator.terminal.help import ALTERNATIVES, SHORTCUTS, show_help, suggest


def kubectl(call: Invocation) -> int:
    from simulator.kubectl import program  # slow to import, and a scenario may never use it

    return program.kubectl(call)


EXAM_PROFILE = LoginProfile(aliases={"k": "kubectl"}, variables=SHORTCUTS)
TERMINAL_SOFTWARE = Software({"kubectl": kubectl, "help": show_help}, EXAM_PROFILE, ALTERNATIVES, suggest)
