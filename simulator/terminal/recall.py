"""!! and !$, which recall the line before and its last word."""

from __future__ import annotations

import re

from simulator.shell.session import Session
from simulator.shell.sizes import LINE_TOO_LARGE, check_size

RECALL = re.compile(r"""'[^']*'?|"[^"]*"?|\\.|![!$]""")
LONGEST_LINE = 10_000


def with_recalls(line: str, session: Session) -> str:
    """Only on a single line, and outside quotes, where the marks can mean nothing else."""
    if "\n" in line or len(line) > LONGEST_LINE or not session.history:
        return line
    meanings = {"!!": session.history[-1], "!$": session.last_word}
    check_size(sum(line.count(mark) * len(text) for mark, text in meanings.items()), LINE_TOO_LARGE)
    return RECALL.sub(lambda found: meanings.get(found[0], found[0]), line)
