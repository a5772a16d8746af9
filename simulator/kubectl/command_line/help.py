"""--help, made from each command's declaration."""

from __future__ import annotations

from collections.abc import Iterable

from simulator.kubectl.command_line.command import Command
from simulator.kubectl.command_line.flags import GLOBAL, Flag
from simulator.kubectl.verbs.registry import MODULES, UNSIMULATED, verb_named
from simulator.shell.tabwriter import aligned


def overview() -> str:
    return "\n".join(
        (
            "kubectl works on Podium's simulated cluster.\n",
            command_list(filter(None, map(verb_named, MODULES))),
            flag_list("Flags of every command", GLOBAL),
            f"Not simulated: {', '.join(sorted(UNSIMULATED))}.\n",
            'Type "kubectl COMMAND --help" for its flags and examples.\n',
        )
    )


def command_help(path: str, command: Command) -> str:
    usage = command.usage or ("COMMAND" if command.subcommands else "")
    unsimulated = ", ".join(f"--{flag.name}" for flag in command.flags if flag.support == "unsimulated")
    sections = (
        f"{command.summary}\n",
        section("Usage", [(f"{path} {usage}".rstrip(),)]),
        section("Aliases", [(", ".join(command.aliases),)] if command.aliases else []),
        command_list(command.subcommands),
        section("Examples", [(f"kubectl {example}",) for example in command.examples]),
        flag_list("Options", command.flags),
        f"Not simulated: {unsimulated}.\n" if unsimulated else "",
    )
    return "\n".join(filter(None, sections))


def section(title: str, rows: Iterable[tuple[str, ...]]) -> str:
    indented = [(f"  {row[0]}", *row[1:]) for row in rows]
    return f"{title}:\n{aligned(indented, gap=2)}" if indented else ""


def command_list(commands: Iterable[Command]) -> str:
    return section("Commands", ((command.name, command.summary) for command in commands))


def flag_list(title: str, flags: Iterable[Flag]) -> str:
    shown = sorted((flag for flag in flags if flag.support == "simulated"), key=lambda flag: flag.name)
    return section(title, ((spelling(flag), flag.help) for flag in shown))


def spelling(flag: Flag) -> str:
    letter = f"-{flag.short}, " if flag.short else "    "
    return f"{letter}--{flag.name}{'' if flag.kind == 'bool' else '='}"
