"""kubectl diff."""

from __future__ import annotations

from difflib import unified_diff

from simulator.api.patches import three_way_patch
from simulator.api.protocol import Options, Response
from simulator.kube.objects import Manifest, with_field
from simulator.kubectl.call import Call
from simulator.kubectl.command_line.command import Command
from simulator.kubectl.command_line.flags import (
    FIELD_MANAGER,
    FILES,
    SELECTOR,
    SHOW_MANAGED_FIELDS,
    ignored,
    unsimulated,
)
from simulator.kubectl.objects.changes import last_applied
from simulator.kubectl.objects.manifests import Target, read_manifests, require_files
from simulator.kubectl.objects.server_side import SERVER_SIDE, applies_on_server, apply_options
from simulator.kubectl.verbs.apply import require_name
from simulator.manifests.writing import to_yaml

DIFFERENT, FAILED = 1, 2


def run(call: Call) -> None:
    require_files(call)
    call.exit = FAILED  # until its flags have been accepted
    send = dry_run_on_server if applies_on_server(call) else dry_run
    call.exit = 0
    for target in read_manifests(call):
        with call.attempt(source=target.source):
            require_name(target)
            current = call.client.find(target.key)
            old, new = current or {}, send(call, target, current).body
            if target.resource.stored_kind == "Secret":
                old, new = masked(old, new, "before"), masked(new, old, "after")
            print_difference(call, target, to_yaml(old) if old else "", to_yaml(new))
    if call.failed:
        call.exit = FAILED


def dry_run_on_server(call: Call, target: Target, _: Manifest | None) -> Response:
    return call.client.patch(target.resource, target.key, target.manifest, apply_options(call)._replace(dry_run=True))


def dry_run(call: Call, target: Target, current: Manifest | None) -> Response:
    options = Options(dry_run=True, field_manager=call.field_manager)
    if current is None:
        return call.client.write("create", target.resource, target.manifest, options)
    patch, patch_type = three_way_patch(last_applied(current), target.manifest, current)
    if patch.get("metadata", {}).get("annotations", {}) is None:
        del patch["metadata"]["annotations"]
    return call.client.request("patch", target.key, options._replace(patch_type=patch_type), patch)


def masked(secret: Manifest, other: Manifest, side: str) -> Manifest:
    """Its values are hidden, and those that differ from the other's are marked."""
    data, others = secret.get("data", {}), other.get("data", {})
    stars = {key: "***" if others.get(key, text) == text else f"*** ({side})" for key, text in data.items()}
    return with_field(secret, ("data",), stars or None)


def print_difference(call: Call, target: Target, old: str, new: str) -> None:
    before, after = old.splitlines(keepends=True), new.splitlines(keepends=True)
    call.budget.spend(len(old) + len(new) + len(before) * len(after) // 10)
    file = (
        f"{target.resource.api_version.replace('/', '.')}.{target.resource.kind}.{target.key.namespace}.{target.name}"
    )
    names = f"/tmp/LIVE/{file}", f"/tmp/MERGED/{file}"
    if old != new:
        call.write(f"diff -u -N {' '.join(names)}\n{''.join(unified_diff(before, after, *names))}")
        call.exit = DIFFERENT


DIFF = Command(
    "diff",
    "Show what apply would change. It exits with 1 if there is anything.",
    run,
    usage="-f FILE",
    flags=(
        *(*FILES, SELECTOR, *SERVER_SIDE, FIELD_MANAGER, SHOW_MANAGED_FIELDS),
        *ignored("concurrency="),
        *unsimulated("prune", "prune-allowlist="),
    ),
    examples=("diff -f web.yaml",),
)
