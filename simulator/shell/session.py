"""What the terminal remembers from one step to the next."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import chain
from typing import NamedTuple

from msgspec import Struct, field
from msgspec.structs import replace

from simulator.api.protocol import ProcessId
from simulator.shell.kubeconfig import Kubeconfig
from simulator.shell.language.syntax import SyntaxNode

OWN_MACHINE = "podium"
OWN_HOME = "/home/user"
PATH = "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin"


class LoginProfile(Struct, frozen=True):
    """What each login starts with, as from a .bashrc. The variables are exported."""

    aliases: Mapping[str, str]
    variables: Mapping[str, str]


NO_PROFILE = LoginProfile({}, {})


class Login(Struct):
    """One shell. `node` is None on the user's own machine."""

    node: str | None
    user: str
    folder: str
    variables: dict[str, str]
    exported: set[str]
    aliases: dict[str, str]
    arrays: dict[str, tuple[str, ...]] = field(default_factory=dict)
    functions: dict[str, SyntaxNode] = field(default_factory=dict)
    options: frozenset[str] = frozenset()  # as `set -o` names them
    arguments: tuple[str, ...] = ("bash",)  # $0, $1...
    traps: tuple[tuple[str, str], ...] = ()  # signals, each with its script
    program: str = "bash"  # or "sh"
    script: str = ""  # for the line numbers in errors

    @property
    def hostname(self) -> str:
        return self.node or OWN_MACHINE

    @property
    def home(self) -> str:
        return home_of(self.user)

    @property
    def kubeconfig_path(self) -> str:
        return f"{self.home}/.kube/config"

    @property
    def environment(self) -> dict[str, str]:
        return {name: text for name, text in self.variables.items() if name in self.exported}

    @property
    def name_count(self) -> int:
        return len(self.variables) + len(self.exported) + len(self.aliases) + len(self.arrays) + len(self.functions)

    @property
    def size(self) -> int:
        names = (self.variables, self.exported, self.aliases, self.arrays)
        values = (self.variables.values(), self.aliases.values(), *self.arrays.values(), self.arguments)
        return sum(map(len, chain(*names, *values)))

    def copy(self) -> Login:
        return replace(
            self,
            variables=self.variables.copy(),
            exported=self.exported.copy(),
            aliases=self.aliases.copy(),
            arrays=self.arrays.copy(),
            functions=self.functions.copy(),
        )

    def child(self, *arguments: str) -> Login:
        """The shell of a script: it inherits exported variables, and no aliases."""
        return Login(self.node, self.user, self.folder, self.environment, self.exported.copy(), {}, arguments=arguments)


def home_of(user: str) -> str:
    return "/root" if user == "root" else OWN_HOME


def log_in(node: str | None, user: str, profile: LoginProfile = NO_PROFILE) -> Login:
    home = home_of(user)
    variables = {"HOME": home, "PATH": PATH, "PWD": home, "SHELL": "/bin/bash", "USER": user, **profile.variables}
    return Login(node, user, home, variables | {"HOSTNAME": node or OWN_MACHINE}, set(variables), dict(profile.aliases))


class Attachment(NamedTuple):
    """A shell in a container, which gets the lines that the user types."""

    process: ProcessId
    prompt: str
    afterwards: tuple[str, ...] = ()  # a command to run when it ends


class Session(Struct):
    logins: list[Login]
    disk: Mapping[str, str] = field(default_factory=dict)  # of the user's own machine
    kubeconfig: Kubeconfig = field(default_factory=Kubeconfig)
    history: tuple[str, ...] = ()
    status: int = 0
    last_word: str = ""  # $_
    draws: int = 0  # of $RANDOM
    pid: int | None = None  # $$, where there are processes
    last_job: int | None = None  # $!
    attached: Attachment | None = None

    @property
    def login(self) -> Login:
        return self.logins[-1]

    @property
    def variables(self) -> dict[str, str]:
        return self.logins[-1].variables

    def fork(self) -> Session:
        return replace(self, logins=[login.copy() for login in self.logins])
