"""Where Podium's judgement of a dumped pod differs from the cluster's, and what the dump lacks for a better one."""

from __future__ import annotations

from collections.abc import Iterator

from simulator.api.attachments import claims_by_volume
from simulator.api.dump import STAND_IN
from simulator.api.server import ApiServer
from simulator.api.store import Store
from simulator.explain.pending.devices import DEVICE_KINDS, device_needs
from simulator.kube.objects import Key, annotations_of, dig
from simulator.kube.types import Pod
from simulator.kube.volumes import class_of
from simulator.messages import Caveat, Message, listed, paragraph
from simulator.scheduler.plugins.node_volume_limits import TOO_MANY_VOLUMES
from simulator.scheduler.plugins.volume_binding import NOT_ENOUGH_STORAGE
from simulator.scheduler.pod_info import DEFAULT_SCHEDULER
from simulator.scheduler.report import CycleDetail
from simulator.scheduler.reported import Refusal, refusal_in, reported_message
from simulator.scheduler.wording import pod_names

NO_REFUSAL = Refusal(0, {}, ())
ABOUT_OTHER_PODS = ("Insufficient", "Too many pods", "free ports", "didn't match pod ", "existing pods")


def fetched_by(lack: str, command: str) -> str:
    return paragraph(lack, Message("To fetch what is missing: `{command}`", command=command))


def doubts_about(api: ApiServer, pod: Pod, detail: CycleDetail | None, *, is_held: bool) -> Iterator[str]:
    original = api.dump and api.dump.original_of(pod)
    if not original:
        if is_held:
            yield Caveat("A pod like it waits in the dump for a reason that Podium cannot reproduce, so it waits too.")
        return
    reported = reported_message(original)
    theirs = refusal_in(reported) or NO_REFUSAL
    if reported and not api.is_frozen:
        yield Message("The cluster's message is from the dump, before your changes.")
    if detail is None:
        return
    if detail.nodes and (api.is_frozen or is_held):
        yield from differences(detail, reported, theirs)
    lacks = [
        *lacking_nodes(api.store, theirs),
        *lacking_storage(api.store, pod),
        *lacking_limits(api.store, theirs, is_held=is_held),
        *lacking_devices(api.store, pod),
        *unknown_reasons(pod, theirs),
    ]
    yield from lacks
    if (scheduler := pod["spec"]["schedulerName"]) != DEFAULT_SCHEDULER:
        yield Caveat(
            "It asks for the scheduler {scheduler}, whose settings are not in the dump. Podium judged it by the "
            "default ones. If you run that scheduler yourself, `{command}` may find its configuration, which goes "
            "under `scheduler` in the scenario.",
            scheduler=scheduler,
            command="kubectl get configmaps -A | grep -i scheduler",
        )
    if is_held and not lacks and any(words in reason for reason in theirs.reasons for words in ABOUT_OTHER_PODS):
        lack = Caveat("The dump may lack pods that are in the way, or the message may be a few minutes old.")
        yield fetched_by(lack, "kubectl get pods -A -o yaml")


def differences(detail: CycleDetail, reported: str | None, theirs: Refusal) -> Iterator[Message]:
    cycle, ours = detail.cycle, refusal_in(detail.cycle.message) or NO_REFUSAL
    if cycle.node:
        yield Caveat("Podium differs from the cluster: by what is in the dump, {node} could take it.", node=cycle.node)
    elif cycle.victims:
        yield Caveat(
            "Podium differs from the cluster: by what is in the dump, it could evict {victims} from {node}.",
            victims=pod_names(cycle.victims),
            node=cycle.nominated,
        )
    elif theirs.reasons and theirs.reasons.keys() != ours.reasons.keys():
        yield Caveat("Podium differs from the cluster: it finds no node either, but its reasons are not the same.")
    elif theirs.reasons and theirs.reasons != ours.reasons:
        yield Caveat("Podium finds the same reasons as the cluster, but counts other numbers of nodes for them.")
    if not reported:
        yield Caveat("The dump has no word from a scheduler on it. It may be very new, or its scheduler may be down.")


def lacking_nodes(store: Store, theirs: Refusal) -> Iterator[str]:
    if (count := store.count("Node")) < max(theirs.nodes, 1):
        lack = Caveat(
            "Nodes that the cluster's message counts: {counted}. Nodes here: {count}.",
            counted=theirs.nodes,
            count=count,
        )
        yield fetched_by(lack if count else Caveat("The dump has no nodes."), "kubectl get nodes -o yaml")


def lacking_storage(store: Store, pod: Pod) -> Iterator[str]:
    missing = []
    for key in claims_by_volume(pod).values():
        if claim := store.claim(key.namespace, key.name):
            volume = claim["spec"].get("volumeName")
            key = Key("PersistentVolume", "", volume) if volume else Key("StorageClass", "", class_of(claim))
        found = store.get(key)
        if key.name and (found is None or STAND_IN in annotations_of(found)):
            missing.append(f"{key.kind} {key.name}")
    if missing:
        lack = Caveat("Not in the dump, and perhaps not in the cluster either: {objects}.", objects=listed(missing))
        yield fetched_by(lack, "kubectl get pvc,pv,storageclasses -A -o yaml")


def lacking_limits(store: Store, theirs: Refusal, *, is_held: bool) -> Iterator[str]:
    if TOO_MANY_VOLUMES in theirs.reasons and not store.count("CSINode"):
        lack = Caveat("The dump has no CSINodes, which say how many volumes each node can attach.")
        yield fetched_by(lack, "kubectl get csinodes -o yaml")
    elif TOO_MANY_VOLUMES in theirs.reasons and is_held:
        lack = Caveat("The dump may lack volumes that are attached to the nodes, or the pods that use them.")
        yield fetched_by(lack, "kubectl get pods,pvc,pv,volumeattachments -A -o yaml")
    if NOT_ENOUGH_STORAGE in theirs.reasons and is_held:
        lack = Caveat("The dump may lack what the storage drivers publish about their free storage.")
        yield fetched_by(lack, "kubectl get csidrivers,csistoragecapacities -A -o yaml")


def lacking_devices(store: Store, pod: Pod) -> Iterator[str]:
    if missing := [f"{key.kind} {key.name}" for key in device_needs(store, pod) if not store.get(key)]:
        lack = Caveat(
            "It claims devices. Not in the dump, and perhaps not in the cluster either: {objects}.",
            objects=listed(missing),
        )
        yield fetched_by(lack, f"kubectl get {DEVICE_KINDS} -A -o yaml")


def unknown_reasons(pod: Pod, theirs: Refusal) -> Iterator[str]:
    uses_devices = bool(dig(pod, "spec", "resourceClaims"))
    for reason in theirs.unknown:
        if not (uses_devices and "claim" in reason.lower()):
            yield Caveat("Podium does not simulate this reason of the cluster's: `{reason}`", reason=reason)
