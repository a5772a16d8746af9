"""Changes that may cure each kind of ailment. They are guesses, until a trial proves one."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Iterator

from simulator.api.store import Store
from simulator.api.usage import PodUsage
from simulator.explain.failing.ailment import Ailment, Fault
from simulator.explain.failing.observed import ObservedCluster
from simulator.explain.failing.references import (
    Missing,
    container_references,
    first_missing,
    keys_of,
    volume_references,
)
from simulator.explain.failing.service_ailments import SELECTOR, labels_text, nearest_pod
from simulator.explain.fixes.change import (
    NOBODY,
    FixContext,
    Harm,
    ProposedChange,
    kubectl,
    name_of,
    patching,
)
from simulator.explain.fixes.node_changes import revive_node
from simulator.explain.pending.causes import older_pods
from simulator.explain.pending.workloads import pod_or_workload, template_of, top_owner
from simulator.kube.objects import FieldPath, Manifest, dig, key_of, labels_of
from simulator.kube.quantity import parse_quantity
from simulator.kube.spelling import nearest
from simulator.kube.types import Container, Pod
from simulator.kubelet.lifecycle.memory import LEAST_MEMORY
from simulator.messages import Message
from simulator.runtime.images.image import Image
from simulator.runtime.images.registry import OFFICIAL, look_up

Changes = Iterator[ProposedChange]
MEBIBYTE = 2**20
HEADROOM = 1.25
MOST_DOUBLINGS = 4
PLACEHOLDER = "change-me"
PATIENT_SECONDS = 240


def changes_for_ailment(context: FixContext, pod: Pod, ailment: Ailment) -> Changes:
    if propose := PROPOSERS.get(ailment.fault):
        yield from propose(context, pod, ailment)


def container_of(pod: Pod, ailment: Ailment) -> tuple[FieldPath, Container]:
    """With its path within the pod's spec."""
    return next(
        ((group, index), container)
        for group in ("initContainers", "containers")
        for index, container in enumerate(dig(pod, "spec", group) or ())
        if container["name"] == ailment.container
    )


def image_of(context: FixContext, container: Container) -> Image:
    return look_up(container.get("image", ""), context.simulation.api.settings.images).image


def image_changes(context: FixContext, pod: Pod, ailment: Ailment) -> Changes:
    path, container = container_of(pod, ailment)
    if ailment.field[-1] == "imagePullPolicy":
        edits = {(*path, "imagePullPolicy"): "IfNotPresent"}
        yield from context.edit(Message("let the kubelet pull the image"), Harm.ADJUSTS, "policy", edits)
        return
    runtime = context.simulation.cluster.runtime
    if runtime.pull_image(container.get("image", "")).succeeded:
        return  # a real node failed to pull it, and not for its name
    for image in similar_images(container.get("image", ""), image_of(context, container).newest_tag):
        if runtime.pull_image(image).outcome == "found":
            title = Message("use the image `{image}`", image=image)
            yield from context.edit(title, Harm.ADJUSTS, "image", {(*path, "image"): image}, in_place=True)


def similar_images(image: str, newest_tag: str) -> Iterator[str]:
    """In lower case and without spaces; then the nearest name; then with less of the tag; then the newest."""
    plain = "".join(image.lower().split())
    name, _, tag = plain.rpartition(":") if ":" in plain.rpartition("/")[2] else (plain, "", "")
    yield plain
    if (meant := nearest(name, OFFICIAL, 0.8)) and meant != name:
        yield meant + plain.removeprefix(name)
    yield from (f"{name}:{tag[:index]}{tag[index + 1 :]}" for index in reversed(range(min(len(tag), 30))))
    yield f"{name}:{newest_tag}"


def reference_changes(context: FixContext, pod: Pod, ailment: Ailment) -> Changes:
    if ailment.container:
        path, container = container_of(pod, ailment)
        references = list(container_references(pod, container, ("spec", *path)))
    else:
        references = list(volume_references(pod, dig(pod, *ailment.field[:3]), ailment.field[:3]))
    if not (missing := first_missing(context.store, references)):
        return
    yield from respelling(context, missing)
    target = missing.reference.target
    keys = sorted({key for item in references if item.target == target for key in item.keys.values()})
    if missing.key:
        patch = {"stringData" if target.kind == "Secret" else "data": {missing.key: PLACEHOLDER}}
        line = patching(context.simulation.api.get(target), patch)
        title = Message(
            "add the key `{key}` to `{name}`, with a value for you to replace", key=missing.key, name=target.name
        )
    else:
        kind = ("secret", "generic") if target.kind == "Secret" else ("configmap",)
        literals = (f"--from-literal={key}={PLACEHOLDER}" for key in keys)
        line = kubectl("create", *kind, target.name, "-n", target.namespace, *literals)
        title = Message("create the {kind} `{name}`, for you to fill in", kind=target.kind, name=target.name)
    yield ProposedChange(title, line, Harm.ADDS, "create")


