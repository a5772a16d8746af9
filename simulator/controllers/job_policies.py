"""What a Job's limits and policies make of its pods."""

from __future__ import annotations

from typing import NamedTuple

from simulator.controllers.job_indexes import size_of, spans_in
from simulator.kube.objects import Manifest, condition_of, dig, has_condition, is_finished, key_of
from simulator.kube.types import Job, JobStatus, Pod

FAILURE, SUCCESS = "FailureTarget", "SuccessCriteriaMet"
FIRST_BACKOFF, LONGEST_BACKOFF = 10, 600


class Ending(NamedTuple):
    """The condition that a Job gets first. Failed or Complete follows when its last pod has stopped."""

    target: str
    reason: str
    message: str


PAST_BACKOFF_LIMIT = Ending(FAILURE, "BackoffLimitExceeded", "Job has reached the specified backoff limit")
PAST_DEADLINE = Ending(FAILURE, "DeadlineExceeded", "Job was active longer than specified deadline")
COMPLETIONS_REACHED = Ending(SUCCESS, "CompletionsReached", "Reached expected number of succeeded pods")


class Backoff(NamedTuple):
    """Of a Job, or of one of its indexes."""

    failures: int = 0  # in a row
    ignored: int = 0  # those of them that podFailurePolicy does not count
    until: float = 0

    def after_failure(self, now: float, *, is_ignored: bool) -> Backoff:
        delay = min(FIRST_BACKOFF << min(self.failures, 10), LONGEST_BACKOFF)
        return Backoff(self.failures + 1, self.ignored + is_ignored, now + delay)

    @property
    def counted(self) -> int:
        return self.failures - self.ignored

    def annotations(self) -> dict[str, str]:
        """For the next pod of an index."""
        ignored = {"batch.kubernetes.io/job-index-ignored-failure-count": str(self.ignored)} if self.ignored else {}
        return {"batch.kubernetes.io/job-index-failure-count": str(self.counted), **ignored}


def final_condition(job: Manifest) -> Manifest | None:
    return next((condition_of(job, name) for name in ("Complete", "Failed") if has_condition(job, name)), None)


def container_statuses(pod: Pod) -> list[Manifest]:
    return [*pod["status"].get("containerStatuses", ()), *pod["status"].get("initContainerStatuses", ())]


def restarts_of(pod: Pod) -> int:
    """Those that count against backoffLimit."""
    counts = pod["spec"].get("restartPolicy") == "OnFailure" and not is_finished(pod)
    return sum(item.get("restartCount", 0) for item in container_statuses(pod)) if counts else 0


def action_for(job: Job, pod: Pod, *, reads_exit_codes: bool) -> tuple[str, str]:
    """What the Job's podFailurePolicy does about a failed pod, and the message if that fails the Job."""
    for number, rule in enumerate(dig(job, "spec", "podFailurePolicy", "rules") or ()):
        match = (reads_exit_codes and exit_code_match(rule, pod)) or condition_match(rule, pod)
        if match:
            return rule["action"], f"{match} matching FailJob rule at index {number}"
    return "Count", ""


def condition_match(rule: Manifest, pod: Pod) -> str:
    for pattern in rule.get("onPodConditions", ()):
        if dig(condition_of(pod, pattern["type"]), "status") == pattern["status"]:
            return f"Pod {key_of(pod)} has condition {pattern['type']}"
    return ""


def exit_code_match(rule: Manifest, pod: Pod) -> str:
    wanted = rule.get("onExitCodes")
    for container in container_statuses(pod) if wanted else ():
        name, code = container["name"], dig(container, "state", "terminated", "exitCode")
        is_listed = code in rule["onExitCodes"]["values"]
        if code and dig(wanted, "containerName") in (None, name) and is_listed == (dig(wanted, "operator") == "In"):
            return f"Container {name} for pod {key_of(pod)} failed with exit code {code}"
    return ""


def indexes_ending(job: Job, status: JobStatus) -> Ending | None:
    """By maxFailedIndexes, or the successPolicy, or because no index is left to try."""
    spec = job["spec"]
    done, failed = spans_in(status.get("completedIndexes", "")), size_of(spans_in(status.get("failedIndexes", "")))
    if failed > spec.get("maxFailedIndexes", failed):
        message = "Job has exceeded the specified maximal number of failed indexes"
        return Ending(FAILURE, "MaxFailedIndexesExceeded", message)
    if failed and failed + size_of(done) >= spec["completions"]:
        return Ending(FAILURE, "FailedIndexes", "Job has failed indexes")
    for number, rule in enumerate(dig(spec, "successPolicy", "rules") or ()):
        if done and is_met(rule, done, spec["completions"]):
            return Ending(SUCCESS, "SuccessPolicy", f"Matched rules at index {number}")
    return None


def is_met(rule: Manifest, done: list[range], completions: int) -> bool:
    wanted = spans_in(rule["succeededIndexes"]) if "succeededIndexes" in rule else [range(completions)]
    shared = size_of(range(max(one.start, other.start), min(one.stop, other.stop)) for one in wanted for other in done)
    return bool(shared >= (rule.get("succeededCount") or size_of(wanted)))
