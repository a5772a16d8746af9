"""Field selectors, such as spec.nodeName=node01,status.phase!=Failed."""

import re
from operator import itemgetter

from msgspec import Struct

from simulator.api.errors import ApiError
from simulator.api.kinds.kind import Kind, SelectableField, selectable
from simulator.kube.go_format import go_text
from simulator.kube.objects import Manifest, dig
from simulator.messages import Message, comma_separated

NAME, NAMESPACE = selectable("metadata.name", "metadata.namespace")
PART = re.compile(r"(?:[^\\,]+|\\.?)+", re.DOTALL)
TERM = re.compile(r"(.*?)(!=|==|=)(.*)", re.DOTALL)
ESCAPE = re.compile(r"\\([\\,=])")


class FieldTerm(Struct, frozen=True):
    field: SelectableField
    equals: bool
    value: str

    def matches(self, item: Manifest) -> bool:
        found = dig(item, *(self.field.path or self.field.label).split("."))
        return ((self.field.unset if found is None else go_text(found)) == self.value) == self.equals


def field_terms(kind: Kind, text: str) -> list[FieldTerm]:
    terms = []
    for part in sorted(PART.findall(text)):
        found = TERM.match(part)
        if not found:
            raise ApiError("BadRequest", f"invalid selector: '{text}'; can't understand '{part}'")
        terms.append(FieldTerm(field_labelled(kind, found[1]), found[2] != "!=", ESCAPE.sub(itemgetter(1), found[3])))
    return terms


def field_labelled(kind: Kind, label: str) -> SelectableField:
    for field in (NAME, NAMESPACE, *kind.selectable_fields):
        if field.label == label:
            return field
    choices = comma_separated(field.label for field in (NAME, *kind.selectable_fields))
    hint = Message("These can be chosen by: {fields}.", fields=choices)
    if kind.selectable_fields:
        raise ApiError("BadRequest", f"field label not supported: {label}", hint=hint)
    message = f'"{label}" is not a known field selector: only "metadata.name", "metadata.namespace"'
    raise ApiError("BadRequest", message, hint=hint)
