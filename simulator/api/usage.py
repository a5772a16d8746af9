"""What pods use. The scenario declares it, and a step that changes it stores an object of the unserved kind Usage."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property

from msgspec import Struct

from simulator.api.settings import Settings
from simulator.api.store import Store
from simulator.api.trusted import TrustedApi
from simulator.kube.objects import Key, Manifest, is_ready, is_terminating, key_of
from simulator.kube.pod_resources import Amounts, amounts, pod_limits, pod_requests
from simulator.kube.quantity import amount_of
from simulator.kube.types import Pod

USAGE = "Usage"
TOTAL_CPU = "totalCpu"  # shared by the ready pods, where `cpu` is for each


class DeclaredUsage(Struct, frozen=True):
    name: str  # its key under `usage`
    quantities: Manifest

    @property
    def each(self) -> Amounts:
        return amounts({name: str(text).strip() for name, text in self.quantities.items() if name != TOTAL_CPU})

    @property
    def total_cpu(self) -> int | None:
        return amount_of("cpu", str(self.quantities[TOTAL_CPU]).strip()) if TOTAL_CPU in self.quantities else None

    def covers(self, resource: str) -> bool:
        return resource in self.quantities or (resource == "cpu" and TOTAL_CPU in self.quantities)


def usage_names(namespace: str, name: str) -> Iterator[str]:
    """The keys that can declare a pod's usage, best first: its name, then each start of it that ends at a dash."""
    while name:
        yield from (f"{namespace}/{name}", name)
        name = name.rpartition("-")[0]


def quantities_named(store: Store, settings: Settings, name: str) -> Manifest:
    changed = store.get(Key(USAGE, "", name))
    quantities: Manifest = changed["quantities"] if changed else settings.usage.get(name, {})
    return quantities


def declared_usage(store: Store, settings: Settings, namespace: str, name: str) -> DeclaredUsage | None:
    for key in usage_names(namespace, name) if settings.usage or store.count(USAGE) else ():
        if quantities := quantities_named(store, settings, key):
            return DeclaredUsage(key, quantities)
    return None


def change_usage(api: TrustedApi, name: str, given: Manifest) -> None:
    """Only what is given changes. `cpu` and `totalCpu` replace each other."""
    replaced = ("cpu", TOTAL_CPU) if given.keys() & {"cpu", TOTAL_CPU} else ()
    kept = {key: text for key, text in quantities_named(api.store, api.settings, name).items() if key not in replaced}
    api.put({"apiVersion": "v1", "kind": USAGE, "metadata": {"name": name}, "quantities": {**kept, **given}})


def takes_load(pod: Pod) -> bool:
    return is_ready(pod) and not is_terminating(pod)


class PodUsage:
    """One reading. Make another after the cluster has changed."""

    def __init__(self, api: TrustedApi) -> None:
        self.api = api

    def declared_for(self, pod: Pod) -> DeclaredUsage | None:
        return declared_usage(self.api.store, self.api.settings, pod["metadata"]["namespace"], pod["metadata"]["name"])

    @cached_property
    def sharers(self) -> dict[str, list[Key]]:
        """The pods that take the load of each name, in order."""
        self.api.budget.spend(5 * self.api.store.count("Pod"))
        found = defaultdict(list)
        for pod in filter(takes_load, self.api.store.all("Pod")):
            if declared := self.declared_for(pod):
                found[declared.name].append(key_of(pod))
        return found

    def own(self, pod: Pod) -> Amounts:
        """What is declared for each pod; else its requests."""
        declared = self.declared_for(pod)
        return pod_requests(pod["spec"]) | (declared.each if declared else {})

    def of(self, pod: Pod) -> Amounts:
        """With its share of a total, which its limit throttles."""
        used, declared = self.own(pod), self.declared_for(pod)
        if declared and declared.total_cpu is not None:
            sharers = self.sharers[declared.name]
            share, left = divmod(declared.total_cpu, len(sharers)) if takes_load(pod) else (0, 0)
            share += bool(left) and str(key_of(pod)) < str(sharers[left])  # so that the shares add up
            used["cpu"] = min(share, cpu_limit(pod) or share)
        return used


def cpu_limit(pod: Pod) -> int:
    """0 if any container may use all there is."""
    holders = [pod["spec"]] if "resources" in pod["spec"] else pod["spec"]["containers"]
    is_limited = all("cpu" in holder.get("resources", {}).get("limits", ()) for holder in holders)
    return pod_limits(pod["spec"])["cpu"] if is_limited else 0
