"""Startup, liveness and readiness probes. One whose result cannot change is paused, so it costs nothing."""

from __future__ import annotations

import math
from collections.abc import Iterator
from typing import Literal

from simulator.kube.durations import exact_duration
from simulator.kube.go_format import quoted
from simulator.kube.objects import Manifest
from simulator.kube.types import Container
from simulator.kubelet.lifecycle.context import PodContext
from simulator.kubelet.lifecycle.handlers import Result, cancel, run_handler
from simulator.kubelet.lifecycle.state import ProbeKind, ProbeState, RunningHandler
from simulator.runtime.answers import RunningExec

FIELDS: dict[ProbeKind, Literal["startupProbe", "livenessProbe", "readinessProbe"]] = {
    "Startup": "startupProbe",
    "Liveness": "livenessProbe",
    "Readiness": "readinessProbe",
}


def period_of(probe: Manifest) -> int:
    return max(probe.get("periodSeconds") or 10, 1)


def first_probes(container: Container, kinds: tuple[ProbeKind, ...], since: float, now: float) -> Iterator[ProbeState]:
    """Each runs at whole periods from the container's start. Readiness is also tried at once, if its delay is over."""
    for kind in kinds:
        if probe := container.get(FIELDS[kind]):
            delay, period = probe.get("initialDelaySeconds", 0), period_of(probe)
            if kind == "Readiness" and since + delay <= now:
                yield ProbeState(kind, now)
            else:
                yield ProbeState(kind, since + period * max(math.ceil(delay / period), (now - since) // period + 1))


class Prober:
    """One probe of one container, for one sync."""

    def __init__(self, context: PodContext, container: Container, field_path: str, state: ProbeState) -> None:
        self.context, self.container, self.field_path, self.state = context, container, field_path, state
        self.probe = container[FIELDS[state.kind]]
        self.period = period_of(self.probe)
        self.timeout = self.probe.get("timeoutSeconds") or 1

    @property
    def verdict(self) -> bool | None:
        """None until a threshold is reached."""
        if self.state.successes >= (self.probe.get("successThreshold") or 1):
            return True
        return False if self.state.failures >= (self.probe.get("failureThreshold") or 3) else None

    def run_if_due(self) -> None:
        state, now = self.state, self.context.now
        if state.running and state.running.ends <= now:
            cancel(self.context, state.running)
            command = quoted(" ".join(self.probe["exec"].get("command", ())))
            self.count(
                Result("failure", f"command timed out: {command} timed out after {exact_duration(self.timeout)}")
            )
        elif not state.running and not state.is_paused and state.tick <= now:
            answer = run_handler(self.context, self.container, self.probe, self.timeout)
            if isinstance(answer, RunningHandler):
                self.state = state._replace(running=answer)
            else:
                self.count(answer)

    def note_result(self, process: RunningExec, result: Result) -> None:
        if self.state.running and self.state.running.process == process:
            self.count(result._replace(is_lasting=False))

    def count(self, result: Result) -> None:
        state = self.state._replace(running=None, tick=self.next_tick())
        if result.outcome == "success":
            state = state._replace(successes=state.successes + 1, failures=0)
        elif result.outcome == "failure":
            state = state._replace(successes=0, failures=state.failures + 1)
        self.state = state
        is_settled = result.outcome == "error" or self.verdict or (self.verdict is False and state.kind == "Readiness")
        is_paused = bool(is_settled) and result.is_lasting
        self.state = state._replace(is_paused=is_paused)
        if result.outcome != "success":
            what = "failed" if result.outcome == "failure" else "errored and resulted in unknown state"
            message = f"{state.kind} probe {what}: {result.output}"
            event = self.context.record("Warning", "Unhealthy", message, self.field_path, self.period * is_paused)
            self.state = self.state._replace(repeating=(event,) * is_paused)

    def resume(self) -> None:
        if self.state.is_paused:
            self.context.end(self.state.repeating)
            self.state = self.state._replace(is_paused=False, repeating=(), tick=self.next_tick())

    def next_tick(self) -> float:
        tick = self.state.tick
        return tick + self.period * ((self.context.now - tick) // self.period + 1)


def end_probes(context: PodContext, probes: tuple[ProbeState, ...]) -> None:
    for probe in probes:
        context.end(probe.repeating)
        cancel(context, probe.running)


def next_run(probe: ProbeState) -> float | None:
    return probe.running.ends if probe.running else None if probe.is_paused else probe.tick
