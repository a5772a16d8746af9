"""What Podium does not know about the pods that it placed. Some of it only qualifies a yes, and some leaves none."""

from __future__ import annotations

from collections.abc import Iterator
from typing import cast

from simulator.cluster_autoscaler.state import state_in
from simulator.controllers.pod_slots import REVISION_HASH
from simulator.controllers.storage_capacity import MADE_FROM
from simulator.explain.narration.wording import named
from simulator.explain.pending.workloads import top_owner, waiting_in
from simulator.kube.csi import CAPACITY
from simulator.kube.objects import ROLLING, Key, annotations_of, controller_of, dig, key_of, labels_of
from simulator.kube.pod_resources import pod_requests
from simulator.kube.types import Pod
from simulator.kube.volumes import class_of
from simulator.messages import Caveat, Message, Plural, listed
from simulator.planning.answer import Problem, doubt
from simulator.planning.dump_gaps import fetch_advice, is_snapshot, is_stand_in, taken_as_none
from simulator.planning.excuses import claims_of, device_limit, scheduling_needs
from simulator.planning.standing import owning_workload
from simulator.planning.trial import Trial
from simulator.scheduler.assumptions import has_assumed_capacity
from simulator.scheduler.pod_info import DEFAULT_SCHEDULER

MAY_REFUSE = frozenset(("DaemonSet", "LimitRange", "Pod", "PodDisruptionBudget", "ResourceQuota"))
READY_COUNTS = ("readyReplicas", "numberReady")


def newly_placed(trial: Trial) -> list[Pod]:
    """Those that have gone again too."""
    changes = trial.store.changes_since(trial.before.revision)
    return [
        cast("Pod", change.new)
        for change in changes
        if change.key.kind == "Pod" and dig(change.new, "spec", "nodeName") and not dig(change.old, "spec", "nodeName")
    ]


def doubts_about(trial: Trial) -> Iterator[Problem]:
    """Rules that Podium does not simulate, and that could refuse a pod which it placed."""
    placed = newly_placed(trial)
    if unread := sorted(trial.origin.cluster_start.omitted.keys() & MAY_REFUSE):
        yield doubt(
            Message(
                "Podium could not read every {kinds} of the dump, and one may stand in the way.", kinds=listed(unread)
            )
        )
    if unseen := sorted(workloads_without_pods(trial)):
        yield doubt(
            Message(
                "The dump lacks the pods of {workloads}, so Podium cannot tell where they run and take room.",
                workloads=listed(map(named, unseen)),
            ),
            *fetch_advice("Pod"),
        )
    claiming = {owning_workload(trial.store, pod) for pod in placed if pod["spec"].get("resourceClaims")}
    if claiming and (limit := device_limit(trial)):
        yield doubt(
            Message(
                "Podium cannot tell if there are devices for {workloads}.",
                workloads=listed(map(named, sorted(claiming))),
            ),
            limit,
        )
    if is_snapshot(trial) and (others := {pod["spec"]["schedulerName"] for pod in placed} - {DEFAULT_SCHEDULER}):
        yield doubt(Message("Podium does not have the rules of {schedulers}.", schedulers=listed(sorted(others))))
    if grown := {owning_workload(trial.store, pod) for pod in smaller_than_dumped(trial, placed)}:
        yield doubt(
            Message(
                "The dumped pods of {workloads} request more than their template, so real new ones may not fit where "
                "Podium's do.",
                workloads=listed(map(named, sorted(grown))),
            ),
            Message("A webhook may add a sidecar or raise the requests, or the dump may lack a LimitRange."),
        )
    with_claims = [pod for pod in placed if claims_of(pod)]
    if unknown := {
        owning_workload(trial.store, pod)
        for pod in with_claims
        if any(is_stand_in(trial.store.get(key)) for key in scheduling_needs(trial, pod))
    }:
        yield doubt(
            Message(
                "The dump lacks the volumes of {workloads}, so Podium cannot tell which nodes can use them.",
                workloads=listed(map(named, sorted(unknown))),
            ),
            *fetch_advice("PersistentVolume"),
        )
    written = (change.new for change in trial.store.changes_since(trial.before.revision) if change.new)
    made = (volume for volume in written if MADE_FROM in annotations_of(volume))
    if unmeasured := {name for volume in made if has_assumed_capacity(trial.store, name := class_of(volume))}:
        yield doubt(
            Message(
                "The dump does not say how much storage is left for {classes}.", classes=listed(sorted(unmeasured))
            ),
            *fetch_advice(CAPACITY),
        )


