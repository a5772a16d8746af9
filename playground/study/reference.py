"""The one-page reference. Each entry has a small scenario that shows it."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache

from playground.study.catalog import content_file, expanded
from playground.study.shapes import MAPPING, STEPS, TEXT, checked
from playground.study.shorthand import steps_of
from simulator.scenario import Scenario
from simulator.scenario_file import scenario_from_data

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
    content, found = content_file("reference"), {}
    for section, listed in content["sections"].items():
        for name, entry in listed.items():
            checked(entry, name, ENTRY, ("term", "text", "steps"))
            own = {"title": entry["term"].replace("`", ""), "steps": steps_of(entry["steps"], "default")}
            example = scenario_from_data(expanded(content["start"] | entry.get("start", {}) | own))
            shows = entry.get("shows", entry["term"].strip("`"))
            found[name] = Entry(name, section, entry["term"], entry["text"], example, shows)
    return found
