"""Gives a pod the claims of its ephemeral volumes. They go when it does."""

from __future__ import annotations

from typing import cast

from simulator.api.errors import ApiError
from simulator.api.store import Change
from simulator.api.typed_changes import PodChange
from simulator.controllers.controller import POD_WITH_CLAIMS, Controller
from simulator.controllers.ownership import reference_to
from simulator.controllers.volume_binder import CLAIM
from simulator.kube.objects import Key, Manifest, is_terminating, key_of
from simulator.kube.types import Pod
from simulator.kube.volumes import claim_from
from simulator.messages import Caveat


class EphemeralVolumeController(Controller):
    source = "ephemeral_volume"
    watches = (POD_WITH_CLAIMS,)

    def observe(self, change: Change) -> None:
        key, old, new, _ = cast("PodChange", change)
        if new and not old and any("ephemeral" in volume for volume in new["spec"].get("volumes", ())):
            self.dirty[key] = None

    def sync(self, key: Key) -> None:
        pod = self.api.store.pod(key)
        if pod is None or is_terminating(pod):
            return
        for volume in pod["spec"].get("volumes", ()):
            name = f"{key.name}-{volume['name']}"
            if "ephemeral" in volume and not self.api.store.get(Key(CLAIM, key.namespace, name)):
                self.create_claim(pod, name, volume)

    def create_claim(self, pod: Pod, name: str, volume: Manifest) -> None:
        if not self.api.settings.kubeadm:
            self.api.notice(
                Caveat("Podium does not simulate ephemeral volumes in a bare cluster. Use `cluster: kubeadm`.")
            )
            return
        identity = {"name": name, "namespace": key_of(pod).namespace, "ownerReferences": [reference_to(pod)]}
        try:
            self.api.create(claim_from(volume["ephemeral"]["volumeClaimTemplate"], identity))
        except ApiError as error:
            self.warn(pod, "FailedBinding", f"ephemeral volume {volume['name']}: create PVC {name}: {error.message}")
