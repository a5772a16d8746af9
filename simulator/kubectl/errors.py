"""How kubectl words a failure."""

from __future__ import annotations

from simulator.api.errors import NOT_SIMULATED, ApiError, prefixed
from simulator.kube.objects import FieldPath
from simulator.messages import Caveat


class KubectlError(Exception):
    """`hint` is Podium's own line of help, printed after the real error."""

    def __init__(self, message: str, *, hint: str = "", prefix: str = "error: ", path: FieldPath | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.hint = hint
        self.prefix = prefix
        self.path = path


Failure = KubectlError | ApiError


def podium_error(caveat: Caveat, hint: str = "") -> KubectlError:
    """In Podium's own words, which get no "error: " before them."""
    return KubectlError(caveat, hint=hint, prefix="")


def not_simulated(command: str, hint: str = "") -> KubectlError:
    """`command` is a verb or a flag, as it is typed."""
    return podium_error(Caveat("Podium does not simulate {command}.", command=command), hint)


def failure_text(error: Failure, doing: str = "", *, alone: bool = True) -> str:
    """`doing` names the attempt, as in 'error when creating "web.yaml": '. One of several is worded more plainly."""
    if isinstance(error, KubectlError):
        return prefixed(error.prefix * alone, error.message)
    if error.reason == NOT_SIMULATED:
        return error.message
    if alone and error.reason == "Invalid" and error.causes:
        texts = [f"{cause['field']}: {cause['message']}" for cause in error.causes]
        causes = texts[0] if len(texts) == 1 else "".join(f"\n* {text}" for text in texts)
        kind = error.details.get("kind")
        subject = f'{kind} "{error.details.get("name", "")}"' if kind else "request"
        return f"The {subject} is invalid: {causes}"
    if alone and error.reason == "Invalid":
        return f"The request is invalid: {error.message}"
    reason = f" ({error.reason})" if error.reason else ""
    return prefixed(f"Error from server{reason}: {doing}", error.message)


def no_kind_text(verb: str) -> str:
    advice = 'Use "kubectl api-resources" for a complete list of supported resources.'
    return f"You must specify the type of resource to {verb}. {advice}"


def wrapped(words: str, error: Failure) -> KubectlError:
    """A refusal that a verb retells in its own words."""
    return KubectlError(prefixed(words, error.message), hint=error.hint, path=error.path)
