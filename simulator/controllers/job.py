"""Runs a Job's pods, and counts them as they end, until the Job is complete or has failed."""

from __future__ import annotations

from itertools import islice
from typing import cast

from simulator.api.server import ApiServer
from simulator.api.store import Change
from simulator.api.typed_changes import PodChange
from simulator.clock import Due, parse_time
from simulator.controllers.indexes import CopyOnWrite, LabelIndex
from simulator.controllers.job_indexes import (
    forget_lost_indexes,
    index_of,
    indexed_template,
    is_indexed,
    may_have_shrunk,
    open_indexes,
    with_index,
)
from simulator.controllers.job_policies import (
    COMPLETIONS_REACHED,
    FAILURE,
    PAST_BACKOFF_LIMIT,
    PAST_DEADLINE,
    SUCCESS,
    Backoff,
    Ending,
    action_for,
    final_condition,
    indexes_ending,
    restarts_of,
)
from simulator.controllers.ownership import controlled_by, without_finalizer
from simulator.controllers.pod_counts import PodCounts, is_active
from simulator.controllers.scale_down import rank_of
from simulator.controllers.workload import WorkloadController, watched_for
from simulator.kube.objects import (
    Key,
    condition_of,
    controller_of,
    dig,
    has_condition,
    is_finished,
    is_terminating,
    with_condition,
)
from simulator.kube.types import Job, JobStatus, Pod
from simulator.messages import Caveat, Message

OWN_MANAGER = "kubernetes.io/job-controller"
TRACKING = "batch.kubernetes.io/job-tracking"
INDEX_COST = 2


def finalizers_for(job: Job) -> list[str]:
    return [*(dig(job, "spec", "template", "metadata", "finalizers") or ()), TRACKING]


