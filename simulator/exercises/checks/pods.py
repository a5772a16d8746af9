"""Expectations about where a workload's pods are, and where a new one could go."""

from __future__ import annotations

from collections import Counter

from simulator.api.kinds.pods import pod_status
from simulator.exercises.checks.context import (
    CheckContext,
    CheckResult,
    TimelinePosition,
    name_of,
    pods_of,
)
from simulator.exercises.checks.wording import described, first_few
from simulator.kube.container_statuses import statuses_of
from simulator.kube.objects import (
    HOSTNAME,
    MIRROR_ANNOTATION,
    Key,
    annotations_of,
    condition_of,
    controller_of,
    dig,
    has_condition,
    is_ready,
    key_of,
    labels_of,
)
from simulator.kube.pod_resources import containers_of
from simulator.kube.types import Pod
from simulator.messages import Message, Plural, paragraph
from simulator.scheduler.replay import explain_cycle
from simulator.scheduler.report import CycleDetail

FITS_NO_NODE = Message("A new pod fits no node.")
CAN_FAIL_LATER = frozenset("activeDeadlineSeconds args command livenessProbe readinessProbe startupProbe".split())
WATCHED_SECONDS = 240  # three failed probes a minute apart, and less than `sleep 300`
UP_TO_DATE = {"Deployment": "updatedReplicas", "StatefulSet": "updatedReplicas", "DaemonSet": "updatedNumberScheduled"}


def running(context: CheckContext, wanted: int) -> CheckResult:
    """Exactly so many run, and no others wait unless the check expects that too."""
    started = [pod for pod in context.pods if is_working(context, pod)]
    stuck = [pod for pod in context.pods if not is_working(context, pod)]
    expects_waiting = "pending" in context.check.expects
    count, count_again = counted(context, "Running", len(started), wanted)
    rollout = "" if expects_waiting else unfinished_rollout(context)
    found = paragraph(count, rollout, refused_pods(context))
    if stuck and (not expects_waiting or len(started) < wanted):
        if on_nodes := [pod for pod in stuck if fails_on_its_node(context, pod)]:
            failing = context.newest(on_nodes)  # older ones may be on their way out
            # Its phase can be Running, so a count of the Running pods would only confuse.
            why, position = why_not_working(context, failing), context.last_change(key_of(failing))
            return CheckResult(False, why, position, may_pass_soon=not has_restarted(failing))
        newest = context.newest(stuck)
        found = paragraph(found, why_not_running(newest))
        return CheckResult(False, found, context.last_cycle(newest), may_pass_soon=bool(rollout))
    if pinned := [pod for pod in started if bypassed_scheduler(context, pod)]:
        return CheckResult(False, placed_by_hand(pinned[0]), context.last_cycle(pinned[0]))
    if len(started) != wanted or rollout:
        last = max(map(context.last_cycle, started), key=in_time, default=context.last_change(context.subject))
        return CheckResult(False, found, last, may_pass_soon=bool(rollout))
    if doomed := next(iter(about_to_fail(context, started)), None):
        found = Message("{pod} runs now, but stops or turns unready within four minutes.", pod=name_of(doomed))
        return CheckResult(False, found, context.last_change(key_of(doomed)))
    return CheckResult(True, count, found_again=count_again)


def about_to_fail(context: CheckContext, pods: list[Pod]) -> list[Pod]:
    """The clock moves only when a command moves it, so a pod can be checked before its first crash."""
    at_risk = list(filter(can_fail_later, pods))
    if not at_risk or not context.runs_containers:
        return []
    budget, later = context.simulation.api.budget, context.simulation.fork()
    later.run(f"sleep {WATCHED_SECONDS}")
    budget.spend(later.api.budget.spent - budget.spent)
    return [pod for pod in at_risk if (then := later.api.store.pod(key_of(pod))) and has_failed_since(pod, then)]


def can_fail_later(pod: Pod) -> bool:
    return any(CAN_FAIL_LATER.intersection(part) for part in (pod["spec"], *containers_of(pod["spec"])))


