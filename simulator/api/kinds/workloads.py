"""The kinds that make pods from a template."""

from __future__ import annotations

from simulator.api.kinds.defaults import fill, in_spec
from simulator.api.kinds.field_tables import holders_at
from simulator.api.kinds.kind import AGE, NAME, Column, Kind, SelectableField, field, length, number, selectable
from simulator.clock import parse_time
from simulator.kube.display import NONE, age, joined, pairs, selector_text
from simulator.kube.durations import human_duration
from simulator.kube.objects import Manifest, MutableManifest, dig, has_condition, is_terminating, labels_of
from simulator.kube.types import Deployment, Job, StatefulSet
from simulator.messages import Message


def strategy(spec: MutableManifest, name: str, rolling: Manifest) -> None:
    fill(spec.setdefault(name, {}), {"type": "RollingUpdate"})
    if spec[name]["type"] == "RollingUpdate":
        fill(spec[name].setdefault("rollingUpdate", {}), rolling)


def deployment_defaults(manifest: MutableManifest) -> None:
    fill(manifest["spec"], {"progressDeadlineSeconds": 600, "replicas": 1, "revisionHistoryLimit": 10})
    strategy(manifest["spec"], "strategy", {"maxSurge": "25%", "maxUnavailable": "25%"})


def daemon_set_defaults(manifest: MutableManifest) -> None:
    fill(manifest["spec"], {"revisionHistoryLimit": 10})
    strategy(manifest["spec"], "updateStrategy", {"maxSurge": 0, "maxUnavailable": 1})


def stateful_set_defaults(manifest: MutableManifest) -> None:
    spec = manifest["spec"]
    fill(spec, {"podManagementPolicy": "OrderedReady", "replicas": 1, "revisionHistoryLimit": 10, "serviceName": ""})
    fill(spec.setdefault("persistentVolumeClaimRetentionPolicy", {}), {"whenDeleted": "Retain", "whenScaled": "Retain"})
    if "type" not in spec.setdefault("updateStrategy", {}) or "rollingUpdate" in spec["updateStrategy"]:
        strategy(spec, "updateStrategy", {"partition": 0})
    for claim in spec.get("volumeClaimTemplates", ()):
        claim.update(apiVersion="v1", kind="PersistentVolumeClaim", status={"phase": "Pending"})
        fill(claim, {"metadata": {}})
        fill(claim.setdefault("spec", {}), {"resources": {}, "volumeMode": "Filesystem"})


def labelled_like_template(manifest: MutableManifest) -> None:
    if labels := labels_of(manifest["spec"]["template"]):
        fill(manifest["metadata"], {"labels": labels})


def replication_controller_defaults(manifest: MutableManifest) -> None:
    fill(manifest["spec"], {"replicas": 1, "selector": labels_of(manifest["spec"]["template"])})
    labelled_like_template(manifest)


def job_defaults(manifest: MutableManifest) -> None:
    spec = manifest["spec"]
    if "parallelism" not in spec:
        fill(spec, {"completions": 1, "parallelism": 1})
    fill(spec, {"backoffLimit": 2**31 - 1 if "backoffLimitPerIndex" in spec else 6})
    fill(spec, {"completionMode": "NonIndexed", "manualSelector": False, "suspend": False})
    fill(spec, {"podReplacementPolicy": "Failed" if "podFailurePolicy" in spec else "TerminatingOrFailed"})
    failure_policy_defaults(spec)
    labelled_like_template(manifest)


def failure_policy_defaults(spec: MutableManifest) -> None:
    for pattern in holders_at(spec, ["podFailurePolicy", "rules", "onPodConditions"]):
        pattern["status"] = pattern.get("status") or "True"


def cron_job_defaults(manifest: MutableManifest) -> None:
    spec = manifest["spec"]
    fill(
        spec,
        {"concurrencyPolicy": "Allow", "failedJobsHistoryLimit": 1, "successfulJobsHistoryLimit": 3, "suspend": False},
    )
    failure_policy_defaults(spec["jobTemplate"]["spec"])


def template_columns(*path: str) -> tuple[Column, Column]:
    """`path` leads to the spec that holds the template."""

    def column(name: str, key: str) -> Column:
        containers = (*path, "template", "spec", "containers")
        return Column(
            name, lambda item, _: joined((one.get(key, "") for one in dig(item, *containers) or ()), ""), wide=True
        )

    return column("Containers", "name"), column("Images", "image")


def selector_column(*path: str) -> Column:
    return Column("Selector", lambda item, _: selector_text(dig(item, *path, "selector")), wide=True)


def ready_replicas(workload: Deployment | StatefulSet, _: float) -> str:
    return f"{dig(workload, 'status', 'readyReplicas') or 0}/{workload['spec']['replicas']}"


