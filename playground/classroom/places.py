"""Questions to the engine about a room's position."""

from typing import NamedTuple

from simulator.explain.narration.frames import Frame, first_frame
from simulator.explain.narration.moments import cycle_frames, next_cycle_frame, renumbered
from simulator.explain.narration.story import tell
from simulator.simulation import Simulation

PENDING = ""


class Question(NamedTuple):
    frame: Frame
    answered_at: Frame
    pod: str
    choices: list[str]
    right: list[str]


def exact_frame(simulation: Simulation, frame: Frame) -> Frame:
    return tell(simulation, frame).frame


def frame_after(simulation: Simulation, frame: Frame) -> Frame | None:
    story = tell(simulation, frame)
    if story.frame.beat + 1 < len(story.beats):
        return story.frame._replace(beat=story.frame.beat + 1)
    return story.next and exact_frame(simulation, story.next)


def frame_before(simulation: Simulation, frame: Frame) -> Frame:
    story = tell(simulation, frame)
    if story.frame.beat:
        return story.frame._replace(beat=story.frame.beat - 1)
    return exact_frame(simulation, story.previous or story.frame)


def frame_for_typed(simulation: Simulation, first_step: int) -> Frame:
    """New steps that schedule something wait at their beginning, so that the presenter can ask first."""
    cycle = next_cycle_frame(simulation, Frame(first_step, 0))
    return exact_frame(simulation, first_frame(cycle.step) if cycle else Frame(len(simulation.timeline)))


def revealed_steps(simulation: Simulation, frame: Frame) -> int:
    """How many steps have no cycle left to show: -1 while the starting cluster itself has one."""
    step = min(frame.step, len(simulation.timeline) - 1)
    cycles = cycle_frames(simulation, step)
    return step - 1 if cycles and renumbered(simulation, frame)[:2] <= cycles[-1][0][:2] else step


def next_question(simulation: Simulation, frame: Frame) -> Question | None:
    """Every node of a tie is right, and so is the node that preemption clears for the pod."""
    found = next_cycle_frame(simulation, frame)
    story = found and tell(simulation, found)
    if not story or not story.detail:
        return None
    cycle, last = story.detail.cycle, story.frame._replace(beat=len(story.beats) - 1)
    right = list(story.detail.best or [cycle.node]) if cycle.node else [cycle.nominated or PENDING]
    return Question(story.frame, last, cycle.pod.name, [*story.detail.nodes, PENDING], right)
