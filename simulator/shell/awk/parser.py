"""Reads an awk program into trees. Each tree is a tuple that starts with the name of what it does."""

from __future__ import annotations

import re
from typing import Any, NamedTuple

from simulator.messages import Caveat
from simulator.shell.escapes import unescape
from simulator.shell.invocation import CommandError, NotSimulatedError
from simulator.shell.meter import Meter, check_nesting

Tree = tuple[Any, ...]

SKIPPED = re.compile(r"(?:[ \t\r]+|\\\n|#.*)*+")
TOKEN = re.compile(
    r'(?P<number>(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][+-]?[0-9]+)?)|(?P<string>"(?:\\.|[^"\\\n])*+")'
    r"|(?P<name>[A-Za-z_][A-Za-z0-9_]*)|[-+*/%^<>=!]=|&&|\|\||\+\+|--|!~|>>|(?s:.)|"
)
REGEX = re.compile(r"/((?:\\.|\[\^?\]?[^\]\n]{0,200}\]|[^/\\\n])*+)/")
LEVELS = (("||",), ("&&",), ("in",), ("~", "!~"), ("<", "<=", ">", ">=", "==", "!="), (), ("+", "-"), ("*", "/", "%"))
PRECEDENCE = {sign: level for level, signs in enumerate(LEVELS) for sign in signs}
CONCATENATION = LEVELS.index(())
ASSIGNMENTS = ("=", "+=", "-=", "*=", "/=", "%=", "^=")
FUNCTIONS = {
    **dict.fromkeys(("int", "sqrt", "tolower", "toupper"), (1, 1)),
    **dict.fromkeys(("substr", "split", "sub", "gsub"), (2, 3)),
    **dict.fromkeys(("index", "match"), (2, 2)),
    "length": (0, 1),
    "sprintf": (1, 100),
}
JUMPS = ("next", "break", "continue")
KEYWORDS = ("BEGIN", "END", "if", "else", "while", "for", "in", "print", "printf", "delete", "exit", *JUMPS)
NOT_SIMULATED = ("function", "system", "do", "rand", "srand", "gensub", "strftime", "asort", "close", "|")
PLACES = ("variable", "element", "field")
STATEMENT_ENDS = (";", "\n", "}", "")
WHOLE_LINE: Tree = ("field", ("value", 0.0))


class PatternAction(NamedTuple):
    first: Tree | None
    last: Tree | None
    action: Tree


class AwkProgram(NamedTuple):
    begin: list[Tree]
    rules: list[PatternAction]
    end: list[Tree]


