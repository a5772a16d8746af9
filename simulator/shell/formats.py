"""C's printf formats, for printf and awk."""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Iterator
from typing import TypeVar

from simulator.messages import Caveat
from simulator.shell.escapes import character, unescape
from simulator.shell.invocation import CommandError, NotSimulatedError
from simulator.shell.meter import Meter
from simulator.shell.sizes import OUTPUT_TOO_LARGE, check_size

DIRECTIVE = re.compile(r"%([-+ #0']{0,9})(\*|[0-9]{0,18})(?:\.(\*|[0-9]{0,18}))?l{0,2}(.?)", re.DOTALL)
Argument = TypeVar("Argument")


def fill(
    meter: Meter,
    template: str,
    values: Iterator[Argument | str],
    as_text: Callable[[Argument | str], str],
    as_number: Callable[[Argument | str], float],
) -> str:
    """One pass over the template. Values that run out count as empty."""

    def whole() -> int:
        number = as_number(next(values, ""))
        return int(number) if math.isfinite(number) else 0

    def filled(directive: re.Match[str]) -> str:
        flags, width, precision, letter = directive.groups()
        if letter == "%":
            return "%"
        sizes = [whole() if size == "*" else int(size or 0) for size in (width, precision)]
        check_size(max(map(abs, sizes)), OUTPUT_TOO_LARGE)
        meter.spend(4 + sum(map(abs, sizes)) // 30)
        form = "%" + flags.replace("'", "") + str(sizes[0] or "") + ("" if precision is None else f".{abs(sizes[1])}")
        if letter in tuple("diouxX"):
            number = whole()
            return (form + letter) % (number if letter in "di" else number % 2**64)
        if letter in tuple("eEfFgG"):
            return (form + letter) % as_number(next(values, ""))
        if letter in tuple("aAqQ("):
            raise NotSimulatedError(Caveat("Podium does not simulate printf's {word}.", word=directive[0]))
        if letter not in tuple("sbc"):
            reason = f"`{letter}': invalid format character" if letter else "`%': missing format character"
            raise CommandError(reason)
        value = next(values, "")
        text = meter.handle(as_text(value))
        if letter == "c":
            text = character(int(value)) if isinstance(value, float) and math.isfinite(value) else text[:1]
        return (form + "s") % (unescape(meter, text) if letter == "b" else text)

    return DIRECTIVE.sub(filled, meter.handle(template))
