"""What the terminal says about its own commands: `help`, and advice for a command that it lacks."""

from __future__ import annotations

from simulator.kube.spelling import nearest, suggestion
from simulator.messages import Message
from simulator.shell.commands.dispatch import command_names
from simulator.shell.invocation import Invocation

ALTERNATIVES = {
    "jq": Message("kubectl's -o jsonpath=... and -o custom-columns=... pick out fields."),
    "yq": Message("kubectl's -o jsonpath=... picks out fields, and vi or sed changes a file."),
    "docker": Message("crictl ps lists a node's containers."),
    "emacs": Message("vi and nano open the editor."),
    "man": Message("Try help, kubectl VERB --help or kubectl explain."),
    "kubens": Message("kubectl config set-context --current --namespace=NAME changes the namespace."),
    "kubectx": Message("kubectl config use-context NAME changes the context."),
    **dict.fromkeys(
        ("helm", "k9s"), Message("“Use your own kubectl”, above this terminal, connects the one on your computer.")
    ),
    "top": Message("kubectl top shows what nodes and pods use."),
    "kubelet": Message("systemctl status kubelet and journalctl -u kubelet show a node's."),
}
IN_CONTAINERS = dict.fromkeys(
    ("dig", "nc", "nslookup", "ping"),
    Message("A pod has nslookup and nc: kubectl run -it --rm test --image=busybox -- sh"),
)
SHORTCUTS = {"do": "--dry-run=client -o yaml", "now": "--force --grace-period 0"}
KUBECTL_HELP = Message("""\
This terminal behaves as bash does, on a simulated cluster.

Kubernetes  kubectl, or k. kubectl --help lists the verbs.""")
CONTAINERS_HELP = Message("""\
Containers  kubectl logs, exec, exec -it, run -it --rm, cp; exit leaves one.
            curl, wget and nslookup work in a pod that has them. jq reads JSON""")
SHELL_HELP = Message("""\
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
    call.stdout.write_line(KUBECTL_HELP)
    for name, value in SHORTCUTS.items():
        if call.shell.session.variables.get(name) == value:  # an exam unsets them
            call.stdout.write_line(" " * 12, Message("${name} is {value}", name=name, value=value))
    if call.api.settings.rules.runs_containers:
        call.stdout.write_line(CONTAINERS_HELP)
    call.stdout.write_line(SHELL_HELP)
    return 0


def suggest(call: Invocation) -> Message:
    name = call.name[:50]
    call.meter.spend(1_000)
    if name == "k":
        return Message("k is an alias, which works only as a command's first word at the prompt. Write kubectl here.")
    if call.args and call.args[0].startswith("="):
        return Message("To set a variable, leave out the spaces: {name}=VALUE.", name=name)
    if name in ("get", "describe", "apply", "create", "delete", "run", "taint", "label", "drain", "cordon", "uncordon"):
        return suggestion(f"kubectl {name}")
    if call.files.is_file(name):
        return Message("{name} is a file. cat {name} shows it, and vi {name} opens it.", name=name)
    meant = nearest(name, [*command_names(call.shell), "k"], cutoff=0.65)
    return suggestion(meant) if meant else Message("Type help to see the commands.")
