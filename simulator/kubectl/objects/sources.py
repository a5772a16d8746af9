"""Where a manifest came from, so that an error can name its file and line."""

from __future__ import annotations

from typing import TYPE_CHECKING

from msgspec import Struct

from simulator.kube.objects import dig
from simulator.kubectl.errors import Failure, KubectlError
from simulator.manifests.reading import Document
from simulator.messages import Message

if TYPE_CHECKING:
    from simulator.manifests.pasting import PasteMistake


class ManifestSource(Struct, frozen=True):
    name: str
    document: Document

    def located(self, error: Failure) -> Message:
        document, mistake = self.document, self._likely_mistake(error)
        if mistake:
            line = mistake.line
        else:
            line = document.error.line if document.error else document.lines_of(error.path or ())[0]
        if hint := mistake.sentence if mistake else error.hint:
            return Message("{file}, line {line}: {hint}", file=self.name, line=line, hint=hint)
        return Message("See {file}, line {line}.", file=self.name, line=line)

    def _likely_mistake(self, error: Failure) -> PasteMistake | None:
        """Bad pasting may leave good YAML that means something else. A conflict or a quota is not its fault."""
        blames_text = isinstance(error, KubectlError) or error.reason in ("Invalid", "BadRequest")
        if self.document.error or not blames_text:
            return None
        path = error.path or ()
        return self.document.paste_mistake_in(() if dig(self.document.value, *path) is None else path)
