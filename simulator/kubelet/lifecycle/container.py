"""One container during one sync. `starting`, `probing` and `stopping` move its state on."""

from __future__ import annotations

from simulator.api.events import Event, EventType
from simulator.kube.pod_resources import is_sidecar
from simulator.kube.types import Container
from simulator.kubelet.lifecycle.context import RETRY_SECONDS, PodContext
from simulator.kubelet.lifecycle.state import ContainerState
from simulator.runtime.answers import ContainerKey


class ManagedContainer:
    def __init__(self, context: PodContext, spec: Container, state: ContainerState, *, is_init: bool) -> None:
        self.context, self.spec, self.state, self.is_init = context, spec, state, is_init
        self.now, self.name = context.now, spec["name"]
        self.key = ContainerKey(context.uid, self.name)
        self.is_sidecar = is_init and is_sidecar(spec)
        self.field_path = f"spec.{'initContainers' if is_init else 'containers'}{{{self.name}}}"

    @property
    def runs_to_completion(self) -> bool:
        return self.is_init and not self.is_sidecar

    @property
    def lets_next_start(self) -> bool:
        if self.is_init:
            return self.state.is_started if self.is_sidecar else self.state.has_succeeded
        return self.state.post_start is None

    def record(self, event_type: EventType, reason: str, message: str, period: float = 0) -> Event:
        return self.context.record(event_type, reason, message, self.field_path, period)

    def repeat(self, *events: tuple[EventType, str, str]) -> None:
        """These events come at each retry from now on, in place of those that did so far."""
        before = self.state.repeating
        if (before or events) and tuple((event.type, event.reason, event.message) for event in before) != events:
            self.context.end(before)
            self.state = self.state._replace(repeating=tuple(self.record(*event, RETRY_SECONDS) for event in events))
