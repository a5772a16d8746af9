"""What DaemonSets and StatefulSets share: one pod for each seat, and a history of ControllerRevisions."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from typing import ClassVar, Generic, TypeVar

from simulator.api.server import ApiServer
from simulator.api.store import Change
from simulator.controllers.indexes import CopyOnWrite, LabelIndex, selector_of
from simulator.controllers.ownership import adopt, controlled_by, is_controlled_by, reference_to
from simulator.controllers.pod_owner import PodOwner
from simulator.kube.hashing import template_hash
from simulator.kube.objects import Key, Manifest, annotations_of, dig, is_terminating, key_of, labels_of

REVISION_HASH = "controller-revision-hash"
WARMING = "ready but not yet available"
SEAT_COST = 25

Seat = TypeVar("Seat", str, int)


@dataclass
class Roster(Generic[Seat]):
    """What is true of each seat (a node, or an ordinal), so that a sync looks only at the seats that changed."""

    stale: dict[Seat, None] = field(default_factory=dict)
    facts: dict[Seat, tuple[str, ...]] = field(default_factory=dict)
    seats: dict[str, dict[Seat, None]] = field(default_factory=dict)
    time: float | None = None  # of the last sync

    def copy(self) -> Roster[Seat]:
        seats = {fact: members.copy() for fact, members in self.seats.items()}
        return Roster(self.stale.copy(), self.facts.copy(), seats, self.time)

    def note(self, seat: Seat, facts: dict[str, bool]) -> None:
        holding = tuple(fact for fact, holds in facts.items() if holds)
        for fact in self.facts.get(seat, ()):
            if fact not in holding:
                del self.seats[fact][seat]
        self.facts[seat] = holding
        for fact in holding:
            self.seats.setdefault(fact, {})[seat] = None

    def where(self, fact: str) -> Collection[Seat]:
        return self.seats.get(fact, ())

    def count(self, fact: str) -> int:
        return len(self.where(fact))


def template_of(revision: Manifest) -> Manifest:
    template = dig(revision, "data", "spec", "template")
    return {name: part for name, part in template.items() if name != "$patch"} if isinstance(template, dict) else {}


class SeatedOwner(PodOwner, Generic[Seat]):
    hash_label: ClassVar[str]  # on its revisions

    def __init__(self, api: ApiServer, labels: LabelIndex) -> None:
        super().__init__(api, labels)
        self.rosters: CopyOnWrite[Roster[Seat]] = CopyOnWrite(Roster)

    def observe_owner(self, change: Change) -> None:
        super().observe_owner(change)
        if not change.old or not change.new or change.old["spec"] != change.new["spec"]:
            self.rosters.drop(change.key)
            self.refused.pop(change.key, None)

    def retry(self, key: Key) -> None:
        super().retry(key)
        self.rosters.drop(key)

    def touch(self, key: Key, seat: Seat | None) -> None:
        self.dirty[key] = None
        self.outdate(key, seat)

    def outdate(self, key: Key, seat: Seat | None) -> None:
        """The next sync looks at this seat again."""
        if seat is not None and key in self.rosters.values:
            self.rosters.write(key).stale[seat] = None

    def all_seats(self, owner: Manifest) -> Iterable[Seat]:
        raise NotImplementedError

    def stale_seats(self, key: Key, owner: Manifest) -> list[Seat]:
        roster, now = self.rosters.write(key), self.api.clock.now
        if roster.time is None:
            roster.stale = dict.fromkeys(self.all_seats(owner))
        elif roster.time != now:
            roster.stale |= dict.fromkeys(roster.where(WARMING))
        seats, roster.stale, roster.time = list(roster.stale), {}, now
        self.api.budget.spend(SEAT_COST * len(seats))
        return seats

    def history(self, owner: Manifest) -> list[Manifest]:
        """Its revisions in order. The last one holds its template, and is made or renumbered here if need be."""
        namespace, template = owner["metadata"]["namespace"], owner["spec"]["template"]
        matching = self.labels.matching(self.api, "ControllerRevision", namespace, selector_of(owner))
        adopt(self.api, owner, matching)
        own: list[Manifest] = [
            item for item in map(self.api.get, map(key_of, matching)) if is_controlled_by(item, owner)
        ]
        own.sort(key=lambda item: item.get("revision", 0))
        latest: Manifest | None = next((item for item in reversed(own) if template_of(item) == template), None)
        if latest and latest is own[-1]:
            return own
        number = own[-1].get("revision", 0) + 1 if own else 1
        newest = self.api.put({**latest, "revision": number}) if latest else self.add_revision(owner, number)
        return [*(item for item in own if item is not latest), newest]

    def add_revision(self, owner: Manifest, number: int) -> Manifest:
        metadata, template = owner["metadata"], owner["spec"]["template"]
        digest, collisions = (number == 1 and self.imported_hash(owner)) or template_hash(template), 0
        while self.api.store.get(Key("ControllerRevision", metadata["namespace"], f"{metadata['name']}-{digest}")):
            collisions += 1
            digest = template_hash(template, collisions)
        identity = {
            "name": f"{metadata['name']}-{digest}",
            "namespace": metadata["namespace"],
            "labels": {**labels_of(template), self.hash_label: digest},
            "annotations": annotations_of(owner),
            "ownerReferences": [reference_to(owner)],
        }
        content = {"data": {"spec": {"template": {**template, "$patch": "replace"}}}, "revision": number}
        return self.api.load({"apiVersion": "apps/v1", "kind": "ControllerRevision", "metadata": identity, **content})

    def imported_hash(self, owner: Manifest) -> str:
        """A dump seldom holds revisions. Its newest pod is taken to be up to date, so that none is restarted."""
        pods = controlled_by(self.api, owner, "Pod")
        newest = max(pods, key=lambda pod: (pod["metadata"]["creationTimestamp"], key_of(pod)), default={})
        name: str = owner["status"].get("updateRevision") or labels_of(newest).get(REVISION_HASH, "")
        return name.rpartition("-")[2]

    def prune(self, owner: Manifest, unused: list[Manifest]) -> None:
        for revision in unused[: max(0, len(unused) - owner["spec"].get("revisionHistoryLimit", 10))]:
            if not is_terminating(revision):
                self.api.delete(key_of(revision))
