"""kubectl edit."""

from __future__ import annotations

from typing import Any, NamedTuple

from simulator.api.errors import ApiError
from simulator.api.patches import apply_patch, three_way_patch
from simulator.kube.go_format import to_json
from simulator.kube.hashing import stable_hash
from simulator.kube.objects import Manifest, annotations_of, dig, with_field
from simulator.kubectl.call import Call
from simulator.kubectl.command_line.command import Command
from simulator.kubectl.command_line.flags import (
    FIELD_MANAGER,
    FILES,
    RECORD,
    SAVE_CONFIG,
    SHOW_MANAGED_FIELDS,
    VALIDATE,
    Flag,
    ignored,
    unsimulated,
)
from simulator.kubectl.errors import KubectlError
from simulator.kubectl.objects.changes import recorded, with_saved_config
from simulator.kubectl.objects.manifests import Target, resource_in
from simulator.kubectl.objects.subresources import check_subresource
from simulator.kubectl.objects.targets import find_targets
from simulator.kubectl.printers.printing import as_list, qualified_name
from simulator.manifests.reading import Document, read_documents
from simulator.manifests.writing import to_yaml
from simulator.messages import Message, paragraph
from simulator.shell.outcome import EditRequest

HEADER = """\
# Please edit the object below. Lines beginning with a '#' will be ignored,
# and an empty file will abort the edit. If an error occurs while saving this file will be
# reopened with the relevant failures.
#
"""
SCREEN_EDITORS = ("vi", "vim", "nano", "nvim", "emacs", "code")
IDENTITY = (("apiVersion",), ("kind",), ("metadata", "name"))
# The saved text is replayed with its step, so it must not depend on these.
VOLATILE = ("resourceVersion", "uid")
REFUSALS = {"Invalid": "is invalid", "BadRequest": "is invalid", "NotFound": "could not be found on the server"}


class Refusal(NamedTuple):
    named: str  # as in: pods "web"
    error: ApiError


def run(call: Call) -> None:
    targets = opened_targets(call) or find_targets(call, call.args, lists=True)
    if call.failed:
        return
    if not targets:
        raise KubectlError("edit cancelled, no objects found")
    check_subresource(call, targets)
    extension = "json" if call.text("output") == "json" else "yaml"
    shown = targets[0].manifest if len(targets) == 1 else as_list([target.manifest for target in targets])
    original = to_json(shown) if extension == "json" else HEADER + to_yaml(shown)
    copy = f"/tmp/kubectl-edit-{stable_hash(targets[0].key, call.clock.now) % 10**10}.{extension}"
    title = title_of(targets)
    saved = from_editor(call, title, original, copy)
    while refusals := save_text(call, targets, shown, saved):
        if all(error.reason == "NotFound" for _, error in refusals):
            call.invocation.files.write(copy, saved)
            raise KubectlError(f'The edits you made on deleted resources have been saved to "{copy}"', prefix="")
        reopened = saved if extension == "json" else HEADER + fault_comments(refusals) + without_comments(saved)
        again = reopen(call, title, reopened, saved, copy)
        if without_comments(again) == without_comments(saved):
            call.invocation.files.write(copy, saved)
            call.warn(f'A copy of your changes has been stored to "{copy}"')
            hint = advice(refusals[0].error, read_documents(saved)[0], copy)
            raise KubectlError("Edit cancelled, no valid changes were saved.", hint=hint)
        saved = again


def save_text(call: Call, targets: list[Target], shown: Manifest, saved: str) -> list[Refusal]:
    documents = read_documents(saved)
    if not documents:
        call.warn("Edit cancelled, saved file was empty.")
    elif documents[0].value == shown:
        call.warn("Edit cancelled, no changes made.")
    else:
        return save(call, targets, documents[0])
    return []


def without_comments(text: str) -> str:
    """An indented one stays, since it may be part of a script."""
    return "".join(line for line in text.splitlines(keepends=True) if not line.startswith("#"))


def fault_comments(refusals: list[Refusal]) -> str:
    lines = []
    for named, error in refusals:
        faults = [f"{cause.get('field', '')}: {cause['message']}" for cause in error.causes] or [error.message]
        lines += [f"{named} was not valid:", *(f"* {fault}" for fault in faults), ""]
    return "".join(f"# {line}".rstrip() + "\n" for line in "\n".join(lines).split("\n"))


def reopen(call: Call, title: str, text: str, saved: str, path: str) -> str:
    """A step holds one saved text, so it ends as if that were saved again. A page opens the editor instead."""
    program = editor_command(call)[1]
    if program not in SCREEN_EDITORS:
        return from_editor(call, title, text, path)
    if text != saved:
        call.invocation.reopen(EditRequest(title, text, editor=program, is_object=True))
    return saved


