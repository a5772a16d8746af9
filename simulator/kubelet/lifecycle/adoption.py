"""A pod that came with a status keeps it until something happens to the pod. Then the kubelet goes on from there."""

from __future__ import annotations

from simulator.clock import parse_time
from simulator.kube.container_statuses import statuses_of
from simulator.kube.objects import dig, has_condition
from simulator.kube.pod_resources import containers_of, is_sidecar
from simulator.kube.types import Container, ContainerStatus, Pod
from simulator.kubelet.lifecycle.state import ContainerState, PodState


def taken_over(state: PodState, pod: Pod) -> PodState:
    """`pod` is as it was loaded, so that a changed image shows."""
    status, first = pod["status"], pod["spec"].get("initContainers", ())
    named = {item.get("name"): item for item in statuses_of(pod)}
    is_initialized = status.get("phase") == "Running" or has_condition(pod, "Initialized")
    containers = []
    for index, container in enumerate(containers_of(pod["spec"])):
        known = container_state(container, named.get(container["name"], {}), state.start_time)
        if index < len(first) and not is_sidecar(container):
            is_done = is_initialized or dig(known.ended, "exitCode") == 0
        else:
            is_done = bool(known.ended) and index >= len(first) and is_final(pod, known)
        containers.append(known._replace(is_done=is_done))
    return state._replace(containers=tuple(containers), passed=len(first) if is_initialized else 0, loaded=None)


def is_final(pod: Pod, container: ContainerState) -> bool:
    policy = pod["spec"].get("restartPolicy")
    return policy == "Never" or (policy == "OnFailure" and dig(container.ended, "exitCode") == 0)


def container_state(container: Container, status: ContainerStatus, start_time: float) -> ContainerState:
    running, ended = dig(status, "state", "running"), dig(status, "state", "terminated")
    last, image = dig(status, "lastState", "terminated"), container.get("image", "")
    if running is None and not ended:
        ended, last = last, None
    has_run = running is not None or bool(ended)
    return ContainerState(
        image,
        status.get("image") or image,
        status.get("restartCount", 0) + has_run,
        None if running is None else parse_time(running["startedAt"]) if running.get("startedAt") else start_time,
        ended=ended and {"exitCode": 0, **ended},
        previous=last,
        waiting=dig(status, "state", "waiting"),
        is_started=running is not None,
        is_ready=running is not None and status.get("ready", False),
    )
