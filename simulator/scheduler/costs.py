"""What it costs to ask a rule about one node, in units of work. It is worked out from what the rule holds."""

from __future__ import annotations

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import astuple

from simulator.kube.objects import Key
from simulator.kube.taints import ParsedToleration
from simulator.scheduler.cache import Cache
from simulator.scheduler.framework import FilterRule, ScoreRule
from simulator.scheduler.listers import most_taints
from simulator.scheduler.preparing import Prepared
from simulator.scheduler.storage import InlineDisk

# A Key is only a name, and a disk is compared with the volumes of every pod on the node.
FIXED_COSTS: dict[type, int] = {Key: 0, InlineDisk: 20}
CONTAINERS = (tuple, list, dict)
CANDIDATE_COST = 2  # of an entry that is looked up for the node, such as a volume on its host


def cost_per_node(rules: Iterable[Prepared[FilterRule | ScoreRule]], cluster: Cache) -> int:
    cost = 0
    for prepared in rules:
        cost += 1 + len(prepared.counters)
        if prepared.reuse != "same counts":
            cost += cost_of_parts(fields_of(prepared.rule), cluster)
    return cost


def fields_of(rule: FilterRule | ScoreRule) -> Iterable[object]:
    return astuple(rule) if isinstance(rule, Struct) else vars(rule).values()


def cost_of_parts(parts: Iterable[object], cluster: Cache) -> int:
    """One unit for each record, such as a term, a requirement or a port, however deep it lies."""
    cost = 0
    for part in parts:
        if type(part) in FIXED_COSTS:
            cost += FIXED_COSTS[type(part)]
        elif isinstance(part, Struct):
            cost += 1 + cost_of_parts(astuple(part), cluster)
        elif not isinstance(part, CONTAINERS) or not part:
            continue
        elif isinstance(part, dict):
            cost += CANDIDATE_COST * max((len(found) for found in part.values() if isinstance(found, list)), default=0)
        elif type(part) is tuple and isinstance(part[0], str):  # a field's path, or a list of names
            continue
        elif isinstance(part[0], ParsedToleration):  # each is compared with each taint
            cost += most_taints(cluster) * (2 + len(part)) // 4
        else:
            cost += hasattr(part, "_fields") + cost_of_parts(part, cluster)
    return cost
