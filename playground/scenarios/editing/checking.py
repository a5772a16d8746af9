"""The problems in a manifest, and its repaired text when some are slips of pasting."""

from typing import Any

from simulator.api.checking import problems_in
from simulator.api.pasting import find_slips, repair

MOST_PROBLEMS = 100


def check_text(text: str) -> dict[str, Any]:
    """Slips stand alone, since what else is found is mostly their consequence."""
    slips = [(slip.line, slip.cause) for slip in find_slips(text)]
    problems = slips or [(problem.line, problem.message) for problem in problems_in(text)]
    repaired = repair(text) if slips else text
    return {
        "problems": [{"line": line, "message": message} for line, message in problems[:MOST_PROBLEMS]],
        "repaired": None if repaired == text else repaired,
    }
