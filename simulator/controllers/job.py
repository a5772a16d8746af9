"""Runs a Job's pods. No container exits in Podium, so a Job ends only by failing, or when a pod's status is set."""

from __future__ import annotations

from itertools import islice

from simulator.api.objects import (
    Key,
    Manifest,
    annotations_of,
    condition_of,
    controller_of,
    dig,
    is_terminating,
    labels_of,
    with_condition,
)
from simulator.api.selectors import INTEGER
from simulator.api.server import ApiServer
from simulator.api.store import Change
from simulator.clock import Due, parse_time
from simulator.controllers.controller import without_zeros
from simulator.controllers.indexes import CopyOnWrite, LabelIndex
from simulator.controllers.ownership import controlled_by
from simulator.controllers.pod_owner import PodOwner, watched_for
from simulator.controllers.scale_down import rank_of
from simulator.controllers.tally import Tally, is_active

INDEX = "batch.kubernetes.io/job-completion-index"
OWN_MANAGER = "kubernetes.io/job-controller"
FIRST_BACKOFF, LONGEST_BACKOFF = 10, 600


def holds(item: Manifest, condition: str) -> bool:
    return bool(dig(condition_of(item, condition), "status") == "True")


def index_of(pod: Manifest) -> int:
    text = annotations_of(pod).get(INDEX, "")
    return int(text) if INTEGER.fullmatch(text) else -1


def indexed_template(job: Manifest, index: int) -> Manifest:
    template = job["spec"]["template"]
    source = {"fieldRef": {"apiVersion": "v1", "fieldPath": f"metadata.labels['{INDEX}']"}}
    variable = {"name": "JOB_COMPLETION_INDEX", "valueFrom": source}
    containers = {
        group: [{**item, "env": [*item.get("env", ()), variable]} for item in template["spec"][group]]
        for group in ("initContainers", "containers")
        if group in template["spec"]
    }
    mark = {INDEX: str(index)}
    return {
        "metadata": {"labels": labels_of(template) | mark, "annotations": annotations_of(template) | mark},
        "spec": {**template["spec"], **containers, "hostname": f"{job['metadata']['name']}-{index}"},
    }


def policy_for(job: Manifest, pod: Manifest) -> tuple[str, str]:
    """What the Job's podFailurePolicy does about a failed pod, and the message if that fails the Job."""
    for number, rule in enumerate(dig(job, "spec", "podFailurePolicy", "rules") or ()):
        for pattern in rule.get("onPodConditions", ()):
            if dig(condition_of(pod, pattern["type"]), "status") == pattern.get("status", "True"):
                who = f"Pod {pod['metadata']['namespace']}/{pod['metadata']['name']}"
                return rule["action"], f"{who} has condition {pattern['type']} matching FailJob rule at index {number}"
    return "Count", ""


