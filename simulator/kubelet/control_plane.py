"""The control plane's programs, as static pods: whether each starts, and what it leaves behind when it does not."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping

from simulator.api.server import ApiServer
from simulator.clock import format_time
from simulator.kube.objects import Manifest, dig, key_of
from simulator.kube.schedulers import DEFAULT_LEASE, SchedulerProcess
from simulator.kube.types import Container, ContainerStatus, Pod, PodStatus
from simulator.kubelet import pod_status
from simulator.kubelet.service import log, refused_by, server_in
from simulator.machine.flags import CONTROLLER_MANAGER_FLAGS, SCHEDULER_FLAGS, flags_of
from simulator.machine.initial_files import API_SERVER
from simulator.machine.machine import MACHINE, StaticPod, files_of
from simulator.machine.program_log import StartError, failure_line, log_line
from simulator.messages import Caveat
from simulator.runtime.scheduler_start import election_lines, kubeconfig_of, start_scheduler

FLAGS = {"kube-scheduler": SCHEDULER_FLAGS, "kube-controller-manager": CONTROLLER_MANAGER_FLAGS}
ALWAYS_UP = ("kube-apiserver", "etcd")
PROGRAMS = (*FLAGS, *ALWAYS_UP)
FILE_FLAGS = ("kubeconfig", "config", "authentication-kubeconfig", "authorization-kubeconfig")
RELEASE = re.compile(r"v1\.3[0-7]\.1?[0-9]|3\.[56]\.[0-9]{1,2}-0")
FIRST_BACKOFF, LONGEST_BACKOFF = 10, 300  # seconds, for any container
EXITED = {"exitCode": 1, "reason": "Error"}
STARTUP_LINES = {
    "kube-scheduler": ("server.go:175", '"Starting Kubernetes Scheduler"'),
    "kube-controller-manager": ("controllermanager.go:191", '"Starting"'),
}


def component_runs(api: ApiServer, name: str) -> bool:
    """Asks the machines, since a container outlives its kubelet. Without kubeadm, only a dump can show it down."""
    if not api.settings.kubeadm:
        return not (api.dump and name in api.dump.stopped_components)
    api.budget.spend(api.store.count(MACHINE))
    machines = api.store.all(MACHINE)
    return any(item.program == name and item.works for machine in machines for item in machine["staticPods"].values())


def static_schedulers(api: ApiServer) -> list[SchedulerProcess]:
    """The control plane's own come first."""
    api.budget.spend(api.store.count(MACHINE))
    items = (item for machine in api.store.all(MACHINE) for item in machine["staticPods"].values())
    found = [item.scheduler for item in items if item.scheduler]
    return sorted(found, key=lambda process: not process.pod.name.startswith("kube-scheduler-"))


def program_of(container: Container) -> str:
    """A broken manifest still says in one of these places what it was meant to run."""
    command, image = dig(container, "command", 0) or "", container.get("image", "")
    clues = (command.rpartition("/")[2], image.rpartition("/")[2].partition(":")[0], container["name"])
    return next((clue for clue in clues if clue in PROGRAMS), "")


def launch(api: ApiServer, node: str, item: StaticPod, pod: Pod) -> StaticPod:
    """`pod` comes with a running status, which it keeps unless it is a control plane program that cannot start."""
    container = pod["spec"]["containers"][0]
    item = item._replace(pod=pod, program=program_of(container))
    repository, _, tag = container.get("image", "").partition(":")
    if item.program in FLAGS and not (repository == f"registry.k8s.io/{item.program}" and RELEASE.fullmatch(tag)):
        return fail_to_pull(api, node, item, pod)
    if item.program not in FLAGS:
        pod_status.record_start(api, pod)
        lines = (Caveat("Podium does not simulate what {program} logs.", program=item.program),) if item.program else ()
        return item._replace(log=lines)
    binary, *arguments = (container.get("command") or [item.program]) + container.get("args", [])
    exists = binary in (item.program, f"/usr/local/bin/{item.program}")
    pod_status.record_start(api, pod, starts=exists)
    if not exists:
        return crash(api, node, item, pod, no_such_binary(binary))
    flags = flags_of(arguments)
    if unknown := next((name for name in flags if name not in FLAGS[item.program]), None):
        return crash(api, node, item._replace(log=(f"Error: unknown flag: --{unknown}",)), pod, EXITED)
    files, scheduler = visible_files(pod, files_of(api.store, node)), None
    reads_config = item.program == "kube-scheduler"
    try:
        if reads_config:
            scheduler = start_scheduler(api, key_of(pod), flags, files.get(flags.get("config", "")))
            flags = effective_flags(flags, scheduler)
        server = connect(files, flags)
    except StartError as error:
        failed = item._replace(log=(failure_line(api.clock.now, error),), files=files if reads_config else None)
        return crash(api, node, failed, pod, EXITED)
    return serve(api, item, pod, flags, server, scheduler)


