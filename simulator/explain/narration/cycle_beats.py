"""One pod's cycle: Queue, Filter, Score, and Bind or Pending."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from simulator.api.store import Store
from simulator.explain.narration.beats import Beat, BindingPanel, FilterRow, NodeResult, QueuePanel
from simulator.explain.narration.pod_notes import pod_notes
from simulator.explain.narration.score_beats import FITS, advantage_of, ranking, score_beats
from simulator.explain.narration.surprises import surprises
from simulator.explain.narration.wording import amounts_text, named
from simulator.kube.objects import controller_of, dig
from simulator.kube.pod_resources import pod_requests
from simulator.machine.machine import kubelet_reports
from simulator.messages import Message, Plural, listed, paragraph
from simulator.scheduler.pod_info import DEFAULT_SCHEDULER
from simulator.scheduler.report import CycleDetail, PluginInfo, Preemption

UNSEEN = NodeResult("unseen", Message("Not looked at"), Message("The search stopped before it came to this node."))


def cycle_beats(detail: CycleDetail, store: Store) -> list[Beat]:
    """`store` is the cluster that the cycle saw."""
    beats = [queue_beat(detail)]
    beats += filter_beats(detail, beats[-1])
    beats += score_beats(detail, beats[-1])
    if detail.cycle.node:
        return [*beats, bind_beat(detail, detail.cycle.node, beats[-1], store)]
    return [*beats, *failure_beats(detail, beats[-1])]


def queue_beat(detail: CycleDetail) -> Beat:
    cycle, spec = detail.cycle, detail.pod["spec"]
    pod = named(cycle.pod)
    opening = Message("{pod} is next in the queue.", pod=pod)
    if cycle.attempt > 1:
        opening = Message("The cluster has changed, so the scheduler tries {pod} again.", pod=pod)
    elif spec.get("priority") and cycle.queued_behind:
        opening = Message("{pod} is next in the queue, with priority {priority:,}.", pod=pod, priority=spec["priority"])
    task: str = Message("It requests no CPU or memory.")
    if dig(controller_of(detail.pod), "kind") == "DaemonSet":
        task = Message(
            "Its DaemonSet has tied it to one node with a node affinity, but it must still pass the filters."
        )
    elif requests := listed(amounts_text(pod_requests(spec))):
        task = Message("It needs a node with {requests} free.", requests=requests)
    if any(plugin.name == "DynamicResources" and not plugin.skipped for plugin in detail.filters):
        task = paragraph(task, Message("It claims devices."))
    if (scheduler := spec.get("schedulerName", DEFAULT_SCHEDULER)) != DEFAULT_SCHEDULER:
        task = paragraph(Message("It asks for the scheduler `{name}`.", name=scheduler), task)
    notes = tuple(note for _, note in pod_notes(spec))
    panel = QueuePanel(cycle.next_in_queue, cycle.queued_behind - len(cycle.next_in_queue), detail.profile, notes)
    node_results = dict.fromkeys(detail.nodes, NodeResult("open", Message("Not checked yet")))
    return Beat(
        "queue",
        paragraph(opening, task),
        cycle.revision,
        cycle.time,
        node_results=node_results,
        queue=panel,
        notices=detail.unsimulated,
    )


def filter_beats(detail: CycleDetail, queue: Beat) -> Iterator[Beat]:
    """Only a filter that strikes a node out gets a beat of its own."""
    struck: dict[str, list[str]] = {}
    for node in detail.nodes:
        if node in detail.rejected_by:
            struck.setdefault(detail.rejected_by[node], []).append(node)
    striking = [plugin for plugin in detail.filters if plugin.name in struck]
    node_results = dict.fromkeys(detail.nodes, UNSEEN) | dict.fromkeys(
        detail.examined, NodeResult("open", Message("Still in"))
    )
    passed = dict.fromkeys(detail.feasible, NodeResult("fits", FITS))
    base = replace(queue, phase="filter", queue=None)
    left = len(detail.examined)
    for plugin in striking:
        nodes, is_last = struck[plugin.name], plugin is striking[-1]
        node_results = node_results | {
            node: NodeResult("out", plugin.name, reasons_text(detail, node, plugin.name)) for node in nodes
        }
        left = len(detail.feasible) if is_last else left - len(nodes)
        headline = strike_sentence(plugin, nodes, node_results[nodes[0]].detail)
        spreads = plugin.name == "PodTopologySpread"
        yield replace(
            base,
            headline=paragraph(headline, remaining_sentence(detail)) if is_last else headline,
            progress=f"{len(detail.nodes):,} → {left:,}",
            node_results=node_results | passed if is_last else node_results,
            nodes=tuple(nodes),
            cause=detail.blockers[nodes[0]][plugin.name][0].field,
            filters=filter_rows(detail, struck, plugin, is_last),
            spread=tuple(table for table in detail.spread if table.hard and spreads),
        )
    if not striking and detail.feasible:
        yield replace(
            base,
            headline=no_strike_sentence(detail),
            progress=f"{len(detail.nodes):,} → {len(detail.feasible):,}",
            node_results=node_results | passed,
            filters=filter_rows(detail, struck, None, is_last=True),
            spread=tuple(table for table in detail.spread if table.hard),
        )


def reasons_text(detail: CycleDetail, node: str, plugin: str) -> str:
    """Every resource that is short, but only the first broken rule: the next often mirrors it."""
    reasons = detail.blockers[node][plugin]
    return paragraph(*(reason.explain() for reason in (reasons if plugin == "NodeResourcesFit" else reasons[:1])))


def strike_sentence(plugin: PluginInfo, nodes: list[str], first_reason: str) -> str:
    first, *others = nodes
    strike = Message("{plugin} strikes out {node}: {reason}", plugin=plugin.name, node=first, reason=first_reason)
    return paragraph(strike, Message("It also strikes out {nodes}.", nodes=listed(others))) if others else strike


def no_strike_sentence(detail: CycleDetail) -> str:
    if detail.examined == (detail.pod["status"].get("nominatedNodeName"),):
        return Message(
            "The pod is nominated for {node}, so that node is tried first, alone. It now fits.", node=detail.examined[0]
        )
    if len(detail.feasible) == len(detail.nodes) > 1:
        return Plural(
            "{count:,} node passes every filter.", "All {count:,} nodes pass every filter.", count=len(detail.nodes)
        )
    return paragraph(Message("No filter strikes out a node."), remaining_sentence(detail))


def remaining_sentence(detail: CycleDetail) -> Message:
    fitting, unseen = len(detail.feasible), len(detail.nodes) - len(detail.examined)
    if not fitting:
        return Message("No node is left.")
    if fitting == 1:
        return Message("Only {node} is left.", node=detail.feasible[0])
    if unseen:
        return Plural(
            "The search stops at {count:,} node that fits, and never looks at the other {unseen:,}.",
            "The search stops at {count:,} nodes that fit, and never looks at the other {unseen:,}.",
            count=fitting,
            unseen=unseen,
        )
    return Plural("That leaves {count:,} node.", "That leaves {count:,} nodes.", count=fitting)


def filter_rows(
    detail: CycleDetail, struck: dict[str, list[str]], current: PluginInfo | None, is_last: bool
) -> tuple[FilterRow, ...]:
    reached = len(detail.filters) if is_last or not current else detail.filters.index(current)
    return tuple(
        FilterRow(plugin, len(struck.get(plugin.name, ())) if index <= reached else None, plugin is current)
        for index, plugin in enumerate(detail.filters)
    )


def choice_sentence(detail: CycleDetail, node: str) -> Message:
    pod = named(detail.cycle.pod)
    if len(detail.best) > 1:
        return Plural(
            "{pod} goes to {node}, by luck: {count:,} node tied, and Kubernetes picks one at random.",
            "{pod} goes to {node}, by luck: {count:,} nodes tied, and Kubernetes picks one at random.",
            count=len(detail.best),
            pod=pod,
            node=node,
        )
    if detail.scores:
        runner_up = ranking(detail)[1]
        margin, plugin, reason = advantage_of(detail, node, runner_up)
        return Plural(
            "{pod} goes to {node}, which beats {runner_up} by {count} point, most of all through {plugin}. {reason}",
            "{pod} goes to {node}, which beats {runner_up} by {count} points, most of all through {plugin}. {reason}",
            count=margin,
            pod=pod,
            node=node,
            runner_up=runner_up,
            plugin=plugin,
            reason=reason,
        )
    if len(detail.examined) < len(detail.nodes):
        return Message("{pod} goes to {node}, the first node found to fit.", pod=pod, node=node)
    return Message("{pod} goes to {node}, the only node that fits.", pod=pod, node=node)


def bind_beat(detail: CycleDetail, node: str, previous: Beat, store: Store) -> Beat:
    kubelet_is_up = kubelet_reports(store, node)
    warning = "" if kubelet_is_up else Message("That node's kubelet is down, so the pod does not start.")
    node_results = {
        name: node_result._replace(state="fits", title=FITS) if node_result.state == "leading" else node_result
        for name, node_result in previous.node_results.items()
    }
    node_results[node] = NodeResult("chosen", Message("Chosen"), total=detail.total(node) if detail.scores else None)
    return Beat(
        "bind",
        paragraph(choice_sentence(detail, node), warning),
        detail.cycle.revision_after,
        previous.time,
        node_results=node_results,
        nodes=(node,),
        pods=(detail.cycle.pod,),
        notices=(*previous.notices, *surprises(detail, node, store)),
        scores=previous.scores and previous.scores._replace(featured=""),
        binding=BindingPanel(node, kubelet_is_up),
    )


def failure_beats(detail: CycleDetail, previous: Beat) -> Iterator[Beat]:
    cycle, pod = detail.cycle, named(detail.cycle.pod)
    ending = Beat(
        "bind",
        failure_sentence(detail),
        cycle.revision_after,
        cycle.time,
        progress="Pending",  # the pod's phase, as kubectl prints it
        failed=True,
        node_results=previous.node_results,
        notices=previous.notices,
        message=detail.message_parts,
        preemption=relevant_preemption(detail),
    )
    if not (cycle.victims and cycle.nominated and detail.preemption):
        yield ending
        return
    node, victims = cycle.nominated, listed(map(named, cycle.victims))
    cost = Plural("{count} pod must go.", "{count} pods must go.", count=len(cycle.victims))
    nominated = {**previous.node_results, node: NodeResult("leading", Message("Nominated"), cost)}
    preempting = replace(
        ending,
        progress=Message("Preempt"),
        failed=False,
        node_results=nominated,
        nodes=(node,),
        preemption=detail.preemption,
    )
    yield replace(
        preempting,
        headline=Message(
            "No node has room, but {pod} has priority {priority:,}. "
            "It would fit on {node} without {victims}, of lower priority.",
            pod=pod,
            priority=detail.pod["spec"].get("priority", 0),
            node=node,
            victims=victims,
        ),
        revision=cycle.revision,
        pods=cycle.victims,
        cause=("spec", "priorityClassName"),
        message=(),
    )
    yield replace(
        preempting,
        headline=Message(
            "The scheduler evicts {victims} and reserves {node} for {pod}. Binding takes another cycle.",
            victims=victims,
            node=node,
            pod=pod,
        ),
    )


def relevant_preemption(detail: CycleDetail) -> Preemption | None:
    """None for a pod without priority, which nobody expects to preempt."""
    return detail.preemption if detail.pod["spec"].get("priority", 0) > 0 else None


def failure_sentence(detail: CycleDetail) -> Message:
    pod = named(detail.cycle.pod)
    if not detail.nodes:
        return Message("{pod} stays Pending: the cluster has no nodes.", pod=pod)
    if detail.scoring_failed:
        return Message("{pod} stays Pending: nodes fit, but an error keeps the scheduler from scoring them.", pod=pod)
    if len(detail.rejected_by) < len(detail.nodes):
        return Message("{pod} stays Pending: an error on one node ends the cycle for all.", pod=pod)
    strikes = Counter(detail.rejected_by.values()).most_common()
    if len(strikes) == 1:
        return Message("{pod} stays Pending: {plugin} strikes out every node.", pod=pod, plugin=strikes[0][0])
    counts = listed(Message("{count:,} by {plugin}", count=count, plugin=plugin) for plugin, count in strikes)
    return Message("{pod} stays Pending: every node is struck out, {counts}.", pod=pod, counts=counts)
