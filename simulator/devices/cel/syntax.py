"""Parses an expression into a tree."""

from __future__ import annotations

import re
from typing import Any, NamedTuple

from simulator.messages import Message

TOKEN = re.compile(
    r"""(?P<space>\s+|//[^\n]*)
    |(?P<string>[rR]?(?P<triple>"{3}|'{3})(?s:.*?)(?P=triple)
        |[rR](?:"[^"\n]*"|'[^'\n]*')|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')
    |(?P<double>[0-9]*\.[0-9]+(?:[eE][-+]?[0-9]+)?|[0-9]+[eE][-+]?[0-9]+)
    |(?P<int>(?:0x[0-9a-fA-F]{1,16}|[0-9]{1,19})[uU]?)
    |(?P<name>[_a-zA-Z][_a-zA-Z0-9]*)
    |(?P<sign>&&|\|\||[=!<>]=|[.\[]\?|[-+*/%!<>?:.,()\[\]{}])""",
    re.VERBOSE,
)
ESCAPE = re.compile(r"\\(x[0-9a-fA-F]{2}|u[0-9a-fA-F]{4}|U00(?:0[0-9a-fA-F]|10)[0-9a-fA-F]{4}|[0-3][0-7]{2}|.)")
ESCAPED = dict(zip("abfnrtv\\?\"'`", "\a\b\f\n\r\t\v\\?\"'`", strict=True))
SURROGATES = range(0xD800, 0xE000)
CONSTANTS = {"true": True, "false": False, "null": None}
LOOSEST_FIRST = (("||",), ("&&",), ("==", "!=", "<", "<=", ">", ">=", "in"), ("+", "-"), ("*", "/", "%"))
BINDING = {sign: level for level, signs in enumerate(LOOSEST_FIRST) for sign in signs}
END = "<EOF>"
DEEPEST = 64


class CompileError(Exception):
    def __init__(self, problem: str, position: int, hint: str = "") -> None:
        super().__init__(problem)
        self.problem, self.position, self.hint = problem, position, hint

    def report(self, source: str) -> str:
        """With the line, and a mark under the place."""
        *earlier, start = source[: self.position].split("\n")
        line = source.split("\n")[len(earlier)]
        place = f"\n | {line}\n | {'.' * len(start)}^" if line else ""
        return f"ERROR: <input>:{len(earlier) + 1}:{len(start) + bool(source)}: {self.problem}{place}"


class Token(NamedTuple):
    kind: str
    text: str
    position: int


class Term(NamedTuple):
    """`operator` is CEL's name for it, such as `_==_`. A method's starts with a dot, and its receiver comes first."""

    operator: str
    position: int
    operands: tuple[Term, ...] = ()
    value: Any = None  # of a literal; the name of a variable or a field
    depth: int = 0


def term(operator: str, position: int, *operands: Term, value: Any = None) -> Term:
    depth = 1 + max((operand.depth for operand in operands), default=0)
    if operator in ("_||_", "_&&_") and operands[0].operator == operator:  # a long row of alternatives stays flat
        row, last = operands
        operands, depth = (*row.operands, last), max(row.depth, last.depth + 1)
    check_depth(depth, position)
    return Term(operator, position, operands, value, depth)


def check_depth(depth: int, position: int) -> None:
    if depth > DEEPEST:
        raise CompileError(Message("Podium's limit for an expression is {most} levels deep", most=DEEPEST), position)


def tokens_of(source: str) -> list[Token]:
    tokens, position = [], 0
    while position < len(source):
        if not (found := TOKEN.match(source, position)):
            text = source[position:] if source[position] in "\"'" else source[position : position + 2]
            raise CompileError(f"Syntax error: token recognition error at: '{text}'", position)
        if found.lastgroup != "space":
            tokens.append(Token(found.lastgroup or "", found[0], position))
        position = found.end()
    return [*tokens, Token("sign", END, position)]


def string_value(token: Token) -> str:
    def unescaped(found: re.Match[str]) -> str:
        if len(code := found[1]) > 1:
            if (point := int(code[1:], 16) if code[0] in "xuU" else int(code, 8)) in SURROGATES:
                raise CompileError("invalid unicode code point", token.position)
            return chr(point)
        if code not in ESCAPED:
            raise CompileError(f"Syntax error: token recognition error at: '{token.text}'", token.position)
        return ESCAPED[code]

    quoted = token.text.lstrip("rR")
    text = quoted[3:-3] if quoted.startswith(quoted[0] * 3) else quoted[1:-1]
    return ESCAPE.sub(unescaped, text) if quoted == token.text else text


