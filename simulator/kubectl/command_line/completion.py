"""Tab completion of verbs, flags, kinds, names and files."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from simulator.kubectl.client import Client
from simulator.kubectl.command_line.flags import Flag, FlagError, parse_flags, with_global
from simulator.kubectl.main import KUBECTL, find_command
from simulator.kubectl.verbs.registry import MODULES

FILE_FLAGS = ("filename", "patch-file", "from-file", "from-env-file")


def complete(words: Sequence[str], client: Client, namespace: str, file_names: Iterable[str]) -> list[str]:
    """Replacements for the last of the words after "kubectl", which is empty after a space."""
    *before, typed = words or [""]
    return sorted(
        {choice for choice in choices(before, typed, client, namespace, file_names) if choice.startswith(typed)}
    )


def choices(before: list[str], typed: str, client: Client, namespace: str, file_names: Iterable[str]) -> Iterable[str]:
    command, _, rest = find_command(before)
    flags = [flag for flag in with_global(command.flags) if flag.support == "simulated"]
    spelled = {name: flag for flag in flags for name in (f"--{flag.name}", f"-{flag.short}") if name != "-"}
    if rest and rest[-1] in spelled and spelled[rest[-1]].needs_value:
        return flag_values(spelled[rest[-1]], client, file_names)
    name, equals, _ = typed.partition("=")
    if equals and name in spelled:
        return (f"{name}={value}" for value in flag_values(spelled[name], client, file_names))
    if typed.startswith("-"):
        return (f"--{flag.name}{'' if flag.kind == 'bool' else '='}" for flag in flags)
    if command is KUBECTL:
        return MODULES
    if command.subcommands:
        return (inner.name for inner in command.subcommands)
    try:
        parsed = parse_flags(rest, with_global(command.flags))
    except FlagError:
        return ()
    return arguments(command.completes, parsed.args, typed, client, str(parsed.values.get("namespace", namespace)))


def flag_values(flag: Flag, client: Client, file_names: Iterable[str]) -> Iterable[str]:
    if flag.name == "namespace":
        return names(client, "namespaces", "")
    return file_names if flag.name in FILE_FLAGS else flag.choices


def arguments(completes: str, args: list[str], typed: str, client: Client, namespace: str) -> Iterable[str]:
    if completes not in ("objects", "kinds"):
        return (name for name in names(client, completes, namespace) if name not in args)
    if "/" in typed:
        kind = typed.partition("/")[0]
        return (f"{kind}/{name}" for name in names(client, kind, namespace))
    if args:
        return arguments(args[0], args, typed, client, namespace) if args[0] not in ("objects", "kinds") else ()
    earlier = typed[: typed.rfind(",") + 1]
    return (earlier + resource.plural for resource in client.resources() if "list" in resource.verbs)


def names(client: Client, kind: str, namespace: str) -> list[str]:
    resource = client.resource_named(kind)
    found = client.all(resource.stored_kind, namespace if resource.namespaced else "") if resource else ()
    return [item["metadata"]["name"] for item in found]
