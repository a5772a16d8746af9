"""Searches for the fewest new nodes on which the scheduler places the waiting pods."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import reduce
from itertools import chain, combinations_with_replacement, islice
from typing import NamedTuple

from simulator.kube.node_pools import zone_of
from simulator.kube.pod_resources import allocatable_of, footprint
from simulator.limits import LimitError
from simulator.planning.new_nodes import Model, add_nodes
from simulator.planning.standing import belongs_to_node
from simulator.planning.trial import Trial

MOST_MIXES = 5000  # of one number of nodes, whose room is added up
MOST_NODES_TRIED = 400  # in all the mixes that have the room
PODS_PER_TRY = 200  # in a larger cluster, each node that is tried counts for more


class Growth(NamedTuple):
    trial: Trial
    added: tuple[Model, ...]
    unplaced: int

    @classmethod
    def of(cls, trial: Trial, added: tuple[Model, ...] = ()) -> Growth:
        setbacks = trial.rest().items()
        return cls(trial, added, sum(max(0, short.unplaced - trial.allowance(key).unplaced) for key, short in setbacks))

    def plus(self, *models: Model) -> Growth:
        trial = self.trial.fork()
        add_nodes(trial, models)
        return Growth.of(trial, (*self.added, *models))


def fewest_nodes(start: Growth, models: list[Model]) -> Growth:
    """A first answer comes from adding the best node again and again. The rest of the search only improves on it."""
    best = grow(start, models, math.inf)
    with suppress(LimitError):
        pools = dict.fromkeys(model.pool for model in models)
        for pool in pools if len(pools) > 1 and len(best.added) > 1 else ():
            alone = grow(start, [model for model in models if model.pool == pool], len(best.added) - 1)
            best = alone if alone.unplaced <= best.unplaced else best
        while len(best.added) > 1:
            rivals = chain(without_one(start, best), other_mixes(start, best, models))
            if not (smaller := next((rival for rival in rivals if rival.unplaced <= best.unplaced), None)):
                break
            best = smaller
    return best


def grow(state: Growth, models: list[Model], most: float) -> Growth:
    """Adds the node that places the most pods, again and again.

    A model's last gain stands in for its next, so most rounds try only one. Among equals, it keeps to the pools that it
    has begun with, then takes the smaller node, then the zone that has had the fewest.
    """
    gains = [math.inf] * len(models)

    def merit(index: int) -> tuple[float, ...]:
        model, size = models[index], allocatable_of(models[index].node)
        in_pool = [zone_of(other.node) for other in state.added if other.pool == model.pool]
        extras = sum(map(bool, size.values()))  # such as GPUs
        gain = min(gains[index], state.unplaced)
        return gain, bool(in_pool), -extras, -size.get("cpu", 0), -in_pool.count(zone_of(model.node))

    tried: dict[int, Growth] = {}
    while models and state.unplaced and len(state.added) < most:
        index = max(range(len(models)), key=merit)
        if not gains[index]:  # a spread constraint may have opened another zone since
            index = next((other for other in range(len(models)) if other not in tried), index)
        if index not in tried:
            tried[index] = state.plus(models[index])
            gains[index] = max(0, state.unplaced - tried[index].unplaced)
        elif gains[index]:
            state, tried = tried[index], {}
            state.trial.progress(len(state.added), 0)
        else:
            break
    return state


def without_one(start: Growth, plan: Growth) -> Iterator[Growth]:
    last_of_each = {model.title: index for index, model in enumerate(plan.added)}
    for index in last_of_each.values():
        yield start.plus(*plan.added[:index], *plan.added[index + 1 :])


def other_mixes(start: Growth, plan: Growth, models: list[Model]) -> Iterator[Growth]:
    """Of one node fewer. The scheduler packs otherwise when the nodes come one by one, so that is tried too."""
    count, load = len(plan.added) - 1, load_of(start, plan)
    tries = MOST_NODES_TRIED // count // (1 + start.trial.store.count("Pod") // PODS_PER_TRY)
    useful = (model for model in models if model in plan.added or start.plus(model).unplaced < start.unplaced)
    mixes = islice(combinations_with_replacement(useful, count), MOST_MIXES) if tries else ()
    roomy = [mix for mix in mixes if fullness(mix, load) <= 1]
    for mix in sorted(roomy, key=lambda mix: fullness(mix, load))[: tries // 3]:
        yield start.plus(*mix)
        if count > 1:
            yield from (reduce(Growth.plus, order, start) for order in (mix, mix[::-1]))


def load_of(start: Growth, plan: Growth) -> Counter[str]:
    """What the pods that had waited request on the plan's new nodes."""
    store, load = plan.trial.store, Counter[str]()
    new = (node for node in store.all("Node") if not start.trial.store.node(node["metadata"]["name"]))
    for pod in (pod for node in new for pod in store.pods_on(node["metadata"]["name"]) if not belongs_to_node(pod)):
        load.update(footprint(pod))
    return load


def fullness(mix: Sequence[Model], load: Counter[str]) -> float:
    """Of the resource that runs out first."""
    room = sum((Counter(allocatable_of(model.node)) for model in mix), Counter[str]())
    return max((amount / (room[name] or 0.1) for name, amount in load.items()), default=0)
