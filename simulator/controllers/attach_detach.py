"""Attaches each disk to the nodes of the pods that use it. A ReadWriteOnce disk is on one node at a time."""

from __future__ import annotations

from simulator.api.attachments import attacher_of, attachment_key, bound_volume
from simulator.api.server import ApiServer
from simulator.api.store import Change
from simulator.clock import Due
from simulator.controllers.claim_users import ClaimUserController
from simulator.controllers.controller import POD_WITH_CLAIMS
from simulator.controllers.indexes import CopyOnWrite, LabelIndex
from simulator.controllers.pod_gc import is_out_of_service
from simulator.controllers.volume_binder import CLAIM, VOLUME, claim_key
from simulator.kube.objects import Key, Manifest, dig, is_ready, key_of
from simulator.kube.types import Pod
from simulator.messages import Message

ATTACHMENT = "VolumeAttachment"
SHARED_MODES = frozenset({"ReadOnlyMany", "ReadWriteMany"})
FORCE_DETACH_SECONDS = 360


class AttachDetachController(ClaimUserController):
    source = "attachdetach-controller"
    watches = (POD_WITH_CLAIMS, "Node", CLAIM, VOLUME, ATTACHMENT, "CSIDriver")
    keeps_books = True

    def __init__(self, api: ApiServer, labels: LabelIndex) -> None:
        super().__init__(api, labels)
        self.attachments: CopyOnWrite[dict[str, Key]] = CopyOnWrite(dict)  # by volume, then by node
        self.unwanted_since: dict[Key, float] = {}  # attachments to a node that cannot unmount them
        self.refused: dict[Key, frozenset[str]] = {}  # by volume, the uids of the pods that were told to wait

    def observe(self, change: Change) -> None:
        key, old, new, _ = change
        if key.kind in ("Pod", CLAIM):
            claims = self.observe_pod(change) if key.kind == "Pod" else [key]
            self.dirty |= {key_of(volume): None for claim in claims if (volume := bound_volume(self.api.store, claim))}
        elif key.kind == VOLUME:
            self.dirty[key] = None
        elif key.kind == ATTACHMENT:
            spec = (new or old or {}).get("spec", {})
            volume_key = Key(VOLUME, "", dig(spec, "source", "persistentVolumeName") or "")
            self.dirty[volume_key] = None
            self.attachments.write(volume_key).pop(spec.get("nodeName", ""), None)
            if new:
                self.attachments.write(volume_key)[spec.get("nodeName", "")] = key
        elif key.kind == "Node":
            self.dirty |= dict.fromkeys(self.timers)
        else:
            self.dirty |= dict.fromkeys(map(key_of, self.api.store.all(VOLUME)))

    def sync(self, key: Key) -> None:
        volume = self.api.store.get(key)
        attacher, claim = volume and attacher_of(self.api.store, volume), claim_key(volume)
        wanted: dict[str, list[Pod]] = {}
        for pod in self.pods_using(claim) if attacher and claim else ():
            wanted.setdefault(pod["spec"]["nodeName"], []).append(pod)
        attached = [
            node
            for node, attachment in self.attachments.read(key).items()
            if node in wanted or not self.detach(key, attachment, node)
        ]
        if not (volume and attacher):
            return
        is_exclusive = SHARED_MODES.isdisjoint(volume["spec"].get("accessModes", ()))
        waiting: list[Pod] = []
        # A pod that came with the cluster and is running has its disk already.
        for node, pods in sorted(wanted.items(), key=lambda item: item[1][0]["status"].get("phase") != "Running"):
            if node not in attached and attached and is_exclusive:
                waiting += pods
            elif node not in attached:
                self.attach(volume, attacher, node, pods)
                attached.append(node)
        self.report_waiting(key, waiting, [pod for node in attached for pod in wanted.get(node, ())])

    def attach(self, volume: Manifest, attacher: str, node: str, pods: list[Pod]) -> None:
        name = volume["metadata"]["name"]
        self.api.add(
            {
                "apiVersion": "storage.k8s.io/v1",
                "kind": ATTACHMENT,
                "metadata": {"name": attachment_key(volume, attacher, node).name},
                "spec": {"attacher": attacher, "nodeName": node, "source": {"persistentVolumeName": name}},
                "status": {"attached": True},
            }
        )
        for pod in pods:
            if pod["status"].get("phase") != "Running":
                self.record(pod, "SuccessfulAttachVolume", f'AttachVolume.Attach succeeded for volume "{name}" ')

    def detach(self, volume: Key, attachment: Key, node_name: str) -> bool:
        """A node that does not answer may still be writing to the disk, so it keeps it for a while."""
        node, now = self.api.store.node(node_name), self.api.clock.now
        if dig(self.api.store.get(attachment), "status", "detachError"):  # its driver cannot let go of it
            return False
        if node and not is_ready(node) and not is_out_of_service(node):
            end = self.unwanted_since.setdefault(attachment, now) + FORCE_DETACH_SECONDS
            if now < end:
                what = Message(
                    "The volume {volume} is detached from {node} by force.", volume=volume.name, node=node_name
                )
                self.timers[volume] = Due(end, what, node=node_name)
                return False
        self.unwanted_since.pop(attachment, None)
        self.api.remove(attachment)
        return True

    def report_waiting(self, volume: Key, waiting: list[Pod], holders: list[Pod]) -> None:
        told = self.refused.pop(volume, frozenset())
        why = "Volume is already exclusively attached to one node and can't be attached to another"
        if holders:
            why = f"Volume is already used by pod(s) {', '.join(pod['metadata']['name'] for pod in holders)}"
        for pod in waiting:
            if pod["metadata"]["uid"] not in told:
                self.warn(pod, "FailedAttachVolume", f'Multi-Attach error for volume "{volume.name}" {why}')
        if waiting:
            self.refused[volume] = frozenset(pod["metadata"]["uid"] for pod in waiting)
