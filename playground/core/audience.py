"""The one filter that a scenario passes before it, or anything made from it, leaves the server."""

from dataclasses import replace

from simulator.scenario import Scenario, Step

# Named one by one, so that a new key of an exercise is secret until it is listed here.
PUBLIC_EXERCISE_KEYS = ("task",)


def without_notes(steps: tuple[Step, ...]) -> tuple[Step, ...]:
    """What has no notes stays the same object, which spares the engine from hashing it again."""
    if not any(step.notes for step in steps):
        return steps
    return tuple(replace(step, notes="") if step.notes else step for step in steps)


def for_audience(scenario: Scenario, *, author: bool = False, revealed_steps: int | None = None) -> Scenario:
    """Its author sees everything. Others get no notes, no checks or solutions, and no step yet to be revealed."""
    if author:
        return scenario
    if revealed_steps is not None:
        scenario = scenario.up_to(revealed_steps)
    exercise = scenario.exercise and {
        key: value for key, value in scenario.exercise.items() if key in PUBLIC_EXERCISE_KEYS
    }
    return replace(
        scenario, setup=without_notes(scenario.setup), steps=without_notes(scenario.steps), exercise=exercise or None
    )