def has_failed_since(pod: Pod, then: Pod) -> bool:
    if then["status"].get("phase") == "Succeeded":
        return bool(dig(controller_of(pod), "kind") != "Job")
    return restarts_of(then) > restarts_of(pod) or not has_ready_containers(then)


def restarts_of(pod: Pod) -> int:
    return sum(status["restartCount"] for status in pod["status"].get("containerStatuses", ()))


def is_working(context: CheckContext, pod: Pod) -> bool:
    """A pod whose container keeps crashing has the phase Running too."""
    return pod["status"].get("phase") == "Running" and (is_ready(pod) or not context.runs_containers)


def fails_on_its_node(context: CheckContext, pod: Pod) -> bool:
    """Of a pod that does not work: its kubelet has taken it up, so the scheduler is not the cause."""
    return context.runs_containers and "containerStatuses" in pod["status"]


def has_restarted(pod: Pod) -> bool:
    """Waiting could catch such a pod between two crashes."""
    return any(status["restartCount"] for status in statuses_of(pod))


def why_not_working(context: CheckContext, pod: Pod) -> Message:
    name, node, status = name_of(pod), pod["spec"]["nodeName"], pod_status(pod, context.simulation.api.clock.now)
    if status == "Running":
        return Message("{pod} is on {node}, but is not ready.", pod=name, node=node)
    return Message("{pod} is on {node}, but is not running: {status}.", pod=name, node=node, status=status)


def why_none_works(context: CheckContext) -> str:
    """Empty if the subject has a pod that works, or no pod at all."""
    if not context.pods or any(is_working(context, pod) for pod in context.pods):
        return ""
    newest = context.newest(context.pods)
    return why_not_working(context, newest) if fails_on_its_node(context, newest) else why_not_running(newest)


def counted(context: CheckContext, phase: str, count: int, wanted: int) -> tuple[Message, Message]:
    """With the subject's name, and with "It"."""
    subject = described(context.subject)
    if context.subject.kind == "Pod" and context.subject.name:
        if count:
            return Message("{subject} is {phase}.", subject=subject, phase=phase), Message(
                "It is {phase}.", phase=phase
            )
        found = Message("{subject} is not {phase}.", subject=subject, phase=phase)
        return found, Message("It is not {phase}.", phase=phase)
    if count != wanted:
        found = Plural(
            "{subject} has {count} {phase}, not {wanted}.",
            "{subject} has {count} {phase}, not {wanted}.",
            count=count,
            subject=subject,
            phase=phase,
            wanted=wanted,
        )
        return found, found  # a failure is shown alone
    return (
        Plural(
            "{subject} has {count} {phase}.",
            "{subject} has {count} {phase}.",
            count=count,
            subject=subject,
            phase=phase,
        ),
        Plural("It has {count} {phase}.", "It has {count} {phase}.", count=count, phase=phase),
    )


def placed_by_hand(pod: Pod) -> Message:
    return Message("{pod} got its nodeName by hand, so the scheduler never placed it.", pod=name_of(pod))


def unfinished_rollout(context: CheckContext) -> str:
    """Says so if some pods still come from an earlier template."""
    workload = context.store.get(context.subject)
    if workload is None or workload["kind"] not in UP_TO_DATE:
        return ""
    if workload["status"].get(UP_TO_DATE[workload["kind"]], 0) >= len(context.pods):
        return ""
    if workload["spec"].get("paused"):
        return Message("Its rollout is paused, so pods of an earlier template remain.")
    return Message("Its rollout has not finished, so pods of an earlier template remain.")


def refused_pods(context: CheckContext) -> str:
    failure = condition_of(context.store.get(context.subject) or {}, "ReplicaFailure")
    return Message("A new pod was refused: {reason}.", reason=failure["message"].rstrip(".")) if failure else ""


def in_time(position: TimelinePosition) -> tuple[int, int]:
    return position.step, position.cycle or 0


def why_not_running(pod: Pod) -> str:
    status = pod["status"]
    message = status.get("message") or (condition_of(pod, "PodScheduled") or {}).get("message")
    if not message:
        return Message("{pod} is {phase}, with no word from a scheduler.", pod=name_of(pod), phase=status.get("phase"))
    reason = message.partition(" preemption: ")[0].rstrip(".")  # Kubernetes' own text, shortened
    return Message("{pod} is {phase}: {reason}.", pod=name_of(pod), phase=status.get("phase"), reason=reason)


