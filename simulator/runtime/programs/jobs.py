"""Commands about waiting, signals and shells."""

from __future__ import annotations

import posixpath

from msgspec.structs import replace

from simulator.messages import Caveat
from simulator.runtime.programs.software import shell_of
from simulator.runtime.state import TERMINATED, Process
from simulator.runtime.steadiness import INTERRUPTIBLE_SLEEP
from simulator.shell.commands.flow import bash
from simulator.shell.commands.time import TIMED_OUT, read_timeout, seconds_in
from simulator.shell.filesystem import FileError
from simulator.shell.invocation import CommandError, CommandFunction, Invocation, NotSimulatedError
from simulator.shell.language import syntax
from simulator.shell.language.control import Exit
from simulator.shell.language.suspension import Suspended, Wait, followed_by, resumed_as
from simulator.shell.options import whole_number
from simulator.shell.streams import Input

PROMPT = "shell, at its prompt"
SIGNALS = {"0": "EXIT", "1": "HUP", "2": "INT", "3": "QUIT", "9": "KILL", "15": "TERM"}
SIMULATED_SIGNALS = ("TERM", "KILL", "EXIT")  # `kill -0` only asks whether the process exists


def signal_named(word: str) -> str:
    return SIGNALS.get(word) or word.upper().removeprefix("SIG")


def sleep(call: Invocation) -> int:
    shell = shell_of(call)
    if not call.args:
        raise CommandError("missing operand")
    try:
        seconds = sum(map(seconds_in, call.args))
    except CommandError as error:
        if shell.image.userland.is_busybox:
            raise CommandError(f"invalid number '{call.args[-1]}'") from error
        raise
    if not seconds:
        return 0
    raise Suspended(Wait(shell.time_after(seconds), "signal" if call.name == INTERRUPTIBLE_SLEEP else ""))


def timeout(call: Invocation) -> int:
    shell = shell_of(call)
    seconds, command = read_timeout(call)
    if not seconds:
        return call.call(command)
    status = TERMINATED if shell.image.userland.is_busybox else TIMED_OUT
    return shell.run(syntax.InTimeout(syntax.command_of(*command), shell.time_after(seconds), status), call.streams)


def wait(call: Invocation) -> int:
    shell = shell_of(call)
    if shell.process.is_signalled:
        return TERMINATED
    jobs = [str(job.pid) for job in shell.container.processes.values() if job.parent == shell.process.pid]
    awaited = [word for word in call.args if word != "-n"]
    if any(job in awaited or not awaited for job in jobs):
        rest = syntax.NOTHING if "-n" in call.args else syntax.command_of("wait", *call.args)
        raise Suspended(Wait(on="jobs"), rest)
    return shell.process.job_status if awaited else 0


def trap(call: Invocation) -> int:
    login, words = call.session.login, [word for word in call.args if word != "--"]
    traps = dict(login.traps)
    for name in map(signal_named, words[1:]):
        traps.pop(name, None)
        traps |= {} if words[0] == "-" else {name: words[0]}
    login.traps = tuple(traps.items())
    return 0


def kill(call: Invocation) -> int:
    """Also killall and pkill."""
    words, signal = list(call.args), "TERM"
    if words[1:] and words[0].startswith("-") and words[0] != "-f":
        flag = words.pop(0)
        signal = signal_named(words.pop(0) if flag == "-s" else flag[1:])
    if signal not in SIMULATED_SIGNALS:
        raise NotSimulatedError(Caveat("Podium does not simulate the signal {signal}.", signal=signal))
    for word in [word for word in words if word != "-f"]:
        running = shell_of(call).container.processes.values()
        if call.name == "kill":
            chosen = [process for process in running if process.pid == whole_number(word)]
        else:
            chosen = [process for process in running if program_of(process) == word]
        if not chosen:
            raise CommandError(f"({word}) - No such process" if call.name == "kill" else f"{word}: no process killed")
        shell_of(call).signals += [(process.pid, signal) for process in chosen]
    return 0


def program_of(process: Process) -> str:
    return process.listener.program if process.listener else posixpath.basename("".join(process.words[:1]))


def replace_shell(call: Invocation) -> int:
    if not call.args:
        raise NotSimulatedError(Caveat("Podium does not simulate exec without a command."))
    call.session.login.traps = ()
    try:
        status = call.call(call.args)
    except Suspended as suspended:
        suspended.replaces_shell = True
        raise
    raise Exit(status, logs_out=False)


def open_shell(call: Invocation) -> int:
    shell, name = shell_of(call), call.program
    words = [word for word in call.args if word not in ("--login", "--norc", "--noprofile")]
    if shell.process.has_input and set(words) <= {"-i", "-l", "-il"} and call.stdin is shell.stdin:
        login = replace(call.session.login.child(call.name), program=name)
        return shell.in_subshell(lambda: call.call([PROMPT]), call.streams, login)
    try:
        return bash(replace(call, args=words))
    except CommandError as error:
        dialect = "bash" if name == "bash" else shell.image.userland.sh
        if not isinstance(fault := error.__cause__, FileError) or dialect == "bash":
            raise
        complaint = (
            f"can't open '{fault.path}': {fault.reason}"
            if dialect == "ash"
            else f"0: cannot open {fault.path}: No such file"
        )
        raise CommandError(complaint, 2) from error


def prompt(call: Invocation) -> int:
    """Runs what was typed, then waits for more. It ends when its input does."""
    shell = shell_of(call)
    line, shell.typed = shell.typed, None
    if line:
        streams = call.streams._replace(stdin=Input())
        with resumed_as(lambda rest: followed_by(rest, [syntax.command_of(PROMPT)])):
            call.session.status = shell.guarded(lambda: shell.run_text(line, streams), streams)
    if not shell.process.has_input:
        return call.session.status
    raise Suspended(Wait(on="input"), syntax.command_of(PROMPT))


def run_command(call: Invocation) -> int:
    """nohup and its like change nothing that Podium keeps."""
    return call.call(call.args) if call.args else 0


COMMANDS: dict[str, CommandFunction] = {
    "sleep": sleep,
    INTERRUPTIBLE_SLEEP: sleep,
    "timeout": timeout,
    "wait": wait,
    "trap": trap,
    "exec": replace_shell,
    PROMPT: prompt,
    **dict.fromkeys(("kill", "killall", "pkill"), kill),
    **dict.fromkeys(("ash", "bash", "dash", "sh"), open_shell),
    **dict.fromkeys(("busybox", "nohup", "setsid"), run_command),
}
