"""The nodes that refuse a pod, grouped by their reasons."""

from __future__ import annotations

from collections import defaultdict
from typing import NamedTuple

from simulator.kube.objects import FieldPath
from simulator.messages import Message, paragraph
from simulator.scheduler.report import CycleDetail, Reason

# Beyond this many different sentences for one of Kubernetes' messages, such as one for each node's free memory,
# nodes are grouped by the message alone.
MOST_SENTENCES = 12


class Blocker(NamedTuple):
    plugin: str
    sentence: str  # true of every node in the group
    field: FieldPath
    is_reported: bool  # Kubernetes' message has only the first filter that refuses a node


class BlockedNodes(NamedTuple):
    nodes: tuple[str, ...]
    blockers: tuple[Blocker, ...]


def blocked_nodes(detail: CycleDetail) -> list[BlockedNodes]:
    """The groups that are nearest to taking the pod come first, and among those the largest."""
    sentences: defaultdict[str, set[str]] = defaultdict(set)
    for plugins in detail.blockers.values():
        for reasons in plugins.values():
            for reason in reasons:
                sentences[reason.message()].add(reason.explain())
    varied = {message for message, said in sentences.items() if len(said) > MOST_SENTENCES}

    def signature(reason: Reason) -> str:
        return reason.message() if reason.message() in varied else reason.explain()

    def sentence(reason: Reason, nodes: list[str]) -> Message:
        if len(nodes) == 1 or reason.message() not in varied:
            return reason.explain()
        return Message(
            "`{message}`. On {node}, for example: {reason}",
            message=reason.message(),
            node=nodes[0],
            reason=reason.explain(),
        )

    def blockers_of(nodes: list[str]) -> tuple[Blocker, ...]:
        return tuple(
            Blocker(
                plugin,
                paragraph(*(sentence(reason, nodes) for reason in reasons)),
                reasons[0].field,
                detail.rejected_by.get(nodes[0]) == plugin,
            )
            for plugin, reasons in detail.blockers[nodes[0]].items()
        )

    alike: defaultdict[object, list[str]] = defaultdict(list)
    for node, plugins in sorted(detail.blockers.items()):
        if plugins:
            signatures = tuple((plugin, *map(signature, reasons)) for plugin, reasons in plugins.items())
            alike[detail.rejected_by.get(node), signatures].append(node)
    groups = (BlockedNodes(tuple(nodes), blockers_of(nodes)) for nodes in alike.values())
    return sorted(groups, key=lambda group: (len(group.blockers), -len(group.nodes)))
