"""Where a manifest came from, so that an error can name its file and line."""

from __future__ import annotations

from typing import NamedTuple

from simulator.kube.objects import dig
from simulator.kubectl.errors import Failure, KubectlError
from simulator.manifests.pasting import Slip
from simulator.manifests.reading import Document


class Source(NamedTuple):
    name: str
    document: Document

    def located(self, error: Failure) -> str:
        document = self.document
        if slip := self._likely_slip(error):
            return f"{self.name}, line {slip.line}: {slip.sentence}"
        line = document.error.line if document.error else document.lines_of(error.path or ())[0]
        return f"{self.name}, line {line}: {error.hint}" if error.hint else f"See {self.name}, line {line}."

    def _likely_slip(self, error: Failure) -> Slip | None:
        """A slip of pasting may leave good YAML that means something else. A conflict or a quota is not its fault."""
        blames_text = isinstance(error, KubectlError) or error.reason in ("Invalid", "BadRequest")
        if self.document.error or not blames_text:
            return None
        path = error.path or ()
        return self.document.slip_in(() if dig(self.document.value, *path) is None else path)
