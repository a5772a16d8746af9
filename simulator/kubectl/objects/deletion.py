"""Deleting objects and waiting until they are gone, as delete, apply, replace and drain do."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from simulator.api.errors import ApiError
from simulator.api.protocol import Options, Propagation
from simulator.kube.objects import Key, dig
from simulator.kubectl.call import Call
from simulator.kubectl.command_line.flags import (
    TIMEOUT,
    Flag,
)
from simulator.kubectl.errors import KubectlError, podium_error
from simulator.kubectl.objects.manifests import Target
from simulator.kubectl.objects.targets import name_hint
from simulator.kubectl.objects.waiting import endless, wait_until
from simulator.kubectl.printers.printing import DRY_RUN_ENDINGS
from simulator.messages import Caveat, Message

PROPAGATIONS: dict[str, Propagation] = {
    "background": "background",
    "foreground": "foreground",
    "orphan": "orphan",
    "true": "background",
    "false": "orphan",
}
GRACE_PERIOD = Flag("grace-period", "Seconds that a pod gets to stop.", "int", default=-1)
DELETING = (
    GRACE_PERIOD,
    TIMEOUT,
    Flag("force", "Delete without waiting for the kubelet. For apply and replace: delete, then create.", "bool"),
    Flag(
        "cascade",
        "What happens to what it owns: background, foreground or orphan.",
        default="background",
        bare="background",
        choices=("background", "foreground", "orphan"),
    ),
)


def grace_period(call: Call) -> int | None:
    seconds = 1 if call.on("now") else call.number("grace-period")
    if call.on("force") and seconds < 0 and call.path == "kubectl delete":
        return 0
    return None if seconds < 0 else max(seconds, 0 if call.on("force") else 1)


def delete_one(call: Call, target: Target, *, missing_ok: bool) -> bool:
    cascade = call.text("cascade")
    if cascade not in PROPAGATIONS:
        raise KubectlError(f'invalid cascade value ({cascade}). Must be "background", "foreground", or "orphan"')
    if not target.name:
        attempt = f'error when deleting "{target.source.name}": ' if target.source else ""
        raise KubectlError(f"{attempt}resource name may not be empty")
    if call.dry_run == "client":
        return True
    if target.resource.kind == "Event":
        raise podium_error(
            Caveat("Podium does not simulate deleting events."), Message("They go by themselves after an hour.")
        )
    options = Options(
        dry_run=bool(call.dry_run), grace_period_seconds=grace_period(call), propagation_policy=PROPAGATIONS[cascade]
    )
    try:
        call.accept(call.client.request("delete", target.key, options))
    except ApiError as error:
        if error.reason != "NotFound":
            raise
        if missing_ok:
            return False
        raise ApiError(error.reason, error.message, hint=name_hint(call, target.key)) from error
    return True


def say_deleted(call: Call, target: Target, operation: str = "deleted") -> None:
    kind, key = target.resource.qualified_singular, target.key
    where = f" from {key.namespace} namespace" if key.namespace else ""
    if call.text("output") == "name":
        call.say(f"{kind}/{key.name}")
    else:
        call.say(f'{kind} "{key.name}" {operation}{where}{DRY_RUN_ENDINGS[call.dry_run]}')


def delete_and_wait(call: Call, targets: Sequence[Target], *, aloud: bool = False) -> None:
    deleted = [target for target in targets if delete_one(call, target, missing_ok=True)]
    for target in deleted if aloud else ():
        say_deleted(call, target)
    wait_until_gone(call, deleted)


def wait_until_gone(call: Call, targets: Sequence[Target]) -> None:
    """A namesake that a controller makes in the meantime does not count."""
    uids = {target.key: uid for target in targets if (uid := uid_at(call, target.key))}

    def lingering() -> Iterator[Key]:
        call.budget.spend(len(uids))
        return (key for key, uid in uids.items() if uid_at(call, key) == uid)

    if call.dry_run or wait_until(call, lambda: not any(lingering()), call.seconds("timeout"), uids):
        return
    first = next(lingering())
    stuck = next(target for target in targets if target.key == first)
    if call.seconds("timeout") > 0:
        raise KubectlError(f"timed out waiting for the condition on {stuck.resource.plural}/{stuck.name}")
    raise stays_terminating(call, stuck.key, f"{stuck.resource.singular} {stuck.name}")


def uid_at(call: Call, key: Key) -> str | None:
    uid: str | None = dig(call.client.find(key), "metadata", "uid")
    return uid


def stays_terminating(call: Call, key: Key, name: str) -> KubectlError:
    return endless(Message("{name} stays Terminating.", name=name), why_terminating(call, key))


def why_terminating(call: Call, key: Key) -> str:
    if finalizers := dig(call.client.find(key), "metadata", "finalizers"):
        return Message("It waits for the finalizer {finalizer}.", finalizer=finalizers[0])
    if key.kind == "Pod":
        return Message("Its node's kubelet does not answer. kubectl delete --force removes it all the same.")
    return Message("Something inside it has not gone yet.")
