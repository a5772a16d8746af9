"""What a room's socket sends: the frame and the status. Viewers share them, so neither may hold a secret."""

import copy
import json
import threading
import zlib
from typing import Any

from cachetools import LRUCache, cached
from django.urls import reverse
from django.utils import translation
from django.utils.safestring import SafeString

from playground.classroom.exercises import sent_scenario
from playground.classroom.models import Poll, Room
from playground.classroom.moves import next_frame
from playground.classroom.places import revealed_steps
from playground.classroom.polls import poll_wordings, public_poll, shown_poll, tally_of
from playground.classroom.presence import count_students
from playground.classroom.sources import staged_source
from playground.core.language import content, say
from playground.engine import ask
from playground.stage.page import moment_html
from simulator.explain.narration.frames import Frame
from simulator.limits import MEGABYTE
from simulator.messages import Plural
from simulator.simulation import Simulation

MOST_ENTRIES = 20
MOST_FILES = 12
LONGEST_OUTPUT = 6_000
LONGEST_FILE = 20_000


def clipped(text: str, longest: int) -> str:
    if len(text) <= longest:
        return text
    rest = Plural("({count:,} more character)", "({count:,} more characters)", count=len(text) - longest)
    return f"{text[:longest]}\n… {say(rest)}\n"


def terminal_and_files(simulation: Simulation, frame: Frame) -> dict[str, Any]:
    """A step's output is held back until its cycles have been shown, since it may say where a pod went."""
    timeline, revealed = simulation.timeline, revealed_steps(simulation, frame)
    typed = [(number, result) for number, result in enumerate(timeline) if result.step and not result.step.only_shows]
    entries: list[dict[str, Any]] = []
    for number, result in typed[-MOST_ENTRIES:]:
        output = "".join(say(piece.text) for piece in result.outcome.printed) if number <= revealed else ""
        command, output = clipped(result.command, LONGEST_OUTPUT), clipped(output, LONGEST_OUTPUT)
        entries.append({"step": number, "prompt": result.prompt, "command": command, "output": output})
        if result.outcome.clears_screen:
            entries.clear()
    files = timeline[max(revealed, 0)].files
    recent = " ".join(entry["command"] for entry in entries)
    names = sorted(files, key=lambda name: -recent.rfind(name))[:MOST_FILES]  # the last one used comes first
    return {"terminal": entries, "files": [(name, clipped(files[name], LONGEST_FILE)) for name in names]}


@cached(
    LRUCache(20 * MEGABYTE, len),
    key=lambda room, language: (room.workspace_id, room.workspace.revision, room.position, language),
    lock=threading.Lock(),
)
def stage_html(room: Room, language: str) -> SafeString:
    with translation.override(language):
        return moment_html(staged_source(room), room.position)


def prepare_next(room: Room, language: str) -> None:
    """Renders the next beat while the presenter talks, so that the key press does not wait for it."""
    if frame := next_frame(room):
        ahead = copy.copy(room)
        ahead.position = str(frame)
        stage_html(ahead, language)


def frame_payload(room: Room, language: str) -> bytes:
    """Compressed here, once, and not by each socket."""
    source, poll = staged_source(room), shown_poll(room.id)
    with translation.override(language):
        translated = ask(source.scenario, terminal_and_files, room.frame) | {
            "title": content(source.scenario.title),
            "wordings": poll_wordings(room),
            "exercise": room.exercise and content(sent_scenario(room, room.exercise).title),
        }
    payload = {
        "frame": room.position,
        "version": room.version,
        "revision": room.workspace.revision,
        "html": stage_html(room, language),
        **translated,
        "poll": poll and public_poll(poll),
        "atQuestion": poll is not None and poll.state == Poll.State.OPEN and poll.position == room.position,
        "replay": room.replay and reverse("links:page", args=[room.replay]),
    }
    return zlib.compress(json.dumps(payload).encode())


def status_of(room_id: int) -> dict[str, Any]:
    poll = shown_poll(room_id)
    return {
        "following": count_students(room_id),
        "voting": poll is not None and poll.state == Poll.State.OPEN,
        "tallies": {poll.token: tally_of(poll)} if poll else {},
    }
