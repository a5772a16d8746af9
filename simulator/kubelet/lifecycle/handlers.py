"""What a probe or a hook does: run a command, ask for a page, open a port, or sleep."""

from __future__ import annotations

from typing import Literal, NamedTuple

from simulator.kube.go_format import quoted
from simulator.kube.objects import Manifest
from simulator.kube.types import Container
from simulator.kubelet.lifecycle.context import PodContext
from simulator.kubelet.lifecycle.state import RunningHandler
from simulator.runtime.answers import ContainerKey, ExecResult, PortAnswer, RunningExec

HANDLER_COST = 15
LOOPBACK = ("localhost", "127.0.0.1")
MOST_OUTPUT = 10 * 1024
REFUSED = PortAnswer(is_connected=False, is_lasting=True)


class Result(NamedTuple):
    outcome: Literal["success", "failure", "error"]  # after an error, a probe's result is unknown
    output: str = ""
    is_lasting: bool = False
    code: int = 0  # a command's exit code, or a reply's HTTP status


def run_handler(
    context: PodContext, container: Container, handler: Manifest, timeout: float
) -> Result | RunningHandler:
    context.api.budget.spend(HANDLER_COST)
    if "sleep" in handler:
        seconds = min(handler["sleep"].get("seconds", 0), timeout)
        return RunningHandler(context.now + seconds) if seconds > 0 else Result("success")
    if "exec" in handler:
        answer = context.runtime.exec(ContainerKey(context.uid, container["name"]), handler["exec"].get("command", ()))
        return RunningHandler(context.now + timeout, answer) if isinstance(answer, RunningExec) else exec_result(answer)
    action = handler.get("httpGet") or handler.get("tcpSocket") or handler.get("grpc") or {}
    if (port := port_number(container, action.get("port", 0))) is None:
        return Result("error", f"strconv.Atoi: parsing {quoted(action['port'])}: invalid syntax", is_lasting=True)
    if "httpGet" in handler:
        return http_get(context, action, port)
    reply = context.runtime.connect(context.uid, port) if reaches_pod(context, action) else REFUSED
    if reply.is_connected:
        return Result("success", is_lasting=reply.is_lasting)
    if "grpc" in handler:
        service = quoted(f"{context.addresses.pod}:{port}")
        late = f"timeout: failed to connect service {service} within {timeout:g}s: context deadline exceeded"
        return Result("failure", late, reply.is_lasting)
    return Result("failure", refusal(context, action, port), reply.is_lasting)


def exec_result(answer: ExecResult) -> Result:
    if answer.error:
        return Result("error", answer.error, answer.is_lasting)
    return Result("failure" if answer.code else "success", answer.output[:MOST_OUTPUT], answer.is_lasting, answer.code)


def cancel(context: PodContext, running: RunningHandler | None) -> None:
    if running and running.process:
        context.runtime.cancel_exec(running.process)


def port_number(container: Container, port: int | str) -> int | None:
    if isinstance(port, int):
        return port
    return next((item["containerPort"] for item in container.get("ports", ()) if item.get("name") == port), None)


def reaches_pod(context: PodContext, action: Manifest) -> bool:
    """The kubelet connects from the node, so its localhost is not the pod's."""
    return action.get("host") not in LOOPBACK or context.spec.get("hostNetwork", False)


def refusal(context: PodContext, action: Manifest, port: int) -> str:
    address = action.get("host", "").replace("localhost", "127.0.0.1") or context.addresses.pod
    return f"dial tcp {address}:{port}: connect: connection refused"


def http_get(context: PodContext, action: Manifest, port: int) -> Result:
    path = "/" + action.get("path", "").removeprefix("/")
    reply = context.runtime.http_get(context.uid, port, path) if reaches_pod(context, action) else REFUSED
    scheme = action.get("scheme", "HTTP").lower()
    url = f"{scheme}://{action.get('host') or context.addresses.pod}:{port}{path}"
    if reply.status and scheme == "https" and reply.speaks_tls is False:
        return Result(
            "failure", f"Get {quoted(url)}: http: server gave HTTP response to HTTPS client", reply.is_lasting
        )
    if scheme == "http" and reply.speaks_tls:
        reply = reply._replace(status=400)
    if 200 <= reply.status < 400:
        return Result("success", "", reply.is_lasting, reply.status)
    if reply.status:
        return Result("failure", f"HTTP probe failed with statuscode: {reply.status}", reply.is_lasting, reply.status)
    cause = "EOF" if reply.is_connected else refusal(context, action, port)
    return Result("failure", f"Get {quoted(url)}: {cause}", reply.is_lasting)


def hook_failure(context: PodContext, container: Container, handler: Manifest, result: Result) -> str:
    """Empty if the hook worked. An HTTP hook works whatever the status of its reply."""
    if result.outcome == "success" or ("httpGet" in handler and result.code):
        return ""
    where = f"for Container {quoted(container['name'])} in Pod {quoted(context.full_name)} failed - error:"
    if "exec" not in handler:
        return f"HTTP lifecycle hook ({handler.get('httpGet', {}).get('path', '')}) {where} {result.output}"
    command = " ".join(handler["exec"].get("command", ()))
    if result.outcome == "error":
        return f'Exec lifecycle hook ([{command}]) {where} {result.output}, message: ""'
    cause = f"command '{command}' exited with {result.code}: {result.output}"
    return f"Exec lifecycle hook ([{command}]) {where} {cause}, message: {quoted(result.output)}"
