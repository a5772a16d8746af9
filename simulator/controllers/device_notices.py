"""Says so when a slice or a class has a field that does not work here as it would in a real cluster."""

from __future__ import annotations

from simulator.controllers.controller import Controller
from simulator.devices.claims import CLASS, SLICE
from simulator.kube.objects import Key, dig
from simulator.messages import Caveat, listed


class DeviceNotices(Controller):
    watches = (CLASS, SLICE)

    def sync(self, key: Key) -> None:
        spec, version = dig(self.api.store.get(key), "spec") or {}, self.api.settings.kubernetes_rules
        devices = spec.get("devices", ())
        is_served = {
            "extendedResourceName": version.maps_resources_to_devices,
            "taints": version.taints_devices,
            "consumesCounters": version.divides_devices,
            "allowMultipleAllocations": version.divides_devices,
        }
        present = {field for holder in (spec, *devices) for field in holder}
        if dropped := [field for field, served in is_served.items() if field in present and not served]:
            self.api.notice(
                Caveat(
                    "With its default feature gates, Kubernetes {version} drops {fields} from a {kind}. Podium stores "
                    "that, and ignores it.",
                    version=self.api.settings.kubernetes,
                    fields=listed(dropped),
                    kind=key.kind,
                )
            )
        elif any(taint["effect"] == "NoExecute" for device in devices for taint in device.get("taints", ())):
            self.api.notice(
                Caveat("Podium does not evict pods for a device's NoExecute taint. It only keeps new claims away.")
            )
