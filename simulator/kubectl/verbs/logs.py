"""kubectl logs."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import cast

from simulator.api.errors import ApiError
from simulator.api.protocol import Options, Response
from simulator.clock import parse_time
from simulator.kube.container_statuses import status_of
from simulator.kube.objects import Key, dig, key_of
from simulator.kube.pod_resources import containers_of
from simulator.kube.types import Pod
from simulator.kubectl.call import Call
from simulator.kubectl.command_line.command import Command
from simulator.kubectl.command_line.flags import SELECTOR, Flag, ignored
from simulator.kubectl.errors import KubectlError
from simulator.kubectl.objects.containers import default_container, pods_of
from simulator.kubectl.objects.selection import listed
from simulator.kubectl.objects.targets import fetch, queries_of, resource_called, say_none_found
from simulator.messages import Message, comma_separated
from simulator.shell.following import say_stopped, wait_while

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
    if call.given("since") and call.given("since-time"):
        raise KubectlError("at most one of `sinceTime` or `sinceSeconds` may be specified")
    if call.number("limit-bytes") < 0:
        raise KubectlError("--limit-bytes must be greater than 0")
    pods = listed(call, resource_called(call, "pods")) if call.selector else pods_meant(call, call.args[0])
    if not pods:
        say_none_found(call, namespaced=True)
    for pod in pods:
        for container in containers_meant(call, pod):
            try:
                print_log(call, pod, container)
            except ApiError as error:
                if not call.on("ignore-errors"):
                    raise
                call.say(f"error: {error.message}")


def pods_meant(call: Call, word: str) -> list[Pod]:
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
        return [cast("Pod", found)]
    pods = pods_of(call, found, "get the logs from")
    if call.on("all-pods"):
        return pods
    if pods[1:] and call.rules.runs_containers:
        call.warn(f"Found {len(pods)} pods, using pod/{pods[0]['metadata']['name']}")
    return pods[:1]


def containers_meant(call: Call, pod: Pod) -> list[str]:
    names = [container["name"] for container in containers_of(pod["spec"])]
    if call.on("all-containers"):
        return names
    container = call.text("container") or "".join(call.args[1:]) or default_container(call, pod)
    if container not in names:
        raise KubectlError(
            f"container {container} is not valid for pod {pod['metadata']['name']}",
            hint=Message("It has {names}.", names=comma_separated(names)),
        )
    return [container]


def options_of(call: Call, container: str) -> Options:
    tail = call.number("tail") if call.given("tail") else TAIL_WITH_SELECTOR if call.selector else -1
    since = call.clock.now - call.seconds("since") if call.seconds("since") else None
    try:
        since = parse_time(call.text("since-time")) if call.text("since-time") else since
    except ValueError as error:
        raise KubectlError(
            f'parsing time "{call.text("since-time")}" as "2006-01-02T15:04:05Z07:00": cannot parse'
        ) from error
    return Options(
        container=container,
        previous=call.on("previous"),
        tail_lines=tail if tail >= 0 else None,
        since=since,
        timestamps=call.on("timestamps"),
        limit_bytes=call.number("limit-bytes") or None,
    )


def print_log(call: Call, pod: Pod, container: str) -> None:
    key, options = key_of(pod), options_of(call, container)

    def show(response: Response) -> None:
        prefix = f"[pod/{key.name}/{container}] " * (call.on("prefix") or call.on("all-pods"))
        text = response.body
        call.write("".join(prefix + line for line in text.splitlines(keepends=True)) if prefix else text)
        if response.hint:
            call.invocation.hint(response.hint)

    response = call.client.request("get", key, options, subresource="log")
    show(response)
    if call.on("follow") and call.rules.runs_containers and not options.previous:
        follow(call, key, options._replace(tail_lines=None), show)


def follow(call: Call, key: Key, options: Options, show: Callable[[Response], None]) -> None:
    """Lets time pass while the container may still end, then prints what it logged meanwhile."""

    def run_of() -> object:
        status = status_of(call.client.find(key) or {}, options.container)
        return dig(status, "state", "running") and status.get("containerID")

    def read(wanted: Options) -> Response:
        return call.client.request("get", key, wanted, subresource="log")

    if not (followed := run_of()):
        return
    start = math.nextafter(call.clock.now, math.inf)
    try:
        wait_while(call.host, lambda: read(options._replace(tail_lines=0)).may_end, lambda: run_of() != followed)
    finally:  # also when `timeout` stops the command
        if pod := call.client.find(key):
            is_restarted = status_of(pod, options.container).get("containerID") != followed
            show(read(options._replace(since=start, previous=is_restarted)))
    if run_of() == followed:
        say_stopped(call.invocation.streams)


LOGS = Command(
    "logs",
    "Print a container's log.",
    run,
    usage="POD",
    flags=(
        SELECTOR,
        Flag("container", "The container to read.", short="c"),
        Flag("tail", "Only this many lines from the end.", "int"),
        Flag("previous", "Read the run before the last restart.", "bool", "p"),
        Flag("prefix", "Start each line with its pod and container.", "bool"),
        Flag("follow", "Go on printing until the container ends.", "bool", "f"),
        Flag("all-containers", "Every container of the pod.", "bool"),
        Flag("all-pods", "Every pod of the workload.", "bool"),
        Flag("since", "Only lines newer than this, such as 5m.", "duration"),
        Flag("since-time", "Only lines from this time on."),
        Flag("timestamps", "Start each line with its time.", "bool"),
        Flag("limit-bytes", "Only this much.", "int"),
        Flag("ignore-errors", "Go on after a container that has no log.", "bool"),
        *ignored("max-log-requests=", "pod-running-timeout=", "insecure-skip-tls-verify-backend"),
    ),
    examples=(
        "logs web --previous",
        "logs -n kube-system -l component=kube-scheduler",
    ),
    completes="pods",
)
