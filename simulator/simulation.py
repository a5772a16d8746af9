"""Runs a scenario. The same scenario always gives the same timeline."""

from __future__ import annotations

import copy
from collections.abc import Callable
from dataclasses import replace

from simulator.api.errors import ApiError
from simulator.api.handler.routing import Handler
from simulator.api.protocol import Request, Response
from simulator.api.server import ApiServer
from simulator.api.settings import Settings
from simulator.api.usage import change_usage
from simulator.clock import Clock, parse_time
from simulator.cluster import Cluster
from simulator.limits import WEB, Budget, LimitError, Limits
from simulator.machine.kubelet_client import kubelet_client
from simulator.messages import Message, paragraph
from simulator.rest.steps import outcome_of, send_stored
from simulator.scenario import Scenario, ScenarioError, Step
from simulator.scheduler.config import load_config
from simulator.shell.outcome import Outcome, Printed, failure
from simulator.starting_cluster import load_starting_cluster, put_node
from simulator.terminal.terminal import Terminal
from simulator.timeline import StepResult
from simulator.validators import KeyFaultError

STEP_SECONDS = 1
MOST_DUE_KEPT = 50
MOST_FRESH_STARTS = 50
RECORDS_FORKED_PER_UNIT = 25

Progress = Callable[[int, int], None]  # pods tried in this step, and those still queued