class Parser:
    def __init__(self, source: str) -> None:
        self.tokens = tokens_of(source)[::-1]
        self.depth = 0

    def accept(self, *signs: str) -> Token | None:
        return self.tokens.pop() if self.tokens[-1].text in signs else None

    def expect(self, sign: str) -> None:
        if self.accept(sign):
            return
        token, wanted = self.tokens[-1], END if sign == END else f"'{sign}'"
        if token.text == END:
            raise CompileError(f"Syntax error: missing {wanted} at '{END}'", token.position)
        if self.tokens[-2].text == sign:
            raise CompileError(f"Syntax error: extraneous input '{token.text}' expecting {wanted}", token.position)
        raise self.unexpected(wanted)

    def unexpected(self, wanted: str) -> CompileError:
        token = self.tokens[-1]
        return CompileError(f"Syntax error: mismatched input '{token.text}' expecting {wanted}", token.position)

    def expression(self) -> Term:
        self.depth += 1
        check_depth(self.depth, self.tokens[-1].position)
        result = self.binary(0)
        if mark := self.accept("?"):
            chosen = self.binary(0)
            self.expect(":")
            result = term("_?_:_", mark.position, result, chosen, self.expression())
        self.depth -= 1
        return result

    def binary(self, level: int) -> Term:
        left = self.unary()
        while BINDING.get(self.tokens[-1].text, -1) >= level:
            sign = self.tokens.pop()
            operator = "@in" if sign.text == "in" else f"_{sign.text}_"
            left = term(operator, sign.position, left, self.binary(BINDING[sign.text] + 1))
        return left

    def unary(self) -> Term:
        signs = list(iter(lambda: self.accept("!", "-"), None))
        result = self.member(self.primary())
        for sign in reversed(signs):
            result = term(f"{sign.text}_", sign.position, result)
        return result

    def member(self, result: Term) -> Term:
        while sign := self.accept(".", ".?", "[", "[?"):
            if sign.text[0] == "[":
                result = term(f"_{sign.text}_]", sign.position, result, self.expression())
                self.expect("]")
                continue
            if self.tokens[-1].kind != "name":
                raise self.unexpected("IDENTIFIER")
            name = self.tokens.pop().text
            if sign.text == "." and (opening := self.accept("(")):
                result = term(f".{name}", opening.position, result, *self.items(")"))
            else:
                result = term(f"_{sign.text}_", sign.position, result, value=name)
        return result

    def items(self, closing: str) -> list[Term]:
        """For a map, its keys and values in turn."""
        items = []
        while not self.accept(closing):
            items.append(self.expression())
            if closing == "}":
                self.expect(":")
                items.append(self.expression())
            if not self.accept(","):
                self.expect(closing)
                break
        return items

    def primary(self) -> Term:
        if self.accept("("):
            inner = self.expression()
            self.expect(")")
            return inner
        if opening := self.accept("[", "{"):
            operator = "[]" if opening.text == "[" else "{}"
            return term(operator, opening.position, *self.items(operator[1]))
        if self.tokens[-1].kind == "sign":
            raise self.unexpected(
                "{'[', '{', '(', '.', '-', '!', 'true', 'false', 'null', NUM_FLOAT, NUM_INT, NUM_UINT, STRING, BYTES, "
                "IDENTIFIER}"
            )
        token = self.tokens.pop()
        if token.kind != "name" or token.text in CONSTANTS:
            return term("@literal", token.position, value=literal_value(token))
        if opening := self.accept("("):
            return term(token.text, opening.position, *self.items(")"))
        return term("@variable", token.position, value=token.text)


def literal_value(token: Token) -> Any:
    if token.kind == "int":
        return int(token.text.rstrip("uU"), 16 if "x" in token.text else 10)
    if token.kind == "double":
        return float(token.text)
    return string_value(token) if token.kind == "string" else CONSTANTS[token.text]


def parse(source: str) -> Term:
    parser = Parser(source)
    result = parser.expression()
    parser.expect(END)
    return result
