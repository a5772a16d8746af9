"""How many nodes of which pool do the waiting pods need?"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace

from simulator.devices.claims import SLICE
from simulator.devices.publishing import grouped_by_devices
from simulator.explain.narration.wording import named
from simulator.explain.pending.workloads import is_waiting, pods_of
from simulator.kube.node_pools import group_of, pools_of
from simulator.kube.objects import Key
from simulator.messages import Caveat, Message, Plural, listed, paragraph
from simulator.planning.answer import Answer, Problem, doubt
from simulator.planning.dump_gaps import no_pods
from simulator.planning.excuses import UNKNOWN_STORAGE, nodes_short_of_storage
from simulator.planning.new_nodes import Model, unknown_daemons
from simulator.planning.node_search import Growth, fewest_nodes
from simulator.planning.questions import Summaries, conclude, without_nodes
from simulator.planning.setbacks import problems_of
from simulator.planning.standing import node_of, owning_workload
from simulator.planning.trial import Trial


@dataclass(frozen=True)
class Nodes:
    @property
    def title(self) -> Message:
        return Message("What if we add the nodes that the waiting pods need?")

    def answer(self, trial: Trial) -> Answer:
        if blind := without_nodes(self, trial):
            return replace(blind, add={})
        store = trial.store
        waiting = [pod for pod in store.all("Pod") if is_waiting(pod) and not node_of(pod)]
        trial.require(owning_workload(store, pod) for pod in waiting)
        groups = grouped_by_devices(store.all("Node"), store.all(SLICE))
        every_pool = [pool for group in groups for pool in pools_of(group)]
        pools = [pool for pool in every_pool if not pool.is_control_plane] or every_pool  # as in kind or minikube
        models = [Model(pool.name, node) for pool in pools for node in pool.models()]
        best = fewest_nodes(Growth.of(trial), models)
        added = (*best.added, *autoscaled(best.trial))
        add = Counter(model.pool for model in added)
        left = [key for key in best.trial.setbacks() if has_waiting_pod(best.trial, key)]
        doubts = list(unknown_daemons(trial)) if add else []
        unsure = [key for key in left if is_short_of_storage(best.trial, key)]
        left = [key for key in left if key not in unsure]
        doubts += [doubt(Message("A new node may help {name}.", name=named(key)), UNKNOWN_STORAGE) for key in unsure]
        problems = [*needs(added, is_certain=not doubts), *problems_of(best.trial, left), *doubts, *no_pods(trial)]
        amounts = listed((nodes_of(pool, count) for pool, count in sorted(add.items())), most=len(add))
        needed = Message("The waiting pods need {nodes}.", nodes=amounts) if add else ""
        summaries = Summaries(
            Message("The waiting pods need no new node.") if waiting else Message("No pod is waiting for a node."),
            paragraph(needed, Message("Some pods wait for something that no new node gives.") if left else ""),
            paragraph(needed and Message("By what Podium knows: {finding}", finding=needed))
            or Message("Podium cannot judge what the pods wait for."),
        )
        assumptions = [
            Caveat("A new node is a copy of one in its pool, and runs the DaemonSets first."),
            Caveat("The number is the smallest that worked with the scheduler, which does not pack pods tightly."),
        ]
        return replace(conclude(self, best.trial, summaries, problems, assumptions if add else ()), add=dict(add))


def autoscaled(trial: Trial) -> list[Model]:
    """The nodes that a scenario's own autoscaler brought, which were needed too."""
    known = {node["metadata"]["name"] for node in trial.origin.api.store.all("Node")}
    known |= {step.node["name"] for step in trial.steps if step.node}
    return [Model(group_of(node), node) for node in trial.store.all("Node") if node["metadata"]["name"] not in known]


def has_waiting_pod(trial: Trial, key: Key) -> bool:
    return any(not node_of(pod) for pod in pods_of(trial.store, key))


def is_short_of_storage(trial: Trial, key: Key) -> bool:
    waiting = [pod for pod in pods_of(trial.store, key) if not node_of(pod)]
    return bool(nodes_short_of_storage(trial, waiting[0]))


def nodes_of(pool: str, count: int) -> Message:
    return Plural(
        "{count} more node in the pool {pool}", "{count} more nodes in the pool {pool}", count=count, pool=pool
    )


def needs(added: tuple[Model, ...], *, is_certain: bool) -> Iterator[Problem]:
    for pool, count in sorted(Counter(model.pool for model in added).items()):
        copies = Counter(model.title for model in added if model.pool == pool)
        details = (Message("{count} like {model}.", count=number, model=title) for title, number in copies.items())
        yield Problem(Message("Add {nodes}.", nodes=nodes_of(pool, count)), tuple(details), is_certain=is_certain)
