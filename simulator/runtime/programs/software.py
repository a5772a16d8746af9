"""The commands that a container's shell has on top of the terminal's, by image."""

from __future__ import annotations

import re
from functools import cache, lru_cache
from importlib import import_module
from typing import TYPE_CHECKING, cast

from simulator.clock import datetime_at
from simulator.runtime.dialects import BUSYBOX_FILE_COMPLAINTS
from simulator.runtime.images.catalogue import HTTPD, NGINX
from simulator.runtime.images.image import Image
from simulator.shell.invocation import CommandFunction, Invocation, Software
from simulator.shell.session import NO_PROFILE

if TYPE_CHECKING:
    from simulator.runtime.container_shell import ContainerShell

MODULES = ("jobs", "system", "tail", "http_clients", "lookups", "samples", "kube_scheduler")


def shell_of(call: Invocation) -> ContainerShell:
    return cast("ContainerShell", call.shell)


@lru_cache(maxsize=256)
def formatted(template: str, time: float) -> str:
    """A field at a time, since strftime on Windows refuses text outside its code page."""
    moment = datetime_at(int(time))
    return re.sub("%.", lambda field: moment.strftime(field[0]), template)


def software_of(image: Image) -> Software:
    has_own_code = image.server in (NGINX.server, HTTPD.server)
    return software_with(
        image.server.name if image.server and not has_own_code else "", image.is_assumed, image.userland.is_busybox
    )


@lru_cache(maxsize=256)
def software_with(server: str, is_assumed: bool, is_busybox: bool) -> Software:
    servers = import_module(f"{__package__}.servers")
    own = {} if is_assumed else {**servers.COMMANDS, **({server: servers.serve} if server else {})}
    complaints = BUSYBOX_FILE_COMPLAINTS if is_busybox else {}
    return Software({**common_commands(), **own}, NO_PROFILE, {}, None, complaints)


@cache
def common_commands() -> dict[str, CommandFunction]:
    tables = (import_module(f"{__package__}.{module}").COMMANDS for module in MODULES)
    return {name: command for table in tables for name, command in table.items()}
