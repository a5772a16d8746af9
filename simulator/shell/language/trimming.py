"""${x#pattern}, ${x%pattern} and ${x/pattern/text}."""

from __future__ import annotations

import re

from simulator.shell.meter import Meter
from simulator.shell.patterns import BRACKET, Regex, glob_matcher, quote_regex

TRIMS = ("#", "##", "%", "%%")
WILDCARDS = {"*": ".*", "?": "."}


def trim(meter: Meter, value: str, operator: str, pattern: str) -> str:
    matches = glob_matcher(meter, pattern)
    cuts = range(len(value) + 1) if operator in ("#", "%%") else range(len(value), -1, -1)
    if operator[0] == "#":
        return next((value[cut:] for cut in cuts if matches(value[:cut])), value)
    return next((value[:cut] for cut in cuts if matches(value[cut:])), value)


def replace_in(meter: Meter, value: str, operator: str, pattern: str, replacement: str) -> str:
    if not pattern and operator in ("/", "//"):
        return value
    meter.spend(len(pattern) * (1 + pattern.count("[")))
    source = "".join(
        token.replace("[!", "[^", 1) if token[1:] else WILDCARDS.get(token) or quote_regex(token)
        for token in re.findall(f"{BRACKET}|.", pattern, re.DOTALL)
    )
    regex = Regex(meter, "^" * (operator == "/#") + source + "$" * (operator == "/%"), "extended")
    return regex.substitute(value, lambda _: replacement, every=operator == "//")[0]
