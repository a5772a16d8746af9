"""All that can be said of why a pod on a node does not run, or why a Job or a Service does not work."""

from __future__ import annotations

import shlex
from collections.abc import Iterator
from typing import NamedTuple, cast

from simulator.api.handler.routing import Handler
from simulator.api.kinds.pods import pod_status
from simulator.api.protocol import Options, Request
from simulator.explain.failing.ailment import Ailment
from simulator.explain.failing.observed import ObservedCluster, ObservedPod
from simulator.explain.failing.subjects import ailments_of, job_ailment
from simulator.explain.narration.wording import named
from simulator.explain.pending.causes import older_pods, stalled_causes
from simulator.explain.pending.doubts import fetched_by
from simulator.explain.pending.workloads import top_owner
from simulator.kube.objects import Key, Manifest, dig, is_ready, is_terminating
from simulator.kube.types import Pod
from simulator.machine.kubelet_client import kubelet_client
from simulator.manifests.writing import to_yaml
from simulator.messages import Caveat, Message
from simulator.scheduler.reported import reported_message
from simulator.simulation import Simulation

LOG_LINES = 5
MOST_EXCERPT_LINES = 12


class Evidence(NamedTuple):
    ailment: Ailment
    excerpt: str  # of the manifest, as it is stored
    log: str | None  # its last lines; None when the log proves nothing
    command: str  # reveals the cause on a real cluster


class FailureDiagnosis(NamedTuple):
    subject: Key
    headline: str
    status: str  # a pod's, as `kubectl get` prints it
    is_ready: bool  # a pod may be, soon after a crash
    evidence: tuple[Evidence, ...]  # empty when all is well
    notes: tuple[str, ...]  # what follows for its workload
    assumptions: tuple[str, ...]
    reported: str | None = None  # the dump's PodScheduled message, for a pod that was deleted while it waited
    is_unexplained: bool = False  # the cause lies in what an import drops, so no fix can be proved

    @property
    def is_starting(self) -> bool:
        return bool(self.evidence) and self.evidence[0].ailment.fault == "starting"


def observe(simulation: Simulation) -> ObservedCluster:
    api, closed = simulation.api, simulation.timeline[-1].closed_ports
    return ObservedCluster(api.store, api.events, api.clock.now, api.settings.rules.runs_containers, closed, api.dump)


def why_failing(simulation: Simulation, subject: Key) -> FailureDiagnosis:
    """The subject must exist."""
    manifest, ailments = simulation.api.get(subject), ailments_of(observe(simulation), subject)
    evidence = tuple(
        Evidence(item, excerpt_of(manifest, item), log_of(simulation, subject, item), command_for(subject, item))
        for item in ailments
    )
    headline = ailments[0].cause if ailments else well_sentence(subject, manifest)
    if subject.kind != "Pod":
        is_dumped = bool(simulation.api.dump and simulation.api.dump.original_of(manifest))
        return FailureDiagnosis(subject, headline, "", False, evidence, (), (), is_unexplained=is_dumped)
    pod = cast("Pod", manifest)
    notes = tuple(workload_notes(simulation, subject, pod, ailments[0])) if ailments else ()
    assumed = simulation.cluster.runtime.assumptions(pod["metadata"]["uid"])
    assumptions = tuple(dict.fromkeys(caveat for caveats in assumed.values() for caveat in caveats))
    diagnosis = FailureDiagnosis(subject, headline, pod_status(pod, 0), is_ready(pod), evidence, notes, assumptions)
    observed = ObservedPod(observe(simulation), pod)
    return as_imported(diagnosis, observed) if ailments and observed.is_imported else diagnosis


def as_imported(diagnosis: FailureDiagnosis, observed: ObservedPod) -> FailureDiagnosis:
    doubts: list[str] = []
    fault = diagnosis.evidence[0].ailment.fault
    can_undo = fault != "node" and any(map(is_ready, older_pods(observed.cluster.store, observed.pod)))
    if is_unexplained := fault != "image" and not can_undo:
        doubts.append(Caveat("This is read from the dump. Podium cannot reproduce it, so it can try no fix."))
    if not observed.events and not any(item.ailment.message for item in diagnosis.evidence):
        command = shlex.join(("kubectl", "get", "events", "-n", diagnosis.subject.namespace, "-o", "yaml"))
        doubts.append(fetched_by(Caveat("The dump has no events about it, which may say more."), command))
    return diagnosis._replace(
        evidence=tuple(item._replace(log=None) for item in diagnosis.evidence),
        assumptions=(*diagnosis.assumptions, *doubts),
        reported=reported_message(observed.pod),
        is_unexplained=is_unexplained,
    )


def well_sentence(subject: Key, manifest: Manifest) -> Message:
    if subject.kind not in ("Pod", "Service", "Job"):
        return Message("Podium does not examine a {kind} itself. Its pods say whether it works.", kind=subject.kind)
    if subject.kind != "Pod":
        return Message("Podium sees nothing wrong with the {kind} {name}.", kind=subject.kind, name=named(subject))
    if is_terminating(manifest):
        return Message("{pod} is being deleted.", pod=named(subject))
    if manifest["status"].get("phase") == "Succeeded":
        return Message("{pod} has completed: all its containers finished without an error.", pod=named(subject))
    return Message("{pod} is running and ready.", pod=named(subject))


def workload_notes(simulation: Simulation, subject: Key, pod: Pod, ailment: Ailment) -> Iterator[str]:
    store = simulation.api.store
    yield from stalled_causes(store, pod, is_stuck=ailment.fault != "starting" and not is_ready(pod))
    owner = top_owner(store, subject)
    if owner.kind == "Job" and (ended := job_ailment(simulation.api.get(owner))):
        yield ended.cause


def excerpt_of(manifest: Manifest, ailment: Ailment) -> str:
    """A name or a key says little alone, so it comes with what holds it."""
    field = ailment.field[:-1] if ailment.fault == "reference" or "limits" in ailment.field else ailment.field
    if not field or (value := dig(manifest, *field)) is None:
        return ""
    lines = to_yaml({field[-1]: value} if isinstance(field[-1], str) else [value]).splitlines()
    return "\n".join(lines[:MOST_EXCERPT_LINES] + ["..."] * (len(lines) > MOST_EXCERPT_LINES))


def log_of(simulation: Simulation, subject: Key, ailment: Ailment) -> str | None:
    if not ailment.log:
        return None
    options = Options(container=ailment.container, previous=ailment.log == "previous", tail_lines=LOG_LINES)
    # Reading a log makes a container catch up, which must not change the simulation that others share.
    cluster = simulation.cluster.fork()
    containers = cluster.runtime.streaming if cluster.api.settings.rules.runs_containers else None
    handler = Handler(cluster.api, kubelet_client(containers))
    response = handler.handle(Request("get", "v1", "pods", subject.namespace, subject.name, "log", options))
    return response.body.rstrip("\n") if response.code == 200 else None


def command_for(subject: Key, ailment: Ailment) -> str:
    place = () if subject.namespace == "default" else ("-n", subject.namespace)
    if ailment.log:
        previous = ("--previous",) if ailment.log == "previous" else ()
        return shlex.join(("kubectl", "logs", subject.name, *place, "-c", ailment.container, *previous))
    return shlex.join(("kubectl", "describe", subject.kind.lower(), subject.name, *place))
