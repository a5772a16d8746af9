"""crictl: a node's containers as its runtime sees them, whatever the API server knows."""

from __future__ import annotations

from collections.abc import Sequence

from simulator.api.errors import ApiError
from simulator.api.protocol import Options
from simulator.machine.containers import RuntimeContainer, containers_on
from simulator.machine.initial_files import RUNTIME_SOCKET
from simulator.machine.machine import service_of
from simulator.messages import Caveat, Message
from simulator.shell.following import converse
from simulator.shell.invocation import CommandError, CommandFunction, Invocation, NotSimulatedError
from simulator.shell.node.login import current_node
from simulator.shell.options import ParsedOptions, read_options
from simulator.shell.patterns import Regex
from simulator.shell.tabwriter import table

SHORT_ID = 13
# From each bound on, an age is counted in that unit.
AGE_UNITS = ((2 * 86400, 86400, "days"), (2 * 3600, 3600, "hours"), (120, 60, "minutes"), (2, 1, "seconds"))


def crictl(call: Invocation) -> int:
    spec = "a,all q,quiet name: namespace: s,state: p,pod: no-trunc tail: f,follow r,runtime-endpoint:"
    runs = call.api.settings.rules.runs_containers
    if runs and call.args[:1] == ["exec"]:
        options = read_options(call.args[1:], "i,interactive t,tty s,sync", in_front=True)
        options.operands.insert(0, "exec")
    else:
        options = read_options(call.args, spec)
    node, verbs = current_node(call), VERBS | (PROCESS_VERBS if runs else {})
    if not options.operands:
        raise CommandError("usage: crictl ps [-a] | pods | logs CONTAINER")
    verb = options.operands[0]
    if runs and verb not in verbs:
        raise NotSimulatedError(
            Caveat("Podium does not simulate crictl {verb}, only ps, pods, logs, exec and stop.", verb=verb)
        )
    if verb not in verbs:
        raise NotSimulatedError(Caveat("Podium does not simulate crictl {verb}, only ps, pods and logs.", verb=verb))
    if service_of(call.api.store, node, "containerd").state != "active":
        call.err(
            f'FATA[0000] validate service connection: validate CRI v1 runtime API for endpoint "{RUNTIME_SOCKET}": '
            'rpc error: code = Unavailable desc = connection error: desc = "transport: Error while dialing: dial unix '
            f'{RUNTIME_SOCKET.removeprefix("unix://")}: connect: no such file or directory"\n'
        )
        return 1
    containers = containers_on(call.api.store, node, with_ended=runs)
    call.meter.spend(40 * len(containers))
    return verbs[verb](call, options, containers)


def age(call: Invocation, container: RuntimeContainer) -> str:
    seconds = int(call.api.clock.now - container.created)
    for singular, start in (
        ("Less than a second", 0),
        ("1 second", 1),
        ("About a minute", 60),
        ("About an hour", 3600),
    ):
        if start <= seconds < max(2 * start, 1):
            return f"{singular} ago"
    return next((f"{seconds // unit} {name} ago" for bound, unit, name in AGE_UNITS if seconds >= bound), "")


def show(call: Invocation, options: ParsedOptions, rows: Sequence[Sequence[object]]) -> int:
    call.out("".join(f"{row[0]}\n" for row in rows[1:]) if "q" in options else table(rows))
    return 0


def list_containers(call: Invocation, options: ParsedOptions, containers: Sequence[RuntimeContainer]) -> int:
    state = options.get("s", "" if "a" in options else "running")
    name = Regex(call.meter, options.get("name", "^"), "perl")
    length = None if "q" in options or "no-trunc" in options else SHORT_ID
    rows = [
        (
            item.id[:length],
            item.image,
            age(call, item),
            item.state,
            item.name,
            item.attempt,
            item.pod_id[:length],
            item.pod.name,
            item.pod.namespace,
        )
        for item in containers
        if state.lower() in ("", item.state.lower())
        and name.search(item.name)
        and item.pod_id.startswith(options.get("p"))
        if options.get("namespace") in ("", item.pod.namespace)
    ]
    titles = ("CONTAINER", "IMAGE", "CREATED", "STATE", "NAME", "ATTEMPT", "POD ID", "POD", "NAMESPACE")
    return show(call, options, [titles, *rows])


