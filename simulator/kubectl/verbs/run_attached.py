"""What kubectl run does with -i or --attach, once the pod exists."""

from __future__ import annotations

from typing import cast

from msgspec.structs import replace

from simulator.api.protocol import Options
from simulator.kube.container_statuses import status_of
from simulator.kube.objects import Key, dig
from simulator.kube.types import Pod
from simulator.kubectl.call import Call
from simulator.kubectl.errors import KubectlError
from simulator.kubectl.verbs.exec import announce_session, open_stream
from simulator.messages import Message
from simulator.shell.following import converse
from simulator.shell.streams import Output

START_SECONDS = 60


def run_attached(call: Call, key: Key, container: str) -> None:
    remove = ("kubectl", "delete", "pod", key.name, "-n", key.namespace, "--wait=false") * call.on("rm")
    status: int | None = 0
    try:
        status = attach_to(call, key, container, remove or farewell(call, key, container))
    finally:
        if remove and status is not None:
            replace(call.invocation, stdout=Output() if call.on("quiet") else call.invocation.stdout).call(remove)
    if status and call.text("restart") == "Never":
        call.warn(f"pod {key.namespace}/{key.name} terminated (Error)")
        call.exit = status


def farewell(call: Call, key: Key, container: str) -> tuple[str, ...]:
    again = f"kubectl attach {key.name} -c {container} -i -t"
    is_restarted = call.on("tty") and call.text("restart") == "Always"
    return ("echo", f"Session ended, resume using '{again}' command when the pod is running") * is_restarted


def attach_to(call: Call, key: Key, container: str, afterwards: tuple[str, ...]) -> int | None:
    """The container's exit code, or None while its shell is open."""

    def exit_code() -> int | None:
        status = status_of(call.client.find(key) or {}, container)
        code: int | None = dig(dig(status, "state", "terminated") or dig(status, "lastState", "terminated"), "exitCode")
        return code

    def has_started() -> bool:
        return exit_code() is not None or bool(
            dig(status_of(call.client.find(key) or {}, container), "state", "running")
        )

    if not call.host.wait(call.seconds("pod-running-timeout") or START_SECONDS, has_started):
        hint = Message("kubectl get events says why {pod} did not start.", pod=key.name)
        raise KubectlError("timed out waiting for the condition", hint=hint)
    log = call.client.request("get", key, Options(container=container), subresource="log")
    call.write(log.body)
    if (code := exit_code()) is not None:
        return code
    stream = open_stream(call, cast("Pod", call.client.get(key)), container)
    announce_session(call)
    return converse(call.invocation, stream, sends_input=call.on("stdin"), afterwards=afterwards)
