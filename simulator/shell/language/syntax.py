"""The tree of a shell script."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import NamedTuple

NAME = re.compile(r"[A-Za-z_][A-Za-z0-9_]*")


class ShellError(Exception):
    """Ends the statement. The shell prints "bash: message"."""

    status = 1


class ShellSyntaxError(ShellError):
    status = 2


class IncompleteError(ShellSyntaxError):
    """More lines could still make it right."""


class Text(NamedTuple):
    text: str
    quoted: bool


class Parameter(NamedTuple):
    name: str
    quoted: bool
    operator: str = ""  # ":-", "##", "/" and so on, or "length" or "keys"
    operands: tuple[Word, ...] = ()
    subscript: Word | None = None


class Substitution(NamedTuple):
    body: Node
    quoted: bool
    as_file: bool = False  # <(...)


class Arithmetic(NamedTuple):
    expression: Word


Part = Text | Parameter | Substitution | Arithmetic
Word = tuple[Part, ...]


def plain(word: Word) -> str:
    """The word's text if it has no quoting and no expansion, else nothing."""
    return word[0].text if len(word) == 1 and isinstance(word[0], Text) and not word[0].quoted else ""


@dataclass
class Redirect:
    descriptor: int
    operator: str
    target: Word  # a here-document's body is filled in when its line ends


class Assignment(NamedTuple):
    name: str
    appends: bool
    value: Word
    items: tuple[Word, ...] | None = None  # of an array
    subscript: str | None = None


class Simple(NamedTuple):
    assignments: tuple[Assignment, ...]
    words: tuple[Word, ...]
    redirects: tuple[Redirect, ...]


class Redirected(NamedTuple):
    body: Node
    redirects: tuple[Redirect, ...]


class Pipeline(NamedTuple):
    commands: tuple[Node, ...]


class Not(NamedTuple):
    body: Node


class Chain(NamedTuple):
    links: tuple[tuple[str, Node], ...]  # each after its "&&" or "||"; the first after ""


class Block(NamedTuple):
    statements: tuple[Node, ...]


class Subshell(NamedTuple):
    body: Node


class If(NamedTuple):
    branches: tuple[tuple[Node, Node], ...]
    otherwise: Node


class For(NamedTuple):
    name: str
    words: tuple[Word, ...]
    body: Node


class While(NamedTuple):
    condition: Node
    body: Node
    advance: Node = Block(())  # the third part of for ((;;))


class Case(NamedTuple):
    subject: Word
    branches: tuple[tuple[tuple[Word, ...], Node], ...]


class Function(NamedTuple):
    name: str
    body: Node


class Condition(NamedTuple):
    words: tuple[Word, ...]  # between [[ and ]]


Node = (
    Simple
    | Redirected
    | Pipeline
    | Not
    | Chain
    | Block
    | Subshell
    | If
    | For
    | While
    | Case
    | Function
    | Condition
    | Arithmetic
)
