"""How a container ends: its preStop hook, SIGTERM, SIGKILL, and whether it will be restarted."""

from __future__ import annotations

from simulator.clock import format_time, parse_time
from simulator.kube.objects import Manifest, MutableManifest, dig
from simulator.kubelet.lifecycle.back_off import STABLE_SECONDS, after_crash, doubled
from simulator.kubelet.lifecycle.container import ManagedContainer
from simulator.kubelet.lifecycle.handlers import Result, cancel, hook_failure, run_handler
from simulator.kubelet.lifecycle.probes import end_probes
from simulator.kubelet.lifecycle.state import BackOff, ContainerState, RunningHandler, Stop, StopCause
from simulator.kubelet.lifecycle.status import container_id
from simulator.runtime.answers import ContainerExit
from simulator.runtime.state import KILLED

SHORTEST_GRACE = 2


def begin_stop(
    container: ManagedContainer,
    cause: StopCause,
    message: str,
    *,
    grace: float | None = None,
    waiting: Manifest | None = None,
) -> None:
    """Only the readiness probe goes on."""
    context, state = container.context, container.state
    if state.stop:
        return
    container.record("Normal", "Killing", message)
    cancel(context, state.post_start)
    end_probes(context, tuple(probe for probe in state.probes if probe.kind != "Readiness"))
    grace = context.grace_period if grace is None else grace
    container.state = state._replace(
        stop=Stop(cause, container.now + grace, waiting=waiting),
        post_start=None,
        probes=tuple(probe for probe in state.probes if probe.kind == "Readiness"),
    )
    if grace > 0 and (hook := dig(container.spec, "lifecycle", "preStop")):
        follow_pre_stop(container, run_handler(context, container.spec, hook, grace))


def follow_pre_stop(container: ManagedContainer, answer: Result | RunningHandler) -> None:
    if stop := container.state.stop:
        running = answer if isinstance(answer, RunningHandler) else None
        container.state = container.state._replace(stop=stop._replace(pre_stop=running))
    hook = container.spec["lifecycle"]["preStop"]
    if isinstance(answer, Result) and hook_failure(container.context, container.spec, hook, answer):
        container.record("Warning", "FailedPreStopHook", "PreStopHook failed")


def go_on_stopping(container: ManagedContainer, stop: Stop, *, is_its_turn: bool = True) -> None:
    """A sidecar's turn comes when the containers after it have ended."""
    now, runtime = container.now, container.context.runtime
    if stop.signalled is not None:
        if kill_time(stop) <= now:
            runtime.signal(container.key, "KILL")
    elif stop.deadline <= now or (is_its_turn and (not stop.pre_stop or stop.pre_stop.ends <= now)):
        cancel(container.context, stop.pre_stop)
        stop = stop._replace(pre_stop=None, signalled=now)
        runtime.signal(container.key, "TERM")
    container.state = container.state._replace(stop=stop)


def kill_time(stop: Stop) -> float:
    return stop.deadline if stop.signalled is None else max(stop.deadline, stop.signalled + SHORTEST_GRACE)


def restart_policy(container: ManagedContainer) -> str:
    return container.spec.get("restartPolicy") or container.context.spec.get("restartPolicy", "Always")


def is_restarted_on_failure(container: ManagedContainer) -> bool:
    return restart_policy(container) != "Never"


def is_restarted(container: ManagedContainer, code: int) -> bool:
    match container.state.stop:
        case Stop(cause="pod"):
            return False
        case Stop(cause="image"):
            return True
        case Stop(cause="probe"):
            return is_restarted_on_failure(container)
    if container.runs_to_completion and code == 0:
        return False
    rules = (rule.get("exitCodes", {}) for rule in container.spec.get("restartPolicyRules", ()))
    if any((code in rule.get("values", ())) == (rule.get("operator") == "In") for rule in rules):
        return True
    return restart_policy(container) == "Always" or (code != 0 and is_restarted_on_failure(container))


def note_exit(container: ManagedContainer, ending: ContainerExit) -> None:
    context, state = container.context, container.state
    if state.running_since is None:
        return
    end_probes(context, state.probes)
    if state.stop and state.stop.cause == "memory":  # also when its program would have ended at once
        ending = ending._replace(code=KILLED, reason="OOMKilled")
    restarts = is_restarted(container, ending.code)
    waiting = state.stop and state.stop.waiting
    if ending.reason == "StartError":
        waiting = {"reason": "RunContainerError", "message": ending.message}
    container.state = ContainerState(
        state.image,
        state.reference,
        state.instances,
        ended=terminated_state(container, ending),
        previous=state.previous,
        waiting=waiting if restarts else None,
        is_done=not restarts,
        back_off=back_off_after(container, ending.time - state.running_since, ending.time) if restarts else BackOff(),
    )


def terminated_state(container: ManagedContainer, ending: ContainerExit) -> Manifest:
    state = container.state
    terminated: MutableManifest = {
        "containerID": container_id(container.context.uid, container.name, state.instances),
        "exitCode": ending.code,
        "finishedAt": format_time(ending.time),
        "reason": ending.reason,
        "startedAt": format_time(0 if ending.reason == "StartError" else state.running_since),
    }
    return {**terminated, "message": ending.message} if ending.message else terminated


def back_off_after(container: ManagedContainer, ran: float, ended: float) -> BackOff:
    """When the kubelet itself stopped the container, it counts the pause from the end of the instance before."""
    state = container.state
    pause = state.back_off.next_crash
    if state.stop and state.stop.cause in ("probe", "image"):
        if not (finished := dig(state.previous, "finishedAt")):
            return BackOff()
        if parse_time(finished) + pause <= ended:
            return BackOff(doubled(0 if ran > STABLE_SECONDS else pause))
    return after_crash(container, ran, ended)
