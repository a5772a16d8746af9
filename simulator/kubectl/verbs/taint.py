"""kubectl taint."""

from __future__ import annotations

from collections.abc import Sequence

from simulator.kube.names import label_key_errors, label_value_errors
from simulator.kube.objects import Manifest, with_field
from simulator.kube.spelling import did_you_mean
from simulator.kube.taints import EFFECTS, Taint, taints_of
from simulator.kubectl.call import Call
from simulator.kubectl.command_line.command import Command
from simulator.kubectl.command_line.flags import ALL, SELECTOR, VALIDATE, WRITING, Flag
from simulator.kubectl.errors import KubectlError
from simulator.kubectl.objects.changes import update
from simulator.kubectl.objects.manifests import Target
from simulator.kubectl.objects.targets import find_targets, resource_called, split_changes
from simulator.kubectl.printers.printing import announce
from simulator.messages import Message, comma_separated

FORM = Message("Write KEY=VALUE:EFFECT, such as gpu=true:NoSchedule. A dash at the end removes it.")


def run(call: Call) -> None:
    names, words = split_changes(call.args, "taint")
    if not names:
        raise KubectlError("one or more resources must be specified as <resource> <name>")
    if not words:
        raise KubectlError("at least one taint update is required", hint=FORM)
    call.budget.spend(len(words) ** 2)
    try:
        added, removed = parse_changes(words)
    except KubectlError as error:
        raise call.usage_error(error.message, error.hint) from error
    check_nodes_named(call, names)
    if both := [taint for taint in added if any(removes(other, taint) for other in removed)]:
        listed = ", ".join(f"{taint.key}={taint.effect}" for taint in both)
        raise KubectlError(f"can not both modify and remove the following taint(s) in the same command: {listed}")
    for target in find_targets(call, names):
        with call.attempt():
            taint_one(call, target, added, removed)


def check_nodes_named(call: Call, names: list[str]) -> None:
    kind = names[0]
    try:
        resource = resource_called(call, kind)
    except KubectlError as error:
        raise KubectlError(
            error.message,
            hint=Message("taint takes a space, not a slash: node NAME.") if "/" in kind else error.hint,
            prefix="",
        ) from error
    if resource.kind != "Node":
        message = f"invalid resource type {kind}, only node types are supported"
        raise KubectlError(message, hint=Message("Nodes have taints, and pods have tolerations."))
    if names == [kind] and not call.on("all") and not call.selector:
        raise KubectlError("at least one resource name must be specified since 'all' parameter is not set")


def parse_changes(words: Sequence[str]) -> tuple[list[Taint], list[Taint]]:
    added: list[Taint] = []
    removed = [parse_taint(word[:-1])._replace(value="") for word in words if word.endswith("-")]
    for word in (word for word in words if not word.endswith("-")):
        taint = parse_taint(word)
        if not taint.effect:
            raise KubectlError(f"invalid taint spec: {word}", hint=FORM)
        if any(removes(other, taint) for other in added):
            raise KubectlError(f"duplicated taints with the same key and effect: {{{' '.join(taint)} <nil>}}")
        added.append(taint)
    return added, removed


def parse_taint(text: str) -> Taint:
    pair, colon, effect = text.partition(":")
    key, _, value = pair.partition("=") if colon else (pair, "", "")
    if ":" in effect or "=" in value:
        raise KubectlError(f"invalid taint spec: {text}", hint=FORM)
    if colon and effect not in EFFECTS:
        hint = did_you_mean(effect, EFFECTS) or Message("The effects are {effects}.", effects=comma_separated(EFFECTS))
        raise KubectlError(f"invalid taint effect: {effect}, unsupported taint effect", hint=hint)
    if problems := label_value_errors(value) or label_key_errors(key):
        raise KubectlError(f"invalid taint spec: {text}, {'; '.join(problems)}", hint=FORM)
    return Taint(key, value, effect)


def removes(pattern: Taint, taint: Taint) -> bool:
    return pattern.key == taint.key and pattern.effect in ("", taint.effect)


def taint_one(call: Call, target: Target, added: list[Taint], removed: list[Taint]) -> None:
    node = target.manifest
    old: list[tuple[Taint, Manifest]] = list(zip(taints_of(node), node["spec"].get("taints", ()), strict=True))
    call.budget.spend(len(old) * len((*added, *removed)))
    clashes = [new.key for new in added if any(removes(new, taint) for taint, _ in old)]
    if clashes and not call.on("overwrite"):
        message = (
            f"node {target.name} already has {','.join(clashes)} taint(s) with same effect(s) and --overwrite is false"
        )
        raise KubectlError(message)
    for pattern in removed:
        if not any(removes(pattern, taint) for taint, _ in old):
            if present := comma_separated(taint for taint, _ in old):
                hint = Message("{node} has {taints}.", node=target.name, taints=present)
            else:
                hint = Message("{node} has no taints.", node=target.name)
            raise KubectlError(f'taint "{pattern if pattern.effect else pattern.key}" not found', hint=hint)
    kept = [item for taint, item in old if not any(removes(pattern, taint) for pattern in (*added, *removed))]
    taints = [*(taint.manifest() for taint in added), *kept]
    operation = "modified" if call.on("overwrite") or (added and removed) else "tainted" if added else "untainted"
    result = update(call, target, with_field(node, ("spec", "taints"), taints or None))
    announce(call, result, operation, tells_dry_run=False)


TAINT = Command(
    "taint",
    "Add or remove a node's taints.",
    run,
    usage="node NAME... KEY[=VALUE]:EFFECT... KEY[:EFFECT]-...",
    flags=(*WRITING, ALL, SELECTOR, VALIDATE, Flag("overwrite", "Replace a taint of the same key and effect.", "bool")),
    examples=("taint node node01 gpu=true:NoSchedule", "taint node node01 gpu:NoSchedule-"),
    completes="objects",
)
