"""$((...)): C's operators on 64-bit integers."""

from __future__ import annotations

import operator
import re
from collections.abc import Callable, MutableMapping

from simulator.shell.language.syntax import NAME, ShellError
from simulator.shell.meter import Meter

TOKEN = re.compile(r"\w[\w#]*|\+\+|--|\*\*|&&|\|\||<<=?|>>=?|[-+*/%<>=!&|^]=|\S")
NUMBER = re.compile(r"(?:([0-9]{1,2})#)?(\w{1,64})", re.ASCII)
WRAP = 2**64


def quotient(left: int, right: int) -> int:
    return abs(left) // abs(right) * (1 if (left < 0) == (right < 0) else -1)


LEVELS: list[dict[str, Callable[[int, int], int]]] = [
    {"||": lambda left, right: bool(left or right)},
    {"&&": lambda left, right: bool(left and right)},
    {"|": operator.or_},
    {"^": operator.xor},
    {"&": operator.and_},
    {"==": operator.eq, "!=": operator.ne},
    {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge},
    {"<<": lambda left, right: left << right % 64, ">>": lambda left, right: left >> right % 64},
    {"+": operator.add, "-": operator.sub},
    {"*": operator.mul, "/": quotient, "%": lambda left, right: left - right * quotient(left, right)},
    {"**": lambda left, right: pow(left, right, WRAP)},
]
BINARY = {sign: (level, function) for level, signs in enumerate(LEVELS) for sign, function in signs.items()}
UNARY: dict[str, Callable[[int], int]] = {"-": operator.neg, "+": operator.pos, "!": operator.not_, "~": operator.inv}
ASSIGNMENTS = ("=", "+=", "-=", "*=", "/=", "%=", "<<=", ">>=", "&=", "|=", "^=")


def calculate(expression: str, variables: MutableMapping[str, str], meter: Meter) -> int:
    meter.spend(10 + 3 * len(expression))
    return Calculation(expression, variables, meter).result() if expression.strip() else 0


class Calculation:
    """Evaluates while it parses. `live` is false in the branch of &&, || or ?: that is not taken."""

    def __init__(self, expression: str, variables: MutableMapping[str, str], meter: Meter) -> None:
        self.expression = expression
        self.variables = variables
        self.meter = meter
        self.tokens = list(TOKEN.finditer(expression))
        self.position = 0

    def result(self) -> int:
        value = self.sequence(live=True)
        if self.peek():
            known = self.peek()[0].isalnum() or self.peek() in "():="
            raise self.error("syntax error in expression" if known else "syntax error: invalid arithmetic operator")
        return value

    def error(self, reason: str, back: int = 0) -> ShellError:
        rest = self.expression[self.tokens[min(self.position - back, len(self.tokens) - 1)].start() :]
        return ShellError(f'{self.expression.lstrip()}: {reason} (error token is "{rest}")')

    def peek(self, ahead: int = 0) -> str:
        return self.tokens[self.position + ahead][0] if self.position + ahead < len(self.tokens) else ""

    def take(self, *expected: str) -> str:
        if (token := self.peek()) not in expected:
            return ""
        self.position += 1
        return token

    def sequence(self, live: bool) -> int:
        value = self.assignment(live)
        while self.take(","):
            value = self.assignment(live)
        return value

    def assignment(self, live: bool) -> int:
        with self.meter:
            name, sign = self.peek(), self.peek(1)
            if sign in ASSIGNMENTS and NAME.fullmatch(name):
                self.position += 2
                value = self.assignment(live)
                return self.store(
                    name, value if sign == "=" else self.apply(sign[:-1], self.load(name), value, live), live
                )
            value = self.binary(0, live)
            if not self.take("?"):
                return value
            then = self.assignment(live and value != 0)
            if not self.take(":"):
                raise self.error("`:' expected for conditional expression")
            otherwise = self.assignment(live and value == 0)
            return then if value else otherwise

    def binary(self, lowest: int, live: bool) -> int:
        value = self.unary(live)
        while (sign := self.peek()) in BINARY and (level := BINARY[sign][0]) >= lowest:
            self.position += 1
            decided = (sign == "&&" and not value) or (sign == "||" and bool(value))
            with self.meter:
                value = self.apply(sign, value, self.binary(level + (sign != "**"), live and not decided), live)
        return value

    def apply(self, sign: str, left: int, right: int, live: bool) -> int:
        if not live:
            return 0
        if (sign in ("/", "%") and right == 0) or (sign == "**" and right < 0):
            raise self.error("exponent less than 0" if right else "division by 0", back=1)
        return wrapped(BINARY[sign][1](left, right))

    def unary(self, live: bool) -> int:
        if sign := self.take(*UNARY, "++", "--"):
            if sign not in UNARY and NAME.fullmatch(name := self.peek()):
                return self.store(name, self.load(self.take(name)) + int(sign[0] + "1"), live)
            with self.meter:
                return wrapped(UNARY.get(sign, operator.pos)(self.unary(live)))
        if self.take("("):
            value = self.sequence(live)
            if not self.take(")"):
                raise self.error("missing `)'")
            return value
        if NAME.fullmatch(name := self.peek()):
            value = self.load(self.take(name))
            if sign := self.take("++", "--"):
                self.store(name, value + int(sign[0] + "1"), live)
            return value
        return self.number()

    def number(self) -> int:
        if not (found := NUMBER.fullmatch(self.peek())):
            raise self.error("syntax error: operand expected")
        base = int(found[1] or (16 if found[2][:2].lower() == "0x" else 8 if found[2][0] == "0" else 10))
        try:
            value = wrapped(int(found[2], base))
        except ValueError:
            raise self.error("value too great for base") from None
        self.position += 1
        return value

    def load(self, name: str) -> int:
        return calculate(self.variables.get(name, ""), self.variables, self.meter)

    def store(self, name: str, value: int, live: bool) -> int:
        if live:
            self.variables[name] = str(wrapped(value))
        return wrapped(value)


def wrapped(value: int) -> int:
    return (value + WRAP // 2) % WRAP - WRAP // 2
