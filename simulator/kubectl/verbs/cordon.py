"""kubectl cordon and uncordon."""

from __future__ import annotations

from simulator.kube.objects import with_field
from simulator.kubectl.call import Call
from simulator.kubectl.command_line.command import Command
from simulator.kubectl.command_line.flags import DRY_RUN, SELECTOR
from simulator.kubectl.objects.changes import update
from simulator.kubectl.objects.manifests import Target
from simulator.kubectl.objects.targets import fetch, queries_of
from simulator.kubectl.printers.printing import announce


def named_nodes(call: Call) -> list[Target]:
    if not call.args and not call.selector:
        raise call.usage_error(f"USAGE: {call.path.split()[-1]} NODE [flags]")
    if call.args and call.selector:
        raise call.usage_error("cannot specify both a node name and a --selector option")
    args = [name if "/" in name else f"nodes/{name}" for name in call.args] or ["nodes"]
    return [target for query in queries_of(call, args) for target in fetch(call, query)]


def set_cordon(call: Call, targets: list[Target], *, cordoned: bool) -> None:
    done = "cordoned" if cordoned else "uncordoned"
    for target in targets:
        node = target.manifest
        if target.resource.kind != "Node":
            announce(call, node, "skipped")
        elif node["spec"].get("unschedulable", False) == cordoned:
            announce(call, node, f"already {done}")
        else:
            announce(call, update(call, target, with_field(node, ("spec", "unschedulable"), cordoned or None)), done)


CORDON = Command(
    "cordon",
    "Keep new pods off a node. Those that run there stay.",
    lambda call: set_cordon(call, named_nodes(call), cordoned=True),
    usage="NODE...",
    flags=(DRY_RUN, SELECTOR),
    examples=("cordon node01",),
    completes="nodes",
)
UNCORDON = Command(
    "uncordon",
    "Let a node take new pods again.",
    lambda call: set_cordon(call, named_nodes(call), cordoned=False),
    usage="NODE...",
    flags=(DRY_RUN, SELECTOR),
    examples=("uncordon node01",),
    completes="nodes",
)
