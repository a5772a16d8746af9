"""kubectl's entry: find the verb, read its flags, run it and report what failed."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from simulator.kubectl.call import Call
from simulator.kubectl.client import Connection
from simulator.kubectl.command_line.command import Command
from simulator.kubectl.command_line.flags import GLOBAL, PRINTING, TRUTHS, Flag, FlagError, parse_flags, with_global
from simulator.kubectl.command_line.help import command_help, overview
from simulator.kubectl.command_line.typos import flag_hint, unknown_subcommand, unknown_verb
from simulator.kubectl.errors import KubectlError, failure_text, not_simulated
from simulator.kubectl.printers.printing import check_output
from simulator.kubectl.verbs.registry import NO_CONTAINERS, OTHER_WAYS_IN, UNSIMULATED, verb_named
from simulator.messages import Message
from simulator.shell.invocation import Invocation

KUBECTL = Command("kubectl", "")


class Found(NamedTuple):
    command: Command
    path: str
    rest: list[str]  # the words that did not name the command


def run(invocation: Invocation, connection: Connection) -> int:
    # Some verbs compare each of their words, or of a list's items, with all the others.
    items = sum(1 + word.count(",") for word in invocation.args)
    invocation.meter.spend(100 + 20 * items + items**2 // 10)
    try:
        call, command = prepare(invocation, connection)
    except KubectlError as error:
        invocation.stderr.write_line(failure_text(error))
        if error.hint:
            invocation.hint(error.hint)
        return 1
    with call.attempt():
        if command.run and not call.on("help"):
            check_flags(call)
            command.run(call)
        elif call.on("help") or command is KUBECTL:
            call.write(overview() if command is KUBECTL else command_help(call.path, command))
        elif call.args:
            raise unknown_subcommand(call, command)
        else:
            raise KubectlError(command_help(call.path, command).rstrip(), prefix="")
    return call.finish()


def prepare(invocation: Invocation, connection: Connection) -> tuple[Call, Command]:
    words = list(invocation.args)
    if words[:1] in (["help"], ["options"]):
        words = [*words[1:], "--help"]
    command, path, rest = find_command(words)
    if command is KUBECTL and (index := first_argument(rest, GLOBAL)) is not None:
        if rest[index] in UNSIMULATED:
            hint = UNSIMULATED[rest[index]]
            has_none = hint is OTHER_WAYS_IN and not connection.rules.runs_containers
            raise not_simulated(f"kubectl {rest[index]}", NO_CONTAINERS if has_none else hint)
        if index and not any(rest[0].startswith((f"--{flag.name}", f"-{flag.short or flag.name}")) for flag in GLOBAL):
            message = f"Error: flags cannot be placed before plugin name: {rest[0]}"
            raise KubectlError(message, prefix="", hint=Message("Put the verb first, then its flags."))
        raise unknown_verb(connection.client, rest[index], rest[index + 1 :])
    if not command.simulated:
        raise not_simulated(path)
    if command.needs_containers and not connection.rules.runs_containers and "--help" not in rest:
        raise not_simulated(path, NO_CONTAINERS)
    flags = with_global(command.flags)
    try:
        return Call(invocation, connection, path, flags, parse_flags(rest, flags)), command
    except FlagError as error:
        hint = flag_hint(path, rest, error, flags)
        raise KubectlError(f"{error.message}\nSee '{path} --help' for usage.", hint=hint) from error


def find_command(words: Sequence[str]) -> Found:
    command, path, rest = KUBECTL, "kubectl", list(words)
    while (index := first_argument(rest, with_global(command.flags))) is not None:
        inner = verb_named(rest[index]) if command is KUBECTL else command.subcommand(rest[index])
        if inner is None:
            break
        command, path = inner, f"{path} {inner.name}"
        del rest[index]
    return Found(command, path, rest)


def first_argument(words: Sequence[str], flags: Sequence[Flag]) -> int | None:
    """Before the verb is known, a flag of its own is taken to have a value, as kubectl takes it."""
    is_value = False
    for index, word in enumerate(words):
        if word == "--":
            break
        if not is_value and not word.startswith("-"):
            return index
        is_lone_flag = "=" not in word and (word.startswith("--") or len(word) == 2)
        is_value = not is_value and is_lone_flag and not is_switch(word, flags)
    return None


def is_switch(word: str, flags: Sequence[Flag]) -> bool:
    return any(word in (f"--{flag.name}", f"-{flag.short}") and not flag.needs_value for flag in flags)


def check_flags(call: Call) -> None:
    for flag in call.flags:
        if flag.support == "unsimulated" and call.on(flag.name):
            raise not_simulated(f"{call.path} --{flag.name}")
    if missing := sorted(f'"{flag.name}"' for flag in call.flags if flag.required and not call.given(flag.name)):
        raise KubectlError(f"required flag(s) {', '.join(missing)} not set")
    context = call.text("context")
    if context and context not in call.invocation.session.kubeconfig.contexts:
        message = f"Error in configuration: context was not found for specified context: {context}"
        raise KubectlError(message, prefix="", hint=Message("kubectl config get-contexts lists them."))
    if call.given("record"):
        call.warn("Flag --record has been deprecated, --record will be removed in the future")
    dry_run = call.text("dry-run")
    if call.dry_run and dry_run == "unchanged":
        call.warn("--dry-run is deprecated and can be replaced with --dry-run=client.")
    elif dry_run in TRUTHS:
        replacement = call.dry_run or "none"
        call.warn(
            f"--dry-run={dry_run} is deprecated (boolean value) and can be replaced with --dry-run={replacement}."
        )
    if all(flag in call.flags for flag in PRINTING):
        check_output(call)
