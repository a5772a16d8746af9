"""kubectl logs, for the control plane's pods: no other runs a program."""

from __future__ import annotations

from typing import cast

from simulator.api.errors import ApiError
from simulator.api.protocol import Options
from simulator.kube.objects import dig, key_of, labels_of
from simulator.kube.pod_resources import containers_of
from simulator.kube.types import Pod
from simulator.kubectl.call import Call
from simulator.kubectl.command_line.command import Command
from simulator.kubectl.command_line.flags import SELECTOR, Flag, ignored, unsimulated
from simulator.kubectl.errors import KubectlError
from simulator.kubectl.objects.selection import listed
from simulator.kubectl.objects.targets import fetch, queries_of, resource_called, say_none_found
from simulator.messages import Message, comma_separated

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
        lines = log_lines(call, pod, tail)
        prefix = f"[pod/{pod['metadata']['name']}/{pod['spec']['containers'][0]['name']}] " * call.on("prefix")
        call.write("".join(f"{prefix}{line}\n" for line in lines))


def pod_meant(call: Call, word: str) -> Pod:
    (query,) = queries_of(call, [word if "/" in word else f"pods/{word}"])
    try:
        found = fetch(call, query)[0].manifest
    except ApiError as error:
        hint = (
            Message("Leave out the kind: kubectl logs {pod}", pod=call.args[1])
            if word in ("pod", "po", "pods") and call.args[1:]
            else error.hint
        )
        message = f'error from server ({error.reason}): {error.message} in namespace "{call.namespace}"'
        raise KubectlError(message, hint=hint) from error
    if found["kind"] == "Pod":
        return cast("Pod", found)
    if not (labels := dig(found, "spec", "template", "metadata", "labels")):
        kind = f"*v1.{found['kind']}"
        raise KubectlError(f"cannot get the logs from {kind}: selector for {kind} not implemented")
    for pod in call.client.pods(call.namespace):
        if labels.items() <= labels_of(pod).items():
            return pod
    raise KubectlError("timed out waiting for the condition", hint=Message("{word} has no pods.", word=word))


def log_lines(call: Call, pod: Pod, tail: int) -> list[str]:
    name, names = pod["metadata"]["name"], [container["name"] for container in containers_of(pod["spec"])]
    container = call.text("container") or "".join(call.args[1:]) or pod["spec"]["containers"][0]["name"]
    if container not in names:
        raise KubectlError(
            f"container {container} is not valid for pod {name}",
            hint=Message("It has {names}.", names=comma_separated(names)),
        )
    options = Options(container=container, previous=call.on("previous"), tail_lines=tail if tail >= 0 else None)
    response = call.client.request("get", key_of(pod), options, subresource="log")
    if response.hint:
        call.invocation.hint(response.hint)
    lines: list[str] = response.body.split("\n")[:-1]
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
