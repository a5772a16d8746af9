"""The frame that a visitor is looking at, and the last one that they may see."""

from typing import NamedTuple

from playground.core.errors import RefusalError
from simulator.explain.narration.frames import Frame
from simulator.explain.narration.story import Story, tell
from simulator.messages import Message
from simulator.simulation import Simulation


class Viewpoint(NamedTuple):
    ref: str
    frame: Frame
    until: Frame

    def story(self, simulation: Simulation) -> Story:
        return tell(simulation, self.frame, self.until)

    def sees_result(self, simulation: Simulation) -> bool:
        """Whether the end of the frame's step is revealed."""
        end = Frame(self.frame.step)
        return end <= self.until or tell(simulation, end, self.until).beat.rest is not None


def not_revealed() -> RefusalError:
    return RefusalError(403, Message("That would give the answer away. Try again once it is revealed."))