def respelling(context: FixContext, missing: Missing) -> Changes:
    target, store = missing.reference.target, context.store
    if found := store.get(target):
        value = nearest(missing.key, keys_of(found), 0.5)
        title = Message("use the key `{key}`", key=value)
    else:
        names = [
            item["metadata"]["name"] for item in store.all(target.kind) if key_of(item).namespace == target.namespace
        ]
        value = nearest(target.name, names)
        title = Message("use the {kind} `{name}`", kind=target.kind, name=value)
    # Admission adds a volume of its own to a pod, but after the written ones, so the path holds in the template too.
    if value and dig(context.spec, *missing.field[1:]) is not None:
        yield from context.edit(title, Harm.RESTORES, "spelling", {missing.field[1:]: value})


def root_changes(context: FixContext, pod: Pod, ailment: Ailment) -> Changes:
    edits = {(*container_of(pod, ailment)[0], "securityContext", "runAsUser"): NOBODY}
    yield from context.edit(Message("run as the user {user}", user=NOBODY), Harm.ADDS, "user", edits)


def memory_changes(context: FixContext, pod: Pod, ailment: Ailment) -> Changes:
    """What a program takes is known only if the scenario says it. Otherwise the limit is doubled until it is enough."""
    if not ailment.field:
        return
    used = PodUsage(context.simulation.api).own(pod).get("memory", 0)
    written = str(dig(pod, *ailment.field))
    if (present := parse_quantity(written).value) < LEAST_MEMORY:
        yield from unit_changes(context, pod, ailment, written)
        return
    for size in [used * HEADROOM] if used > present else [present * 2**times for times in range(1, MOST_DOUBLINGS + 1)]:
        limit = f"{math.ceil(size / MEBIBYTE)}Mi"
        title = Message("raise the memory limit to {limit}", limit=limit)
        yield from context.edit(title, Harm.ADJUSTS, "memory", {ailment.field[1:]: limit})


def unit_changes(context: FixContext, pod: Pod, ailment: Ailment, written: str) -> Changes:
    if (number := written.removesuffix("m")).isdecimal():
        title = Message("set the memory limit to {limit}", limit=f"{number}Mi")
        yield from context.edit(title, Harm.RESTORES, "unit", {ailment.field[1:]: f"{number}Mi"})


def attachment_changes(context: FixContext, pod: Pod, ailment: Ailment) -> Changes:
    if context.workload["kind"] != "Deployment":
        return
    if dig(context.workload, "spec", "replicas") != 1:
        line = kubectl("scale", *name_of(context.workload), "--replicas=1")
        yield ProposedChange(Message("run one replica"), line, Harm.DROPS, "replicas")
    else:
        line = patching(context.workload, {"spec": {"strategy": {"type": "Recreate", "rollingUpdate": None}}})
        title = Message("stop the old pod before the new one starts, with the strategy Recreate")
        yield ProposedChange(title, line, Harm.RESTORES, "strategy")


def program_changes(context: FixContext, pod: Pod, ailment: Ailment) -> Changes:
    path, container = container_of(pod, ailment)
    words = [*container.get("command", ()), *container.get("args", ())]
    if not words:
        return
    if "permission denied" in ailment.message:
        title, command = Message("run `{program}` with `sh`", program=words[0]), ["sh", *words]
    elif " " in words[0]:
        title, command = Message("run the line with `sh -c`"), ["sh", "-c", " ".join(words)]
    elif words[0].rpartition("/")[2] in ("bash", "zsh", "shell"):
        title, command = Message("use `sh` in place of `{program}`", program=words[0]), ["sh", *words[1:]]
    else:
        return
    yield from context.edit(title, Harm.RESTORES, "program", {(*path, "command"): command, (*path, "args"): None})


def exit_changes(context: FixContext, pod: Pod, ailment: Ailment) -> Changes:
    path, container = container_of(pod, ailment)
    written = container.get("env", [])
    for name in image_of(context, container).required_variables:
        if all(variable["name"] != name for variable in written):
            title = Message("set `{variable}`, to a value for you to replace", variable=name)
            edits = {(*path, "env"): [*written, {"name": name, "value": PLACEHOLDER}]}
            yield from context.edit(title, Harm.ADDS, name, edits)


