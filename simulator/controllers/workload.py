"""What the controllers that create pods have in common."""

from __future__ import annotations

from typing import ClassVar, Generic, TypeVar, cast

from simulator.api.admission.pod_security.plugin import enforced_by
from simulator.api.errors import ApiError
from simulator.api.server import ApiServer
from simulator.api.store import Change
from simulator.api.typed_changes import PodChange
from simulator.clock import Due
from simulator.controllers.controller import ANY_REMOVAL, ORPHAN_POD, Controller, pod_of
from simulator.controllers.indexes import CopyOnWrite, LabelIndex, SelectorIndex, selector_of
from simulator.controllers.ownership import adopt, reference_to, release_unmatched
from simulator.controllers.pod_counts import PodCounts, is_active, ready_since
from simulator.controllers.replacement_loops import ReplacementLoop, frees_room, loss_of
from simulator.kube.objects import Key, Manifest, controller_of, has_condition, is_terminating, key_of, labels_of
from simulator.kube.types import DaemonSet, Job, Pod, PodTemplateSpec, ReplicaSet, StatefulSet
from simulator.messages import Message

ADMISSION_KINDS = ("ResourceQuota", "LimitRange", "PriorityClass", "RuntimeClass", "ServiceAccount")
SUCCESS_REASONS = {"create": "SuccessfulCreate", "delete": "SuccessfulDelete"}

Owner = TypeVar("Owner", bound=ReplicaSet | DaemonSet | StatefulSet | Job)


def watched_for(kind: str) -> tuple[str, ...]:
    return (kind, pod_of(kind), ORPHAN_POD, "Node", "Namespace", ANY_REMOVAL, *ADMISSION_KINDS)


def changes_pod_security(namespace: Change) -> bool:
    before, after = (enforced_by(labels_of(item or {})) for item in (namespace.old, namespace.new))
    return before != after


def counts_the_same(old: Pod, new: Pod) -> bool:
    """Whether a pod is still active, with the same labels and owners."""
    before, after = old["metadata"], new["metadata"]
    same = before.get("labels") is after.get("labels") and before.get("ownerReferences") is after.get("ownerReferences")
    return same and is_active(new) and is_active(old)


