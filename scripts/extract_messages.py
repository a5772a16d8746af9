"""Writes the catalogue templates in locale/, from every sentence that is marked for translation."""

import ast
import io
import re
import sys
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import cast

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_python
from babel.messages.pofile import write_po
from django.template.base import Lexer, TokenType
from django.utils.translation.template import templatize

ROOT = Path(__file__).resolve().parent.parent

# What each function's first arguments are.
SINGULAR, PLURAL = ("singular",), ("singular", "plural")
MARKERS: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(("Message", "Caveat", "_", "gettext", "gettext_lazy", "gettext_noop"), SINGULAR),
    **dict.fromkeys(("Plural", "ngettext", "ngettext_lazy"), PLURAL),
    **dict.fromkeys(("pgettext", "pgettext_lazy"), ("context", *SINGULAR)),
    **dict.fromkeys(("npgettext", "npgettext_lazy"), ("context", *PLURAL)),
}
MARKER_MODULES = ("messages", "translation")
SCRIPT_LITERAL = r"""(?:\s*("(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*')\s*[,)])?"""
SCRIPT_CALL = re.compile(rf"(?<![.\w`])(?<!function )(n?gettext)\({SCRIPT_LITERAL * 2}")

Call = tuple[int, str, Sequence[str | None]]  # the line, the marker and its arguments, with None for all but a literal


class NotLiteralError(Exception):
    pass


def python_calls(source: str) -> Iterator[Call]:
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Call) and (marker := marker_named(node.func)):
            values = [argument.value if isinstance(argument, ast.Constant) else None for argument in node.args]
            yield node.lineno, marker, [value if isinstance(value, str) else None for value in values]


def marker_named(function: ast.expr) -> str | None:
    match function:
        case ast.Name(id=name) if name in MARKERS:
            return name
        case ast.Attribute(value=ast.Name(id=module), attr=name) if module in MARKER_MODULES and name in MARKERS:
            return name
    return None


def template_calls(source: str) -> Iterator[Call]:
    for token in Lexer(source).tokenize():
        if token.token_type == TokenType.BLOCK and re.match(r"""trans(late)?\s+[^"'\s]""", token.contents):
            yield token.lineno or 0, "gettext", [None]
    # Django turns a template into calls among filler, which reads as Python once it has no indentation.
    code = re.sub(r"(?m)^[ \t]+", "", templatize(source))
    for line, marker, found, _ in extract_python(io.BytesIO(code.encode()), dict.fromkeys(MARKERS), (), {}):
        yield line, str(marker), cast("Sequence[str | None]", found if isinstance(found, tuple) else [found])


def script_calls(source: str) -> Iterator[Call]:
    """Not Babel's reader, which takes "a" + b for a literal."""
    for call in SCRIPT_CALL.finditer(source):
        marker, *literals = call.groups()
        yield source.count("\n", 0, call.start()) + 1, marker, [text and ast.literal_eval(text) for text in literals]


SOURCES: dict[str, dict[str, Callable[[str], Iterator[Call]]]] = {
    "django": {
        "simulator/**/*.py": python_calls,
        "playground/**/*.py": python_calls,
        "templates/**/*.html": template_calls,
    },
    "djangojs": {"static/**/*.js": script_calls},
}


def extract(domain: str, root: Path = ROOT) -> Catalog:
    catalog, faults = Catalog(project="Podium", domain=domain, header_comment="", fuzzy=False), []
    for pattern, calls_in in SOURCES[domain].items():
        for path in sorted(path.relative_to(root) for path in root.glob(pattern)):
            if "vendor" in path.parts:
                continue
            for line, marker, arguments in calls_in((root / path).read_text(encoding="utf-8")):
                given = {role: text for role, text in zip(MARKERS[marker], arguments, strict=False) if text}
                if len(given) < len(MARKERS[marker]):
                    faults.append(f"{path}:{line}: {marker} needs literal text, or extraction cannot find it")
                    continue
                context = given.pop("context", None)
                forms = tuple(given.values()) if "plural" in given else given["singular"]
                catalog.add(forms, locations=[(path.as_posix(), line)], context=context)
    if faults:
        raise NotLiteralError("\n".join(faults))
    return catalog


def main() -> None:
    for domain in SOURCES:
        try:
            catalog = extract(domain)
        except NotLiteralError as error:
            sys.exit(str(error))
        with (ROOT / "locale" / f"{domain}.pot").open("wb") as file:
            write_po(file, catalog, width=120)
        print(f"locale/{domain}.pot: {len(catalog)} messages")


if __name__ == "__main__":
    main()
