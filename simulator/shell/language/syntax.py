"""The tree of a shell script."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple, Self, dataclass_transform

if TYPE_CHECKING:
    from simulator.shell.session import Login

    @dataclass_transform()
    class NamedNode:
        """Hides from mypy that a node is a tuple. It would compare the tree's tuples field by field, for a minute."""

        def _replace(self, **fields: object) -> Self: ...

else:
    NamedNode = NamedTuple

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
    body: SyntaxNode
    quoted: bool
    as_file: bool = False  # <(...)


class Arithmetic(NamedTuple):
    expression: Word


WordPart = Text | Parameter | Substitution | Arithmetic
Word = tuple[WordPart, ...]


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


class Simple(NamedNode):
    assignments: tuple[Assignment, ...]
    words: tuple[Word, ...]
    redirects: tuple[Redirect, ...]


class Redirected(NamedNode):
    body: SyntaxNode
    redirects: tuple[Redirect, ...]


class Pipeline(NamedNode):
    commands: tuple[SyntaxNode, ...]


class Not(NamedNode):
    body: SyntaxNode


class Chain(NamedNode):
    links: tuple[tuple[str, SyntaxNode], ...]  # each after its "&&" or "||"; the first after ""


class Block(NamedNode):
    statements: tuple[SyntaxNode, ...]


class Subshell(NamedNode):
    body: SyntaxNode


class Background(NamedNode):
    body: SyntaxNode


class If(NamedNode):
    branches: tuple[tuple[SyntaxNode, SyntaxNode], ...]
    otherwise: SyntaxNode


class For(NamedNode):
    name: str
    words: tuple[Word, ...]
    body: SyntaxNode


class While(NamedNode):
    condition: SyntaxNode
    body: SyntaxNode
    advance: SyntaxNode = Block(())  # the third part of for ((;;))
    unfinished: SyntaxNode | None = None  # what is left of a round that was suspended


class Case(NamedNode):
    subject: Word
    branches: tuple[tuple[tuple[Word, ...], SyntaxNode], ...]


class Function(NamedNode):
    name: str
    body: SyntaxNode


class ConditionalCommand(NamedNode):
    words: tuple[Word, ...]  # between [[ and ]]


# The parser makes none of the next five. They stand in what is left of a suspended script.


class InFor(NamedNode):
    unfinished: SyntaxNode
    name: str
    values: tuple[str, ...]  # of the rounds to come
    body: SyntaxNode


class InSubshell(NamedNode):
    body: SyntaxNode
    login: Login  # never changed: a copy of it runs


class InFunction(NamedNode):
    body: SyntaxNode
    arguments: tuple[str, ...]
    shadowed: tuple[tuple[str, str | None], ...]


class InTimeout(NamedNode):
    body: SyntaxNode
    end: float
    status: int  # if the time runs out


class Unparsed(NamedNode):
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
