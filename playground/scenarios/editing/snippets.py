"""Puts a rule into a manifest at its proper place and depth, and leaves the rest of the text as it is."""

import re
from functools import cache
from pathlib import Path
from textwrap import indent
from typing import Any, NamedTuple

from simulator.kube.objects import FieldPath, dig, template_path
from simulator.manifests.reading import Document, read_documents, read_value
from simulator.manifests.writing import to_yaml
from simulator.messages import Message

RULE_TITLES = {
    "node-selector": Message("Node selector"),
    "required-node-affinity": Message("Node affinity, required"),
    "preferred-node-affinity": Message("Node affinity, preferred"),
    "required-pod-affinity": Message("Pod affinity, required"),
    "preferred-pod-affinity": Message("Pod affinity, preferred"),
    "required-anti-affinity": Message("Anti-affinity, required"),
    "preferred-anti-affinity": Message("Anti-affinity, preferred"),
    "toleration": Message("Toleration"),
    "spread": Message("Topology spread"),
    "requests": Message("Requests and limits"),
    "host-port": Message("Host port"),
    "priority": Message("Priority"),
    "gate": Message("Scheduling gate"),
}


class Snippet(NamedTuple):
    title: str
    text: str
    under: list[str | int] | None = None

    @property
    def is_rule(self) -> bool:
        return self.under is not None


class Insertion(NamedTuple):
    text: str
    lines: tuple[int, int]  # to highlight
    note: str = ""  # why nothing was inserted


@cache
def snippets() -> dict[str, Snippet]:
    listed = read_value(Path(__file__).with_name("snippets.yaml").read_text(encoding="utf-8"))
    return {name: Snippet(title_of(name, fields), **fields) for name, fields in listed.items()}


def title_of(name: str, fields: dict[str, Any]) -> str:
    return RULE_TITLES[name] if "under" in fields else str(read_value(fields["text"])["kind"])


def insert_snippet(snippet: Snippet, text: str, cursor_line: int) -> Insertion:
    if snippet.under is None:
        above = f"{text.rstrip()}\n---\n" if text.strip() else ""
        return inserted(above, above.count("\n"), snippet.text)
    documents = read_documents(text)
    if documents and (error := documents[-1].error):
        note = Message("Mend line {line} first: it cannot be read.", line=error.line)
        return Insertion(text, (error.line, error.line), note)
    if not (with_pods := [(document, path) for document in documents if (path := pod_spec_path(document))]):
        return Insertion(text, (0, 0), Message("This rule belongs to a pod. Insert a Pod or a Deployment first."))
    document, spec = next((pair for pair in reversed(with_pods) if pair[0].line <= cursor_line), with_pods[0])
    app = dig(document.value, *spec[:-1], "metadata", "labels", "app")
    rule = snippet.text.replace("APP", to_yaml(app if isinstance(app, str) else "web").partition("\n")[0])
    return insert_rule(text, document, (*spec, *snippet.under), rule)


def pod_spec_path(document: Document) -> FieldPath | None:
    template = template_path(str(dig(document.value, "kind")))
    return None if template is None else (*template, "spec")


def insert_rule(text: str, document: Document, parent: FieldPath, rule: str) -> Insertion:
    field = rule.partition(":")[0]
    if isinstance(holder := dig(document.value, *parent), dict) and field in holder:
        note = Message("This pod has {field} already. Change it here.", field=field)
        return Insertion(text, document.lines_of((*parent, field)), note)
    if isinstance(parent[-1], int) and not isinstance(holder, dict):
        return Insertion(text, (0, 0), Message("This rule belongs to a container, and the pod has none."))
    while not isinstance(dig(document.value, *parent), dict):
        rule, parent = f"{parent[-1]}:\n{indent(rule, '  ')}", parent[:-1]
    # The rule goes after its last sibling, at that one's depth. Reading the result shows whether that was right.
    sibling = next(reversed(dig(document.value, *parent)), "")
    first, last = document.lines_of((*parent, sibling))
    depth = len(re.split(r"[^ -]", text.split("\n")[first - 1])[0])
    result = inserted(text, last, indent(rule, " " * depth))
    wanted = {**dig(document.value, *parent), **read_value(rule)}
    if any(dig(changed.value, *parent) == wanted for changed in read_documents(result.text)):
        return result
    return Insertion(
        text, (first, last), Message("Write this part with one field a line, and the rule can be put into it.")
    )


def inserted(text: str, after_line: int, block: str) -> Insertion:
    lines = text.split("\n")
    added = block.splitlines()
    whole = "\n".join([*lines[:after_line], *added, *(lines[after_line:] or [""])])
    return Insertion(whole, (after_line + 1, after_line + len(added)))
