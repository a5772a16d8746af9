"""Finds the command that a word names, runs it, and prints its error."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from importlib import import_module

from msgspec.structs import replace

from simulator.messages import Caveat, Message
from simulator.shell.filesystem import FileError
from simulator.shell.invocation import CommandError, CommandFunction, Invocation, Shell
from simulator.shell.pasting import paste_mistake_in
from simulator.shell.streams import NO_TYPING, Keyboard

# The shell's own commands, by the module that has them in its COMMANDS. A module is imported when it is first used.
MODULES = {
    "awk.command": "awk gawk mawk",
    "commands.conditions": "test [ true false : let expr",
    "commands.diff": "diff",
    "commands.editor": "vi vim nano",
    "commands.files": "cat cp mv rm rmdir mkdir touch tee chmod basename dirname",
    "commands.flow": "break continue return exit logout shift eval source . bash sh",
    "commands.grep": "grep egrep fgrep",
    "commands.introspection": "history clear reset type which whereis command complete",
    "commands.listing": "ls ll find cd pwd",
    "commands.printing": "echo printf seq base64",
    "commands.sed": "sed",
    "commands.sort": "sort uniq",
    "commands.text": "head tail wc cut tr tac rev nl paste column less more",
    "commands.time": "sleep date watch time timeout wait",
    "commands.variables": "export declare local unset alias unalias set read env printenv",
    "commands.xargs": "xargs",
    "node.crictl": "crictl",
    "node.journalctl": "journalctl",
    "node.login": "ssh scp sudo su hostname whoami",
    "node.processes": "ps",
    "node.systemctl": "systemctl service",
}
BUILTINS = frozenset(
    """
    . : [ alias break cd command complete continue declare echo eval exit export false help history let local
    logout printf pwd read return set shift source test true type unalias unset wait
    """.split()
)
NOT_SIMULATED = frozenset(
    """
    apt apt-get bc bg chown cmp code comm containerd ctr curl df dig dmesg dpkg du envsubst etcdctl etcdutl exec
    fg file fold free getopts git gzip helm htop id ifconfig ip iptables jobs join k9s kill kind kubeadm kustomize
    ln lscpu lsof make mapfile md5sum minikube mktemp modprobe mount nc nerdctl netstat nohup nproc nslookup openssl
    perl pgrep ping pkill podman popd pushd python python3 readarray readlink readonly realpath reboot rsync
    screen sha256sum shopt shuf shutdown split ss stat swapoff sysctl tar tmux trap tree ulimit umask uname unzip
    uptime wget yes yum
    """.split()
)
PROGRAM_FOLDERS = ("/bin", "/usr/bin", "/usr/local/bin")


@cache
def modules_by_command() -> Mapping[str, str]:
    return {name: module for module, names in MODULES.items() for name in names.split()}


def command_names(shell: Shell) -> list[str]:
    return [*modules_by_command(), *shell.software.commands]


def is_command(shell: Shell, name: str) -> bool:
    return name in shell.software.commands or name in modules_by_command()


def find_command(shell: Shell, name: str) -> CommandFunction:
    return (
        shell.software.commands.get(name)
        or import_module(f"simulator.shell.{modules_by_command()[name]}").COMMANDS[name]
    )


def dispatch(call: Invocation) -> int:
    folder, slash, name = call.name.rpartition("/")
    exists = is_command(call.shell, name)
    if slash and not ((exists or name in call.shell.software.alternatives) and folder in PROGRAM_FOLDERS):
        return run_file(call)
    if not exists:
        return not_found(replace(call, name=name))
    command = find_command(call.shell, name)
    try:
        status = command(call)
    except (CommandError, FileError) as error:
        status = call.shell.report(error, call.stderr, name)
    if status and call.session.login.node and any(word.startswith("/var/log/") for word in call.args):
        call.hint(
            Caveat("Podium does not simulate log files. crictl logs ID and journalctl -u kubelet show their lines.")
        )
    if isinstance(call.stdin, Keyboard) and call.stdin.was_read:
        call.stdin.was_read = False
        call.hint(NO_TYPING)
    return status


def run_file(call: Invocation) -> int:
    try:
        script = call.files.read(call.name)
    except FileError as error:
        call.err(f"bash: {error}\n")
        return 126 if call.files.exists(call.name) else 127
    return call.run_script(script, call.session.login.child(call.name, *call.args))


def not_found(call: Invocation) -> int:
    software = call.shell.software
    if call.name in software.alternatives or call.name in NOT_SIMULATED:
        advice = software.alternatives.get(call.name) or Message("Type help to see what it has.")
        call.stderr.write_line(Caveat("Podium does not simulate {name}. {advice}", name=call.name, advice=advice))
        return 127
    call.err(f"bash: {call.name}: command not found\n")
    if software.suggest and not paste_mistake_in(f"{call.name} "):
        call.hint(software.suggest(call))
    return 127
