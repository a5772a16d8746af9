"""The one-page reference. Each entry has a small scenario that shows it."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from simulator.exercises.catalog import expanded
from simulator.exercises.shapes import MAPPING, STEPS, TEXT, checked
from simulator.exercises.shorthand import steps_of
from simulator.manifests.reading import read_value
from simulator.scenario import Scenario
from simulator.scenario_file import scenario_from_data

REFERENCE = Path(__file__).with_name("content") / "reference.yaml"

ENTRY = {"term": TEXT, "text": TEXT, "start": MAPPING, "steps": STEPS, "shows": TEXT}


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
    content, found = (
        read_value(REFERENCE.read_text(encoding="utf-8")),
        {},
    )
    for section, listed in content["sections"].items():
        for name, entry in listed.items():
            checked(entry, name, ENTRY, ("term", "text", "steps"))
            own = {"title": entry["term"].replace("`", ""), "steps": steps_of(entry["steps"], "default")}
            example = scenario_from_data(expanded(content["start"] | entry.get("start", {}) | own))
            shows = entry.get("shows", entry["term"].strip("`"))
            found[name] = Entry(name, section, entry["term"], entry["text"], example, shows)
    return found
