"""Expectations about where a workload's pods are, and where a new one could go."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping

from simulator.exercises.checks.look import (
    Look,
    Moment,
    Verdict,
    described,
    listed,
    name_of,
    pods_of,
)
from simulator.kube.objects import (
    HOSTNAME,
    MIRROR_ANNOTATION,
    Key,
    Manifest,
    annotations_of,
    condition_of,
    key_of,
    labels_of,
)
from simulator.kube.pod_resources import pod_requests
from simulator.kube.quantity import amount_of, readable_text
from simulator.scheduler.replay import explain_cycle
from simulator.scheduler.report import CycleDetail

BYPASSED = "{pod} got its nodeName by hand, so the scheduler never placed it."
UP_TO_DATE = {"Deployment": "updatedReplicas", "StatefulSet": "updatedReplicas", "DaemonSet": "updatedNumberScheduled"}


def running(look: Look, wanted: int) -> Verdict:
    """Exactly so many run, and no others wait unless the check expects that too."""
    started = [pod for pod in look.pods if pod["status"].get("phase") == "Running"]
    stuck = [pod for pod in look.pods if pod["status"].get("phase") != "Running"]
    expects_waiting = "pending" in look.check.expects
    count = counted(look, "Running", len(started), wanted)
    rollout = "" if expects_waiting else unfinished_rollout(look)
    found = " ".join(filter(None, (count, rollout, refused_pods(look))))
    if stuck and (not expects_waiting or len(started) < wanted):
        newest = max(stuck, key=lambda pod: look.creations[key_of(pod)])
        return Verdict(False, f"{found} {why_not_running(newest)}", look.last_cycle(newest))
    if pinned := [pod for pod in started if bypassed_scheduler(look, pod)]:
        return Verdict(False, BYPASSED.format(pod=name_of(pinned[0])), look.last_cycle(pinned[0]))
    if len(started) != wanted or rollout:
        last = max(map(look.last_cycle, started), key=in_time, default=look.last_change(look.subject))
        return Verdict(False, found, last)
    return Verdict(True, count)


def counted(look: Look, phase: str, count: int, wanted: int) -> str:
    if look.subject.kind == "Pod" and look.subject.name:
        return f"{described(look.subject)} is {'' if count else 'not '}{phase}."
    return f"{described(look.subject)} has {count} {phase}{'' if count == wanted else f', not {wanted}'}."


def unfinished_rollout(look: Look) -> str:
    """A right template counts for nothing while the pods come from an earlier one."""
    workload = look.store.get(look.subject)
    if workload is None or workload["kind"] not in UP_TO_DATE:
        return ""
    if workload["status"].get(UP_TO_DATE[workload["kind"]], 0) >= len(look.pods):
        return ""
    state = "is paused" if workload["spec"].get("paused") else "has not finished"
    return f"Its rollout {state}, so pods of an earlier template remain."


def refused_pods(look: Look) -> str:
    failure = condition_of(look.store.get(look.subject) or {}, "ReplicaFailure")
    return f"A new pod was refused: {failure['message'].rstrip('.')}." if failure else ""


def in_time(moment: Moment) -> tuple[int, int]:
    return moment.step, moment.cycle or 0


def why_not_running(pod: Manifest) -> str:
    status = pod["status"]
    message = status.get("message") or (condition_of(pod, "PodScheduled") or {}).get("message")
    state = f"{name_of(pod)} is {status.get('phase')}"
    return (
        f"{state}: {message.partition(' preemption: ')[0].rstrip('.')}."
        if message
        else f"{state}, with no word from a scheduler."
    )


def bypassed_scheduler(look: Look, pod: Manifest) -> bool:
    """Static pods and those that the exercise itself put on a node are no shortcut."""
    given = look.start.get(key_of(pod))
    was_placed = given and given["metadata"]["uid"] == pod["metadata"]["uid"] and "nodeName" in given["spec"]
    if was_placed or MIRROR_ANNOTATION in annotations_of(pod):
        return False
    seen = look.last_cycles.get(key_of(pod))
    return not (seen and seen[1].node and seen[1].revision > look.creations[key_of(pod)])


def pending(look: Look, wanted: int) -> Verdict:
    count = sum(pod["status"].get("phase") == "Pending" for pod in look.pods)
    last = max(map(look.last_cycle, look.pods), key=in_time, default=None)
    return Verdict(count == wanted, counted(look, "Pending", count, wanted), last)


def placed(pods: list[Manifest]) -> list[Manifest]:
    return [pod for pod in pods if "nodeName" in pod["spec"]]


def nowhere(look: Look) -> Verdict:
    moment = look.last_cycle(look.pods[0]) if look.pods else None
    return Verdict(False, f"{described(look.subject)} has no pod on a node.", moment)


def nodes(look: Look, allowed: list[str]) -> Verdict:
    pods = placed(look.pods)
    for pod in pods:
        if pod["spec"]["nodeName"] not in allowed:
            return Verdict(False, f"{name_of(pod)} is on {pod['spec']['nodeName']}.", look.last_cycle(pod))
    used = sorted({pod["spec"]["nodeName"] for pod in pods})
    return Verdict(True, f"{described(look.subject)} is on {listed(used)}.") if pods else nowhere(look)


def domain_of(look: Look, pod: Manifest) -> str:
    node = pod["spec"]["nodeName"]
    labels = labels_of(look.store.get(Key("Node", "", node)) or {})
    return labels.get(look.check.topology, f"{node} (unlabelled)")


def place(look: Look, domains: str) -> str:
    return f"{'on' if look.check.topology == HOSTNAME else 'in'} {domains}"


def counts(look: Look, wanted: list[int]) -> Verdict:
    pods = placed(look.pods)
    if not pods:
        return nowhere(look)
    tally = Counter(domain_of(look, pod) for pod in pods)
    fullest = tally.most_common(1)[0][0]
    last = max((look.last_cycle(pod) for pod in pods if domain_of(look, pod) == fullest), key=in_time)
    found = listed(f"{count} {place(look, domain)}" for domain, count in sorted(tally.items()))
    return Verdict(sorted(tally.values()) == sorted(wanted), f"{described(look.subject)} has {found}.", last)


def beside(look: Look, other: Key) -> Verdict:
    return company(look, other, together=True)


def away_from(look: Look, other: Key) -> Verdict:
    return company(look, other, together=False)


def company(look: Look, other: Key, *, together: bool) -> Verdict:
    taken = {domain_of(look, pod) for pod in placed(pods_of(look.store, other))}
    pods = placed(look.pods)
    if not pods:
        return nowhere(look)
    for pod in pods:
        if (domain_of(look, pod) in taken) != together:
            where = place(look, domain_of(look, pod))
            found = f"{name_of(pod)} is {where}, {'without' if together else 'with'} {other.name}."
            return Verdict(False, found, look.last_cycle(pod))
    return Verdict(True, f"Each pod is {'beside' if together else 'away from'} {other.name}.")


def requests(look: Look, ranges: Mapping[str, list[object]]) -> Verdict:
    found = []
    for pod in look.pods:
        asked = pod_requests(pod["spec"])
        found = [f"{name}: {readable_text(name, asked.get(name, 0))}" for name in ranges]
        for name, (least, most) in ranges.items():
            if not amount_of(name, str(least)) <= asked.get(name, 0) <= amount_of(name, str(most)):
                wrong = f"{name_of(pod)} requests {listed(found)}."
                stale = f" The rollout of {look.subject.name} has not finished." if unfinished_rollout(look) else ""
                return Verdict(False, wrong + stale, look.last_cycle(pod))
    return Verdict(True, f"Each pod requests {listed(found)}.") if found else nowhere(look)


def undisturbed(look: Look, _: bool) -> Verdict:
    now = {pod["metadata"]["uid"] for pod in look.pods}
    for pod in placed(pods_of(look.start, look.subject)):
        if pod["metadata"]["uid"] not in now:
            key = key_of(pod)
            preempted = next((moment for moment, cycle in look.cycles() if key in cycle.victims), None)
            return Verdict(False, f"{name_of(pod)} was removed from its node.", preempted or look.last_change(key))
    return Verdict(True, "The pods that ran at the start still run.")


def first_cycle(look: Look) -> tuple[Moment, CycleDetail] | None:
    """Of the recreated pods. Its feasible nodes and ties are the same under every seed, so luck plays no part."""
    keys = set(map(key_of, look.pods))
    for moment, cycle in look.cycles(look.recreated_at):
        if cycle.pod in keys:
            return moment, explain_cycle(look.simulation.api, cycle, look.simulation.start.scheduler)
    return None


def never_scheduled(look: Look) -> Verdict:
    if not look.pods:
        return Verdict(
            False,
            f"{described(look.subject)} makes no pod. {refused_pods(look)}".strip(),
            look.last_change(look.subject),
        )
    pod = look.pods[0]
    found = BYPASSED.format(pod=name_of(pod)) if "nodeName" in pod["spec"] else why_not_running(pod)
    return Verdict(False, found, look.last_cycle(pod))


def fits(look: Look, wanted: list[str]) -> Verdict:
    if not (seen := first_cycle(look)):
        return never_scheduled(look)
    moment, detail = seen
    if extra := sorted(set(detail.feasible) - set(wanted)):
        return Verdict(False, f"Nothing keeps a new pod off {listed(extra)}.", moment)
    for node in wanted:
        if node not in detail.feasible:
            reasons = detail.blockers.get(node, {}).get(detail.struck_by.get(node, ""), ())
            why = reasons[0].explain().rstrip(".") if reasons else "the scheduler did not consider it"
            return Verdict(False, f"A new pod cannot use {node}: {why}.", moment)
    return Verdict(True, f"A new pod fits only {listed(sorted(wanted))}." if wanted else "A new pod fits no node.")


def favours(look: Look, wanted: list[str]) -> Verdict:
    if not (seen := first_cycle(look)):
        return never_scheduled(look)
    moment, detail = seen
    best = sorted(detail.best or detail.feasible)
    if not best:
        return Verdict(False, "A new pod fits no node.", moment)
    found = f"For a new pod, {listed(best)} {'tie for first place' if len(best) > 1 else 'comes first'}."
    return Verdict(set(best) <= set(wanted), found, moment)
