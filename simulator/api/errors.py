"""The API server's refusals, in its own words."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from simulator.kube.objects import FieldPath


class ApiError(Exception):
    """`reason` is what kubectl prints in "Error from server (NotFound)". Some errors have none."""

    def __init__(self, reason: str, message: str, *, path: FieldPath | None = None, hint: str = "") -> None:
        super().__init__(message)
        self.reason = reason
        self.message = message
        self.path = path  # the field at fault, for finding its line
        self.hint = hint  # one line of Podium's own help


class FieldError(NamedTuple):
    path: FieldPath
    text: str  # whole, such as 'spec.replicas: Invalid value: -1: must be greater than or equal to 0'
    hint: str = ""


class InvalidError(ApiError):
    """With no kind and no name it is about the request itself, as for a patch that cannot be decoded."""

    def __init__(self, kind: str, group: str, name: str, causes: Sequence[FieldError]) -> None:
        texts = list(dict.fromkeys(cause.text for cause in causes))
        qualified = f"{kind}.{group}" if group else kind
        message = f'{qualified} "{name}" is invalid: {joined(texts)}'
        super().__init__("Invalid", message, path=causes[0].path, hint=causes[0].hint)
        self.kind = kind
        self.name = name
        self.causes = texts


def joined(texts: Sequence[str]) -> str:
    distinct = list(dict.fromkeys(texts))
    return distinct[0] if len(distinct) == 1 else f"[{', '.join(distinct)}]"
