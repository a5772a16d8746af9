"""Deployments, ReplicaSets, DaemonSets, StatefulSets, Jobs and CronJobs."""

from __future__ import annotations

from collections import Counter
from typing import Any

from simulator.clock import parse_time
from simulator.kube.display import NONE, UNSET, joined, pairs, selector_text
from simulator.kube.durations import human_duration
from simulator.kube.go_format import go_text
from simulator.kube.objects import Manifest, annotations_of, dig, labels_of
from simulator.kube.types import DaemonSet, Deployment, Job, PersistentVolumeClaim, ReplicaSet, StatefulSet
from simulator.kubectl.call import Call
from simulator.kubectl.client import owned_by
from simulator.kubectl.describers.lines import (
    Lines,
    block,
    condition_lines,
    controlled_by,
    creation,
    fields,
    identity,
    long_time,
    marks,
)
from simulator.kubectl.describers.pod_spec import template_lines
from simulator.kubectl.objects.revisions import counts, revisions_of

DAEMON_COUNTS = {
    "Desired Number of Nodes Scheduled": "desiredNumberScheduled",
    "Current Number of Nodes Scheduled": "currentNumberScheduled",
    "Number of Nodes Scheduled with Up-to-date Pods": "updatedNumberScheduled",
    "Number of Nodes Scheduled with Available Pods": "numberAvailable",
    "Number of Nodes Misscheduled": "numberMisscheduled",
}


def selector(item: Manifest) -> dict[str, Any]:
    chosen = item["spec"].get("selector")
    return {"Selector": selector_text({"matchLabels": chosen} if item["kind"] == "ReplicationController" else chosen)}


def pods_status(call: Call, item: Manifest) -> dict[str, Any]:
    phases = Counter(pod["status"].get("phase") for pod in call.client.pods(options=owned_by(item)))
    titles = {"Running": "Running", "Pending": "Waiting", "Succeeded": "Succeeded", "Failed": "Failed"}
    return {"Pods Status": " / ".join(f"{phases[phase]} {title}" for phase, title in titles.items())}


def deployment(call: Call, item: Deployment) -> Lines:
    spec = item["spec"]
    rolling = dig(spec, "strategy", "rollingUpdate")
    numbers = counts(item, "updatedReplicas", "replicas", "availableReplicas", "unavailableReplicas")
    yield from fields(
        {
            **identity(item),
            **creation(item),
            **marks(item),
            **selector(item),
            "Replicas": "{} desired | {} updated | {} total | {} available | {} unavailable".format(
                spec["replicas"], *numbers
            ),
            "StrategyType": dig(spec, "strategy", "type"),
            "MinReadySeconds": spec.get("minReadySeconds", 0),
            "RollingUpdateStrategy": rolling
            and f"{rolling['maxUnavailable']} max unavailable, {rolling['maxSurge']} max surge",
        }
    )
    yield from template_lines(call, spec["template"])
    yield from condition_lines(item)
    sets: dict[bool, list[str]] = {False: [], True: []}
    revisions = sorted(
        revisions_of(call.client, item).values(), key=lambda one: one.holder["metadata"]["creationTimestamp"]
    )
    for revision in revisions:
        owned = revision.holder
        made = f"{owned['status'].get('replicas', 0)}/{owned['spec']['replicas']} replicas created"
        sets[revision.bare_template == spec["template"]].append(f"{owned['metadata']['name']} ({made})")
    yield from fields(
        {"OldReplicaSets": ", ".join(sets[False]) or NONE, "NewReplicaSet": ", ".join(sets[True]) or NONE}
    )


def replica_set(call: Call, item: ReplicaSet) -> Lines:
    replicas = f"{item['status'].get('replicas', 0)} current / {item['spec']['replicas']} desired"
    yield from fields({**identity(item), **selector(item), **marks(item), **controlled_by(item), "Replicas": replicas})
    yield from fields(pods_status(call, item))
    yield from template_lines(call, item["spec"]["template"])
    yield from condition_lines(item)


def daemon_set(call: Call, item: DaemonSet) -> Lines:
    template = item["spec"]["template"]
    nodes = joined(pairs(template["spec"].get("nodeSelector")))
    yield from fields({**identity(item), **selector(item), "Node-Selector": nodes, **marks(item)})
    yield from (f"{title}: {item['status'].get(field, 0)}" for title, field in DAEMON_COUNTS.items())
    yield from fields(pods_status(call, item))
    yield from template_lines(call, template)


