"""A node's containers, as its runtime lists them."""

from __future__ import annotations

from typing import Literal, NamedTuple

from simulator.api.store import Store
from simulator.clock import parse_time
from simulator.kube.container_statuses import statuses_of
from simulator.kube.hashing import stable_hash
from simulator.kube.objects import MIRROR_ANNOTATION, Key, annotations_of, dig, is_finished
from simulator.kube.types import Pod
from simulator.machine.machine import existing_machine


class RuntimeContainer(NamedTuple):
    id: str
    name: str
    image: str
    state: Literal["Running", "Exited"]
    attempt: int
    created: float
    pod: Key
    pod_id: str
    log: tuple[str, ...]  # of a control plane's container
    pod_uid: str
    is_replaced: bool = False  # by a later attempt


def containers_on(store: Store, node: str, *, with_ended: bool = False) -> list[RuntimeContainer]:
    """What `crictl ps -a` lists, newest first. Where containers run, those that have ended are `with_ended`."""
    static = [(item.pod, item.log) for item in existing_machine(store, node)["staticPods"].values() if item.pod]
    ordinary = [pod for pod in store.pods_on(node) if MIRROR_ANNOTATION not in annotations_of(pod)]
    pods = [*static, *((pod, ()) for pod in ordinary if with_ended or not is_finished(pod))]
    found = [container for pod, log in pods for container in containers_in(pod, log)]
    found = [container for container in found if with_ended or not container.is_replaced]
    return sorted(found, key=lambda container: (-container.created, container.pod, container.name))


def containers_in(pod: Pod, log: tuple[str, ...]) -> list[RuntimeContainer]:
    metadata, status = pod["metadata"], pod["status"]
    key, pod_id = Key("Pod", metadata["namespace"], metadata["name"]), runtime_id(metadata["uid"])
    found = []
    for item in statuses_of(pod):
        running = dig(item, "state", "running")
        run = running or dig(item, "state", "terminated") or dig(item, "lastState", "terminated")
        if run:
            created = parse_time(run.get("startedAt") or status.get("startTime") or metadata["creationTimestamp"])
            name, attempt = item["name"], item.get("restartCount", 0)
            identity = runtime_id(metadata["uid"], name, attempt)
            state: Literal["Running", "Exited"] = "Running" if running else "Exited"
            image, uid = item.get("image", ""), metadata["uid"]
            found.append(RuntimeContainer(identity, name, image, state, attempt, created, key, pod_id, log, uid))
            before = dig(item, "lastState", "terminated")
            if attempt and before and before is not run and before.get("startedAt") and not log:
                earlier = found[-1]._replace(id=runtime_id(uid, name, attempt - 1), attempt=attempt - 1, state="Exited")
                found.append(earlier._replace(created=parse_time(before["startedAt"]), is_replaced=True))
    return found


def runtime_id(*parts: object) -> str:
    return f"{stable_hash(*parts):032x}{stable_hash(*parts, 1):032x}"
