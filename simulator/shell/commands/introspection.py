"""Commands about the shell itself: its history, and what a name stands for."""

from __future__ import annotations

from simulator.shell.commands.dispatch import BUILTINS
from simulator.shell.commands.input_files import print_lines
from simulator.shell.invocation import CommandFunction, Invocation
from simulator.shell.options import read_options, whole_number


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
    return (path, path) if (path := call.shell.program_path(name)) else None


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
    paths = [call.shell.program_path(name) for name in call.args]
    print_lines(call, filter(None, paths))
    return int(not all(paths))


def whereis(call: Invocation) -> int:
    print_lines(call, (f"{name}: {call.shell.program_path(name)}".rstrip() for name in call.args))
    return 0


def command(call: Invocation) -> int:
    options = read_options(call.args, "v", in_front=True)
    if "v" not in options:
        return call.call(options.operands or ["true"])
    meanings = [meaning[0] for name in options.operands if (meaning := meaning_of(call, name))]
    print_lines(call, meanings)
    return int(not meanings)


COMMANDS: dict[str, CommandFunction] = {
    "history": history,
    "clear": clear,
    "reset": clear,
    "type": describe,
    "which": which,
    "whereis": whereis,
    "command": command,
    "complete": lambda _: 0,  # Tab needs no setting up
}
