"""The components of one cluster, and the loop that lets them work until nothing is left to do."""

from __future__ import annotations

import copy
from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING, Protocol

from simulator.api.dump import LoadedDump
from simulator.api.server import ApiServer
from simulator.clock import Due
from simulator.cluster_autoscaler.state import state_in
from simulator.controllers.manager import ControllerManager
from simulator.forecast import Forecast
from simulator.kube.objects import Manifest
from simulator.kube.schedulers import SchedulerProcess, leaders
from simulator.kubelet.control_plane import component_runs, static_schedulers
from simulator.kubelet.kubelets import Kubelets
from simulator.limits import MAX_CLOCK_SECONDS, TOO_MUCH_TIME, LimitError
from simulator.scheduler.scheduler import Scheduler

if TYPE_CHECKING:
    from simulator.cluster_autoscaler.autoscaler import ClusterAutoscaler
    from simulator.runtime.runtime import Runtime

ROUND_COST = 20


def never() -> bool:
    return False


class Component(Protocol):
    def work(self) -> None:
        """Read what changed in the store since the last call, then do all that is due now."""

    def due(self) -> Iterable[Due]:
        """What it will do later, if nothing else changes."""


class Cluster:
    """Also the terminal's `Host`."""

    def __init__(self, api: ApiServer, scheduler_config: Manifest | None) -> None:
        self.api = api
        self.started = api.clock.now
        self.scheduler = Scheduler(api, scheduler_config)
        self.own_scheduler = SchedulerProcess(None, scheduler_config, tuple(self.scheduler.profiles))
        self.controllers = ControllerManager(api)
        self.kubelets = Kubelets(api)
        self.autoscaler: ClusterAutoscaler | None = None  # only where there are pools

    def fork(self) -> Cluster:
        twin = copy.copy(self)
        twin.api = self.api.fork()
        twin.scheduler = self.scheduler.fork(twin.api)
        twin.controllers = self.controllers.fork(twin.api)
        twin.kubelets = self.kubelets.fork(twin.api)
        twin.autoscaler = self.autoscaler and self.autoscaler.fork(twin.api)
        return twin

    @property
    def runtime(self) -> Runtime:
        return self.kubelets.runner.container_runtime()

    def freeze(self) -> None:
        """Make what was loaded a snapshot. The components learn of it, and take it as it is."""
        api = self.api
        api.dump = LoadedDump.of(api.store, api.events, api.clock.now)
        self.controllers.take_over()
        self.runtime.work()
        self.kubelets.work()
        self.scheduler.take_over()
        api.frozen_at = api.store.revision

    def running(self) -> Iterable[Component]:
        """In this order, a deleted pod is gone before its replacement is scheduled, as in the recordings."""
        if self.api.is_frozen:
            return
        if component_runs(self.api, "kube-controller-manager"):
            yield self.controllers
        if self.api.settings.rules.runs_containers:
            yield self.runtime
        yield self.kubelets
        if working := leaders(self.schedulers()):
            self.scheduler.serve(working)
            yield self.scheduler
        if state_in(self.api.store):
            yield self.autoscaler or self.start_autoscaler()

    def start_autoscaler(self) -> ClusterAutoscaler:
        from simulator.cluster_autoscaler.autoscaler import ClusterAutoscaler

        self.autoscaler = ClusterAutoscaler(self.api, self.started)
        return self.autoscaler

    def schedulers(self) -> list[SchedulerProcess]:
        """Every kube-scheduler that runs. Where the control plane is no static pod, it has the scenario's settings."""
        api = self.api
        own = [self.own_scheduler] if not api.settings.kubeadm and component_runs(api, "kube-scheduler") else []
        return [*own, *static_schedulers(api), *self.kubelets.runner.running_schedulers()]

    def settle(self) -> None:
        revision = -1
        while revision != self.api.store.revision:
            revision = self.api.store.revision
            self.api.budget.spend(ROUND_COST)
            for component in self.running():
                component.work()

    def due(self) -> list[Due]:
        return sorted(self.coming(), key=lambda due: (due.time, due.what))

    def coming(self) -> list[Due]:
        now = self.api.clock.now
        return [due for component in self.running() for due in component.due() if due.time > now]

    def pass_time(self, seconds: float) -> Iterator[None]:
        """Yields after each moment at which something is due. Where the time ends makes no difference to the work."""
        clock = self.api.clock
        end = clock.now + seconds
        if end - self.started > MAX_CLOCK_SECONDS:
            raise LimitError(TOO_MUCH_TIME)
        while (coming := self.coming()) and (moment := min(due.time for due in coming)) <= end:
            self.api.budget.spend(len(coming))
            clock.now = moment
            self.settle()
            yield
        clock.now = end

    def wait(self, seconds: float, until: Callable[[], bool] = never) -> bool:
        """Let time pass, stopping early once `until` holds. Returns whether it did."""
        clock = self.api.clock
        end = clock.now + seconds
        self.settle()
        # A wait for a condition may well end early.
        is_forecast = until is never and self.api.settings.rules.runs_containers
        forecast = Forecast(self.api.budget, clock.now, end)
        while not until():
            if clock.now >= end:
                return False
            coming = self.coming()
            self.api.budget.spend(len(coming))
            clock.now = min([end, *(due.time for due in coming)])
            if clock.now - self.started > MAX_CLOCK_SECONDS:
                raise LimitError(TOO_MUCH_TIME)
            self.settle()
            if is_forecast:
                forecast.check(clock.now)
        return True
