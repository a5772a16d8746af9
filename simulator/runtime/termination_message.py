"""What a container leaves in its status when it ends."""

from __future__ import annotations

from typing import TYPE_CHECKING

from simulator.kube.objects import dig
from simulator.runtime.answers import ContainerKey
from simulator.runtime.disks import MountedDisk
from simulator.runtime.logs import read_log
from simulator.runtime.state import ContainerRun

if TYPE_CHECKING:
    from simulator.runtime.processes import Processes

TERMINATION_MESSAGE_BYTES = 4096
TERMINATION_LOG_LINES = 80
TERMINATION_LOG_BYTES = 2048


def termination_message(processes: Processes, key: ContainerKey, run: ContainerRun, status: int, time: float) -> str:
    path = dig(run.spec, "terminationMessagePath") or "/dev/termination-log"
    if message := MountedDisk(processes.disks, key, lambda _: None).load().get(path):
        return message[-TERMINATION_MESSAGE_BYTES:]
    if not status or dig(run.spec, "terminationMessagePolicy") != "FallbackToLogsOnError":
        return ""
    processes.catch_up(key, time, with_log=True, most=TERMINATION_LOG_LINES)
    lines = read_log(processes.state.containers[key].log, tail=TERMINATION_LOG_LINES).lines
    return "".join(text for _, text in lines)[-TERMINATION_LOG_BYTES:]
