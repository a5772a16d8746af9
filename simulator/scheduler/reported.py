"""Compares what a real scheduler reported in a dump with what Podium makes of the same pod."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Mapping

from msgspec import Struct

from simulator.kube.objects import Manifest, condition_of, dig

# What the plugins add after the filters' reasons is left out.
FAILED_SCHEDULING = re.compile(
    r"0/(\d{1,9}) nodes are available: (.*?)\.?"
    r"(?:$|\. (?:preemption:|no new claims|still not sched|deallocation|not found$))"
)
COUNTED = re.compile(r"(?:^|, )(\d{1,9}) ")
# The reasons that Podium can judge, each under one name for all the ways in which versions have worded it.
KNOWN_REASONS = {
    "taint": r"node\(s\) had (untolerated )?taint",
    "node affinity": r"node\(s\) didn't (match (Pod's node affinity|node selector)|satisfy plugin\(s\) \[NodeAffinity)",
    "volume affinity": r"node\(s\) (had volume node affinity conflict|didn't match PersistentVolume's node affinity)",
    "unbound claim": r"pod has unbound immediate PersistentVolumeClaims",
    "": r"Insufficient |Too many pods|persistentvolumeclaim \"|node\(s\) (were unschedulable|didn't have free ports"
    r"|didn't match (pod |the requested node name|scheduler-enforced)|didn't satisfy existing pods|had no available"
    r"|didn't find available persistent|unavailable due to|has pod using)|node has pod using|pod affinity terms"
    r"|node\(s\) (exceed max volume count|did not have enough free storage)"
    r"|cannot allocate all claims|resourceclaim not available on the node|request \S+ device class \S+ does not exist"
    r"|node is filtered out by the prefilter|node\(s\) didn't satisfy plugin\(s\) \[VolumeBinding",
}


class Refusal(Struct, frozen=True):
    """A FailedScheduling message, taken apart."""

    nodes: int
    reasons: Mapping[str, int]  # with how many nodes each refuses: 0 for one that is about the pod alone
    unknown: tuple[str, ...]  # those among them that Podium does not simulate


def reported_message(pod: Manifest) -> str | None:
    condition = condition_of(pod, "PodScheduled") or {}
    return condition.get("message") if condition.get("status") == "False" else None


def refusal_in(message: str | None) -> Refusal | None:
    if not (found := FAILED_SCHEDULING.match(message or "")):
        return None
    whole, *parts = COUNTED.split(found[2])
    counted = [(whole, 0)] if whole else zip(parts[1::2], map(int, parts[::2]), strict=True)
    reasons: Counter[str] = Counter()
    unknown = []
    for text, count in counted:
        name = next((name for name, pattern in KNOWN_REASONS.items() if re.match(pattern, text)), None)
        reasons[name or text] += count
        unknown += [text] if name is None else []
    return Refusal(int(found[1]), reasons, tuple(unknown))


def says_the_same(predicted: str, reported: str | None) -> bool:
    """But for the wording, which differs between versions."""
    return (refusal_in(predicted) or predicted) == (refusal_in(reported) or reported)


def is_accounted_for(pod: Manifest, predicted: str | None) -> bool:
    """Whether Podium's own refusal of a dumped pod covers the cluster's. The counts of an old message may differ."""
    if dig(condition_of(pod, "PodScheduled"), "reason") == "SchedulerError":
        return False
    theirs, ours = refusal_in(reported_message(pod)), refusal_in(predicted)
    if theirs is None or ours is None:
        return not (theirs and theirs.unknown)
    # A reason about the pod alone, such as a claim that is not in the dump, hides what the nodes would say.
    hides_nodes = not any(ours.reasons.values()) or not any(theirs.reasons.values())
    return not theirs.unknown and not (hides_nodes and ours.reasons.keys() != theirs.reasons.keys())
