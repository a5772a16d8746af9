"""Runs a Job's pods. No container exits in Podium, so a Job ends only by failing, or when a pod's status is set."""

from __future__ import annotations

from itertools import islice
from typing import cast

from simulator.api.server import ApiServer
from simulator.api.store import Change
from simulator.api.typed_changes import PodChange
from simulator.clock import Due, parse_time
from simulator.controllers.indexes import CopyOnWrite, LabelIndex
from simulator.controllers.job_indexes import index_of, indexed_template, is_indexed, open_indexes, with_completed
from simulator.controllers.ownership import controlled_by, without_finalizer
from simulator.controllers.pod_counts import PodCounts, is_active
from simulator.controllers.scale_down import rank_of
from simulator.controllers.workload import WorkloadController, watched_for
from simulator.kube.objects import (
    Key,
    condition_of,
    controller_of,
    dig,
    is_terminating,
    with_condition,
)
from simulator.kube.types import Job, JobStatus, Pod
from simulator.messages import Caveat, Message

OWN_MANAGER = "kubernetes.io/job-controller"
TRACKING = "batch.kubernetes.io/job-tracking"
FIRST_BACKOFF, LONGEST_BACKOFF = 10, 600


def has_condition(job: Job, condition: str) -> bool:
    return bool(dig(condition_of(job, condition), "status") == "True")


def finalizers_for(job: Job) -> list[str]:
    return [*(dig(job, "spec", "template", "metadata", "finalizers") or ()), TRACKING]


def policy_for(job: Job, pod: Pod) -> tuple[str, str]:
    """What the Job's podFailurePolicy does about a failed pod, and the message if that fails the Job."""
    for number, rule in enumerate(dig(job, "spec", "podFailurePolicy", "rules") or ()):
        for pattern in rule.get("onPodConditions", ()):
            if dig(condition_of(pod, pattern["type"]), "status") == pattern["status"]:
                who = f"Pod {pod['metadata']['namespace']}/{pod['metadata']['name']}"
                return rule["action"], f"{who} has condition {pattern['type']} matching FailJob rule at index {number}"
    return "Count", ""


