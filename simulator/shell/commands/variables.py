"""Variables, aliases and the shell's options."""

from __future__ import annotations

import re

from simulator.messages import Caveat, Message
from simulator.shell.commands.input_files import print_lines
from simulator.shell.invocation import CommandFunction, Invocation, NotSimulatedError
from simulator.shell.language.expansion import DEFAULT_IFS, separator_of
from simulator.shell.language.syntax import NAME
from simulator.shell.options import read_options, unsimulated_option

SHELL_OPTIONS = {"e": "errexit", "u": "nounset", "x": "xtrace"}
NAMED_OPTIONS = (*SHELL_OPTIONS.values(), "pipefail", "vi", "emacs")


def single_quoted(text: str) -> str:
    return "'" + text.replace("'", "'\\''") + "'"


def declare(call: Invocation) -> int:
    """Also export and local."""
    login, options, status = call.session.login, read_options(call.args, "x p n", in_front=True), 0
    if not options.operands:
        print_lines(call, (f'declare -x {name}="{text}"' for name, text in sorted(login.environment.items())))
    for word in options.operands:
        name, equals, value = word.partition("=")
        if not NAME.fullmatch(name):
            call.err(f"bash: {call.name}: `{word}': not a valid identifier\n")
            status = 1
            continue
        if call.name != "export" and call.shell.shadowed:
            call.shell.shadowed[-1].setdefault(name, login.variables.get(name))
        if equals or call.name == "local":
            login.variables[name] = value
        if "n" in options:
            login.exported.discard(name)
        elif call.name == "export" or "x" in options:
            login.exported.add(name)
    if status and any(word.startswith("-") for word in options.operands):
        call.hint(Message('A value with spaces needs quotes: export do="--dry-run=client -o yaml".'))
    return status


def unset(call: Invocation) -> int:
    login, options = call.session.login, read_options(call.args, "f v")
    for name in options.operands:
        if "[" in name:
            raise NotSimulatedError(Caveat("Podium does not simulate arrays with gaps."))
        if "f" in options or not (name in login.variables or name in login.arrays):
            login.functions.pop(name, None)
        else:
            login.variables.pop(name, None)
            login.arrays.pop(name, None)
            login.exported.discard(name)
    return 0


def alias(call: Invocation) -> int:
    aliases, status = call.session.login.aliases, 0
    for word in [word for word in call.args if word != "-p"] or sorted(aliases):
        name, equals, text = word.partition("=")
        if equals and name:
            aliases[name] = text
        elif word in aliases:
            print_lines(call, [f"alias {name}={single_quoted(aliases[name])}"])
        else:
            call.err(f"bash: alias: {word}: not found\n")
            status = 1
    return status


def unalias(call: Invocation) -> int:
    aliases, status = call.session.login.aliases, 0
    for name in list(aliases) if "-a" in call.args else call.args:
        if aliases.pop(name, None) is None:
            call.err(f"bash: unalias: {name}: not found\n")
            status = 1
    return status


def set_options(call: Invocation) -> int:
    login, words = call.session.login, iter(call.args)
    if not call.args:
        print_lines(call, (f"{name}={single_quoted(text)}" for name, text in sorted(login.variables.items())))
    for word in words:
        if word == "--" or word[:1] not in ("-", "+"):
            login.arguments = (login.arguments[0], *[word] * (word != "--"), *words)
            break
        for letter in word[1:20]:
            name = next(words, "") if letter == "o" else SHELL_OPTIONS.get(letter, letter)
            if name not in NAMED_OPTIONS:
                raise unsimulated_option(name or word)
            login.options = login.options | {name} if word[0] == "-" else login.options - {name}
    return 0


def read(call: Invocation) -> int:
    options, login = read_options(call.args, "r s p: a:", in_front=True), call.session.login
    line = call.meter.handle(call.stdin.read_line())
    text = line.removesuffix("\n")
    if "r" not in options:
        call.meter.spend(text.count("\\"))
        text = re.sub(r"\\(.?)", r"\1", text)
    ifs = login.variables.get("IFS", DEFAULT_IFS)[:20]
    stripped, names = text.strip("".join(mark for mark in ifs if mark in DEFAULT_IFS)), options.operands
    call.meter.spend(len(stripped) // 10)
    if "a" in options:
        login.arrays[options.get("a")] = tuple(separator_of(ifs).split(stripped) if stripped else ())
    elif names:
        fields = separator_of(ifs).split(stripped, len(names) - 1) if names[1:] else [stripped]
        login.variables.update(zip(names, [*fields, *[""] * len(names)], strict=False))
    else:
        login.variables["REPLY"] = text
    return int(not line.endswith("\n"))


def env(call: Invocation) -> int:
    login, words = call.session.login.copy(), read_options(call.args, "", in_front=True).operands[::-1]
    call.meter.spend(login.name_count // 5)
    while words and "=" in words[-1]:
        name, _, login.variables[name] = words.pop().partition("=")
        login.exported.add(name)
    if words:
        return call.shell.in_subshell(lambda: call.call(words[::-1]), call.streams, login)
    print_lines(call, (f"{name}={text}" for name, text in login.environment.items()))
    return 0


def printenv(call: Invocation) -> int:
    if not call.args:
        return env(call)
    login = call.session.login
    found = [login.variables[name] for name in call.args if name in login.exported and name in login.variables]
    print_lines(call, found)
    return int(len(found) < len(call.args))


COMMANDS: dict[str, CommandFunction] = {
    "export": declare,
    "declare": declare,
    "local": declare,
    "unset": unset,
    "alias": alias,
    "unalias": unalias,
    "set": set_options,
    "read": read,
    "env": env,
    "printenv": printenv,
}
