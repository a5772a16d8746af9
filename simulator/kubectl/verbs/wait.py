"""kubectl wait."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from simulator.kube.go_format import go_text
from simulator.kube.objects import Manifest, dig
from simulator.kubectl.call import Call
from simulator.kubectl.command_line.command import Command
from simulator.kubectl.command_line.flags import (
    ALL,
    ALL_NAMESPACES,
    FIELD_SELECTOR,
    FILES,
    PRINTING,
    SELECTOR,
    TIMEOUT,
    Flag,
    unsimulated,
)
from simulator.kubectl.errors import KubectlError
from simulator.kubectl.objects.manifests import Target
from simulator.kubectl.objects.targets import Query, fetch, fetch_all, queries_of
from simulator.kubectl.printers.custom_columns import field_reader
from simulator.kubectl.printers.printing import announce
from simulator.messages import Message

WEEK_SECONDS = 7 * 86400
Test = Callable[[Manifest | None], bool]


def run(call: Call) -> None:
    goals = (call.many("for") or [""])[0 if call.kubernetes_rules.waits_for_every_goal else -1 :]
    tests, words = [parse_goal(call, goal) for goal in goals], {goal.lower() for goal in goals}
    queries = queries_of(call, call.args)
    timeout = call.seconds("timeout") if call.seconds("timeout") >= 0 else WEEK_SECONDS
    if "create" in words and not call.host.wait(timeout, lambda: all(existing(call, query) for query in queries)):
        raise KubectlError("timed out waiting for the condition")
    if "delete" in words:
        targets = [target for query in queries for target in existing(call, query)]
    elif not (targets := fetch_all(call, queries)) and not call.failed:
        raise KubectlError("no matching resources found")
    end = call.clock.now + timeout
    for target in targets:
        with call.attempt():
            wait_for(call, target, lambda item: all(test(item) for test in tests), end - call.clock.now)


def existing(call: Call, query: Query) -> list[Target]:
    if query.name is not None and not call.client.find(query.key(call)):
        return []
    return fetch(call, query)


def wait_for(call: Call, target: Target, test: Test, seconds: float) -> None:
    find = call.client.find
    if not test(find(target.key)) and not call.host.wait(seconds, lambda: test(find(target.key))):
        raise KubectlError(f"timed out waiting for the condition on {target.resource.plural}/{target.name}")
    announce(call, find(target.key) or target.manifest, "condition met")


def parse_goal(call: Call, goal: str) -> Test:
    form, _, rest = goal.partition("=")
    if goal.lower() in ("create", "delete"):
        return lambda item: (item is None) == (goal.lower() == "delete")
    if form.lower() == "condition":
        name, _, wanted = rest.lower().partition("=")
        return lambda item: (name, wanted or "true") in conditions_of(item)
    if form.lower() == "jsonpath":
        end = rest.rfind("}") + 1 or len(rest.partition("=")[0])
        path, value = rest[:end], rest[end + 1 :].strip("'\"")
        if rest[end:] and not value:
            example = "--for=jsonpath='{.status.readyReplicas}'=3"
            raise KubectlError(f"jsonpath wait has to have a value after equal sign, like {example}")
        return lambda item: has_value(field_reader(call, path)(item or {}), value)
    hint = Message("Write --for=condition=Ready, --for=delete or --for=jsonpath='{{.status.phase}}'=Running.")
    raise KubectlError(f'unrecognized condition: "{goal}"', hint=hint)


def has_value(found: list[Any], wanted: str) -> bool:
    """Without `wanted`, any value will do."""
    if found[1:]:
        raise KubectlError("given jsonpath expression matches more than one value")
    if wanted and found and isinstance(found[0], dict | list):
        raise KubectlError("jsonpath leads to a nested object or list which is not supported")
    return bool(found) and wanted in ("", go_text(found[0]))


def conditions_of(item: Manifest | None) -> list[tuple[str, str]]:
    conditions = dig(item, "status", "conditions") or ()
    return [(str(dig(one, "type")).lower(), str(dig(one, "status")).lower()) for one in conditions]


WAIT = Command(
    "wait",
    "Let simulated time pass until objects meet a condition.",
    run,
    usage="KIND NAME... --for=CONDITION",
    flags=(
        *(*FILES, *PRINTING, ALL, ALL_NAMESPACES, SELECTOR, FIELD_SELECTOR, *unsimulated("local")),
        TIMEOUT._replace(default=30),
        Flag(
            "for",
            "condition=NAME[=VALUE], jsonpath=PATH[=VALUE], create or delete.",
            "many",
            choices=("condition=", "create", "delete", "jsonpath="),
        ),
    ),
    examples=("wait --for=condition=Ready pod/web", "wait --for=delete pod/web --timeout=10m"),
    completes="objects",
)
