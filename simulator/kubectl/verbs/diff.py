"""kubectl diff."""

from __future__ import annotations

from difflib import unified_diff

from simulator.api.patches import three_way_patch
from simulator.kube.objects import Manifest
from simulator.kubectl.call import Call
from simulator.kubectl.changes import last_applied
from simulator.kubectl.command import Command
from simulator.kubectl.flags import FILES, SELECTOR, ignored, unsimulated
from simulator.kubectl.manifests import Target, read_manifests, require_files
from simulator.kubectl.verbs.apply import require_name
from simulator.manifests.writing import to_yaml

DIFFERENT, FAILED = 1, 2


def run(call: Call) -> None:
    require_files(call)
    for target in read_manifests(call):
        with call.attempt(source=target.source):
            require_name(target)
            current = call.api.store.get(target.key)
            print_difference(call, target, to_yaml(current) if current else "", to_yaml(merged(call, target, current)))
    if call.failed:
        call.exit = FAILED


def merged(call: Call, target: Target, current: Manifest | None) -> Manifest:
    if current is None:
        return call.api.create(target.manifest, dry_run=True, validation="warn").manifest
    patch, patch_type = three_way_patch(last_applied(current), target.manifest, current)
    if patch.get("metadata", {}).get("annotations", {}) is None:
        del patch["metadata"]["annotations"]
    return call.api.patch(target.key, patch, patch_type, dry_run=True).manifest


def print_difference(call: Call, target: Target, old: str, new: str) -> None:
    before, after = old.splitlines(keepends=True), new.splitlines(keepends=True)
    call.api.budget.spend(len(old) + len(new) + len(before) * len(after) // 10)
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
        *(*FILES, SELECTOR),
        *ignored("concurrency=", "field-manager=", "force-conflicts", "server-side", "show-managed-fields"),
        *unsimulated("prune", "prune-allowlist="),
    ),
    examples=("diff -f web.yaml",),
)
