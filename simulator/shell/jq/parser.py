"""Reads a jq program into a tree."""

from __future__ import annotations

import json
import re
from typing import Any, NamedTuple

from simulator.messages import Caveat
from simulator.shell.invocation import NotSimulatedError
from simulator.shell.jq.values import number, without_surrogates
from simulator.shell.meter import Meter

BLANK = re.compile(r"(?:\s|#.*)*+")
TOKEN = re.compile(
    r"[.$@]?[A-Za-z_]\w*|[0-9]+\.?[0-9]*(?:[eE][+-]?[0-9]+)?|\.\.|//=?|[=!<>|+*/%-]=|.", re.ASCII | re.DOTALL
)
LETTERS = re.compile(r'(?:[^"\\]|\\[^(])*+')
UNSIMULATED = ("def", "foreach", "label", "import", "include", "$__loc__", "$ENV")
CONNECTIVES = ("then", "elif", "else", "end", "as", "and", "or")
ASSIGNMENTS = ("=", "|=", "+=", "-=", "*=", "/=", "%=", "//=")
# From the loosest to the tightest.
LEVELS = (
    (",",),
    ("//",),
    ASSIGNMENTS,
    ("or",),
    ("and",),
    ("==", "!=", "<", "<=", ">", ">="),
    ("+", "-"),
    ("*", "/", "%"),
)
KINDS = {
    **dict.fromkeys(ASSIGNMENTS, "assign"),
    "|=": "update",
    ",": "comma",
    "//": "otherwise",
    "or": "logic",
    "and": "logic",
}
CONSTANTS = {"true": True, "false": False, "null": None}
TOKEN_COST = 6


class JqSyntaxError(Exception):
    pass


class Filter(NamedTuple):
    kind: str
    parts: tuple[Filter, ...] = ()
    value: Any = None  # a constant, a name or a sign


IDENTITY = Filter("identity")


def constant(value: Any) -> Filter:
    return Filter("constant", (), value)


def optional(tree: Filter) -> Filter:
    """After a path, ? forgives only its last step."""
    if tree.kind == "each" or (tree.kind == "member" and tree.parts[1].kind == "constant"):
        last = tree._replace(parts=(IDENTITY, *tree.parts[1:]))
        return Filter("pipe", (tree.parts[0], Filter("try", (last,))))
    return Filter("try", (tree,))


