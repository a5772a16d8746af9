"""What to say of a step in which no change has a beat of its own."""

from __future__ import annotations

from collections.abc import Sequence

from simulator.api.store import Change
from simulator.explain.narration.object_summaries import BOOKKEEPING, is_routine
from simulator.explain.narration.scaling_summaries import SCALING_SUMMARIES
from simulator.explain.narration.wording import named
from simulator.kube.objects import Manifest, annotations_of, labels_of
from simulator.machine.machine import MACHINE
from simulator.messages import Message

UNTOLD_KINDS = {*BOOKKEEPING, MACHINE, *SCALING_SUMMARIES}


def quiet_sentence(changes: Sequence[Change]) -> Message:
    if not changes:
        return Message("This step changes no object in the cluster.")
    for key, old, new, _ in changes:
        if not (old and new) or key.kind in UNTOLD_KINDS or is_routine(key, new) or written(old) == written(new):
            continue
        name = f"{new['kind']} {named(key)}"
        if key.kind in ("ConfigMap", "Secret") and old.get("data") != new.get("data"):
            return Message("{name} has new data. That restarts no pod.", name=name)
        return Message("{name} is changed, and no pod moves.", name=name)
    return Message("This step moves no pod.")


def written(manifest: Manifest) -> tuple[object, ...]:
    """The parts that a user writes."""
    content = {field: value for field, value in manifest.items() if field not in ("metadata", "status")}
    return content, labels_of(manifest), annotations_of(manifest)
