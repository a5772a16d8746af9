"""The objects that make pods from a template."""

from __future__ import annotations

import re

from simulator.api.validation import faults
from simulator.api.validation.faults import Faults, forbidden, immutable, invalid, not_negative, required, supported
from simulator.api.validation.pods import pod_spec
from simulator.api.validation.storage import claim_spec
from simulator.kube.objects import FieldPath, Manifest, dig, labels_of, with_field
from simulator.kube.pod_resources import CONTAINER_LISTS
from simulator.kube.selectors import equality_selector, label_selector
from simulator.messages import Message

TEMPLATE = ("spec", "template")
PLACING_FIELDS = ("nodeSelector", "tolerations", "schedulingGates")
STATEFUL_SET_UPDATABLE = (
    "replicas",
    "ordinals",
    "template",
    "updateStrategy",
    "revisionHistoryLimit",
    "persistentVolumeClaimRetentionPolicy",
    "minReadySeconds",
)


def pod_template(path: FieldPath, manifest: Manifest) -> Faults:
    found = dig(manifest, *path)
    yield from faults.labels((*path, "labels"), labels_of(found))
    yield from faults.annotation_keys((*path, "annotations"), found["metadata"].get("annotations"))
    yield from pod_spec((*path, "spec"), found["spec"])


def template(path: FieldPath, manifest: Manifest, *, restarts: bool) -> Faults:
    found = dig(manifest, *path)
    yield from pod_template(path, manifest)
    policy, at = found["spec"]["restartPolicy"], (*path, "spec", "restartPolicy")
    if restarts:
        yield from supported(at, policy, ("Always",))
        if "activeDeadlineSeconds" in found["spec"]:
            why = f"activeDeadlineSeconds in {manifest['kind'].replace('Deployment', 'ReplicaSet')} is not Supported"
            yield forbidden((*path, "spec", "activeDeadlineSeconds"), why)
    elif policy == "Always":
        yield required(at, 'valid values: "OnFailure", "Never"')
    else:
        yield from supported(at, policy, ("OnFailure", "Never"))


def has_readable_selector(spec: Manifest) -> bool:
    return not any(faults.selector((), spec.get("selector")))


def selects_template(manifest: Manifest, *, must_be_given: bool = True) -> Faults:
    selector, labels = manifest["spec"].get("selector"), dig(manifest, *TEMPLATE, "metadata", "labels")
    noun = manifest["kind"].lower().replace("replicaset", "deployment")
    if selector is None and must_be_given:
        yield required(("spec", "selector"), hint=Message("Add selector.matchLabels with the template's labels."))
    yield from faults.selector(("spec", "selector"), selector)
    if selector == {}:
        yield invalid(("spec", "selector"), selector, f"empty selector is invalid for {noun}")
    if has_readable_selector(manifest["spec"]) and not label_selector(selector).matches(labels or {}):
        hint = Message("The template's labels must include all that spec.selector asks for.")
        yield invalid((*TEMPLATE, "metadata", "labels"), labels, "`selector` does not match template `labels`", hint)


def replica_set(manifest: Manifest, old: Manifest | None) -> Faults:
    yield from not_negative(("spec",), manifest["spec"], "replicas", "minReadySeconds")
    if manifest["kind"] != "StatefulSet":
        yield from not_negative(("spec",), manifest["spec"], "revisionHistoryLimit")
    yield from selects_template(manifest, must_be_given=manifest["kind"] != "DaemonSet")
    if manifest["kind"] == "DaemonSet" or has_readable_selector(manifest["spec"]):
        yield from template(TEMPLATE, manifest, restarts=True)
    else:
        why = "" if manifest["kind"] == "StatefulSet" else "invalid label selector"
        yield invalid(("spec", "selector"), manifest["spec"]["selector"], why)
    if old and manifest["kind"] != "StatefulSet":
        yield from immutable(manifest, old, "spec", "selector")


def replication_controller(manifest: Manifest, old: Manifest | None) -> Faults:
    spec = manifest["spec"]
    yield from not_negative(("spec",), spec, "replicas")
    if not spec["selector"]:
        yield required(("spec", "selector"))
    if not equality_selector(spec["selector"]).matches(labels := labels_of(spec["template"])):
        yield invalid((*TEMPLATE, "metadata", "labels"), labels, "`selector` does not match template `labels`")
    yield from template(TEMPLATE, manifest, restarts=True)


