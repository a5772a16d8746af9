"""As much of nginx's configuration as decides whether it starts, its ports, and what each path answers."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from simulator.runtime.state import Route
from simulator.shell.filesystem import FileError, FileSystem
from simulator.shell.language.expansion import find_paths
from simulator.shell.options import whole_number

TOKEN = re.compile(r"""\s+|#.*|"((?:[^"\\]|\\.)*+)"|'((?:[^'\\]|\\.)*+)'|([{};])|((?:\$\{\w+\}|[^\s{};])+)""")
TOKEN_COST = 2
DEFAULT_ROOT = "/etc/nginx/html"
PARENTS = {
    "server": ("http", "stream", "upstream", "mail"),
    "location": ("server", "location"),
    "http": ("",),
    "events": ("",),
}
ONE_ARGUMENT = ("root", "alias", "proxy_pass", "include")
PASSES = ("proxy_pass", "fastcgi_pass", "uwsgi_pass", "grpc_pass", "stub_status", "rewrite")


class ConfigurationError(Exception):
    pass


class Directive(NamedTuple):
    name: str
    args: tuple[str, ...]
    where: str
    block: tuple[Directive, ...] = ()


def read_configuration(files: FileSystem, path: str, parent: str = "", where: str = "") -> list[Directive]:
    try:
        text = files.read(path)
    except FileError as error:
        raise ConfigurationError(f'open() "{path}" failed (2: No such file or directory){where}') from error
    return read_block(files, tokens_of(files, text, path), parent, is_file=True)


def tokens_of(files: FileSystem, text: str, path: str) -> Iterator[tuple[str, str, str]]:
    """A mark or a word, and its place. The last is the mark "end"."""
    line = 1
    for found in TOKEN.finditer(text):
        files.meter.spend(TOKEN_COST)
        if found.lastindex:
            word = "" if found[3] else found[found.lastindex].replace("\\n", "\n").replace('\\"', '"')
            yield found[3] or "", word, f" in {path}:{line}"
        line += found[0].count("\n")
    yield "end", "", f" in {path}:{line}"


def read_block(
    files: FileSystem, tokens: Iterator[tuple[str, str, str]], parent: str, *, is_file: bool = False
) -> list[Directive]:
    directives: list[Directive] = []
    words: list[str] = []
    with files.meter:
        for mark, word, where in tokens:
            if not mark:
                words.append(word)
            elif mark == ("end" if is_file else "}") and not words:
                break
            elif mark == "end":
                raise ConfigurationError(f"""unexpected end of file, expecting {'";" or ' * bool(words)}"}}"{where}""")
            elif mark == "}" or not words:
                raise ConfigurationError(f'unexpected "{mark}"{where}')
            else:
                directive, words = Directive(words[0], tuple(words[1:]), where), []
                check(directive, parent)
                if mark == "{":
                    directive = directive._replace(block=tuple(read_block(files, tokens, directive.name)))
                directives += included(files, directive, parent) if directive.name == "include" else [directive]
    return directives


def check(directive: Directive, parent: str) -> None:
    if parent not in PARENTS.get(directive.name, (parent,)):
        raise ConfigurationError(f'"{directive.name}" directive is not allowed here{directive.where}')
    if directive.name in ONE_ARGUMENT and len(directive.args) != 1:
        raise ConfigurationError(f'invalid number of arguments in "{directive.name}" directive{directive.where}')
    if directive.name == "listen" and (
        wrong := [word for word in directive.args if word in ("server_name", "root", "location")]
    ):
        raise ConfigurationError(f'invalid parameter "{wrong[0]}"{directive.where}')


def included(files: FileSystem, directive: Directive, parent: str) -> list[Directive]:
    pattern = posixpath.join("/etc/nginx", directive.args[0])
    paths = find_paths(files, pattern) if "*" in pattern else [pattern]
    if pattern.endswith("_params") and not files.is_file(pattern):
        return []  # the image has these, and they decide nothing here
    return [item for path in paths for item in read_configuration(files, path, parent, directive.where)]


def all_named(directives: Sequence[Directive], name: str) -> Iterator[Directive]:
    for directive in directives:
        if directive.name == name:
            yield directive
        yield from all_named(directive.block, name)


def ports_of(directives: Sequence[Directive]) -> dict[int, tuple[Route, ...]]:
    """Of several servers on one port, the first answers."""
    ports: dict[int, tuple[Route, ...]] = {}
    for outer in directives:
        for server in (item for item in outer.block if item.name == "server" and item.block):
            base = route_of(server.block, route_of(outer.block, Route("/", root=DEFAULT_ROOT, without_index=403)))
            listens = [item.args[0] for item in server.block if item.name == "listen" and item.args] or ["80"]
            for address in listens:
                ports.setdefault(port_in(address), routes_of(server, base) if outer.name == "http" else ())
    return ports


def tls_ports_of(directives: Sequence[Directive]) -> tuple[int, ...]:
    return tuple(port_in(item.args[0]) for item in all_named(directives, "listen") if "ssl" in item.args)


def port_in(address: str) -> int:
    return whole_number(address.rpartition(":")[2]) or 80


def routes_of(server: Directive, base: Route) -> tuple[Route, ...]:
    if not base.root:
        return (base,)
    routes = [
        route_of(item.block, base._replace(prefix=item.args[-1], is_exact=item.args[0] == "="))
        for item in all_named(server.block, "location")
        if item.args
    ]
    return (*routes, base)


def route_of(block: Sequence[Directive], route: Route) -> Route:
    for name, args, _, _ in block:
        if name in ("root", "alias"):
            route = route._replace(root=posixpath.join("/etc/nginx", args[0]), strips_prefix=name == "alias")
        elif name == "index" and args:
            route = route._replace(index_file=next((word for word in args if word.endswith(".html")), args[0]))
        elif name == "try_files" and args and args[-1].startswith("/"):
            route = route._replace(fallback=args[-1])
        elif name == "autoindex" and args == ("on",):
            route = route._replace(without_index=200)
        elif name == "return" and args:
            status = whole_number(args[0]) or 302
            return route._replace(root="", status=status, body="" if 300 <= status < 400 else "".join(args[1:2]))
        elif name in PASSES:
            return route._replace(root="", is_assumed=True)
    return route
