"""All that can be said of why a pod, or a workload's pod, does not run."""

from __future__ import annotations

from collections import Counter
from typing import NamedTuple

from simulator.api.server import ApiServer
from simulator.api.store import Store
from simulator.explain.autoscaling.pending import scale_up_notes
from simulator.explain.pending.causes import (
    awaited_volume,
    creation_causes,
    driver_causes,
    nomination_causes,
    refusal_doubts,
    reported_refusal,
    stalled_causes,
    unseen_causes,
)
from simulator.explain.pending.contradictions import Contradiction, contradictions_in
from simulator.explain.pending.doubts import doubts_about
from simulator.explain.pending.headlines import main_cause
from simulator.explain.pending.pitfalls import pitfalls_in
from simulator.explain.pending.workloads import PodOrWorkload, is_waiting, pod_or_workload, pods_lacking, waiting_in
from simulator.kube.objects import Key, key_of
from simulator.kube.selectors import required_node_affinity
from simulator.kube.types import Pod
from simulator.messages import Message, Plural, listed
from simulator.results import pod_row
from simulator.scheduler.replay import explain_now, uncounted
from simulator.scheduler.report import CycleDetail
from simulator.scheduler.reported import reported_message
from simulator.simulation import Simulation

RULE_FILTERS = {"NodeAffinity", "InterPodAffinity"}


class Diagnosis(NamedTuple):
    subject: Key
    headline: str
    message: str | None = None  # Kubernetes' own. In a snapshot, only what the real cluster said
    causes: tuple[str, ...] = ()
    contradictions: tuple[Contradiction, ...] = ()
    detail: CycleDetail | None = None  # a trial cycle, now
    # The rest is for a snapshot.
    reported: str | None = None  # the dump's PodScheduled message, or its refusal of a workload's pods
    predicted: str | None = None  # the message that Podium's scheduler gives. Kubernetes did not say it
    doubts: tuple[str, ...] = ()  # where the two differ, and what the dump lacks
    is_unexplained: bool = False  # it waits for a reason that Podium does not know, so no fix can be proved


def waiting(simulation: Simulation) -> list[Key]:
    """The Pending pods, then the workloads that cannot create theirs."""
    return waiting_in(simulation.api.store, simulation.api.dump)


def trial_cycle(simulation: Simulation, key: Key) -> CycleDetail | None:
    spec = simulation.api.get(key)["spec"]
    if "nodeName" in spec or not (profile := simulation.cluster.scheduler.profiles.get(spec["schedulerName"])):
        return None
    cache = simulation.cluster.scheduler.cache_copy(uncounted)
    return explain_now(simulation.api, key, profile.config, cache)


def why_pending(simulation: Simulation, subject: Key) -> Diagnosis:
    api = simulation.api
    workload = pod_or_workload(api.store, subject) if subject.kind != "Pod" else None
    if workload and (lacking := pods_lacking(api.store, workload)) > 0:
        return why_lacking(api, workload, lacking)
    pod = api.store.pod(subject) if subject.kind == "Pod" else None
    if not pod or not is_waiting(pod):
        return Diagnosis(subject, Message("`{name}` is not waiting for a node.", name=subject.name))
    unseen, detail = tuple(unseen_causes(simulation, pod)), trial_cycle(simulation, subject)
    contradictions = contradictions_in(pod)
    pitfalls = pitfalls_in(api.store, detail) if detail else ()
    causes = (*unseen, *driver_causes(api, pod), *stalled_causes(api.store, pod), *pitfalls)
    causes += scale_up_notes(api.store, pod)
    headline = headline_for(api.store, pod, None if unseen else detail, contradicts=bool(contradictions))
    diagnosis = Diagnosis(subject, headline, pod_row(pod)["message"], causes, contradictions, detail)
    return beside_the_dump(simulation, pod, diagnosis) if api.dump else diagnosis


