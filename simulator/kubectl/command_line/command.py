"""A verb, or a group of them."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from simulator.kubectl.call import Call
from simulator.kubectl.command_line.flags import Flag


class Command(NamedTuple):
    name: str
    summary: str
    run: Callable[[Call], None] | None = None  # without one, it prints its help
    usage: str = ""
    flags: tuple[Flag, ...] = ()
    examples: tuple[str, ...] = ()  # each follows the word kubectl
    aliases: tuple[str, ...] = ()
    subcommands: tuple[Command, ...] = ()
    completes: str = ""  # what Tab offers: "objects" for a kind and then names, "kinds", or one kind such as "nodes"
    needs_containers: bool = False  # which run only in version 2
    simulated: bool = True  # if not, it is refused whatever its flags

    def subcommand(self, word: str) -> Command | None:
        return next((command for command in self.subcommands if word in (command.name, *command.aliases)), None)


def unsimulated_commands(*names: str) -> tuple[Command, ...]:
    return tuple(Command(name, "Not simulated.", simulated=False) for name in names)
