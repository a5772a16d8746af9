"""-o jsonpath."""

from __future__ import annotations

from typing import Any

from simulator.kube.jsonpath import Template, to_text
from simulator.kube.jsonpath_syntax import JsonPathError, read_template
from simulator.shell.meter import CHARACTERS_A_UNIT, Meter
from simulator.shell.streams import Output

__all__ = ["JsonPathError", "JsonPathPrinter", "parse"]


class JsonPathPrinter(Template):
    def render(self, value: Any, *, allow_missing: bool = True) -> str:
        output = Output()
        for results in self.find(value, allow_missing=allow_missing):
            for position, result in enumerate(results):
                text = to_text(result)
                self.meter.spend(1 + len(text) // CHARACTERS_A_UNIT)
                self.meter.spend(0 if isinstance(result, str) else 4 + len(text) // 40)
                output.write(f" {text}" if position else text)
        return output.text


def parse(template: str, meter: Meter) -> JsonPathPrinter:
    """Raises JsonPathError, as do the printer's methods."""
    return JsonPathPrinter(read_template(template, meter), meter)
