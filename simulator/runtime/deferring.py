"""Most replicas run their image as it comes, and nobody ever looks inside them.

When one has started and only waits, the others like it are made when they are first asked for, as of their own start.
"""

from __future__ import annotations

import math
from collections.abc import Mapping
from typing import NamedTuple

from simulator.api.admission.service_account import TOKEN_PROJECTION
from simulator.kube.types import Pod, PodSpec
from simulator.messages import Caveat
from simulator.runtime.answers import Addresses, ContainerKey
from simulator.runtime.creating import links_in
from simulator.runtime.processes import Processes
from simulator.runtime.sandboxes import Sandboxes
from simulator.runtime.starting import start
from simulator.runtime.state import Model, Sandbox

DECIDING_FIELDS = ("containers", "initContainers", "volumes", "securityContext", "hostNetwork")
OWN_INPUTS = frozenset({"command", "args", "envFrom"})


class DeferredStart(NamedTuple):
    model: Model
    time: float | None = None  # None until the kubelet starts the container
    links: Mapping[str, str] = {}

    @property
    def assumptions(self) -> dict[str, tuple[Caveat, ...]]:
        name, assumed = self.model.spec["containers"][0]["name"], self.model.assumptions
        return {name: assumed} if assumed and self.time is not None else {}

    def make(self, processes: Processes, sandbox: Sandbox) -> None:
        state, uid = processes.state, sandbox.pod["metadata"]["uid"]
        Sandboxes(processes).add(sandbox.pod, sandbox.addresses)
        if self.time is None:
            return
        # The pod has been listening all along, so this is no news to the network's users.
        users, state.network_users = state.network_users, {}
        container = self.model.spec["containers"][0]
        start(Processes(processes.api, state), state.sandboxes[uid], container, self.links, self.time)
        state.network_users = users


def is_like(spec: PodSpec, model: Model) -> bool:
    return list(map(spec.get, DECIDING_FIELDS)) == list(map(model.spec.get, DECIDING_FIELDS))


def defer_sandbox(processes: Processes, pod: Pod, addresses: Addresses) -> bool:
    model = processes.state.models.get(pod["spec"]["containers"][0].get("image", ""))
    if model is None or not is_like(pod["spec"], model):
        return False
    Sandboxes(processes).keep(Sandbox(pod, addresses, {}, deferred=DeferredStart(model)), {})
    return True


def defer_start(processes: Processes, pod: Pod) -> bool:
    api, state, uid = processes.api, processes.state, pod["metadata"]["uid"]
    sandbox = state.sandboxes[uid]
    deferred = sandbox.deferred
    if not isinstance(deferred, DeferredStart) or not is_like(pod["spec"], deferred.model):
        return False
    started = DeferredStart(deferred.model, api.clock.now, links_in(api, state, pod))
    state.sandboxes[uid] = Sandbox(pod, sandbox.addresses, {}, deferred=started)
    processes.note_network_change(api.clock.now)
    return True


def note_model(processes: Processes, pod: Pod) -> None:
    """An image that a scenario declares may run any script, so it is never a model."""
    spec, state = pod["spec"], processes.state
    if processes.api.settings.images or not is_plain(spec):
        return
    container = spec["containers"][0]
    run = state.containers.get(ContainerKey(pod["metadata"]["uid"], container["name"]))
    if run and run.is_running and [process.wait.until for process in run.processes.values()] == [math.inf]:
        state.models[container["image"]] = Model(spec, run.assumptions)


def is_plain(spec: PodSpec) -> bool:
    """Whether its start depends on nothing but its spec: no script, other object or shared file."""
    container, *others = spec["containers"]
    if others or spec.get("initContainers") or OWN_INPUTS & container.keys():
        return False
    return not any("valueFrom" in entry for entry in container.get("env", ())) and all(
        volume.get("projected") == TOKEN_PROJECTION for volume in spec.get("volumes", ())
    )
