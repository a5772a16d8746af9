"""A mistyped verb or flag: kubectl's own error, and a guess at what was meant."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from simulator.api.resources import resource_named
from simulator.api.server import ApiServer
from simulator.kubectl.call import Call
from simulator.kubectl.command import Command
from simulator.kubectl.errors import KubectlError, did_you_mean
from simulator.kubectl.flags import Flag, FlagError
from simulator.kubectl.verbs.registry import MODULES, UNSIMULATED

MOST_EDITS = 2
ALSO_SUGGESTED = {"list": "get", "ps": "get", "rm": "delete"}
BY_HAND = "Print the manifest with --dry-run=client -o yaml, and add {} to it."
FROM_DEPLOYMENT = "It has no generator. Print a Deployment with --dry-run=client -o yaml, and change its kind."
NO_GENERATOR = {
    **dict.fromkeys(("pod", "po", "pods"), "A pod is made with kubectl run NAME --image=IMAGE."),
    **dict.fromkeys(("daemonset", "ds", "statefulset", "sts", "replicaset", "rs"), FROM_DEPLOYMENT),
}
FLAG_HINTS = {
    ("get", "--wide"): "Did you mean -o wide?",
    ("get", "--yaml"): "Did you mean -o yaml?",
    ("get", "--json"): "Did you mean -o json?",
    ("get", "--all"): "For every namespace, write -A.",
    ("get", "-a"): "For every namespace, write -A.",
    ("get", "--labels"): "Did you mean --show-labels, or -l to choose by label?",
    ("run", "--replicas"): "run makes one pod. For several, use kubectl create deployment.",
    ("run", "--requests"): BY_HAND.format("resources.requests"),
    ("run", "--limits"): BY_HAND.format("resources.limits"),
    ("run", "--serviceaccount"): BY_HAND.format("spec.serviceAccountName"),
    ("run", "--node-selector"): BY_HAND.format("spec.nodeSelector"),
    ("drain", "--delete-local-data"): "It is now called --delete-emptydir-data.",
    ("describe", "-o"): "describe has one format. For others, use kubectl get.",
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


def unknown_verb(api: ApiServer, word: str, rest: Sequence[str]) -> KubectlError:
    suggested = suggestions(word, {*MODULES, *UNSIMULATED} - {"alpha"})
    is_kind = resource_named(api.store, word) is not None
    hint = f"Did you mean kubectl get {word}?" if is_kind else ""
    if word in ("kubectl", "k") and rest:
        hint = "You typed kubectl twice."
    return KubectlError(f'unknown command "{word}" for "kubectl"{suggested}', hint=hint)


def unknown_subcommand(call: Call, command: Command) -> KubectlError:
    names = [inner.name for inner in command.subcommands]
    hint = did_you_mean(call.args[0], names) or f"Next comes one of: {', '.join(names)}."
    return call.usage_error(f'unknown command "{" ".join(call.args)}"', hint)


def flag_hint(path: str, words: Sequence[str], error: FlagError, flags: Sequence[Flag]) -> str:
    if "missing unit" in error.message:
        return "A time needs its unit, as in 30s or 5m."
    if path == "kubectl create" and words[0] in NO_GENERATOR:
        return NO_GENERATOR[words[0]]
    typed = error.unknown
    if hint := FLAG_HINTS.get((path.removeprefix("kubectl "), typed)):
        return hint
    names = (f"--{flag.name}" for flag in flags if flag.support == "simulated")
    return did_you_mean("--" + typed.lstrip("-").partition("=")[0], names) if len(typed) > 2 else ""
