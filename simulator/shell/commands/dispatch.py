"""Finds the command that a word names, runs it, and prints its error."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from importlib import import_module

from simulator.messages import Caveat, Message
from simulator.shell.filesystem import FileError
from simulator.shell.invocation import CommandError, CommandFunction, Invocation
from simulator.shell.pasting import paste_mistake_in
from simulator.shell.streams import Keyboard

# By module, which exports them in COMMANDS. One is imported only when it is used.
MODULES = {
    "shell.awk.command": "awk gawk mawk",
    "shell.commands.conditions": "test [ true false : let expr",
    "shell.commands.diff": "diff",
    "shell.commands.editor": "vi vim nano",
    "shell.commands.files": "cat cp mv rm rmdir mkdir touch tee chmod basename dirname",
    "shell.commands.flow": "break continue return exit logout shift eval source . bash sh",
    "shell.commands.grep": "grep egrep fgrep",
    "shell.commands.help": "help history clear reset type which whereis command complete",
    "kubectl.program": "kubectl",
    "shell.commands.listing": "ls ll find cd pwd",
    "shell.commands.printing": "echo printf seq base64",
    "shell.commands.sed": "sed",
    "shell.commands.sort": "sort uniq",
    "shell.commands.text": "head tail wc cut tr tac rev nl paste column less more",
    "shell.commands.time": "sleep date watch time timeout wait",
    "shell.commands.variables": "export declare local unset alias unalias set read env printenv",
    "shell.commands.xargs": "xargs",
    "shell.node.crictl": "crictl",
    "shell.node.journalctl": "journalctl",
    "shell.node.login": "ssh scp sudo su hostname whoami",
    "shell.node.processes": "ps",
    "shell.node.systemctl": "systemctl service",
}
BUILTINS = frozenset(
    """
    . : [ alias break cd command complete continue declare echo eval exit export false help history let local
    logout printf pwd read return set shift source test true type unalias unset wait
    """.split()
)
INSTEAD = {
    "jq": Message("kubectl's -o jsonpath=... and -o custom-columns=... pick out fields."),
    "yq": Message("kubectl's -o jsonpath=... picks out fields, and vi or sed changes a file."),
    "docker": Message("crictl ps lists a node's containers."),
    "emacs": Message("vi and nano open the editor."),
    "man": Message("Try help, kubectl VERB --help or kubectl explain."),
    "kubens": Message("kubectl config set-context --current --namespace=NAME changes the namespace."),
    "kubectx": Message("kubectl config use-context NAME changes the context."),
    "top": Message("kubectl top shows what nodes and pods use."),
    "kubelet": Message("systemctl status kubelet and journalctl -u kubelet show a node's."),
}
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


def dispatch(call: Invocation) -> int:
    folder, slash, name = call.name.rpartition("/")
    module = modules_by_command().get(name)
    if slash and not ((module or name in INSTEAD) and folder in PROGRAM_FOLDERS):
        return run_file(call)
    if module is None:
        return not_found(replace(call, name=name))
    command: CommandFunction = import_module(f"simulator.{module}").COMMANDS[name]
    try:
        status = command(call)
    except (CommandError, FileError) as error:
        call.stderr.write_line(f"bash: {name}: " if name in BUILTINS else f"{name}: ", str(error))
        status = error.status if isinstance(error, CommandError) else 1
    if status and call.session.login.node and any(word.startswith("/var/log/") for word in call.args):
        call.hint(
            Caveat("Podium does not simulate log files. crictl logs ID and journalctl -u kubelet show their lines.")
        )
    if isinstance(call.stdin, Keyboard) and call.stdin.was_read:
        call.stdin.was_read = False
        call.hint(Caveat("Podium does not simulate typing into a running command. Use a pipe, a file or <<EOF."))
    return status


def run_file(call: Invocation) -> int:
    try:
        script = call.files.read(call.name)
    except FileError as error:
        call.err(f"bash: {error}\n")
        return 126 if call.files.exists(call.name) else 127
    return call.run_script(script, call.session.login.child(call.name, *call.args))


def not_found(call: Invocation) -> int:
    if call.name in INSTEAD or call.name in NOT_SIMULATED:
        advice = INSTEAD.get(call.name) or Message("Type help to see what it has.")
        call.stderr.write_line(Caveat("Podium does not simulate {name}. {advice}", name=call.name, advice=advice))
        return 127
    call.err(f"bash: {call.name}: command not found\n")
    if not paste_mistake_in(f"{call.name} "):
        call.hint(guess(call))
    return 127


def guess(call: Invocation) -> Message:
    from difflib import get_close_matches

    name = call.name[:50]
    call.meter.spend(1_000)
    if name == "k":
        return Message("k is an alias, which works only as a command's first word at the prompt. Write kubectl here.")
    if call.args and call.args[0].startswith("="):
        return Message("To set a variable, leave out the spaces: {name}=VALUE.", name=name)
    if name in ("get", "describe", "apply", "create", "delete", "run", "taint", "label", "drain", "cordon", "uncordon"):
        return Message("Did you mean {name}?", name=f"kubectl {name}")
    if call.files.is_file(name):
        return Message("{name} is a file. cat {name} shows it, and vi {name} opens it.", name=name)
    close = get_close_matches(name.lower(), [*modules_by_command(), "k"], n=1, cutoff=0.65)
    return Message("Did you mean {name}?", name=close[0]) if close else Message("Type help to see the commands.")
