"""kubectl drain."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from simulator.api.errors import ApiError, aggregated
from simulator.api.protocol import Options
from simulator.clock import parse_time
from simulator.kube.durations import exact_duration
from simulator.kube.objects import (
    MIRROR_ANNOTATION,
    Key,
    Manifest,
    annotations_of,
    controller_of,
    is_finished,
    key_of,
    labels_of,
)
from simulator.kube.types import Pod
from simulator.kubectl.call import Call
from simulator.kubectl.command_line.command import Command
from simulator.kubectl.command_line.flags import DRY_RUN, SELECTOR, TIMEOUT, Flag, ignored
from simulator.kubectl.errors import KubectlError
from simulator.kubectl.objects.deletion import GRACE_PERIOD, stays_terminating, uid_at
from simulator.kubectl.objects.selection import client_selector
from simulator.kubectl.objects.waiting import PATIENCE_SECONDS, endless, wait_until
from simulator.kubectl.printers.printing import DRY_RUN_ENDINGS, announce
from simulator.kubectl.verbs.cordon import named_nodes, set_cordon
from simulator.messages import Message, paragraph

RETRY_SECONDS = 5
REFUSAL_COST = 2000  # far above its work, so that a timeout of years is refused early
DAEMON_REFUSAL = "DaemonSet-managed Pods (use --ignore-daemonsets to ignore)"
STORAGE_REFUSAL = "Pods with local storage (use --delete-emptydir-data to override)"
BARE_REFUSAL = "Pods that declare no controller (use --force to override)"


class PodDeleteStatus(NamedTuple):
    delete: bool
    warning: str = ""
    refusal: str = ""


class DrainError(Exception):
    def __init__(self, problems: list[str], hint: str = "") -> None:
        super().__init__(aggregated(problems))
        self.problems = problems
        self.hint = hint


def run(call: Call) -> None:
    nodes = named_nodes(call)
    set_cordon(call, nodes, cordoned=True)
    failures: dict[str, DrainError] = {}
    for node in nodes:
        try:
            drain(call, node.name)
            announce(call, node.manifest, "drained")
        except DrainError as error:
            call.warn(f'error: unable to drain node "{node.name}" due to error: {error}, continuing command...')
            failures[node.name] = error
    if failures:
        call.warn("There are pending nodes to be drained:" + "".join(f"\n {name}" for name in failures))
        problems = "\n".join(problem for failure in failures.values() for problem in failure.problems)
        hint = next((failure.hint for failure in failures.values() if failure.hint), "")
        raise KubectlError(problems, hint=hint, prefix="")


def drain(call: Call, node: str) -> None:
    selector = client_selector(call.text("pod-selector"))
    pods = sorted(call.client.pods_on(node), key=key_of)
    call.budget.spend(9 * len(pods))
    statuses = [(pod, delete_status(call, pod)) for pod in pods if selector.matches(labels_of(pod))]
    if refusals := grouped((found.refusal, pod) for pod, found in statuses):
        raise DrainError([f"cannot delete {refusal}" for refusal in refusals])
    if warnings := grouped((found.warning, pod) for pod, found in statuses):
        call.warn(f"Warning: {'; '.join(warnings)}")
    leaving = [pod for pod, found in statuses if found.delete]
    if call.dry_run == "client":
        for pod in leaving:
            call.say(f"evicting pod {key_of(pod)}{DRY_RUN_ENDINGS[call.dry_run]}")
    else:
        Evictions(call, node, leaving).run()


def grouped(remarks: Iterable[tuple[str, Pod]]) -> list[str]:
    names: dict[str, list[str]] = {}
    for remark, pod in remarks:
        names.setdefault(remark, []).append(str(key_of(pod)))
    return [f"{remark}: {', '.join(pods)}" for remark, pods in names.items() if remark]


def delete_status(call: Call, pod: Pod) -> PodDeleteStatus:
    owner, deleted = controller_of(pod), pod["metadata"].get("deletionTimestamp")
    patience = call.number("skip-wait-for-delete-timeout")
    if MIRROR_ANNOTATION in annotations_of(pod) or (deleted and 0 < patience < call.clock.now - parse_time(deleted)):
        return PodDeleteStatus(False)
    if is_finished(pod):
        return PodDeleteStatus(True)
    if owner and owner["kind"] == "DaemonSet":
        if call.on("ignore-daemonsets"):
            return PodDeleteStatus(False, warning="ignoring DaemonSet-managed Pods")
        return PodDeleteStatus(False, refusal=DAEMON_REFUSAL)
    if any("emptyDir" in volume for volume in pod["spec"].get("volumes", ())) and not call.on("delete-emptydir-data"):
        return PodDeleteStatus(False, refusal=STORAGE_REFUSAL)
    if owner is None and not call.on("force"):
        return PodDeleteStatus(False, refusal=BARE_REFUSAL)
    return PodDeleteStatus(True, warning="" if owner else "deleting Pods that declare no controller")


def eviction(key: Key, grace: int | None) -> Manifest:
    body = {"apiVersion": "policy/v1", "kind": "Eviction", "metadata": {"name": key.name, "namespace": key.namespace}}
    return body if grace is None else {**body, "deleteOptions": {"gracePeriodSeconds": grace}}


class Evictions:
    """All evictions are asked for at once, and one that a budget refuses is asked for again every five seconds."""

    def __init__(self, call: Call, node: str, pods: list[Pod]) -> None:
        self.call = call
        self.node = node
        self.uids = {key_of(pod): pod["metadata"]["uid"] for pod in pods}
        self.to_evict = list(self.uids)
        self.terminating: list[Key] = []
        self.problems: dict[Key, str] = {}
        self.hints: dict[Key, str] = {}  # why each pod's last eviction was refused
        self.started = call.clock.now
        self.timeout = max(call.seconds("timeout"), 0)

    def run(self) -> None:
        call = self.call
        while self.to_evict:
            before = len(self.to_evict)
            self.to_evict = [key for key in self.to_evict if not self.evict(key)]
            call.host.settle()
            self.note_gone()
            if len(self.to_evict) == before and not self.timeout and not self.may_change():
                stuck = self.to_evict[0]
                raise endless(
                    Message("a disruption budget goes on refusing to evict {pod}.", pod=str(stuck)),
                    paragraph(self.hints[stuck], "" if call.dry_run else Message("The node stays cordoned.")),
                )
            if self.to_evict:
                call.host.wait(RETRY_SECONDS)
        timeout = max(self.time_left(), 0.001) if self.timeout else 0
        if not wait_until(call, self.note_gone, timeout, self.terminating) and not timeout:
            raise stays_terminating(call, self.terminating[0], f"pod {self.terminating[0]}")
        for key in self.terminating:
            self.problems[key] = (
                f'error when waiting for pod "{key.name}" in namespace "{key.namespace}" '
                "to terminate: context deadline exceeded"
            )
        if self.problems:
            error = DrainError(list(self.problems.values()), next(iter(self.hints.values()), ""))
            call.warn(f'There are pending pods in node "{self.node}" when an error occurred: {error}')
            call.warn("\n".join(f"pod/{key.name}" for key in self.problems))
            raise error

    def time_left(self) -> float:
        return self.started + self.timeout - self.call.clock.now

    def may_change(self) -> bool:
        return any(due.time < self.started + PATIENCE_SECONDS for due in self.call.host.due())

    def evict(self, key: Key) -> bool:
        """Whether there is no more to ask about this pod."""
        call = self.call
        grace = call.number("grace-period") if call.number("grace-period") >= 0 else None
        attempt = f'error when evicting pods/"{key.name}" -n "{key.namespace}"'
        call.budget.spend(15)
        if not call.on("disable-eviction"):
            call.say(f"evicting pod {key}{DRY_RUN_ENDINGS[call.dry_run]}")
        if self.timeout and self.time_left() <= 0:
            self.problems[key] = f"{attempt}: global timeout reached: {exact_duration(self.timeout)}"
            return True
        options = Options(dry_run=bool(call.dry_run), grace_period_seconds=grace)
        try:
            if call.on("disable-eviction"):
                call.client.request("delete", key, options)
            else:
                call.client.request("create", key, options, eviction(key, grace), subresource="eviction")
        except ApiError as error:
            self.hints[key] = error.hint
            if error.reason == "TooManyRequests":
                call.budget.spend(REFUSAL_COST)
                call.warn(f"{attempt} (will retry after {RETRY_SECONDS}s): {error.message}")
                return False
            if error.reason != "NotFound":
                self.problems[key] = f"{attempt}: {error.message}"
                return True
        self.hints.pop(key, None)
        if not call.dry_run:
            self.terminating.append(key)
        return True

    def note_gone(self) -> bool:
        lingering = []
        for key in self.terminating:
            if uid_at(self.call, key) == self.uids[key]:
                lingering.append(key)
            else:
                self.call.say(f"pod/{key.name} {'deleted' if self.call.on('disable-eviction') else 'evicted'}")
        self.terminating = lingering
        return not lingering


DRAIN = Command(
    "drain",
    "Cordon a node and evict its pods.",
    run,
    usage="NODE...",
    flags=(
        *(DRY_RUN, SELECTOR, GRACE_PERIOD, TIMEOUT, *ignored("chunk-size=")),
        Flag("ignore-daemonsets", "Leave the pods of DaemonSets where they are.", "bool"),
        Flag("delete-emptydir-data", "Also evict pods whose emptyDir data is then lost.", "bool"),
        Flag("force", "Also evict pods that nothing will make again.", "bool"),
        Flag("disable-eviction", "Delete the pods, whatever their disruption budgets say.", "bool"),
        Flag("pod-selector", "Evict only the pods with these labels."),
        Flag("skip-wait-for-delete-timeout", "Pass over pods that have been Terminating for these seconds.", "int"),
    ),
    examples=("drain node01 --ignore-daemonsets", "drain node01 --ignore-daemonsets --delete-emptydir-data --force"),
    completes="nodes",
)
