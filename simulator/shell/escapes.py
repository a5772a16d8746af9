"""Backslash escapes, as echo -e, printf, $'...', tr and awk read them."""

from __future__ import annotations

import re

from simulator.shell.meter import Meter

NAMED = {"a": "\a", "b": "\b", "e": "\x1b", "f": "\f", "n": "\n", "r": "\r", "t": "\t", "v": "\v", "\\": "\\"}
ESCAPE = re.compile(r"\\(?:(0?[0-7]{1,3})|x([0-9a-fA-F]{1,2})|u([0-9a-fA-F]{1,4})|(.))", re.DOTALL)


def character(code: int) -> str:
    return chr(code) if 0 <= code < 0xD800 or 0xE000 <= code <= 0x10FFFF else "\ufffd"


def unescape(meter: Meter, text: str, also: str = "") -> str:
    """`also` lists more characters that stand for themselves after a backslash."""

    def meaning(escape: re.Match[str]) -> str:
        octal, byte, wide, letter = escape.groups()
        if letter:
            return NAMED.get(letter, letter if letter in also else escape[0])
        return character(int(octal, 8) if octal else int(byte or wide, 16))

    meter.spend(text.count("\\"))
    return ESCAPE.sub(meaning, text)
