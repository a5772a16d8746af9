"""A plugin's refusal. The API server puts 'pods "web" is forbidden: ' before it."""

from __future__ import annotations

from simulator.kube.objects import FieldPath


class AdmissionError(Exception):
    def __init__(self, why: str, path: FieldPath | None = None, hint: str = "") -> None:
        super().__init__(why)
        self.path = path
        self.hint = hint
