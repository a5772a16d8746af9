"""Starts a CronJob's Jobs on its schedule, and deletes the oldest of those that have finished."""

from __future__ import annotations

from simulator.api.errors import ApiError
from simulator.api.store import Change
from simulator.clock import Due, format_time, parse_time
from simulator.controllers.controller import Controller
from simulator.controllers.job_policies import final_condition
from simulator.controllers.ownership import controlled_by, reference_to
from simulator.kube.cron import Schedule, parse_schedule, search_cost
from simulator.kube.objects import (
    Key,
    Manifest,
    MutableManifest,
    annotations_of,
    controller_of,
    is_terminating,
    key_of,
    labels_of,
)
from simulator.messages import Message

SCHEDULED_TIME = "batch.kubernetes.io/cronjob-scheduled-timestamp"
HISTORY_LIMITS = {"Complete": "successfulJobsHistoryLimit", "Failed": "failedJobsHistoryLimit"}
MANY_MISSED = 100
JOB_COST = 8


def outcome_of(job: Manifest) -> str | None:
    condition = final_condition(job) if "conditions" in job["status"] else None
    return condition["type"] if condition else None


def job_for(cron_job: Manifest, time: float) -> Manifest:
    """Its name has the minute for which it was scheduled, so no time gets two Jobs."""
    template = cron_job["spec"]["jobTemplate"]
    metadata = {
        "name": f"{cron_job['metadata']['name']}-{int(time // 60)}",
        "namespace": cron_job["metadata"]["namespace"],
        "labels": labels_of(template),
        "annotations": annotations_of(template) | {SCHEDULED_TIME: format_time(time)},
        "ownerReferences": [reference_to(cron_job)],
    }
    return {"apiVersion": "batch/v1", "kind": "Job", "metadata": metadata, "spec": template["spec"]}


def active_reference(job: Manifest) -> Manifest:
    identity = {field: job["metadata"][field] for field in ("name", "namespace", "resourceVersion", "uid")}
    return {"apiVersion": "batch/v1", "kind": "Job", **identity}


class CronJobController(Controller):
    source = "cronjob-controller"
    watches = ("CronJob", "Job")

    def observe(self, change: Change) -> None:
        key, old, new, _ = change
        if key.kind == "CronJob":
            if not (old and new and old["spec"] == new["spec"]):
                self.dirty[key] = None
        elif not (old and new and outcome_of(old) == outcome_of(new)):
            owner = controller_of(new or old or {})
            if owner and owner["kind"] == "CronJob":
                self.dirty[Key("CronJob", key.namespace, owner["name"])] = None

    def sync(self, key: Key) -> None:
        cron_job = self.api.store.get(key)
        if cron_job is None:
            return
        jobs: dict[str | None, list[Manifest]] = {None: [], "Complete": [], "Failed": []}  # by their outcome
        for job in controlled_by(self.api, cron_job, "Job"):
            jobs[outcome_of(job)].append(job)
        self.api.budget.spend(JOB_COST * sum(map(len, jobs.values())))
        status = {**cron_job["status"], "active": self.still_active(cron_job, jobs[None])}
        successes = (job["status"].get("completionTime") for job in jobs["Complete"])
        status["lastSuccessfulTime"] = max(filter(None, (status.get("lastSuccessfulTime"), *successes)), default=None)
        for outcome, limit in HISTORY_LIMITS.items():
            self.trim_history(cron_job, jobs[outcome], cron_job["spec"][limit])
        if not cron_job["spec"]["suspend"] and not is_terminating(cron_job):
            self.follow_schedule(cron_job, status)
        self.api.set_status(key, {field: value for field, value in status.items() if value})

    def still_active(self, cron_job: Manifest, unfinished: list[Manifest]) -> list[Manifest]:
        unlisted, active = {job["metadata"]["name"]: job for job in unfinished}, []
        for reference in cron_job["status"].get("active", ()):
            name = reference.get("name", "")
            if unlisted.pop(name, None):
                active.append(reference)
            elif (job := self.api.store.get(Key("Job", key_of(cron_job).namespace, name))) and outcome_of(job):
                self.record(cron_job, "SawCompletedJob", f"Saw completed job: {name}, condition: {outcome_of(job)}")
            else:
                self.record(cron_job, "MissingJob", f"Active job went missing: {name}")
        for name, job in unlisted.items():
            if not is_terminating(job):
                self.warn(cron_job, "UnexpectedJob", f"Saw a job that the controller did not create or forgot: {name}")
        return active

    def trim_history(self, cron_job: Manifest, jobs: list[Manifest], limit: int) -> None:
        kept = [job for job in jobs if not is_terminating(job)]
        kept.sort(key=lambda job: (job["status"].get("startTime", ""), job["metadata"]["name"]), reverse=True)
        for job in kept[limit:]:
            self.delete_job(cron_job, key_of(job))

    def delete_job(self, cron_job: Manifest, job: Key) -> None:
        self.api.delete(job)
        self.record(cron_job, "SuccessfulDelete", f"Deleted job {job.name}")

    def follow_schedule(self, cron_job: Manifest, status: MutableManifest) -> None:
        """Of the times that were missed, only the latest gets a Job."""
        spec, now, key = cron_job["spec"], self.api.clock.now, key_of(cron_job)
        schedule = parse_schedule(spec["schedule"], spec.get("timeZone"))
        since = parse_time(status.get("lastScheduleTime") or cron_job["metadata"]["creationTimestamp"])
        if "startingDeadlineSeconds" in spec:
            since = max(since, now - spec["startingDeadlineSeconds"])
        latest = schedule.latest(since, now)
        coming = schedule.next_after(latest or since)
        self.api.budget.spend(3 * search_cost(since, coming))
        if latest:
            self.api.budget.count_cron_run()
            self.warn_of_missed_times(cron_job, schedule, since)
            self.run(cron_job, status, latest)
        if coming:
            self.timers[key] = Due(coming, Message("CronJob {name} is due to start a Job.", name=key.name))

    def warn_of_missed_times(self, cron_job: Manifest, schedule: Schedule, since: float) -> None:
        first = schedule.next_after(since)
        second = first and schedule.next_after(first)
        if first and second and (self.api.clock.now - first) // (second - first) >= MANY_MISSED:
            advice = "Set or decrease .spec.startingDeadlineSeconds or check clock skew"
            self.warn(cron_job, "TooManyMissedTimes", f"too many missed start times. {advice}")

    def run(self, cron_job: Manifest, status: MutableManifest, time: float) -> None:
        policy, wanted = cron_job["spec"]["concurrencyPolicy"], job_for(cron_job, time)
        if policy == "Forbid" and status["active"]:
            why = "prior execution is running and concurrency policy is Forbid"
            self.record(cron_job, "JobAlreadyActive", f"Not starting job because {why}")
            return
        if self.api.store.get(key := key_of(wanted)):
            return
        if policy == "Replace":
            for reference in status["active"]:
                self.delete_job(cron_job, key._replace(name=reference["name"]))
            status["active"] = []
        try:
            job = self.api.create(wanted).manifest
        except ApiError as error:
            self.warn(cron_job, "FailedCreate", f"Error creating job: {error.message}")
            return
        self.record(cron_job, "SuccessfulCreate", f"Created job {key.name}")
        status.update(active=[*status["active"], active_reference(job)], lastScheduleTime=format_time(time))
