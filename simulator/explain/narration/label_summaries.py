"""Changes to the labels of a node, a pod or a namespace."""

from __future__ import annotations

from collections.abc import Iterator

from simulator.explain.narration.wording import SEVERAL, ChangeSummary
from simulator.kube.objects import Manifest, labels_of
from simulator.messages import Message, Plural, listed


def label_summaries(name: str, old: Manifest, new: Manifest) -> Iterator[ChangeSummary]:
    before, after = labels_of(old), labels_of(new)
    if before == after:
        return
    if gained := listed(f"`{key}={value}`" for key, value in after.items() if before.get(key) != value):
        yield ChangeSummary(
            Message("{name} is labelled {labels}.", name=name, labels=gained), many_labelled(new["kind"], gained)
        )
    if lost := listed(f"`{key}={value}`" for key, value in before.items() if key not in after):
        yield ChangeSummary(
            Message("{name} is no longer labelled {labels}.", name=name, labels=lost),
            many_unlabelled(new["kind"], lost),
        )


def many_labelled(kind: str, labels: str) -> Plural:
    if kind == "Node":
        return Plural(
            "{count:,} node is labelled {labels}.",
            "{count:,} nodes are labelled {labels}.",
            count=SEVERAL,
            labels=labels,
        )
    if kind == "Pod":
        return Plural(
            "{count:,} pod is labelled {labels}.", "{count:,} pods are labelled {labels}.", count=SEVERAL, labels=labels
        )
    return Plural(
        "{count:,} namespace is labelled {labels}.",
        "{count:,} namespaces are labelled {labels}.",
        count=SEVERAL,
        labels=labels,
    )


def many_unlabelled(kind: str, labels: str) -> Plural:
    if kind == "Node":
        return Plural(
            "{count:,} node is no longer labelled {labels}.",
            "{count:,} nodes are no longer labelled {labels}.",
            count=SEVERAL,
            labels=labels,
        )
    if kind == "Pod":
        return Plural(
            "{count:,} pod is no longer labelled {labels}.",
            "{count:,} pods are no longer labelled {labels}.",
            count=SEVERAL,
            labels=labels,
        )
    return Plural(
        "{count:,} namespace is no longer labelled {labels}.",
        "{count:,} namespaces are no longer labelled {labels}.",
        count=SEVERAL,
        labels=labels,
    )
