"""Changes to pods, other than the scheduler's."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from typing import cast

from simulator.api.store import Change, Store
from simulator.explain.narration.container_summaries import container_summaries
from simulator.explain.narration.label_summaries import label_summaries
from simulator.explain.narration.resize_summaries import resize_summaries
from simulator.explain.narration.wording import SEVERAL, ChangeSummary, named
from simulator.explain.pending.causes import awaited_volume
from simulator.kube.objects import (
    MIRROR_ANNOTATION,
    annotations_of,
    condition_of,
    controller_of,
    dig,
    is_finished,
    is_terminating,
    key_of,
)
from simulator.kube.types import Pod
from simulator.messages import Message, Plural, listed, paragraph

SPREAD_NOTE = Message("Deleting ignores spread constraints, so it can leave a skew that only new pods even out.")


def pod_summaries(change: Change, deleted_by: str | None, runs_containers: bool) -> Iterator[ChangeSummary]:
    """`deleted_by` is the kind of the controller that deleted the pod, if one did."""
    name, old, new = named(change.key), cast("Pod | None", change.old), cast("Pod | None", change.new)
    if new and not old:
        yield creation(name, new)
    elif old and not is_terminating(old) and (not new or is_terminating(new)):
        yield deletion(name, new or old, deleted_by)
    elif old and new:
        if runs_containers:
            yield from resize_summaries(name, old, new)
        if runs_containers and old["status"] is not new["status"]:
            yield from container_summaries(name, old, new)
        # Where containers run, every deleted pod finishes on its way out.
        if is_finished(new) and not is_finished(old) and not (runs_containers and is_terminating(old)):
            yield termination(name, old, new)
        if gates_of(old) and not gates_of(new):
            yield ChangeSummary(
                Message("{pod} loses its last scheduling gate, and joins the queue.", pod=name),
                Plural("{count:,} pod loses its last gate.", "{count:,} pods lose their last gate.", count=SEVERAL),
            )
        yield from label_summaries(name, old, new)


def gates_of(pod: Pod) -> list[str]:
    return [f"`{gate['name']}`" for gate in pod["spec"].get("schedulingGates", ())]


def creation(name: str, pod: Pod) -> ChangeSummary:
    node, owner = pod["spec"].get("nodeName"), controller_of(pod)
    if MIRROR_ANNOTATION in annotations_of(pod):
        return ChangeSummary(
            Message(
                "The kubelet on {node} runs the static pod {pod} from a file. No scheduler is involved.",
                node=node,
                pod=name,
            ),
            Plural(
                "The kubelet on {node} runs {count:,} static pod from its files. No scheduler is involved.",
                "The kubelet on {node} runs {count:,} static pods from its files. No scheduler is involved.",
                count=SEVERAL,
                node=node,
            ),
        )
    if node:
        return ChangeSummary(
            Message(
                "{pod} is created with `nodeName: {node}`, so it bypasses the scheduler altogether.",
                pod=name,
                node=node,
            ),
            Plural(
                "{count:,} pod is created with `nodeName: {node}`, so it bypasses the scheduler.",
                "{count:,} pods are created with `nodeName: {node}`, so they bypass the scheduler.",
                count=SEVERAL,
                node=node,
            ),
        )
    if gates := listed(gates_of(pod)):
        return ChangeSummary(
            Message(
                "{pod} is created, but the scheduler leaves it alone while it has the gate {gates}.",
                pod=name,
                gates=gates,
            ),
            Plural(
                "{count:,} pod is created, but the scheduler leaves it alone while it has the gate {gates}.",
                "{count:,} pods are created, but the scheduler leaves them alone while they have the gate {gates}.",
                count=SEVERAL,
                gates=gates,
            ),
        )
    if owner:
        controller = f"{owner['kind']} `{owner['name']}`"
        one = Message("{controller} creates {pod}, which has no node yet.", controller=controller, pod=name)
        return ChangeSummary(one, several_created_by(controller))
    return ChangeSummary(
        Message("The API server stores the pod {pod}, which has no node yet.", pod=name),
        Plural(
            "{count:,} pod is created, and has no node yet.",
            "{count:,} pods are created, and have no node yet.",
            count=SEVERAL,
        ),
    )


@lru_cache(maxsize=16)  # a controller may create thousands in a row
def several_created_by(controller: str) -> Plural:
    return Plural(
        "{controller} creates {count:,} pod, which has no node yet.",
        "{controller} creates {count:,} pods, which have no node yet.",
        count=SEVERAL,
        controller=controller,
    )


def deletion(name: str, pod: Pod, deleted_by: str | None) -> ChangeSummary:
    node = pod["spec"].get("nodeName")
    if not node:
        return ChangeSummary(
            Message("{pod} is deleted while still Pending.", pod=name),
            Plural("{count:,} Pending pod is deleted.", "{count:,} Pending pods are deleted.", count=SEVERAL),
        )
    if found := disruption(name, node, dig(condition_of(pod, "DisruptionTarget"), "reason")):
        warning = "" if controller_of(pod) else Message("It has no controller, so nothing brings it back.")
        return ChangeSummary(paragraph(found.one, warning), found.many, is_disruption=True)
    if MIRROR_ANNOTATION in annotations_of(pod):
        return ChangeSummary(
            Message("The static pod {pod} disappears from {node}.", pod=name, node=node),
            Plural(
                "{count:,} static pod disappears from {node}.",
                "{count:,} static pods disappear from {node}.",
                count=SEVERAL,
                node=node,
            ),
        )
    if deleted_by:
        return ChangeSummary(
            Message(
                "Its {kind} no longer wants {pod}, and deletes it from {node}.", kind=deleted_by, pod=name, node=node
            ),
            Plural(
                "{count:,} pod is deleted, because its {kind} no longer wants it.",
                "{count:,} pods are deleted, because their {kind} no longer wants them.",
                count=SEVERAL,
                kind=deleted_by,
            ),
            note=SPREAD_NOTE if pod["spec"].get("topologySpreadConstraints") else "",
        )
    return ChangeSummary(
        Message("{pod} is deleted from {node}.", pod=name, node=node),
        Plural("{count:,} pod is deleted.", "{count:,} pods are deleted.", count=SEVERAL),
    )


def disruption(name: str, node: str, reason: str | None) -> ChangeSummary | None:
    """`reason` is that of the pod's DisruptionTarget condition."""
    match reason:
        case "EvictionByEvictionAPI":
            return ChangeSummary(
                Message("{pod} is evicted from {node}.", pod=name, node=node),
                Plural(
                    "{count:,} pod is evicted from {node}.",
                    "{count:,} pods are evicted from {node}.",
                    count=SEVERAL,
                    node=node,
                ),
            )
        case "DeletionByTaintManager":
            return ChangeSummary(
                Message(
                    "{pod} is evicted from {node}: it does not tolerate the node's NoExecute taint, "
                    "or not for any longer.",
                    pod=name,
                    node=node,
                ),
                Plural(
                    "{count:,} pod is evicted from {node}: it does not tolerate its NoExecute taint, "
                    "or not for any longer.",
                    "{count:,} pods are evicted from {node}: they do not tolerate its NoExecute taint, "
                    "or not for any longer.",
                    count=SEVERAL,
                    node=node,
                ),
            )
        case "DeletionByPodGC":
            return ChangeSummary(
                Message("{pod} is deleted, because {node} is gone.", pod=name, node=node),
                Plural(
                    "{count:,} pod is deleted, because {node} is gone.",
                    "{count:,} pods are deleted, because {node} is gone.",
                    count=SEVERAL,
                    node=node,
                ),
            )
        case "PreemptionByScheduler":
            return ChangeSummary(
                Message("{pod} is preempted from {node}.", pod=name, node=node),
                Plural(
                    "{count:,} pod is preempted from {node}.",
                    "{count:,} pods are preempted from {node}.",
                    count=SEVERAL,
                    node=node,
                ),
            )
    return None


