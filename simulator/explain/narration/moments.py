"""Cuts a step into moments: changes, cycles, and batches that stand for many cycles of a kind."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from heapq import merge
from itertools import groupby
from typing import Literal

from simulator.clock import parse_time
from simulator.explain.narration.editions import LATER_EDITIONS, edition_of_filter
from simulator.explain.narration.frames import LAST, MOMENTS_PER_EDITION, Frame
from simulator.explain.narration.happenings import Happening, happenings_of
from simulator.kube.objects import controller_of, key_of
from simulator.kube.types import Pod
from simulator.scheduler.report import Cycle
from simulator.simulation import Simulation

FEW_CYCLES = 6  # a step with no more plays them all, and no step plays more
ALIKE_PLAYED = 2


@dataclass(frozen=True)
class Moment:
    kind: Literal["start", "question", "changes", "cycle", "batch", "rest"]
    happenings: tuple[Happening, ...] = ()
    cycles: tuple[Cycle, ...] = ()
    folded: bool = False  # Play and Step pass over it: the batch that follows stands for it

    @property
    def cycle(self) -> Cycle | None:
        return self.cycles[0] if self.kind == "cycle" else None

    @property
    def edition(self) -> int:
        """The first that told it."""
        return min(item.edition for item in self.happenings) if self.kind == "changes" else 0


def moments_of(simulation: Simulation, step: int) -> list[Moment]:
    """Never empty: the last is the cluster at rest, after whatever followed the last cycle."""
    simulation = simulation.during(step)
    cycles, taken = simulation.timeline[step].cycles, simulation.timeline[step].step
    moments = [Moment("start")] if cycles and not step else [Moment("question")] if taken and taken.question else []
    waiting: list[Happening] = []
    played = cycles_to_play(simulation, step)
    sequences: tuple[Iterable[Happening | Cycle], ...] = (happenings_of(simulation, step), cycles)
    for item in merge(*sequences, key=lambda item: item.revision):
        if isinstance(item, Happening):
            waiting.append(item)
            continue
        if waiting:
            moments.append(Moment("changes", tuple(waiting)))
            waiting = []
        moments.append(Moment("cycle", cycles=(item,), folded=id(item) not in played))
    return [*with_batches(moments, crowded=len(cycles) > FEW_CYCLES), Moment("rest", tuple(waiting))]


def cycles_to_play(simulation: Simulation, step: int) -> set[int]:
    """The ids of the cycles that teach something new."""
    fresh = [
        cycle
        for cycle in simulation.timeline[step].cycles
        if not is_vain_retry(cycle) and (step or cycle.pod.namespace != "kube-system")
    ]
    if len(fresh) <= FEW_CYCLES:
        return set(map(id, fresh))
    seen: Counter[object] = Counter()
    new_of_their_kind = []
    for cycle in fresh:
        likeness = (family_of(simulation, cycle), bool(cycle.node), bool(cycle.victims))
        seen[likeness] += 1
        if seen[likeness] <= (ALIKE_PLAYED if cycle.node else 1):
            new_of_their_kind.append(cycle)
    # A failure is what people came for, so it is the last to be left out.
    return set(map(id, sorted(new_of_their_kind, key=lambda cycle: bool(cycle.node))[:FEW_CYCLES]))


def is_vain_retry(cycle: Cycle) -> bool:
    return cycle.attempt > 1 and cycle.revision == cycle.revision_after


def family_of(simulation: Simulation, cycle: Cycle) -> str:
    """The uid of the pod's controller. Bare pods are one family."""
    for change in simulation.api.store.log[cycle.revision : cycle.revision_after]:
        if change.key == cycle.pod and change.new and (owner := controller_of(change.new)):
            return str(owner["uid"])
    return ""


