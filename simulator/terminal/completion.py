"""What Tab offers."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from simulator.kubectl.command_line.completion import complete as complete_kubectl
from simulator.kubectl.program import connect
from simulator.kubectl.verbs.explain import field_paths
from simulator.limits import LimitError
from simulator.machine.machine import SERVICES
from simulator.shell.commands.dispatch import command_names
from simulator.shell.filesystem import FileError
from simulator.shell.invocation import Shell
from simulator.shell.outcome import Completion
from simulator.shell.session import log_in

TOKEN = re.compile(r"""(?:[^\s;&|<>()`'"]|'[^']*'?|"[^"]*"?)+|[<>]|[;&|()`\n]""")
SEPARATORS = tuple(";&|()`\n")
PREFIXES = ("sudo", "watch", "xargs", "do", "then", "else", "if", "while", "until", "!", "{")
SUBCOMMANDS = {
    "systemctl": (
        "daemon-reload",
        "disable",
        "enable",
        "is-active",
        "is-enabled",
        "restart",
        "start",
        "status",
        "stop",
        "cat",
    ),
    "crictl": ("logs", "pods", "ps"),
}
LONGEST_LINE = 10_000
MOST_CHOICES = 500


def complete(shell: Shell, line: str) -> Completion:
    words: list[str] = []
    for token in TOKEN.findall(line[-LONGEST_LINE:]):
        words = [] if token in SEPARATORS else [*words[-100:], token]
    if not words or not line.endswith(words[-1]) or words[-1] in "<>":
        words.append("")
    word = words[-1]
    try:
        choices = {choice for choice in choices_for(shell, words) if choice.startswith(word)}
    except (FileError, LimitError):
        choices = set()
    return Completion(len(line) - len(word), tuple(sorted(choices)[:MOST_CHOICES]))


def choices_for(shell: Shell, words: Sequence[str]) -> Iterable[str]:
    login, word = shell.session.login, words[-1]
    while words[1:] and (words[0] in PREFIXES or words[0].startswith("-") or "=" in words[0]):
        words = words[1:]
    if word.startswith("$"):
        return [f"${name}" for name in login.variables]
    if not words[1:] and "/" not in word:
        return [*command_names(shell), *login.aliases, *login.functions]
    if not words[1:] or words[-2] in "<>":
        return paths_from(shell, word)
    command, *arguments = [*(login.aliases.get(words[0], "").split() or words[:1]), *words[1:]]
    if command == "kubectl":
        return kubectl_choices(shell, arguments)
    if command == "ssh" and arguments[1:]:
        shell.session = replace(shell.session, logins=[log_in(arguments[0].rpartition("@")[2], "root")])
        return choices_for(shell, arguments[1:])
    if command == "ssh":
        return [node["metadata"]["name"] for node in shell.api.store.all("Node")]
    if command in SUBCOMMANDS and not arguments[1:]:
        return SUBCOMMANDS[command]
    if command in ("systemctl", "journalctl", "service"):
        return SERVICES
    return [path for path in paths_from(shell, word) if command != "cd" or path.endswith("/")]


def kubectl_choices(shell: Shell, words: Sequence[str]) -> Iterable[str]:
    client = connect(shell.api).client
    if words[0] == "explain" and "." in words[-1]:
        return field_paths(client, words[-1].rpartition(".")[0])
    paths = paths_from(shell, words[-1].rpartition("=")[2])
    return complete_kubectl(words, client, shell.session.kubeconfig.namespace(), paths)


def paths_from(shell: Shell, word: str) -> list[str]:
    typed, files = word[: word.rfind("/") + 1], shell.files
    folder = shell.session.login.home + typed[1:] if typed.startswith("~/") else typed or "."
    names = files.list(folder) if files.is_dir(folder) else []
    return [
        typed + name + "/" * (not files.is_file(posixpath.join(folder, name)))
        for name in names
        if name[0] != "." or word.startswith(f"{typed}.")
    ]
