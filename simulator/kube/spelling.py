"""Guessing which word was meant."""

from collections.abc import Iterable

from simulator.messages import Message

LONGEST_GUESSED = 100
ALIKE = 0.7
LOOSELY_ALIKE = 0.6  # enough where the choices are few


def nearest(word: str, choices: Iterable[str], cutoff: float = ALIKE) -> str | None:
    """Case does not count. `cutoff` is the least likeness that does, from 0 to 1."""
    from difflib import get_close_matches  # only here, to keep start-up short

    by_lower_case = {choice.lower(): choice for choice in choices}
    close = get_close_matches(word[:LONGEST_GUESSED].lower(), by_lower_case, n=1, cutoff=cutoff)
    return by_lower_case[close[0]] if close else None


def suggestion(meant: str) -> Message:
    return Message("Did you mean {name}?", name=meant)


def did_you_mean(word: str, choices: Iterable[str], cutoff: float = ALIKE) -> str:
    """Empty when no choice is near."""
    meant = nearest(word, choices, cutoff)
    return suggestion(meant) if meant else ""