def workloads_without_pods(trial: Trial) -> Iterator[Key]:
    """Their own status says that they have ready pods."""
    dump = trial.simulation.api.dump
    for key, manifest in dump.objects.items() if dump else ():
        is_running = key.kind in ROLLING and any(dig(manifest, "status", name) for name in READY_COUNTS)
        if is_running and dump and key not in dump.pods:
            yield key


def smaller_than_dumped(trial: Trial, placed: list[Pod]) -> Iterator[Pod]:
    """One new pod for each revision whose dumped pods were given more than the template asks."""

    def revision_of(pod: Pod) -> tuple[object, object]:
        return dig(controller_of(pod), "uid"), labels_of(pod).get(REVISION_HASH)

    dumped = (
        {revision_of(pod): pod for pod in trial.before.all("Pod") if controller_of(pod)} if is_snapshot(trial) else {}
    )
    for revision, pod in {revision_of(pod): pod for pod in placed}.items():
        own = pod_requests(pod["spec"])
        if revision in dumped and any(
            own.get(name, 0) < more for name, more in pod_requests(dumped[revision]["spec"]).items()
        ):
            yield pod


def assumptions_of(trial: Trial) -> Iterator[str]:
    simulation = trial.simulation
    placed = newly_placed(trial)
    assumed = {pod["metadata"]["uid"]: simulation.cluster.runtime.assumptions(pod["metadata"]["uid"]) for pod in placed}
    if placed and (any(assumed.values()) or not simulation.api.settings.rules.runs_containers):
        yield Caveat("Podium does not run your programs. It assumed that new containers start and become ready.")
    about_containers = {caveat for by_name in assumed.values() for caveats in by_name.values() for caveat in caveats}
    yield from (notice for result in trial.results for notice in result.notices if notice not in about_containers)
    if victims := set(trial.victims):
        yield Message(
            "Pods of lower priority are evicted to make room: {pods}.", pods=listed(map(named, sorted(victims)))
        )
    if state_in(trial.store):
        yield Caveat("The scenario's cluster autoscaler acts meanwhile, and may add or remove nodes.")
    if earlier := sorted({top_owner(trial.before, key) for key in waiting_in(trial.before)} - trial.subjects):
        yield Plural(
            "{names} was waiting already, which does not count against the answer.",
            "{names} were waiting already, which does not count against the answer.",
            count=len(earlier),
            names=listed(map(named, earlier)),
        )
    if guessed := {key for pod in placed if is_stand_in(trial.store.get(key := owning_workload(trial.store, pod)))}:
        yield Caveat(
            "The dump lacks the Deployment of {workloads}. Podium made one from the pods.",
            workloads=listed(map(named, sorted(guessed))),
        )
    if is_snapshot(trial):
        yield from trial.origin.timeline[0].notices
        yield Caveat(
            "The cluster is what the dump holds, with the default scheduler. No admission webhook or node autoscaler "
            "acts, and what was not dumped does not count."
        )
        if placed:
            yield from taken_as_none(trial, "ResourceQuota")
        if jobs := [key_of(job) for job in trial.before.all("Job") if dig(job, "status", "active")]:
            yield Caveat("Podium assumed that the pods of {jobs} never finish.", jobs=listed(map(named, jobs)))
        if not trial.before.count("Pod"):
            yield Caveat("The dump has no pods, so Podium assumed that nothing else runs on the nodes.")