def node_selector(daemon_set: Manifest, _: float) -> str:
    return joined(pairs(dig(daemon_set, "spec", "template", "spec", "nodeSelector")))


def job_status(job: Job, _: float) -> str:
    ended = next((name for name in ("Complete", "Failed") if has_condition(job, name)), None)
    states = (name for name in ("Suspended", "FailureTarget", "SuccessCriteriaMet") if has_condition(job, name))
    return ended or ("Terminating" if is_terminating(job) else next(states, "Running"))


def completions(job: Job, _: float) -> str:
    spec = job["spec"]
    parallel = f" of {spec['parallelism']}" if spec.get("parallelism", 1) > 1 else ""
    return f"{dig(job, 'status', 'succeeded') or 0}/{spec.get('completions', f'1{parallel}')}"


def duration(job: Job, now: float) -> str:
    start, end = dig(job, "status", "startTime"), dig(job, "status", "completionTime")
    return human_duration((parse_time(end) if end else now) - parse_time(start)) if start else ""


def last_schedule(cron_job: Manifest, now: float) -> str:
    last = dig(cron_job, "status", "lastScheduleTime")
    return age(last, now) if last else NONE


def controller(revision: Manifest, _: float) -> str:
    owner = dig(revision, "metadata", "ownerReferences", 0)
    return f"{owner['kind'].lower()}.apps/{owner['name']}" if owner else NONE


TEMPLATE = template_columns("spec")
SELECTOR = selector_column("spec")
REPLICAS = (
    number("Desired", "spec.replicas", 1),
    number("Current", "status.replicas"),
    number("Ready", "status.readyReplicas"),
)
POD_TEMPLATE_COLUMNS = (
    *(column._replace(wide=False) for column in template_columns()),
    Column("Pod Labels", lambda item, _: joined(pairs(dig(item, "template", "metadata", "labels")))),
)
KINDS = (
    Kind(
        "Deployment",
        columns=(
            NAME,
            Column("Ready", ready_replicas),
            number("Up-to-date", "status.updatedReplicas"),
            number("Available", "status.availableReplicas"),
            AGE,
            *TEMPLATE,
            SELECTOR,
        ),
        defaults=deployment_defaults,
    ),
    Kind(
        "ReplicaSet",
        columns=(NAME, *REPLICAS, AGE, *TEMPLATE, SELECTOR),
        defaults=in_spec(replicas=1),
        selectable_fields=selectable("status.replicas"),
    ),
    Kind(
        "ReplicationController",
        columns=(
            NAME,
            *REPLICAS,
            AGE,
            *TEMPLATE,
            Column("Selector", lambda item, _: joined(pairs(item["spec"].get("selector"))), wide=True),
        ),
        defaults=replication_controller_defaults,
    ),
    Kind(
        "DaemonSet",
        columns=(
            NAME,
            number("Desired", "status.desiredNumberScheduled"),
            number("Current", "status.currentNumberScheduled"),
            number("Ready", "status.numberReady"),
            number("Up-to-date", "status.updatedNumberScheduled"),
            number("Available", "status.numberAvailable"),
            Column("Node Selector", node_selector),
            AGE,
            *TEMPLATE,
            SELECTOR,
        ),
        defaults=daemon_set_defaults,
        instead_of_scaling=Message("A DaemonSet has one pod on each node that it may use, and no replicas."),
    ),
    Kind(
        "StatefulSet",
        columns=(NAME, Column("Ready", ready_replicas), AGE, *TEMPLATE),
        defaults=stateful_set_defaults,
    ),
    Kind(
        "Job",
        columns=(
            NAME,
            Column("Status", job_status),
            Column("Completions", completions),
            Column("Duration", duration),
            AGE,
            *TEMPLATE,
            SELECTOR,
        ),
        defaults=job_defaults,
        selectable_fields=(SelectableField("status.successful", "status.succeeded", unset="0"),),
        instead_of_scaling=Message("For a Job, patch spec.parallelism."),
    ),
    Kind(
        "CronJob",
        columns=(
            NAME,
            field("Schedule", "spec.schedule"),
            field("Timezone", "spec.timeZone", NONE),
            field("Suspend", "spec.suspend", "False"),
            length("Active", "status.active"),
            Column("Last Schedule", last_schedule),
            AGE,
            *template_columns("spec", "jobTemplate", "spec"),
            selector_column("spec", "jobTemplate", "spec"),
        ),
        defaults=cron_job_defaults,
    ),
    Kind("PodTemplate", columns=(NAME, *POD_TEMPLATE_COLUMNS)),
    Kind("ControllerRevision", columns=(NAME, Column("Controller", controller), number("Revision", "revision"), AGE)),
    Kind("Scale", columns=(NAME, number("Desired", "spec.replicas"), number("Available", "status.replicas"), AGE)),
)