def effective_flags(flags: Mapping[str, str], scheduler: SchedulerProcess) -> dict[str, str]:
    """Once the configuration has been read, only its kubeconfig is left to open."""
    others = {name: value for name, value in flags.items() if name not in ("config", "kubeconfig")}
    return {**others, "kubeconfig": path} if (path := kubeconfig_of(scheduler, flags)) else others


def can_start_anew(api: ApiServer, item: StaticPod) -> bool:
    """Whether the files that kept it from starting have changed. A real one finds out at its next restart."""
    pod = item.pod if item.files is not None else None
    return pod is not None and visible_files(pod, files_of(api.store, pod["spec"]["nodeName"])) != item.files


def visible_files(pod: Pod, host: Mapping[str, str]) -> dict[str, str]:
    """What the first container sees of its node's files, through hostPath volumes."""
    sources = {volume["name"]: volume["hostPath"] for volume in pod["spec"].get("volumes", ()) if "hostPath" in volume}
    files: dict[str, str] = {}
    for mount in pod["spec"]["containers"][0].get("volumeMounts", ()):
        if source := sources.get(mount["name"]):
            outside, inside = source["path"].rstrip("/"), mount["mountPath"].rstrip("/")
            files |= {inside: ""} if source.get("type") == "FileOrCreate" else {}
            shared = (path for path in host if f"{path}/".startswith(f"{outside}/"))
            files |= {inside + path.removeprefix(outside): host[path] for path in shared}
    return files


def connect(files: Mapping[str, str], flags: Mapping[str, str]) -> str:
    for path in (flags[name] for name in FILE_FLAGS if name in flags):
        if path not in files:
            raise StartError(f"{'open' if path == flags.get('config') else 'stat'} {path}: no such file or directory")
    if "kubeconfig" not in flags and "config" not in flags:
        raise StartError("invalid configuration: no configuration has been provided")
    return server_in(files, flags["kubeconfig"]) if "kubeconfig" in flags else API_SERVER


def serve(
    api: ApiServer, item: StaticPod, pod: Pod, flags: Mapping[str, str], server: str, scheduler: SchedulerProcess | None
) -> StaticPod:
    now, name, lease = api.clock.now, pod["metadata"]["name"], f"kube-system/{item.program}"
    place, text = STARTUP_LINES[item.program]
    started = log_line(now, "I", place, f'{text} version="{api.settings.release}"')
    if server != API_SERVER:
        failure = (
            f'error retrieving resource lock {lease}: Get "{server}/apis/coordination.k8s.io": {refused_by(server)}'
        )
        return item._replace(log=(started, log_line(now, "E", "leaderelection.go:448", failure)))
    is_standard = name == f"{item.program}-{pod['spec']['nodeName']}"
    if scheduler:
        lines = (started, *election_lines(now, scheduler, wins=is_standard or scheduler.lease != DEFAULT_LEASE))
        return item._replace(log=lines, works=is_standard or scheduler.config is None, scheduler=scheduler)
    if "controllers" in flags or not is_standard:
        api.notice(Caveat("Podium does not simulate the settings of {pod}. All controllers run together.", pod=name))
    leading = log_line(now, "I", "leaderelection.go:271", f"successfully acquired lease {lease}")
    return item._replace(log=(started, leading), works=True)


def note_stop(api: ApiServer, item: StaticPod) -> None:
    if item.program in ALWAYS_UP:
        api.notice(
            Caveat(
                "Podium does not simulate a change to {program}, or its loss: the cluster keeps answering.",
                program=item.program,
            )
        )


