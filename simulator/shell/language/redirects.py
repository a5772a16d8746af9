"""Points a command's streams at files and at each other."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from simulator.messages import Caveat
from simulator.shell.filesystem import NULL, FileError, FileSystem
from simulator.shell.language.expansion import Expander
from simulator.shell.language.suspension import Suspended, fed
from simulator.shell.language.syntax import Redirect, Redirected, ShellError, literal
from simulator.shell.sizes import FILE_TOO_LARGE, OUTPUT_TOO_LARGE
from simulator.shell.streams import Input, Output, Streams

STANDARD = {"/dev/stdout": 1, "/dev/stderr": 2, "/dev/tty": 2}
REDIRECT_COST = 20


class InputFileError(FileError):
    """Some shells word it otherwise than a fault in writing."""


def input_from(files: FileSystem, path: str) -> Input:
    try:
        return Input(files.read(path))
    except FileError as error:
        raise InputFileError(error.path, error.reason) from error


@contextmanager
def redirected(streams: Streams, redirects: Iterable[Redirect], expander: Expander) -> Iterator[Streams]:
    """A file is emptied at once, as in bash, and gets its text when the command ends."""
    stdin, outputs = streams.stdin, {1: streams.stdout, 2: streams.stderr}
    opened: list[tuple[FileSystem, str, Output]] = []
    files = expander.shell.files
    reopened: list[Redirect] = []  # for a command that is suspended
    for redirect in redirects:
        files.meter.spend(REDIRECT_COST)
        operator, descriptor = redirect.operator, redirect.descriptor
        if operator == "<&" or descriptor not in ((0,) if operator[0] == "<" else (1, 2)):
            raise ShellError(Caveat("Podium does not simulate file descriptors other than 0, 1 and 2."))
        if operator.startswith("<<"):
            stdin = Input(expander.text(redirect.target) + "\n" * (operator == "<<<"))
            continue
        target = target_of(redirect, expander)
        if operator != "<":
            is_file = not (target in STANDARD or (operator == ">&" and target in ("1", "2", "-")))
            appending = "&>>" if "&" in operator else ">>"
            reopened.append(Redirect(descriptor, appending if is_file else operator, literal(target)))
        if operator == "<":
            stdin = stdin if target == "/dev/stdin" else input_from(files, target)
        elif operator == ">&" and target in ("1", "2", "-"):
            outputs[descriptor] = Output() if target == "-" else outputs[int(target)]
        elif target in STANDARD:
            outputs[descriptor] = outputs[STANDARD[target]]
        else:
            (files.append if operator.endswith(">>") else files.write)(target, "")
            output = Output(OUTPUT_TOO_LARGE if target == NULL else FILE_TOO_LARGE)
            opened.append((files, target, output))
            outputs |= dict.fromkeys((1, 2) if "&" in operator else (descriptor,), output)
    try:
        yield Streams(stdin, outputs[1], outputs[2])
    except Suspended as suspended:
        rest = Redirected(suspended.rest, tuple(reopened)) if reopened else suspended.rest
        suspended.rest = rest if stdin is streams.stdin else fed(rest, stdin.read())
        raise
    finally:
        for system, path, output in opened:
            if output.text and system.is_file(path):
                system.append(path, output.text)


def target_of(redirect: Redirect, expander: Expander) -> str:
    fields = expander.fields([redirect.target])
    if len(fields) != 1:
        name = "".join(getattr(part, "text", f"${getattr(part, 'name', '(...)')}") for part in redirect.target)
        raise ShellError(f"{name}: ambiguous redirect")
    return fields[0]