def list_pods(call: Invocation, options: ParsedOptions, containers: Sequence[RuntimeContainer]) -> int:
    name = Regex(call.meter, options.get("name", "^"), "perl")
    length = None if "q" in options or "no-trunc" in options else SHORT_ID
    rows = [
        (pod_id[:length], age(call, item), "Ready", item.pod.name, item.pod.namespace, 0, "(default)")
        for pod_id, item in {container.pod_id: container for container in containers}.items()
        if name.search(item.pod.name) and options.get("namespace") in ("", item.pod.namespace)
    ]
    return show(call, options, [("POD ID", "CREATED", "STATE", "NAME", "NAMESPACE", "ATTEMPT", "RUNTIME"), *rows])


def chosen(call: Invocation, options: ParsedOptions, containers: Sequence[RuntimeContainer]) -> RuntimeContainer | None:
    prefix = "".join(options.operands[1:2])
    if not prefix:
        call.err("FATA[0000] ID cannot be empty\n")
        return None
    if not (found := next((container for container in containers if container.id.startswith(prefix)), None)):
        call.err(
            f"FATA[0000] rpc error: code = NotFound desc = "
            f'an error occurred when try to find container "{prefix}": not found\n'
        )
        call.hint(
            Message("It takes the id in the first column of crictl ps -a. A container that restarts gets a new one.")
        )
    return found


def logs(call: Invocation, options: ParsedOptions, containers: Sequence[RuntimeContainer]) -> int:
    if not (found := chosen(call, options, containers)):
        return 1
    wanted = Options(previous=found.is_replaced, tail_lines=options.count("tail", 0) if "tail" in options else None)
    if log := call.host.runtime.streaming.log(found.pod_uid, found.name, wanted):
        call.out(call.meter.handle(log.text))
        if log.caveat:
            call.hint(log.caveat)
        return 0
    if not found.log and found.state == "Exited":
        call.hint(Message("It stopped before it logged anything. journalctl -u kubelet says why."))
    elif not found.log:
        raise NotSimulatedError(
            Caveat("Podium does not simulate the programs in ordinary pods, so only the control plane's have logs.")
        )
    for line in found.log[max(len(found.log) - options.count("tail", len(found.log)), 0) :]:
        call.stdout.write_line(call.meter.handle(line))
    return 0


def execute(call: Invocation, options: ParsedOptions, containers: Sequence[RuntimeContainer]) -> int:
    if not (found := chosen(call, options, containers)):
        return 1
    if not (command := tuple(word for word in options.operands[2:3] if word != "--") + tuple(options.operands[3:])):
        raise CommandError("usage: crictl exec [-it] CONTAINER COMMAND")
    wanted = Options(command=command, stdin="i" in options)
    try:
        stream = found.state == "Running" and call.host.runtime.streaming.exec(found.pod_uid, found.name, wanted)
    except ApiError as error:
        call.err(f"FATA[0000] execing command in container: {error.message}\n")
        return 1
    if not stream and found.state == "Running":
        raise NotSimulatedError(Caveat("Podium does not simulate running a command in {pod}.", pod=found.pod.name))
    if not stream:
        call.err("FATA[0000] execing command in container: container is in CONTAINER_EXITED state\n")
        return 1
    if status := converse(call, stream, sends_input="i" in options):
        call.err(f"FATA[0000] execing command in container: command terminated with exit code {status}\n")
    return int(bool(status))


def stop(call: Invocation, options: ParsedOptions, containers: Sequence[RuntimeContainer]) -> int:
    if not (found := chosen(call, options, containers)):
        return 1
    if found.state == "Running" and not call.host.runtime.streaming.stop(found.pod_uid, found.name):
        raise NotSimulatedError(Caveat("Podium does not simulate stopping the control plane's containers."))
    call.host.settle()
    call.out(f"{options.operands[1]}\n")
    return 0


VERBS = {"ps": list_containers, "pods": list_pods, "logs": logs}
PROCESS_VERBS = {"exec": execute, "stop": stop}
COMMANDS: dict[str, CommandFunction] = {"crictl": crictl}
