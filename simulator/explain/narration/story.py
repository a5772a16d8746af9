"""Tells the moment that a frame falls in."""

from __future__ import annotations

from dataclasses import dataclass

from simulator.api.store import Store
from simulator.clock import parse_time
from simulator.explain.narration.beats import Beat
from simulator.explain.narration.change_beats import batch_beats, change_beats, start_beat
from simulator.explain.narration.cycle_beats import cycle_beats
from simulator.explain.narration.frames import LAST, Frame
from simulator.explain.narration.moments import Moment, moments_of
from simulator.explain.narration.rest_beats import rest_beats
from simulator.kube.objects import Manifest
from simulator.scheduler.replay import explain_cycle
from simulator.scheduler.report import CycleDetail
from simulator.simulation import Simulation


@dataclass(frozen=True)
class Story:
    frame: Frame  # the beat that was asked for, or the nearest there is
    beats: tuple[Beat, ...]
    store: Store  # the cluster at the first beat
    detail: CycleDetail | None
    previous: Frame | None  # where Back leads from the first beat
    next: Frame | None  # where Step leads from the last
    stops: tuple[int, ...]  # the moments of this step that Play visits
    whole: bool  # no beat is held back

    @property
    def pod(self) -> Manifest | None:
        return self.detail.pod if self.detail else None

    @property
    def beat(self) -> Beat:
        return self.beats[self.frame.beat]


def tell(simulation: Simulation, frame: Frame, until: Frame | None = None) -> Story:
    """Nothing later than `until` is told."""
    end = Frame(len(simulation.timeline) - 1)
    until = min(until or end, end)
    step, index, beat = min(frame, until)
    moments = moments_of(simulation, step)
    if index >= len(moments):
        index, beat = len(moments) - 1, LAST
    beats, store, detail = beats_of(simulation, moments, Frame(step, index))
    allowed = [item for number, item in enumerate(beats) if Frame(step, index, number) <= until]
    stops = [number for number, moment in enumerate(moments) if not moment.folded or (step, number) == until[:2]]
    earlier = [Frame(step, stop, LAST) for stop in stops if stop < index]
    following = next((Frame(step, stop) for stop in stops if stop > index), Frame(step + 1, 0))
    return Story(
        frame=Frame(step, index, min(beat, len(allowed) - 1)),
        beats=tuple(allowed),
        store=store,
        detail=detail,
        previous=earlier[-1] if earlier else Frame(step - 1) if step else None,
        next=following if following <= until else None,
        stops=tuple(stop for stop in stops if Frame(step, stop) <= until),
        whole=len(allowed) == len(beats),
    )


def beats_of(
    simulation: Simulation, moments: list[Moment], frame: Frame
) -> tuple[list[Beat], Store, CycleDetail | None]:
    moment, result, present = moments[frame.moment], simulation.timeline[frame.step], simulation.api.store
    if moment.cycle:
        detail = explain_cycle(simulation.api, moment.cycle, simulation.start.scheduler)
        store = present.at(moment.cycle.revision)
        return cycle_beats(detail, store), store, detail
    if moment.kind == "start":
        beats = [start_beat(present.at(result.revision_before), parse_time(simulation.start.clock))]
    elif moment.kind == "rest":
        beats = rest_beats(simulation, frame.step, moment, present.at(result.revision))
    elif moment.kind == "batch":
        beats = list(batch_beats(moments, frame, present.log))
    else:
        beats = change_beats(moment.happenings)
    return beats, present.at(beats[0].revision), None