def finishing_changes(context: FixContext, pod: Pod, ailment: Ailment) -> Changes:
    path, container = container_of(pod, ailment)
    if not container.get("command") and not container.get("args"):
        edits = {(*path, "command"): ["sleep", "infinity"]}
        yield from context.edit(Message("give it a command that keeps running"), Harm.ADDS, "command", edits)
    elif image_of(context, container).server:
        removals = {(*path, "command"): None, (*path, "args"): None}
        yield from context.edit(Message("run the image's own command"), Harm.DROPS, "command", removals)
    elif context.workload["kind"] == "Pod":
        title = Message("let it finish, with the restartPolicy OnFailure")
        yield from context.edit(title, Harm.ADJUSTS, "policy", {("restartPolicy",): "OnFailure"})


def probe_changes(context: FixContext, pod: Pod, ailment: Ailment) -> Changes:
    (path, container), name = container_of(pod, ailment), str(ailment.field[-1])
    probe: Manifest = dig(container, name)
    for action in probe.keys() & {"httpGet", "tcpSocket"}:
        ports = [*(port["containerPort"] for port in container.get("ports", ())), *image_of(context, container).ports]
        if probe[action].get("scheme") == "HTTPS":
            edits = {(*path, name, action, "scheme"): "HTTP"}
            yield from context.edit(Message("probe with plain HTTP"), Harm.ADJUSTS, "scheme", edits)
        if "statuscode" in ailment.message:
            title = Message("probe the path /")
            yield from context.edit(title, Harm.ADJUSTS, "path", {(*path, name, action, "path"): "/"})
            continue
        for port in dict.fromkeys(ports):
            title = Message("probe port {port}", port=port)
            yield from context.edit(title, Harm.RESTORES, "port", {(*path, name, action, "port"): port})
    if name != "readinessProbe":
        patient = {**probe, "periodSeconds": 10, "failureThreshold": PATIENT_SECONDS // 10}
        title = Message("give it four minutes to start, with a startup probe")
        yield from context.edit(title, Harm.ADDS, "patience", {(*path, "startupProbe"): patient})
    yield from context.edit(Message("remove the {probe}", probe=name), Harm.DROPS, "drop", {(*path, name): None})


def undo_rollout(context: FixContext, pod: Pod) -> Changes:
    if older_pods(context.store, pod):
        line = kubectl("rollout", "undo", *name_of(context.workload))
        yield ProposedChange(Message("undo the rollout"), line, Harm.RESTORES, "undo")


def changes_for_service(cluster: ObservedCluster, service: Manifest, ailment: Ailment) -> Changes:
    if ailment.fault == "closed port":
        yield from target_port_changes(service, ailment, cluster.closed_ports[key_of(service)].open_ports)
    elif ailment.fault == "port name":
        yield from target_port_changes(service, ailment, [dig(service, *ailment.field[:-1], "port")])
    else:
        yield from selector_changes(cluster.store, service)


def target_port_changes(service: Manifest, ailment: Ailment, ports: Iterable[int]) -> Changes:
    for port in ports:
        title = Message("send its traffic to port {port}", port=port)
        yield ProposedChange(title, replacing(service, ailment.field, port), Harm.RESTORES, f"port {port}")


def replacing(service: Manifest, field: FieldPath, value: object) -> str:
    operation = {"op": "replace", "path": "".join(f"/{part}" for part in field), "value": value}
    return patching(service, [operation], "--type=json")


def selector_changes(store: Store, service: Manifest) -> Changes:
    if not (pod := nearest_pod(store, service)):
        return
    workload = pod_or_workload(store, top_owner(store, key_of(pod))) or pod
    labels, selector = labels_of(template_of(workload)), service["spec"]["selector"]
    wanted = {key: labels[key] for key in selector if key in labels} or labels
    if wanted != selector:
        title = Message("select the pods with {labels}", labels=labels_text(wanted))
        yield ProposedChange(title, replacing(service, SELECTOR, wanted), Harm.ADJUSTS, "selector")


def node_changes(context: FixContext, pod: Pod, ailment: Ailment) -> Changes:
    yield revive_node(context.store, pod["spec"]["nodeName"])


PROPOSERS: dict[Fault, Callable[[FixContext, Pod, Ailment], Changes]] = {
    "node": node_changes,
    "image": image_changes,
    "reference": reference_changes,
    "root": root_changes,
    "memory": memory_changes,
    "attachment": attachment_changes,
    "program": program_changes,
    "exit": exit_changes,
    "finishes": finishing_changes,
    "probe": probe_changes,
}
