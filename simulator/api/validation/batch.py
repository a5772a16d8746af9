"""The schedules of CronJobs and the policies of Jobs. They are checked only in the scenarios that act on them."""

from __future__ import annotations

import json

from simulator.api.validation.faults import (
    Faults,
    duplicate,
    each,
    fault,
    invalid,
    not_negative,
    required,
    supported,
)
from simulator.kube.go_format import quoted
from simulator.kube.objects import FieldPath, Manifest, dig
from simulator.kube.pod_resources import containers_of

LONGEST_CRON_JOB_NAME = 52  # the names of its Jobs have 11 characters more
NEEDS_INDEXES = "requires indexed completion mode"


def cron_job(manifest: Manifest) -> Faults:
    spec, name = manifest["spec"], manifest["metadata"].get("name", "")
    has_its_shape = spec["schedule"].startswith("@") or len(spec["schedule"].split()) == 5  # else it is refused already
    if has_its_shape and (why := schedule_problem(spec["schedule"])):
        yield invalid(("spec", "schedule"), spec["schedule"], why)
    yield from not_negative(("spec",), spec, "startingDeadlineSeconds")
    if "timeZone" in spec and (why := zone_problem(spec["timeZone"])):
        yield invalid(("spec", "timeZone"), spec["timeZone"], why)
    yield from supported(("spec", "concurrencyPolicy"), spec["concurrencyPolicy"], ("Allow", "Forbid", "Replace"))
    yield from job_policies(("spec", "jobTemplate", "spec"), spec["jobTemplate"]["spec"])
    yield from not_negative(("spec",), spec, "successfulJobsHistoryLimit", "failedJobsHistoryLimit")
    if len(name) > LONGEST_CRON_JOB_NAME:
        yield invalid(("metadata", "name"), name, f"must be no more than {LONGEST_CRON_JOB_NAME} characters")


def schedule_problem(schedule: str) -> str:
    from simulator.kube.cron import parse_schedule

    try:
        parse_schedule(schedule)
    except ValueError as error:
        return str(error)
    return ""


def zone_problem(zone: str) -> str:
    from simulator.kube.cron import zone_names

    if not zone:
        return "timeZone must be nil or non-empty string"
    if zone.lower() == "local":
        return "timeZone must be an explicit time zone as defined in https://www.iana.org/time-zones"
    return "" if zone in zone_names() else f"unknown time zone {zone}"


def job(manifest: Manifest) -> Faults:
    return job_policies(("spec",), manifest["spec"])


def job_policies(path: FieldPath, spec: Manifest) -> Faults:
    yield from not_negative(path, spec, "ttlSecondsAfterFinished", "backoffLimitPerIndex", "maxFailedIndexes")
    if "maxFailedIndexes" in spec and "backoffLimitPerIndex" not in spec:
        yield required((*path, "backoffLimitPerIndex"), "when maxFailedIndexes is specified")
    is_indexed = spec.get("completionMode") == "Indexed"
    for field in ("backoffLimitPerIndex", "maxFailedIndexes"):
        if field in spec and not is_indexed:
            yield invalid((*path, field), spec[field], NEEDS_INDEXES)
    if is_indexed and "maxFailedIndexes" in spec and spec["maxFailedIndexes"] > spec.get("completions", 0):
        yield invalid(
            (*path, "maxFailedIndexes"), spec["maxFailedIndexes"], "must be less than or equal to completions"
        )
    for at, rule in each((*path, "podFailurePolicy"), spec.get("podFailurePolicy"), "rules"):
        yield from failure_rule(at, rule, spec)
    if "successPolicy" in spec:
        yield from success_policy((*path, "successPolicy"), spec, is_indexed=is_indexed)
    replacements = ("Failed",) if "podFailurePolicy" in spec else ("Failed", "TerminatingOrFailed")
    yield from supported((*path, "podReplacementPolicy"), spec.get("podReplacementPolicy"), replacements)
    if "podFailurePolicy" in spec and (policy := spec["template"]["spec"]["restartPolicy"]) != "Never":
        why = 'only "Never" is supported when podFailurePolicy is specified'
        yield invalid((*path, "template", "spec", "restartPolicy"), policy, why)


