"""Mistakes that come with YAML pasted from a web page or a document, and their repair."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from simulator.messages import Message

# What may stand before a key or a value: indentation and list dashes, or a key and its colon.
START = r"^( *(?:- +)*)"
BEFORE_VALUE = r"(^ *|- +|: +|[\[{,] *)"
ODD_SPACE = "\u00a0\u2002\u2003\u2007\u2009\u202f\u3000"
INVISIBLE = "\u200b\u200c\u200d\u2060\ufeff"
BLOCK_TEXT_FOLLOWS = re.compile(r"[:-] +[|>][-+0-9]*\s*(#.*)?$")
QUOTED_OR_COMMENT = re.compile(r"""(?:^|(?<=[ \[{,]))("(?:[^"\\]|\\.)*"|'[^']*'|#.*)""")
ODD_START = re.compile(r"\$ |```|%| *// | +---")  # without one, a line of ASCII needs no repair
LONGEST_LINE = 2_000


class Wording(NamedTuple):
    cause: Message  # shown after a line's number
    sentence: Message  # shown beside the line


class PasteMistake(NamedTuple):
    line: int
    cause: Message
    sentence: Message


INVISIBLE_CHARACTER = Wording(
    Message("there is an invisible character. Delete it, or type the line again."),
    Message("In this line there is an invisible character. Delete it, or type the line again."),
)
WIDE_SPACE = Wording(
    Message("there is a non-breaking or wide space, which YAML reads as a letter. Use plain spaces."),
    Message("In this line there is a non-breaking or wide space, which YAML reads as a letter. Use plain spaces."),
)
FENCE = Wording(
    Message("there is a Markdown fence (```), which is not part of the file."),
    Message("In this line there is a Markdown fence (```), which is not part of the file."),
)
COMMAND = Wording(
    Message("there is a command with its prompt ($), which is not part of the file."),
    Message("In this line there is a command with its prompt ($), which is not part of the file."),
)
PROMPT = Wording(
    Message("there is a shell prompt ($), which is not part of the file."),
    Message("In this line there is a shell prompt ($), which is not part of the file."),
)
BULLET = Wording(
    Message("a list item starts with a long dash or a bullet. Use a plain hyphen (-)."),
    Message("In this line a list item starts with a long dash or a bullet. Use a plain hyphen (-)."),
)
WIDE_COLON = Wording(
    Message("there is a full-width colon (：). Use a plain colon and a space."),
    Message("In this line there is a full-width colon (：). Use a plain colon and a space."),
)
DOUBLE_QUOTES = Wording(
    Message('there are curly quotes (“ ”). Use straight ones (").'),
    Message('In this line there are curly quotes (“ ”). Use straight ones (").'),
)
SINGLE_QUOTES = Wording(
    Message("there are curly quotes (‘ ’). Use straight ones (')."),
    Message("In this line there are curly quotes (‘ ’). Use straight ones (')."),
)
SLASHES = Wording(
    Message("there is a comment that starts with //, which neither JSON nor YAML has."),
    Message("In this line there is a comment that starts with //, which neither JSON nor YAML has."),
)
DIRECTIVE = Wording(
    Message("there is a YAML directive, which kubectl does not take. Delete it."),
    Message("In this line there is a YAML directive, which kubectl does not take. Delete it."),
)
INDENTED_SEPARATOR = Wording(
    Message("the --- is indented. It separates documents only at the start of a line."),
    Message("In this line the --- is indented. It separates documents only at the start of a line."),
)
TAB = Wording(
    Message("the indentation has a tab. YAML takes spaces only."),
    Message("In this line the indentation has a tab. YAML takes spaces only."),
)
REPAIRS = (
    # (pattern, replacement, wording)
    (f"[{INVISIBLE}]", "", INVISIBLE_CHARACTER),
    (f"[{ODD_SPACE}]", " ", WIDE_SPACE),
    (r"^```[\w-]*(?=\r?$)", "", FENCE),
    (r"^\$ [a-z]+ [^<\r]*(?=\r?$)", "", COMMAND),
    (r"^\$ ", "", PROMPT),
    (r"^( *)// ", r"\1# ", SLASHES),
    (r"^%YAML [\d.]+", "", DIRECTIVE),
    (r"^ +---(?=\s*$)", "---", INDENTED_SEPARATOR),
    (r"^( *)[–—−－•] ", r"\1- ", BULLET),
    (START + r"([\w./-]+) *： *", r"\1\2: ", WIDE_COLON),
    (BEFORE_VALUE + r"[“”„]([^“”„]*)[“”]", r'\1"\2"', DOUBLE_QUOTES),
    (BEFORE_VALUE + r"[‘’]([^‘’]*)[‘’]", r"\1'\2'", SINGLE_QUOTES),
)


def find_paste_mistakes(text: str) -> list[PasteMistake]:
    return [PasteMistake(number, *causes[0]) for number, (_, causes) in enumerate(mended_lines(text), 1) if causes]


def repair(text: str) -> str:
    """Repairs every mistake but tabs mixed with spaces, whose intended depth cannot be known."""
    return "\n".join(line for line, _ in mended_lines(text))


def mended_lines(text: str) -> Iterator[tuple[str, list[Wording]]]:
    lines = text.removeprefix("\ufeff").split("\n")
    is_json = text.lstrip("\ufeff \t\r\n").startswith("{")
    # In a file indented only with tabs, each becomes two spaces, which lines up with the text after "- ".
    only_tabs = not any(re.match(r" +\S| +\t|\t+ ", line) for line in lines)
    block_indent: int | None = None
    for line in lines:
        indent = len(line) - len(line.lstrip(" "))
        if len(line) > LONGEST_LINE or (block_indent is not None and (indent > block_indent or not line.strip())):
            yield line, []
            continue
        mended, causes = (line, []) if line.isascii() and not ODD_START.match(line) else mend(line)
        if not is_json and re.match(r" *\t\s*[^\s#]", mended):
            causes.append(TAB)
            if only_tabs:
                mended = re.sub(r"^\t+", lambda tabs: "  " * len(tabs[0]), mended)
        block_indent = indent if BLOCK_TEXT_FOLLOWS.search(mended) else None
        yield mended, causes


def mend(line: str) -> tuple[str, list[Wording]]:
    """Text in straight quotes and comments is the user's own, and is left alone."""
    causes = []
    for pattern, replacement, wording in REPAIRS:
        kept = [found.span() for found in QUOTED_OR_COMMENT.finditer(line)]
        for found in reversed(list(re.finditer(pattern, line))):
            if not any(start <= found.end() - 1 < end for start, end in kept):
                line = line[: found.start()] + found.expand(replacement) + line[found.end() :]
                causes.append(wording)
    return line, causes
