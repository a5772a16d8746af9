"""Changes to pods, other than the scheduler's."""

from __future__ import annotations

from collections.abc import Iterator

from simulator.api.store import Change
from simulator.explain.narration.node_news import label_news
from simulator.explain.narration.wording import News, named, sentence
from simulator.kube.objects import (
    MIRROR_ANNOTATION,
    Manifest,
    annotations_of,
    condition_of,
    controller_of,
    dig,
    is_finished,
    is_terminating,
    key_of,
)
from simulator.messages import listed

DISRUPTIONS = {
    "EvictionByEvictionAPI": News("{pod} is evicted from {node}.", "# pods are evicted from {node}."),
    "DeletionByTaintManager": News(
        "{pod} is evicted from {node}: it does not tolerate the node's NoExecute taint, or not for any longer.",
        "# pods are evicted from {node}: they do not tolerate its NoExecute taint, or not for any longer.",
    ),
    "DeletionByPodGC": News("{pod} is deleted, because {node} is gone.", "# pods are deleted, because {node} is gone."),
    "PreemptionByScheduler": News("{pod} is preempted from {node}.", "# pods are preempted from {node}."),
}
SPREAD_CAVEAT = " Deleting ignores spread constraints, so it can leave a skew that only new pods even out."


def pod_news(change: Change, dismissed_by: str | None) -> Iterator[News]:
    name, old, new = named(change.key), change.old, change.new
    if new and not old:
        yield arrival(name, new)
    elif old and not is_terminating(old) and (not new or is_terminating(new)):
        yield departure(name, new or old, dismissed_by)
    elif old and new:
        if is_finished(new) and not is_finished(old):
            yield ending(name, old, new)
        if gates_of(old) and not gates_of(new):
            yield News(f"{name} loses its last scheduling gate, and joins the queue.", "# pods lose their last gate.")
        yield from label_news(name, "pods", old, new)


def gates_of(pod: Manifest) -> list[str]:
    return [f"`{gate['name']}`" for gate in pod["spec"].get("schedulingGates", ())]


def arrival(name: str, pod: Manifest) -> News:
    node, owner = pod["spec"].get("nodeName"), controller_of(pod)
    if MIRROR_ANNOTATION in annotations_of(pod):
        return News(
            f"The kubelet on {node} runs the static pod {name} from a file. No scheduler is involved.",
            f"The kubelet on {node} runs # static pods from its files. No scheduler is involved.",
        )
    if node:
        return News(
            f"{name} is created with `nodeName: {node}`, so it bypasses the scheduler altogether.",
            f"# pods are created with `nodeName: {node}`, so they bypass the scheduler.",
        )
    if gates := listed(gates_of(pod)):
        return News(
            f"{name} is created, but the scheduler leaves it alone while it has the gate {gates}.",
            f"# pods are created, but the scheduler leaves them alone while they have the gate {gates}.",
        )
    if owner:
        maker = f"{owner['kind']} `{owner['name']}`"
        return News(
            f"{maker} creates {name}, which has no node yet.", f"{maker} creates # pods, which have no node yet."
        )
    return News(
        f"The API server stores the pod {name}, which has no node yet.", "# pods are created, and have no node yet."
    )


def departure(name: str, pod: Manifest, dismissed_by: str | None) -> News:
    node = pod["spec"].get("nodeName")
    if not node:
        return News(f"{name} is deleted while still Pending.", "# Pending pods are deleted.")
    if cause := DISRUPTIONS.get(dig(condition_of(pod, "DisruptionTarget"), "reason")):
        fate = "" if controller_of(pod) else " It has no controller, so nothing brings it back."
        return News(cause.one.format(pod=name, node=node) + fate, cause.many.format(node=node), worth_a_look=True)
    if MIRROR_ANNOTATION in annotations_of(pod):
        return News(f"The static pod {name} disappears from {node}.", f"# static pods disappear from {node}.")
    if dismissed_by:
        caveat = SPREAD_CAVEAT if pod["spec"].get("topologySpreadConstraints") else ""
        return News(
            f"Its {dismissed_by} no longer wants {name}, and deletes it from {node}.{caveat}",
            f"# pods are deleted, because their {dismissed_by} no longer wants them.{caveat}",
        )
    return News(f"{name} is deleted from {node}.", "# pods are deleted.")


def ending(name: str, old: Manifest, new: Manifest) -> News:
    node, status = new["spec"].get("nodeName"), new["status"]
    if status["phase"] == "Succeeded":
        return News(f"{name} completes.", "# pods complete.")
    reason, why = status.get("reason", "Failed"), sentence(status.get("message", "").strip())
    if old["status"].get("phase") == "Pending":
        return News(
            f"The kubelet on {node} rejects {name} with `{reason}`. {why}",
            f"The kubelet on {node} rejects # pods with `{reason}`.",
        )
    return News(
        f"The kubelet on {node} evicts {name}. {why}", f"The kubelet on {node} evicts # pods.", worth_a_look=True
    )


def why_unscheduled(pod: Manifest, is_original: bool) -> str:
    """For a pod that has had no cycle. `is_original`: it is part of the starting cluster."""
    name, node = named(key_of(pod)), pod["spec"].get("nodeName")
    if not node:
        return f"No scheduler has taken up {name} yet."
    if MIRROR_ANNOTATION in annotations_of(pod):
        return f"{name} is a static pod: the kubelet on {node} runs it from a file, and no scheduler is involved."
    if is_original:
        return f"{name} was on {node} when the scenario began, so there is no cycle to replay."
    return f"{name} names its node, with `nodeName: {node}`. It bypassed the scheduler, so there is no cycle to replay."
