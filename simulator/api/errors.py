"""The API server's refusals, in its own words, and the Status that carries one to a client."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from simulator.api.protocol import Response
from simulator.kube.objects import FieldPath, Manifest
from simulator.messages import Message

NOT_SIMULATED = "NotSimulated"  # Podium's own reason, whose message is a Caveat
CODES = {
    "BadRequest": 400,
    "Forbidden": 403,
    "NotFound": 404,
    "MethodNotAllowed": 405,
    "NotAcceptable": 406,
    "AlreadyExists": 409,
    "Conflict": 409,
    "Expired": 410,
    "RequestEntityTooLarge": 413,
    "UnsupportedMediaType": 415,
    "Invalid": 422,
    "TooManyRequests": 429,
    "InternalError": 500,
    NOT_SIMULATED: 501,
}
CAUSE_REASONS = {
    "Duplicate value": "FieldValueDuplicate",
    "Forbidden": "FieldValueForbidden",
    "Invalid value": "FieldValueInvalid",
    "Not found": "FieldValueNotFound",
    "Required value": "FieldValueRequired",
    "Too many": "FieldValueTooMany",
    "Too long": "FieldValueTooLong",
    "Unsupported value": "FieldValueNotSupported",
}
STATUS: Manifest = {"apiVersion": "v1", "kind": "Status", "metadata": {}}


class ApiError(Exception):
    """`reason` is what kubectl prints in "Error from server (NotFound)". Some errors have none."""

    def __init__(
        self,
        reason: str,
        message: str,
        *,
        details: Manifest | None = None,
        path: FieldPath | None = None,
        hint: str = "",
    ) -> None:
        super().__init__(message)
        self.reason = reason
        self.message = message
        self.details = details or {}  # the object's group, kind and name, and the causes
        self.path = path  # the field at fault, for finding its line
        self.hint = hint  # one line of Podium's own help
        self.warnings: tuple[str, ...] = ()  # what the request had earned before it was refused

    @classmethod
    def from_response(cls, response: Response) -> ApiError:
        status = response.body
        reason, details = status.get("reason", ""), status.get("details")
        return cls(reason, status["message"], details=details, path=response.field_path, hint=response.hint)

    @property
    def causes(self) -> Sequence[Manifest]:
        causes: Sequence[Manifest] = self.details.get("causes", ())
        return causes

    def response(self) -> Response:
        code = CODES.get(self.reason, 500)
        status = {**STATUS, "status": "Failure", "message": self.message, "code": code}
        if self.reason:
            status["reason"] = self.reason
        if self.details:
            status["details"] = self.details
        return Response(code, status, self.warnings, hint=self.hint, field_path=self.path)


@contextmanager
def with_warnings(warnings: list[str]) -> Iterator[None]:
    """A refusal takes along those that are in the list by then."""
    try:
        yield
    except ApiError as error:
        error.warnings = tuple(warnings)
        raise


class FieldError(NamedTuple):
    path: FieldPath  # where it is in the manifest
    field: str  # as the message names it, such as "spec.replicas"
    type: str  # a key of CAUSE_REASONS
    detail: str  # such as "-1: must be greater than or equal to 0"
    hint: str = ""

    @property
    def message(self) -> str:
        return f"{self.type}: {self.detail}" if self.detail else self.type

    @property
    def text(self) -> str:
        return f"{self.field}: {self.message}"


class InvalidError(ApiError):
    """With no kind and no name it is about the request itself, as for a patch that cannot be decoded."""

    def __init__(self, kind: str, group: str, name: str, faults: Sequence[FieldError]) -> None:
        distinct = {fault.text: fault for fault in faults}
        causes = [
            {"reason": CAUSE_REASONS[fault.type], "message": fault.message, "field": fault.field}
            for fault in distinct.values()
        ]
        qualified = f"{kind}.{group}" if group else kind
        message = f'{qualified} "{name}" is invalid: {aggregated(distinct)}'
        details = {**status_details(group, kind, name), "causes": causes}
        super().__init__("Invalid", message, details=details, path=faults[0].path, hint=faults[0].hint)


def status_details(group: str, kind: str, name: str) -> Manifest:
    return {field: text for field, text in (("name", name), ("group", group), ("kind", kind)) if text}


def unknown_resource(hint: str = "") -> ApiError:
    return ApiError("NotFound", "the server could not find the requested resource", hint=hint)


def internal_error(cause: str, hint: str = "", details: Manifest | None = None) -> ApiError:
    return ApiError("InternalError", f"Internal error occurred: {cause}", details=details, hint=hint)


def conflict_text(kind: str, name: str, why: str) -> str:
    return f'Operation cannot be fulfilled on {kind} "{name}": {why}'


def method_not_allowed() -> ApiError:
    return ApiError("MethodNotAllowed", "the server does not allow this method on the requested resource")


def aggregated(texts: Iterable[str]) -> str:
    """As Kubernetes prints several errors as one."""
    distinct = list(dict.fromkeys(texts))
    return distinct[0] if len(distinct) == 1 else f"[{', '.join(distinct)}]"


def prefixed(words: str, message: str) -> str:
    """Kubernetes' words before a message, which can still be translated if it is Podium's own."""
    if words and isinstance(message, Message):
        return Message("{prefix}{message}", prefix=words, message=message)
    return words + message if words else message
