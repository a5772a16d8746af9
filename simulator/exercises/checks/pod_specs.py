"""Expectations about what the live pods were given. Admission decides that once, so a template cannot tell."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping

from simulator.controllers.taint_eviction import tolerated_seconds
from simulator.exercises.checks.context import CheckContext, CheckResult, name_of
from simulator.exercises.checks.pods import bypassed_scheduler, nowhere, placed, placed_by_hand, unfinished_rollout
from simulator.exercises.checks.wording import first_few
from simulator.kube.objects import Manifest, controller_of, is_terminating
from simulator.kube.pod_resources import containers_of, pod_limits, pod_requests
from simulator.kube.quantity import amount_of, readable_text
from simulator.kube.taints import CONDITION_PREFIX, NODE_FAILURE_KEYS, Taint, tolerations_of
from simulator.kube.types import Pod
from simulator.messages import Message, Plural, paragraph

Ranges = Mapping[str, list[object]]


def each_pod(context: CheckContext, judge: Callable[[Pod], tuple[bool, str]]) -> CheckResult:
    """The first pod that fails, or what the last one that passed has."""
    found = ""
    for pod in context.pods:
        passed, found = judge(pod)
        if not passed:
            late = unfinished_rollout(context) and Message(
                "The rollout of {workload} has not finished.", workload=context.subject.name
            )
            return CheckResult(False, paragraph(found, late), context.last_cycle(pod))
    return CheckResult(True, found) if found else nowhere(context)


def within(totals: Mapping[str, int], ranges: Ranges) -> tuple[bool, str]:
    passed = all(
        amount_of(name, str(least)) <= totals.get(name, 0) <= amount_of(name, str(most))
        for name, (least, most) in ranges.items()
    )
    return passed, first_few(f"{name}: {readable_text(name, totals.get(name, 0))}" for name in ranges)


def requests(context: CheckContext, ranges: Ranges) -> CheckResult:
    def judge(pod: Pod) -> tuple[bool, str]:
        passed, amounts = within(pod_requests(pod["spec"]), ranges)
        if passed:
            return True, Message("Each pod requests {amounts}.", amounts=amounts)
        return False, Message("{pod} requests {amounts}.", pod=name_of(pod), amounts=amounts)

    return each_pod(context, judge)


def limits(context: CheckContext, ranges: Ranges) -> CheckResult:
    def judge(pod: Pod) -> tuple[bool, str]:
        totals = pod_limits(pod["spec"])
        passed, amounts = within(totals, ranges)
        if passed:
            return True, Message("Each pod is limited to {amounts}.", amounts=amounts)
        if unset := [name for name in ranges if name not in totals]:
            return False, Message("{pod} has no limit for {resources}.", pod=name_of(pod), resources=first_few(unset))
        return False, Message("{pod} is limited to {amounts}.", pod=name_of(pod), amounts=amounts)

    return each_pod(context, judge)


def priority(context: CheckContext, bounds: list[int]) -> CheckResult:
    def judge(pod: Pod) -> tuple[bool, str]:
        value = pod["spec"].get("priority", 0)
        if bounds[0] <= value <= bounds[1]:
            return True, Message("Each pod has the priority {value}.", value=value)
        return False, Message("{pod} got the priority {value} when it was made.", pod=name_of(pod), value=value)

    return each_pod(context, judge)


def containers(context: CheckContext, wanted: int) -> CheckResult:
    def judge(pod: Pod) -> tuple[bool, str]:
        count = len(containers_of(pod["spec"]))
        found = Plural("{pod} has {count} container.", "{pod} has {count} containers.", count=count, pod=name_of(pod))
        return count == wanted, found

    return each_pod(context, judge)


def stays_for(context: CheckContext, wanted: Mapping[Taint, float]) -> CheckResult:
    def judge(pod: Pod) -> tuple[bool, str]:
        seconds = {taint: tolerated_seconds(pod, taint) for taint in wanted}
        return seconds == wanted, paragraph(*(stay(name_of(pod), *item) for item in seconds.items()))

    return each_pod(context, judge)


def stay(pod: str, taint: Taint, seconds: float) -> Message:
    if seconds == math.inf:
        return Message("{pod} stays for ever on a node tainted {taint}.", pod=pod, taint=taint)
    if not seconds:
        return Message("{pod} is evicted at once from a node tainted {taint}.", pod=pod, taint=taint)
    return Message("{pod} stays for {seconds} s on a node tainted {taint}.", pod=pod, seconds=seconds, taint=taint)


def tolerates_only(context: CheckContext, keys: list[str]) -> CheckResult:
    """Besides the two tolerations that admission gives every pod, and those that a DaemonSet adds."""

    def judge(pod: Pod) -> tuple[bool, str]:
        for toleration in tolerations_of(pod["spec"]):
            is_default = toleration.key in NODE_FAILURE_KEYS and toleration.effect == "NoExecute"
            is_daemons = context.subject.kind == "DaemonSet" and toleration.key.startswith(CONDITION_PREFIX)
            if not toleration.key:
                return False, Message("{pod} has a toleration with no key, which matches every key.", pod=name_of(pod))
            if toleration.key not in keys and not is_default and not is_daemons:
                return False, Message("{pod} tolerates the key {key}.", pod=name_of(pod), key=toleration.key)
        return True, Message("No pod tolerates another key.")

    return each_pod(context, judge)


def scheduled(context: CheckContext, _: bool) -> CheckResult:
    for pod in placed(context.pods):
        if bypassed_scheduler(context, pod):
            return CheckResult(False, placed_by_hand(pod), context.last_cycle(pod))
    return CheckResult(True, Message("No pod was placed by hand."))


def no_other_pods(context: CheckContext, _: bool) -> CheckResult:
    """In any namespace. A workload that was there at the start may replace its pods."""
    own = {pod["metadata"]["uid"] for pod in context.pods}
    given = set(map(origin_of, context.start.all("Pod")))
    for pod in context.store.all("Pod"):
        if pod["metadata"]["uid"] not in own and origin_of(pod) not in given and not is_terminating(pod):
            found = Message(
                "{pod} was added in the namespace {namespace}.",
                pod=name_of(pod),
                namespace=pod["metadata"]["namespace"],
            )
            return CheckResult(False, found, context.last_cycle(pod))
    return CheckResult(True, Message("No other pod was added."))


def origin_of(pod: Manifest) -> str:
    return str((controller_of(pod) or pod["metadata"])["uid"])
