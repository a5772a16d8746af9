"""The cluster autoscaler's loop. It scans every 10 seconds, and skips the scans that would find nothing new."""

from __future__ import annotations

import copy
from collections.abc import Iterator

from simulator.api.server import ApiServer
from simulator.clock import Due, next_turn
from simulator.cluster_autoscaler.scale_down import ScaleDown
from simulator.cluster_autoscaler.scale_up import ScaleUp, needs_a_node
from simulator.cluster_autoscaler.state import AutoscalerState, state_in
from simulator.cluster_autoscaler.trial import Trial
from simulator.cluster_autoscaler.unneeded import Review
from simulator.kubelet.bootstrap import publish_slices, register_node, set_attach_limits
from simulator.messages import Message
from simulator.scheduler.cache import OTHER_WATCHED_KINDS, Cache
from simulator.scheduler.config import load_config

SCAN_SECONDS = 10
WATCHED_KINDS = {"DaemonSet", "Node", "Pod", "PodDisruptionBudget", *OTHER_WATCHED_KINDS}
SCAN = Message("The cluster autoscaler looks for a pool that would take the Pending pods.")
NODE_COST = 30


class ClusterAutoscaler:
    def __init__(self, api: ApiServer, started: float) -> None:
        self.api = api
        self.started = started
        # It has a scheduler's filters of its own, and knows nothing of the cluster's profiles.
        (self.profile,) = load_config(None, api.settings.kubernetes, api.settings.version).values()
        self.cache = Cache(api.store, api.budget.spend)
        self.seen = 0
        self.scan_at: float | None = None
        self.deadlines: tuple[Due, ...] = ()

    def fork(self, api: ApiServer) -> ClusterAutoscaler:
        twin = copy.copy(self)
        twin.api, twin.cache = api, self.cache.fork(api.store, api.budget.spend)
        return twin

    def due(self) -> Iterator[Due]:
        yield from self.deadlines
        if state := state_in(self.api.store):
            for arrival in state.arrivals:
                name = arrival.node["metadata"]["name"]
                yield Due(arrival.time, Message("{node} has started, and joins the cluster.", node=name))
            if self.scan_at:
                unseen = (
                    self.api.get(key) for key, pod in self.cache.pods.items() if not pod.node and key not in state.pods
                )
                yield Due(self.scan_at, SCAN, is_routine=not any(map(needs_a_node, unseen)))

    def work(self) -> None:
        api, now = self.api, self.api.clock.now
        if not (state := state_in(api.store)):
            return
        arrived = [arrival for arrival in state.arrivals if arrival.time <= now]
        for _, group, node in arrived:
            if not api.store.node(name := node["metadata"]["name"]):
                register_node(api, node)
                publish_slices(api, name, state.slices_of(group, node))
                set_attach_limits(api, name, next(item.attach_limits for item in state.groups if item.name == group))
        self.cache.catch_up()
        self.cache.forget()  # as a fork does, so that both cost the same
        if arrived:  # a scan waits until their pods are placed
            state = state._replace(arrivals=tuple(arrival for arrival in state.arrivals if arrival.time > now))
        elif any(time and time <= now for time in (self.scan_at, *(due.time for due in self.deadlines))):
            state = self.scan(state)
        if state != state_in(api.store):
            api.put(state.manifest())
        if any(change.key.kind in WATCHED_KINDS for change in api.store.changes_since(self.seen)):
            self.scan_at = self.scan_at or next_turn(self.started, SCAN_SECONDS, now)
        self.seen = api.store.revision

    def scan(self, before: AutoscalerState) -> AutoscalerState:
        api, now, trial = self.api, self.api.clock.now, Trial(self.cache, self.profile)
        api.budget.spend(NODE_COST * len(self.cache.nodes) + len(self.cache.pods))
        state = ScaleUp(api, before, trial).run()
        if state.arrivals != before.arrivals:  # one pool grows in a scan, and nothing shrinks
            self.scan_at, self.deadlines = next_turn(self.started, SCAN_SECONDS, now), ()
            return state
        shrinking = ScaleDown(api, state._replace(nodes=Review(state, trial, api.store, now).verdicts()))
        state = shrinking.run()
        self.scan_at = None
        self.deadlines = tuple(
            due._replace(time=next_turn(self.started, SCAN_SECONDS, now, due.time)) for due in shrinking.deadlines
        )
        return state