def no_such_binary(binary: str) -> Manifest:
    cause = f"stat {binary}: no such file or directory" if "/" in binary else "executable file not found in $PATH"
    message = (
        "failed to create containerd task: failed to create shim task: OCI runtime create failed: runc create failed: "
        f'unable to start container process: error during container init: exec: "{binary}": {cause}'
    )
    return {"exitCode": 128, "reason": "StartError", "message": message}


def not_ready(pod: Pod, now: str, phase: str, changes: ContainerStatus) -> Pod:
    first, *others = pod["status"]["containerStatuses"]
    status: PodStatus = {**pod["status"], "phase": phase}
    status["containerStatuses"] = [{**first, "ready": False, "started": False, **changes}, *others]
    why = {"reason": "ContainersNotReady", "message": f"containers with unready status: [{first['name']}]"}
    for name in ("Ready", "ContainersReady"):
        status = pod_status.with_pod_condition(status, {"type": name, "status": "False", **why}, now)
    return {**pod, "status": status}


def log_sync_error(api: ApiServer, node: str, pod: Pod, reason: str, detail: str) -> None:
    cause = json.dumps(
        f'failed to "StartContainer" for "{pod["spec"]["containers"][0]["name"]}" with {reason}: {detail}'
    )
    log(api, node, "E", "pod_workers.go:1324", f'"Error syncing pod, skipping" err={cause} pod="{key_of(pod)}"')


def fail_to_pull(api: ApiServer, node: str, item: StaticPod, pod: Pod) -> StaticPod:
    container = pod["spec"]["containers"][0]
    image = container.get("image", "")
    cause = f'failed to pull and unpack image "{image}": failed to resolve reference "{image}": {image}: not found'
    waiting = {"reason": "ImagePullBackOff", "message": f'Back-off pulling image "{image}"'}
    pod_status.record_for_container(
        api, pod, container, "Warning", "Failed", f'Failed to pull image "{image}": {cause}'
    )
    pod_status.record_for_container(api, pod, container, "Normal", "BackOff", waiting["message"])
    log_sync_error(api, node, pod, "ErrImagePull", cause)
    return item._replace(pod=not_ready(pod, api.clock.timestamp, "Pending", {"state": {"waiting": waiting}}))


def crash(api: ApiServer, node: str, item: StaticPod, pod: Pod, ending: Manifest) -> StaticPod:
    container = pod["spec"]["containers"][0]
    now, name = api.clock.timestamp, container["name"]
    if "message" in ending:
        pod_status.record_for_container(api, pod, container, "Warning", "Failed", f"Error: {ending['message']}")
        log_sync_error(api, node, pod, "RunContainerError", ending["message"])
    where = f"{pod['metadata']['name']}_{pod['metadata']['namespace']}({pod['metadata']['uid']})"
    backing_off = f"Back-off restarting failed container {name} in pod {where}"
    pod_status.record_for_container(api, pod, container, "Warning", "BackOff", backing_off)
    waiting = {"reason": "CrashLoopBackOff", "message": f"back-off restarting failed container={name} pod={where}"}
    log_sync_error(api, node, pod, waiting["reason"], waiting["message"])
    last = {"terminated": {**ending, "startedAt": now, "finishedAt": now}}
    crashed = not_ready(pod, now, "Running", {"state": {"waiting": waiting}, "lastState": last, "restartCount": 1})
    return item._replace(pod=crashed, crashing_since=api.clock.now)


def with_restarts(item: StaticPod, now: float) -> StaticPod:
    """A crashing container as it is by now. Its pauses double from 10 seconds to 5 minutes."""
    if item.pod is None or item.crashing_since is None:
        return item
    restarts, last, pause = 1, item.crashing_since, FIRST_BACKOFF
    while last + pause <= now:
        times = 1 if pause < LONGEST_BACKOFF else int((now - last) // pause)
        restarts, last, pause = restarts + times, last + times * pause, min(2 * pause, LONGEST_BACKOFF)
    first, *others = item.pod["status"]["containerStatuses"]
    ending = first["lastState"]["terminated"] | dict.fromkeys(("startedAt", "finishedAt"), format_time(last))
    first = {**first, "lastState": {"terminated": ending}, "restartCount": restarts}
    return item._replace(pod={**item.pod, "status": {**item.pod["status"], "containerStatuses": [first, *others]}})
