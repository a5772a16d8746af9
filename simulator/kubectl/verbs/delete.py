"""kubectl delete."""

from __future__ import annotations

from simulator.kubectl.call import Call
from simulator.kubectl.command_line.command import Command
from simulator.kubectl.command_line.flags import (
    ALL,
    ALL_NAMESPACES,
    DRY_RUN,
    FIELD_SELECTOR,
    FILES,
    SELECTOR,
    Flag,
    unsimulated,
)
from simulator.kubectl.errors import KubectlError
from simulator.kubectl.objects.deletion import (
    DELETING,
    PROPAGATIONS,
    delete_one,
    say_deleted,
    wait_until_gone,
)
from simulator.kubectl.objects.manifests import Target
from simulator.kubectl.objects.raw import RAW, send_raw
from simulator.kubectl.objects.targets import Query, fetch, queries_of

IMMEDIATE = (
    "Warning: Immediate deletion does not wait for confirmation that the running resource has been terminated. "
    "The resource may continue to run on the cluster indefinitely."
)


def run(call: Call) -> None:
    if call.text("raw"):
        send_raw(call, "DELETE")
        return
    if call.text("output") not in ("", "name"):
        raise KubectlError(f"unexpected -o output mode: {call.text('output')}. We only support '-o name'")
    if call.on("all") and call.text("field-selector"):
        raise KubectlError("setting 'all' parameter but found a non empty selector. ")
    if call.on("now") and call.given("grace-period"):
        raise KubectlError("--now and --grace-period cannot be specified together")
    if call.on("force") and call.number("grace-period") > 0:
        raise KubectlError("--force and --grace-period greater than 0 cannot be specified together")
    if (cascade := call.text("cascade")) in ("true", "false"):
        call.warn(
            f"warning: --cascade={cascade} is deprecated (boolean value) "
            f"and can be replaced with --cascade={PROPAGATIONS[cascade]}."
        )
    targets = [target for query in queries_of(call, call.args) for target in named(call, query)]
    if not targets and not call.failed:
        call.say("No resources found")
    if call.on("force"):
        call.warn(IMMEDIATE)
    if call.text("namespace") and not all(target.resource.namespaced for target in targets):
        call.warn("Warning: deleting cluster-scoped resources, not scoped to the provided namespace")
    deleted = []
    for target in targets:
        with call.attempt("deleting", target.source):
            if delete_one(call, target, missing_ok=call.on("ignore-not-found")):
                say_deleted(call, target, "force deleted" if call.on("force") else "deleted")
                deleted.append(target)
    if call.on("wait"):
        wait_until_gone(call, deleted)


def named(call: Call, query: Query) -> list[Target]:
    """kubectl deletes by name without looking first."""
    if query.written or query.name is None:
        return [query.written] if query.written else fetch(call, query)
    key = query.key(call)
    return [Target(query.resource, {"metadata": {"name": key.name, "namespace": key.namespace}})]


DELETE = Command(
    "delete",
    "Delete objects by name, by label or by file.",
    run,
    usage="KIND (NAME... | -l SELECTOR | --all) | -f FILE",
    flags=(
        *(*FILES, *DELETING, DRY_RUN, ALL, ALL_NAMESPACES, SELECTOR, FIELD_SELECTOR),
        Flag("output", "Print only the names.", short="o", choices=("name",)),
        Flag("ignore-not-found", "A missing object is no error.", "bool"),
        Flag("now", "The same as --grace-period=1.", "bool"),
        Flag("wait", "Wait until the objects are gone.", "bool", default=True),
        RAW,
        *unsimulated("i|interactive"),
    ),
    examples=("delete pod web", "delete pods -l app=web", "delete pod web --force --grace-period=0"),
    completes="objects",
)
