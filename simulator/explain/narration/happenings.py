"""Which of the store's changes are worth telling, and in what words."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from simulator.api.store import Change
from simulator.explain.narration.editions import edition_of_change, numbered_editions
from simulator.explain.narration.node_news import machine_news, node_news
from simulator.explain.narration.object_news import object_news
from simulator.explain.narration.pod_news import pod_news
from simulator.explain.narration.wording import News
from simulator.kube.objects import Key
from simulator.machine.machine import MACHINE
from simulator.simulation import Simulation


class Happening(NamedTuple):
    revision: int  # the cluster just after it
    time: float
    subject: Key
    node: str
    news: News
    edition: int = 0


def happenings_of(simulation: Simulation, step: int) -> Iterator[Happening]:
    """All but the scheduler's own writes, which its cycles tell."""
    result, log = simulation.timeline[step], simulation.api.store.log
    scheduled = {revision for cycle in result.cycles for revision in range(cycle.revision, cycle.revision_after)}
    events = simulation.api.events[simulation.timeline[step - 1].event_count if step else 0 : result.event_count]
    # A controller's event names the pod that it deleted among its words.
    dismissed = {
        word: event.about["kind"]
        for event in events
        if event.reason == "SuccessfulDelete"
        for word in event.message.split()
    }
    for revision in range(result.revision_before, result.revision):
        if revision not in scheduled:
            change = log[revision]
            for edition, news in news_by_edition(change, dismissed):
                yield Happening(revision + 1, change.time, change.key, node_of(change), news, edition)


def news_by_edition(change: Change, dismissed: Mapping[str, str]) -> Iterator[tuple[int, News]]:
    for news in news_of(change, dismissed):
        yield edition_of_change(change), news
    for number, edition in numbered_editions():
        for news in edition.news(change):
            yield max(number, edition_of_change(change)), news


def news_of(change: Change, dismissed: Mapping[str, str]) -> Iterator[News]:
    if change.key.kind == "Pod":
        return pod_news(change, dismissed.get(change.key.name))
    if change.key.kind == "Node":
        return node_news(change)
    return machine_news(change) if change.key.kind == MACHINE else object_news(change)


def node_of(change: Change) -> str:
    if change.key.kind in ("Node", MACHINE):
        return change.key.name
    manifest = change.new or change.old
    return manifest["spec"].get("nodeName", "") if manifest and change.key.kind == "Pod" else ""
