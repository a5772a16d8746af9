"""Commands that leave a loop, a function or a shell, and those that run a script."""

from __future__ import annotations

from simulator.shell.commands.variables import SHELL_OPTIONS
from simulator.shell.filesystem import FileError
from simulator.shell.invocation import CommandError, CommandFunction, Invocation
from simulator.shell.language.control import Exit, LeaveLoop, Return
from simulator.shell.options import read_options, whole_number


def numeric_argument(call: Invocation, default: int) -> int:
    number = whole_number(call.args[0]) if call.args else default
    if number is None:
        raise CommandError(f"{call.args[0]}: numeric argument required", 2)
    return number


def leave_loop(call: Invocation) -> int:
    raise LeaveLoop(numeric_argument(call, 1), goes_on=call.program == "continue")


def leave_function(call: Invocation) -> int:
    raise Return(numeric_argument(call, call.session.status) % 256)


def leave_shell(call: Invocation) -> int:
    # At the prompt, `exit` succeeds even if the command before it failed, so that the step does not count as failed.
    at_prompt = call.shell.is_last_command
    raise Exit(numeric_argument(call, 0 if at_prompt else call.session.status) % 256, logs_out=True)


def shift(call: Invocation) -> int:
    login, count = call.session.login, numeric_argument(call, 1)
    if not 0 <= count < len(login.arguments):
        return 1
    call.meter.spend(len(login.arguments) // 50)
    login.arguments = (login.arguments[0], *login.arguments[1 + count :])
    return 0


def evaluate(call: Invocation) -> int:
    return call.shell.run_text(" ".join(call.args), call.streams)


def source(call: Invocation) -> int:
    if not call.args:
        raise CommandError("filename argument required", 2)
    login = call.session.login
    if call.args[0] == f"{login.home}/.bashrc" and not call.files.exists(call.args[0]):
        return 0
    arguments = login.arguments
    login.arguments = (arguments[0], *(call.args[1:] or arguments[1:]))
    try:
        return call.shell.run_text(call.read(call.args[0]), call.streams)
    except FileError as error:
        call.err(f"bash: {error}\n")
        return 1
    except Return as leaving:
        return leaving.status
    finally:
        login.arguments = arguments


def bash(call: Invocation) -> int:
    options = read_options(call.args, "c s l i e u x", in_front=True)
    words = options.operands
    if "c" in options and words:
        script, arguments = words[0], words[1:] or [call.name]
    elif words and "s" not in options:
        try:
            script, arguments = call.read(words[0]), words
        except FileError as error:
            raise CommandError(str(error), 127) from error
    else:
        script, arguments = call.stdin.read(), [call.name, *words]
    login = call.session.login.child(*arguments)
    login.program, login.script = call.program, script
    login.options = frozenset(name for letter, name in SHELL_OPTIONS.items() if letter in options)
    return call.run_script(script, login)


COMMANDS: dict[str, CommandFunction] = {
    "break": leave_loop,
    "continue": leave_loop,
    "return": leave_function,
    "exit": leave_shell,
    "logout": leave_shell,
    "shift": shift,
    "eval": evaluate,
    "source": source,
    ".": source,
    "bash": bash,
    "sh": bash,
}
