"""A mistyped verb or flag: kubectl's own error, and a guess at what was meant."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from simulator.kube.spelling import did_you_mean, suggestion
from simulator.kubectl.call import Call
from simulator.kubectl.client import Client
from simulator.kubectl.command_line.command import Command
from simulator.kubectl.command_line.flags import Flag, FlagError
from simulator.kubectl.errors import KubectlError
from simulator.kubectl.verbs.registry import MODULES, UNSIMULATED
from simulator.messages import Message, comma_separated

MOST_EDITS = 2
ALSO_SUGGESTED = {"list": "get", "ps": "get", "rm": "delete"}
FROM_DEPLOYMENT = Message("It has no generator. Print a Deployment with --dry-run=client -o yaml, and change its kind.")
NO_GENERATOR = {
    **dict.fromkeys(("pod", "po", "pods"), Message("A pod is made with kubectl run NAME --image=IMAGE.")),
    **dict.fromkeys(("daemonset", "ds", "statefulset", "sts", "replicaset", "rs"), FROM_DEPLOYMENT),
}


def by_hand(field: str) -> Message:
    return Message("Print the manifest with --dry-run=client -o yaml, and add {field} to it.", field=field)


FLAG_HINTS = {
    ("get", "--wide"): suggestion("-o wide"),
    ("get", "--yaml"): suggestion("-o yaml"),
    ("get", "--json"): suggestion("-o json"),
    ("get", "--all"): Message("For every namespace, write -A."),
    ("get", "-a"): Message("For every namespace, write -A."),
    ("get", "--labels"): Message("Did you mean --show-labels, or -l to choose by label?"),
    ("run", "--replicas"): Message("run makes one pod. For several, use kubectl create deployment."),
    ("run", "--requests"): by_hand("resources.requests"),
    ("run", "--limits"): by_hand("resources.limits"),
    ("run", "--serviceaccount"): by_hand("spec.serviceAccountName"),
    ("run", "--node-selector"): by_hand("spec.nodeSelector"),
    ("drain", "--delete-local-data"): Message("It is now called --delete-emptydir-data."),
    ("describe", "-o"): Message("describe has one format. For others, use kubectl get."),
}


def edit_distance(first: str, second: str) -> int:
    row = list(range(len(second) + 1))
    for letter in first:
        above, row = row, [row[0] + 1]
        for index, other in enumerate(second):
            row.append(min(above[index] + (letter != other), above[index + 1] + 1, row[index] + 1))
    return row[-1]


def suggestions(word: str, names: Iterable[str]) -> str:
    word = word.lower()
    close = [
        name
        for name in sorted(names)
        if name.startswith(word)
        or ALSO_SUGGESTED.get(word) == name
        or (abs(len(name) - len(word)) <= MOST_EDITS and edit_distance(word, name) <= MOST_EDITS)
    ]
    return "\n\nDid you mean this?\n" + "".join(f"\t{name}\n" for name in close) if close else ""


def unknown_verb(client: Client, word: str, rest: Sequence[str]) -> KubectlError:
    suggested = suggestions(word, {*MODULES, *UNSIMULATED} - {"alpha"})
    is_kind = client.resource_named(word) is not None
    hint = suggestion(f"kubectl get {word}") if is_kind else ""
    if word in ("kubectl", "k") and rest:
        hint = Message("You typed kubectl twice.")
    return KubectlError(f'unknown command "{word}" for "kubectl"{suggested}', hint=hint)


def unknown_subcommand(call: Call, command: Command) -> KubectlError:
    names = [inner.name for inner in command.subcommands]
    hint = did_you_mean(call.args[0], names) or Message("Next comes one of: {names}.", names=comma_separated(names))
    return call.usage_error(f'unknown command "{" ".join(call.args)}"', hint)


def flag_hint(path: str, words: Sequence[str], error: FlagError, flags: Sequence[Flag]) -> str:
    if error.hint:
        return error.hint
    if path == "kubectl create" and words[0] in NO_GENERATOR:
        return NO_GENERATOR[words[0]]
    typed = error.unknown
    if hint := FLAG_HINTS.get((path.removeprefix("kubectl "), typed)):
        return hint
    names = (f"--{flag.name}" for flag in flags if flag.support == "simulated")
    return did_you_mean("--" + typed.lstrip("-").partition("=")[0], names) if len(typed) > 2 else ""