def failure_rule(path: FieldPath, rule: Manifest, spec: Manifest) -> Faults:
    action = rule.get("action", "")
    if action == "FailIndex" and "backoffLimitPerIndex" not in spec:
        yield invalid((*path, "action"), action, "requires the backoffLimitPerIndex to be set")
    yield from supported((*path, "action"), action, ("Count", "FailIndex", "FailJob", "Ignore"))
    if "onExitCodes" in rule:
        yield from exit_codes((*path, "onExitCodes"), rule["onExitCodes"], spec["template"]["spec"])
    if "onExitCodes" in rule and "onPodConditions" in rule:
        yield fault(path, "Invalid value", "specifying both OnExitCodes and OnPodConditions is not supported")
    elif "onExitCodes" not in rule and "onPodConditions" not in rule:
        yield fault(path, "Invalid value", "specifying one of OnExitCodes and OnPodConditions is required")


def exit_codes(path: FieldPath, wanted: Manifest, pod: Manifest) -> Faults:
    values, operator = wanted.get("values", []), wanted.get("operator", "")
    yield from supported((*path, "operator"), operator, ("In", "NotIn"))
    if (name := wanted.get("containerName")) not in (None, *(item["name"] for item in containers_of(pod))):
        why = "must be one of the container or initContainer names in the pod template"
        yield invalid((*path, "containerName"), name, why)
    if not values:
        yield invalid((*path, "values"), values, "at least one value is required")
    seen = set()
    for at, value in each(path, wanted, "values"):
        if value == 0 and operator == "In":
            yield invalid(at, value, "must not be 0 for the In operator")
        if value in seen:
            yield duplicate(at, value)
        seen.add(value)
    if values != sorted(values):
        yield invalid((*path, "values"), values, "must be ordered")


def success_policy(path: FieldPath, spec: Manifest, *, is_indexed: bool) -> Faults:
    rules = dig(spec, "successPolicy", "rules") or ()
    if not is_indexed:
        shown = [{f"S{name[1:]}": one.get(name) for name in ("succeededIndexes", "succeededCount")} for one in rules]
        yield fault(path, "Invalid value", json.dumps({"Rules": shown}, separators=(",", ":")), NEEDS_INDEXES)
    elif not rules:
        yield required((*path, "rules"), "at least one rules must be specified when the successPolicy is specified")
    for at, rule in each(path, spec["successPolicy"], "rules") if is_indexed else ():
        yield from success_rule(at, rule, spec.get("completions", 0))


def success_rule(path: FieldPath, rule: Manifest, completions: int) -> Faults:
    if not rule:
        yield required(path, "at least one of succeededCount or succeededIndexes must be specified")
    yield from not_negative(path, rule, "succeededCount")
    limits = {"the number of specified completions": completions}
    if "succeededIndexes" in rule:
        text = rule["succeededIndexes"]
        try:
            limits["the number of indexes in the specified succeededIndexes field"] = count_indexes(text, completions)
        except ValueError as error:
            yield invalid((*path, "succeededIndexes"), text, f"error parsing succeededIndexes: {error}")
    for what, most in limits.items():
        if (count := rule.get("succeededCount", 0)) > most:
            yield invalid((*path, "succeededCount"), count, f"must be less than or equal to {most} ({what})")


def count_indexes(text: str, completions: int) -> int:
    """Raises ValueError unless it is a rising list such as "1,3-5"."""
    count, previous = 0, -1
    for span in text.split(",") if text else ():
        ends = span.split("-")
        if len(ends) > 2:
            rule = "an index interval can have at most two parts separated by '-'"
            raise ValueError(f"the fragment {quoted(span)} violates the requirement that {rule}")
        for end in ends:
            if not (end.isascii() and end.isdecimal() and len(end) < 19):
                raise ValueError(f"cannot convert string to integer for index: {quoted(end)}")
            if int(end) >= completions:
                raise ValueError(f"too large index: {quoted(end)}")
            if int(end) <= previous:
                raise ValueError(f"non-increasing order, previous: {previous}, current: {int(end)}")
            previous = int(end)
        count += int(ends[-1]) - int(ends[0]) + 1
    return count
