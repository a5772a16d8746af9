"""Slips that come with YAML pasted from a web page or a document, and their repair."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

# What may stand before a key or a value: indentation and list dashes, or a key and its colon.
START = r"^( *(?:- +)*)"
BEFORE_VALUE = r"(^ *|- +|: +|[\[{,] *)"
ODD_SPACE = "\u00a0\u2002\u2003\u2007\u2009\u202f\u3000"
INVISIBLE = "\u200b\u200c\u200d\u2060\ufeff"
BLOCK_TEXT_FOLLOWS = re.compile(r"[:-] +[|>][-+0-9]*\s*(#.*)?$")
QUOTED_OR_COMMENT = re.compile(r"""(?:^|(?<=[ \[{,]))("(?:[^"\\]|\\.)*"|'[^']*'|#.*)""")
LONGEST_LINE = 2_000


class Slip(NamedTuple):
    line: int
    cause: str

    @property
    def sentence(self) -> str:
        return f"In this line {self.cause}"


class Rule(NamedTuple):
    pattern: str
    replacement: str
    cause: str


RULES = (
    Rule(f"[{INVISIBLE}]", "", "there is an invisible character. Delete it, or type the line again."),
    Rule(
        f"[{ODD_SPACE}]", " ", "there is a non-breaking or wide space, which YAML reads as a letter. Use plain spaces."
    ),
    Rule(r"^```[\w-]*(?=\r?$)", "", "there is a Markdown fence (```), which is not part of the file."),
    Rule(r"^\$ [a-z]+ [^<\r]*(?=\r?$)", "", "there is a command with its prompt ($), which is not part of the file."),
    Rule(r"^\$ ", "", "there is a shell prompt ($), which is not part of the file."),
    Rule(r"^( *)[–—−－•] ", r"\1- ", "a list item starts with a long dash or a bullet. Use a plain hyphen (-)."),
    Rule(START + r"([\w./-]+) *： *", r"\1\2: ", "there is a full-width colon (：). Use a plain colon and a space."),
    Rule(BEFORE_VALUE + r"[“”„]([^“”„]*)[“”]", r'\1"\2"', 'there are curly quotes (“ ”). Use straight ones (").'),
    Rule(BEFORE_VALUE + r"[‘’]([^‘’]*)[‘’]", r"\1'\2'", "there are curly quotes (‘ ’). Use straight ones (')."),
)
TAB_CAUSE = "the indentation has a tab. YAML takes spaces only."


def find_slips(text: str) -> list[Slip]:
    return [Slip(number, causes[0]) for number, (_, causes) in enumerate(mended_lines(text), 1) if causes]


def repair(text: str) -> str:
    """Mend what has one meaning. Tabs mixed with spaces have several, and stay."""
    return "\n".join(line for line, _ in mended_lines(text))


def mended_lines(text: str) -> Iterator[tuple[str, list[str]]]:
    lines = text.removeprefix("\ufeff").split("\n")
    is_json = text.lstrip("\ufeff \t\r\n").startswith("{")
    # After "- ", one level of tabs can only mean two spaces.
    only_tabs = not any(re.match(r" +\S| +\t|\t+ ", line) for line in lines)
    block_indent: int | None = None
    for line in lines:
        indent = len(line) - len(line.lstrip(" "))
        if len(line) > LONGEST_LINE or (block_indent is not None and (indent > block_indent or not line.strip())):
            yield line, []
            continue
        mended, causes = (line, []) if line.isascii() and not line.startswith(("$ ", "```")) else mend(line)
        if not is_json and re.match(r" *\t\s*[^\s#]", mended):
            causes.append(TAB_CAUSE)
            if only_tabs:
                mended = re.sub(r"^\t+", lambda tabs: "  " * len(tabs[0]), mended)
        block_indent = indent if BLOCK_TEXT_FOLLOWS.search(mended) else None
        yield mended, causes


def mend(line: str) -> tuple[str, list[str]]:
    """Text in straight quotes and comments is the user's own, and is left alone."""
    causes = []
    for rule in RULES:
        kept = [found.span() for found in QUOTED_OR_COMMENT.finditer(line)]
        for found in reversed(list(re.finditer(rule.pattern, line))):
            if not any(start <= found.end() - 1 < end for start, end in kept):
                line = line[: found.start()] + found.expand(rule.replacement) + line[found.end() :]
                causes.append(rule.cause)
    return line, causes
