"""Commands that show, make, copy and remove files."""

from __future__ import annotations

import posixpath
from collections.abc import Callable, Iterable

from simulator.shell.commands.input_files import InputFiles, hint_at_nodes, print_lines
from simulator.shell.filesystem import IS_FOLDER, MISSING, FileError, FileSystem
from simulator.shell.invocation import CommandError, CommandFunction, Invocation
from simulator.shell.options import read_options

SHOWN = {"\t": "^I", "\r": "^M", "\n": "$\n"}


def for_each(call: Invocation, paths: Iterable[str], complaint: str, action: Callable[[str], object]) -> int:
    status = 0
    for path in paths:
        try:
            action(path)
        except FileError as error:
            call.complain_of_file(complaint, path, error.reason)
            hint_at_nodes(call, path)
            status = 1
        except CommandError as error:
            call.complain(error)
            status = 1
    return status


def required(operands: list[str], what: str = "operand") -> list[str]:
    if not operands:
        raise CommandError(f"missing {what}")
    return operands


def cat(call: Invocation) -> int:
    options = read_options(call.args, "n,number A,show-all E,show-ends T,show-tabs e t v")
    flags = {"\t": "ATt", "\r": "Aetv", "\n": "AEe"}
    shown = {mark: text for mark, text in SHOWN.items() if any(flag in options for flag in flags[mark])}
    sources = InputFiles(call, options.operands)
    texts: Iterable[str] = (text for _, text in sources)
    if "n" in options:
        texts = (f"{number:6}\t{line}\n" for number, line in enumerate(sources.lines(2), 1))
    for text in texts:
        for mark, replacement in shown.items():
            text = (
                text.replace(mark, replacement)
                if "n" not in options
                else text[:7] + text[7:].replace(mark, replacement)
            )
        call.out(text)
    return sources.status


def destination_of(source: str, target: str, files: FileSystem) -> str:
    return posixpath.join(target, posixpath.basename(source.rstrip("/"))) if files.is_dir(target) else target


def copy(origin: FileSystem, source: str, files: FileSystem, target: str) -> None:
    if origin.is_file(source):
        files.write(target, origin.read(source))
        return
    names = origin.list(source)
    if not files.is_dir(target):
        files.make_folder(target)
    for name in names:
        copy(origin, posixpath.join(source, name), files, posixpath.join(target, name))


def copy_or_move(call: Invocation) -> int:
    options = read_options(call.args, "r,R,recursive,a,archive f,force i p v,verbose n,no-clobber")
    files, moves = call.files, call.program == "mv"
    *sources, last = required(options.operands, "file operand")
    if not sources:
        raise CommandError(f"missing destination file operand after '{last}'")
    if sources[1:] and not files.is_dir(last):
        raise CommandError(f"target '{last}': {'Not a directory' if files.exists(last) else MISSING}")

    def transfer(source: str) -> None:
        if not files.exists(source):
            raise FileError(source, MISSING)
        target = destination_of(source, last, files)
        check_transfer(call, source, target, recursive=moves or "r" in options)
        if "n" in options and files.exists(target):
            return
        try:
            copy(files, source, files, target)
        except FileError as error:
            action = f"move '{source}' to" if moves else "create regular file"
            reason = "Not a directory" if target.endswith("/") and error.reason == IS_FOLDER else error.reason
            raise CommandError(f"cannot {action} '{target}': {reason}") from error
        if moves:
            files.remove(source)
        if "v" in options:
            call.out(f"{'renamed ' * moves}'{source}' -> '{target}'\n")

    status = for_each(call, sources, "cannot stat '{}'", transfer)
    if status:
        hint_at_nodes(call, last)
    return status


def check_transfer(call: Invocation, source: str, target: str, *, recursive: bool) -> None:
    origin, destination = call.files.absolute(source), call.files.absolute(target)
    if call.files.is_dir(source) and not recursive:
        raise CommandError(f"-r not specified; omitting directory '{source}'")
    if origin == destination:
        raise CommandError(f"'{source}' and '{target}' are the same file")
    if call.files.is_dir(source) and destination.startswith(origin.rstrip("/") + "/"):
        copying, moving = f"copy a directory, '{source}', into", f"move '{source}' to a subdirectory of"
        raise CommandError(f"cannot {copying if call.program == 'cp' else moving} itself, '{target}'")


def remove(call: Invocation) -> int:
    options, files = read_options(call.args, "r,R,recursive f,force i v,verbose"), call.files

    def remove_one(path: str) -> None:
        if "f" in options and not files.exists(path):
            return
        if files.is_dir(path) and "r" not in options:
            raise FileError(path, IS_FOLDER)
        if posixpath.basename(path.rstrip("/")) in (".", ".."):
            raise CommandError(f"refusing to remove '.' or '..' directory: skipping '{path}'")
        if files.absolute(path) == "/":
            raise CommandError("it is dangerous to operate recursively on '/'")
        files.remove(path)
        if "v" in options:
            call.out(f"removed '{path}'\n")

    return for_each(
        call, options.operands if "f" in options else required(options.operands), "cannot remove '{}'", remove_one
    )


def remove_folder(call: Invocation) -> int:
    def remove_one(path: str) -> None:
        if call.files.list(path):
            raise FileError(path, "Directory not empty")
        call.files.remove(path)

    return for_each(call, required(read_options(call.args, "").operands), "failed to remove '{}'", remove_one)


def make_folder(call: Invocation) -> int:
    options = read_options(call.args, "p,parents m,mode:")
    paths, parents = required(options.operands), "p" in options
    return for_each(
        call, paths, "cannot create directory '{}'", lambda path: call.files.make_folder(path, parents=parents)
    )


def touch(call: Invocation) -> int:
    paths, files = required(read_options(call.args, "").operands, "file operand"), call.files
    return for_each(
        call, paths, "cannot touch '{}'", lambda path: None if files.exists(path) else files.write(path, "")
    )


def tee(call: Invocation) -> int:
    options, text = read_options(call.args, "a,append"), call.stdin.read()
    call.out(text)
    write = call.files.append if "a" in options else call.files.write
    streams = {"/dev/stdout": call.out, "/dev/stderr": call.err, "/dev/tty": call.err}
    return for_each(
        call,
        options.operands,
        "{}",
        lambda path: streams[path](text) if path in streams else write(path, call.meter.handle(text)),
    )


def check_present(call: Invocation, paths: list[str]) -> int:
    """All that chmod and chown do, since files have no modes and no owners."""
    return for_each(call, paths, "cannot access '{}'", lambda path: call.files.is_dir(path) or call.files.read(path))


def chmod(call: Invocation) -> int:
    return check_present(call, required([word for word in call.args if word != "-R"][1:]))


def basename(call: Invocation) -> int:
    path, *suffix = required(read_options(call.args, "", in_front=True).operands)
    name = posixpath.basename(path.rstrip("/")) or path[:1]
    print_lines(call, [name.removesuffix("".join(suffix[:1])) or name])
    return 0


def dirname(call: Invocation) -> int:
    paths = required(read_options(call.args, "").operands)
    print_lines(call, (posixpath.dirname(path.rstrip("/") or path) or "." for path in paths))
    return 0


COMMANDS: dict[str, CommandFunction] = {
    "cat": cat,
    "cp": copy_or_move,
    "mv": copy_or_move,
    "rm": remove,
    "rmdir": remove_folder,
    "mkdir": make_folder,
    "touch": touch,
    "tee": tee,
    "chmod": chmod,
    "basename": basename,
    "dirname": dirname,
}
