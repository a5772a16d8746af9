"""Backslash escapes, as echo -e, printf, $'...', tr and awk read them."""

from __future__ import annotations

import re

from simulator.shell.meter import Meter

NAMED = {"a": "\a", "b": "\b", "e": "\x1b", "f": "\f", "n": "\n", "r": "\r", "t": "\t", "v": "\v", "\\": "\\"}
BYTE = re.compile(r"\\(?:(0?[0-7]{1,3})|x([0-9a-fA-F]{1,2}))")
ESCAPE = re.compile(rf"(?:{BYTE.pattern})+|\\u(?P<wide>[0-9a-fA-F]{{1,4}})|\\(?P<letter>.)", re.DOTALL)


def character(code: int) -> str:
    return chr(code) if 0 <= code < 0xD800 or 0xE000 <= code <= 0x10FFFF else "\ufffd"


def text_of_bytes(escapes: str) -> str:
    """Files hold text, so bytes that are not UTF-8 each stand for one character."""
    content = bytes(int(octal, 8) % 256 if octal else int(digits, 16) for octal, digits in BYTE.findall(escapes))
    try:
        return content.decode()
    except UnicodeDecodeError:
        return content.decode("latin-1")


def unescape(meter: Meter, text: str, also: str = "") -> str:
    """`also` lists more characters that stand for themselves after a backslash."""

    def meaning(escape: re.Match[str]) -> str:
        if letter := escape["letter"]:
            return NAMED.get(letter, letter if letter in also else escape[0])
        return character(int(escape["wide"], 16)) if escape["wide"] else text_of_bytes(escape[0])

    meter.spend(text.count("\\"))
    return ESCAPE.sub(meaning, text)
