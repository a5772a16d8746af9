"""What a kubelet reports about a pod."""

from __future__ import annotations

from functools import lru_cache

from simulator.api.events import Event, EventType
from simulator.api.server import ApiServer
from simulator.kube.objects import Manifest, with_condition
from simulator.kube.pod_resources import containers_of, is_sidecar
from simulator.kube.types import Container, ContainerStatus, Pod, PodSpec, PodStatus
from simulator.machine.containers import runtime_id

STARTED_CONDITIONS = ("PodReadyToStartContainers", "Initialized", "Ready", "ContainersReady", "PodScheduled")


@lru_cache(maxsize=64)
def started_conditions(since: str) -> list[Manifest]:
    return [{"type": name, "status": "True", "lastTransitionTime": since} for name in STARTED_CONDITIONS]


def container_status(container: Container, since: str, *, finished: bool = False) -> ContainerStatus:
    completed = {"terminated": {"exitCode": 0, "reason": "Completed", "startedAt": since, "finishedAt": since}}
    return {
        "name": container["name"],
        "image": container.get("image", ""),
        "imageID": "",
        "lastState": {},
        "ready": True,
        "restartCount": 0,
        "started": True,
        "state": completed if finished else {"running": {"startedAt": since}},
    }


def running_status(spec: PodSpec, since: str) -> PodStatus:
    """The part that all pods of one template share."""
    status: PodStatus = {"phase": "Running", "startTime": since, "conditions": started_conditions(since)}
    status["containerStatuses"] = [container_status(container, since) for container in spec["containers"]]
    if first := spec.get("initContainers"):
        status["initContainerStatuses"] = [
            container_status(item, since, finished=not is_sidecar(item)) for item in first
        ]
    return status


def addressed(address: str, host: str | None) -> PodStatus:
    own: PodStatus = {"podIP": address, "podIPs": [{"ip": address}]}
    return {**own, "hostIP": host, "hostIPs": [{"ip": host}]} if host else own


def observed(pod: Pod) -> PodStatus:
    return {"observedGeneration": generation} if (generation := pod["metadata"].get("generation")) else {}


def with_container_ids(status: PodStatus, uid: str) -> PodStatus:
    def identified(item: ContainerStatus) -> ContainerStatus:
        return {**item, "containerID": f"containerd://{runtime_id(uid, item['name'], item['restartCount'])}"}

    status = status.copy()
    for group in ("initContainerStatuses", "containerStatuses"):
        if group in status:
            status[group] = list(map(identified, status[group]))
    return status


def with_pod_condition(status: PodStatus, condition: Manifest, now: str) -> PodStatus:
    return {**status, "conditions": with_condition(status, condition, now)["conditions"]}


def failed_status(pod: Pod, reason: str, message: str, now: str) -> PodStatus:
    """For a pod that was rejected, or killed after it started."""
    status: PodStatus = {}
    for kept in ("qosClass", "hostIP", "podIP"):
        if kept in pod["status"]:
            status[kept] = pod["status"][kept]
    status |= {
        "phase": "Failed",
        "reason": reason,
        "message": message,
        "startTime": pod["status"].get("startTime", now),
    }
    if pod["status"].get("phase") != "Running":
        return status
    status["conditions"] = pod["status"].get("conditions", [])
    for name in ("Ready", "ContainersReady"):
        status = with_pod_condition(status, {"type": name, "status": "False", "reason": "PodFailed"}, now)
    disruption = {"type": "DisruptionTarget", "status": "True", "reason": "TerminationByKubelet", "message": message}
    return with_pod_condition(status, disruption, now)


def with_new_images(pod: Pod, now: str) -> PodStatus:
    """The status once each container whose image was changed has been restarted."""
    images = {container["name"]: container.get("image", "") for container in pod["spec"]["containers"]}

    def restarted(item: ContainerStatus) -> ContainerStatus:
        image = images.get(item["name"], item["image"])
        if image == item["image"]:
            return item
        return {
            **item,
            "image": image,
            "restartCount": item["restartCount"] + 1,
            "state": {"running": {"startedAt": now}},
        }

    return {**pod["status"], "containerStatuses": list(map(restarted, pod["status"].get("containerStatuses", ())))}


def start_messages(api: ApiServer, name: str, image: str) -> dict[str, str]:
    """By their events' reasons."""
    rules = api.settings.kubernetes_rules
    access = " and can be accessed by the pod" if rules.checks_access_to_images else ""
    return {
        "Pulled": f'Container image "{image}" already present on machine{access}',
        "Created": "Container created" if rules.names_container_beside_event else f"Created container: {name}",
        "Started": "Container started" if rules.names_container_beside_event else f"Started container {name}",
    }


def record_for_container(
    api: ApiServer, pod: Pod, container: Container, event_type: EventType, reason: str, message: str
) -> None:
    group = "containers" if container in pod["spec"]["containers"] else "initContainers"
    part = f"spec.{group}{{{container['name']}}}"
    api.events.append(Event(api.clock.now, api.store.revision, pod, event_type, reason, message, "kubelet", "", part))


def record_start(api: ApiServer, pod: Pod, *, starts: bool = True) -> None:
    for container in containers_of(pod["spec"]):
        for reason, message in start_messages(api, container["name"], container.get("image", "")).items():
            if starts or reason != "Started":
                record_for_container(api, pod, container, "Normal", reason, message)


def record_stop(api: ApiServer, pod: Pod) -> None:
    for container in pod["spec"]["containers"] if pod["status"].get("phase") == "Running" else ():
        record_for_container(api, pod, container, "Normal", "Killing", f"Stopping container {container['name']}")