class JqParser:
    def __init__(self, meter: Meter, text: str) -> None:
        self.meter = meter
        self.text = text
        self.position = 0
        self.calls: list[tuple[str, int]] = []

    def peek(self) -> str:
        self.meter.spend(1)
        blank = BLANK.match(self.text, self.position)
        self.position = blank.end() if blank else self.position
        token = TOKEN.match(self.text, self.position)
        return token[0] if token else ""

    def next(self) -> str:
        self.meter.spend(TOKEN_COST)
        token = self.peek()
        self.position += len(token)
        return token

    def take(self, token: str) -> bool:
        return self.peek() == token and bool(self.next())

    def expect(self, token: str) -> None:
        if not self.take(token):
            raise self.unexpected()

    def unexpected(self) -> JqSyntaxError:
        token = self.peek()
        return JqSyntaxError("syntax error, unexpected " + (f"'{token[:50]}'" if token else "end of file"))

    def program(self) -> Filter:
        tree = self.pipe() if self.peek() else IDENTITY
        if self.peek():
            raise self.unexpected()
        return tree

    def pipe(self, level: int = 0) -> Filter:
        with self.meter:
            left = self.binary(level)
            return Filter("pipe", (left, self.pipe(level))) if self.take("|") else left

    def binary(self, level: int) -> Filter:
        if level == len(LEVELS):
            return self.term()
        left = self.binary(level + 1)
        while self.peek() in LEVELS[level]:
            sign = self.next()
            kind, right = KINDS.get(sign, "operator"), self.binary(level + 1)
            left = Filter(kind, (*left.parts, right) if kind == left.kind == "comma" else (left, right), sign)
        return left

    def term(self) -> Filter:
        with self.meter:
            if self.take("-"):
                return Filter("operator", (constant(0), self.term()), "-")
            source = self.postfix()
            if not self.take("as"):
                return source
            name = self.variable()
            self.expect("|")
            return Filter("bind", (source, self.pipe()), name)

    def variable(self) -> str:
        if self.peek() in ("[", "{"):
            raise NotSimulatedError(Caveat("Podium does not simulate jq's {word}.", word=f"as {self.peek()}"))
        if not self.peek().startswith("$"):
            raise self.unexpected()
        return self.next()[1:]

    def postfix(self) -> Filter:
        tree = self.primary()
        while True:
            token = self.peek()
            if self.take("?"):
                tree = optional(tree)
            elif self.take("["):
                tree = self.bracket(tree)
            elif token.startswith(".") and token != "..":
                self.next()
                if token != "." or self.peek() != "[":
                    tree = Filter("member", (tree, constant(token[1:]) if token[1:] else self.string()))
            else:
                return tree

    def bracket(self, tree: Filter) -> Filter:
        if self.take("]"):
            return Filter("each", (tree,))
        start = constant(None) if self.peek() == ":" else self.pipe()
        if self.take(":"):
            tree = Filter("slice", (tree, start, constant(None) if self.peek() == "]" else self.pipe()))
        else:
            tree = Filter("member", (tree, start))
        self.expect("]")
        return tree

    def closed_by(self, closer: str) -> Filter:
        inner = self.pipe()
        self.expect(closer)
        return inner

    def primary(self) -> Filter:
        token = self.peek()
        if token in UNSIMULATED:
            raise NotSimulatedError(Caveat("Podium does not simulate jq's {word}.", word=token))
        if token == '"':
            return self.string()
        if re.match(r"\.\w", token) or self.text.startswith('."', self.position):
            return IDENTITY  # with a member, which `postfix` reads
        if not re.match(r"[.(\[{]|[$@]?\w", token, re.ASCII) or token in CONNECTIVES:
            raise self.unexpected()
        self.next()
        match token:
            case ".":
                return IDENTITY
            case "(":
                return self.closed_by(")")
            case "[":
                return constant([]) if self.take("]") else Filter("array", (self.closed_by("]"),))
            case "{":
                return self.entries()
            case "if":
                return self.branches()
            case "try":
                with self.meter:
                    return Filter("try", (self.postfix(), *([self.postfix()] if self.take("catch") else ())))
            case "reduce":
                return self.reduction()
        if token[0].isdigit() or token in CONSTANTS:
            return constant(number(float(token)) if token[0].isdigit() else CONSTANTS[token])
        if token[0] == "$":
            return Filter("variable", (), token[1:])
        return self.call("recurse" if token == ".." else token)

    def call(self, name: str) -> Filter:
        arguments = []
        if self.take("("):
            arguments.append(self.pipe())
            while self.take(";"):
                arguments.append(self.pipe())
            self.expect(")")
        self.calls.append((name, len(arguments)))
        return Filter("call", tuple(arguments), name)

    def reduction(self) -> Filter:
        with self.meter:
            source = self.postfix()
        self.expect("as")
        name = self.variable()
        self.expect("(")
        return Filter("reduce", (source, self.closed_by(";"), self.closed_by(")")), name)

    def branches(self) -> Filter:
        test, body = self.closed_by("then"), self.pipe()
        if self.take("elif"):
            with self.meter:
                return Filter("if", (test, body, self.branches()))
        otherwise = self.pipe() if self.take("else") else IDENTITY
        self.expect("end")
        return Filter("if", (test, body, otherwise))

    def entries(self) -> Filter:
        parts: list[Filter] = []
        while not self.take("}"):
            token = self.peek()
            if token == '"' or token == "(":
                key = self.primary()
            elif re.match(r"\$?[A-Za-z_]", token):
                key = constant(self.next().removeprefix("$"))
            else:
                raise self.unexpected()
            implied = Filter("variable", (), token[1:]) if token[0] == "$" else Filter("member", (IDENTITY, key))
            parts += [key, self.pipe(1) if self.take(":") else implied]
            if self.peek() != "}":
                self.expect(",")
        return Filter("object", tuple(parts))

    def string(self) -> Filter:
        self.expect('"')
        parts = []
        while letters := LETTERS.match(self.text, self.position):
            try:
                text = json.loads(f'"{self.meter.handle(letters[0])}"', strict=False)
            except ValueError as error:
                raise JqSyntaxError("Invalid escape in a string") from error
            parts.append(constant(without_surrogates(text)))
            self.position = letters.end()
            if not self.text.startswith("\\(", self.position):
                break
            self.position += 2
            parts.append(self.closed_by(")"))
        self.expect('"')
        return Filter("string", tuple(parts)) if parts[1:] else parts[0]
