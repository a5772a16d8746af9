"""How a step ends: what came of it, who still waits, and what is due."""

from __future__ import annotations

from dataclasses import replace

from simulator.api.objects import Manifest, condition_of, controller_of, dig, is_finished, is_terminating, key_of
from simulator.api.store import Store
from simulator.explain.narration.beats import Beat, RestPanel, Waiter
from simulator.explain.narration.change_beats import change_beats
from simulator.explain.narration.moments import Moment
from simulator.explain.narration.wording import by_count, duration, named
from simulator.scheduler.wording import counted, listed
from simulator.simulation import STEP_SECONDS, Simulation

MOST_WAITERS = 4
MOST_DUE = 4


def rest_beats(simulation: Simulation, step: int, moment: Moment, store: Store) -> list[Beat]:
    """`store` is the cluster at the end of the step."""
    result = simulation.timeline[step]
    waiters = [*pending_pods(store), *blocked_workloads(simulation, step, store)]
    panel = RestPanel(tuple(waiters[:MOST_WAITERS]), max(0, len(waiters) - MOST_WAITERS), result.due[:MOST_DUE])
    beats = change_beats(moment.happenings)
    # A lone change is the step's whole story, and needs no second click.
    if len(beats) == 1 and step and not result.cycles:
        last = beats.pop()
    else:
        last = Beat("rest", outcome_sentence(simulation, step, store, bool(beats)), result.revision, result.time)
        last = replace(last, brief=not beats and not result.cycles)
    headline = f"{last.headline} {waiting_sentence(waiters)}".strip()
    resting = replace(last, phase="rest", headline=headline, revision=result.revision, time=result.time)
    return [*beats, replace(resting, rest=panel, notices=result.notices)]


def outcome_sentence(simulation: Simulation, step: int, store: Store, changed: bool) -> str:
    result = simulation.timeline[step]
    placed = {cycle.pod: cycle.node for cycle in result.cycles if cycle.node}
    running = sum(pod["status"].get("phase") == "Running" and not is_terminating(pod) for pod in store.all("Pod"))
    census = f"The cluster has {counted(store.count('Node'), 'node')}, and runs {counted(running, 'pod')}."
    if not step:
        return census
    if len(placed) == 1:
        [(pod, node)] = placed.items()
        return f"The scheduler placed {named(pod)} on {node}."
    if placed:
        return f"The scheduler placed {counted(len(placed), 'pod')}, on {listed(sorted(set(placed.values())))}."
    if result.refused:
        return "This step met one of Podium's limits, and was undone."
    waited = result.time - simulation.timeline[step - 1].time - STEP_SECONDS
    if waited >= 1:
        return f"The clock moved on by {duration(waited)}. {census}"
    return census if changed or result.cycles else f"This step moved nothing. {census}"


def waiting_sentence(waiters: list[Waiter]) -> str:
    pods = [waiter for waiter in waiters if waiter.key.kind == "Pod"]
    if pods:
        count = sum(waiter.alike + 1 for waiter in pods)
        return by_count(count, f"{named(pods[0].key)} is Pending.", f"{count:,} pods are Pending.")
    return f"{waiters[0].key.kind} {named(waiters[0].key)} cannot create its pods." if waiters else ""


def is_unplaced(pod: Manifest) -> bool:
    return not pod["spec"].get("nodeName") and not is_finished(pod) and not is_terminating(pod)


def pending_pods(store: Store) -> list[Waiter]:
    """One for each controller and message."""
    groups: dict[tuple[str, str], list[Manifest]] = {}
    for pod in store.all("Pod"):
        if is_unplaced(pod) or is_unstarted(pod):
            family = (controller_of(pod) or pod["metadata"])["uid"]
            groups.setdefault((family, dig(condition_of(pod, "PodScheduled"), "message") or ""), []).append(pod)
    return [Waiter(key_of(pods[0]), len(pods) - 1, message) for (_, message), pods in groups.items()]


def is_unstarted(pod: Manifest) -> bool:
    return pod["status"].get("phase") == "Pending" and not is_terminating(pod)


def blocked_workloads(simulation: Simulation, step: int, store: Store) -> list[Waiter]:
    """Those whose latest attempt to create a pod failed, and that have not been changed since."""
    events = simulation.api.events[: simulation.timeline[step].event_count]
    attempts = {
        event.about["metadata"]["uid"]: event
        for event in events
        if event.reason in ("FailedCreate", "SuccessfulCreate")
    }
    return [
        Waiter(key_of(event.about), 0, event.message)
        for event in attempts.values()
        if event.reason == "FailedCreate" and dig(store.get(key_of(event.about)), "spec") == event.about["spec"]
    ]
