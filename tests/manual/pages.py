"""The manual's pages, as blocks, links and anchors."""

import re
import shlex
from collections import Counter
from functools import cache
from pathlib import Path
from typing import NamedTuple

from markdown_it import MarkdownIt

ROOT = Path(__file__).parents[2]
PAGES = sorted([*ROOT.glob("README*.md"), *ROOT.glob("docs/**/*.md")])
OTHER_READMES = sorted([*ROOT.glob("locale/**/*.md"), *ROOT.glob("tests/*/README.md")])


class Block(NamedTuple):
    line: int
    language: str
    options: dict[str, str]
    text: str


def name_of(page):
    return page.relative_to(ROOT).as_posix()


@cache
def tokens_of(page):
    return MarkdownIt("js-default", {"html": True}).parse(page.read_text(encoding="utf-8"))


def blocks_of(page):
    for token in tokens_of(page):
        if token.type == "fence":
            language, *words = shlex.split(token.info) or [""]
            yield Block(token.map[0] + 1, language, dict(word.partition("=")[::2] for word in words), token.content)


def links_of(page):
    inline = (child for token in tokens_of(page) for child in token.children or ())
    return [link for child in inline if (link := child.attrGet("href") or child.attrGet("src"))]


def anchors_of(page):
    """As GitHub makes them from the headings."""
    tokens, seen = tokens_of(page), Counter()
    for index, token in enumerate(tokens):
        if token.type == "heading_open":
            title = "".join(child.content for child in tokens[index + 1].children)
            anchor = re.sub(r"[^\w\- ]", "", title.lower()).replace(" ", "-")
            yield f"{anchor}-{seen[anchor]}" if seen[anchor] else anchor
            seen[anchor] += 1
