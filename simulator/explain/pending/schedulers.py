"""Why no scheduler serves the name that a pod asks for."""

from __future__ import annotations

import shlex
from collections.abc import Iterator

from simulator.kube.container_statuses import last_exit
from simulator.kube.objects import MIRROR_ANNOTATION, annotations_of, is_finished, key_of
from simulator.kube.schedulers import SchedulerProcess, leaders
from simulator.kube.types import Pod
from simulator.kubelet.admission import is_static
from simulator.kubelet.control_plane import component_runs, program_of
from simulator.kubelet.idle_containers import cannot_start
from simulator.machine.machine import MACHINE
from simulator.messages import Caveat, Message, listed
from simulator.simulation import Simulation


def scheduler_names(simulation: Simulation) -> list[str]:
    """Those that are served now."""
    return [name for process in leaders(simulation.cluster.schedulers()) for name in process.profiles]


def standing_by(simulation: Simulation, name: str) -> SchedulerProcess | None:
    """For a name that is not served: the scheduler that has it, but waits for a lease."""
    return next((process for process in simulation.cluster.schedulers() if name in process.profiles), None)


def idle_scheduler_pods(simulation: Simulation) -> list[Pod]:
    """Those that are meant to run a further scheduler, and do not."""
    running = {process.pod for process in simulation.cluster.schedulers()}
    return [
        pod
        for pod in simulation.api.store.all("Pod")
        if program_of(pod["spec"]["containers"][0]) == "kube-scheduler"
        and key_of(pod) not in running
        and not is_finished(pod)
        and not (MIRROR_ANNOTATION in annotations_of(pod) and key_of(pod).name.startswith("kube-scheduler-"))
    ]


def misconfigured_static_pods(simulation: Simulation) -> list[Pod]:
    """The schedulers that exit over a file on their node."""
    items = (item for machine in simulation.api.store.all(MACHINE) for item in machine["staticPods"].values())
    return [item.pod for item in items if item.files is not None]


def unserved_causes(simulation: Simulation, name: str) -> Iterator[Message]:
    api, served = simulation.api, scheduler_names(simulation)
    if name in served:
        return
    earlier = simulation.cluster.scheduler.profiles.get(name)
    if (waiting := standing_by(simulation, name)) and waiting.pod:
        yield Message(
            "Its scheduler {scheduler} runs in {pod}, but only stands by: another scheduler holds the lease {lease}. "
            "It needs `leaderElect: false`, or a `resourceName` of its own, under `leaderElection`.",
            scheduler=name,
            pod=waiting.pod.name,
            lease=waiting.lease,
        )
    elif is_control_planes(simulation, name):
        yield Message(
            "No scheduler is running, so nothing looks at the pod and it has no events. kube-scheduler is a static "
            "pod: check /etc/kubernetes/manifests/kube-scheduler.yaml on the control plane."
        )
        yield from (why_idle(simulation, pod) for pod in misconfigured_static_pods(simulation)[:1])
    elif api.dump:
        yield Caveat(
            "It asks for the scheduler {scheduler}, which has placed or refused no pod in the dump. It may not be "
            "running, or the name may be misspelt. `kubectl get pods -A` shows whether it runs.",
            scheduler=name,
        )
    else:
        if earlier:
            yield Message(
                "It asks for the scheduler {scheduler}, which ran earlier and no longer does.", scheduler=name
            )
        else:
            yield Message(
                "It asks for the scheduler {scheduler}, and none has that name, so nothing looks at the pod "
                "and it has no events. This cluster has {known}.",
                scheduler=name,
                known=listed(served),
            )
        yield from (why_idle(simulation, pod) for pod in idle_scheduler_pods(simulation)[:1])


def is_control_planes(simulation: Simulation, name: str) -> bool:
    """Whether it is the control plane's own scheduler that is missing."""
    cluster = simulation.cluster
    is_down = not component_runs(simulation.api, "kube-scheduler")
    return is_down and (name in cluster.own_scheduler.profiles or not cluster.schedulers())


def why_idle(simulation: Simulation, pod: Pod) -> Message:
    _, namespace, name = key_of(pod)
    if pod["status"].get("phase") == "Running" and not (
        simulation.api.settings.rules.runs_containers or is_static(pod)
    ):
        return cannot_start(pod)
    if any(map(last_exit, pod["status"].get("containerStatuses", ())[:1])):
        return Message(
            "The scheduler in {pod} exits when it starts. `{command}` shows what it objects to.",
            pod=name,
            command=shlex.join(("kubectl", "logs", name, "-n", namespace)),
        )
    return Message(
        "The scheduler in {pod} has not started. `{command}` shows why.",
        pod=name,
        command=shlex.join(("kubectl", "describe", "pod", name, "-n", namespace)),
    )