class JobController(PodOwner):
    kind = "Job"
    source = "job-controller"
    watches = watched_for(kind)

    def __init__(self, api: ApiServer, labels: LabelIndex) -> None:
        super().__init__(api, labels)
        self.ended: CopyOnWrite[list[Manifest]] = CopyOnWrite(list)  # pods not yet counted, by the Job's uid
        self.dismissed: dict[str, None] = {}  # uids of the pods that it deleted itself, which are not failures
        self.backoffs: dict[str, tuple[int, float]] = {}  # failures in a row, and when pods may be created again

    def observe_pod(self, change: Change) -> None:
        super().observe_pod(change)
        _, old, new, _ = change
        reference = controller_of(old) if old and is_active(old) and not (new and is_active(new)) else None
        if old and reference and reference["kind"] == self.kind:
            if old["metadata"]["uid"] in self.dismissed:
                del self.dismissed[old["metadata"]["uid"]]
            else:
                self.ended.write(reference["uid"]).append(new or old)

    def note_loss(self, pod: Manifest) -> None:
        """A Job backs off and gives up by itself, so it has no loop to cut."""

    def manage(self, key: Key, job: Manifest, tally: Tally) -> None:
        if holds(job, "Complete") or holds(job, "Failed") or job["spec"].get("managedBy", OWN_MANAGER) != OWN_MANAGER:
            return
        status, revision = dict(job["status"]), self.api.store.revision
        self.note_suspension(job, status)
        verdict = self.count_ended(job, status) or self.verdict(key, job, status, tally)
        if verdict and not holds(job, "FailureTarget"):
            self.set_condition(status, *verdict)
        if verdict and verdict[0] == "FailureTarget":
            for pod in filter(is_active, controlled_by(self.api, job, "Pod")):
                self.delete_pod(job, pod)
        elif not verdict and not is_terminating(job):
            self.resize(key, job, status, tally)
        if verdict and not tally.active and not tally.terminating:
            self.finish(job, status, *verdict)
        if revision == self.api.store.revision:
            status.pop("active", None)
            status |= without_zeros({"active": tally.active})
        counts = {"ready": len(tally.ready_times), "terminating": tally.terminating, "uncountedTerminatedPods": {}}
        self.api.set_status(key, status | counts)

    def note_suspension(self, job: Manifest, status: Manifest) -> None:
        suspended = job["spec"].get("suspend", False)
        if suspended != holds(job, "Suspended"):
            word = "Suspended" if suspended else "Resumed"
            self.set_condition(status, "Suspended", f"Job{word}", f"Job {word.lower()}", str(suspended))
            self.record(job, word, f"Job {word.lower()}")
        if not suspended and ("startTime" not in status or holds(job, "Suspended")):
            status["startTime"] = self.api.clock.timestamp
            self.api.notice(
                f"Podium does not simulate containers that exit, so Job {job['metadata']['name']} keeps running."
            )

    def count_ended(self, job: Manifest, status: Manifest) -> tuple[str, str, str] | None:
        uid, verdict = job["metadata"]["uid"], None
        for pod in self.ended.read(uid):
            if pod["status"].get("phase") == "Succeeded":
                status["succeeded"] = status.get("succeeded", 0) + 1
                self.backoffs.pop(uid, None)
                continue
            failures = self.backoffs.get(uid, (0, 0))[0]
            self.backoffs[uid] = failures + 1, self.api.clock.now + min(FIRST_BACKOFF << failures, LONGEST_BACKOFF)
            action, message = policy_for(job, pod)
            if action != "Ignore":
                status["failed"] = status.get("failed", 0) + 1
            if action == "FailJob":
                verdict = "FailureTarget", "PodFailurePolicy", message
        self.ended.drop(uid)
        return verdict

    def verdict(self, key: Key, job: Manifest, status: Manifest, tally: Tally) -> tuple[str, str, str] | None:
        spec = job["spec"]
        if target := condition_of(job, "FailureTarget"):
            return "FailureTarget", target.get("reason", ""), target.get("message", "")
        if status.get("failed", 0) > spec.get("backoffLimit", 6):
            return "FailureTarget", "BackoffLimitExceeded", "Job has reached the specified backoff limit"
        if "activeDeadlineSeconds" in spec and not spec.get("suspend"):
            deadline = parse_time(status["startTime"]) + spec["activeDeadlineSeconds"]
            if deadline <= self.api.clock.now:
                return "FailureTarget", "DeadlineExceeded", "Job was active longer than specified deadline"
            self.timers[key] = Due(deadline, f"Job {key.name} reaches its activeDeadlineSeconds, and fails.")
        if status.get("succeeded", 0) >= spec.get("completions", 1) and not tally.active:
            return "SuccessCriteriaMet", "CompletionsReached", "Reached expected number of succeeded pods"
        return None

    def finish(self, job: Manifest, status: Manifest, target: str, reason: str, message: str) -> None:
        if target == "FailureTarget":
            self.set_condition(status, "Failed", reason, message)
            self.warn(job, reason, message)
        else:
            self.set_condition(status, "Complete", reason, message)
            status["completionTime"] = self.api.clock.timestamp
            self.record(job, "Completed", "Job completed")

    def set_condition(self, status: Manifest, name: str, reason: str, message: str, truth: str = "True") -> None:
        now = self.api.clock.timestamp
        condition = {"type": name, "status": truth, "reason": reason, "message": message, "lastProbeTime": now}
        status |= with_condition(status, condition, now)

    def resize(self, key: Key, job: Manifest, status: Manifest, tally: Tally) -> None:
        spec, succeeded = job["spec"], status.get("succeeded", 0)
        left = spec["completions"] - succeeded if "completions" in spec else tally.active if succeeded else None
        wanted = 0 if spec.get("suspend") else spec["parallelism"] if left is None else min(spec["parallelism"], left)
        if tally.active > wanted:
            pods = filter(is_active, controlled_by(self.api, job, "Pod"))
            for pod in sorted(pods, key=lambda pod: rank_of(pod, self.api))[: tally.active - wanted]:
                self.dismissed[pod["metadata"]["uid"]] = None
                self.delete_pod(job, pod)
        missing = wanted - tally.active - (tally.terminating if spec.get("podReplacementPolicy") == "Failed" else 0)
        not_before = self.backoffs.get(job["metadata"]["uid"], (0, 0))[1]
        if missing > 0 and not_before > self.api.clock.now:
            retry = Due(not_before, f"Job {key.name} ends its back-off, and replaces its failed pods.")
            self.timers[key] = min(self.timers.get(key, retry), retry)
        elif missing > 0 and spec.get("completionMode") == "Indexed":
            self.create_indexed(job, missing)
        elif missing > 0:
            self.create_pods(job, spec["template"], missing)

    def create_indexed(self, job: Manifest, count: int) -> None:
        pods = controlled_by(self.api, job, "Pod")
        taken = {index_of(pod) for pod in pods if is_active(pod) or pod["status"].get("phase") == "Succeeded"}
        for index in islice((index for index in range(job["spec"]["completions"]) if index not in taken), count):
            if self.create_pods(job, indexed_template(job, index), generateName=f"{job['metadata']['name']}-{index}-"):
                return
