"""ps, which shows the kubelet's flags and its config file."""

from __future__ import annotations

from collections.abc import Iterator

from simulator.api.store import Store
from simulator.clock import datetime_at
from simulator.kube.hashing import stable_hash
from simulator.machine import machine
from simulator.machine.containers import containers_on
from simulator.shell.commands.input_files import print_lines
from simulator.shell.invocation import CommandFunction, Invocation


def service_command(store: Store, node: str, name: str) -> str:
    return " ".join(machine.kubelet_command(store, node)) if name == "kubelet" else "/usr/bin/containerd"


def process_id(name: str) -> int:
    """The kubelet's is the one that its journal shows."""
    return 1021 if name == "kubelet" else 1100 + stable_hash(name) % 8000


def processes(store: Store, node: str) -> Iterator[tuple[int, float, str]]:
    for name in machine.SERVICES:
        if (service := machine.service_of(store, node, name)).state == "active":
            yield process_id(name), service.since, service_command(store, node, name)
    running = {
        container.pod.name: container for container in containers_on(store, node) if container.state == "Running"
    }
    for static in machine.existing_machine(store, node)["staticPods"].values():
        if static.program and (container := running.get(static.pod["metadata"]["name"])):
            first = static.pod["spec"]["containers"][0]
            yield (
                process_id(container.id),
                container.created,
                " ".join((*first.get("command", ()), *first.get("args", ()))),
            )


def ps(call: Invocation) -> int:
    store, node = call.api.store, call.session.login.node
    found = [(process_id("bash"), call.api.clock.now, "-bash")]
    if call.args and node:
        call.meter.spend(100 + 30 * len(store.pods_on(node)))
        found += processes(store, node)
    if any("u" in word for word in call.args):
        title = "USER         PID %CPU %MEM    VSZ   RSS TTY      STAT START   TIME COMMAND"
        row = "root     {:7}  0.0  0.0      0     0 ?        Ssl  {:%H:%M}   0:00 {}"
    else:
        title = "UID          PID    PPID  C STIME TTY          TIME CMD"
        row = "root     {:7}       1  0 {:%H:%M} ?        00:00:00 {}"
    print_lines(
        call,
        [title, *(row.format(pid, datetime_at(since), words) for pid, since, words in sorted(found))],
    )
    return 0


COMMANDS: dict[str, CommandFunction] = {"ps": ps}