class Simulation:
    def __init__(
        self, scenario: Scenario, limits: Limits = WEB, progress: Progress | None = None, budget: Budget | None = None
    ) -> None:
        """The starting cluster at rest, before any step. Raises ScenarioError."""
        self.start = replace(scenario, steps=())
        self.cluster_start = self.start  # or the latest fresh start
        self.replaced: list[Simulation] = []  # each cluster as it was when a fresh start took its place
        settings = Settings(
            scenario.kubernetes,
            scenario.seed,
            scenario.cluster == "kubeadm",
            scenario.usage,
            scenario.version,
            scenario.images,
            snapshot=scenario.snapshot,
            read_profiles=load_config,
        )
        api = ApiServer(settings, Clock(parse_time(scenario.clock)), budget or Budget(limits))
        try:
            self.cluster = Cluster(api, scenario.scheduler)
            self.cluster.scheduler.progress = progress
            api.is_lenient = not settings.rules.secures_setup
            load_starting_cluster(api, scenario)
            api.is_lenient &= bool(scenario.setup)  # only a setup could fail for want of a controller's refused pod
            if scenario.snapshot:
                self.cluster.freeze()
            loaded = api.store.revision
            self.terminal = Terminal(api, self.cluster, scenario.files)
            self.cluster.settle()
            for index, step in enumerate(scenario.setup):
                api.budget.begin_step()
                outcome, _ = self._take(step)
                if outcome.exit:
                    cause = outcome.text("stderr").strip() or step.command
                    raise ScenarioError(Message("setup[{index}] failed: {cause}", index=index, cause=cause))
                if step.waited:
                    self.cluster.wait(step.waited)
            self.terminal.end_setup()
        except (KeyFaultError, LimitError) as error:
            raise ScenarioError(str(error)) from error
        api.is_lenient = False
        self.timeline = [self._result(None, "", Outcome(), loaded)]

    @property
    def api(self) -> ApiServer:
        return self.cluster.api

    @property
    def scenario(self) -> Scenario:
        """The scenario that leads to this state."""
        return replace(self.start, steps=tuple(result.step for result in self.timeline if result.step))

    def fork(self) -> Simulation:
        twin = copy.copy(self)
        twin.cluster = self.cluster.fork()
        twin.terminal = self.terminal.fork(twin.api, twin.cluster)
        twin.timeline = self.timeline.copy()
        twin.replaced = [earlier.fork() for earlier in self.replaced]
        return twin

    def during(self, step: int) -> Simulation:
        """With the cluster that a step ran in. Only its store can tell that step's revisions, cycles and events."""
        earlier = next((earlier for earlier in self.replaced if step < len(earlier.timeline)), None)
        if earlier is None:
            return self
        twin, later = copy.copy(earlier), self.timeline[len(earlier.timeline) :]
        twin.timeline = [*earlier.timeline, *(elsewhere(result, earlier.timeline[-1]) for result in later)]
        return twin

    def run(self, step: Step | str) -> StepResult:
        """Take one more step. One that meets a limit leaves the cluster as it was."""
        step = Step(run=step) if isinstance(step, str) else step
        waited, step = step.waited, replace(step, waited=0) if step.waited else step
        before, prompt, revision = self, self.terminal.prompt, self.api.store.revision
        try:
            self.api.budget.begin_step()
            self.api.budget.spend((revision + len(self.api.events)) // RECORDS_FORKED_PER_UNIT)
            before = self.fork()
            outcome, response = self._start_afresh(step.start, before) if step.start else self._take(step)
            if step.start and not outcome.exit:
                revision = self.api.store.revision
            result = replace(self._result(step, prompt, outcome, revision), response=response)
        except LimitError as error:
            # The work still counts, or a scenario of refused steps could run for ever.
            before.api.budget.spent = self.api.budget.spent
            before.api.budget.begin_step()
            self.cluster, self.terminal = before.cluster, before.terminal
            unchanged = replace(self.timeline[-1], revision_before=revision, notices=(), cycles=(), refused=True)
            undone = failure(paragraph(str(error), Message("The step was undone.")))
            response = refusal_at(error) if step.request else None
            result = replace(unchanged, step=step, prompt=prompt, outcome=undone, response=response)
        self.timeline.append(result)
        if waited:
            self.wait_longer(waited)
        return self.timeline[-1]

    def wait_longer(self, seconds: int) -> None:
        """Adds to the last step's `waited`. Two calls give what one gives, so a replay is what the client saw."""
        last, before = self.timeline[-1], self.fork()
        assert last.step
        if not last.step.waited:
            self.api.budget.begin_step()
        step, cycles = replace(last.step, waited=last.step.waited + seconds), list(last.cycles)
        try:
            for _ in self.cluster.pass_time(seconds):
                cycles += self.cluster.scheduler.take_cycles()
            result = self._result(step, last.prompt, last.outcome, last.revision_before)
        except LimitError as error:
            before.api.budget.spent = self.api.budget.spent
            self.cluster, self.terminal = before.cluster, before.terminal
            cycles = list(last.cycles)
            notice = paragraph(str(error), Message("The time after this step did not pass."))
            result = replace(last, step=step, notices=(notice,))
        notices = tuple(dict.fromkeys((*last.notices, *result.notices)))
        self.timeline[-1] = replace(
            result, refused=last.refused, response=last.response, notices=notices, cycles=tuple(cycles)
        )

    def answer(self, request: Request) -> Response:
        """A read or a dry run. It is no step, so it changes nothing, and leaves later steps their whole budget."""
        twin = self.fork()
        twin.api.budget.spent = 0
        twin.api.budget.begin_step()
        try:
            return twin._handle(request)
        except LimitError as error:
            return refusal_at(error)

    def _handle(self, request: Request) -> Response:
        containers = self.cluster.runtime.streaming if self.api.settings.rules.runs_containers else None
        return Handler(self.api, kubelet_client(containers)).handle(request)

    def _start_afresh(self, start: Scenario, before: Simulation) -> tuple[Outcome, None]:
        if sum(bool(result.step and result.step.start) for result in self.timeline) >= MOST_FRESH_STARTS:
            raise LimitError(Message("Podium's limit is {most} fresh starts in a scenario.", most=MOST_FRESH_STARTS))
        whole = self.start
        start = replace(start, version=whole.version, kubernetes=whole.kubernetes, seed=whole.seed)
        try:
            fresh = Simulation(start, progress=self.cluster.scheduler.progress, budget=self.api.budget)
        except ScenarioError as error:
            return failure(error.args[0]), None
        before.replaced = []
        self.replaced.append(before)
        self.cluster_start = start
        self.cluster, self.terminal, (rest,) = fresh.cluster, fresh.terminal, fresh.timeline
        self.timeline = [elsewhere(result, rest) for result in self.timeline]
        self.api.notices += rest.notices
        return Outcome(clears_screen=True), None

    def _take(self, step: Step) -> tuple[Outcome, Response | None]:
        if step.only_shows:
            return Outcome(), None
        if step.request:
            # A client may send dozens in a second, so one takes no time of its own.
            response = send_stored(step.request, self._handle)
            self.cluster.settle()
            return outcome_of(response), response
        outcome = self._perform(step)
        self.cluster.wait(STEP_SECONDS)
        return outcome, None

    def _perform(self, step: Step) -> Outcome:
        if step.write is not None:
            return self.terminal.write(step.write, step.text)
        if step.usage is not None:
            for name, given in step.usage.items():
                change_usage(self.api, name, given)
            return Outcome()
        if step.node is None:
            return self.terminal.run(step)
        try:
            return Outcome(printed=(Printed("stdout", f"node/{step.node['name']} {put_node(self.api, step.node)}\n"),))
        except ApiError as error:
            return failure(error.message)

    def _result(self, step: Step | None, prompt: str, outcome: Outcome, revision_before: int) -> StepResult:
        api = self.api
        closed = self.cluster.runtime.closed_ports() if api.settings.rules.runs_containers else {}
        notices = tuple(dict.fromkeys(api.notices))
        api.notices.clear()
        return StepResult(
            step=step,
            prompt=prompt,
            outcome=outcome,
            refused=False,
            notices=notices,
            cycles=self.cluster.scheduler.take_cycles(),
            revision_before=revision_before,
            revision=api.store.revision,
            event_count=len(api.events),
            time=api.clock.now,
            due=tuple(due for due in self.cluster.due() if not due.is_routine)[:MOST_DUE_KEPT],
            files=self.terminal.files,
            closed_ports=closed,
        )


def elsewhere(result: StepResult, rest: StepResult) -> StepResult:
    """A step of another cluster. It keeps what the terminal showed, and leaves this cluster as it is at `rest`."""
    place = {name: getattr(rest, name) for name in ("revision_before", "revision", "event_count", "time")}
    return replace(result, cycles=(), **place)


def refusal_at(limit: LimitError) -> Response:
    return ApiError("Forbidden", str(limit)).response()


def simulate(scenario: Scenario, limits: Limits = WEB, progress: Progress | None = None) -> Simulation:
    simulation = Simulation(scenario, limits, progress)
    for step in scenario.steps:
        simulation.run(step)
    return simulation
