"""Waiting on the simulated clock."""

from __future__ import annotations

from collections.abc import Callable

from simulator.api.events import event_manifests
from simulator.kube.objects import Manifest
from simulator.kubectl.call import Call
from simulator.kubectl.errors import KubectlError

# Long enough for a failed node's evictions and for a rollout's progress deadline.
PATIENCE_SECONDS = 15 * 60


def wait_until(call: Call, done: Callable[[], bool], timeout: float = 0) -> bool:
    """Without a timeout, time passes only while the cluster still has something due."""
    if timeout > 0:
        return call.host.wait(timeout, done)
    end = call.api.clock.now + PATIENCE_SECONDS
    call.host.settle()
    while not done():
        coming = call.host.due()
        if not coming or coming[0].time > end:
            return False
        call.host.wait(coming[0].time - call.api.clock.now)
    return True


def endless(reason: str, hint: str = "") -> KubectlError:
    return KubectlError(f"Podium stopped this command, which would go on waiting: {reason}", hint=hint, prefix="")


def watch(call: Call, kind: str, changed: Callable[[str, Manifest], None], then: Callable[[], None]) -> None:
    """Report each change to objects of a kind until the cluster rests, then let the caller finish its printing."""
    api = call.api
    revision, event_count = api.store.revision, len(api.events)

    def report() -> bool:
        nonlocal revision, event_count
        for change in api.store.changes_since(revision):
            if change.key.kind == kind and (item := change.new or change.old):
                changed("DELETED" if not change.new else "MODIFIED" if change.old else "ADDED", item)
        for event in event_manifests(api.events[event_count:], api.clock.now) if kind == "Event" else ():
            changed("ADDED", event)
        revision, event_count = api.store.revision, len(api.events)
        return False

    try:
        wait_until(call, report)
    finally:
        then()  # also when `timeout` stops the command
    call.invocation.hint("Podium ended the watch: the cluster is at rest.")