class WorkloadController(Controller, Generic[Owner]):
    kind: ClassVar[str]

    def __init__(self, api: ApiServer, labels: LabelIndex) -> None:
        super().__init__(api, labels)
        self.selectors = SelectorIndex()
        self.pod_counts = CopyOnWrite(PodCounts)  # by the owner's key and uid
        self.pods_to_claim: dict[Key, None] = {}  # owners with pods to adopt or release
        self.refused: dict[Key, None] = {}  # owners whose pod was not admitted
        self.loops: dict[tuple[Key, str], ReplacementLoop] = {}

    def observe(self, change: Change) -> None:
        kind = change.key.kind
        if kind == "Pod":
            self.observe_pod(change)
        elif kind == self.kind:
            self.observe_owner(change)
        elif kind == "Node":
            self.reopen_loops(None)
        elif kind in ADMISSION_KINDS or (kind == "Namespace" and changes_pod_security(change)):
            self.retry_refused()

    def take_over(self) -> None:
        """One that the real API server refused tries again when a quota or the like changes."""
        self.refused |= {key: None for key in self.dirty if has_condition(self.owner_at(key) or {}, "ReplicaFailure")}
        super().take_over()

    def retry_refused(self) -> None:
        for key in self.refused:
            self.retry(key)
        self.refused.clear()

    def observe_owner(self, change: Change) -> None:
        key, old, new, _ = change
        if self.selectors.observe(change):
            self.pods_to_claim[key] = None
        if not old or not new or old["spec"] != new["spec"]:
            self.loops = {place: loop for place, loop in self.loops.items() if place[0] != key}
        self.dirty[key] = None

    def observe_pod(self, change: Change) -> None:
        _, old, new, _ = cast("PodChange", change)
        if old and new and counts_the_same(old, new) and (reference := controller_of(new)):
            self.recount(reference, old, new)
            return
        if old and (owner := self.count(old, -1)) and new and labels_of(old) != labels_of(new):
            self.pods_to_claim[owner] = None
        if new and not self.count(new, 1) and controller_of(new) is None:
            for key in self.selectors.selecting(self.api, new):
                self.pods_to_claim[key] = self.dirty[key] = None
        if old and new and not is_active(new) and is_active(old):
            self.note_loss(new)
        elif self.loops and old and not new and frees_room(old, self.api.clock.timestamp):
            self.reopen_loops(old["spec"].get("nodeName"))

    def recount(self, reference: Manifest, old: Pod, new: Pod) -> None:
        """A fast path for the most common change: a pod was bound or started."""
        key = Key(self.kind, new["metadata"]["namespace"], reference["name"])
        before, after = ready_since(old), ready_since(new)
        if before != after:
            pod_counts = self.pod_counts.write((key, reference["uid"]))
            pod_counts.count_ready(before, -1)
            pod_counts.count_ready(after, 1)
            self.dirty[key] = None
        self.pod_counted(key, reference["uid"], old, -1)
        self.pod_counted(key, reference["uid"], new, 1)

    def count(self, pod: Pod, sign: int) -> Key | None:
        reference = controller_of(pod)
        if reference is None or reference["kind"] != self.kind:
            return None
        key = Key(self.kind, pod["metadata"]["namespace"], reference["name"])
        self.pod_counts.write((key, reference["uid"])).count(pod, sign)
        self.dirty[key] = None
        self.pod_counted(key, reference["uid"], pod, sign)
        return key

    def owner_at(self, key: Key) -> Owner | None:
        return cast("Owner | None", self.api.store.get(key))

    def owner_with_uid(self, key: Key, uid: str) -> Owner | None:
        owner = self.owner_at(key)
        return owner if owner and owner["metadata"]["uid"] == uid else None

    def pod_counted(self, key: Key, uid: str, pod: Pod, sign: int) -> None:
        """A hook for controllers that track more than the counts."""

    def place_of(self, pod: Pod) -> str:
        """The node or name that a replacement would share with this pod. A loop is stopped for that place alone."""
        return ""

    def note_loss(self, pod: Pod) -> None:
        reference, loss, now = controller_of(pod), loss_of(pod), self.api.clock.now
        if reference is None or reference["kind"] != self.kind or loss is None:
            return
        key = Key(self.kind, pod["metadata"]["namespace"], reference["name"])
        owner = self.owner_at(key)
        # A preempted pod's replacement waits in the scheduler's queue, so it loops only if it names its node.
        if owner is None or (loss.cause == "preempted" and not owner["spec"]["template"]["spec"].get("nodeName")):
            return
        place = key, self.place_of(pod)
        self.loops[place] = self.loops.get(place, ReplacementLoop(now, now)).after_loss(pod, loss, now)

    def reopen_loops(self, node: str | None) -> None:
        """Allow stopped loops one more round, since this node, or any node for None, has changed."""
        for place, loop in list(self.loops.items()):
            if loop.is_exhausted and node in (None, loop.node):
                self.loops[place] = loop.with_one_more_round(self.api.clock.now)
                self.retry(place[0])
            elif node is None and loop.time != self.api.clock.now:
                del self.loops[place]

    def loop_is_stopped(self, key: Key, place: str = "") -> bool:
        loop = self.loops.get((key, place))
        if loop is None or not (loop.awaits_replacement and loop.is_exhausted):
            return False
        self.api.notice(loop.explain(key))
        return True

    def note_replacement(self, key: Key, place: str = "") -> None:
        loop = self.loops.get((key, place))
        if loop and loop.awaits_replacement:
            self.loops[key, place] = loop.after_replacement()

    def retry(self, key: Key) -> None:
        self.dirty[key] = None

    def sync(self, key: Key) -> None:
        owner, revision = self.owner_at(key), self.api.store.revision
        if key in self.pods_to_claim:
            del self.pods_to_claim[key]
            if owner:
                release_unmatched(self.api, owner, "Pod")
                adopt(self.api, owner, self.adoptable(owner))
        if self.api.store.revision != revision:
            self.dirty[key] = None  # sync again once the counts include these changes
        elif owner:
            self.manage(key, owner, self.pod_counts.read((key, owner["metadata"]["uid"])))

    def adoptable(self, owner: Owner) -> list[Pod]:
        return self.labels.matching(self.api, "Pod", owner["metadata"]["namespace"], selector_of(owner))

    def manage(self, key: Key, owner: Owner, pod_counts: PodCounts) -> None:
        raise NotImplementedError

    def create_pods(
        self, owner: Owner, template: PodTemplateSpec, count: int = 1, **metadata: object
    ) -> ApiError | None:
        """Stops at the first refusal, and returns it."""
        identity = {"generateName": f"{owner['metadata']['name']}-", "namespace": owner["metadata"]["namespace"]}
        metadata = {**identity, "ownerReferences": [reference_to(owner)], **metadata}
        try:
            for _ in range(count):
                self.record_success(owner, "create", self.api.create_pod(template, metadata)["metadata"]["name"])
        except ApiError as error:
            self.refused[key_of(owner)] = None
            self.warn(owner, "FailedCreate", self.refusal_text(owner, str(metadata.get("name")), error.message))
            return error
        return None

    def delete_pod(self, owner: Owner, pod: Pod) -> None:
        if not is_terminating(pod):
            self.api.delete(key_of(pod))
            self.record_success(owner, "delete", pod["metadata"]["name"])

    def record_success(self, owner: Owner, verb: str, pod: str) -> None:
        self.api.record(owner, "Normal", SUCCESS_REASONS[verb], self.success_text(owner, verb, pod), self.source, pod)

    def success_text(self, owner: Owner, verb: str, pod: str) -> str:
        return f"{verb.title()}d pod: {pod}"

    def refusal_text(self, owner: Owner, pod: str, cause: str) -> str:
        return f"Error creating: {cause}"

    def await_availability(self, key: Key, owner: ReplicaSet | DaemonSet | StatefulSet, pod_counts: PodCounts) -> int:
        """How many pods are available. The owner is synced again when the next one is."""
        wait = owner["spec"].get("minReadySeconds", 0)
        available = pod_counts.ready_for(wait, self.api.clock.now)
        if available < len(pod_counts.ready_times):
            what = Message(
                "A pod of {kind} {name} has been ready for minReadySeconds, and counts as available.",
                kind=key.kind,
                name=key.name,
            )
            self.timers[key] = Due(pod_counts.ready_times[available] + wait, what)
        return available