def stateful_set(call: Call, item: StatefulSet) -> Lines:
    spec = item["spec"]
    yield from fields(
        {
            **identity(item),
            **creation(item),
            **selector(item),
            **marks(item),
            "Replicas": f"{spec['replicas']} desired | {item['status'].get('replicas', 0)} total",
            "Update Strategy": dig(spec, "updateStrategy", "type"),
            "  Partition": dig(spec, "updateStrategy", "rollingUpdate", "partition"),
            **pods_status(call, item),
        }
    )
    yield from template_lines(call, spec["template"])
    yield from block(
        "Volume Claims", (line for claim in spec.get("volumeClaimTemplates", ()) for line in claim_lines(claim))
    )


def claim_lines(claim: PersistentVolumeClaim) -> Lines:
    return fields(
        {
            "Name": dig(claim, "metadata", "name"),
            "StorageClass": dig(claim, "spec", "storageClassName") or "",
            "Labels": pairs(labels_of(claim)),
            "Annotations": pairs(annotations_of(claim)),
            "Capacity": dig(claim, "spec", "resources", "requests", "storage") or "<default>",
            "Access Modes": go_text(dig(claim, "spec", "accessModes") or []),
        }
    )


def job_duration(status: Manifest) -> str | None:
    start, end = status.get("startTime"), status.get("completionTime")
    return human_duration(parse_time(end) - parse_time(start)) if start and end else None


def job(call: Call, item: Job) -> Lines:
    spec, status = item["spec"], item["status"]
    numbers = counts(item, "active", "ready", "succeeded", "failed")
    is_indexed = spec.get("completionMode") == "Indexed"
    yield from fields(
        {
            **identity(item),
            **selector(item),
            **marks(item),
            **controlled_by(item),
            "Parallelism": spec.get("parallelism"),
            "Completions": spec.get("completions", UNSET),
            "Completion Mode": spec.get("completionMode"),
            "Suspend": spec.get("suspend"),
            "Backoff Limit": spec.get("backoffLimit"),
            "TTL Seconds After Finished": spec.get("ttlSecondsAfterFinished"),
            "Start Time": status.get("startTime") and long_time(status["startTime"]),
            "Completed At": status.get("completionTime") and long_time(status["completionTime"]),
            "Duration": job_duration(status),
            "Active Deadline Seconds": spec.get("activeDeadlineSeconds") and f"{spec['activeDeadlineSeconds']}s",
            "Pods Statuses": "{} Active ({} Ready) / {} Succeeded / {} Failed".format(*numbers),
            "Completed Indexes": (status.get("completedIndexes") or NONE) if is_indexed else None,
        }
    )
    yield from template_lines(call, spec["template"])


def cron_job(call: Call, item: Manifest) -> Lines:
    spec = item.get("spec", {})
    job_spec = dig(spec, "jobTemplate", "spec") or {}
    deadline = spec.get("startingDeadlineSeconds")
    yield from fields(
        {
            **identity(item),
            **marks(item),
            "Schedule": spec.get("schedule"),
            "Concurrency Policy": spec.get("concurrencyPolicy", "Allow"),
            "Suspend": str(spec.get("suspend", False)),
            "Successful Job History Limit": spec.get("successfulJobsHistoryLimit", 3),
            "Failed Job History Limit": spec.get("failedJobsHistoryLimit", 1),
            "Starting Deadline Seconds": UNSET if deadline is None else f"{deadline}s",
            "Selector": UNSET,
            "Parallelism": job_spec.get("parallelism", UNSET),
            "Completions": job_spec.get("completions", UNSET),
            "Active Deadline Seconds": job_spec.get("activeDeadlineSeconds")
            and f"{job_spec['activeDeadlineSeconds']}s",
        }
    )
    yield from template_lines(call, job_spec.get("template", {}))
    last = dig(item, "status", "lastScheduleTime")
    active = ", ".join(one.get("name", "") for one in dig(item, "status", "active") or ())
    yield from fields({"Last Schedule Time": long_time(last) if last else UNSET, "Active Jobs": active or NONE})
