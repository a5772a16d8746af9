"""How kubectl words a failure."""

from __future__ import annotations

from collections.abc import Iterable
from difflib import get_close_matches

from simulator.api.errors import ApiError, InvalidError
from simulator.kube.objects import FieldPath

LONGEST_GUESSED = 100


class KubectlError(Exception):
    """`hint` is Podium's own line of help, printed after the real error."""

    def __init__(self, message: str, *, hint: str = "", prefix: str = "error: ", path: FieldPath | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.hint = hint
        self.prefix = prefix
        self.path = path


Failure = KubectlError | ApiError


def not_simulated(what: str, hint: str = "") -> KubectlError:
    return KubectlError(f"Podium does not simulate {what}.", hint=hint, prefix="")


def failure_text(error: Failure, doing: str = "", *, alone: bool = True) -> str:
    """`doing` names the attempt, as in 'error when creating "web.yaml": '. One of several is worded more plainly."""
    if isinstance(error, KubectlError):
        return error.prefix * alone + error.message
    if alone and isinstance(error, InvalidError):
        causes = error.causes[0] if len(error.causes) == 1 else "".join(f"\n* {cause}" for cause in error.causes)
        subject = f'{error.kind} "{error.name}"' if error.kind else "request"
        return f"The {subject} is invalid: {causes}"
    if alone and error.reason == "Invalid":
        return f"The request is invalid: {error.message}"
    reason = f" ({error.reason})" if error.reason else ""
    return f"Error from server{reason}: {doing}{error.message}"


def wrapped(words: str, error: Failure) -> KubectlError:
    """A refusal that a verb retells in its own words."""
    return KubectlError(words + error.message, hint=error.hint, path=error.path)


def nearest(word: str, choices: Iterable[str]) -> str | None:
    close = get_close_matches(word[:LONGEST_GUESSED], list(choices), n=1, cutoff=0.7)
    return close[0] if close else None


def did_you_mean(word: str, choices: Iterable[str]) -> str:
    meant = nearest(word, choices)
    return f"Did you mean {meant}?" if meant else ""
