"""Renders the questions of "What if...", with the choices that a cluster offers."""

from typing import Any, NamedTuple

from django.template.loader import render_to_string

from simulator.explain.narration.wording import node_count, short_name
from simulator.explain.pending.workloads import is_waiting, top_owner
from simulator.kube.node_pools import Pool, group_label, pools_of, zone_of
from simulator.kube.objects import SCALABLE, ZONE, key_of
from simulator.messages import Message
from simulator.simulation import Simulation


class Choice(NamedTuple):
    value: str
    title: str


def pool_choice(pool: Pool) -> Choice:
    names, nodes = [node["metadata"]["name"] for node in pool.nodes], node_count(len(pool.nodes))
    if label := group_label(pool.nodes[0]):
        return Choice(f"{label}={pool.name}", Message("{name} ({nodes})", name=pool.name, nodes=nodes))
    return Choice(" ".join(names), Message("Those like {name} ({nodes})", name=pool.name, nodes=nodes))


def choices_in(simulation: Simulation) -> dict[str, Any]:
    store = simulation.api.store
    nodes = store.all("Node")
    zones = [zone_of(node) for node in nodes if zone_of(node)]
    keys = (key_of(item) for kind in SCALABLE for item in store.all(kind))
    workloads = sorted((key for key in keys if top_owner(store, key) == key), key=str)
    return {
        "pools": [pool_choice(pool) for pool in pools_of(nodes) if not pool.is_control_plane],
        "zones": [
            Choice(f"{ZONE}={zone}", Message("{name} ({nodes})", name=zone, nodes=node_count(zones.count(zone))))
            for zone in sorted(set(zones))
        ],
        "nodes": [Choice(node["metadata"]["name"], node["metadata"]["name"]) for node in nodes],
        "workloads": [
            Choice(f"{key.namespace}/{key.kind.lower()}/{key.name}", f"{short_name(key)} ({key.kind})")
            for key in workloads
        ],
        "waiting": sum(is_waiting(pod) and "nodeName" not in pod["spec"] for pod in store.all("Pod")),
    }


def render_questions(simulation: Simulation) -> str:
    return render_to_string("scenarios/what_if/questions.html", choices_in(simulation))