class JobController(WorkloadController[Job]):
    kind = "Job"
    source = "job-controller"
    watches = watched_for(kind)

    def __init__(self, api: ApiServer, labels: LabelIndex) -> None:
        super().__init__(api, labels)
        self.ended: CopyOnWrite[list[Pod]] = CopyOnWrite(list)  # pods not yet counted, by the Job's uid
        self.deleted_uids: dict[str, None] = {}  # uids of the pods that it deleted itself, which are not failures
        self.backoffs: dict[str, tuple[int, float]] = {}  # failures in a row, and when pods may be created again
        self.tracked: CopyOnWrite[dict[Key, None]] = CopyOnWrite(dict)  # ended pods that keep the finalizer, by Job
        self.unwritten_statuses: dict[str, JobStatus] = {}  # statuses that wait for the end of a back-off

    def observe_pod(self, change: Change) -> None:
        super().observe_pod(change)
        _, old, new, _ = cast("PodChange", change)
        if new and TRACKING in new["metadata"].get("finalizers", ()):
            self.track(change.key, new)
        reference = controller_of(old) if old and is_active(old) and not (new and is_active(new)) else None
        if old and reference and reference["kind"] == self.kind:
            if old["metadata"]["uid"] in self.deleted_uids:
                del self.deleted_uids[old["metadata"]["uid"]]
            else:
                self.ended.write(reference["uid"]).append(new or old)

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
        if (
            has_condition(job, "Complete")
            or has_condition(job, "Failed")
            or job["spec"].get("managedBy", OWN_MANAGER) != OWN_MANAGER
        ):
            return
        uid, revision = job["metadata"]["uid"], self.api.store.revision
        status = self.unwritten_statuses.pop(uid, job["status"]).copy()
        self.note_suspension(job, status)
        ending = self.count_ended(job, status) or self.check_ending(key, job, status, pod_counts)
        if ending and not has_condition(job, "FailureTarget"):
            self.set_condition(status, *ending)
        if ending and ending[0] == "FailureTarget":
            for pod in filter(is_active, controlled_by(self.api, job, "Pod")):
                self.delete_pod(job, pod)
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
        if not suspended and ("startTime" not in status or has_condition(job, "Suspended")):
            status["startTime"] = self.api.clock.timestamp
            self.api.notice(
                Caveat(
                    "Podium does not simulate containers that exit, so Job {name} keeps running.",
                    name=job["metadata"]["name"],
                )
            )

    def count_ended(self, job: Job, status: JobStatus) -> tuple[str, str, str] | None:
        uid, ending = job["metadata"]["uid"], None
        for pod in self.ended.read(uid):
            if pod["status"].get("phase") == "Succeeded":
                status["succeeded"] = status.get("succeeded", 0) + 1
                if is_indexed(job) and index_of(pod) >= 0:
                    self.api.budget.spend(len(status.get("completedIndexes", "")))
                    status["completedIndexes"] = with_completed(status, index_of(pod))
                self.backoffs.pop(uid, None)
                continue
            failures = self.backoffs.get(uid, (0, 0))[0]
            self.backoffs[uid] = failures + 1, self.api.clock.now + min(FIRST_BACKOFF << failures, LONGEST_BACKOFF)
            action, message = policy_for(job, pod)
            if action != "Ignore":
                status["failed"] = status.get("failed", 0) + 1
            if action == "FailJob":
                ending = "FailureTarget", "PodFailurePolicy", message
        self.ended.drop(uid)
        return ending

    def check_ending(self, key: Key, job: Job, status: JobStatus, pod_counts: PodCounts) -> tuple[str, str, str] | None:
        spec = job["spec"]
        if target := condition_of(job, "FailureTarget"):
            return "FailureTarget", target.get("reason", ""), target.get("message", "")
        if status.get("failed", 0) > spec.get("backoffLimit", 6):
            return "FailureTarget", "BackoffLimitExceeded", "Job has reached the specified backoff limit"
        if "activeDeadlineSeconds" in spec and not spec.get("suspend"):
            deadline = parse_time(status["startTime"]) + spec["activeDeadlineSeconds"]
            if deadline <= self.api.clock.now:
                return "FailureTarget", "DeadlineExceeded", "Job was active longer than specified deadline"
            what = Message("Job {name} reaches its activeDeadlineSeconds, and fails.", name=key.name)
            self.timers[key] = Due(deadline, what)
        if status.get("succeeded", 0) >= spec.get("completions", 1) and not pod_counts.active:
            return "SuccessCriteriaMet", "CompletionsReached", "Reached expected number of succeeded pods"
        return None

    def finish(self, job: Job, status: JobStatus, target: str, reason: str, message: str) -> None:
        if target == "FailureTarget":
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
        if pod_counts.active > wanted:
            pods = filter(is_active, controlled_by(self.api, job, "Pod"))
            for pod in sorted(pods, key=lambda pod: rank_of(pod, self.api))[: pod_counts.active - wanted]:
                self.deleted_uids[pod["metadata"]["uid"]] = None
                self.delete_pod(job, pod)
        missing = (
            wanted - pod_counts.active - (pod_counts.terminating if spec.get("podReplacementPolicy") == "Failed" else 0)
        )
        not_before = self.backoffs.get(job["metadata"]["uid"], (0, 0))[1]
        if missing > 0 and not_before > self.api.clock.now:
            what = Message("Job {name} ends its back-off, and replaces its failed pods.", name=key.name)
            retry = Due(not_before, what)
            self.timers[key] = min(self.timers.get(key, retry), retry)
            return False
        if missing > 0 and is_indexed(job):
            self.create_indexed(job, status, missing)
        elif missing > 0:
            self.create_pods(job, spec["template"], missing, finalizers=finalizers_for(job))
        return True

    def create_indexed(self, job: Job, status: JobStatus, count: int) -> None:
        pods = controlled_by(self.api, job, "Pod")
        taken = {index_of(pod) for pod in pods if is_active(pod) or pod["status"].get("phase") == "Succeeded"}
        for index in islice((index for index in open_indexes(job, status) if index not in taken), count):
            prefix = f"{job['metadata']['name']}-{index}-"
            if self.create_pods(job, indexed_template(job, index), generateName=prefix, finalizers=finalizers_for(job)):
                return