class JobController(WorkloadController[Job]):
    kind = "Job"
    source = "job-controller"
    watches = watched_for(kind)

    def __init__(self, api: ApiServer, labels: LabelIndex) -> None:
        super().__init__(api, labels)
        self.ended: CopyOnWrite[list[Pod]] = CopyOnWrite(list)  # pods not yet counted, by the Job's uid
        self.unfinished: CopyOnWrite[dict[str, Pod]] = CopyOnWrite(dict)  # by the Job's uid, then by their own
        self.deleted_uids: dict[str, None] = {}  # uids of the pods that it deleted itself, which are not failures
        self.backoffs: dict[str, Backoff] = {}
        self.index_backoffs: CopyOnWrite[dict[int, Backoff]] = CopyOnWrite(dict)  # with backoffLimitPerIndex
        self.restarts: dict[str, int] = {}  # of the containers of its unfinished pods
        self.tracked: CopyOnWrite[dict[Key, None]] = CopyOnWrite(dict)  # ended pods that keep the finalizer, by Job
        self.unwritten_statuses: dict[str, JobStatus] = {}  # statuses that wait for the end of a back-off

    @property
    def follows_policies(self) -> bool:
        return self.api.settings.rules.follows_job_policies

    def limits_each_index(self, job: Job) -> bool:
        return self.follows_policies and is_indexed(job) and "backoffLimitPerIndex" in job["spec"]

    def observe_pod(self, change: Change) -> None:
        super().observe_pod(change)
        _, old, new, _ = cast("PodChange", change)
        if new and TRACKING in new["metadata"].get("finalizers", ()):
            self.track(change.key, new)
        reference = controller_of(old) if old else None
        if old and reference and reference["kind"] == self.kind and self.has_just_ended(old, new, reference["name"]):
            if old["metadata"]["uid"] in self.deleted_uids:
                del self.deleted_uids[old["metadata"]["uid"]]
            else:
                self.ended.write(reference["uid"]).append(new or old)

    def has_just_ended(self, old: Pod, new: Pod | None, job_name: str) -> bool:
        """A deleted pod has failed at once, unless the Job waits to see how its containers exit."""
        job = self.owner_at(Key(self.kind, old["metadata"]["namespace"], job_name))
        if self.follows_policies and dig(job, "spec", "podReplacementPolicy") == "Failed":
            return not is_finished(old) and (new is None or is_finished(new))
        return is_active(old) and not (new and is_active(new))

    def pod_counted(self, key: Key, uid: str, pod: Pod, sign: int) -> None:
        if sign < 0:
            self.unfinished.write(uid).pop(pod["metadata"]["uid"], None)
        elif not is_finished(pod):
            self.unfinished.write(uid)[pod["metadata"]["uid"]] = pod
        if self.follows_policies and (restarts := restarts_of(pod)):
            self.restarts[uid] = self.restarts.get(uid, 0) + sign * restarts
            self.dirty[key] = None

    def track(self, key: Key, pod: Pod) -> None:
        reference = controller_of(pod)
        if reference is None or not is_active(pod):
            job = Key(self.kind, key.namespace, reference["name"] if reference else "")
            self.tracked.write(job)[key] = self.dirty[job] = None

    def sync(self, key: Key) -> None:
        super().sync(key)
        if dig(self.api.store.get(key), "metadata", "uid") not in self.unwritten_statuses:
            for pod in filter(None, map(self.api.store.get, self.tracked.read(key))):
                self.api.put(without_finalizer(pod, TRACKING))
            self.tracked.drop(key)

    def note_loss(self, pod: Pod) -> None:
        """A Job backs off and gives up by itself, so its replacements need no limit."""

    def manage(self, key: Key, job: Job, pod_counts: PodCounts) -> None:
        if final_condition(job) or job["spec"].get("managedBy", OWN_MANAGER) != OWN_MANAGER:
            return
        uid, revision = job["metadata"]["uid"], self.api.store.revision
        status = self.unwritten_statuses.pop(uid, job["status"]).copy()
        self.note_suspension(job, status)
        fatal = self.count_ended(job, status)
        if may_have_shrunk(job):
            forget_lost_indexes(job, status)
        ending = self.decided_ending(job) or fatal or self.check_ending(key, job, status, pod_counts)
        if ending and not has_condition(job, ending.target):
            self.set_condition(status, *ending)
        if ending and pod_counts.active:
            for pod in filter(is_active, controlled_by(self.api, job, "Pod")):
                self.dismiss(job, pod, is_failure=ending.target == FAILURE)
        backs_off = not ending and not is_terminating(job) and not self.resize(key, job, status, pod_counts)
        # In a back-off the real controller counts no pod as active. If one is ready, the API server refuses that
        # status, and until a status is written ended pods keep their finalizer.
        if backs_off and pod_counts.ready_times:
            self.unwritten_statuses[uid] = status
            return
        if ending and not pod_counts.active and not pod_counts.terminating:
            self.finish(job, status, *ending)
        if revision == self.api.store.revision:
            status.pop("active", None)
            if pod_counts.active:
                status["active"] = pod_counts.active
        counts: JobStatus = {
            "ready": len(pod_counts.ready_times),
            "terminating": pod_counts.terminating,
            "uncountedTerminatedPods": {},
        }
        self.api.set_status(key, status | counts)

    def note_suspension(self, job: Job, status: JobStatus) -> None:
        suspended = job["spec"].get("suspend", False)
        if suspended != has_condition(job, "Suspended"):
            word = "Suspended" if suspended else "Resumed"
            self.set_condition(status, "Suspended", f"Job{word}", f"Job {word.lower()}", str(suspended))
            self.record(job, word, f"Job {word.lower()}")
        if suspended and self.api.settings.kubernetes_rules.suspending_clears_start:
            status.pop("startTime", None)
        if not suspended and ("startTime" not in status or has_condition(job, "Suspended")):
            status["startTime"] = self.api.clock.timestamp
            if not self.api.settings.rules.runs_containers:
                self.api.notice(
                    Caveat(
                        "Podium does not simulate containers that exit, so Job {name} keeps running.",
                        name=job["metadata"]["name"],
                    )
                )

    def dismiss(self, job: Job, pod: Pod, *, is_failure: bool = False) -> None:
        if not is_failure:
            self.deleted_uids[pod["metadata"]["uid"]] = None
        self.delete_pod(job, pod)

    def count_ended(self, job: Job, status: JobStatus) -> Ending | None:
        """Returns the ending that the podFailurePolicy asks for."""
        uid, ending = job["metadata"]["uid"], None
        for pod in self.ended.read(uid):
            if pod["status"].get("phase") == "Succeeded":
                status["succeeded"] = status.get("succeeded", 0) + 1
                if is_indexed(job) and index_of(pod) >= 0:
                    status["completedIndexes"] = self.added(status.get("completedIndexes", ""), index_of(pod))
                self.backoffs.pop(uid, None)
                continue
            action, message = action_for(job, pod, reads_exit_codes=self.follows_policies)
            self.back_off(job, status, index_of(pod), action)
            if action != "Ignore":
                status["failed"] = status.get("failed", 0) + 1
            if action == "FailJob":
                ending = Ending(FAILURE, "PodFailurePolicy", message)
        self.ended.drop(uid)
        return ending

    def added(self, indexes: str, index: int) -> str:
        self.api.budget.spend(len(indexes))
        return with_index(indexes, index)

    def back_off(self, job: Job, status: JobStatus, index: int, action: str) -> None:
        uid, now, is_ignored = job["metadata"]["uid"], self.api.clock.now, action == "Ignore"
        if not self.limits_each_index(job):
            self.backoffs[uid] = self.backoffs.get(uid, Backoff()).after_failure(now, is_ignored=is_ignored)
        elif index >= 0:
            backoffs = self.index_backoffs.write(uid)
            backoffs[index] = backoffs.get(index, Backoff()).after_failure(now, is_ignored=is_ignored)
            if action == "FailIndex" or backoffs[index].counted > job["spec"]["backoffLimitPerIndex"]:
                status["failedIndexes"] = self.added(status.get("failedIndexes", ""), index)

    def decided_ending(self, job: Job) -> Ending | None:
        for target in (FAILURE, SUCCESS) if self.follows_policies else (FAILURE,):
            if condition := condition_of(job, target):
                return Ending(target, condition.get("reason", ""), condition.get("message", ""))
        return None

    def check_ending(self, key: Key, job: Job, status: JobStatus, pod_counts: PodCounts) -> Ending | None:
        spec, limit = job["spec"], job["spec"]["backoffLimit"]
        if status.get("failed", 0) > limit or self.restarts.get(job["metadata"]["uid"], 0) >= max(limit, 1):
            return PAST_BACKOFF_LIMIT
        if "activeDeadlineSeconds" in spec and not spec.get("suspend"):
            deadline = parse_time(status["startTime"]) + spec["activeDeadlineSeconds"]
            if deadline <= self.api.clock.now:
                return PAST_DEADLINE
            what = Message("Job {name} reaches its activeDeadlineSeconds, and fails.", name=key.name)
            self.timers[key] = Due(deadline, what)
        if self.follows_policies and is_indexed(job) and (ending := indexes_ending(job, status)):
            return ending
        if status.get("succeeded", 0) >= spec.get("completions", 1) and not pod_counts.active:
            return COMPLETIONS_REACHED
        return None

    def finish(self, job: Job, status: JobStatus, target: str, reason: str, message: str) -> None:
        if target == FAILURE:
            self.set_condition(status, "Failed", reason, message)
            self.warn(job, reason, message)
        else:
            self.set_condition(status, "Complete", reason, message)
            status["completionTime"] = self.api.clock.timestamp
            self.record(job, "Completed", "Job completed")

    def set_condition(self, status: JobStatus, name: str, reason: str, message: str, truth: str = "True") -> None:
        now = self.api.clock.timestamp
        condition = {"type": name, "status": truth, "reason": reason, "message": message, "lastProbeTime": now}
        status["conditions"] = with_condition(status, condition, now)["conditions"]

    def resize(self, key: Key, job: Job, status: JobStatus, pod_counts: PodCounts) -> bool:
        """Returns False when a back-off keeps it from creating pods."""
        spec, succeeded = job["spec"], status.get("succeeded", 0)
        left = spec["completions"] - succeeded if "completions" in spec else pod_counts.active if succeeded else None
        wanted = 0 if spec.get("suspend") else spec["parallelism"] if left is None else min(spec["parallelism"], left)
        if may_have_shrunk(job):
            pods = filter(is_active, controlled_by(self.api, job, "Pod"))
            if surplus := [pod for pod in pods if index_of(pod) >= spec["completions"]]:
                for pod in surplus:
                    self.dismiss(job, pod)
                return True
        if pod_counts.active > wanted:
            pods = filter(is_active, controlled_by(self.api, job, "Pod"))
            for pod in sorted(pods, key=lambda pod: rank_of(pod, self.api))[: pod_counts.active - wanted]:
                self.dismiss(job, pod)
        missing = (
            wanted - pod_counts.active - (pod_counts.terminating if spec.get("podReplacementPolicy") == "Failed" else 0)
        )
        if missing > 0 and self.waits_for(key, self.backoffs.get(job["metadata"]["uid"], Backoff())):
            return False
        if missing > 0 and is_indexed(job):
            self.create_indexed(key, job, status, missing)
        elif missing > 0:
            self.create_pods(job, spec["template"], missing, finalizers=finalizers_for(job))
        return True

    def waits_for(self, key: Key, backoff: Backoff) -> bool:
        if backoff.until <= self.api.clock.now:
            return False
        what = Message("Job {name} ends its back-off, and replaces its failed pods.", name=key.name)
        retry = Due(backoff.until, what)
        self.timers[key] = min(self.timers.get(key, retry), retry)
        return True

    def create_indexed(self, key: Key, job: Job, status: JobStatus, count: int) -> None:
        uid = job["metadata"]["uid"]
        pods, backoffs = self.unfinished.read(uid).values(), self.index_backoffs.read(uid)
        self.api.budget.spend(INDEX_COST * len(pods))
        awaits_exit = self.follows_policies and job["spec"]["podReplacementPolicy"] == "Failed"
        taken = {index_of(pod) for pod in pods if awaits_exit or not is_terminating(pod)}
        for index in islice((index for index in open_indexes(job, status) if index not in taken), count):
            backoff = backoffs.get(index, Backoff())
            if self.waits_for(key, backoff):
                continue
            template = indexed_template(job, index, backoff.annotations() if self.limits_each_index(job) else {})
            if self.create_pods(job, template, generateName=f"{key.name}-{index}-", finalizers=finalizers_for(job)):
                return
