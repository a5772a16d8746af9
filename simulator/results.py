"""A simulation's outcome as plain data."""

from __future__ import annotations

import json
from collections.abc import Iterator

from simulator.kube.hashing import stable_hash
from simulator.kube.objects import Key, Manifest, condition_of
from simulator.scheduler.replay import cycle_scores
from simulator.scheduler.report import Cycle
from simulator.simulation import Simulation
from simulator.timeline import StepResult


def pod_row(pod: Manifest) -> Manifest:
    scheduled = condition_of(pod, "PodScheduled")
    return {
        "namespace": pod["metadata"]["namespace"],
        "name": pod["metadata"]["name"],
        "phase": pod["status"].get("phase"),
        "node": pod["spec"].get("nodeName"),
        "message": scheduled.get("message") if scheduled and scheduled["status"] == "False" else None,
    }


def cycle_row(cycle: Cycle, scores: Manifest) -> Manifest:
    return {
        "pod": str(cycle.pod),
        "node": cycle.node,
        "message": cycle.message,
        "nominated": cycle.nominated,
        "victims": [str(victim) for victim in cycle.victims],
        "scores": scores,
    }


def step_row(step: StepResult) -> Manifest:
    return {
        "command": step.command,
        "exit": step.outcome.exit,
        "stdout": step.outcome.text("stdout"),
        "stderr": step.outcome.text("stderr"),
        "notices": list(step.notices),
    }


def pods_after_each_step(simulation: Simulation) -> Iterator[str]:
    """As the items of a JSON list."""
    rows: dict[Key, str] = {}
    seen, listed = 0, ""
    for step in simulation.timeline[1:]:
        for key, pod in {change.key: change.new for change in simulation.api.store.log[seen : step.revision]}.items():
            if pod and key.kind == "Pod":
                rows[key] = json.dumps(pod_row(pod))
            else:
                rows.pop(key, None)
        if seen != step.revision:
            seen, listed = step.revision, ", ".join(rows[key] for key in sorted(rows))
        yield listed


def result_line(simulation: Simulation) -> Iterator[str]:
    """One line of JSON, in pieces. Every step lists every pod and every cycle scores many nodes, so it can be huge."""
    steps = simulation.timeline[1:]
    scores = cycle_scores(
        simulation.api, [cycle for step in steps for cycle in step.cycles], simulation.start.scheduler
    )
    yield '{"steps": ['
    for number, (step, pods) in enumerate(zip(steps, pods_after_each_step(simulation), strict=True)):
        yield f'{", " if number else ""}{json.dumps(step_row(step)).removesuffix("}")}, "cycles": ['
        for index, cycle in enumerate(step.cycles):
            yield f"{', ' if index else ''}{json.dumps(cycle_row(cycle, next(scores)))}"
        yield f'], "pods": [{pods}]}}'
    yield "]}\n"


def result_json(simulation: Simulation) -> Manifest:
    return dict(json.loads("".join(result_line(simulation))))


def outcome_digest(simulation: Simulation) -> str:
    """Changes when any pod is placed differently or any step ends differently, but not with wording."""
    placements = [
        sorted({(str(cycle.pod), cycle.node) for cycle in step.cycles if cycle.node}) for step in simulation.timeline
    ]
    failures = [step.outcome.exit != 0 for step in simulation.timeline]
    return f"{stable_hash(placements, failures):032x}"[:16]