def with_batches(moments: Sequence[Moment], crowded: bool) -> Iterator[Moment]:
    """Follows each run of folded moments with its batch. In a crowded step, the pods' comings and goings fold too."""
    marked = list(moments)
    for index, moment in enumerate(moments[1:-1], 1):
        about_nodes = any(item.subject.kind == "Node" and not item.edition for item in moment.happenings)
        # A later edition's moment always folds, or it would split a released batch in two.
        routine = moment.kind == "changes" and (moment.edition or (crowded and not about_nodes))
        if routine and moments[index - 1].folded and moments[index + 1].folded:
            marked[index] = replace(moment, folded=True)
    for folded, group in groupby(marked, key=lambda moment: moment.folded):
        run = list(group)
        yield from run
        if folded:
            yield Moment("batch", cycles=tuple(cycle for moment in run for cycle in moment.cycles))


def first_number(moments: Sequence[Moment]) -> int:
    """The number of a step's first moment today. A step to which no edition adds keeps its released numbers."""
    editions = [item.edition for moment in moments for item in moment.happenings]
    filters = {plugin for moment in moments if moment.cycle for plugin in moment.cycle.filters}
    editions += map(edition_of_filter, filters)
    return max(editions, default=0) * MOMENTS_PER_EDITION


def index_of(moments: Sequence[Moment], frame: Frame) -> int | None:
    """None for a frame past the end."""
    counted = [index for index, moment in enumerate(moments) if moment.edition <= frame.edition]
    number = frame.moment % MOMENTS_PER_EDITION
    return counted[number] if number < len(counted) and frame.edition <= len(LATER_EDITIONS) else None


def renumbered(simulation: Simulation, frame: Frame) -> Frame:
    """With its moment's number of today, so that it compares with the frames of cycles."""
    if not LATER_EDITIONS or frame.moment == LAST or frame.step >= len(simulation.timeline):
        return frame
    moments = moments_of(simulation, frame.step)
    index = index_of(moments, frame)
    return frame._replace(moment=LAST if index is None else first_number(moments) + index)


def cycle_frames(simulation: Simulation, step: int) -> list[tuple[Frame, Cycle]]:
    """Each cycle of a step, with its Queue beat."""
    if not simulation.during(step).timeline[step].cycles:
        return []
    moments = moments_of(simulation, step)
    numbered = enumerate(moments, first_number(moments))
    return [(Frame(step, number), moment.cycle) for number, moment in numbered if moment.cycle]


def cycle_at(simulation: Simulation, frame: Frame) -> Cycle | None:
    if frame.step >= len(simulation.timeline):
        return None
    return dict(cycle_frames(simulation, frame.step)).get(renumbered(simulation, frame)._replace(beat=0))


def next_cycle_frame(simulation: Simulation, frame: Frame) -> Frame | None:
    """The first cycle whose Queue beat is at or after a frame."""
    frame, steps = renumbered(simulation, frame), range(frame.step, len(simulation.timeline))
    return next((found for step in steps for found, _ in cycle_frames(simulation, step) if found >= frame), None)


def frame_after_cycles(simulation: Simulation, since: int) -> Frame | None:
    """Where the story goes on after the last cycle, if a step from `since` on has one."""
    for step in reversed(range(since, len(simulation.timeline))):
        if simulation.during(step).timeline[step].cycles:
            moments = moments_of(simulation, step)
            return Frame(step, first_number(moments) + len(moments) - 1)
    return None


def last_cycle_frame(simulation: Simulation, pod: Pod, frame: Frame, until: Frame) -> Frame | None:
    """The pod's latest cycle that began by a frame, or else its next one in that step."""
    key, born = key_of(pod), parse_time(pod["metadata"]["creationTimestamp"])
    frame, until = renumbered(simulation, frame), renumbered(simulation, until)
    for step in range(frame.step, -1, -1):
        # An earlier cycle would be that of another pod with this name.
        if any(cycle.pod == key and cycle.time >= born for cycle in simulation.timeline[step].cycles):
            own = [found for found, cycle in cycle_frames(simulation, step) if cycle.pod == key and found <= until]
            if own:
                return max((found for found in own if found <= frame), default=own[0])
    return None
