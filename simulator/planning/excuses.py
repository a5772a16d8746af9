"""Why a workload that does not run in a trial may run in the real cluster."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from simulator.api.attachments import claims_by_volume
from simulator.devices.claims import SLICE
from simulator.devices.inventory import is_divisible
from simulator.explain.failing.references import Reference, container_references, first_missing, volume_references
from simulator.explain.narration.wording import named
from simulator.explain.pending.causes import driver_causes
from simulator.explain.pending.devices import device_needs
from simulator.explain.pending.diagnosis import trial_cycle
from simulator.explain.pending.workloads import pod_or_workload, pods_of, template_of
from simulator.kube.csi import CAPACITY
from simulator.kube.objects import Key, Manifest, dig, key_of
from simulator.kube.pod_resources import containers_of
from simulator.kube.service_accounts import ROOT_CA
from simulator.kube.types import Pod
from simulator.kubelet.lifecycle.stand_ins import FAILS_ALIKE
from simulator.messages import Caveat, Message, listed
from simulator.planning.dump_gaps import is_snapshot, may_exist, not_in_dump
from simulator.planning.standing import node_of
from simulator.planning.trial import Trial
from simulator.scheduler.plugins.volume_binding import NotEnoughStorage

# A driver publishes a node's own storage only once that node is there.
UNKNOWN_STORAGE = Message("Its volumes need free storage, and Podium cannot tell how much a new node would have.")


def excuses_for(trial: Trial, key: Key) -> Iterator[str]:
    pods = pods_of(trial.store, key)
    waiting = next((pod for pod in reversed(pods) if not node_of(pod)), None)
    workload = pod_or_workload(trial.store, key)
    template = template_of(workload)["spec"] if workload else {}
    needs = (
        (*scheduling_needs(trial, waiting), *device_needs(trial.store, waiting))
        if waiting
        else admission_needs(template)
    )
    if absent := next((need for need in needs if may_exist(trial, need)), None):
        yield from not_in_dump(absent)
    elif not waiting and is_changed(trial, key) and any(fails_by_assumption(trial, pod) for pod in pods):
        yield Message("Its pods fail in the dump, and Podium cannot tell whether the change cures them.")
    elif not waiting and is_snapshot(trial) and (unknown := unknown_settings(trial, pods)):
        yield Message("Its containers read {names}, whose values Podium does not have.", names=listed(unknown))
    elif waiting and trial.simulation.cluster.scheduler.holds(waiting):
        yield Message("The dump has a pod of it that waits for a reason which Podium cannot reproduce.")
        yield Message("`podium explain`, or the pod's sheet, says what the dump may lack.")
    elif waiting:
        if waiting["spec"].get("resourceClaims") and (limit := device_limit(trial)):
            yield limit
        yield from (cause for cause in driver_causes(trial.simulation.api, waiting) if isinstance(cause, Caveat))
        if (
            is_snapshot(trial)
            and (name := waiting["spec"]["schedulerName"]) not in trial.simulation.cluster.scheduler.profiles
        ):
            yield Message("Its pods ask for the scheduler {name}, whose rules Podium does not have.", name=name)
        if not all(map(trial.before.node, nodes_short_of_storage(trial, waiting))):
            yield UNKNOWN_STORAGE
        if is_snapshot(trial) and waiting["spec"].get("schedulingGates"):
            yield Message("Its pods have scheduling gates, which something outside Podium would have to remove.")


def nodes_short_of_storage(trial: Trial, pod: Pod) -> list[str]:
    detail = trial_cycle(trial.simulation, key_of(pod)) if trial.store.count(CAPACITY) and claims_of(pod) else None
    return [
        node
        for node, plugins in (detail.blockers if detail else {}).items()
        if any(isinstance(reason, NotEnoughStorage) for reason in plugins.get("VolumeBinding", ()))
    ]


def device_limit(trial: Trial) -> Message | None:
    if not trial.simulation.api.settings.rules.allocates_devices:
        return Message("A scenario of version 1 ignores resource claims.")
    if is_divisible(trial.store.all(SLICE)):
        return Message("Podium does not simulate partitionable devices or consumable capacity.")
    return None


def is_changed(trial: Trial, key: Key) -> bool:
    return bool(dig(trial.store.get(key), "spec", "template") != dig(trial.before.get(key), "spec", "template"))


def fails_by_assumption(trial: Trial, pod: Pod) -> bool:
    assumed = trial.simulation.cluster.runtime.assumptions(pod["metadata"]["uid"])
    return any(FAILS_ALIKE in caveats for caveats in assumed.values())


def references_of(pod: Pod) -> Iterator[Reference]:
    for container in containers_of(pod["spec"]):
        yield from container_references(pod, container, ())
    for volume in pod["spec"].get("volumes", ()):
        yield from volume_references(pod, volume, ())


def checkable(trial: Trial, references: Iterable[Reference]) -> Iterator[Reference]:
    """Those that the dump would have, if they existed."""
    dump = trial.simulation.api.dump
    return (item for item in references if dump and not dump.omits_kind(item.target) and item.target.name != ROOT_CA)


def unknown_settings(trial: Trial, pods: list[Pod]) -> list[str]:
    """The ConfigMaps and Secrets that the change did not bring. An import keeps none of their values."""
    references = [reference for pod in pods for reference in references_of(pod)]
    if first_missing(trial.store, checkable(trial, references)):
        return []  # that alone is sure to stop it
    targets = {reference.target for reference in references}
    unknown = (key for key in targets if trial.store.get(key) is trial.before.get(key) and key.name != ROOT_CA)
    return sorted(map(named, unknown))


def claims_of(pod: Pod) -> Iterable[Key]:
    return claims_by_volume(pod).values()


def scheduling_needs(trial: Trial, pod: Pod) -> Iterator[Key]:
    for key in claims_of(pod):
        yield key
        if spec := dig(trial.store.get(key), "spec"):
            if spec.get("volumeName"):
                yield Key("PersistentVolume", "", spec["volumeName"])
            elif spec.get("storageClassName") != "":
                yield Key("StorageClass", "", spec.get("storageClassName", "(default)"))


def admission_needs(spec: Manifest) -> Iterator[Key]:
    for kind, field in (("PriorityClass", "priorityClassName"), ("RuntimeClass", "runtimeClassName")):
        if isinstance(name := spec.get(field), str) and name:
            yield Key(kind, "", name)
