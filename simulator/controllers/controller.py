"""What every controller has: it observes changes, notes what they touch, and then syncs each of those."""

from __future__ import annotations

from typing import ClassVar, Self

from simulator.api.events import EventType
from simulator.api.server import ApiServer
from simulator.api.store import Change
from simulator.clock import Due
from simulator.controllers.indexes import CopyOnWrite, LabelIndex, SelectorIndex
from simulator.kube.objects import Key, Manifest, MutableManifest, annotations_of, with_field

# Beside kinds, a controller can watch these.
ANY_ADDITION = "any addition"
ANY_REMOVAL = "any removal"
ANY_KIND = "any kind"
ORPHAN_POD = "orphan pod"
POD_WITH_CLAIMS = "pod with claims"  # of volumes or of devices
FORKED = (dict, CopyOnWrite, SelectorIndex)


def pod_of(kind: str) -> str:
    """What to watch for the pods that one kind of workload controls."""
    return f"pod of {kind}"


class Controller:
    source: ClassVar[str] = ""  # in its events
    watches: ClassVar[tuple[str, ...]]
    keeps_books: ClassVar[bool] = False  # and nothing more, so it may bring a snapshot up to date

    def __init__(self, api: ApiServer, labels: LabelIndex) -> None:
        self.api = api
        self.labels = labels
        self.starting = True  # while it observes the starting cluster
        self.dirty: dict[Key, None] = {}
        self.timers: dict[Key, Due] = {}  # each key is synced again when its time comes

    def fork(self, api: ApiServer, labels: LabelIndex) -> Self:
        """A plain dict must hold values that never change. Those that do belong in a CopyOnWrite."""
        twin = object.__new__(type(self))  # every step forks every controller, and copy.copy is slow
        twin.__dict__ = {name: item.copy() if isinstance(item, FORKED) else item for name, item in vars(self).items()}
        twin.api, twin.labels = api, labels
        return twin

    def observe(self, change: Change) -> None:
        """Keep counts and mark keys dirty. It never writes to the store."""
        self.dirty[change.key] = None

    def take_over(self) -> None:
        """The real controller has had its say on a snapshot, so each object is left alone until it is touched."""
        self.dirty.clear()

    def sync(self, key: Key) -> None:
        raise NotImplementedError

    def record(self, about: Manifest, reason: str, message: str, event_type: EventType = "Normal") -> None:
        self.api.record(about, event_type, reason, message, self.source)

    def warn(self, about: Manifest, reason: str, message: str) -> None:
        self.record(about, reason, message, "Warning")


def without_zeros(counts: Manifest) -> MutableManifest:
    """The API server leaves most zero counts out of a status."""
    return {name: count for name, count in counts.items() if count}


def share_of(amount: int | str, total: int, *, round_up: bool) -> int:
    """A number as it stands, or a percentage of the total."""
    if isinstance(amount, int):
        return amount
    return (int(amount.removesuffix("%")) * total + (99 if round_up else 0)) // 100


def with_annotations(item: Manifest, annotations: dict[str, str]) -> Manifest:
    return with_field(item, ("metadata", "annotations"), annotations_of(item) | annotations)