def termination(name: str, old: Pod, new: Pod) -> ChangeSummary:
    node, status = new["spec"].get("nodeName"), new["status"]
    if status["phase"] == "Succeeded":
        return ChangeSummary(
            Message("{pod} completes.", pod=name),
            Plural("{count:,} pod completes.", "{count:,} pods complete.", count=SEVERAL),
        )
    if not (reason := status.get("reason")):
        return failure(name, new)._replace(is_disruption=old["status"].get("phase") != "Pending")
    kubelet_says = status.get("message", "").strip()
    why = kubelet_says and kubelet_says.removesuffix(".") + "."  # not all of the kubelet's messages end in a full stop
    if reason == "DeadlineExceeded":
        return ChangeSummary(
            Message("{pod} reaches its deadline, and the kubelet ends it.", pod=name),
            Plural("{count:,} pod reaches its deadline.", "{count:,} pods reach their deadline.", count=SEVERAL),
        )
    if old["status"].get("phase") == "Pending":
        rejection = Message("The kubelet on {node} rejects {pod} with `{reason}`.", node=node, pod=name, reason=reason)
        return ChangeSummary(
            paragraph(rejection, why),
            Plural(
                "The kubelet on {node} rejects {count:,} pod with `{reason}`.",
                "The kubelet on {node} rejects {count:,} pods with `{reason}`.",
                count=SEVERAL,
                node=node,
                reason=reason,
            ),
        )
    return ChangeSummary(
        paragraph(Message("The kubelet on {node} evicts {pod}.", node=node, pod=name), why),
        Plural(
            "The kubelet on {node} evicts {count:,} pod.",
            "The kubelet on {node} evicts {count:,} pods.",
            count=SEVERAL,
            node=node,
        ),
        is_disruption=True,
    )


def failure(name: str, pod: Pod) -> ChangeSummary:
    """For a pod that failed with no verdict of its kubelet's."""
    node = pod["spec"].get("nodeName")
    if dig(condition_of(pod, "DisruptionTarget"), "reason") == "DeletionByPodGC":
        return ChangeSummary(
            Message("{pod} is marked Failed, because {node} is gone.", pod=name, node=node),
            Plural(
                "{count:,} pod is marked Failed, because {node} is gone.",
                "{count:,} pods are marked Failed, because {node} is gone.",
                count=SEVERAL,
                node=node,
            ),
        )
    return ChangeSummary(
        Message("{pod} fails on {node}.", pod=name, node=node),
        Plural("{count:,} pod fails on {node}.", "{count:,} pods fail on {node}.", count=SEVERAL, node=node),
    )


def why_unscheduled(store: Store, pod: Pod, is_original: bool) -> Message:
    """For a pod that has had no cycle. `is_original`: it is part of the starting cluster."""
    name, node = named(key_of(pod)), pod["spec"].get("nodeName")
    if not node:
        return awaited_volume(store, pod) or Message("No scheduler has taken up {pod} yet.", pod=name)
    if MIRROR_ANNOTATION in annotations_of(pod):
        return Message(
            "{pod} is a static pod: the kubelet on {node} runs it from a file, and no scheduler is involved.",
            pod=name,
            node=node,
        )
    if is_original:
        return Message(
            "{pod} was on {node} when the scenario began, so there is no cycle to replay.", pod=name, node=node
        )
    return Message(
        "{pod} names its node, with `nodeName: {node}`. It bypassed the scheduler, so there is no cycle to replay.",
        pod=name,
        node=node,
    )
