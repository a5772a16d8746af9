"""Names what is wrong with a command that was copied from a web page."""

from __future__ import annotations

import re

from simulator.messages import Message

# Inside straight quotes, a comment or a here-document, such characters are intended.
LITERAL_TEXT = re.compile(r"""'[^']*'|"[^"]*"|(?<!\S)#.*|<<(?!<).*\n(?s:.*)""")
PASTE_MISTAKES = (
    (re.compile(r"^[ \t]*\$ ", re.MULTILINE), Message("The line starts with a pasted prompt. Leave out the $.")),
    (re.compile("[‘’“”]"), Message("The line has curly quotes, as web pages print them. Type straight ones: ' or \".")),
    (
        re.compile(r"(?<!\w)[‐‑‒–—−]\S"),
        Message("The line has a long dash, as web pages print it. Type - or -- instead."),
    ),
    (
        re.compile("[\u00a0\u2007\u202f\u3000]"),
        Message("The line has a non-breaking or wide space. Type an ordinary one."),
    ),
    (
        re.compile("[\u200b-\u200d\u2060\ufeff]"),
        Message("The line has an invisible character, copied along. Type it afresh."),
    ),
    (re.compile("[：；｜＝，]"), Message("The line has full-width punctuation. Type the plain : ; | = or , instead.")),
    (
        re.compile(r"(?<!<)<[A-Za-z][\w-]*>"),
        Message("< and > redirect. Put a real name for a <placeholder>, or quote the text."),
    ),
    (re.compile(r"\\[ \t]+$", re.MULTILINE), Message("A \\ goes on to the next line only when no space follows it.")),
)


def paste_mistake_in(line: str) -> Message | None:
    bare = LITERAL_TEXT.sub("''", line[:10_000])
    return next((cause for pattern, cause in PASTE_MISTAKES if pattern.search(bare)), None)
