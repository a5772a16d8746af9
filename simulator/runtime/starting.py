"""Makes a container, and runs its command until it first waits."""

from __future__ import annotations

import posixpath
from collections.abc import Mapping

from simulator.kube.objects import dig
from simulator.kube.types import Container
from simulator.messages import Caveat
from simulator.runtime.answers import ContainerExit, ContainerKey, CreateFailure
from simulator.runtime.creating import create, mount_fault, root_files
from simulator.runtime.environment import ConfigError
from simulator.runtime.execs import START_ERROR, START_FAILED, idle_process, launch, start_fault
from simulator.runtime.images.registry import look_up
from simulator.runtime.processes import Processes
from simulator.runtime.sandboxes import Sandboxes
from simulator.runtime.state import MAIN, ContainerRun, Sandbox

START_COST = 40
PLAIN_COMMANDS = ("bash", "echo", "sh", "sleep")


def start(
    processes: Processes, sandbox: Sandbox, container: Container, links: Mapping[str, str], now: float
) -> CreateFailure | ContainerExit | None:
    api, key = processes.api, ContainerKey(sandbox.pod["metadata"]["uid"], container["name"])
    api.budget.spend(START_COST + len(api.settings.images))
    pull, image = look_up(container["image"], api.settings.images)
    try:
        run = create(processes, sandbox, container, image, links)
    except ConfigError as error:
        return error.failure
    if not run.command and not image.is_assumed:
        return CreateFailure("CreateContainerError", "failed to generate container spec: no command specified")
    files = root_files(sandbox, image, run.login.folder)
    Sandboxes(processes).put_container(key, run, files)
    if pull.outcome == "assumed" and not image.is_assumed:
        processes.assume(
            key, Caveat("Podium does not know this tag, and assumed that {image} exists.", image=container["image"])
        )
    if image.is_assumed and not is_interpreted(container, run):
        cause = Caveat("Podium does not know the image {image}.", image=container["image"])
        processes.add(key, idle_process(run))
        processes.go_on_assuming(key, processes.state.containers[key].processes[MAIN], cause, now)
        return None
    if fault := mount_fault(processes, run, files) or start_fault(processes, key, run.command):
        processes.state.change(key, ended=now)
        return ContainerExit(key, START_ERROR, "StartError", now, START_FAILED.format(fault))
    has_input = bool(dig(container, "stdin") or dig(container, "tty"))
    launch(processes, key, run.command, has_input=has_input, time=now)
    processes.catch_up(key, now)
    if image.is_assumed and not processes.state.containers[key].assumptions:
        caveat = Caveat(
            "Podium does not know the image {image}. It ran the command as on any Linux.", image=container["image"]
        )
        processes.assume(key, caveat)
    return None


def is_interpreted(container: Container, run: ContainerRun) -> bool:
    """Arguments alone go to an entry point that Podium does not know, unless they plainly are a command."""
    return bool(container.get("command")) or posixpath.basename("".join(run.command[:1])) in PLAIN_COMMANDS
