"""Users' patterns: POSIX regular expressions, run in linear time on RE2, and the shell's globs."""

from __future__ import annotations

import fnmatch
import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Any, Literal

from simulator.messages import Caveat, Message
from simulator.shell.invocation import CommandError, NotSimulatedError
from simulator.shell.meter import Meter
from simulator.shell.sizes import LINE_TOO_LARGE, check_size

Dialect = Literal["basic", "extended", "perl", "fixed", "translated"]
Match = re.Match[str]  # RE2's matches have the same methods

BRACKET = r"\[\^?\]?(?:\[:[a-z]+:\]|[^\]])*+\]"
TOKEN = re.compile(rf"{BRACKET}|\\.|.", re.DOTALL)
SPECIAL = re.compile(r"[\\.+*?()|\[\]{}^$]")
ESCAPES = {"<": r"\b", ">": r"\b", "`": "^", "'": "$"} | {letter: "\\" + letter for letter in "bBsSwWnrt"}
GLOB_CLASSES = {
    "digit": "0-9",
    "alpha": "a-zA-Z",
    "alnum": "a-zA-Z0-9",
    "lower": "a-z",
    "upper": "A-Z",
    "space": " \t\n",
}
RE2_MEMORY = 1_000_000
COMPILE_COST = 300


def quote_regex(text: str) -> str:
    return SPECIAL.sub(r"\\\g<0>", text)


def to_re2(pattern: str, dialect: Dialect) -> str:
    """Into RE2's syntax."""
    if dialect not in ("basic", "extended"):
        return quote_regex(pattern) if dialect == "fixed" else pattern
    tokens = TOKEN.findall(pattern)
    if dialect == "basic":
        tokens = [
            token[-1] if token[1:] in tuple("(){}|+?") and token[0] == "\\" else as_basic(token) for token in tokens
        ]
    result: list[str] = []
    for token, following in zip(tokens, [*tokens[1:], ")"], strict=False):
        at_start = not result or result[-1] in ("(", "|")
        if token == "*" and (at_start or result == ["^"]):
            token = r"\*" if dialect == "basic" else ""
        elif token == "*" and result[-1] == "*":
            continue
        elif dialect == "basic" and ((token == "^" and not at_start) or (token == "$" and following not in ("|", ")"))):
            token = "\\" + token
        elif token == "{" and following == ",":
            token = "{0"
        result.append(token_to_re2(token) if len(token) > 1 else token)
    return "".join(result)


def as_basic(token: str) -> str:
    return "\\" + token if token in tuple("(){}|+?") else token


def token_to_re2(token: str) -> str:
    if token[0] == "[":
        return re.sub(r"\\(?![nrt\\])", r"\\\\", token)
    if token[0] != "\\":
        return token
    if token[1] in "123456789":
        raise NotSimulatedError(Caveat("Podium does not simulate back-references within a pattern."))
    return ESCAPES.get(token[1]) or quote_regex(token[1])


@lru_cache(maxsize=32)
def compiled(source: str, ignore_case: bool, longest: bool) -> Any:
    import re2

    options = re2.Options()
    options.case_sensitive, options.longest_match, options.dot_nl = not ignore_case, longest, True
    options.log_errors, options.max_mem = False, RE2_MEMORY
    try:
        return re2.compile(source, options)
    except re2.error as error:
        raise refusal(error.args[0].decode(errors="replace")) from error


def refusal(reason: str) -> CommandError:
    if "too large" in reason or "repetition size" in reason:
        return CommandError(Message("Podium's limit on the size of a regular expression is exceeded"), 2)
    if "perl operator" in reason or "named capture" in reason or reason.endswith(r"\K"):
        return NotSimulatedError(
            Caveat("Podium does not simulate look-arounds, except (?<=...) and (?=...) at the ends of grep's pattern.")
        )
    known = {
        "missing ]": "Unmatched [, [^, [:, [., or [=",
        "missing )": "Unmatched ( or \\(",
        "trailing": "Trailing backslash",
    }
    return CommandError(next((words for start, words in known.items() if reason.startswith(start)), reason), 2)


class Regex:
    def __init__(self, meter: Meter, pattern: str, dialect: Dialect, *, ignore_case: bool = False) -> None:
        meter.spend(COMPILE_COST + len(pattern) * (1 + pattern.count("[")))
        source = to_re2(pattern, dialect)
        self._meter = meter
        self._literal = None if ignore_case or SPECIAL.search(source) else source
        # Most patterns are plain words, which need no RE2 and so save its import.
        if not self._literal:
            meter.spend(source.count("{") * 5_000 + source.count("\\p") * 2_000)
        self._engine = (
            re.compile(re.escape(source)) if self._literal else compiled(source, ignore_case, dialect != "perl")
        )
        self._size: int = getattr(self._engine, "programsize", 1)
        self.groups: int = self._engine.groups

    def search(self, text: str) -> Match | None:
        self._meter.spend(1 + len(text) // 200 if self._literal else 5 + len(text) * self._size // 150)
        match: Match | None = self._engine.search(text)
        return match

    def matches(self, text: str) -> Iterator[Match]:
        """As POSIX tools count them: no empty match right after another match."""
        self._meter.spend(5 + len(text) * self._size // 150)
        end = -1
        for match in self._engine.finditer(text):
            self._meter.spend(2 if self._literal else 8 + (len(text) - match.end()) // 500)
            if match.end() > end:
                yield match
            end = match.end()

    def substitute(
        self, text: str, make: Callable[[Match], str], first: int = 1, every: bool = True
    ) -> tuple[str, int]:
        """Replace the match numbered `first`, and with `every` all later ones. Also returns how many."""
        pieces, position, size = [], 0, 0
        for number, match in enumerate(self.matches(text), 1):
            if number >= first:
                pieces += [text[position : match.start()], self._meter.handle(make(match))]
                position, size = match.end(), size + len(pieces[-1])
                check_size(size, LINE_TOO_LARGE)
                if not every:
                    break
        return "".join([*pieces, text[position:]]), len(pieces) // 2


def quote_glob(text: str) -> str:
    return re.sub(r"[*?\[]", r"[\g<0>]", text)


def glob_matcher(meter: Meter, pattern: str) -> Callable[[str], bool]:
    meter.spend(20 + len(pattern) * (10 + pattern.count("[")))
    plain = re.sub(r"\[:([a-z]+):\]", lambda found: GLOB_CLASSES.get(found[1], ""), pattern.replace("[^", "[!"))
    regex = re.compile(fnmatch.translate(plain))

    def matches(text: str) -> bool:
        meter.spend(1 + len(text) * len(pattern) // 200)
        return regex.match(text) is not None

    return matches
