"""test, [ and [[."""

from __future__ import annotations

import operator
from collections.abc import Callable, Sequence

from simulator.messages import Caveat
from simulator.shell.invocation import CommandError, CommandFunction, Invocation, NotSimulatedError, Shell
from simulator.shell.language.arithmetic import calculate
from simulator.shell.language.syntax import ShellError
from simulator.shell.options import whole_number
from simulator.shell.patterns import Regex, glob_matcher

NUMERIC = {f"-{name}": getattr(operator, name) for name in ("eq", "ne", "lt", "le", "gt", "ge")}
BINARY = (*NUMERIC, "=", "==", "!=", "<", ">", "=~")
UNARY: dict[str, Callable[[Shell, str], bool]] = {
    "-z": lambda _, text: not text,
    "-n": lambda _, text: bool(text),
    "-v": lambda shell, name: name in shell.session.variables,
    "-f": lambda shell, path: shell.files.is_file(path),
    "-d": lambda shell, path: shell.files.is_dir(path),
    "-s": lambda shell, path: shell.files.is_dir(path) or (shell.files.is_file(path) and bool(shell.files.read(path))),
    "-L": lambda *_: False,
} | dict.fromkeys(("-e", "-r", "-w", "-x"), lambda shell, path: shell.files.exists(path))


def evaluate_condition(shell: Shell, words: Sequence[str], *, extended: bool) -> bool:
    shell.meter.spend(3 * len(words))
    condition = ConditionEvaluator(shell, words, extended)
    holds = bool(words) and condition.either(live=True)
    if condition.rest:
        complaints = {2: f"{words[0]}: unary operator expected", 3: f"{words[1]}: binary operator expected"}
        raise CommandError(complaints.get(len(words), "too many arguments"), 2)
    return holds


class ConditionEvaluator:
    def __init__(self, shell: Shell, words: Sequence[str], extended: bool) -> None:
        self.shell = shell
        self.rest = list(reversed(words))
        self.extended = extended

    def take(self, word: str) -> bool:
        return len(self.rest) > 1 and self.rest[-1] == word and bool(self.rest.pop())

    def either(self, live: bool) -> bool:
        holds = self.both(live)
        while self.take("||" if self.extended else "-o"):
            holds |= self.both(live and not holds)
        return holds

    def both(self, live: bool) -> bool:
        holds = self.single(live)
        while self.take("&&" if self.extended else "-a"):
            holds &= self.single(live and holds)
        return holds

    def single(self, live: bool) -> bool:
        rest = self.rest
        if len(rest) > 2 and rest[-2] in BINARY:
            left, sign, right = rest.pop(), rest.pop(), rest.pop()
            return live and self.compare(left, sign, right)
        with self.shell.meter:
            if self.take("!"):
                return not self.single(live)
            if self.take("("):
                holds = self.either(live)
                if not rest or rest.pop() != ")":
                    raise CommandError("`)' expected", 2)
                return holds
        if len(rest) > 1 and rest[-1] in UNARY:
            return UNARY[rest.pop()](self.shell, rest.pop())
        return bool(rest.pop())

    def compare(self, left: str, sign: str, right: str) -> bool:
        if sign in NUMERIC:
            return bool(NUMERIC[sign](self.number(left), self.number(right)))
        if sign in "<>":
            return left < right if sign == "<" else left > right
        if sign == "=~":
            return Regex(self.shell.meter, right, "extended").search(left) is not None
        return (glob_matcher(self.shell.meter, right)(left) if self.extended else left == right) != (sign == "!=")

    def number(self, text: str) -> int:
        number = (
            calculate(text, self.shell.session.variables, self.shell.meter) if self.extended else whole_number(text)
        )
        if number is None:
            raise CommandError(f"{text}: integer expression expected", 2)
        return number


def test(call: Invocation) -> int:
    if call.program == "[" and "]" not in call.args[-1:]:
        raise CommandError("missing `]'", 2)
    return int(not evaluate_condition(call.shell, call.args[:-1] if call.program == "[" else call.args, extended=False))


def value_of(call: Invocation, expression: str) -> int:
    """Unlike in $((...)), a mistake ends only the command."""
    try:
        return calculate(expression, call.session.variables, call.meter)
    except ShellError as error:
        raise CommandError(str(error)) from error


def let(call: Invocation) -> int:
    if not call.args:
        raise CommandError("expression expected")
    values = [value_of(call, word) for word in call.args]
    return int(values[-1] == 0)


def expr(call: Invocation) -> int:
    if not call.args or any(whole_number(word) is None and word not in tuple("+-*/%()") for word in call.args):
        raise NotSimulatedError(Caveat("Podium does not simulate more of expr than arithmetic on whole numbers."))
    value = value_of(call, " ".join(str(whole_number(word) or word) for word in call.args))
    call.out(f"{value}\n")
    return int(value == 0)


COMMANDS: dict[str, CommandFunction] = {
    "test": test,
    "[": test,
    "true": lambda _: 0,
    ":": lambda _: 0,
    "false": lambda _: 1,
    "let": let,
    "expr": expr,
}
