"""Adds nodes to a trial."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from simulator.devices.claims import SLICE
from simulator.devices.publishing import slices_like, slices_on
from simulator.explain.fixes.change import creating, kubectl
from simulator.kube.csi import attach_limits
from simulator.kube.node_pools import entry_like, new_names, zone_of
from simulator.kube.objects import Key, controller_of
from simulator.kube.types import Node
from simulator.messages import Message, listed
from simulator.planning.answer import Problem, doubt
from simulator.planning.dump_gaps import fetch_advice
from simulator.planning.standing import owning_workload
from simulator.planning.trial import Trial
from simulator.scenario import Step


class Model(NamedTuple):
    pool: str
    node: Node

    @property
    def title(self) -> str:
        name, zone = self.node["metadata"]["name"], zone_of(self.node)
        return Message("{node} in zone {zone}", node=name, zone=zone) if zone else name


def add_nodes(trial: Trial, models: Sequence[Model]) -> None:
    """They join cordoned, so that their DaemonSets get room before the waiting pods take it."""
    names = []
    for model in models:
        names.append(next(new_names(model.pool, trial.store.node)))
        entry = {**entry_like(model.node, names[-1]), "unschedulable": True}
        if limits := attach_limits(trial.store.get(Key("CSINode", "", model.node["metadata"]["name"]))):
            entry["attachLimits"] = limits
        trial.run(Step(node=entry), Message("A node like {model} joins, and starts its DaemonSets.", model=model.title))
        if slices := slices_like(slices_on(trial.store.all(SLICE), model.node["metadata"]["name"]), names[-1]):
            trial.run(creating(*slices), Message("Its drivers list the same devices."))
    if names:
        trial.run(kubectl("uncordon", *names), Message("Other pods may now use {nodes}.", nodes=listed(names)))


def unknown_daemons(trial: Trial) -> Iterator[Problem]:
    """They would take room on a new node."""
    orphans = (pod for pod in trial.before.all("Pod") if owning_workload(trial.before, pod).kind == "Pod")
    names = {owner["name"] for pod in orphans if (owner := controller_of(pod)) and owner["kind"] == "DaemonSet"}
    if names:
        yield doubt(
            Message(
                "The dump has the pods of {daemons}, but not the DaemonSets, so a new node has less room than "
                "Podium gave it.",
                daemons=listed(sorted(names)),
            ),
            *fetch_advice("DaemonSet"),
        )
