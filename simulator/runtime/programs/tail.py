"""tail, which can follow files in a container."""

from __future__ import annotations

from msgspec.structs import replace

from simulator.runtime.programs.software import shell_of
from simulator.runtime.steadiness import FOLLOW
from simulator.shell.commands.text import head_or_tail, read_tail_options
from simulator.shell.filesystem import NULL
from simulator.shell.invocation import CommandError, CommandFunction, Invocation
from simulator.shell.language.suspension import Suspended, Wait
from simulator.shell.language.syntax import command_of
from simulator.shell.options import whole_number

ABSENT = -1


def tail(call: Invocation) -> int:
    options = read_tail_options(call.args, "F retry s:")
    amounts = [f"-{name}{options.get(name)}" for name in "ncq" if name in options]
    status = head_or_tail(replace(call, args=[*amounts, "--", *options.operands]))
    paths, retries = [path for path in options.operands if path != NULL], "F" in options or "retry" in options
    if ("f" not in options and "F" not in options) or not options.operands:
        return status
    followed = [path for path in paths if retries or call.files.is_file(path)]
    if paths and not followed:
        raise CommandError("no files" if shell_of(call).image.userland.is_busybox else "no files remaining")
    if not followed:
        raise Suspended(Wait())
    return wait_for_more(call, followed[-1] if "q" not in options and followed[1:] else "", followed)


def length_of(call: Invocation, path: str) -> int:
    return len(call.files.read(path)) if call.files.is_file(path) else ABSENT


def wait_for_more(call: Invocation, shown: str, paths: list[str]) -> int:
    """`shown` is the file whose heading was printed last, if there are headings."""
    pairs = (word for path in paths for word in (path, str(length_of(call, path))))
    raise Suspended(Wait(on="files"), command_of(FOLLOW, shown, *pairs))


def follow(call: Invocation) -> int:
    shown, paths = "".join(call.args[:1]), list(call.args[1::2])
    for path, seen in zip(paths, (whole_number(word) or 0 for word in call.args[2::2]), strict=False):
        if not call.files.is_file(path):
            continue
        text = call.files.read(path)
        if seen == ABSENT and shell_of(call).image.userland.is_busybox:
            call.err(f"tail: {path} has appeared; following end of new file\n")
        elif seen == ABSENT:
            call.err(f"tail: '{path}' has appeared;  following new file\n")
        if new := text[seen:] if 0 <= seen <= len(text) else text:
            call.out(f"\n==> {path} <==\n" * (shown not in ("", path)) + new)
            shown = shown and path
    return wait_for_more(call, shown, paths)


COMMANDS: dict[str, CommandFunction] = {"tail": tail, FOLLOW: follow}
