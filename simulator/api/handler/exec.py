"""exec and attach: a stream to a process in a container, which the server gets from the node's kubelet."""

from __future__ import annotations

from simulator.api.errors import NOT_SIMULATED, ApiError, internal_error
from simulator.api.handler.log import container_asked_for, runtime_uid
from simulator.api.handler.scope import RequestScope
from simulator.api.protocol import Response
from simulator.messages import Caveat, Message

SWITCHING_PROTOCOLS = 101


def connect(scope: RequestScope) -> Response:
    pod, name, store = scope.pod(scope.key), scope.request.name, scope.api.store
    container, containers = container_asked_for(scope, pod), scope.kubelets.containers
    describe = Message("kubectl describe pod {pod} says why it is not running.", pod=name)
    if not (node := pod["spec"].get("nodeName")):
        raise ApiError("BadRequest", f"pod {name} does not have a host assigned", hint=describe)
    if not scope.kubelets.answers(store, node):
        hint = Message("The kubelet serves this. See ssh {node} systemctl status kubelet.", node=node)
        cause = f"error dialing backend: dial tcp {node}:10250: connect: connection refused"
        raise internal_error(cause, hint)
    if not containers or scope.kubelets.log_of(store, pod) is not None:
        raise ApiError(NOT_SIMULATED, Caveat("Podium does not simulate running a command in {pod}.", pod=name))
    if scope.request.subresource == "attach":
        stream = containers.attach(runtime_uid(pod), container)
    elif scope.options.command:
        stream = containers.exec(runtime_uid(pod), container, scope.options)
    else:
        raise ApiError("BadRequest", "you must specify at least 1 command")
    if not stream:
        cause = f'unable to upgrade connection: container not found ("{container}")'
        raise internal_error(cause, describe)
    return Response(SWITCHING_PROTOCOLS, stream)
