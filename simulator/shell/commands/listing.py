"""Commands for looking around: ls, find, cd and pwd."""

from __future__ import annotations

import posixpath
from collections.abc import Callable, Iterator

from simulator.clock import datetime_at
from simulator.messages import Caveat
from simulator.shell.commands.input_files import hint_at_nodes, print_lines
from simulator.shell.filesystem import MAX_FILES, MISSING, FileError, FileSystem
from simulator.shell.invocation import CommandError, CommandFunction, Invocation, NotSimulatedError
from simulator.shell.options import ParsedOptions, read_options, whole_number
from simulator.shell.patterns import glob_matcher
from simulator.shell.sizes import byte_count

FOLDER_SIZE = 4096


def ls(call: Invocation) -> int:
    words = ["-alF", *call.args] if call.program == "ll" else call.args
    options, files = read_options(words, "l a,all A d F p R,recursive r,reverse 1 h t color?"), call.files
    paths = sorted(options.operands or ["."], reverse="r" in options)
    missing = [path for path in options.operands if not files.exists(path)]
    for path in missing:
        call.complain_of_file("cannot access '{}'", path, MISSING)
        hint_at_nodes(call, path)
    folders = [path for path in paths if files.is_dir(path) and "d" not in options]
    if "R" in options:
        folders = [path for top in folders for path, _ in descend(files, top) if files.is_dir(path)]
    shown = [path for path in paths if files.is_file(path) or (files.is_dir(path) and "d" in options)]
    print_lines(call, entries(call, options, "", shown))
    for position, folder in enumerate(folders):
        if paths[1:] or "R" in options:
            call.out("\n" * bool(position or shown) + f"{folder}:\n")
        names = [name for name in files.list(folder) if name[0] != "." or "a" in options or "A" in options]
        names = sorted(names + [".", ".."] * ("a" in options), reverse="r" in options)
        if "l" in options:
            call.out(f"total {sum(-(-size_of(files, f'{folder}/{name}') // FOLDER_SIZE) * 4 for name in names)}\n")
        print_lines(call, entries(call, options, folder, names))
    return 2 if missing else 0


def size_of(files: FileSystem, path: str) -> int:
    return byte_count(files.meter.handle(files.read(path))) if files.is_file(path) else FOLDER_SIZE


def entries(call: Invocation, options: ParsedOptions, folder: str, names: list[str]) -> Iterator[str]:
    files, user = call.files, call.session.login.user
    paths = [posixpath.join(folder, name) for name in names]
    sizes = [str(size_of(files, path)) for path in paths] if "l" in options else []
    width, marks = max(map(len, sizes), default=0), "F" in options or "p" in options
    # Files keep no times.
    day = datetime_at(call.shell.now)
    for position, (name, path) in enumerate(zip(names, paths, strict=True)):
        name += "/" * (marks and not files.is_file(path))
        if sizes:
            mode = "-rw-r--r-- 1" if files.is_file(path) else "drwxr-xr-x 2"
            name = f"{mode} {user} {user} {sizes[position]:>{width}} {day:%b} {day.day:2} {day:%H:%M} {name}"
        yield name


def descend(files: FileSystem, path: str, depth: int = 0) -> Iterator[tuple[str, int]]:
    yield path, depth
    for name in [] if files.is_file(path) else files.list(path):
        yield from descend(files, posixpath.join(path, name), depth + 1)


def find(call: Invocation) -> int:
    split = next((index for index, word in enumerate(call.args) if word.startswith(("-", "!"))), len(call.args))
    words, status = iter(word for word in call.args[split:] if word != "-print"), 0
    tests = [find_test(call, word, next(words, None)) for word in words]
    for top in call.args[:split] or ["."]:
        if call.files.exists(top):
            print_lines(
                call, (path for path, depth in descend(call.files, top) if all(test(path, depth) for test in tests))
            )
        else:
            call.complain(f"'{top}': {MISSING}")
            status = 1
    return status


def find_test(call: Invocation, name: str, value: str | None) -> Callable[[str, int], bool]:
    call.meter.spend(MAX_FILES)
    if name not in ("-name", "-iname", "-path", "-type", "-maxdepth"):
        raise NotSimulatedError(Caveat("Podium does not simulate find's {word}.", word=name))
    if value is None:
        raise CommandError(f"missing argument to `{name}'")
    if name == "-type":
        return lambda path, _: value == ("f" if call.files.is_file(path) else "d")
    if name == "-maxdepth":
        return lambda _, depth: depth <= (whole_number(value) or 0)
    fold = str.lower if name == "-iname" else str
    matches = glob_matcher(call.meter, fold(value))
    return lambda path, _: matches(fold(path if name == "-path" else posixpath.basename(path)))


def cd(call: Invocation) -> int:
    login = call.session.login
    if call.args[1:]:
        raise CommandError("too many arguments")
    path = (call.args[0] or ".") if call.args else login.home
    if path == "-":
        if "OLDPWD" not in login.variables:
            raise CommandError("OLDPWD not set")
        path = login.variables["OLDPWD"]
        call.out(f"{path}\n")
    try:
        call.files.require_folder(path)
    except FileError as error:
        status = call.shell.report(error, call.stderr, "cd")
        hint_at_nodes(call, path)
        return status
    login.variables["OLDPWD"], login.folder = login.folder, call.files.absolute(path)
    login.variables["PWD"] = login.folder
    return 0


def pwd(call: Invocation) -> int:
    call.out(f"{call.session.login.folder}\n")
    return 0


COMMANDS: dict[str, CommandFunction] = {"ls": ls, "ll": ls, "find": find, "cd": cd, "pwd": pwd}
