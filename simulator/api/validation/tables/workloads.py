"""The kinds that hold a pod's template."""

from __future__ import annotations

from simulator.api.validation import faults, workloads
from simulator.api.validation.faults import Faults
from simulator.api.validation.tables.pods import POD, TEMPLATE
from simulator.api.validation.tables.rules import (
    DNS_LABEL,
    NOT_NEGATIVE,
    QUALIFIED_NAME,
    EvenIfMissing,
    Rule,
    each,
    equals,
    fields,
    needed,
    one_of,
    prefixed_path,
    refused,
    spec,
    when,
)
from simulator.api.validation.tables.volumes import CLAIM_SPEC
from simulator.kube.names import dns_label_errors
from simulator.kube.objects import FieldPath, Manifest

RETENTION = one_of("Retain", "Delete")
# A template is not looked at while the selector cannot be read.
SELECTED_TEMPLATE = when(workloads.has_readable_selector, fields(template=TEMPLATE))
JOB_SPEC = fields(
    template=TEMPLATE,
    managedBy=prefixed_path,
    podFailurePolicy=fields(
        rules=each(onPodConditions=each(type=QUALIFIED_NAME, status=one_of("False", "True", "Unknown")))
    ),
)


def last_hostname(_: FieldPath, job: Manifest) -> Faults:
    name, count = job["metadata"].get("name", ""), job["spec"].get("completions", 0)
    if job["spec"]["completionMode"] == "Indexed" and count > 0 and dns_label_errors(last := f"{name}-{count - 1}"):
        yield faults.invalid(("metadata", "name"), name, f"will not able to create pod with invalid DNS label: {last}")


def generated_selector(path: FieldPath, job: Manifest) -> Faults:
    if "selector" in job:
        yield faults.invalid((*path, "selector"), job["selector"], "`selector` will be auto-generated")
    if job.get("manualSelector"):
        yield faults.unsupported((*path, "manualSelector"), "true", ("nil", "false"), "")


RULES: dict[str, Rule] = {
    "Pod": POD,
    "PodTemplate": fields(lambda _, manifest: workloads.pod_template(("template",), manifest), template=TEMPLATE),
    "ReplicationController": spec(template=TEMPLATE, minReadySeconds=NOT_NEGATIVE),
    "ReplicaSet": spec(SELECTED_TEMPLATE),
    "Deployment": spec(SELECTED_TEMPLATE),
    "DaemonSet": spec(template=TEMPLATE),
    "StatefulSet": spec(
        lambda path, stateful: SELECTED_TEMPLATE(path, workloads.with_claims_as_volumes(stateful)),
        serviceName=when(bool, DNS_LABEL),
        updateStrategy=when(
            equals("type", "OnDelete"),
            fields(rollingUpdate=refused("only allowed for updateStrategy 'RollingUpdate'")),
        ),
        persistentVolumeClaimRetentionPolicy=fields(whenDeleted=RETENTION, whenScaled=RETENTION),
        volumeClaimTemplates=each(spec=CLAIM_SPEC),
    ),
    "Job": fields(last_hostname, spec=JOB_SPEC),
    "CronJob": spec(jobTemplate=spec(workloads.job_counts, JOB_SPEC, generated_selector)),
    "ControllerRevision": fields(
        revision=NOT_NEGATIVE, data=EvenIfMissing(when(lambda data: data == "", needed(why="data is mandatory")))
    ),
}
