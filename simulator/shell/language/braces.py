"""Brace expansion: node0{1,2} and pod-{1..5}."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import pairwise

from simulator.shell.language.syntax import Text, Word, WordPart, plain
from simulator.shell.language.words import joined
from simulator.shell.meter import Meter

OPEN, COMMA, CLOSE = (Text(mark, False) for mark in "{,}")
RANGE = re.compile(r"(?:(-?[0-9]{1,18})\.\.(-?[0-9]{1,18})|([A-Za-z])\.\.([A-Za-z]))(?:\.\.-?([0-9]{1,18}))?")
WORD_COST = 8


def expand_braces(word: Word, meter: Meter) -> list[Word]:
    if not any(isinstance(part, Text) and not part.quoted and "{" in part.text for part in word):
        return [word]
    tokens: list[WordPart] = []
    for part in word:
        if isinstance(part, Text) and not part.quoted:
            meter.spend(len(part.text))
            tokens += (Text(piece, False) for piece in re.split("([{,}])", part.text) if piece)
        else:
            tokens.append(part)
    return [joined(list(result)) for result in product(tuple(tokens), meter)]


def product(tokens: Word, meter: Meter) -> list[Word]:
    results: list[Word] = [()]
    position = 0
    while position < len(tokens):
        choices, position = group_at(tokens, position, meter) or ([tokens[position : position + 1]], position + 1)
        meter.spend(len(results) * (len(choices) * (WORD_COST + len(results[0]) // 2) + sum(map(len, choices))))
        results = [start + choice for start in results for choice in choices]
    return results


def group_at(tokens: Word, start: int, meter: Meter) -> tuple[Sequence[Word], int] | None:
    """The choices of the braces that open here, and where they end."""
    if tokens[start] != OPEN:
        return None
    meter.spend((len(tokens) - start) // 2)
    depth, cuts = 0, [start]
    for position in range(start, len(tokens)):
        depth += (tokens[position] == OPEN) - (tokens[position] == CLOSE)
        if depth == 0 or (depth == 1 and tokens[position] == COMMA):
            cuts.append(position)
        if depth == 0:
            items = [tokens[left + 1 : right] for left, right in pairwise(cuts)]
            with meter:
                choices = [word for item in items for word in product(item, meter)] if items[1:] else []
            choices = choices or [(Text(text, False),) for text in sequence(plain(items[0]), meter)]
            return (choices, position + 1) if choices else None
    return None


def sequence(text: str, meter: Meter) -> list[str]:
    if not (found := RANGE.fullmatch(text)):
        return []
    first, last = (int(found[1]), int(found[2])) if found[1] else (ord(found[3]), ord(found[4]))
    step, direction = int(found[5] or 1) or 1, 1 if last >= first else -1
    meter.spend(abs(last - first) // step * 2)
    numbers = range(first, last + direction, step * direction)
    if found[3]:
        return [chr(number) for number in numbers]
    padded = any(re.match("-?0[0-9]", end) for end in (found[1], found[2]))
    return [str(number).zfill(max(len(found[1]), len(found[2])) * padded) for number in numbers]