def rolling_update(path: FieldPath, rolling: Manifest) -> Faults:
    yield from faults.count_or_percent((*path, "maxUnavailable"), rolling.get("maxUnavailable"))
    yield from faults.count_or_percent((*path, "maxSurge"), rolling.get("maxSurge"), at_most_all=False)


def strategy_type(field: str, strategy: Manifest, choices: tuple[str, ...]) -> Faults:
    """The real message shows the whole strategy, as Go holds it."""
    whole = f'{{"Type":{faults.shown(strategy["type"])},"RollingUpdate":{faults.shown(strategy.get("rollingUpdate"))}}}'
    if strategy["type"] not in choices:
        yield faults.unsupported(("spec", field), whole, choices, faults.value_hint(strategy["type"], choices))


def is_zero(count_or_percent: int | str | None) -> bool:
    """What is neither a number nor a percentage counts as zero."""
    return count_or_percent is not None and not re.fullmatch(
        r"-?0*[1-9]\d*" + "%" * isinstance(count_or_percent, str), str(count_or_percent)
    )


def deployment(manifest: Manifest, old: Manifest | None) -> Faults:
    spec, at = manifest["spec"], ("spec", "strategy", "rollingUpdate")
    yield from replica_set(manifest, old)
    yield from strategy_type("strategy", spec["strategy"], ("Recreate", "RollingUpdate"))
    rolling = spec["strategy"].get("rollingUpdate")
    if rolling is not None and spec["strategy"]["type"] == "Recreate":
        hint = Message("Remove rollingUpdate in the same change: in a patch, set it to null.")
        yield forbidden(at, "may not be specified when strategy `type` is 'Recreate'", hint)
    elif rolling:
        yield from rolling_update(at, rolling)
        if is_zero(rolling.get("maxSurge")) and is_zero(rolling.get("maxUnavailable")):
            yield invalid((*at, "maxUnavailable"), rolling["maxUnavailable"], "may not be 0 when `maxSurge` is 0")
    if (deadline := spec["progressDeadlineSeconds"]) <= spec.get("minReadySeconds", 0):
        yield invalid(("spec", "progressDeadlineSeconds"), deadline, "must be greater than minReadySeconds")


def daemon_set(manifest: Manifest, old: Manifest | None) -> Faults:
    strategy, at = manifest["spec"]["updateStrategy"], ("spec", "updateStrategy", "rollingUpdate")
    yield from replica_set(manifest, old)
    yield from strategy_type("updateStrategy", strategy, ("RollingUpdate", "OnDelete"))
    if strategy["type"] == "RollingUpdate":
        rolling = strategy["rollingUpdate"]
        yield from rolling_update(at, rolling)
        if is_zero(rolling["maxSurge"]) and is_zero(rolling["maxUnavailable"]):
            yield required((*at, "maxUnavailable"), "cannot be 0 when maxSurge is 0")
        elif not is_zero(rolling["maxSurge"]) and not is_zero(rolling["maxUnavailable"]):
            yield invalid((*at, "maxSurge"), rolling["maxSurge"], "may not be set when maxUnavailable is non-zero")


def with_claims_as_volumes(spec: Manifest) -> Manifest:
    """Each claim template of a StatefulSet is a volume that the containers may mount."""
    names = dict.fromkeys(claim["metadata"].get("name", "") for claim in spec.get("volumeClaimTemplates", ()))
    claims = [{"name": name, "persistentVolumeClaim": {"claimName": name}} for name in names]
    own = [item for item in spec["template"]["spec"].get("volumes", ()) if item["name"] not in names]
    return with_field(spec, ("template", "spec", "volumes"), claims + own)


