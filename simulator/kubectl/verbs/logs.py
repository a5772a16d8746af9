"""kubectl logs, for the control plane's pods: no other runs a program."""

from __future__ import annotations

from simulator.api.errors import ApiError
from simulator.kube.objects import Manifest, dig, labels_of
from simulator.kube.pod_resources import containers_of
from simulator.kubectl.call import Call
from simulator.kubectl.command import Command
from simulator.kubectl.errors import KubectlError, not_simulated
from simulator.kubectl.flags import SELECTOR, Flag, ignored, unsimulated
from simulator.kubectl.selection import listed
from simulator.kubectl.targets import fetch, requests_of, resource_called, say_none_found
from simulator.machine.machine import kubelet_reports, log_of

USAGE = (
    "expected 'logs [-f] [-p] (POD | TYPE/NAME) [-c CONTAINER]'.\n"
    "POD or TYPE/NAME is a required argument for the logs command"
)
TAIL_WITH_SELECTOR = 10


def run(call: Call) -> None:
    if call.selector and call.args:
        raise call.usage_error("only a selector (-l) or a POD name is allowed")
    if not call.selector and len(call.args) not in (1, 2):
        raise call.usage_error(USAGE)
    pods = listed(call, resource_called(call, "pods")) if call.selector else [pod_meant(call, call.args[0])]
    if not pods:
        say_none_found(call, namespaced=True)
    tail = call.number("tail") if call.given("tail") else TAIL_WITH_SELECTOR if call.selector else -1
    for pod in pods:
        lines = log_lines(call, pod)
        prefix = f"[pod/{pod['metadata']['name']}/{pod['spec']['containers'][0]['name']}] " * call.on("prefix")
        call.write("".join(f"{prefix}{line}\n" for line in lines[max(len(lines) - tail, 0) if tail >= 0 else 0 :]))


def pod_meant(call: Call, word: str) -> Manifest:
    (request,) = requests_of(call, [word if "/" in word else f"pods/{word}"])
    try:
        found = fetch(call, request)[0].manifest
    except ApiError as error:
        hint = (
            f"Leave out the kind: kubectl logs {call.args[1]}"
            if word in ("pod", "po", "pods") and call.args[1:]
            else error.hint
        )
        message = f'error from server ({error.reason}): {error.message} in namespace "{call.namespace}"'
        raise KubectlError(message, hint=hint) from error
    if found["kind"] == "Pod":
        return found
    if not (labels := dig(found, "spec", "template", "metadata", "labels")):
        kind = f"*v1.{found['kind']}"
        raise KubectlError(f"cannot get the logs from {kind}: selector for {kind} not implemented")
    for pod in call.api.store.all("Pod", call.namespace):
        if labels.items() <= labels_of(pod).items():
            return pod
    raise KubectlError("timed out waiting for the condition", hint=f"{word} has no pods.")


def log_lines(call: Call, pod: Manifest) -> tuple[str, ...]:
    name, node = pod["metadata"]["name"], pod["spec"].get("nodeName")
    names = [container["name"] for container in containers_of(pod["spec"])]
    container = call.text("container") or "".join(call.args[1:]) or pod["spec"]["containers"][0]["name"]
    if container not in names:
        raise KubectlError(f"container {container} is not valid for pod {name}", hint=f"It has {', '.join(names)}.")
    if not node:
        call.invocation.hint(f"{name} is not on a node yet, so it has no log. kubectl describe pod {name} says why.")
        return ()
    if not kubelet_reports(call.api.store, node):
        address = f"https://{node}:10250/containerLogs/{call.namespace}/{name}/{container}"
        message = f'Error from server: Get "{address}": dial tcp {node}:10250: connect: connection refused'
        raise KubectlError(
            message, prefix="", hint=f"The kubelet serves logs. See ssh {node} systemctl status kubelet."
        )
    status: Manifest = next(
        (item for item in pod["status"].get("containerStatuses", ()) if item["name"] == container), {}
    )
    if call.on("previous") and not status.get("restartCount"):
        raise ApiError("BadRequest", f'previous terminated container "{container}" in pod "{name}" not found')
    if (reason := dig(status, "state", "waiting", "reason")) and not dig(status, "lastState", "terminated"):
        cause = {"ImagePullBackOff": "trying and failing to pull image", "ErrImagePull": "image can't be pulled"}
        raise ApiError(
            "BadRequest", f'container "{container}" in pod "{name}" is waiting to start: {cause.get(reason, reason)}'
        )
    if (lines := log_of(call.api.store, pod)) is None:
        raise not_simulated(
            "the programs in ordinary pods", "Only the control plane's pods, in kube-system, have logs."
        )
    if not lines:
        call.invocation.hint(f"It stopped before it logged anything. kubectl describe pod {name} says why.")
    return lines


LOGS = Command(
    "logs",
    "Print the log of a control plane pod.",
    run,
    usage="POD",
    flags=(
        SELECTOR,
        Flag("container", "The container to read.", short="c"),
        Flag("tail", "Only this many lines from the end.", "int"),
        Flag("previous", "Read the run before the last restart.", "bool", "p"),
        Flag("prefix", "Start each line with its pod and container.", "bool"),
        *ignored(
            "f|follow", "all-containers", "all-pods", "ignore-errors", "max-log-requests=", "pod-running-timeout="
        ),
        *ignored("insecure-skip-tls-verify-backend"),
        *unsimulated("since=", "since-time=", "timestamps", "limit-bytes="),
    ),
    examples=("logs -n kube-system -l component=kube-scheduler",),
    completes="pods",
)
