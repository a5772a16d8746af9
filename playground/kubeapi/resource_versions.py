"""Keeps resource versions apart from those of a history that Undo or Rewind has discarded.

The simulator counts changes from one in every history. Clients see that count plus a base, which each undo raises.
"""

from collections.abc import Callable
from functools import partial
from typing import Any

from simulator.api.protocol import Options
from simulator.kube.objects import FieldPath, dig, with_field

VERSIONS_PER_HISTORY = 10**9
DISCARDED = str(VERSIONS_PER_HISTORY - 1)  # no object has it, so a write that names it gets a conflict
VERSION: FieldPath = ("metadata", "resourceVersion")
POINTER = "/metadata/resourceVersion"  # the same, in a JSON patch
CONTINUE: FieldPath = ("metadata", "continue")
PRECONDITION: FieldPath = ("preconditions", "resourceVersion")
LONGEST_VERSION = 20


def is_number(version: object) -> bool:
    """Of one version, which "0" is not: it stands for any."""
    return isinstance(version, str) and version.isdecimal() and len(version) <= LONGEST_VERSION and version != "0"


def inward(version: Any, base: int) -> Any:
    if not base or not is_number(version):
        return version
    return str(int(version) - base) if int(version) >= base else DISCARDED


def outward(version: str, base: int) -> str:
    return str(int(version) + base)


def converted(value: Any, path: FieldPath, convert: Callable[[str], str]) -> Any:
    version = dig(value, *path)
    return with_field(value, path, convert(version)) if is_number(version) else value


def converted_token(token: str, convert: Callable[[str], str]) -> str:
    """A list's continue token starts with its version."""
    version, dash, rest = token.partition("-")
    return convert(version) + dash + rest if is_number(version) else token


def inward_body(body: Any, base: int) -> Any:
    """An object, a patch, an eviction, or the options of a delete."""
    if not base:
        return body
    convert = partial(inward, base=base)
    if isinstance(body, list):
        return [converted(item, ("value",), convert) if dig(item, "path") == POINTER else item for item in body]
    for path in (VERSION, PRECONDITION, ("deleteOptions", *PRECONDITION)):
        body = converted(body, path, convert)
    return body


def inward_options(options: Options, base: int) -> Options:
    """A list may be of any newer version than it names, so one that names a discarded version gets the present."""
    convert = partial(inward, base=base)
    version = convert(options.resource_version)
    return options._replace(
        resource_version="" if version == DISCARDED else version,
        required_version=convert(options.required_version),
        continue_token=converted_token(options.continue_token, convert),
    )


def outward_body(body: Any, base: int) -> Any:
    """An object, or a list apart from its items."""
    if not base:
        return body
    convert = partial(outward, base=base)
    body = converted(body, VERSION, convert)
    token = dig(body, *CONTINUE)
    return with_field(body, CONTINUE, converted_token(token, convert)) if token else body
