"""echo, printf, seq and base64."""

from __future__ import annotations

import base64
import re
from collections import deque
from collections.abc import Iterator
from decimal import Decimal

from simulator.shell.commands.input_files import InputFiles
from simulator.shell.escapes import unescape
from simulator.shell.formats import fill
from simulator.shell.invocation import CommandError, CommandFunction, Invocation
from simulator.shell.options import read_options, whole_number

DECIMAL = re.compile(r"[+-]?(?:[0-9]{1,18}\.?[0-9]{0,9}|\.[0-9]{1,9})(?:[eE][+-]?[0-9]{1,2})?")


def echo(call: Invocation) -> int:
    words, flags = deque(call.args), ""
    while words and re.fullmatch("-[neE]+", words[0]):
        flags += words.popleft()
    text = call.meter.handle(" ".join(words))
    if flags.rfind("e") > flags.rfind("E"):
        text = unescape(call.meter, text)
    call.out(text + "\n" * ("n" not in flags))
    return 0


def printf(call: Invocation) -> int:
    options, wrong = read_options(call.args, "v:", in_front=True), []
    if not options.operands:
        raise CommandError("usage: printf [-v var] format [arguments]", 2)

    def number(text: str) -> float:
        if (whole := whole_number(text or "0")) is not None:
            return whole
        if DECIMAL.fullmatch(text):
            return float(text)
        wrong.append(text)
        return 0

    def take() -> Iterator[str]:
        while values:
            yield values.popleft()

    template = unescape(call.meter, options.operands[0], '"')
    values, passes = deque(options.operands[1:]), list[str]()
    while not passes or 0 < len(values) < len(options.operands) - 1:
        passes.append(fill(call.meter, template, take(), str, number))
        if "v" not in options:
            call.out(passes[-1])
    if "v" in options:
        call.session.variables[options.get("v")] = "".join(passes)
    for text in wrong:
        call.err(f"bash: printf: {text}: invalid number\n")
    return int(bool(wrong))


def seq(call: Invocation) -> int:
    # A negative number is no option.
    words = [f" {word}" if DECIMAL.fullmatch(word) and word[0] == "-" else word for word in call.args]
    options = read_options(words, "w,equal-width s,separator:")
    texts = [word.strip() for word in options.operands]
    if not 1 <= len(texts) <= 3:
        raise CommandError(f"extra operand '{texts[3]}'" if texts else "missing operand")
    if wrong := [text for text in texts if not DECIMAL.fullmatch(text)]:
        raise CommandError(f"invalid floating point argument: '{wrong[0]}'")
    *given, last = map(Decimal, texts)
    first, step = [*given, Decimal(1), Decimal(1)][:2]
    if not step:
        raise CommandError(f"invalid Zero increment value: '{texts[1]}'")
    count = int((last - first) / step + 1)
    separator = options.get("s", "\n")
    call.meter.spend(max(count, 0) * (1 + len(separator) // 20))
    numbers = [f"{first + step * index:f}" for index in range(count)]
    width = max(map(len, [*numbers, texts[-1]])) if "w" in options else 0
    call.out(separator.join(number.zfill(width) for number in numbers) + "\n" * bool(numbers))
    return 0


def base64_command(call: Invocation) -> int:
    options = read_options(call.args, "d,decode w,wrap:")
    sources = InputFiles(call, options.operands)
    for _, text in sources:
        if "d" in options:
            try:
                call.out(base64.b64decode(text.replace("\n", ""), validate=True).decode(errors="replace"))
            except ValueError:
                raise CommandError("invalid input") from None
        elif (encoded := base64.b64encode(text.encode()).decode()) and (width := options.count("w", 76, "wrap size")):
            call.meter.spend(len(encoded) // width // 3)
            call.out("".join(encoded[start : start + width] + "\n" for start in range(0, len(encoded), width)))
        else:
            call.out(encoded)
    return sources.status


COMMANDS: dict[str, CommandFunction] = {"echo": echo, "printf": printf, "seq": seq, "base64": base64_command}
