"""What every part of one pod's sync needs: the pod, the runtime, and a way to record events and set timers."""

from __future__ import annotations

from collections.abc import Iterable

from simulator.api.events import Event, EventType
from simulator.api.server import ApiServer
from simulator.clock import Due
from simulator.kube.objects import key_of
from simulator.kube.types import Pod
from simulator.messages import Message
from simulator.runtime.answers import Addresses
from simulator.runtime.runtime import Runtime

RETRY_SECONDS = 13  # a failed sync is tried again after 10 to 15 seconds
ROUTINE = Message("A kubelet checks on a pod.")


class PodContext:
    def __init__(self, api: ApiServer, runtime: Runtime, pod: Pod, addresses: Addresses) -> None:
        self.api, self.runtime, self.pod, self.addresses = api, runtime, pod, addresses
        self.now = api.clock.now
        self.spec = pod["spec"]
        self.uid = pod["metadata"]["uid"]

    @property
    def name(self) -> str:
        return self.pod["metadata"]["name"]

    @property
    def full_name(self) -> str:
        """As the kubelet's messages have it."""
        return f"{self.name}_{self.pod['metadata']['namespace']}({self.uid})"

    @property
    def grace_period(self) -> int:
        return self.spec.get("terminationGracePeriodSeconds", 30)

    def record(
        self, event_type: EventType, reason: str, message: str, field_path: str = "", period: float = 0
    ) -> Event:
        """With a period, the event counts as repeating until it is passed to `end`."""
        events, revision = self.api.events, self.api.store.revision
        serial = len(events) + 1
        event = Event(
            self.now, revision, self.pod, event_type, reason, message, "kubelet", "", field_path, serial, period
        )
        events.append(event)
        return event

    def end(self, repeating: Iterable[Event]) -> None:
        self.api.events.extend(event.ended(self.now) for event in repeating)

    def due(self, time: float, what: Message = ROUTINE) -> Due:
        return Due(time, what, str(key_of(self.pod)), self.spec["nodeName"], is_routine=what is ROUTINE)