def why_lacking(api: ApiServer, workload: PodOrWorkload, lacking: int) -> Diagnosis:
    subject = key_of(workload)
    lack = Plural(
        "The {kind} `{name}` lacks {count} pod.",
        "The {kind} `{name}` lacks {count} pods.",
        count=lacking,
        kind=subject.kind,
        name=subject.name,
    )
    diagnosis = Diagnosis(subject, lack, causes=tuple(creation_causes(api, workload)))
    if not api.dump or api.dump.objects.get(subject) is not workload:
        return diagnosis
    # Whatever refuses a dumped workload's pods must be in the dump, or any change would seem to cure it.
    outside = tuple(refusal_doubts(api.dump, subject))
    has_rules = any(api.store.all(kind, subject.namespace) for kind in ("ResourceQuota", "LimitRange"))
    reported = reported_refusal(api, workload)
    return diagnosis._replace(
        message=reported, reported=reported, doubts=outside, is_unexplained=bool(outside) or not has_rules
    )


def beside_the_dump(simulation: Simulation, pod: Pod, diagnosis: Diagnosis) -> Diagnosis:
    api, detail, name = simulation.api, diagnosis.detail, diagnosis.subject.name
    original = api.dump.original_of(pod) if api.dump else None
    reported, is_held = reported_message(original or {}), simulation.cluster.scheduler.holds(pod)
    if any(unseen_causes(simulation, pod)):
        detail = None
    elif detail and not detail.nodes:
        diagnosis = diagnosis._replace(headline=Message("Without nodes, Podium cannot judge `{pod}`.", pod=name))
    elif is_held:
        headline = Message("`{pod}` waits for a reason that Podium cannot reproduce.", pod=name)
        diagnosis = diagnosis._replace(headline=headline, causes=tuple(stalled_causes(api.store, pod)))
    return diagnosis._replace(
        causes=(*nomination_causes(api.store, pod), *diagnosis.causes),
        message=reported,
        reported=reported,
        predicted=detail.cycle.message if detail and detail.nodes else None,
        doubts=tuple(doubts_about(api, pod, detail, is_held=is_held)),
        is_unexplained=is_held or not api.store.count("Node") or (bool(original) and "nodeName" in pod["spec"]),
    )


def headline_for(store: Store, pod: Pod, detail: CycleDetail | None, *, contradicts: bool) -> str:
    name = pod["metadata"]["name"]
    if "nodeName" in pod["spec"]:
        return Message("`{pod}` has a node, but has not started.", pod=name)
    if detail is None:
        return Message("The scheduler has not looked at `{pod}`.", pod=name)
    # The first replica passes rules that only keep out the second, and then something else is in its way.
    if contradicts and all(RULE_FILTERS & detail.blockers.get(node, {}).keys() for node in detail.nodes):
        if (terms := required_node_affinity(pod["spec"]).terms) and not any(
            it.expressions or it.fields for it in terms
        ):
            return Message("The required node affinity of `{pod}` is empty, so no node could ever take it.", pod=name)
        return Message("The rules of `{pod}` contradict each other, so no node could ever take it.", pod=name)
    if not detail.nodes:
        return Message("The cluster has no nodes, so `{pod}` has nowhere to go.", pod=name)
    if detail.scoring_failed:
        return Message(
            "Nodes would take `{pod}`, but scoring them ends in an error: `{error}`",
            pod=name,
            error=detail.cycle.message,
        )
    if detail.feasible and (awaited := awaited_volume(store, pod)):
        return awaited
    if detail.feasible or not detail.blockers:
        return Message("A node would take `{pod}`, which waits for a volume or for evicted pods to leave.", pod=name)
    if cause := main_cause(store, detail):
        return cause
    refusals = Counter(plugin for plugins in detail.blockers.values() for plugin in plugins)
    if everywhere := [plugin for plugin, count in refusals.items() if count == len(detail.nodes)]:
        return Message("No node can take `{pod}`: every one fails {plugins}.", pod=name, plugins=listed(everywhere))
    failures = listed(
        Plural("{count} node fails {plugin}", "{count} nodes fail {plugin}", count=count, plugin=plugin)
        for plugin, count in refusals.most_common()
    )
    return Message("No node passes every filter for `{pod}`: {failures}.", pod=name, failures=failures)
