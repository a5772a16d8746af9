"""What a container's probes decide: whether it has started, is ready, or must be restarted."""

from __future__ import annotations

from collections.abc import Callable

from simulator.kubelet.lifecycle.container import ManagedContainer
from simulator.kubelet.lifecycle.probes import Prober, end_probes, first_probes
from simulator.kubelet.lifecycle.state import ProbeKind, ProbeState
from simulator.kubelet.lifecycle.stopping import begin_stop, is_restarted_on_failure


def begin_probes(container: ManagedContainer) -> None:
    if "startupProbe" in container.spec:
        container.state = container.state._replace(probes=probes_from_now(container, "Startup"))
    else:
        note_started(container)


def note_started(container: ManagedContainer) -> None:
    is_ready = "readinessProbe" not in container.spec and not container.runs_to_completion
    probes = probes_from_now(container, "Readiness", "Liveness")
    container.state = container.state._replace(is_started=True, is_ready=is_ready, probes=probes)


def probes_from_now(container: ManagedContainer, *kinds: ProbeKind) -> tuple[ProbeState, ...]:
    return tuple(first_probes(container.spec, kinds, container.state.running_since or 0, container.now))


def update_probes(container: ManagedContainer, update: Callable[[Prober], None]) -> None:
    if not container.state.probes:
        return
    probers = [Prober(container.context, container.spec, container.field_path, item) for item in container.state.probes]
    for prober in probers:
        update(prober)
    container.state = container.state._replace(probes=tuple(prober.state for prober in probers))
    for prober in probers:
        if prober.verdict is not None:
            follow_verdict(container, prober, is_passed=prober.verdict)


def follow_verdict(container: ManagedContainer, prober: Prober, *, is_passed: bool) -> None:
    kind = prober.state.kind
    if kind == "Readiness":
        container.state = container.state._replace(is_ready=is_passed)
    elif not is_passed:
        grace = prober.probe.get("terminationGracePeriodSeconds")
        begin_stop(container, "probe", killing_message(container, kind), grace=grace)
    elif kind == "Startup":
        end_probes(container.context, container.state.probes)
        note_started(container)
        update_probes(container, Prober.run_if_due)


def killing_message(container: ManagedContainer, kind: ProbeKind) -> str:
    """When no container would be left, the kubelet stops the whole pod, and names no cause."""
    failed = f"Container {container.name} failed {kind.lower()} probe"
    if is_restarted_on_failure(container):
        return f"{failed}, will be restarted"
    return failed if len(container.context.spec["containers"]) > 1 else f"Stopping container {container.name}"
