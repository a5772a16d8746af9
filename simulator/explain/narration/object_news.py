"""Changes to workloads and to every other kind."""

from __future__ import annotations

from collections.abc import Iterator

from simulator.api.store import Change
from simulator.explain.narration.node_news import label_news
from simulator.explain.narration.wording import News, named
from simulator.kube.objects import Manifest, controller_of, dig
from simulator.scheduler.wording import counted

BOOKKEEPING = ("ControllerRevision", "Event", "Lease")


def object_news(change: Change) -> Iterator[News]:
    kind, old, new = change.key.kind, change.old, change.new
    manifest = new or old
    if not manifest or kind in BOOKKEEPING:
        return
    name = f"{manifest['kind']} {named(change.key)}"
    if kind == "ReplicaSet" and controller_of(manifest):
        return  # Its Deployment and its pods tell the story.
    if not old:
        replicas = dig(new, "spec", "replicas")
        wish = f"{name} is created, and asks for {counted(replicas, 'pod')}." if isinstance(replicas, int) else ""
        yield News(wish or f"{name} is created.", "# objects are created.")
    elif not new:
        yield News(f"{name} is deleted.", "# objects are deleted.")
    elif kind == "PersistentVolumeClaim":
        if dig(new, "status", "phase") == "Bound" != dig(old, "status", "phase"):
            yield News(
                f"{name} is bound to the volume `{dig(new, 'spec', 'volumeName')}`.", "# claims are bound to volumes."
            )
    elif kind == "Namespace":
        yield from label_news(name, "namespaces", old, new)
    elif kind != "PersistentVolume":
        yield from spec_news(name, old, new)


def spec_news(name: str, old: Manifest, new: Manifest) -> Iterator[News]:
    before, after = (dig(manifest, "spec", "replicas") for manifest in (old, new))
    if dig(old, "spec", "template") != dig(new, "spec", "template"):
        yield News(
            f"{name} has a new pod template. A running pod never changes, so it takes new pods to apply it.",
            "# workloads have a new pod template.",
        )
    elif before != after:
        yield News(f"{name} is scaled from {before} to {after}.", "# workloads are scaled.")
    elif old.get("spec") != new.get("spec"):
        yield News(f"{name} is changed.", "# objects are changed.")
