"""The lines that clicks type. Each means the same, whatever the terminal's context, folder or host."""

from shlex import join, quote

from playground.core.errors import RefusalError
from simulator.messages import Message
from simulator.shell.session import OWN_HOME
from simulator.simulation import Simulation


def kubectl(*words: str, namespace: str = "") -> str:
    """A line that the shell reads back as exactly these words."""
    return join(["kubectl", *words, *(("-n", namespace) if namespace else ())])


def apply_line(simulation: Simulation, name: str) -> str:
    """For a file of the user's own machine. A node cannot read that, so there the line carries the text."""
    if (text := simulation.terminal.files.get(name)) is None:
        raise RefusalError(409, Message("{file} is no longer there.", file=name))
    if (login := simulation.terminal.session.login).node is None:
        home = "~" if login.variables.get("HOME") == OWN_HOME else OWN_HOME
        return f"kubectl apply -f {quote(name) if name.startswith('/') else f'{home}/{quote(name)}'}"
    end = "EOF"
    while end in text:
        end += "_"
    return "\n".join([f"kubectl apply -f - <<'{end}'", text.removesuffix("\n"), end])


def lines_to_go_home(simulation: Simulation) -> list[str]:
    """They put the terminal back as it starts: on the user's own machine, in the home folder and in `default`."""
    session = simulation.terminal.session
    first, *later = session.logins
    lines = ["exit"] * (len(later) + bool(session.attached))
    if first.folder != first.home:
        lines.append("cd")
    if session.kubeconfig.namespace() != "default":
        lines.append(kubectl("config", "set-context", "--current", "--namespace=default"))
    return lines
