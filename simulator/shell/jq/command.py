"""The jq command."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

from simulator.kube.spelling import nearest, suggestion
from simulator.messages import Caveat, Message
from simulator.shell.commands.input_files import InputFiles, lines_of
from simulator.shell.invocation import CommandError, Invocation, NotSimulatedError
from simulator.shell.jq.evaluator import Scope
from simulator.shell.jq.functions import FUNCTIONS, parse_json
from simulator.shell.jq.parser import JqParser, JqSyntaxError
from simulator.shell.jq.values import JqError, is_true, to_json, to_text, without_surrogates
from simulator.shell.options import ParsedOptions, read_options

OPTIONS = (
    "r,raw-output j,join-output c,compact-output S,sort-keys s,slurp n,null-input R,raw-input e,exit-status "
    "M,monochrome-output C,color-output tab"
)
BAD_USAGE = 2
BAD_PROGRAM = 3
NO_RESULT = 4
FAILED = 5


def jq(call: Invocation) -> int:
    variables, words = named_arguments(call, call.args)
    options = read_options(words, OPTIONS)
    parser = JqParser(call.meter, (options.operands or ["."])[0])
    try:
        program = parser.program()
    except JqSyntaxError as error:
        call.err(f"jq: error: {error} at <top-level>, line 1:\n{parser.text}\njq: 1 compile error\n")
        return BAD_PROGRAM
    check_calls(parser.calls)
    sources = InputFiles(call, options.operands[1:], "error: Could not open {}")
    scope = Scope(call.meter, FUNCTIONS, variables)
    status = NO_RESULT if "e" in options else 0
    for value in inputs(call, options, sources):
        try:
            for result in scope.values(program, value):
                show(call, options, result)
                status = int("e" in options and not is_true(result))
        except JqError as error:
            call.err(f"jq: error (at <stdin>:0): {without_surrogates(to_text(call.meter, error.args[0]))}\n")
            status = FAILED
    return BAD_USAGE if sources.status else status


def named_arguments(call: Invocation, args: Sequence[str]) -> tuple[dict[str, Any], list[str]]:
    variables, others, words = {}, [], iter(args)
    for word in words:
        if word not in ("--arg", "--argjson"):
            others.append(word)
            continue
        name, text = next(words, None), next(words, None)
        if name is None or text is None:
            raise CommandError(f"{word} takes two parameters (e.g. {word} varname value)", BAD_USAGE)
        try:
            (variables[name],) = [text] if word == "--arg" else parse_json(call.meter, text)
        except ValueError as error:
            raise CommandError(f"invalid JSON text passed to {word}", BAD_USAGE) from error
    return variables, others


def check_calls(calls: Sequence[tuple[str, int]]) -> None:
    """Podium cannot tell a function that it lacks from one that jq lacks too."""
    for name, count in calls:
        if (name, count) not in FUNCTIONS:
            close = nearest(name, {known for known, _ in FUNCTIONS} - {name}, cutoff=0.8)
            advice = suggestion(close or f".{name}")
            lack = Caveat("Podium's jq has no function {name}.", name=f"{name}/{count}")
            raise NotSimulatedError(
                lack if count and not close else Caveat("{lack} {advice}", lack=lack, advice=advice)
            )


def inputs(call: Invocation, options: ParsedOptions, sources: InputFiles) -> Iterator[Any]:
    if "n" in options:
        yield None
        return
    text = "".join(text for _, text in sources)
    if "R" in options:
        yield from [text] if "s" in options else lines_of(call.meter, text)
        return
    try:
        yield from [list(parse_json(call.meter, text))] if "s" in options else parse_json(call.meter, text)
    except ValueError as error:
        place = f" at line {getattr(error, 'lineno', 1)}, column {getattr(error, 'colno', 1)}"
        call.err(f"jq: parse error: Invalid JSON text{place}\n")
        call.hint(Message("jq reads JSON. Give kubectl -o json."))
        sources.status = BAD_USAGE


def show(call: Invocation, options: ParsedOptions, result: Any) -> None:
    indent = "" if "c" in options else "\t" if "tab" in options else "  "
    is_raw = isinstance(result, str) and ("r" in options or "j" in options)
    text = call.meter.handle(result) if is_raw else to_json(call.meter, result, indent, sorts="S" in options)
    call.out(without_surrogates(text) + "\n" * ("j" not in options))
