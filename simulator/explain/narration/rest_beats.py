"""How a step ends: what came of it, who still waits, and what is due."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace

from simulator.api.store import Store
from simulator.explain.narration.beats import Beat, RestPanel, Waiter
from simulator.explain.narration.change_beats import change_beats
from simulator.explain.narration.moments import Moment
from simulator.explain.narration.surprises import surprises_of_step
from simulator.explain.narration.wording import by_count, duration, named
from simulator.explain.pending.workloads import members_of, top_owner, waiting_in
from simulator.kube.objects import Key, Manifest, condition_of, dig, is_ready, is_terminating
from simulator.messages import listed
from simulator.scheduler.wording import counted
from simulator.simulation import STEP_SECONDS, Simulation
from simulator.timeline import StepResult

MOST_WAITERS = 4
MOST_DUE = 4


def rest_beats(simulation: Simulation, step: int, moment: Moment, store: Store) -> list[Beat]:
    """`store` is the cluster at the end of the step."""
    result, waiters = simulation.timeline[step], waiters_in(store)
    beats = change_beats(moment.happenings)
    is_quiet = not beats and not result.cycles
    # Without a cycle to sum up, the last change is the step's result, and needs no second click.
    if beats and step and not result.cycles:
        last = beats.pop()
        sentences = [last.headline, waiting_sentence(waiters)]
    else:
        last = Beat(
            "rest", "", result.revision, result.time, brief=is_quiet and not (result.step and result.step.caption)
        )
        outcome = outcome_sentence(result, simulation.timeline[step - 1].time, is_quiet) if step else ""
        trouble = waiting_sentence(waiters) or trouble_sentence(store)
        sentences = [outcome, trouble] if outcome or trouble else [census_sentence(store)]
    resting = replace(
        last,
        phase="rest",
        headline=" ".join(filter(None, sentences)),
        revision=result.revision,
        time=result.time,
        notices=(*result.notices, *surprises_of_step(simulation, step, store)),
        rest=RestPanel(tuple(waiters[:MOST_WAITERS]), len(waiters[MOST_WAITERS:]), result.due[:MOST_DUE]),
    )
    return [*beats, resting]


def outcome_sentence(result: StepResult, began: float, is_quiet: bool) -> str:
    placed = {cycle.pod: cycle.node for cycle in result.cycles if cycle.node}
    if placed:
        who = by_count(len(placed), named(next(iter(placed))), f"{len(placed):,} pods")
        nodes = sorted(set(placed.values()))
        where = listed(nodes) if len(nodes) <= 4 else f"{len(nodes):,} nodes"
        victims = listed(named(victim) for cycle in result.cycles for victim in cycle.victims)
        return f"The scheduler placed {who} on {where}." + (f" It evicted {victims} to make room." if victims else "")
    if result.refused:
        return "This step met one of Podium's limits, and was undone."
    if (waited := result.time - began - STEP_SECONDS) >= 1:
        return f"The clock moved on by {duration(waited)}."
    if is_quiet:
        return "The command failed, and no pod moves." if result.outcome.exit else "This step moves no pod."
    return ""


def trouble_sentence(store: Store) -> str:
    if down := [node["metadata"]["name"] for node in store.all("Node") if not is_ready(node)]:
        return by_count(len(down), f"{down[0]} is NotReady.", f"{listed(down)} are NotReady.")
    if stuck := [pod for pod in store.all("Pod") if is_terminating(pod)]:
        return by_count(len(stuck), "1 pod stays Terminating.", f"{len(stuck):,} pods stay Terminating.")
    return ""


def census_sentence(store: Store) -> str:
    running = sum(pod["status"].get("phase") == "Running" for pod in store.all("Pod"))
    nodes = counted(store.count("Node"), "node")
    return f"The cluster has {nodes}, and runs {counted(running, 'pod') if running else 'no pods'}."


def waiting_sentence(waiters: list[Waiter]) -> str:
    if not waiters:
        return ""
    first = waiters[0].key
    if first.kind != "Pod":
        return f"{first.kind} {named(first)} has fewer pods than it wants."
    count = sum(waiter.alike + 1 for waiter in waiters if waiter.key.kind == "Pod")
    if count > 1:
        return f"{count:,} pods are Pending."
    if waiters[0].is_refused:
        return f"{named(first)} is Pending: no node can take it as things stand."
    return f"{named(first)} stays Pending."


def waiters_in(store: Store) -> list[Waiter]:
    """One for each workload and message."""
    firsts: dict[tuple[Key, str], Key] = {}
    counts: Counter[tuple[Key, str]] = Counter()
    for key in waiting_in(store):
        likeness = (top_owner(store, key), complaint_of(store, store.get(key) or {}))
        firsts.setdefault(likeness, key)
        counts[likeness] += 1
    return [
        Waiter(key, counts[likeness] - 1, likeness[1], is_refused(store.get(key) or {}))
        for likeness, key in firsts.items()
    ]


def is_refused(waiter: Manifest) -> bool:
    return bool(dig(condition_of(waiter, "PodScheduled"), "reason") == "Unschedulable")


def complaint_of(store: Store, waiter: Manifest) -> str:
    """Kubernetes' own words, where it has any."""
    if waiter["kind"] == "Pod":
        return dig(condition_of(waiter, "PodScheduled"), "message") or ""
    failures = (condition_of(member, "ReplicaFailure") for member in members_of(store, waiter))
    return next((failure["message"] for failure in failures if failure), "")
