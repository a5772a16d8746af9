"""How the shells and tools of images word their errors."""

from __future__ import annotations

import re

from simulator.runtime.images.image import Dialect, Image
from simulator.shell.filesystem import MISSING, FileError
from simulator.shell.language.redirects import InputFileError
from simulator.shell.session import Login

BUSYBOX_FILE_COMPLAINTS = {
    **dict.fromkeys(("cat", "tail"), "can't open '{}'"),
    **dict.fromkeys(("chmod", "head", "ls", "sed", "touch"), "{}"),
    "cp": "can't stat '{}'",
    "mkdir": "can't create directory '{}'",
    "mv": "can't rename '{}'",
    "rm": "can't remove '{}'",
    "rmdir": "'{}'",
}
# bash's errors, and what ash and dash say in their place.
BASH_ERRORS = {
    r"unexpected EOF while looking for matching `[\"']'": (
        "syntax error: unterminated quoted string",
        "Syntax error: Unterminated quoted string",
    ),
    r"syntax error: unexpected end of file": (
        "syntax error: unexpected end of file",
        "Syntax error: end of file unexpected",
    ),
    r"syntax error near unexpected token `(.{1,20})'": (
        r'syntax error: unexpected "\1"',
        r'Syntax error: "\1" unexpected',
    ),
    r"(\w+): unbound variable": (r"\1: parameter not set", r"\1: parameter not set"),
}
ONLY_IN: dict[str, tuple[Dialect, ...]] = {
    "declare": ("bash",),
    "let": ("ash", "bash"),
    "source": ("ash", "bash"),
}


def dialect_of(image: Image, login: Login) -> Dialect:
    return "bash" if login.program == "bash" else image.userland.sh


def has_builtin(dialect: Dialect, name: str) -> bool:
    return dialect in ONLY_IN.get(name, (dialect,))


def prefix_of(dialect: Dialect, login: Login, about: str) -> str:
    """The tree of a script has no line numbers, so this takes the first line that holds the word."""
    line = login.script.count("\n", 0, max(login.script.find(about), 0)) + 1
    name, is_file = login.arguments[0], login.arguments[0].rpartition("/")[2] != login.program
    if dialect == "dash":
        return f"{name}: {line}: "
    return f"{name}: line {line}: " if is_file or (dialect == "bash" and login.script) else f"{name}: "


def reworded(dialect: Dialect, error: str) -> str:
    for pattern, (in_ash, in_dash) in BASH_ERRORS.items() if dialect != "bash" else ():
        if found := re.match(pattern, error):
            return found.expand(in_ash if dialect == "ash" else in_dash)
    return error


def not_found(dialect: Dialect, name: str) -> str:
    if dialect != "bash":
        return f"{name}: not found"
    return f"{name}: {MISSING if '/' in name else 'command not found'}"


def file_fault(dialect: Dialect, error: FileError, command: str) -> tuple[str, int]:
    """Of a redirect or of `cd`, with the exit status."""
    path, reason, is_missing = error.path, error.reason, error.reason == MISSING
    if dialect == "bash":
        return f"{command}: {error}".removeprefix(": "), 1
    if command == "cd":
        return (f"cd: line 0: can't cd to {path}: {reason}" if dialect == "ash" else f"cd: can't cd to {path}"), 2
    if dialect == "ash":
        verb, absent = (
            ("open", "no such file") if isinstance(error, InputFileError) else ("create", "nonexistent directory")
        )
        return f"can't {verb} {path}: {absent if is_missing else reason}", 1
    verb, absent = (
        ("open", "No such file") if isinstance(error, InputFileError) else ("create", "Directory nonexistent")
    )
    return f"cannot {verb} {path}: {absent if is_missing else reason}", 2
