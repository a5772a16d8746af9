"""What Podium knows of an image."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Literal, NamedTuple

Dialect = Literal["ash", "dash", "bash"]


class Userland(NamedTuple):
    """The programs and folders of a distribution."""

    programs: frozenset[str]
    folders: tuple[str, ...]
    files: Mapping[str, str]
    sh: Dialect = "ash"
    is_busybox: bool = False


class Requirement(NamedTuple):
    """A server ends with these lines unless one of the variables is set, or the file exists."""

    variables: tuple[str, ...]
    complaint: str
    unless_file: str = ""


class ServerProgram(NamedTuple):
    """A program that listens until it is stopped. Its texts may hold strftime's fields."""

    name: str
    ports: tuple[int, ...] = ()
    log: str = ""
    farewell: str = ""
    needs: tuple[Requirement, ...] = ()
    speaks_http: bool = False
    pages: Mapping[str, str] | None = None  # by path; without them, every path answers
    start_seconds: float = 0
    port_taken: str = "listen tcp :{port}: bind: address already in use\n"


class TagRange(NamedTuple):
    """Numbered tags. A little beyond these, a tag may be newer than the catalogue."""

    minors: Mapping[int, int]  # the last of each major version
    last_patch: int = 30
    has_code_names: bool = False


class Image(NamedTuple):
    repository: str  # in full, such as "docker.io/library/nginx"
    userland: Userland
    newest_tag: str = "latest"
    tags: TagRange | tuple[str, ...] | None = None  # None: any
    size: int = 0
    entrypoint: tuple[str, ...] = ()
    command: tuple[str, ...] = ()
    programs: frozenset[str] = frozenset()  # beyond its userland's
    server: ServerProgram | None = None
    files: Mapping[str, str] = {}
    user: int = 0
    is_assumed: bool = False

    def has(self, program: str) -> bool:
        return self.is_assumed or program in self.userland.programs or program in self.programs

    @property
    def ports(self) -> tuple[int, ...]:
        return self.server.ports if self.server else ()

    @property
    def required_variables(self) -> tuple[str, ...]:
        return tuple(need.variables[0] for need in self.server.needs) if self.server else ()
