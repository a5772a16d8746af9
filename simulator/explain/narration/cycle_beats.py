"""One pod's cycle: Queue, Filter, Score, and Bind or Pending."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from simulator.api.store import Store
from simulator.explain.narration.beats import Beat, FilterRow, Handover, QueuePanel, Verdict
from simulator.explain.narration.pod_notes import pod_notes
from simulator.explain.narration.score_beats import ranking, score_beats, victory_sentence
from simulator.explain.narration.surprises import surprises
from simulator.explain.narration.wording import amounts_text, by_count, clause, named, sentence
from simulator.kube.objects import controller_of, dig
from simulator.kube.pod_resources import pod_requests
from simulator.machine.machine import kubelet_reports
from simulator.messages import listed
from simulator.scheduler.report import CycleDetail, PluginInfo, Preemption
from simulator.scheduler.wording import counted

UNSEEN = Verdict("unseen", "Not looked at", "The search stopped before it came to this node.")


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
    opening = f"{named(cycle.pod)} is next in the queue."
    if cycle.attempt > 1:
        opening = f"The cluster has changed, so the scheduler tries {named(cycle.pod)} again."
    elif spec.get("priority") and cycle.queued_behind:
        opening = f"{named(cycle.pod)} is next in the queue, with priority {spec['priority']:,}."
    needs = listed(amounts_text(pod_requests(spec)))
    task = f"It needs a node with {needs} free." if needs else "It requests no CPU or memory."
    if dig(controller_of(detail.pod), "kind") == "DaemonSet":
        task = "Its DaemonSet has tied it to one node with a node affinity, but it must still pass the filters."
    notes = tuple(note for _, note in pod_notes(spec))
    panel = QueuePanel(cycle.next_in_queue, cycle.queued_behind - len(cycle.next_in_queue), detail.profile, notes)
    verdicts = dict.fromkeys(detail.nodes, Verdict("open", "Not checked yet"))
    return Beat(
        "queue",
        f"{opening} {task}",
        cycle.revision,
        cycle.time,
        verdicts=verdicts,
        queue=panel,
        notices=detail.unsimulated,
    )


def filter_beats(detail: CycleDetail, queue: Beat) -> Iterator[Beat]:
    """Only a filter that strikes a node out gets a beat of its own."""
    struck: dict[str, list[str]] = {}
    for node in detail.nodes:
        if node in detail.struck_by:
            struck.setdefault(detail.struck_by[node], []).append(node)
    striking = [plugin for plugin in detail.filters if plugin.name in struck]
    verdicts = dict.fromkeys(detail.nodes, UNSEEN) | dict.fromkeys(detail.examined, Verdict("open", "Still in"))
    passed = dict.fromkeys(detail.feasible, Verdict("fits", "Fits"))
    base = replace(queue, phase="filter", queue=None)
    left = len(detail.examined)
    for plugin in striking:
        nodes, is_last = struck[plugin.name], plugin is striking[-1]
        verdicts = verdicts | {
            node: Verdict("out", plugin.name, reasons_text(detail, node, plugin.name)) for node in nodes
        }
        left = len(detail.feasible) if is_last else left - len(nodes)
        spreads = plugin.name == "PodTopologySpread"
        yield replace(
            base,
            headline=strike_sentence(plugin, nodes, verdicts[nodes[0]].detail) + (outlook(detail) if is_last else ""),
            progress=f"{len(detail.nodes):,} → {left:,}",
            verdicts=verdicts | passed if is_last else verdicts,
            nodes=tuple(nodes),
            cause=detail.blockers[nodes[0]][plugin.name][0].field,
            filters=filter_rows(detail, struck, plugin, is_last),
            spread=tuple(table for table in detail.spread if table.hard and spreads),
        )
    if not striking and detail.feasible:
        yield replace(
            base,
            headline=clear_run_sentence(detail),
            progress=f"{len(detail.nodes):,} → {len(detail.feasible):,}",
            verdicts=verdicts | passed,
            filters=filter_rows(detail, struck, None, is_last=True),
            spread=tuple(table for table in detail.spread if table.hard),
        )


def reasons_text(detail: CycleDetail, node: str, plugin: str) -> str:
    """Every resource that is short, but only the first broken rule: the next often mirrors it."""
    reasons = detail.blockers[node][plugin]
    return " ".join(sentence(reason.explain()) for reason in (reasons if plugin == "NodeResourcesFit" else reasons[:1]))


def strike_sentence(plugin: PluginInfo, nodes: list[str], first_reason: str) -> str:
    strike = f"{plugin.name} strikes out {nodes[0]}: {clause(first_reason)}"
    return f"{strike} It also strikes out {listed(nodes[1:])}." if nodes[1:] else strike


def clear_run_sentence(detail: CycleDetail) -> str:
    if detail.examined == (detail.pod["status"].get("nominatedNodeName"),):
        return f"The pod is nominated for {detail.examined[0]}, so that node is tried first, alone. It now fits."
    if len(detail.feasible) == len(detail.nodes) > 1:
        return f"All {len(detail.nodes):,} nodes pass every filter."
    return "No filter strikes out a node." + outlook(detail)


def outlook(detail: CycleDetail) -> str:
    fitting, unseen = len(detail.feasible), len(detail.nodes) - len(detail.examined)
    if unseen and fitting > 1:
        return f" The search stops at {fitting:,} nodes that fit, and never looks at the other {unseen:,}."
    if not fitting:
        return " No node is left."
    return by_count(fitting, f" Only {detail.feasible[0]} is left.", f" {fitting:,} nodes fit.")


def filter_rows(
    detail: CycleDetail, struck: dict[str, list[str]], current: PluginInfo | None, is_last: bool
) -> tuple[FilterRow, ...]:
    reached = len(detail.filters) if is_last or not current else detail.filters.index(current)
    return tuple(
        FilterRow(plugin, len(struck.get(plugin.name, ())) if index <= reached else None, plugin is current)
        for index, plugin in enumerate(detail.filters)
    )


def bind_beat(detail: CycleDetail, node: str, previous: Beat, store: Store) -> Beat:
    pod = named(detail.cycle.pod)
    if len(detail.best) > 1:
        headline = (
            f"{pod} goes to {node}, by luck: {len(detail.best):,} nodes tied, and Kubernetes picks one at random."
        )
    elif detail.scores:
        headline = victory_sentence(detail, node, ranking(detail)[1], f"{pod} goes to {node}, which")
    elif len(detail.examined) < len(detail.nodes):
        headline = f"{pod} goes to {node}, the first node found to fit."
    else:
        headline = f"{pod} goes to {node}, the only node that fits."
    kubelet = "sees a pod bound to its node, and starts the containers"
    if not kubelet_reports(store, node):
        kubelet = "is down, so the pod does not start"
        headline += " That node's kubelet is down, so the pod does not start."
    verdicts = {
        name: verdict._replace(state="fits", title="Fits") if verdict.state == "leading" else verdict
        for name, verdict in previous.verdicts.items()
    }
    verdicts[node] = Verdict("chosen", "Chosen", total=detail.total(node) if detail.scores else None)
    return Beat(
        "bind",
        headline,
        detail.cycle.revision_after,
        previous.time,
        verdicts=verdicts,
        nodes=(node,),
        pods=(detail.cycle.pod,),
        notices=(*previous.notices, *surprises(detail, node, store)),
        scores=previous.scores and previous.scores._replace(featured=""),
        handover=Handover(node, kubelet),
    )


def failure_beats(detail: CycleDetail, previous: Beat) -> Iterator[Beat]:
    cycle, pod = detail.cycle, named(detail.cycle.pod)
    ending = Beat(
        "bind",
        f"{pod} stays Pending: {failure_cause(detail)}",
        cycle.revision_after,
        cycle.time,
        progress="Pending",
        verdicts=previous.verdicts,
        notices=previous.notices,
        message=detail.message_parts,
        preemption=telling_preemption(detail),
    )
    if not (cycle.victims and cycle.nominated and detail.preemption):
        yield ending
        return
    node, victims = cycle.nominated, listed(map(named, cycle.victims))
    nominated = {
        **previous.verdicts,
        node: Verdict("leading", "Nominated", f"{counted(len(cycle.victims), 'pod')} must go."),
    }
    preempting = replace(ending, progress="Preempt", verdicts=nominated, nodes=(node,), preemption=detail.preemption)
    yield replace(
        preempting,
        headline=f"No node has room, but {pod} has priority {detail.pod['spec'].get('priority', 0):,}. "
        f"It would fit on {node} without {victims}, of lower priority.",
        revision=cycle.revision,
        pods=cycle.victims,
        cause=("spec", "priorityClassName"),
        message=(),
    )
    yield replace(
        preempting,
        headline=f"The scheduler evicts {victims} and reserves {node} for {pod}. Binding takes another cycle.",
    )


def telling_preemption(detail: CycleDetail) -> Preemption | None:
    """Of a pod without priority nobody asks why it evicted no one."""
    return detail.preemption if detail.pod["spec"].get("priority", 0) > 0 else None


def failure_cause(detail: CycleDetail) -> str:
    if not detail.nodes:
        return "the cluster has no nodes."
    if not detail.struck_by:
        return "it is refused before any node is looked at."
    strikes = Counter(detail.struck_by.values()).most_common()
    if len(strikes) == 1:
        return f"{strikes[0][0]} strikes out every node."
    return f"every node is struck out, {listed(f'{count:,} by {plugin}' for plugin, count in strikes)}."
