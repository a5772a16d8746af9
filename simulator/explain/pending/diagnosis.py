"""All that can be said of why a pod, or a workload's pod, does not run."""

from __future__ import annotations

from collections import Counter
from typing import NamedTuple

from simulator.explain.pending.causes import creation_causes, scheduler_names, stalled_causes, unseen_causes
from simulator.explain.pending.contradictions import Contradiction, contradictions_in
from simulator.explain.pending.surprises import surprises_in
from simulator.explain.pending.workloads import daemon_node, is_pending, pods_lacking, waiting_in
from simulator.kube.objects import Key, Manifest
from simulator.messages import listed
from simulator.results import pod_row
from simulator.scheduler.replay import explain_now
from simulator.scheduler.report import CycleDetail
from simulator.scheduler.wording import counted
from simulator.simulation import Simulation


class Diagnosis(NamedTuple):
    subject: Key
    headline: str
    message: str | None = None  # Kubernetes' own
    causes: tuple[str, ...] = ()
    contradictions: tuple[Contradiction, ...] = ()
    detail: CycleDetail | None = None  # a trial cycle, now


def waiting(simulation: Simulation) -> list[Key]:
    """The Pending pods, then the workloads that cannot create theirs."""
    return waiting_in(simulation.api.store)


def trial_cycle(simulation: Simulation, key: Key) -> CycleDetail | None:
    spec = simulation.api.get(key)["spec"]
    if "nodeName" in spec or spec["schedulerName"] not in scheduler_names(simulation):
        return None
    return explain_now(simulation.api, key, simulation.start.scheduler)


def why_pending(simulation: Simulation, subject: Key) -> Diagnosis:
    api = simulation.api
    manifest = api.store.get(subject)
    if manifest and subject.kind != "Pod" and (lacking := pods_lacking(api.store, manifest)) > 0:
        headline = f"The {subject.kind} `{subject.name}` lacks {counted(lacking, 'pod')}."
        return Diagnosis(subject, headline, causes=tuple(creation_causes(api, manifest)))
    if not manifest or subject.kind != "Pod" or not is_pending(manifest):
        return Diagnosis(subject, f"`{subject.name}` is not Pending.")
    unseen, detail = tuple(unseen_causes(simulation, manifest)), trial_cycle(simulation, subject)
    contradictions = contradictions_in(manifest)
    causes = (*unseen, *stalled_causes(api.store, manifest), *(surprises_in(api.store, detail) if detail else ()))
    headline = headline_for(manifest, None if unseen else detail, contradicts=bool(contradictions))
    return Diagnosis(subject, headline, pod_row(manifest)["message"], causes, contradictions, detail)


def headline_for(pod: Manifest, detail: CycleDetail | None, *, contradicts: bool) -> str:
    name = pod["metadata"]["name"]
    if "nodeName" in pod["spec"]:
        return f"`{name}` has a node, but has not started."
    if detail is None:
        return f"The scheduler has not looked at `{name}`."
    if contradicts:
        return f"The rules of `{name}` contradict each other, so no node could ever take it."
    if not detail.nodes:
        return f"The cluster has no nodes, so `{name}` has nowhere to go."
    if detail.feasible or not detail.blockers:
        return f"A node would take `{name}`, which waits for a volume or for evicted pods to leave."
    if plugins := detail.blockers.get(node := daemon_node(pod)):
        return (
            f"`{name}` is the DaemonSet's pod for {node}, where {listed(plugins)} refuses it. Like any pod, it can "
            "evict only pods of lower priority."
        )
    refusals = Counter(plugin for plugins in detail.blockers.values() for plugin in plugins)
    if everywhere := [plugin for plugin, count in refusals.items() if count == len(detail.nodes)]:
        return f"No node can take `{name}`: every one fails {listed(everywhere)}."
    shares = listed(
        f"{counted(count, 'node')} {'fails' if count == 1 else 'fail'} {plugin}"
        for plugin, count in refusals.most_common()
    )
    return f"No node passes every filter for `{name}`: {shares}."
