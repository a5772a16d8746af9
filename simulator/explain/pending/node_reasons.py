"""The nodes that refuse a pod, in few enough rows to be read."""

from __future__ import annotations

from collections import defaultdict

from simulator.explain.pending.blocked_nodes import BlockedNodes, Blocker, blocked_nodes
from simulator.explain.pending.workloads import daemon_node
from simulator.messages import Message
from simulator.scheduler.report import CycleDetail, Reason

MOST_ROWS_BY_NODE = 5
MOST_SENTENCES = 3  # for one of Kubernetes' messages


def node_reasons(detail: CycleDetail) -> list[BlockedNodes]:
    """The most nodes first. A few kinds of node get a row each. With more, each reason does, so nodes may repeat."""
    if (own := daemon_node(detail.pod)) in detail.blockers:  # it was never meant for any other node
        detail = detail._replace(blockers={own: detail.blockers[own]})
    rows = blocked_nodes(detail)
    return sorted(rows if len(rows) <= MOST_ROWS_BY_NODE else by_reason(detail), key=lambda row: -len(row.nodes))


def by_reason(detail: CycleDetail) -> list[BlockedNodes]:
    refused: defaultdict[tuple[str, str], defaultdict[str, dict[str, Reason]]] = defaultdict(lambda: defaultdict(dict))
    for node, plugins in sorted(detail.blockers.items()):
        for plugin, reasons in plugins.items():
            for reason in reasons:
                refused[plugin, reason.message()][reason.explain()][node] = reason

    def row(plugin: str, sentence: str, nodes: dict[str, Reason]) -> BlockedNodes:
        is_reported = any(detail.rejected_by.get(node) == plugin for node in nodes)
        return BlockedNodes(tuple(nodes), (Blocker(plugin, sentence, next(iter(nodes.values())).field, is_reported),))

    rows = []
    for (plugin, message), sentences in refused.items():
        if len(sentences) <= MOST_SENTENCES:
            rows += [row(plugin, sentence, nodes) for sentence, nodes in sentences.items()]
            continue
        usual = max(sentences, key=lambda sentence: len(sentences[sentence]))
        example = Message(
            "`{message}`. On {node}, for example: {reason}", message=message, node=min(sentences[usual]), reason=usual
        )
        rows.append(
            row(plugin, example, {node: reason for nodes in sentences.values() for node, reason in nodes.items()})
        )
    return rows
