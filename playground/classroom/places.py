"""Questions to the engine about a room's position."""

from typing import NamedTuple, cast

from simulator.explain.narration.frames import LAST, Frame, first_frame
from simulator.explain.narration.moments import cycle_frames, next_cycle_frame, renumbered
from simulator.explain.narration.story import tell
from simulator.kube.types import Pod
from simulator.scheduler.report import Cycle
from simulator.simulation import Simulation

PENDING = ""


class Question(NamedTuple):
    frame: Frame
    pod: str
    choices: list[str]


class Answer(NamedTuple):
    frame: Frame  # the first at which the class can see it
    right: list[str]


class Standing(NamedTuple):
    """Where a room stands in a poll."""

    asked_at: Frame
    is_past_question: bool
    right: list[str] | None  # once the room has reached the answer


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
    found = next_cycle_frame(simulation, frame)
    story = found and tell(simulation, found)
    if not story or not story.detail:
        return None
    return Question(story.frame, story.detail.cycle.pod.name, [*story.detail.nodes, PENDING])


def standing_in(simulation: Simulation, question: Question, frame: Frame) -> Standing | None:
    """None when the scenario has changed, and no longer asks this question."""
    if question.frame.step >= len(simulation.timeline):
        return None
    asked_at = exact_frame(simulation, question.frame)
    if next_question(simulation, asked_at) != question._replace(frame=asked_at):
        return None
    frame, answer = exact_frame(simulation, frame), answer_to(simulation, asked_at)
    return Standing(asked_at, frame > asked_at, answer.right if frame >= answer.frame else None)


def answer_to(simulation: Simulation, asked_at: Frame) -> Answer:
    """Where the pod ends in this step, however many cycles that takes. Every node of a tie is right."""
    later = [(frame, cycle) for frame, cycle in cycle_frames(simulation, asked_at.step) if frame >= asked_at]
    first = later[0][1]
    pod, until = last_state(simulation, first, simulation.timeline[asked_at.step].revision)
    own = [(frame, cycle) for frame, cycle in later if cycle.pod == first.pod and cycle.revision < until]
    bound, nominated = pod["spec"].get("nodeName"), pod["status"].get("nominatedNodeName")
    node = bound or nominated or PENDING

    deciding = Frame(asked_at.step)
    for frame, cycle in reversed(own):
        if (cycle.node or cycle.nominated or PENDING) != node:
            break
        deciding = frame._replace(beat=LAST)
    last_frame, last_cycle = own[-1]
    detail = tell(simulation, last_frame).detail if last_cycle.node else None
    right = list(detail.best) if detail and node in detail.best else [node]
    if nominated and not bound:
        right.append(PENDING)  # it still waits for the node that is being cleared
    return Answer(exact_frame(simulation, deciding), right)


def last_state(simulation: Simulation, cycle: Cycle, until: int) -> tuple[Pod, int]:
    """The cycle's pod at revision `until`, or just before it was deleted; and that revision."""
    store = simulation.api.store
    for revision, change in enumerate(store.log[cycle.revision : until], cycle.revision):
        if change.key == cycle.pod and change.new is None:
            return cast("Pod", change.old), revision
    changes = (store.log[revision] for revision in reversed(range(until)))
    return cast("Pod", next(change.new for change in changes if change.key == cycle.pod)), until