def opened_targets(call: Call) -> list[Target]:
    """The objects as the editor showed them. They, and the context's namespace, may have changed since."""
    saved = call.invocation.saved
    if saved is None or saved.opened is None or editor_command(call)[1] not in SCREEN_EDITORS:
        return []
    shown = next(iter(read_documents(saved.opened)), Document()).value
    items = dig(shown, "items") if dig(shown, "kind") == "List" else [shown]
    if not isinstance(items, list) or not all(map(is_named_object, items)):
        raise KubectlError(Message("this step's opened text is not what kubectl edit shows"))
    return [Target(resource_in(call, item), item) for item in items]


def is_named_object(item: Any) -> bool:
    names = [*(dig(item, *path) for path in IDENTITY), dig(item, "metadata", "namespace") or "default"]
    return all(isinstance(name, str) and name for name in names)


def title_of(targets: list[Target]) -> str:
    first, others = targets[0], len(targets) - 1
    namespace = "" if first.key.namespace in ("", "default") else f" -n {first.key.namespace}"
    return qualified_name(first.manifest) + namespace + (f" +{others}" if others else "")


def editor_command(call: Call) -> tuple[str, str]:
    """The whole command, and its program's name."""
    variables = call.invocation.session.variables
    command = variables.get("KUBE_EDITOR") or variables.get("EDITOR") or "vi"
    return command, command.partition(" ")[0].rpartition("/")[2]


def from_editor(call: Call, title: str, text: str, path: str) -> str:
    """KUBE_EDITOR may name a command, such as sed -i, that needs no screen."""
    invocation = call.invocation
    editor, program = editor_command(call)
    if program in SCREEN_EDITORS:
        return invocation.edit(EditRequest(title, text, editor=program, is_object=True))
    invocation.files.write(path, text)
    failed = invocation.call(["sh", "-c", f"{editor} {path}"])
    saved = call.read(path)
    invocation.files.remove(path)
    if failed:
        raise KubectlError(f'there was a problem with the editor "{editor}"')
    return saved


def save(call: Call, targets: list[Target], document: Document) -> list[Refusal]:
    items = [document.value] if len(targets) == 1 else dig(document.value, "items")
    if not isinstance(items, list) or len(items) != len(targets):
        items = [None] * len(targets)
    refusals = []
    for target, item in zip(targets, items, strict=True):
        named = f'{target.resource.qualified_plural} "{target.name}"'
        try:
            if document.error:
                raise ApiError("Invalid", document.error.message, hint=document.error.hint)
            call.say(f"{qualified_name(target.manifest)} {save_one(call, target, item)}")
        except ApiError as error:
            call.warn(f"error: {named} {REFUSALS.get(error.reason, f'could not be patched: {error.message}')}")
            refusals.append(Refusal(named, error))
    return refusals


def save_one(call: Call, target: Target, item: Any) -> str:
    if item == target.manifest:
        return "skipped"
    if any(dig(item, *path) != dig(target.manifest, *path) for path in IDENTITY):
        raise ApiError("Invalid", "At least one of apiVersion, kind and name was changed")
    if not isinstance(annotations_of(item), dict):
        raise ApiError("Invalid", Message("metadata.annotations must be a mapping"), path=("metadata", "annotations"))
    if (live := call.client.get(target.key)) != target.manifest:
        # Only what was edited is sent, so a change made while the editor was open stays.
        item = apply_patch(live, *three_way_patch(target.manifest, item, target.manifest), call.budget)
    edited: Manifest = with_field(item, ("metadata", "namespace"), target.key.namespace or None)
    for field in VOLATILE:
        edited = with_field(edited, ("metadata", field), None)
    edited = recorded(call, with_saved_config(call, edited))
    call.accept(
        call.client.write("update", resource_in(call, edited), edited, call.write_options(), call.text("subresource"))
    )
    return "edited"


def advice(refusal: ApiError, document: Document, copy: str) -> str:
    faults = [(cause.get("field"), cause["reason"]) for cause in refusal.causes]
    if refusal.details.get("kind") == "Pod" and ("spec", "FieldValueForbidden") in faults:
        return Message(
            "Most of a pod's spec is fixed. To make it anew with your changes: kubectl replace --force -f {file}",
            file=copy,
        )
    line = document.line if document.error else document.lines_of(refusal.path or ())[0]
    error = refusal.message if isinstance(refusal.message, Message) else refusal.message.splitlines()[0]
    return Message("Line {line}: {problem}", line=line, problem=paragraph(error, refusal.hint))


EDIT = Command(
    "edit",
    "Change an object in the editor.",
    run,
    usage="KIND NAME",
    flags=(
        *(*FILES, SAVE_CONFIG, VALIDATE, RECORD, FIELD_MANAGER, SHOW_MANAGED_FIELDS),
        Flag("output", "Edit it as yaml or json.", short="o", choices=("json", "yaml")),
        *ignored("windows-line-endings", "allow-missing-template-keys", "template="),
        Flag("subresource", "Edit the status, or resize a pod.", choices=("resize", "status")),
        *unsimulated("output-patch"),
    ),
    examples=("edit deployment web",),
    completes="objects",
)