class AwkParser:
    def __init__(self, text: str, meter: Meter) -> None:
        self.text = text
        self.meter = meter
        self.start = self.end = 0
        self.token, self.kind = "", ""
        self.in_print = False  # where > is no comparison
        self.advance()

    def advance(self) -> str:
        self.meter.spend(10)
        skipped = SKIPPED.match(self.text, self.end)
        found = TOKEN.match(self.text, skipped.end() if skipped else self.end)
        assert found
        old, self.token, self.kind, (self.start, self.end) = self.token, found[0], found.lastgroup or "", found.span()
        if self.token in NOT_SIMULATED:
            raise NotSimulatedError(Caveat("Podium does not simulate awk's {word}.", word=self.token))
        return old

    def error(self) -> CommandError:
        line = self.text.count("\n", 0, self.start) + 1
        return CommandError(f"line {line}: syntax error at or near {self.token.strip() or 'end of line'}", 2)

    def take(self, *expected: str) -> str:
        return self.advance() if self.token in expected else ""

    def expect(self, expected: str) -> None:
        if not self.take(expected):
            raise self.error()

    def skip(self, *tokens: str) -> None:
        while self.take("\n", *tokens):
            pass

    def name(self) -> str:
        if self.kind != "name" or self.token in KEYWORDS:
            raise self.error()
        return self.advance()

    def program(self) -> AwkProgram:
        program = AwkProgram([], [], [])
        self.skip(";")
        while self.token:
            if word := self.take("BEGIN", "END"):
                (program.begin if word == "BEGIN" else program.end).append(self.block())
            else:
                first = None if self.token == "{" else self.expression()
                last = self.expression() if self.take(",") else None
                program.rules.append(
                    PatternAction(first, last, self.block() if self.token == "{" else ("print", (), None))
                )
            self.skip(";")
        return program

    def block(self) -> Tree:
        self.expect("{")
        statements = []
        self.skip(";")
        while not self.take("}"):
            statements.append(self.statement())
            self.skip(";")
        return ("block", *statements)

    def statement(self) -> Tree:
        self.skip()
        with self.meter:
            if self.token == "{":
                return self.block()
            if self.take("for"):
                return self.for_loop()
            if word := self.take("if", "while"):
                self.expect("(")
                test, body = self.closed_by(")"), self.statement()
                if word == "while":
                    return ("loop", test, body, ("block",))
                self.skip(";")
                return ("choice", test, body, self.statement() if self.take("else") else ("block",))
            statement = ("block",) if self.token == ";" else self.simple_statement()
        if self.token not in STATEMENT_ENDS:
            raise self.error()
        return statement

    def closed_by(self, mark: str) -> Tree:
        expression = self.expression()
        self.expect(mark)
        return expression

    def for_loop(self) -> Tree:
        self.expect("(")
        start = ("block",) if self.token == ";" else self.expression()
        if start[0] == "contains" and start[1][0] == "variable" and self.take(")"):
            return ("each", start[1], start[2], self.statement())
        self.expect(";")
        test = ("value", 1.0) if self.take(";") else self.closed_by(";")
        advance = ("block",) if self.take(")") else self.closed_by(")")
        return ("block", start, ("loop", test, self.statement(), advance))

    def simple_statement(self) -> Tree:
        if word := self.take(*JUMPS):
            return ("jump", word, None)
        if self.take("exit"):
            return ("jump", "exit", None if self.token in STATEMENT_ENDS else self.expression())
        if self.take("delete"):
            return ("delete", self.name(), self.subscript() if self.token == "[" else None)
        if not (word := self.take("print", "printf")):
            return self.expression()
        self.in_print = True
        values = () if self.token in (*STATEMENT_ENDS, ">", ">>") else self.expressions()
        self.in_print = False
        values = values[0][1:] if len(values) == 1 and values[0][0] == "group" else values
        if word == "printf" and not values:
            raise self.error()
        target = (sign, self.expression()) if (sign := self.take(">", ">>")) else None
        return (word, values, target)

    def expressions(self) -> tuple[Tree, ...]:
        values = [self.expression()]
        while self.take(","):
            self.skip()
            values.append(self.expression())
        return tuple(values)

    def enclosed(self, closer: str) -> tuple[Tree, ...]:
        in_print, self.in_print = self.in_print, False
        values = () if self.token == closer else self.expressions()
        self.in_print = in_print
        self.expect(closer)
        return values

    def subscript(self) -> Tree:
        self.expect("[")
        return ("group", *self.enclosed("]"))

    def expression(self) -> Tree:
        with self.meter:
            value = self.binary(0)
            if self.take("?"):
                return ("choice", value, self.closed_by(":"), self.expression())
            if value[0] in PLACES and (sign := self.take(*ASSIGNMENTS)):
                return ("assign", value, sign[:-1], self.expression())
            return value

    def binary(self, lowest: int) -> Tree:
        value, depth = self.unary(), 0
        while (level := self.level()) >= lowest:
            check_nesting(depth := depth + 1)
            if level == CONCATENATION:
                value = ("concatenate", value, self.binary(level + 1))
            elif (sign := self.advance()) == "in":
                value = ("contains", value, self.name())
            else:
                self.skip()
                value = ("binary", sign, value, self.binary(level + 1))
        return value

    def level(self) -> int:
        if self.token in PRECEDENCE:
            return -1 if self.token == ">" and self.in_print else PRECEDENCE[self.token]
        starts_value = (self.kind and self.token not in KEYWORDS) or self.token in ("$", "(")
        return CONCATENATION if starts_value else -1

    def unary(self) -> Tree:
        if sign := self.take("!", "-", "+"):
            with self.meter:
                value = self.unary()
            return ("negate", value) if sign == "!" else ("binary", sign, ("value", 0.0), value)
        value = self.primary()
        if value[0] in PLACES and (sign := self.take("++", "--")):
            step = ("value", 1.0 if sign == "++" else -1.0)
            value = ("binary", "-", ("assign", value, "+", step), step)  # it gives the value from before the step
        if not self.take("^"):
            return value
        with self.meter:
            return ("binary", "^", value, self.unary())

    def primary(self) -> Tree:
        if self.kind == "number":
            return ("value", float(self.advance()))
        if self.kind == "string":
            return ("value", unescape(self.meter, self.meter.handle(self.advance())[1:-1], also='"/'))
        if found := REGEX.match(self.text, self.start):
            self.end = found.end()
            self.advance()
            return ("regex", found[1].replace("\\/", "/"))
        if self.take("("):
            values = self.enclosed(")")
            return values[0] if len(values) == 1 else ("group", *values)
        if sign := self.take("$", "++", "--"):
            with self.meter:
                value = self.primary()
            if sign != "$" and value[0] not in PLACES:
                raise self.error()
            return ("field", value) if sign == "$" else ("assign", value, sign[0], ("value", 1.0))
        return self.named(self.name())

    def named(self, name: str) -> Tree:
        if name == "getline":
            if self.token == "<" or self.kind == "name":
                raise NotSimulatedError(Caveat("Podium does not simulate getline from a file or into a variable."))
            return ("getline",)
        if name not in FUNCTIONS:
            return ("element", name, self.subscript()) if self.token == "[" else ("variable", name)
        values, (fewest, most) = self.enclosed(")") if self.take("(") else (), FUNCTIONS[name]
        if not fewest <= len(values) <= most or (name == "split" and values[1][0] != "variable"):
            raise CommandError(f"wrong arguments in call to {name}", 2)
        return ("function", name, values)
