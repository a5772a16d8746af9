"""Binds claims to volumes, has volumes provisioned, and releases those whose claim is gone."""

from __future__ import annotations

from typing import cast

from simulator.api.admission.chain import default_storage_class
from simulator.api.errors import ApiError
from simulator.api.server import ApiServer
from simulator.api.store import Change
from simulator.api.typed_changes import PodChange
from simulator.controllers import storage_capacity
from simulator.controllers.controller import POD_WITH_CLAIMS, Controller, with_annotations
from simulator.controllers.indexes import CopyOnWrite, LabelIndex
from simulator.controllers.provisioner import (
    assumed_driver_notice,
    failure_in_dump,
    has_driver,
    is_unknown_plugin,
    missing_driver_notice,
    new_volume,
)
from simulator.kube.objects import Key, Manifest, annotations_of, dig, is_terminating, key_of, with_field
from simulator.kube.storage_drivers import PROVISIONED_BY
from simulator.kube.types import PersistentVolume, PersistentVolumeClaim, Pod
from simulator.kube.volumes import (
    BIND_COMPLETED,
    BOUND_BY_CONTROLLER,
    SELECTED_NODE,
    claim_reference,
    class_of,
    is_reserved_for,
    mismatch,
    names_storage_class,
    suitable_volumes,
)

CLAIM, VOLUME = "PersistentVolumeClaim", "PersistentVolume"
MATCH_COST = 8


def claim_key(volume: Manifest | None) -> Key | None:
    reference = dig(volume, "spec", "claimRef")
    return Key(CLAIM, reference.get("namespace", ""), reference.get("name", "")) if reference else None


def claims_used_by(pod: Pod) -> list[Key]:
    sources = [item["persistentVolumeClaim"] for item in pod["spec"]["volumes"] if "persistentVolumeClaim" in item]
    return [Key(CLAIM, pod["metadata"]["namespace"], source["claimName"]) for source in sources]


def is_unschedulable(pod: Pod | None) -> bool:
    """Whether the scheduler tried it and failed. The real binder never sees a pod wait that is placed at once."""
    return pod is not None and "nodeName" not in pod["spec"] and "conditions" in pod["status"]


