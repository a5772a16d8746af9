"""systemctl and service, for a node's kubelet and containerd."""

from __future__ import annotations

import posixpath
from collections.abc import Iterator

from simulator.clock import datetime_at
from simulator.machine import machine
from simulator.machine.initial_files import UNIT, UNIT_DROP_IN
from simulator.machine.machine import SERVICES, ServiceVerb, SystemdService
from simulator.messages import Caveat, Message, listed
from simulator.shell.commands.input_files import print_lines
from simulator.shell.invocation import CommandError, CommandFunction, Invocation, NotSimulatedError
from simulator.shell.node.journalctl import journal_lines
from simulator.shell.node.login import current_node
from simulator.shell.node.processes import process_id, service_command
from simulator.shell.options import read_options

CHANGES: dict[str, ServiceVerb] = {
    "start": "start",
    "stop": "stop",
    "restart": "restart",
    "enable": "enable",
    "disable": "disable",
}
QUESTIONS = ("status", "is-active", "is-enabled", "cat")
NOT_SIMULATED = (
    "edit",
    "kill",
    "mask",
    "unmask",
    "reload",
    "show",
    "is-failed",
    "list-unit-files",
    "reboot",
    "poweroff",
)
SUBSTATES = {"active": "running", "inactive": "dead", "activating": "auto-restart"}
NOT_ACTIVE, UNKNOWN_UNIT, NOT_INSTALLED = 3, 4, 5
CHANGE_COST = 600


def systemctl(call: Invocation) -> int:
    options = read_options(call.args, "now no-pager l,full q,quiet a,all n,lines: t,type:")
    node, (verb, *units) = current_node(call), options.operands or ["list-units"]
    if verb in ("daemon-reload", "daemon-reexec"):
        machine.daemon_reload(call.api, node)
        return 0
    if verb == "list-units" or (verb == "status" and not units):
        return list_units(call, node)
    if verb in NOT_SIMULATED:
        raise NotSimulatedError(Caveat("Podium does not simulate systemctl {verb}.", verb=verb))
    if verb not in (*CHANGES, *QUESTIONS):
        call.err(f"Unknown command verb {verb}.\n")
        if verb in SERVICES and units:
            call.hint(Message("The verb comes first: systemctl {verb} {unit}", verb=units[0], unit=verb))
        else:
            call.hint(Message("Try status or restart."))
        return 1
    if not units:
        call.err("Too few arguments.\n")
        return 1
    status = 0
    for name in (unit.removesuffix(".service") for unit in units):
        call.meter.spend(CHANGE_COST)
        if name not in SERVICES:
            status = no_such_unit(call, verb, name)
        elif verb in CHANGES:
            change(call, node, name, CHANGES[verb])
            if "now" in options and verb in ("enable", "disable"):
                change(call, node, name, "start" if verb == "enable" else "stop")
        else:
            lines, status = answer(call, node, name, verb, options.count("n", 10))
            print_lines(call, [] if "q" in options else lines)
    return status


def no_such_unit(call: Invocation, verb: str, name: str) -> int:
    unit = f"{name}.service"
    call.err(
        f"Failed to {verb} {unit}: Unit {unit} not found.\n"
        if verb in CHANGES
        else f"Unit {unit} could not be found.\n"
    )
    if name.startswith(("kube-", "etcd")):
        call.hint(Message("{name} is a pod, not a service. See crictl ps -a and /etc/kubernetes/manifests.", name=name))
    else:
        call.hint(Caveat("Podium simulates the services {services}.", services=listed(SERVICES)))
    return NOT_INSTALLED if verb in CHANGES else UNKNOWN_UNIT


def warn_of_changed_unit(call: Invocation, node: str, name: str) -> None:
    if name == "kubelet" and machine.needs_daemon_reload(call.api.store, node):
        call.err(
            "Warning: The unit file, source configuration file or drop-ins of kubelet.service changed on disk. "
            "Run 'systemctl daemon-reload' to reload units.\n"
        )


