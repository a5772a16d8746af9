"""The nodes through all the beats of a moment: as cards, or as a heat map with a few cards beside it."""

import math
import re
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from playground.stage.census import Census
from playground.stage.chips import Chip, chip_of
from playground.stage.faces import Face, face_of, is_telling, short, troubles_of
from simulator.api.store import Change
from simulator.explain.narration.beats import Beat, Verdict
from simulator.explain.narration.story import Story
from simulator.explain.pending.workloads import is_pending
from simulator.kube.objects import CONTROL_PLANE, ZONE, Manifest, key_of, labels_of
from simulator.kube.pod_resources import Amounts, pod_requests
from simulator.kube.selectors import pod_affinity_terms

HEAT_MAP_FROM = 30
MOST_FEATURED = 3
MOST_WAITING = 12
MOST_GROUPINGS = 16
LOAD_SHADES = 4

T = TypeVar("T", bound=Hashable)


class Spell(NamedTuple, Generic[T]):
    beats: str  # such as "0 1 4"
    value: T


class Card(NamedTuple):
    name: str
    states: str  # a word for each beat
    faces: list[Spell[Face]]
    verdicts: list[Spell[Verdict]]


class Cell(NamedTuple):
    name: str
    states: str
    loads: str


class Tray(NamedTuple):
    pods: tuple[Chip, ...]
    more: int


@dataclass(frozen=True)
class Board:
    cards: list[Card]
    cells: list[Cell]
    trays: list[Spell[Tray]]  # the pods without a node
    domains: Mapping[str, Sequence[str | None]]  # for each label to group by, every node's value
    grouping: str
    subject: Chip | None  # the pod whose cycle this is


def spells(values: Iterable[T | None]) -> list[Spell[T]]:
    """Each distinct value once, with the beats that show it."""
    beats: dict[T, list[str]] = {}
    for index, value in enumerate(values):
        if value is not None:
            beats.setdefault(value, []).append(str(index))
    return [Spell(" ".join(indexes), value) for value, indexes in beats.items()]


def board_of(story: Story, log: Sequence[Change]) -> Board:
    nodes = nodes_in(story, log)
    is_heat_map = len(nodes) >= HEAT_MAP_FROM
    census = Census(story.store, log)
    faces: list[dict[str, Face]] = []
    loads: list[dict[str, str]] = []
    trays = []
    for beat in story.beats:
        if not loads or beat.revision != census.store.revision:
            census.advance(beat.revision)
            present = {name: node for name in nodes if (node := census.node(name))}
            shades = {name: shade_of(census, node) for name, node in present.items()} if is_heat_map else {}
        featured = [] if beat.phase == "score" or beat.batch else [name for name in beat.nodes if name in present]
        carded = featured[:MOST_FEATURED] if is_heat_map else present
        faces.append({name: face_of(census, present[name], beat, wanted_on(story, beat, name)) for name in carded})
        loads.append(shades)
        trays.append(None if story.detail else tray_of(census, beat))
    cards = [
        card_of(name, story.beats, [at.get(name) for at in faces]) for name in nodes if any(name in at for at in faces)
    ]
    cells = [cell_of(name, story.beats, [at.get(name) for at in loads]) for name in nodes] if is_heat_map else []
    domains = domains_of(list(nodes.values()))
    subject = chip_of(story.pod, census.hues) if story.pod else None
    return Board(cards, cells, spells(trays), domains, grouping_for(story.pod, domains), subject)


def nodes_in(story: Story, log: Sequence[Change]) -> dict[str, Manifest]:
    """Every node that exists at some beat, with node2 before node10."""
    changes = log[story.store.revision : story.beats[-1].revision]
    found = [*story.store.all("Node"), *(change.new for change in changes if change.key.kind == "Node" and change.new)]
    nodes = {node["metadata"]["name"]: node for node in found}
    return dict(sorted(nodes.items(), key=lambda item: re.sub(r"[0-9]+", lambda digits: digits[0].zfill(9), item[0])))


def wanted_on(story: Story, beat: Beat, node: str) -> Amounts:
    """The pod's requests are tried on each node that is still in the race, or that has no room for them."""
    verdict = beat.verdicts.get(node)
    if not story.pod or not verdict or beat.handover or beat.queue:
        return {}
    tried = verdict.state not in ("out", "unseen") or verdict.title == "NodeResourcesFit"
    return {**pod_requests(story.pod["spec"]), "pods": 1} if tried else {}


def shade_of(census: Census, node: Manifest) -> str:
    return "troubled" if troubles_of(census, node) else str(math.ceil(census.load(node) * LOAD_SHADES))


def states_of(name: str, beats: Sequence[Beat], shown: Sequence[object]) -> str:
    def state(beat: Beat) -> str:
        if name in beat.verdicts:
            return beat.verdicts[name].state
        return "changed" if name in beat.nodes and not beat.batch else "open"

    return " ".join("absent" if item is None else state(beat) for beat, item in zip(beats, shown, strict=True))


def card_of(name: str, beats: Sequence[Beat], faces: Sequence[Face | None]) -> Card:
    verdicts = (beat.verdicts.get(name) for beat in beats)
    return Card(name, states_of(name, beats, faces), spells(faces), spells(map(shortened, verdicts)))


def shortened(verdict: Verdict | None) -> Verdict | None:
    if not verdict:
        return None
    return verdict._replace(
        detail=short(verdict.detail.replace(f"{CONTROL_PLANE}:NoSchedule", "the control plane's taint"))
    )


def cell_of(name: str, beats: Sequence[Beat], loads: Sequence[str | None]) -> Cell:
    return Cell(name, states_of(name, beats, loads), " ".join(load or "0" for load in loads))


def tray_of(census: Census, beat: Beat) -> Tray | None:
    if beat.rest:
        return None  # It has a panel for each.
    waiting = [pod for pod in census.store.all("Pod") if is_pending(pod) and "nodeName" not in pod["spec"]]
    chips = tuple(chip_of(pod, census.hues, beat.pods == (key_of(pod),)) for pod in waiting[:MOST_WAITING])
    return Tray(chips, len(waiting) - len(chips)) if chips else None


def domains_of(nodes: Sequence[Manifest]) -> dict[str, list[str | None]]:
    keys = sorted({key for node in nodes for key in labels_of(node)}, key=lambda key: ("topology" not in key, key))
    return {
        key: [labels_of(node).get(key) for node in nodes] for key in list(filter(is_telling, keys))[:MOST_GROUPINGS]
    }


def grouping_for(pod: Manifest | None, domains: Mapping[str, object]) -> str:
    """The topology key that the pod's own rules use, or else the zone."""
    spec = pod["spec"] if pod else {}
    rules = [*spec.get("topologySpreadConstraints", ()), *(term for _, term in pod_affinity_terms(spec))]
    keys = [*(rule["topologyKey"] for rule in rules), ZONE, "zone"]
    return next((key for key in keys if key in domains), "")