class VolumeBinder(Controller):
    source = "persistentvolume-controller"
    watches = (CLAIM, VOLUME, "StorageClass", "CSIDriver", POD_WITH_CLAIMS)

    def __init__(self, api: ApiServer, labels: LabelIndex) -> None:
        super().__init__(api, labels)
        self.waiting: dict[Key, None] = {}  # claims without a volume
        self.unbound: dict[Key, None] = {}  # volumes that a claim could still get
        self.consumers: CopyOnWrite[dict[str, None]] = CopyOnWrite(dict)  # unschedulable pods, by claim

    def observe(self, change: Change) -> None:
        key, old, new, _ = change
        if key.kind == "Pod":
            self.observe_pod(cast("PodChange", change))
            return
        if key.kind == CLAIM:
            # An imported claim may be bound to a volume that the dump lacks. It stays bound.
            if not (self.starting and dig(new, "status", "phase") == "Bound"):
                self.dirty[key] = None
            if name := dig(old, "spec", "volumeName"):
                self.dirty[Key(VOLUME, "", name)] = None
            return
        if key.kind == VOLUME:
            self.dirty |= dict.fromkeys(filter(None, (key, claim_key(old), claim_key(new))))
            self.unbound.pop(key, None)
            if new and not (claim_key(new) and dig(new, "status", "phase") in ("Bound", "Released", "Failed")):
                self.unbound[key] = None
        if key.kind == "CSIDriver" and not self.api.settings.rules.has_storage_drivers:
            return
        if new and not claim_key(new):
            self.dirty |= self.waiting
            self.waiting.clear()

    def observe_pod(self, change: PodChange) -> None:
        key, old, new, _ = change
        pod = new or old
        if pod is None or "volumes" not in pod["spec"]:
            return
        self.api.budget.spend(len(pod["spec"]["volumes"]) // 4)
        waited, waits = is_unschedulable(old), is_unschedulable(new)
        for claim in claims_used_by(pod) if waited != waits else ():
            if waits:
                self.consumers.write(claim)[key.name] = None
            else:
                self.consumers.write(claim).pop(key.name, None)
            if claim in self.waiting:
                self.dirty[claim] = None

    def sync(self, key: Key) -> None:
        if key.kind == VOLUME and (volume := self.volume_named(key.name)):
            self.sync_volume(volume)
        elif key.kind == CLAIM and (claim := self.api.store.claim(key.namespace, key.name)):
            self.sync_claim(claim)

    def volume_named(self, name: str) -> PersistentVolume | None:
        return cast("PersistentVolume | None", self.api.store.get(Key(VOLUME, "", name)))

    def sync_claim(self, claim: PersistentVolumeClaim) -> None:
        names_volume = "volumeName" in claim["spec"]
        if BIND_COMPLETED in annotations_of(claim) or (claim["status"].get("phase") == "Bound" and names_volume):
            self.sync_bound_claim(claim)
        elif volume := (self.requested_volume(claim) if names_volume else self.find_volume(claim)):
            self.bind(volume, claim)
        else:
            self.waiting[key_of(claim)] = None

    def sync_volume(self, volume: PersistentVolume) -> None:
        key = claim_key(volume)
        claim = self.api.store.claim(key.namespace, key.name) if key else None
        if not dig(volume, "spec", "claimRef", "uid"):
            self.set_phase(volume, "Available")
        elif claim is None or not is_reserved_for(volume, claim):
            self.reclaim(volume)
        elif claim["spec"].get("volumeName") == volume["metadata"]["name"]:
            self.set_phase(volume, "Bound")
        elif "volumeName" in claim["spec"]:
            self.api.put(with_field(volume, ("spec", "claimRef"), None))

    def reclaim(self, volume: PersistentVolume) -> None:
        if volume["status"].get("phase") != "Failed":
            volume = self.set_phase(volume, "Released")
        if volume["spec"].get("persistentVolumeReclaimPolicy") != "Delete" or is_terminating(volume):
            return
        provisioner, path = annotations_of(volume).get(PROVISIONED_BY), dig(volume, "spec", "hostPath", "path")
        if has_driver(self.api, provisioner) or (not provisioner and path and path.startswith("/tmp/")):
            self.api.delete(key_of(volume))
            storage_capacity.account_for(self.api, volume, is_new=False)
        elif not provisioner and "csi" not in volume["spec"] and volume["status"].get("phase") != "Failed":
            message = f'error getting deleter volume plugin for volume "{key_of(volume)}": '
            message += "no deletable volume plugin matched"
            if path:
                message = f"host_path deleter only supports /tmp/.+ but received provided {path}"
            self.set_phase(volume, "Failed", message=message)
            self.warn(volume, "VolumeFailedDelete", message)

    def set_phase(self, volume: PersistentVolume, phase: str, **details: str) -> PersistentVolume:
        if volume["status"].get("phase") == phase:
            return volume
        status = {"phase": phase, "lastPhaseTransitionTime": self.api.clock.timestamp, **details}
        return cast("PersistentVolume", self.api.set_status(key_of(volume), status))

    def sync_bound_claim(self, claim: PersistentVolumeClaim) -> None:
        volume = self.volume_named(claim["spec"].get("volumeName", ""))
        if volume and ("claimRef" not in volume["spec"] or is_reserved_for(volume, claim)):
            self.bind(volume, claim)
        elif claim["status"].get("phase") != "Lost":
            self.waiting[key_of(claim)] = None
            self.api.set_status(key_of(claim), {"phase": "Lost"})
            if volume:
                self.warn(
                    claim, "ClaimMisbound", "Two claims are bound to the same volume, this one is bound incorrectly"
                )
            else:
                self.warn(claim, "ClaimLost", "Bound claim has lost its PersistentVolume. Data on the volume is lost!")

    def requested_volume(self, claim: PersistentVolumeClaim) -> PersistentVolume | None:
        name = claim["spec"]["volumeName"]
        volume = self.volume_named(name)
        if volume is None or is_reserved_for(volume, claim):
            return volume
        if "claimRef" in volume["spec"]:
            self.warn(claim, "FailedBinding", f'volume "{name}" already bound to a different claim.')
        elif reason := mismatch(volume, claim):
            self.warn(claim, "VolumeMismatch", f'Cannot bind to requested volume "{name}": {reason}')
        else:
            return volume
        return None

    def find_volume(self, claim: PersistentVolumeClaim) -> PersistentVolume | None:
        storage_class = self.api.store.get(Key("StorageClass", "", class_of(claim)))
        binds_late = dig(storage_class, "volumeBindingMode") == "WaitForFirstConsumer"
        self.api.budget.spend(MATCH_COST * len(self.unbound))
        unbound = filter(None, map(self.api.store.get, self.unbound))
        found = cast("list[PersistentVolume]", suitable_volumes(unbound, claim))
        if found and (not binds_late or is_reserved_for(found[0], claim)):
            # A volume with no more access modes than it takes is preferred to a smaller one.
            return min(found, key=lambda volume: len(volume["spec"].get("accessModes", ())))
        if binds_late and SELECTED_NODE not in annotations_of(claim):
            self.await_consumer(claim)
        elif storage_class:
            return self.provision(claim, storage_class)
        elif class_of(claim):
            self.warn(claim, "ProvisioningFailed", f'storageclass.storage.k8s.io "{class_of(claim)}" not found')
        elif not self.assign_default_class(claim):
            self.record(
                claim, "FailedBinding", "no persistent volumes available for this claim and no storage class is set"
            )
        return None

    def await_consumer(self, claim: PersistentVolumeClaim) -> None:
        if pods := self.consumers.read(key_of(claim)):
            self.api.budget.spend(len(pods))
            who = f"pod{'s' * (len(pods) > 1)} {','.join(pods)}"
            self.record(claim, "WaitForPodScheduled", f"waiting for {who} to be scheduled")
        else:
            self.record(claim, "WaitForFirstConsumer", "waiting for first consumer to be created before binding")

    def assign_default_class(self, claim: PersistentVolumeClaim) -> bool:
        """A default class also applies to the claims that were waiting before there was one."""
        default = default_storage_class(self.api.store)
        if names_storage_class(claim) or not default:
            return False
        self.api.put(with_field(claim, ("spec", "storageClassName"), default))
        return True

    def provision(self, claim: PersistentVolumeClaim, storage_class: Manifest) -> PersistentVolume | None:
        provisioner = storage_class["provisioner"]
        if is_unknown_plugin(self.api, provisioner):
            self.warn(claim, "ProvisioningFailed", f"no volume plugin matched name: {provisioner}")
            return None
        asked = {f"volume.{stage}kubernetes.io/storage-provisioner": provisioner for stage in ("beta.", "")}
        if self.api.put(with_annotations(claim, asked)) != claim:
            return None  # the change causes another sync
        if not has_driver(self.api, provisioner):
            self.await_driver(claim, provisioner)
            return None
        if storage_capacity.lacks_room(self.api, claim):
            failed = f'failed to provision volume with StorageClass "{class_of(claim)}"'
            self.warn(claim, "ProvisioningFailed", f"{failed}: rpc error: code = ResourceExhausted")
            self.api.put(with_field(claim, ("metadata", "annotations", SELECTED_NODE), None))  # to be scheduled again
            return None
        if self.api.dump:
            if failure_in_dump(self.api, claim):
                return None
            self.api.notice(assumed_driver_notice(provisioner))
        try:
            volume = cast("PersistentVolume", self.api.create(new_volume(self.api, claim, storage_class)).manifest)
        except ApiError as error:
            self.warn(claim, "ProvisioningFailed", error.message)
            return None
        storage_capacity.account_for(self.api, volume, is_new=True)
        self.record(claim, "ProvisioningSucceeded", f"Successfully provisioned volume {volume['metadata']['name']}")
        return volume

    def await_driver(self, claim: PersistentVolumeClaim, provisioner: str) -> None:
        message = (
            f"Waiting for a volume to be created either by the external provisioner '{provisioner}' or manually by the "
            "system administrator. If volume creation is delayed, please verify that the provisioner is running and "
            "correctly registered."
        )
        self.record(claim, "ExternalProvisioning", message)
        self.api.notice(missing_driver_notice(self.api, claim["metadata"]["name"], provisioner))

    def bind(self, volume: PersistentVolume, claim: PersistentVolumeClaim) -> None:
        by_controller = {BOUND_BY_CONTROLLER: "yes"}
        if not dig(volume, "spec", "claimRef", "uid"):
            marked = volume if "claimRef" in volume["spec"] else with_annotations(volume, by_controller)
            reserved = with_field(marked, ("spec", "claimRef"), claim_reference(claim))
            volume = cast("PersistentVolume", self.api.put(reserved))
        self.set_phase(volume, "Bound")
        completed = with_annotations(
            claim, {BIND_COMPLETED: "yes", **({} if "volumeName" in claim["spec"] else by_controller)}
        )
        offer = {"accessModes": volume["spec"].get("accessModes", []), "capacity": volume["spec"].get("capacity", {})}
        status = {**offer, **claim["status"], "phase": "Bound"}
        self.api.put({**with_field(completed, ("spec", "volumeName"), volume["metadata"]["name"]), "status": status})
