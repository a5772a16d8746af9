"""The practice views' name for a position in the timeline."""

from simulator.exercises.checks.context import TimelinePosition

Moment = TimelinePosition
