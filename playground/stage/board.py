"""The nodes through all the beats of a moment: as cards, or as a heat map with a few cards beside it."""

import copy
import math
import re
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar, cast

from playground.core.language import say
from playground.stage.card_body import CardBody, card_body, distinguishes_nodes, problems_of, short
from playground.stage.cluster_cursor import ClusterCursor
from playground.stage.pod_badges import PodBadge
from simulator.api.store import Change
from simulator.explain.narration.beats import Beat, NodeResult
from simulator.explain.narration.story import Story
from simulator.explain.pending.workloads import is_waiting
from simulator.kube.objects import CONTROL_PLANE, ZONE, key_of, labels_of
from simulator.kube.selectors import pod_affinity_terms
from simulator.kube.types import Node, Pod, PodSpec
from simulator.messages import Message

HEAT_MAP_FROM = 30
MOST_FEATURED = 3
MOST_WAITING = 12
MOST_GROUPINGS = 16
LOAD_SHADES = 4

T = TypeVar("T", bound=Hashable)


class BeatValue(NamedTuple, Generic[T]):
    beats: str  # such as "0 1 4"
    value: T


class Card(NamedTuple):
    name: str
    states: str  # a word for each beat
    featured: str  # the beats that are about this node
    bodies: tuple[BeatValue[CardBody], ...]
    node_results: tuple[BeatValue[NodeResult], ...]


class Cell(NamedTuple):
    name: str
    states: str
    loads: str


class UnboundPods(NamedTuple):
    pods: tuple[PodBadge, ...]
    more: int


@dataclass(frozen=True)
class Board:
    cards: list[Card]
    cells: list[Cell]
    unbound: tuple[BeatValue[UnboundPods], ...]
    domains: Mapping[str, Sequence[str | None]]  # for each label to group by, every node's value
    grouping: str
    subject: PodBadge | None  # the pod whose cycle this is


def by_beat(values: Iterable[T | None]) -> tuple[BeatValue[T], ...]:
    """Each distinct value once, with the beats that show it."""
    beats: dict[T, list[str]] = {}
    for index, value in enumerate(values):
        if value is not None:
            beats.setdefault(value, []).append(str(index))
    return tuple(BeatValue(" ".join(indexes), value) for value, indexes in beats.items())


def board_of(story: Story, log: Sequence[Change]) -> Board:
    nodes = nodes_in(story, log)
    is_heat_map = len(nodes) >= HEAT_MAP_FROM
    cursor = ClusterCursor(story.store, log)
    bodies: list[dict[str, CardBody]] = []
    loads: list[dict[str, str]] = []
    unbound = []
    for beat in story.beats:
        if not loads or beat.revision != cursor.store.revision:
            cursor.advance(beat.revision)
            present = {name: node for name in nodes if (node := cursor.store.node(name))}
            shades = {name: shade_of(cursor, node) for name, node in present.items()} if is_heat_map else {}
        featured = [] if beat.phase == "score" or beat.batch else [name for name in beat.nodes if name in present]
        carded = featured[:MOST_FEATURED] if is_heat_map else present
        bodies.append({name: card_body(cursor, present[name], beat, tried_on(story, beat, name)) for name in carded})
        loads.append(shades)
        unbound.append(None if story.detail else unbound_pods(cursor, beat))
    cards = [
        card_of(name, story.beats, [at.get(name) for at in bodies])
        for name in nodes
        if any(name in at for at in bodies)
    ]
    cells = [cell_of(name, story.beats, [at.get(name) for at in loads]) for name in nodes] if is_heat_map else []
    domains = domains_of(list(nodes.values()))
    pod = story.detail.pod if story.detail else None
    subject = cursor.badges.of(pod) if pod else None
    return Board(cards, cells, by_beat(unbound), domains, grouping_for(pod, domains), subject)


def nodes_in(story: Story, log: Sequence[Change]) -> dict[str, Node]:
    """Every node that exists at some beat, with node2 before node10."""
    changes = log[story.store.revision : story.beats[-1].revision]
    found = [
        *story.store.all("Node"),
        *(cast("Node", change.new) for change in changes if change.key.kind == "Node" and change.new),
    ]
    nodes = {node["metadata"]["name"]: node for node in found}
    return {name: nodes[name] for name in sorted(nodes, key=natural_order)}