def change(call: Invocation, node: str, name: str, verb: ServiceVerb) -> None:
    link = f"/etc/systemd/system/multi-user.target.wants/{name}.service"
    was_enabled = machine.service_of(call.api.store, node, name).enabled
    if verb == "enable" and not was_enabled:
        call.err(f"Created symlink {link} → {unit_path(name)}.\n")
    elif verb == "disable" and was_enabled:
        call.err(f'Removed "{link}".\n')
    warn_of_changed_unit(call, node, name)
    machine.control_service(call.api, node, name, verb)


def unit_path(name: str) -> str:
    return f"{posixpath.dirname(UNIT)}/{name}.service"


def answer(call: Invocation, node: str, name: str, verb: str, journal_length: int) -> tuple[list[str], int]:
    service = machine.service_of(call.api.store, node, name)
    status = NOT_ACTIVE * (service.state != "active")
    if verb == "is-active":
        return [service.state], status
    if verb == "is-enabled":
        return [enablement(service)], int(not service.enabled)
    warn_of_changed_unit(call, node, name)
    if verb == "cat":
        if name != "kubelet":
            raise NotSimulatedError(Caveat("Podium does not simulate the unit file of {name}.", name=name))
        return "\n".join(f"# {path}\n{call.files.read(path)}" for path in (UNIT, UNIT_DROP_IN)).splitlines(), 0
    journal = journal_lines(call, node, [name])[-journal_length:] if journal_length else []
    return [*status_lines(call, node, name, service), *[""] * bool(journal), *journal], status


def enablement(service: SystemdService) -> str:
    return "enabled" if service.enabled else "disabled"


def status_lines(call: Invocation, node: str, name: str, service: SystemdService) -> Iterator[str]:
    pid, command = process_id(name), service_command(call.api.store, node, name)
    since = f"{datetime_at(service.since):%a %Y-%m-%d %H:%M:%S} UTC"
    result = " (Result: exit-code)" * (service.state == "activating")
    yield f"{'○' if service.state == 'inactive' else '●'} {machine.unit_title(name)}"
    yield f"     Loaded: loaded ({unit_path(name)}; {enablement(service)}; preset: enabled)"
    if name == "kubelet":
        yield f"    Drop-In: {posixpath.dirname(UNIT_DROP_IN)}"
        yield f"             └─{posixpath.basename(UNIT_DROP_IN)}"
    yield f"     Active: {service.state} ({SUBSTATES[service.state]}){result} since {since}; {ago(call, service)}"
    if service.state == "active":
        yield f"   Main PID: {pid} ({name})"
        yield f"     CGroup: /system.slice/{name}.service"
        yield f"             └─{pid} {command}"
    else:
        ending = f"(code=exited, status={service.exit_status or '0/SUCCESS'})"
        yield f"    Process: {pid} ExecStart={command} {ending}"
        yield f"   Main PID: {pid} {ending}"


def ago(call: Invocation, service: SystemdService) -> str:
    minutes, rest = divmod(int(call.api.clock.now - service.since), 60)
    if minutes >= 60:
        return f"{minutes // 60}h {minutes % 60}min ago"
    return f"{minutes}min ago" if minutes >= 5 else f"{minutes}min {rest}s ago" if minutes else f"{rest}s ago"


def list_units(call: Invocation, node: str) -> int:
    rows = [("UNIT", "LOAD", "ACTIVE", "SUB", "DESCRIPTION")]
    for name in SERVICES:
        state = machine.service_of(call.api.store, node, name).state
        unit, description = machine.unit_title(name).split(" - ")
        rows.append((unit, "loaded", state, SUBSTATES[state], description))
    print_lines(call, ("  {:18} {:6} {:10} {:12} {}".format(*row) for row in rows))
    return 0


def service_command_line(call: Invocation) -> int:
    if not call.args[1:]:
        raise CommandError("usage: service NAME start|stop|restart|status")
    return call.call(["systemctl", call.args[1], call.args[0]])


COMMANDS: dict[str, CommandFunction] = {"systemctl": systemctl, "service": service_command_line}
