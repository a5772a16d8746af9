"""The one-page reference. Each entry has a small scenario that shows it."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from simulator.exercises.catalog import expanded
from simulator.exercises.shorthand import steps_of
from simulator.manifests.reading import read_value
from simulator.scenario import Scenario
from simulator.scenario_file import scenario_from_data
from simulator.validators import Validator, mapping, nonblank_text, record, sequence

REFERENCE = Path(__file__).with_name("content") / "reference.yaml"

ENTRY: dict[str, Validator] = {
    "term": nonblank_text,
    "text": nonblank_text,
    "start": mapping,
    "steps": sequence,
    "shows": nonblank_text,
}


@dataclass(frozen=True)
class Entry:
    id: str
    section: str
    term: str
    text: str
    example: Scenario
    shows: str  # what the example prints, or says of a pod, as the tests verify


@cache
def entries() -> dict[str, Entry]:
    content = read_value(REFERENCE.read_text(encoding="utf-8"))
    found = {}
    for section, listed in content["sections"].items():
        for name, entry in listed.items():
            record(entry, (name,), ENTRY, ("term", "text", "steps"))
            own = {"title": entry["term"].replace("`", ""), "steps": steps_of(entry["steps"], "default")}
            example = scenario_from_data(expanded(content["start"] | entry.get("start", {}) | own))
            shows = entry.get("shows", entry["term"].strip("`"))
            found[name] = Entry(name, section, entry["term"], entry["text"], example, shows)
    return found
