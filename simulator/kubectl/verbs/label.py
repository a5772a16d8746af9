"""kubectl label and kubectl annotate."""

from __future__ import annotations

from collections.abc import Sequence

from simulator.kube.display import pairs
from simulator.kube.names import label_value_errors
from simulator.kube.objects import annotations_of, labels_of, with_field
from simulator.kubectl.call import Call
from simulator.kubectl.command_line.command import Command
from simulator.kubectl.command_line.flags import (
    ALL,
    ALL_NAMESPACES,
    FIELD_SELECTOR,
    FILES,
    LOCAL,
    RECORD,
    SELECTOR,
    WRITING,
    Flag,
)
from simulator.kubectl.errors import KubectlError
from simulator.kubectl.objects.changes import CHANGE_CAUSE, update
from simulator.kubectl.objects.manifests import Target
from simulator.kubectl.objects.targets import find_targets, split_changes
from simulator.kubectl.printers.printing import announce
from simulator.messages import Message

NOTHING_NAMED = "one or more resources must be specified as <resource> <name> or <resource>/<name>"
Changes = dict[str, str | None]  # None removes the key


def label(call: Call) -> None:
    targets, changes = read_command(call, "label")
    for target in targets:
        with call.attempt():
            label_one(call, target, changes)


def label_one(call: Call, target: Target, changes: Changes) -> None:
    old = labels_of(target.manifest)
    if clashes := overwritten(call, old, changes):
        texts = [f"{clash}, and --overwrite is false" for clash in clashes]
        for text in texts[:-1]:
            call.fail(KubectlError(text))
        raise KubectlError(texts[-1], hint=Message("To replace it, add --overwrite."))
    for key, value in changes.items():
        if value is None and key not in old:
            call.say(f'label "{key}" not found.')
    new = changed(old, changes)
    result = update(call, target, with_field(target.manifest, ("metadata", "labels"), new or None))
    if call.on("list"):
        call.write("".join(f"{pair}\n" for pair in pairs(new)))
    else:
        announce(call, result, "not labeled" if new == old else "unlabeled" if len(new) < len(old) else "labeled")


def annotate(call: Call) -> None:
    targets, changes = read_command(call, "annotation")
    for target in targets:
        with call.attempt():
            old = annotations_of(target.manifest)
            guarded = {key: value for key, value in changes.items() if key != CHANGE_CAUSE}
            if clashes := "; ".join(overwritten(call, old, guarded)):
                raise KubectlError(f"--overwrite is false but found the following declared annotation(s): {clashes}")
            new = changed(old, changes)
            result = update(call, target, with_field(target.manifest, ("metadata", "annotations"), new or None))
            if call.on("list"):
                call.write("".join(f"{pair}\n" for pair in pairs(new)))
            else:
                announce(call, result, "annotated")


def read_command(call: Call, what: str) -> tuple[list[Target], Changes]:
    names, words = split_changes(call.args, what)
    changes = parse_changes(words, what)
    if not names and not call.many("filename"):
        raise KubectlError(NOTHING_NAMED)
    if not changes and not call.on("list"):
        raise KubectlError(
            f"at least one {what} update is required", hint=Message("Write KEY=VALUE to set one, or KEY- to remove it.")
        )
    targets = find_targets(call, names)
    call.budget.spend(10 * len(targets) * len(changes))
    return targets, changes


def parse_changes(words: Sequence[str], what: str) -> Changes:
    changes: Changes = {}
    for word in words:
        key, equals, value = word.partition("=") if "=" in word else (word[:-1], "", "")
        if what == "label" and "=" in value:
            raise KubectlError(f"invalid label spec: {word}", hint=Message("Put a space between labels, not a comma."))
        if what == "label" and (problems := label_value_errors(value)):
            raise KubectlError(f'invalid label value: "{word}": {";".join(problems)}')
        if key in changes and (changes[key] is None) == bool(equals):
            if what == "label":
                raise KubectlError("can not both modify and remove a label in the same command")
            raise KubectlError(f"can not both modify and remove the following annotation(s) in the same command: {key}")
        changes[key] = value if equals else None
    return changes


def overwritten(call: Call, old: dict[str, str], changes: Changes) -> list[str]:
    keys = [key for key, value in changes.items() if key in old and value not in (None, old[key])]
    return [] if call.on("overwrite") else [f"'{key}' already has a value ({old[key]})" for key in keys]


def changed(old: dict[str, str], changes: Changes) -> dict[str, str]:
    return {key: value for key, value in {**old, **changes}.items() if value is not None}


FLAGS = (
    *(*FILES, *WRITING, ALL, ALL_NAMESPACES, SELECTOR, FIELD_SELECTOR, LOCAL, RECORD),
    Flag("overwrite", "Replace a value that is already set.", "bool"),
    Flag("list", "Print those that the object has.", "bool"),
    Flag("resource-version", "Change the object only if it is at this version."),
)
LABEL = Command(
    "label",
    "Set or remove labels.",
    label,
    usage="KIND NAME... KEY=VALUE... KEY-...",
    flags=FLAGS,
    examples=("label node node01 disktype=ssd", "label node node01 disktype-", "label pods --all env=dev --overwrite"),
    completes="objects",
)
ANNOTATE = Command(
    "annotate",
    "Set or remove annotations.",
    annotate,
    usage="KIND NAME... KEY=VALUE... KEY-...",
    flags=FLAGS,
    examples=("annotate deployment web kubernetes.io/change-cause='move to 1.28'",),
    completes="objects",
)