def bypassed_scheduler(context: CheckContext, pod: Pod) -> bool:
    """Static pods, and those that the exercise itself put on a node, do not count."""
    given = context.start.get(key_of(pod))
    was_placed = given and given["metadata"]["uid"] == pod["metadata"]["uid"] and "nodeName" in given["spec"]
    if was_placed or MIRROR_ANNOTATION in annotations_of(pod):
        return False
    seen = context.last_cycles.get(key_of(pod))
    return not (seen and seen[1].node and seen[1].revision > context.creations[key_of(pod)])


def pending(context: CheckContext, wanted: int) -> CheckResult:
    count = sum(pod["status"].get("phase") == "Pending" for pod in context.pods)
    last = max(map(context.last_cycle, context.pods), key=in_time, default=None)
    found, found_again = counted(context, "Pending", count, wanted)
    return CheckResult(count == wanted, found, last, found_again)


def placed(pods: list[Pod]) -> list[Pod]:
    return [pod for pod in pods if "nodeName" in pod["spec"]]


def nowhere(context: CheckContext) -> CheckResult:
    position = context.last_cycle(context.pods[0]) if context.pods else None
    return CheckResult(False, Message("{subject} has no pod on a node.", subject=described(context.subject)), position)


def nodes(context: CheckContext, allowed: list[str]) -> CheckResult:
    pods = placed(context.pods)
    if not pods:
        return nowhere(context)
    for pod in pods:
        if (node := pod["spec"]["nodeName"]) not in allowed:
            found = Message("{pod} is on {node}.", pod=name_of(pod), node=node)
            return CheckResult(False, found, context.last_cycle(pod))
    used = first_few(sorted({pod["spec"]["nodeName"] for pod in pods}))
    found = Message("{subject} is on {nodes}.", subject=described(context.subject), nodes=used)
    return CheckResult(True, found, found_again=Message("It is on {nodes}.", nodes=used))


def domain_of(context: CheckContext, pod: Pod) -> str:
    node = pod["spec"]["nodeName"]
    labels = labels_of(context.store.get(Key("Node", "", node)) or {})
    return labels.get(context.check.topology, Message("{node} (unlabelled)", node=node))


def pods_in_domain(context: CheckContext, domain: str, count: int) -> Message:
    if context.check.topology == HOSTNAME:
        return Plural("{count} on {node}", "{count} on {node}", count=count, node=domain)
    return Plural("{count} in {domain}", "{count} in {domain}", count=count, domain=domain)


def counts(context: CheckContext, wanted: list[int]) -> CheckResult:
    pods = placed(context.pods)
    if not pods:
        return nowhere(context)
    per_domain = Counter(domain_of(context, pod) for pod in pods)
    fullest = per_domain.most_common(1)[0][0]
    last = max((context.last_cycle(pod) for pod in pods if domain_of(context, pod) == fullest), key=in_time)
    spread = first_few(pods_in_domain(context, *item) for item in sorted(per_domain.items()))
    found = Message("{subject} has {counts}.", subject=described(context.subject), counts=spread)
    return CheckResult(
        sorted(per_domain.values()) == sorted(wanted), found, last, Message("It has {counts}.", counts=spread)
    )


def beside(context: CheckContext, other: Key) -> CheckResult:
    return compare_domains(context, other, together=True)


def away_from(context: CheckContext, other: Key) -> CheckResult:
    return compare_domains(context, other, together=False)


def compare_domains(context: CheckContext, other: Key, *, together: bool) -> CheckResult:
    taken = {domain_of(context, pod) for pod in placed(pods_of(context.store, other))}
    pods = placed(context.pods)
    if not pods:
        return nowhere(context)
    for pod in pods:
        if (domain_of(context, pod) in taken) != together:
            return CheckResult(False, misplaced(context, pod, other, together=together), context.last_cycle(pod))
    if together:
        return CheckResult(True, Message("Each pod is beside {other}.", other=other.name))
    return CheckResult(True, Message("Each pod is away from {other}.", other=other.name))


