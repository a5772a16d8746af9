"""Commands that tell who and where a process is."""

from __future__ import annotations

from msgspec.structs import replace

from simulator.runtime.network import hostname_of
from simulator.runtime.programs.jobs import program_of
from simulator.runtime.programs.software import shell_of
from simulator.shell.commands import printing
from simulator.shell.commands.files import check_present, required
from simulator.shell.commands.input_files import print_lines
from simulator.shell.commands.listing import ls
from simulator.shell.commands.variables import declare
from simulator.shell.invocation import CommandError, CommandFunction, Invocation
from simulator.shell.options import read_options

NAMES = {0: "root", 65534: "nobody"}


def hostname(call: Invocation) -> int:
    sandbox, options = shell_of(call).sandbox, read_options(call.args, "i,I f s")
    name, subdomain = hostname_of(sandbox.pod), sandbox.pod["spec"].get("subdomain")
    if "f" in options and subdomain:
        name = f"{name}.{subdomain}.{sandbox.pod['metadata']['namespace']}.svc.cluster.local"
    print_lines(call, [sandbox.addresses.pod if "i" in options else name])
    return 0


def whoami(call: Invocation) -> int:
    shell = shell_of(call)
    if (user := shell.container.user[0]) not in NAMES:
        is_busybox = shell.image.userland.is_busybox
        raise CommandError(f"unknown uid {user}" if is_busybox else f"cannot find name for user ID {user}")
    print_lines(call, [NAMES[user]])
    return 0


def identity(call: Invocation) -> int:
    options, (user, *groups) = read_options(call.args, "u g G"), shell_of(call).container.user
    named = [f"{number}({NAMES[number]})" if number in NAMES else str(number) for number in (user, *groups)]
    chosen = [user] if "u" in options else groups[:1] if "g" in options else groups
    whole = f"uid={named[0]} gid={named[1]} groups={','.join(named[1:])}"
    print_lines(call, [" ".join(map(str, chosen)) if options.given else whole])
    return 0


def uname(call: Invocation) -> int:
    read_options(call.args, "s")
    print_lines(call, ["Linux"])
    return 0


def processes(call: Invocation) -> int:
    """A shell and the command that it waits for are one process here."""
    run = shell_of(call).container
    user = NAMES.get(run.user[0], str(run.user[0]))
    rows = (f"{pid:5} {user:<9} 0:00 {' '.join(process.words)}" for pid, process in sorted(run.processes.items()))
    print_lines(call, ["PID   USER     TIME  COMMAND", *rows])
    return 0


def find_pids(call: Invocation) -> int:
    shell, names = shell_of(call), required(read_options(call.args, "f x").operands)
    others = [process for process in shell.container.processes.values() if process.pid != shell.process.pid]
    if call.name == "pidof":
        pids = [str(process.pid) for process in others if program_of(process) in names]
    else:
        pids = [str(item.pid) for item in others if names[0] in " ".join((program_of(item), *item.words))]
    print_lines(call, [" ".join(pids)] if pids and call.name == "pidof" else pids)
    return int(not pids)


def change_owner(call: Invocation) -> int:
    return check_present(call, required(read_options(call.args, "R,recursive h f").operands[1:]))


def list_files(call: Invocation) -> int:
    status = ls(call)
    return min(status, 1) if shell_of(call).image.userland.is_busybox else status


def echo(call: Invocation) -> int:
    """dash's always reads escapes, and prints -e as it is."""
    words = list(call.args)
    if shell_of(call).dialect == "dash":
        words = ["-ne", *words[1:]] if words[:1] == ["-n"] else ["-e", *words]
        call.out(f"{words.pop(1)}{' ' * bool(words[1:])}" if words[1:2] == ["-e"] else "")
    return printing.echo(replace(call, args=words))


COMMANDS: dict[str, CommandFunction] = {
    "echo": echo,
    "hostname": hostname,
    "whoami": whoami,
    "id": identity,
    "uname": uname,
    "ps": processes,
    "ls": list_files,
    "readonly": declare,
    **dict.fromkeys(("pgrep", "pidof"), find_pids),
    **dict.fromkeys(("chgrp", "chown"), change_owner),
    **dict.fromkeys(("sync", "ulimit", "umask"), lambda _: 0),
}
