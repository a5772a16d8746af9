"""The tree of a shell script."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from msgspec import Struct

if TYPE_CHECKING:
    from simulator.shell.session import Login

NAME = re.compile(r"[A-Za-z_][A-Za-z0-9_]*")


class ShellError(Exception):
    """Ends the statement. The shell prints "bash: message"."""

    status = 1


class ShellSyntaxError(ShellError):
    status = 2


class IncompleteError(ShellSyntaxError):
    """More lines could still make it right."""


class Text(Struct, frozen=True):
    text: str
    quoted: bool


class Parameter(Struct, frozen=True):
    name: str
    quoted: bool
    operator: str = ""  # ":-", "##", "/" and so on, or "length" or "keys"
    operands: tuple[Word, ...] = ()
    subscript: Word | None = None


class Substitution(Struct, frozen=True):
    body: SyntaxNode
    quoted: bool
    as_file: bool = False  # <(...)


class Arithmetic(Struct, frozen=True):
    expression: Word


WordPart = Text | Parameter | Substitution | Arithmetic
Word = tuple[WordPart, ...]


def plain(word: Word) -> str:
    """The word's text if it has no quoting and no expansion, else nothing."""
    return word[0].text if len(word) == 1 and isinstance(word[0], Text) and not word[0].quoted else ""


class Redirect(Struct):
    descriptor: int
    operator: str
    target: Word  # a here-document's body is filled in when its line ends


class Assignment(Struct, frozen=True):
    name: str
    appends: bool
    value: Word
    items: tuple[Word, ...] | None = None  # of an array
    subscript: str | None = None


class Simple(Struct, frozen=True):
    assignments: tuple[Assignment, ...]
    words: tuple[Word, ...]
    redirects: tuple[Redirect, ...]


class Redirected(Struct, frozen=True):
    body: SyntaxNode
    redirects: tuple[Redirect, ...]


class Pipeline(Struct, frozen=True):
    commands: tuple[SyntaxNode, ...]


class Not(Struct, frozen=True):
    body: SyntaxNode


class Chain(Struct, frozen=True):
    links: tuple[tuple[str, SyntaxNode], ...]  # each after its "&&" or "||"; the first after ""


class Block(Struct, frozen=True):
    statements: tuple[SyntaxNode, ...]


class Subshell(Struct, frozen=True):
    body: SyntaxNode


class Background(Struct, frozen=True):
    body: SyntaxNode


class If(Struct, frozen=True):
    branches: tuple[tuple[SyntaxNode, SyntaxNode], ...]
    otherwise: SyntaxNode


class For(Struct, frozen=True):
    name: str
    words: tuple[Word, ...]
    body: SyntaxNode


class While(Struct, frozen=True):
    condition: SyntaxNode
    body: SyntaxNode
    advance: SyntaxNode = Block(())  # the third part of for ((;;))
    unfinished: SyntaxNode | None = None  # what is left of a round that was suspended


class Case(Struct, frozen=True):
    subject: Word
    branches: tuple[tuple[tuple[Word, ...], SyntaxNode], ...]


class Function(Struct, frozen=True):
    name: str
    body: SyntaxNode


class ConditionalCommand(Struct, frozen=True):
    words: tuple[Word, ...]  # between [[ and ]]


# The parser makes none of the next five. They stand in what is left of a suspended script.


class InFor(Struct, frozen=True):
    unfinished: SyntaxNode
    name: str
    values: tuple[str, ...]  # of the rounds to come
    body: SyntaxNode


class InSubshell(Struct, frozen=True):
    body: SyntaxNode
    login: Login  # never changed: a copy of it runs


class InFunction(Struct, frozen=True):
    body: SyntaxNode
    arguments: tuple[str, ...]
    shadowed: tuple[tuple[str, str | None], ...]


class InTimeout(Struct, frozen=True):
    body: SyntaxNode
    end: float
    status: int  # if the time runs out


class Unparsed(Struct, frozen=True):
    text: str


SyntaxNode = (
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
    | ConditionalCommand
    | Arithmetic
    | Background
    | InFor
    | InSubshell
    | InFunction
    | InTimeout
    | Unparsed
)
NOTHING = Block(())


def literal(text: str) -> Word:
    return (Text(text, True),)


def command_of(*words: str) -> Simple:
    return Simple((), tuple(map(literal, words)), ())
