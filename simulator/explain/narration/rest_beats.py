"""How a step ends: what came of it, who still waits, and what is due."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from typing import Literal

from simulator.api.dump import LoadedDump
from simulator.api.kinds.pods import pod_status
from simulator.api.store import Store
from simulator.explain.autoscaling.panel import autoscaling_panel
from simulator.explain.failing.observed import ObservedCluster
from simulator.explain.narration.beats import Beat, RestPanel, WaitingObject
from simulator.explain.narration.change_beats import change_beats
from simulator.explain.narration.moments import Moment
from simulator.explain.narration.quiet_steps import quiet_sentence
from simulator.explain.narration.surprises import surprises_of_step
from simulator.explain.narration.unwell import unwell_objects, unwell_sentence
from simulator.explain.narration.wording import duration, named, node_count, pod_count
from simulator.explain.pending.causes import awaited_volume
from simulator.explain.pending.workloads import members_of, pod_or_workload, top_owner, waiting_in
from simulator.kube.objects import Key, condition_of, dig, is_ready, is_terminating
from simulator.messages import Message, Plural, listed, paragraph
from simulator.scheduler.reported import reported_message
from simulator.simulation import STEP_SECONDS, Simulation
from simulator.timeline import StepResult

MOST_WAITING = 4
MOST_UNWELL = 12
MOST_DUE = 4
MOST_NODES_NAMED = 4


def rest_beats(simulation: Simulation, step: int, moment: Moment, store: Store) -> list[Beat]:
    """`store` is the cluster at the end of the step."""
    api, result = simulation.api, simulation.timeline[step]
    events, waiting = api.events[: result.event_count], waiting_objects(store, api.dump)
    runs_containers = api.settings.rules.runs_containers
    unwell = unwell_objects(ObservedCluster(store, events, result.time, runs_containers, result.closed_ports, api.dump))
    trouble = paragraph(waiting_sentence(store, waiting), unwell_sentence(unwell))
    beats = change_beats(moment.happenings)
    is_quiet = not beats and not result.cycles
    # Without a cycle to sum up, the last change is the step's result, and needs no second click.
    if beats and step and not result.cycles:
        last = beats.pop()
        sentences = [last.headline, trouble]
    else:
        last = Beat(
            "rest", "", result.revision, result.time, brief=is_quiet and not (result.step and result.step.caption)
        )
        outcome = outcome_sentence(result, store, simulation.timeline[step - 1].time, is_quiet) if step else ""
        if result.step and result.step.start and not result.outcome.exit:
            outcome = paragraph(Message("This is a fresh cluster."), cluster_size_sentence(store))
        problem = trouble or problem_sentence(store)
        sentences = [outcome, problem] if outcome or problem else [cluster_size_sentence(store)]
    if is_snapshot := result.revision == api.frozen_at:
        sentences.append(Message("This is a snapshot: nothing moves until you change something."))
    hidden = len(waiting[MOST_WAITING:]) + len(unwell[MOST_UNWELL:])
    due = tuple(item for item in result.due if not item.is_routine)[:MOST_DUE]
    chosen = frozenset(cycle.node for cycle in result.cycles if cycle.node)
    autoscaling = autoscaling_panel(store, simulation.api.settings, result.time)
    resting = replace(
        last,
        phase="rest",
        headline=paragraph(*sentences),
        revision=result.revision,
        time=result.time,
        notices=(*result.notices, *surprises_of_step(simulation, step, store)),
        rest=RestPanel(
            tuple(waiting[:MOST_WAITING]), tuple(unwell[:MOST_UNWELL]), hidden, due, chosen, is_snapshot, autoscaling
        ),
    )
    return [*beats, resting]


def outcome_sentence(result: StepResult, store: Store, began: float, is_quiet: bool) -> str:
    placed = {cycle.pod: cycle.node for cycle in result.cycles if cycle.node}
    if placed:
        victims = listed(named(victim) for cycle in result.cycles for victim in cycle.victims)
        eviction = Message("It evicted {victims} to make room.", victims=victims) if victims else ""
        return paragraph(placement_sentence(placed), eviction, completion_sentence(placed, store))
    if result.refused:
        return Message("This step met one of Podium's limits, and was undone.")
    if (waited := result.time - began - STEP_SECONDS) >= 1:
        return Message("The clock moved on by {duration}.", duration=duration(waited))
    if is_quiet and result.outcome.exit:
        return Message("The command failed, and no pod moves.")
    return quiet_sentence(store.log[result.revision_before : result.revision]) if is_quiet else ""


def placement_sentence(placed: Mapping[Key, str]) -> Message:
    names = sorted(set(placed.values()))
    nodes = (
        listed(names)
        if len(names) <= MOST_NODES_NAMED
        else Plural("{count:,} node", "{count:,} nodes", count=len(names))
    )
    if len(placed) == 1:
        return Message("The scheduler placed {pod} on {node}.", pod=named(next(iter(placed))), node=nodes)
    return Plural(
        "The scheduler placed {count:,} pod on {nodes}.",
        "The scheduler placed {count:,} pods on {nodes}.",
        count=len(placed),
        nodes=nodes,
    )


def completion_sentence(placed: Mapping[Key, str], store: Store) -> str:
    completed = [key for key in placed if dig(store.get(key), "status", "phase") == "Succeeded"]
    if len(completed) == 1:
        return Message("{pod} has completed.", pod=named(completed[0]))
    count = len(completed)
    return Plural("{count:,} of them has completed.", "{count:,} of them have completed.", count=count) if count else ""


def problem_sentence(store: Store) -> str:
    down = [node["metadata"]["name"] for node in store.all("Node") if not is_ready(node)]
    if len(down) == 1:
        return Message("{node} is NotReady.", node=down[0])
    if down:
        return Message("{nodes} are NotReady.", nodes=listed(down))
    if stuck := sum(map(is_terminating, store.all("Pod"))):
        return Plural("{count:,} pod stays Terminating.", "{count:,} pods stay Terminating.", count=stuck)
    return ""


def cluster_size_sentence(store: Store) -> Message:
    """A pod that keeps crashing is in the phase Running too, so this counts by the status that kubectl prints."""
    running = sum(pod_status(pod, 0) == "Running" for pod in store.all("Pod"))
    nodes = node_count(store.count("Node"))
    if not running:
        return Message("The cluster has {nodes}, and runs no pods.", nodes=nodes)
    return Message("The cluster has {nodes}, and runs {pods}.", nodes=nodes, pods=pod_count(running))


def waiting_sentence(store: Store, waiting: list[WaitingObject]) -> str:
    if not waiting:
        return ""
    first = waiting[0].key
    if first.kind != "Pod":
        return Message("{kind} {name} has fewer pods than it wants.", kind=first.kind, name=named(first))
    count = sum(item.alike + 1 for item in waiting if item.key.kind == "Pod")
    if count > 1:
        return Plural("{count:,} pod is Pending.", "{count:,} pods are Pending.", count=count)
    if waiting[0].is_unschedulable and waiting[0].source == "dump":
        return Message("{pod} is Pending: your cluster found no node for it.", pod=named(first))
    if waiting[0].is_unschedulable:
        return Message("{pod} is Pending: no node can take it as things stand.", pod=named(first))
    pod = store.pod(first)
    volume = awaited_volume(store, pod) if pod and "nodeName" not in pod["spec"] else None
    return volume or Message("{pod} stays Pending.", pod=named(first))


def waiting_objects(store: Store, dump: LoadedDump | None) -> list[WaitingObject]:
    """One for each workload and message, with the most pods first."""
    firsts: dict[tuple[Key, str], Key] = {}
    counts: Counter[tuple[Key, str]] = Counter()
    for key in waiting_in(store, dump):
        group = (top_owner(store, key), condition_message(store, key))
        firsts.setdefault(group, key)
        counts[group] += 1
    found = [
        WaitingObject(key, counts[group] - 1, group[1], is_unschedulable(store, key), source_of(group[1], key, dump))
        for group, key in firsts.items()
    ]
    return sorted(found, key=lambda item: -item.alike)


def source_of(message: str, key: Key, dump: LoadedDump | None) -> Literal["", "dump", "podium"]:
    if dump is None or key.kind != "Pod":
        return ""
    return "dump" if message == reported_message(dump.objects.get(key, {})) else "podium"


def is_unschedulable(store: Store, key: Key) -> bool:
    pod = store.pod(key) if key.kind == "Pod" else None
    return pod is not None and dig(condition_of(pod, "PodScheduled"), "reason") == "Unschedulable"


def condition_message(store: Store, key: Key) -> str:
    """Kubernetes' own words, where it has any."""
    if not (waiting := pod_or_workload(store, key)):
        return ""
    if key.kind == "Pod":
        return dig(condition_of(waiting, "PodScheduled"), "message") or ""
    failures = (condition_of(member, "ReplicaFailure") for member in members_of(store, waiting))
    return next((failure["message"] for failure in failures if failure), "")
