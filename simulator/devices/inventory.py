"""The devices that slices offer, and the nodes that can reach them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping

from msgspec import Struct

from simulator.devices.cel.errors import SelectorError
from simulator.devices.claims import DeviceId
from simulator.kube.objects import Manifest
from simulator.kube.selectors import node_terms
from simulator.kube.taints import Taint

DEVICE_COST = 3


class Device:
    def __init__(self, manifest: Manifest, slice_spec: Manifest) -> None:
        self.manifest = manifest
        self.id = DeviceId(slice_spec["driver"], slice_spec["pool"]["name"], manifest["name"])
        # Whichever of the two names its nodes.
        self.reach = manifest if slice_spec.get("perDeviceNodeSelection") else slice_spec
        self.taints = [Taint(it["key"], it.get("value", ""), it["effect"]) for it in manifest.get("taints", ())]
        self._verdicts: dict[str, bool | SelectorError] = {}

    def attribute(self, full_name: str) -> Manifest | None:
        """One without a domain is in its driver's."""
        attributes: dict[str, Manifest] = self.manifest.get("attributes", {})
        return attributes.get(full_name) or attributes.get(full_name.removeprefix(f"{self.id.driver}/"))

    def verdict(self, expression: str, spend: Callable[[int], None]) -> bool | SelectorError:
        if expression not in self._verdicts:
            from simulator.devices.cel.evaluation import device_variable, selects

            try:
                self._verdicts[expression] = selects(expression, device_variable(self.manifest, self.id.driver), spend)
            except SelectorError as error:
                self._verdicts[expression] = error
        return self._verdicts[expression]


class Pool(Struct, frozen=True):
    name: str
    devices: list[Device]
    is_complete: bool  # all the slices of its newest generation are there


def is_divisible(slices: Iterable[Manifest]) -> bool:
    """Whether a device is a partition of another, or can serve several claims."""
    devices = (device for item in slices for device in item["spec"].get("devices", ()))
    return any(device.get("consumesCounters") or device.get("allowMultipleAllocations") for device in devices)


def reaches(reach: Manifest, node: str, labels: Mapping[str, str]) -> bool:
    if reach.get("allNodes") or reach.get("nodeName") == node:
        return True
    return any(term.matches(node, labels) for term in node_terms(reach.get("nodeSelector")) or ())


class Inventory:
    """It reads a slice's devices when a node first asks for them, and lasts until a slice or a node changes."""

    def __init__(self, slices: Iterable[Manifest], spend: Callable[[int], None]) -> None:
        self._spend = spend
        self._by_node: dict[str, list[Manifest]] = {}  # under "", those that are not one node's
        self._devices: dict[str, list[Device]] = {}
        self._pools: dict[str, list[Pool]] = {}
        for item in slices:
            self._by_node.setdefault(item["spec"].get("nodeName", ""), []).append(item)

    def pools_on(self, node: str, labels: Mapping[str, str]) -> list[Pool]:
        if node not in self._pools:
            self._pools[node] = self._gather(node, labels)
        return self._pools[node]

    def _gather(self, node: str, labels: Mapping[str, str]) -> list[Pool]:
        members: dict[tuple[str, str], list[Manifest]] = {}
        for item in (*self._by_node.get(node, ()), *self._by_node.get("", ())):
            self._spend(DEVICE_COST)
            if (spec := item["spec"]).get("perDeviceNodeSelection") or reaches(spec, node, labels):
                members.setdefault((spec["driver"], spec["pool"]["name"]), []).append(item)
        pools = []
        for (driver, name), slices in sorted(members.items()):
            newest = max((item["spec"]["pool"] for item in slices), key=lambda pool: pool.get("generation", 0))
            current = [it for it in slices if it["spec"]["pool"].get("generation", 0) == newest.get("generation", 0)]
            devices = [it for item in current for it in self._devices_in(item) if reaches(it.reach, node, labels)]
            pools.append(Pool(f"{driver}/{name}", devices, len(current) == newest["resourceSliceCount"]))
        return pools

    def _devices_in(self, item: Manifest) -> list[Device]:
        name, spec = item["metadata"]["name"], item["spec"]
        if name not in self._devices:
            self._devices[name] = [Device(device, spec) for device in spec.get("devices", ())]
        self._spend(DEVICE_COST * len(self._devices[name]))
        return self._devices[name]
