"""What counts as the same result. Each function returns the first difference in words, or ''."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable
from typing import Any

Record = dict[str, Any]

# What differs from run to run even on a real cluster.
MASKS = [
    (re.compile(r"\b[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}\b"), "<uid>"),
    (re.compile(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?Z"), "<time>"),
    (re.compile(r"(?<=[-=])[bcdf4-9]{7,10}\b"), "*"),
    (re.compile(r"(?<=-)[bcdfghjklmnpqrstvwxz24-9]{5}(?![\w-])"), "*"),
    (re.compile(r"\b\d{1,3}(\.\d{1,3}){3}\b"), "<ip>"),
    (re.compile(r"\bv1\.\d\d\.\d+\b"), "<version>"),
    (re.compile(r"(?<![\w.-])((\d+m)?\d+s|\d+h(\d+m)?|\d+d(\d+h)?)\b"), "<age>"),
    (re.compile(r"(no new claims to deallocate|still not schedulable), "), ""),  # v1.34's DRA plugin adds these
    (re.compile(r"cannot delete cannot delete"), "cannot delete"),  # a slip in kubectl drain
]
# Where a message turns to Go's types or its YAML library's words, ours may use its own.
GO_INTERNALS = re.compile(
    r"json: cannot unmarshal|unable to decode|error converting YAML|(?<=Invalid value: )\S*\{|, regex used"
)
FIELD_PATH = re.compile(r"\b(?:spec|metadata)(?:\.[A-Za-z]+|\[\d+\])+")


def masked(text: str) -> str:
    for pattern, replacement in MASKS:
        text = pattern.sub(replacement, text)
    return text


def printed_lines(text: str) -> list[str]:
    """Masked lines with single spaces, in the order printed."""
    return [" ".join(line.split()) for line in masked(text).splitlines() if line.strip()]


def lines(text: str) -> list[str]:
    """The same, with neighbours that hold generated names sorted: their order is random."""
    groups: list[list[str]] = []
    for line in printed_lines(text):
        if "*" in line and groups and "*" in groups[-1][0]:
            groups[-1].append(line)
        else:
            groups.append([line])
    return [line for group in groups for line in sorted(group)]


def pod_line(pod: Record) -> str:
    where = pod.get("node") or masked(pod.get("message") or "")
    return f"{pod['namespace']}/{masked(pod['name'])} {pod['phase']} {where}".strip()


def pod_summary(pods: Iterable[Record]) -> list[str]:
    return [f"{count} x {row}" for row, count in sorted(Counter(map(pod_line, pods)).items())]


def stderr_keys(stderr: str) -> list[str]:
    """What our standard error must contain: the start of each warning and of the first other line."""
    warnings = [line for line in printed_lines(stderr) if line.startswith("Warning")]
    errors = [line for line in printed_lines(stderr) if not line.startswith("Warning")]
    keys = []
    for line in warnings + errors[:1]:
        if internals := GO_INTERNALS.search(line):
            keys += [line[: internals.start()].rstrip(), *FIELD_PATH.findall(line)[:1]]
        else:
            keys.append(line[:160])
    return keys


def step_differences(real: Record, ours: Record) -> str:
    where = f"`{real['command'].splitlines()[0]}`"
    if bool(real["exit"]) != bool(ours["exit"]):
        return f"{where}: exit {ours['exit']}, real {real['exit']}: {(ours['stderr'] or real['stderr']).strip()}"
    if real["pods"] != ours["pods"]:
        extra, missing = set(ours["pods"]) - set(real["pods"]), set(real["pods"]) - set(ours["pods"])
        return f"{where}: pods {sorted(extra)}, real {sorted(missing)}"
    expected, got = lines(real["stdout"]), lines(ours["stdout"])
    # drain evicts in parallel, so its lines come in any order.
    if (sorted(expected) != sorted(got)) if " drain " in real["command"] else (expected != got):
        pairs = zip([*got, "<end>"], [*expected, "<end>"], strict=False)
        got_line, real_line = next(pair for pair in pairs if pair[0] != pair[1])
        return f"{where}: printed {got_line!r}, real {real_line!r}"
    for key in stderr_keys(real["stderr"]):
        if key not in "\n".join(lines(ours["stderr"])):
            return f"{where}: stderr {ours['stderr'].strip()!r} lacks {key!r}"
    return ""


def cycle_differences(real: Record, ours: Record) -> str:
    """A plugin that skips a pod and one that gives 0 are the same."""
    if "scores" not in real:
        got = {key: sorted(ours.get(key) or []) if key == "victims" else ours.get(key) for key in real}
        if "node" in real and ours.get("scores"):
            return f"scored {sorted(ours['scores'])}; real found only {real['node']} and skipped scoring"
        if "message" in real and ours.get("victims"):
            return f"preempted {ours['victims']}; real preempted nothing"
        return "" if got == real else f"{got}, real {real}"
    scores = ours.get("scores") or {}
    if sorted(scores) != sorted(real["scores"]):
        return f"scored {sorted(scores)} ({ours.get('message')}), real {sorted(real['scores'])}"
    for node, expected in real["scores"].items():
        for plugin in sorted({*expected, *scores[node]}):
            if expected.get(plugin, 0) != scores[node].get(plugin, 0):
                return f"{plugin} gave {node} {scores[node].get(plugin, 0)}, real {expected.get(plugin, 0)}"
    totals = {node: sum(by_plugin.values()) for node, by_plugin in real["scores"].items()}
    if totals.get(ours.get("node") or "") != max(totals.values()):
        return f"bound to {ours.get('node')}, which is not among the best of {totals}"
    return ""
