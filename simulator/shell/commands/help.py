"""Commands about the terminal itself."""

from __future__ import annotations

from simulator.messages import Message
from simulator.shell.commands.dispatch import BUILTINS, modules_by_command
from simulator.shell.commands.input_files import print_lines
from simulator.shell.invocation import CommandFunction, Invocation
from simulator.shell.options import read_options, whole_number

HELP = Message("""\
This terminal behaves as bash does, on a simulated cluster.

Kubernetes  kubectl, or k. kubectl --help lists the verbs.
            $do is --dry-run=client -o yaml
            $now is --force --grace-period 0
Files       vi vim nano (they open the editor)
            cat ls cd pwd cp mv rm mkdir touch tee find diff
Text        echo printf grep sed awk head tail sort uniq wc cut tr
            xargs seq base64 column paste tac nl
Time        sleep moves the cluster's clock; date; watch runs once
On a node   ssh NODE, exit, sudo, scp, hostname, ps, systemctl,
            journalctl -u kubelet, crictl ps
Shell       variables, export, alias, pipes, redirects, <<EOF, && || ;
            $(...), for, while, if, functions, history, clear

Tab completes verbs, flags, kinds, names and files.""")


def show_help(call: Invocation) -> int:
    call.stdout.write_line(HELP)
    return 0


def history(call: Invocation) -> int:
    if "-c" in call.args:
        call.session.history = ()
    count = whole_number("".join(call.args[:1])) or 0
    print_lines(call, (f"{number:5}  {line}" for number, line in list(enumerate(call.session.history, 1))[-count:]))
    return 0


def clear(call: Invocation) -> int:
    call.shell.clears_screen = True
    return 0


def meaning_of(call: Invocation, name: str) -> tuple[str, str] | None:
    """As `command -v` and as `type` say it."""
    login = call.session.login
    if name in login.aliases:
        return f"alias {name}='{login.aliases[name]}'", f"aliased to `{login.aliases[name]}'"
    if name in login.functions or name in BUILTINS:
        return name, "a function" if name in login.functions else "a shell builtin"
    return (path, path) if (path := program_path(call, name)) else None


def program_path(call: Invocation, name: str) -> str:
    known = name in modules_by_command() and name not in BUILTINS
    on_node = name == "kubelet" and call.session.login.node is not None
    return f"/usr/bin/{name}" if known or on_node else ""


def describe(call: Invocation) -> int:
    status = 0
    for name in call.args:
        if meaning := meaning_of(call, name):
            print_lines(call, [f"{name} is {meaning[1]}"])
        else:
            call.err(f"bash: type: {name}: not found\n")
            status = 1
    return status


def which(call: Invocation) -> int:
    paths = [program_path(call, name) for name in call.args]
    print_lines(call, filter(None, paths))
    return int(not all(paths))


def whereis(call: Invocation) -> int:
    print_lines(call, (f"{name}: {program_path(call, name)}".rstrip() for name in call.args))
    return 0


def command(call: Invocation) -> int:
    options = read_options(call.args, "v", in_front=True)
    if "v" not in options:
        return call.call(options.operands or ["true"])
    meanings = [meaning[0] for name in options.operands if (meaning := meaning_of(call, name))]
    print_lines(call, meanings)
    return int(not meanings)


COMMANDS: dict[str, CommandFunction] = {
    "help": show_help,
    "history": history,
    "clear": clear,
    "reset": clear,
    "type": describe,
    "which": which,
    "whereis": whereis,
    "command": command,
    "complete": lambda _: 0,  # Tab already completes kubectl and its aliases
}