def stateful_set(manifest: Manifest, old: Manifest | None) -> Faults:
    spec = manifest["spec"]
    if (policy := spec["podManagementPolicy"]) not in ("OrderedReady", "Parallel"):
        yield invalid(("spec", "podManagementPolicy"), policy, "must be 'OrderedReady' or 'Parallel'")
    if spec["updateStrategy"]["type"] not in ("RollingUpdate", "OnDelete"):
        yield invalid(("spec", "updateStrategy"), spec["updateStrategy"], "must be 'RollingUpdate' or 'OnDelete'")
    rolling = spec["updateStrategy"].get("rollingUpdate", {})
    yield from not_negative(("spec", "updateStrategy", "rollingUpdate"), rolling, "partition")
    yield from not_negative(("spec", "ordinals"), spec.get("ordinals", {}), "start")
    yield from replica_set({**manifest, "spec": with_claims_as_volumes(spec)}, old)
    for at, claim in () if old else faults.each(("spec",), spec, "volumeClaimTemplates"):
        yield from claim_spec((*at, "spec"), claim["spec"])
    if old and any(
        spec.get(name) != old["spec"].get(name) for name in {*spec, *old["spec"]} - {*STATEFUL_SET_UPDATABLE}
    ):
        listed = ", ".join(f"'{name}'" for name in STATEFUL_SET_UPDATABLE[:-1])
        why = f"updates to statefulset spec for fields other than {listed} and 'minReadySeconds' are forbidden"
        yield forbidden(("spec",), why)


def job_counts(path: FieldPath, spec: Manifest) -> Faults:
    yield from not_negative(path, spec, "parallelism", "completions", "activeDeadlineSeconds", "backoffLimit")
    yield from supported((*path, "completionMode"), spec.get("completionMode"), ("NonIndexed", "Indexed"))
    if spec.get("completionMode") == "Indexed" and "completions" not in spec:
        yield required((*path, "completions"), "when completion mode is Indexed")


def job(manifest: Manifest, old: Manifest | None) -> Faults:
    spec = manifest["spec"]
    yield from job_counts(("spec",), spec)
    selector = spec.get("selector")
    if (
        not spec["manualSelector"]
        and len(label_selector(selector).requirements) > 1
        and not old
        and has_readable_selector(spec)
    ):
        yield invalid(("spec", "selector"), selector, "`selector` not auto-generated", Message("Remove the selector."))
    yield from template(TEMPLATE, manifest, restarts=False)
    yield from selects_template(manifest)
    if old:
        if spec["completionMode"] != "Indexed":
            yield from immutable(manifest, old, "spec", "completions")
        elif (count := spec.get("completions")) not in (None, old["spec"].get("completions"), spec["parallelism"]):
            yield invalid(("spec", "completions"), count, "can only be modified in tandem with spec.parallelism")
        for field in ("selector", *(() if waits_to_start(old) else ("template",)), "completionMode"):
            yield from immutable(manifest, old, "spec", field)


def waits_to_start(job: Manifest) -> bool:
    return job["spec"]["suspend"] and "startTime" not in job["status"]


def suspended_template(manifest: Manifest, old: Manifest, *, may_resize: bool) -> Faults:
    """Only where its pods go can change, and their labels and annotations."""

    def fixed_part(job: Manifest) -> Manifest:
        spec = {name: value for name, value in dig(job, *TEMPLATE, "spec").items() if name not in PLACING_FIELDS}
        spec["affinity"] = {name: rules for name, rules in spec.get("affinity", {}).items() if name != "nodeAffinity"}
        for group in CONTAINER_LISTS if may_resize else ():
            spec[group] = [{**container, "resources": {}} for container in spec.get(group, ())]
        return spec

    if waits_to_start(old) and fixed_part(manifest) != fixed_part(old):
        yield from immutable(manifest, old, *TEMPLATE)


def cron_job(manifest: Manifest, old: Manifest | None) -> Faults:
    schedule = manifest["spec"].get("schedule")
    if not schedule:
        yield required(("spec", "schedule"))
    elif schedule.startswith(("TZ=", "CRON_TZ=")) and len(schedule.split()) == 6:
        yield invalid(
            ("spec", "schedule"), schedule, "cannot use TZ or CRON_TZ in schedule, use timeZone field instead"
        )
    elif not schedule.startswith("@") and len(fields := schedule.split()) != 5:
        yield invalid(
            ("spec", "schedule"), schedule, f"expected exactly 5 fields, found {len(fields)}: [{' '.join(fields)}]"
        )
    yield from template(("spec", "jobTemplate", "spec", "template"), manifest, restarts=False)
