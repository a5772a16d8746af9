"""Whether a tag exists. The catalogue ages, so only a tag that cannot be real is refused."""

from __future__ import annotations

import re
from difflib import get_close_matches
from typing import Literal

from simulator.runtime.images.image import TagRange

Existence = Literal["found", "assumed", "not found"]

# How far beyond the catalogue's last release a number may still be a newer one.
MORE_MAJORS = 4
MORE_MINORS = 10
MORE_PATCHES = 20
NUMBERED = re.compile(r"([0-9]+)(?:\.([0-9]+))?(?:\.([0-9]+))?(\.[0-9.]*)?(.*)")
DATED = re.compile(r"20[0-9]{6}")
WORDS = frozenset(
    """
    alpine backports beta bit bookworm bullseye buildroot buster debian devel duke edge experimental forky glibc
    innovation jessie latest lts m mainline musl nanoserver oldoldstable oldstable oracle oraclelinux otel perl rc
    rolling sid slim squeeze stable stretch testing trixie ubuntu uclibc unstable wheezy windowsservercore
    """.split()
)
CODE_NAMES = frozenset("bionic focal jammy noble oracular plucky questing trusty xenial".split())


def existence_of(tag: str, tags: TagRange | tuple[str, ...] | None) -> Existence:
    if not isinstance(tags, TagRange):
        return "found" if tags is None or tag in tags else "not found"
    numbered = None if DATED.fullmatch(tag) or tag == "32bit" else NUMBERED.fullmatch(tag)
    existence = existence_of_number(numbered, tags) if numbered else "found"
    known = WORDS | CODE_NAMES if tags.has_code_names else WORDS
    strange = [word for word in re.findall("[a-z]+", tag.lower()) if word not in known]
    if existence == "not found" or not strange:
        return existence
    # A new variant follows a number, and a new code name is one long word. Neither is a misspelling of an old one.
    may_be_new = numbered or (tags.has_code_names and re.fullmatch(r"[a-z]{4,}(-[0-9.]+)?", tag))
    is_misspelt = any(len(word) < 3 or get_close_matches(word, known, 1, 0.8) for word in strange)
    return "assumed" if may_be_new and not is_misspelt else "not found"


def existence_of_number(numbered: re.Match[str], tags: TagRange) -> Existence:
    major, minor, patch = (int(part or 0) for part in numbered.groups()[:3])
    newest = max(tags.minors)
    if numbered[4] or patch > tags.last_patch + MORE_PATCHES:
        return "not found"
    if major not in tags.minors:
        # After one major version in all its life, an image is not about to have another.
        is_next = len(tags.minors) > 1 and newest < major <= newest + MORE_MAJORS
        return "assumed" if is_next and minor <= max(tags.minors.values()) + MORE_MINORS else "not found"
    if minor > tags.minors[major] + MORE_MINORS:
        return "not found"
    return "found" if minor <= tags.minors[major] and patch <= tags.last_patch else "assumed"
