"""Grows a volume whose claim asks for more: first the disk, and then its file system, once a pod has it mounted."""

from __future__ import annotations

from simulator.api.attachments import bound_volume
from simulator.api.store import Change
from simulator.controllers.claim_users import ClaimUserController
from simulator.controllers.controller import POD_WITH_CLAIMS
from simulator.controllers.provisioner import has_driver
from simulator.controllers.volume_binder import CLAIM
from simulator.kube.objects import Key, Manifest, annotations_of, condition_of, dig, with_condition, with_field
from simulator.kube.storage_drivers import LOCAL_PATH, PROVISIONED_BY
from simulator.kube.volumes import capacity_of, request_of
from simulator.messages import Caveat

AWAITS_NODE = {
    "type": "FileSystemResizePending",
    "status": "True",
    "message": "Waiting for user to (re-)start a pod to finish file system resize of volume on node.",
}


class VolumeExpansionController(ClaimUserController):
    source = "volume_expand"
    watches = (CLAIM, POD_WITH_CLAIMS)

    def observe(self, change: Change) -> None:
        key, old, new, _ = change
        if key.kind == "Pod":
            claims = self.observe_pod(change)
            self.dirty |= {
                one: None for one in claims if condition_of(self.api.store.get(one) or {}, AWAITS_NODE["type"])
            }
        elif old and new and request_of(new) > request_of(old):
            self.dirty[key] = None

    def sync(self, key: Key) -> None:
        claim, volume = self.api.store.get(key), bound_volume(self.api.store, key)
        if claim is None or volume is None or request_of(claim) <= capacity_of(claim, "status"):
            return
        if capacity_of(volume) < request_of(claim) and not self.grow_disk(claim, volume):
            return
        volume = bound_volume(self.api.store, key) or volume
        if pods := self.pods_using(key):
            name, node = volume["metadata"]["name"], pods[0]["spec"]["nodeName"]
            grown = {**claim["status"], "capacity": volume["spec"]["capacity"]}
            self.api.set_status(key, with_field(grown, ("conditions",), None))
            message = f'MountVolume.NodeExpandVolume succeeded for volume "{name}" {node}'
            for about in (claim, pods[0]):
                self.api.record(about, "Normal", "FileSystemResizeSuccessful", message, "kubelet")
        else:
            self.api.set_status(key, with_condition(claim["status"], AWAITS_NODE, self.api.clock.timestamp))

    def grow_disk(self, claim: Manifest, volume: Manifest) -> bool:
        name = volume["metadata"]["name"]
        driver = dig(volume, "spec", "csi", "driver") or annotations_of(volume).get(PROVISIONED_BY)
        self.record(claim, "ExternalExpanding", "waiting for an external controller to expand this PVC")
        if not has_driver(self.api, driver):
            self.api.notice(Caveat("No driver in this cluster can resize {volume}, so it keeps its size.", volume=name))
            return False
        if driver == LOCAL_PATH:
            self.api.notice(
                Caveat(
                    "Podium resizes {volume} as a CSI driver would. The real {driver} does not resize its volumes.",
                    volume=name,
                    driver=driver,
                )
            )
        resizer = f"external-resizer {driver}"
        self.api.record(claim, "Normal", "Resizing", f"External resizer is resizing volume {name}", resizer)
        size = claim["spec"]["resources"]["requests"]["storage"]
        self.api.put(with_field(volume, ("spec", "capacity", "storage"), size))
        self.api.record(
            claim, "Normal", "FileSystemResizeRequired", "Require file system resize of volume on node", resizer
        )
        return True