def misplaced(context: CheckContext, pod: Pod, other: Key, *, together: bool) -> Message:
    name, domain = name_of(pod), domain_of(context, pod)
    if context.check.topology == HOSTNAME:
        if together:
            return Message("{pod} is on {node}, without {other}.", pod=name, node=domain, other=other.name)
        return Message("{pod} is on {node}, with {other}.", pod=name, node=domain, other=other.name)
    if together:
        return Message("{pod} is in {domain}, without {other}.", pod=name, domain=domain, other=other.name)
    return Message("{pod} is in {domain}, with {other}.", pod=name, domain=domain, other=other.name)


def undisturbed(context: CheckContext, _: bool) -> CheckResult:
    now = {pod["metadata"]["uid"]: pod for pod in context.pods}
    for pod in placed(pods_of(context.start, context.subject)):
        if (uid := pod["metadata"]["uid"]) not in now:
            key = key_of(pod)
            preempted = next((position for position, cycle in context.cycles() if key in cycle.victims), None)
            found = Message("{pod} was removed from its node.", pod=name_of(pod))
            return CheckResult(False, found, preempted or context.last_change(key))
        if context.runs_containers and has_ready_containers(pod) and not has_ready_containers(now[uid]):
            return CheckResult(False, why_not_working(context, now[uid]), context.last_change(key_of(pod)))
    return CheckResult(True, Message("The pods that ran at the start still run."))


def has_ready_containers(pod: Pod) -> bool:
    """Unlike Ready, this stays true while the pod's node is silent."""
    return has_condition(pod, "ContainersReady")


def first_cycle(context: CheckContext) -> tuple[TimelinePosition, CycleDetail] | None:
    """The first cycle of a recreated pod. Its feasible nodes and ties are the same under every seed."""
    keys = set(map(key_of, context.pods))
    for position, cycle in context.cycles(context.recreated_at):
        if cycle.pod in keys:
            return position, explain_cycle(context.simulation.api, cycle, cycle.config)
    return None


def never_scheduled(context: CheckContext) -> CheckResult:
    if not context.pods:
        no_pod = Message("{subject} makes no pod.", subject=described(context.subject))
        return CheckResult(False, paragraph(no_pod, refused_pods(context)), context.last_change(context.subject))
    pod = context.pods[0]
    found = placed_by_hand(pod) if "nodeName" in pod["spec"] else why_not_running(pod)
    return CheckResult(False, found, context.last_cycle(pod))


def fits(context: CheckContext, wanted: list[str]) -> CheckResult:
    if not (seen := first_cycle(context)):
        return never_scheduled(context)
    position, detail = seen
    if extra := sorted(set(detail.feasible) - set(wanted)):
        return CheckResult(False, Message("Nothing keeps a new pod off {nodes}.", nodes=first_few(extra)), position)
    for node in wanted:
        if node not in detail.feasible:
            reasons = detail.blockers.get(node, {}).get(detail.rejected_by.get(node, ""), ())
            if reasons:
                found = Message("A new pod cannot use {node}: {reason}", node=node, reason=reasons[0].explain())
            else:
                found = Message("A new pod cannot use {node}: the scheduler did not consider it.", node=node)
            return CheckResult(False, found, position)
    if not wanted:
        return CheckResult(True, FITS_NO_NODE)
    return CheckResult(True, Message("A new pod fits only {nodes}.", nodes=first_few(sorted(wanted))))


def favours(context: CheckContext, wanted: list[str]) -> CheckResult:
    if not (seen := first_cycle(context)):
        return never_scheduled(context)
    position, detail = seen
    best = sorted(detail.best or detail.feasible)
    if not best:
        return CheckResult(False, FITS_NO_NODE, position)
    if len(best) > 1:
        found = Message("For a new pod, {nodes} tie for first place.", nodes=first_few(best))
    else:
        found = Message("For a new pod, {node} comes first.", node=best[0])
    return CheckResult(set(best) <= set(wanted), found, position)
