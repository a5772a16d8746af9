"""grep."""

from __future__ import annotations

import re
from collections.abc import Iterator

from simulator.shell.commands.input_files import InputFiles, lines_of, print_lines
from simulator.shell.invocation import CommandError, CommandFunction, Invocation
from simulator.shell.options import ParsedOptions, read_options
from simulator.shell.patterns import Dialect, Regex, glob_matcher, to_re2

SPEC = (
    "e,regexp: f,file: E,extended-regexp F,fixed-strings P,perl-regexp G i,ignore-case v,invert-match w,word-regexp "
    "x,line-regexp c,count o,only-matching n,line-number q,quiet,silent s,no-messages l,files-with-matches "
    "L,files-without-match h,no-filename H,with-filename r,R,recursive m,max-count: A,after-context: "
    "B,before-context: C,context: include: no-group-separator a,text I line-buffered color,colour?"
)

MATCHES_NOTHING = r"[^\s\S]"
# RE2 has no look-arounds. Those at a pattern's ends, and \K, only mark the part to print.
MARKED_PART = re.compile(
    r"(?:\(\?<=(?P<behind>[^()]*)\)|(?P<dropped>.*)\\K)?(?P<part>.*?)(?:\(\?=(?P<ahead>[^()]*)\))?"
)


class Grep:
    def __init__(self, call: Invocation, options: ParsedOptions, patterns: list[str]) -> None:
        self.call = call
        self.options = options
        around = options.count("C", 0, "context length argument")
        self.before, self.after = (options.count(side, around, "context length argument") for side in "BA")
        self.separates = any(side in options for side in "ABC") and "no-group-separator" not in options
        self.has_printed = False
        dialects: dict[str, Dialect] = {"E": "extended", "F": "fixed", "P": "perl"}
        dialect: Dialect = next((name for letter, name in dialects.items() if letter in options), "basic")
        call.meter.spend(sum(len(pattern) * (1 + pattern.count("[")) for pattern in patterns))
        source = "|".join(to_re2(pattern, dialect) for pattern in patterns) if patterns else MATCHES_NOTHING
        self.kept = 0  # the group that -o prints
        if dialect == "perl" and (marked := MARKED_PART.fullmatch(source)) and marked["part"] != source:
            before = marked["behind"] or marked["dropped"] or ""
            source = f"(?:{before})({marked['part']})(?:{marked['ahead'] or ''})"
            self.kept = Regex(call.meter, f"(?:{before})", "perl").groups + 1
        whole = "^(?:{})$" if "x" in options else r"(?:^|\W)(?:{})(?:\W|$)" if "w" in options else "{}"
        syntax: Dialect = "perl" if dialect == "perl" else "translated"
        self.regex = Regex(call.meter, whole.format(source), syntax, ignore_case="i" in options)
        self.part = self.regex
        if "w" in options and "o" in options:
            self.part = Regex(call.meter, rf"\b(?:{source})\b", syntax, ignore_case="i" in options)

    def select(self, lines: list[str]) -> list[int]:
        inverted, most = "v" in self.options, self.options.count("m", len(lines), "max count")
        return [index for index, line in enumerate(lines) if (self.regex.search(line) is None) == inverted][:most]

    def report(self, name: str, named: bool, lines: list[str], selected: list[int]) -> Iterator[str]:
        options = self.options
        if "l" in options or "L" in options:
            yield from [name] * (bool(selected) == ("l" in options))
        elif "c" in options:
            yield f"{name}:" * named + str(len(selected))
        else:
            chosen, numbered, only_parts = set(selected), "n" in options, "o" in options
            for index in self.with_context(selected, len(lines)):
                if index is None:
                    yield "--"
                    continue
                mark = ":" if index in chosen else "-"
                prefix = f"{name}{mark}" * named + f"{index + 1}{mark}" * numbered
                if only_parts:
                    parts = (match[self.kept] for match in self.part.matches(lines[index]))
                    yield from (prefix + part for part in parts if part)
                else:
                    yield prefix + lines[index]

    def with_context(self, selected: list[int], length: int) -> Iterator[int | None]:
        """None stands between groups of lines."""
        done = -1
        for index in selected:
            start = max(index - self.before, done, 0)
            if start > done and self.separates and self.has_printed:
                yield None
            self.has_printed, done = True, min(index + self.after + 1, length)
            yield from range(start, done)


def grep(call: Invocation) -> int:
    dialect = {"egrep": ["-E"], "fgrep": ["-F"]}.get(call.program, [])
    options = read_options([*dialect, *call.args], SPEC, bare_number="C")
    paths = options.operands
    given = options.all("e") + [text.removesuffix("\n") for text in map(call.read, options.all("f")) if text]
    has_patterns = "e" in options or "f" in options
    if not has_patterns and not paths:
        raise CommandError("Usage: grep [OPTION]... PATTERNS [FILE]...", 2)
    patterns = "".join(f"{text}\n" for text in (given if has_patterns else [paths.pop(0)]))
    search = Grep(call, options, lines_of(call.meter, patterns, 5))
    named = bool(paths[1:]) or "H" in options
    if "r" in options:
        named |= any(call.files.is_dir(path) for path in paths or ["."])
        if not (paths := files_below(call, paths, options)):
            return 1
    sources, found = InputFiles(call, paths, is_silent="s" in options), False
    for path, text in sources:
        lines = lines_of(call.meter, text)
        selected = search.select(lines)
        found |= bool(selected)
        if "q" not in options:
            name = "(standard input)" if path == "-" else path
            print_lines(call, search.report(name, named and "h" not in options, lines, selected))
    return 2 if sources.status and not (found and "q" in options) else int(not found)


def files_below(call: Invocation, paths: list[str], options: ParsedOptions) -> list[str]:
    files, wanted = call.files, [glob_matcher(call.meter, pattern) for pattern in options.all("include") or ["*"]]
    found = [name for path in paths for name in (files.walk(path) if files.is_dir(path) else [path])]
    found += [] if paths else [name.removeprefix("./") for name in files.walk(".")]
    return [path for path in found if any(matches(path.rpartition("/")[2]) for matches in wanted)]


COMMANDS: dict[str, CommandFunction] = dict.fromkeys(("grep", "egrep", "fgrep"), grep)
