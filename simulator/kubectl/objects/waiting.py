"""Waiting on the simulated clock."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from simulator.api.protocol import Request
from simulator.kube.durations import exact_duration
from simulator.kube.objects import Key, Manifest
from simulator.kubectl.call import Call
from simulator.kubectl.errors import KubectlError, podium_error
from simulator.messages import Caveat, Message

# Long enough for a failed node's evictions and for a rollout's progress deadline.
PATIENCE_SECONDS = 15 * 60


def wait_until(call: Call, done: Callable[[], bool], timeout: float = 0, stopping: Iterable[Key] = ()) -> bool:
    """Without a timeout, time passes only while the cluster still has something due.

    The grace period of a pod that is `stopping` is waited for, however long it is.
    """
    if timeout > 0:
        return call.host.wait(timeout, done)
    end = call.clock.now + PATIENCE_SECONDS
    pods = {str(key) for key in stopping if key.kind == "Pod"}
    call.host.settle()
    while not done():
        coming = call.host.due()
        if not coming or (coming[0].time > end and not any(due.pod in pods for due in coming)):
            return False
        call.host.wait(coming[0].time - call.clock.now)
    return True


def endless(reason: Message, hint: str = "") -> KubectlError:
    return podium_error(Caveat("Podium stopped this command, which would go on waiting: {reason}", reason=reason), hint)


def watch(call: Call, request: Request, changed: Callable[[str, Manifest], None], then: Callable[[], None]) -> None:
    """Report each change to what a list selects until the cluster rests, then let the caller finish its printing."""
    version, started = "", call.clock.now

    def report() -> bool:
        nonlocal version
        options = request.options._replace(resource_version=version)
        changes = call.client.send(request._replace(verb="watch", options=options)).body
        for change in changes["items"]:
            changed(change["type"], change["object"])
        version = changes["metadata"]["resourceVersion"]
        return False

    report()  # to learn the version to start from, before the cluster works
    try:
        wait_until(call, report)
    finally:
        then()  # also when `timeout` stops the command
    if call.host.due():
        passed = exact_duration(round(call.clock.now - started))
        call.invocation.hint(
            Caveat("Podium ended the watch after {time}. The cluster has more to do later.", time=passed)
        )
    else:
        call.invocation.hint(Caveat("Podium ended the watch: the cluster is at rest."))
