"""Runs awk's trees. The method `do_NAME` runs those that start with NAME."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from simulator.shell.awk.parser import PLACES, WHOLE_LINE, Tree
from simulator.shell.awk.values import UNSET, AwkValue, InputText, combine, is_true, to_number, to_text, to_whole
from simulator.shell.formats import fill
from simulator.shell.invocation import CommandError, Invocation
from simulator.shell.patterns import Match, Regex
from simulator.shell.sizes import LINE_TOO_LARGE, check_size

SPECIAL_VARIABLES: dict[str, AwkValue] = {"FS": " ", "OFS": " ", "ORS": "\n", "RS": "\n", "SUBSEP": "\x1c", "NR": 0.0}


class Jump(Exception):  # noqa: N818
    def __init__(self, word: str) -> None:
        self.word = word  # next, break, continue or exit


class Evaluator:
    def __init__(self, call: Invocation) -> None:
        self.call = call
        self.meter = call.meter
        self.variables = SPECIAL_VARIABLES.copy()
        self.arrays: dict[str, dict[str, AwkValue]] = defaultdict(dict)
        self.records: Iterator[str] = iter(())
        self.line = ""
        self.fields: list[AwkValue] = []
        self.status = 0
        self._regexes: dict[str, Regex] = {}
        self._written: set[str] = set()

    def run(self, tree: Tree) -> AwkValue:
        self.meter.spend(2)
        with self.meter:
            value: AwkValue | None = getattr(self, f"do_{tree[0]}")(*tree[1:])
        return UNSET if value is None else self.meter.handle(value) if isinstance(value, str) else value

    def text(self, tree: Tree) -> str:
        return to_text(self.run(tree))

    def setting(self, name: str) -> str:
        return self.meter.handle(to_text(self.variables[name]))

    def join(self, joint: str, values: Sequence[AwkValue]) -> str:
        texts = [to_text(value) for value in values]
        check_size(sum(map(len, texts)) + len(joint) * len(texts), LINE_TOO_LARGE)
        self.meter.spend(len(texts) // 3)
        return self.meter.handle(joint.join(texts))

    def pattern(self, tree: Tree) -> str:
        return str(tree[1]) if tree[0] == "regex" else self.text(tree)

    def regex(self, pattern: str) -> Regex:
        if pattern not in self._regexes:
            self._regexes[pattern] = Regex(self.meter, pattern, "extended")
        return self._regexes[pattern]

    def split(self, text: str, separator: str) -> list[AwkValue]:
        self.meter.spend(2 + len(text) // 10)
        if len(separator) <= 1:
            pieces = text.split(None if separator == " " else separator) if separator else list(text)
        else:
            cuts = [
                0,
                *(cut for found in self.regex(separator).matches(text) if found[0] for cut in found.span()),
                len(text),
            ]
            pieces = [text[start:end] for start, end in zip(cuts[::2], cuts[1::2], strict=True)]
        self.meter.spend(len(pieces))
        return [InputText(piece) for piece in pieces if text]

    def set_line(self, line: str) -> None:
        self.line, self.fields = InputText(line), self.split(line, self.setting("FS"))

    def store(self, place: Tree, value: AwkValue) -> None:
        if place[0] == "element":
            self.arrays[place[1]][self.text(place[2])] = value
        elif place[0] == "variable" and place[1] != "NF":
            self.variables[place[1]] = value
        elif place[0] == "variable":
            self.resize(max(to_whole(value), 0))
        elif index := self.field_index(place[1]):
            self.resize(max(index, len(self.fields)))
            self.fields[index - 1] = value
            self.resize(len(self.fields))
        else:
            self.set_line(to_text(value))

    def resize(self, count: int) -> None:
        self.meter.spend(count // 3)
        self.fields = [*self.fields[:count], *[UNSET] * (count - len(self.fields))]
        self.line = self.join(self.setting("OFS"), self.fields)

    def field_index(self, tree: Tree) -> int:
        if (index := to_whole(self.run(tree))) < 0:
            raise CommandError(f"negative field index ${index}", 2)
        return index

    def do_value(self, value: AwkValue) -> AwkValue:
        return value

    def do_variable(self, name: str) -> AwkValue:
        return float(len(self.fields)) if name == "NF" else self.variables.get(name, UNSET)

    def do_element(self, name: str, key: Tree) -> AwkValue:
        return self.arrays[name].setdefault(self.text(key), UNSET)

    def do_field(self, tree: Tree) -> AwkValue:
        index = self.field_index(tree)
        return self.line if index == 0 else self.fields[index - 1] if index <= len(self.fields) else InputText()

    def do_group(self, *trees: Tree) -> AwkValue:
        return self.join(self.setting("SUBSEP"), [self.run(tree) for tree in trees])

    def do_regex(self, pattern: str) -> AwkValue:
        return float(self.regex(pattern).search(self.line) is not None)

    def do_contains(self, key: Tree, name: str) -> AwkValue:
        return float(self.text(key) in self.arrays[name])

    def do_concatenate(self, left: Tree, right: Tree) -> AwkValue:
        return self.join("", [self.run(left), self.run(right)])

    def do_negate(self, tree: Tree) -> AwkValue:
        return float(not is_true(self.run(tree)))

    def do_binary(self, sign: str, left: Tree, right: Tree) -> AwkValue:
        value = self.run(left)
        if sign in ("&&", "||"):
            return float(is_true(self.run(right)) if is_true(value) == (sign == "&&") else sign == "||")
        if sign in ("~", "!~"):
            return float((self.regex(self.pattern(right)).search(to_text(value)) is None) == (sign == "!~"))
        return combine(sign, value, self.run(right))

    def do_assign(self, place: Tree, sign: str, tree: Tree) -> AwkValue:
        value = self.run(tree)
        if place[0] == "element":
            place = (*place[:2], ("value", self.text(place[2])))  # so that a[i++] += 1 counts i once
        self.store(place, value := combine(sign, self.run(place), value) if sign else value)
        return value

    def do_choice(self, test: Tree, then: Tree, otherwise: Tree) -> AwkValue:
        return self.run(then if is_true(self.run(test)) else otherwise)

    def do_block(self, *statements: Tree) -> None:
        for statement in statements:
            self.run(statement)

    def do_loop(self, test: Tree, body: Tree, advance: Tree) -> None:
        while is_true(self.run(test)) and self.goes_on_after(body):
            self.run(advance)

    def do_each(self, variable: Tree, name: str, body: Tree) -> None:
        self.meter.spend(len(self.arrays[name]) // 50)
        for key in list(self.arrays[name]):
            self.store(variable, InputText(key))
            if not self.goes_on_after(body):
                break

    def goes_on_after(self, body: Tree) -> bool:
        try:
            self.run(body)
        except Jump as jump:
            if jump.word not in ("break", "continue"):
                raise
            return jump.word == "continue"
        return True

    def do_jump(self, word: str, status: Tree | None) -> None:
        self.status = to_whole(self.run(status)) % 256 if status else self.status
        raise Jump(word)

    def do_delete(self, name: str, key: Tree | None) -> None:
        if key:
            self.arrays[name].pop(self.text(key), None)
        else:
            self.arrays[name].clear()

    def do_getline(self) -> AwkValue:
        if (record := next(self.records, None)) is not None:
            self.set_line(record)
            for name in ("NR", "FNR"):
                self.variables[name] = to_number(self.variables.get(name, 0.0)) + 1
        return float(record is not None)

    def do_print(self, trees: Sequence[Tree], target: tuple[str, Tree] | None) -> None:
        values = [self.run(tree) for tree in trees or [WHOLE_LINE]]
        self.emit(self.join(self.setting("OFS"), values) + self.setting("ORS"), target)

    def do_printf(self, trees: Sequence[Tree], target: tuple[str, Tree] | None) -> None:
        self.emit(to_text(self.do_function("sprintf", trees)), target)

    def emit(self, text: str, target: tuple[str, Tree] | None) -> None:
        path = self.text(target[1]) if target else "/dev/stdout"
        if target is None or path in ("/dev/stdout", "/dev/stderr"):
            (self.call.out if path == "/dev/stdout" else self.call.err)(text)
        else:
            appends = target[0] == ">>" or path in self._written
            (self.call.files.append if appends else self.call.files.write)(path, text)
            self._written.add(path)

    def do_function(self, name: str, trees: Sequence[Tree]) -> AwkValue:
        if name in ("sub", "gsub"):
            return self.substitute(*(*trees, WHOLE_LINE)[:3], every=name == "gsub")
        if name == "length" and trees and trees[0][0] == "variable" and trees[0][1] in self.arrays:
            return float(len(self.arrays[trees[0][1]]))
        first = self.run(trees[0] if trees else WHOLE_LINE)
        text = to_text(first)
        match name:
            case "split":
                pieces = self.split(text, self.pattern(trees[2]) if trees[2:] else self.setting("FS"))
                self.arrays[trees[1][1]] = {str(index): piece for index, piece in enumerate(pieces, 1)}
                return float(len(pieces))
            case "match":
                found = self.regex(self.pattern(trees[1])).search(text)
                start, length = (found.start() + 1, len(found[0])) if found else (0, -1)
                self.variables |= {"RSTART": float(start), "RLENGTH": float(length)}
                return float(start)
            case "sprintf":
                return fill(self.meter, text, iter([self.run(tree) for tree in trees[1:]]), to_text, to_number)
            case "substr":
                start, *count = (to_whole(self.run(tree)) for tree in trees[1:])
                return text[max(start - 1, 0) : max(start - 1 + count[0], 0) if count else None]
            case "index":
                return float(text.find(self.text(trees[1])) + 1)
            case "int":
                return float(to_whole(first))
            case "sqrt":
                return combine("^", first, 0.5)
        return float(len(text)) if name == "length" else text.lower() if name == "tolower" else text.upper()

    def substitute(self, pattern: Tree, replacement: Tree, place: Tree, *, every: bool) -> AwkValue:
        parts = [piece.replace("\\&", "&") for piece in re.split(r"(?<!\\)&", self.text(replacement))]

        def make(match: Match) -> str:
            return self.join(match[0], parts)

        text, count = self.regex(self.pattern(pattern)).substitute(self.text(place), make, every=every)
        if count and place[0] in PLACES:
            self.store(place, text)
        return float(count)
