"""Guessing which word was meant."""

from collections.abc import Iterable

LONGEST_GUESSED = 100


def nearest(word: str, choices: Iterable[str], cutoff: float = 0.7) -> str | None:
    """`cutoff` is the least likeness that counts, from 0 to 1."""
    from difflib import get_close_matches  # only here, to keep start-up short

    close = get_close_matches(word[:LONGEST_GUESSED], list(choices), n=1, cutoff=cutoff)
    return close[0] if close else None
