"""Where a manifest came from, so that an error can name its file and line."""

from __future__ import annotations

from typing import NamedTuple

from simulator.api.reading import Document
from simulator.terminal.kubectl.errors import Failure


class Source(NamedTuple):
    name: str
    document: Document

    def located(self, error: Failure) -> str:
        document = self.document
        line = document.error.line if document.error else document.lines_of(error.path or ())[0]
        return f"{self.name}, line {line}: {error.hint}" if error.hint else f"See {self.name}, line {line}."