def natural_order(name: str) -> str:
    return re.sub(r"[0-9]+", lambda digits: digits[0].zfill(9), name)


def tried_on(story: Story, beat: Beat, node: str) -> Pod | None:
    """The pod, for a node that no filter has refused yet, or that was refused for lack of room."""
    node_result = beat.node_results.get(node)
    if not story.detail or not node_result or beat.binding or beat.queue:
        return None
    lacks_room = story.detail.rejected_by.get(node) in ("NodeResourcesFit", "NodeVolumeLimits")
    return story.detail.pod if lacks_room or node_result.state not in ("out", "unseen") else None


def shade_of(cursor: ClusterCursor, node: Node) -> str:
    return "troubled" if problems_of(cursor, node) else str(math.ceil(cursor.load(node) * LOAD_SHADES))


def states_of(name: str, beats: Sequence[Beat], shown: Sequence[object]) -> str:
    def state(beat: Beat) -> str:
        if name in beat.node_results:
            return beat.node_results[name].state
        return "changed" if name in beat.nodes and not beat.batch else "open"

    return " ".join("absent" if item is None else state(beat) for beat, item in zip(beats, shown, strict=True))


def is_about(beat: Beat, node: str) -> bool:
    return (node in beat.nodes and not beat.batch) or (beat.rest is not None and node in beat.rest.chosen_nodes)


def card_of(name: str, beats: Sequence[Beat], bodies: Sequence[CardBody | None]) -> Card:
    node_results = (beat.node_results.get(name) for beat in beats)
    featured = " ".join(str(index) for index, beat in enumerate(beats) if is_about(beat, name))
    return Card(name, states_of(name, beats, bodies), featured, by_beat(bodies), by_beat(map(shortened, node_results)))


def shortened(node_result: NodeResult | None) -> NodeResult | None:
    """A card has little room."""
    if not node_result:
        return None
    return node_result._replace(detail=short(say(with_taint_named(node_result.detail))))


def with_taint_named(part: str) -> str:
    """A message, only to be said, in which words stand for the control plane's taint wherever it is a parameter."""
    if not isinstance(part, Message):
        return Message("the control plane's taint") if part == f"{CONTROL_PLANE}:NoSchedule" else part
    named = copy.copy(part)
    named.parameters = {name: with_taint_named(value) for name, value in part.parameters.items()}
    return named


def cell_of(name: str, beats: Sequence[Beat], loads: Sequence[str | None]) -> Cell:
    return Cell(name, states_of(name, beats, loads), " ".join(load or "0" for load in loads))


def unbound_pods(cursor: ClusterCursor, beat: Beat) -> UnboundPods | None:
    if beat.rest:
        return None  # At rest, each waiting pod has its own panel.
    waiting = [pod for pod in cursor.store.all("Pod") if is_waiting(pod) and "nodeName" not in pod["spec"]]
    badges = tuple(cursor.badges.of(pod, beat.pods == (key_of(pod),)) for pod in waiting[:MOST_WAITING])
    return UnboundPods(badges, len(waiting) - len(badges)) if badges else None


def domains_of(nodes: Sequence[Node]) -> dict[str, list[str | None]]:
    keys = sorted({key for node in nodes for key in labels_of(node)}, key=lambda key: ("topology" not in key, key))
    return {
        key: [labels_of(node).get(key) for node in nodes]
        for key in list(filter(distinguishes_nodes, keys))[:MOST_GROUPINGS]
    }


def grouping_for(pod: Pod | None, domains: Mapping[str, object]) -> str:
    """The topology key that the pod's own rules use, or else the zone."""
    spec: PodSpec = pod["spec"] if pod else {}
    rules = [*spec.get("topologySpreadConstraints", ()), *(term for _, term in pod_affinity_terms(spec))]
    keys = [*(rule["topologyKey"] for rule in rules), ZONE, "zone"]
    return next((key for key in keys if key in domains), "")
