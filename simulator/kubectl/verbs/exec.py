"""kubectl exec and attach."""

from __future__ import annotations

from collections.abc import Sequence
from typing import cast

from simulator.api.errors import ApiError
from simulator.api.protocol import Options, Stream
from simulator.kube.objects import is_finished, key_of
from simulator.kube.types import Pod
from simulator.kubectl.call import Call
from simulator.kubectl.command_line.command import Command
from simulator.kubectl.command_line.flags import Flag, ignored, unsimulated
from simulator.kubectl.errors import KubectlError, wrapped
from simulator.kubectl.objects.containers import default_container, pods_of
from simulator.kubectl.objects.targets import fetch, queries_of
from simulator.messages import Message
from simulator.shell.following import converse

STREAMING = (
    Flag("container", "The container, if the pod has several.", short="c"),
    Flag("stdin", "Pass standard input on.", "bool", "i"),
    Flag("tty", "Act as a terminal. Use it with -i.", "bool", "t"),
    Flag("quiet", "Print only the command's own output.", "bool", "q"),
    *ignored("pod-running-timeout="),
)


def running_pod(call: Call, word: str, verb: str = "exec into") -> Pod:
    (query,) = queries_of(call, [word if "/" in word else f"pods/{word}"])
    found = fetch(call, query)[0].manifest
    pod = cast("Pod", found) if found["kind"] == "Pod" else pods_of(call, found, "attach to")[0]
    if is_finished(pod):
        hint = Message("kubectl logs {pod} still shows what it printed.", pod=pod["metadata"]["name"])
        phase = pod["status"]["phase"]
        raise KubectlError(f"cannot {verb} a container in a completed pod; current phase is {phase}", hint=hint)
    return pod


def open_stream(call: Call, pod: Pod, container: str, command: Sequence[str] = (), *, stdin: bool = False) -> Stream:
    """To a command, or else to the container's own."""
    options = Options(container=container, command=tuple(command), stdin=stdin)
    try:
        response = call.client.request("create", key_of(pod), options, subresource="exec" if command else "attach")
    except ApiError as error:
        if error.reason != "InternalError":
            raise
        raise wrapped("", error) from error
    return cast("Stream", response.body)


def execute(call: Call) -> None:
    if not call.args or call.dash == 0:
        raise KubectlError("pod, type/name or --filename must be specified")
    if call.dash is None and call.args[1:]:
        raise call.usage_error("exec [POD] [COMMAND] is not supported anymore. Use exec [POD] -- [COMMAND] instead")
    if not (command := call.args[call.dash or 1 :]):
        raise KubectlError("you must specify at least one command for the container")
    pod = running_pod(call, call.args[0])
    container = call.text("container") or default_container(call, pod)
    try:
        stream = open_stream(call, pod, container, command, stdin=call.on("stdin"))
    except KubectlError as error:
        if " " in command[0]:
            error.hint = Message("Quotes made the command one word. Leave them out, or put sh -c before them.")
        elif command[0] in ("bash", "/bin/bash") and "exec: " in error.message:
            error.hint = Message("This image has no bash. Try sh.")
        raise
    if status := converse(call.invocation, stream, sends_input=call.on("stdin")):
        call.warn(f"command terminated with exit code {status}")
        call.exit = status


def announce_session(call: Call) -> None:
    if call.on("stdin") and not call.on("quiet"):
        call.warn(
            "All commands and output from this session will be recorded in container logs, including credentials and "
            "sensitive information passed through the command prompt.\n"
            "If you don't see a command prompt, try pressing enter."
        )


def attach(call: Call) -> None:
    if not call.args:
        raise call.usage_error("at least 1 argument is required for attach")
    pod = running_pod(call, call.args[0], "attach")
    stream = open_stream(call, pod, call.text("container") or default_container(call, pod))
    announce_session(call)
    call.exit = converse(call.invocation, stream, sends_input=call.on("stdin")) or 0


EXEC = Command(
    "exec",
    "Run a command in a container.",
    execute,
    usage="POD [-c CONTAINER] -- COMMAND [ARGS...]",
    flags=(*STREAMING, *unsimulated("f|filename=")),
    examples=("exec web -- ls /etc", "exec -it web -- sh"),
    completes="pods",
    needs_containers=True,
)
ATTACH = Command(
    "attach",
    "Connect to a container's own command.",
    attach,
    usage="POD [-c CONTAINER]",
    flags=STREAMING,
    examples=("attach -it box",),
    completes="pods",
    needs_containers=True,
)
