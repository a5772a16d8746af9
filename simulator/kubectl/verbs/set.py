"""kubectl set."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from fnmatch import fnmatchcase
from functools import partial

from simulator.api.errors import ApiError
from simulator.kube.names import variable_name_errors
from simulator.kube.objects import Key, Manifest, dig, template_path, with_field
from simulator.kube.pod_resources import CONTAINER_LISTS, containers_of
from simulator.kubectl.call import Call
from simulator.kubectl.command_line.command import Command
from simulator.kubectl.command_line.flags import (
    ALL,
    FILES,
    LOCAL,
    RECORD,
    SELECTOR,
    WRITING,
    Flag,
    ignored,
    unsimulated,
)
from simulator.kubectl.errors import KubectlError, wrapped
from simulator.kubectl.generators.access import SUBJECTS, subjects_of
from simulator.kubectl.generators.common import label_pairs, present, quantity_pairs
from simulator.kubectl.objects.changes import update
from simulator.kubectl.objects.manifests import Target, typed
from simulator.kubectl.objects.targets import find_targets, live, resource_called, split_changes
from simulator.kubectl.printers.printing import announce
from simulator.messages import Message, comma_separated

Change = Callable[[Manifest], Manifest]
ORIGINS = {
    "configMapKeyRef": "configmap {name}, key {key}",
    "secretKeyRef": "secret {name}, key {key}",
    "fieldRef": "field path {fieldPath}",
    "resourceFieldRef": "resource field {resource}",
}


def pod_spec(target: Target) -> Manifest:
    path = template_path(target.resource.kind)
    spec = None if path is None else dig(typed(target.manifest) if target.source else target.manifest, *path, "spec")
    if not isinstance(spec, dict):
        kind = f"*v1.{target.resource.kind}"
        raise KubectlError(
            f"{target.resource.plural}/{target.name} the object is not a pod or does not have a pod template: {kind}"
        )
    return spec


def change_specs(
    call: Call, names: Sequence[str], change: Change, operation: str, failure: str, *, always: bool = False
) -> None:
    """A change that changes nothing prints nothing, unless `always`."""
    for target in find_targets(call, names):
        with call.attempt():
            old = pod_spec(target)
            new = change(old)
            path = (*(template_path(target.resource.kind) or ()), "spec")
            try:
                if new != old or always:
                    announce(call, update(call, target, with_field(target.manifest, path, new)), operation)
            except ApiError as error:
                raise wrapped(failure, error) from error


def change_containers(spec: Manifest, pattern: str, change: Change) -> Manifest:
    def changed(container: Manifest) -> Manifest:
        return change(container) if fnmatchcase(container.get("name", ""), pattern) else container

    if not any(fnmatchcase(container.get("name", ""), pattern) for container in containers_of(spec)):
        names = comma_separated(container.get("name", "") for container in containers_of(spec))
        raise KubectlError(
            f"unable to find container named {pattern}", hint=Message("Its containers: {names}.", names=names)
        )
    groups = {field: list(map(changed, spec[field])) for field in CONTAINER_LISTS if field in spec}
    return {**spec, **groups}


def set_image(call: Call) -> None:
    names, words = split_changes(call.args, "image")
    images = dict(word.partition("=")[::2] for word in words)

    def change(spec: Manifest) -> Manifest:
        if not images:
            raise KubectlError("at least one image update is required", hint=Message("Write CONTAINER=IMAGE."))
        for name, image in images.items():
            try:
                spec = change_containers(spec, name, partial(with_field, path=("image",), value=image))
            except KubectlError as error:
                call.fail(KubectlError(f'unable to find container named "{name}"', hint=error.hint))
        return spec

    change_specs(call, names, change, "image updated", "failed to patch image update to pod template: ")


def set_resources(call: Call) -> None:
    wanted = present(limits=quantity_pairs(call.text("limits")), requests=quantity_pairs(call.text("requests")))
    if not wanted:
        raise KubectlError("you must specify an update to requests or limits (in the form of --requests/--limits)")

    def resized(container: Manifest) -> Manifest:
        old = container.get("resources") or {}
        return {**container, "resources": old | {side: (old.get(side) or {}) | new for side, new in wanted.items()}}

    def change(spec: Manifest) -> Manifest:
        return change_containers(spec, call.text("containers"), resized)

    change_specs(
        call, call.args, change, "resource requirements updated", "failed to patch resources update to pod template "
    )


def set_env(call: Call) -> None:
    names, words = split_changes(call.args, "environment")
    words += call.many("env")
    removed = [word[:-1] for word in words if "=" not in word]
    added = [present(name=key, value=value) for key, equals, value in (word.partition("=") for word in words) if equals]
    for key in (item.get("name", "") for item in added):
        if errors := variable_name_errors(key):
            raise KubectlError(f'"{key}" is not a valid key name: {";".join(errors)}')
    added = [{**item, "name": call.text("prefix") + item.get("name", "")} for item in (*added, *references(call))]
    if any(item["name"] in removed for item in added):
        raise KubectlError("can not both modify and remove the same environment variable in the same command")
    if not added and not removed and not call.on("list"):
        raise KubectlError("at least one environment variable must be provided")

    def with_variables(container: Manifest) -> Manifest:
        variables = {item["name"]: item for item in container.get("env") or () if item["name"] not in removed}
        for item in added if not call.on("overwrite") else ():
            if variables.get(item["name"], item) != item:
                held = variables[item["name"]].get("value", "")
                raise KubectlError(f"'{item['name']}' already has a value ({held}), and --overwrite is false")
        variables |= {item["name"]: item for item in added}
        return with_field(container, ("env",), list(variables.values()) or None)

    def change(spec: Manifest) -> Manifest:
        return change_containers(spec, call.text("containers"), with_variables)

    if call.on("list"):
        list_env(call, names, with_variables)
    else:
        change_specs(call, names, change, "env updated", "failed to patch env update to pod template: ")


def references(call: Call) -> list[Manifest]:
    """A variable for each key of the ConfigMap or Secret that --from names."""
    if not call.text("from"):
        return []
    kind, _, name = call.text("from").partition("/")
    resource = resource_called(call, kind)
    if resource.kind not in ("ConfigMap", "Secret"):
        raise KubectlError("unsupported resource specified in --from")
    field = "secretKeyRef" if resource.kind == "Secret" else "configMapKeyRef"
    keys = sorted(live(call, Key(resource.kind, call.namespace, name)).get("data", ()))
    variables = {key: re.sub(r"\W", "_", key).upper() for key in keys if key in (call.many("keys") or keys)}
    for key, variable in variables.items():
        if key != variable:
            call.warn(f"Warning: key {key} transferred to {variable}")
    return [{"name": variables[key], "valueFrom": {field: {"key": key, "name": name}}} for key in variables]


def list_env(call: Call, names: Sequence[str], change: Change) -> None:
    """As it would be after the change, which is not made."""
    for target in find_targets(call, names):
        for container in containers_of(pod_spec(target)):
            if fnmatchcase(container.get("name", ""), call.text("containers")):
                call.say(f"# {target.resource.kind} {target.name}, container {container.get('name', '')}")
                call.write("".join(map(variable_line, change(container).get("env") or ())))


def variable_line(variable: Manifest) -> str:
    for field, source in variable.get("valueFrom", {}).items():
        origin = ORIGINS.get(field, field).format_map(defaultdict(str, source))
        return f"# {variable['name']} from {origin}\n"
    return f"{variable['name']}={variable.get('value', '')}\n"


def set_service_account(call: Call) -> None:
    if not call.args:
        raise KubectlError("serviceaccount is required")
    *names, account = call.args

    def change(spec: Manifest) -> Manifest:
        return {**spec, "serviceAccountName": account}

    change_specs(call, names, change, "serviceaccount updated", "failed to patch ServiceAccountName ", always=True)


def set_selector(call: Call) -> None:
    if not call.args:
        raise KubectlError("one selector is required")
    *names, selector = call.args
    for target in find_targets(call, names):
        if target.resource.kind != "Service":
            raise KubectlError("setting a selector is only supported for Services")
        changed = with_field(target.manifest, ("spec", "selector"), label_pairs(selector))
        announce(call, update(call, target, changed), "selector updated")


def set_subject(call: Call) -> None:
    if not subjects_of(call):
        raise KubectlError("you must specify at least one value of user, group or serviceaccount")
    for target in find_targets(call, call.args):
        if not target.resource.kind.endswith("RoleBinding"):
            raise KubectlError("setting subjects is only supported for RoleBinding/ClusterRoleBinding")
        old = target.manifest.get("subjects") or []
        subjects = [*old, *(subject for subject in subjects_of(call) if subject not in old)]
        announce(call, update(call, target, {**target.manifest, "subjects": subjects}), "subjects updated")


def setter(
    name: str, summary: str, run: Callable[[Call], None], usage: str, *own: Flag, aliases: tuple[str, ...] = ()
) -> Command:
    flags = (*FILES, *WRITING, ALL, SELECTOR, LOCAL, RECORD, *own)
    return Command(name, summary, run, f"KIND NAME {usage}", flags, aliases=aliases, completes="objects")


CONTAINERS = Flag("containers", "Which containers, by name or with *.", short="c", default="*")
SET = Command(
    "set",
    "Change one aspect of a workload.",
    examples=(
        "set image deployment/web nginx=nginx:1.28",
        "set resources deployment web --requests=cpu=250m,memory=128Mi",
    ),
    subcommands=(
        setter("image", "Change a container's image.", set_image, "CONTAINER=IMAGE..."),
        setter(
            "resources",
            "Change requests and limits.",
            set_resources,
            "[--requests=...] [--limits=...]",
            CONTAINERS,
            Flag("requests", "Such as cpu=250m,memory=128Mi."),
            Flag("limits", "Such as cpu=1,memory=512Mi."),
        ),
        setter(
            "env",
            "Set, remove or list environment variables.",
            set_env,
            "KEY=VALUE... KEY-...",
            CONTAINERS,
            Flag("env", "KEY=VALUE.", "many", "e"),
            Flag("from", "Take every key of configmap/NAME or secret/NAME."),
            Flag("keys", "Take only these keys.", "list"),
            Flag("prefix", "Put this before each name."),
            Flag("list", "Print the variables.", "bool"),
            Flag("overwrite", "Replace a value that is already set.", "bool", default=True),
            *unsimulated("resolve"),
        ),
        setter("serviceaccount", "Change the pods' service account.", set_service_account, "ACCOUNT", aliases=("sa",)),
        setter(
            "selector", "Change a Service's selector.", set_selector, "KEY=VALUE,...", *ignored("resource-version=")
        ),
        setter("subject", "Add to the subjects of a role binding.", set_subject, "--user=NAME", *SUBJECTS),
    ),
)
