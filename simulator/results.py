"""A simulation's outcome as plain data."""

from __future__ import annotations

import json
from collections.abc import Iterator

from simulator.api.hashing import stable_hash
from simulator.api.objects import Key, Manifest, condition_of
from simulator.scheduler.replay import cycle_scores
from simulator.simulation import Simulation


def pod_row(pod: Manifest) -> Manifest:
    scheduled = condition_of(pod, "PodScheduled")
    return {
        "namespace": pod["metadata"]["namespace"],
        "name": pod["metadata"]["name"],
        "phase": pod["status"].get("phase"),
        "node": pod["spec"].get("nodeName"),
        "message": scheduled.get("message") if scheduled and scheduled["status"] == "False" else None,
    }


def step_results(simulation: Simulation) -> Iterator[Manifest]:
    log, steps = simulation.api.store.log, simulation.timeline[1:]
    scores = iter(
        cycle_scores(simulation.api, [cycle for step in steps for cycle in step.cycles], simulation.start.scheduler)
    )
    rows: dict[Key, Manifest] = {}
    seen = 0
    for step in steps:
        for key, pod in {change.key: change.new for change in log[seen : step.revision]}.items():
            if pod and key.kind == "Pod":
                rows[key] = pod_row(pod)
            else:
                rows.pop(key, None)
        seen = step.revision
        yield {
            "command": step.command,
            "exit": step.outcome.exit,
            "stdout": step.outcome.text("stdout"),
            "stderr": step.outcome.text("stderr"),
            "notices": list(step.notices),
            "cycles": [
                {
                    "pod": str(cycle.pod),
                    "node": cycle.node,
                    "message": cycle.message,
                    "nominated": cycle.nominated,
                    "victims": [str(victim) for victim in cycle.victims],
                    "scores": next(scores),
                }
                for cycle in step.cycles
            ],
            "pods": [rows[key] for key in sorted(rows)],
        }


def result_json(simulation: Simulation) -> Manifest:
    return {"steps": list(step_results(simulation))}


def result_line(simulation: Simulation) -> Iterator[str]:
    """`result_json` as a line of text, in pieces. Every step lists every pod, so it can far outgrow the scenario."""
    yield '{"steps": ['
    for number, step in enumerate(step_results(simulation)):
        yield f"{', ' if number else ''}{json.dumps(step)}"
    yield "]}\n"


def outcome_digest(simulation: Simulation) -> str:
    """Changes when any pod is placed differently or any step ends differently, but not with wording."""
    placements = [
        sorted({(str(cycle.pod), cycle.node) for cycle in step.cycles if cycle.node}) for step in simulation.timeline
    ]
    failures = [step.outcome.exit != 0 for step in simulation.timeline]
    return f"{stable_hash(placements, failures):032x}"[:16]
