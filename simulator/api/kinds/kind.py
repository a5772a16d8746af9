"""How a kind is declared."""

from collections.abc import Callable
from typing import Any, Literal, NamedTuple

from msgspec import Struct

from simulator.api.kinds.defaults import Defaults
from simulator.kube.display import age
from simulator.kube.objects import dig
from simulator.versions import ScenarioRules


class Column(NamedTuple):
    name: str  # kubectl prints it in capitals
    cell: Callable[[Any, float], str | int]  # from the object and the time
    wide: bool = False  # only -o wide shows it
    type: Literal["string", "integer"] = "string"
    format: Literal["", "name"] = ""


class SelectableField(Struct, frozen=True):
    label: str
    path: str = ""  # where it is stored, if not at its label
    unset: str = ""


def field(name: str, path: str, unset: str = "", *, wide: bool = False) -> Column:
    """A column that shows the value at a dotted path."""
    parts = path.split(".")
    return Column(name, lambda item, _: unset if (value := dig(item, *parts)) in (None, "") else str(value), wide)


def number(name: str, path: str, unset: int = 0, *, wide: bool = False) -> Column:
    parts = path.split(".")
    return Column(name, lambda item, _: unset if (value := dig(item, *parts)) is None else value, wide, "integer")


def flag(name: str, path: str, *, unset: bool = False) -> Column:
    parts = path.split(".")
    return Column(name, lambda item, _: str(unset if (value := dig(item, *parts)) is None else value).lower())


def length(name: str, path: str) -> Column:
    parts = path.split(".")
    return Column(name, lambda item, _: len(dig(item, *parts) or ()), type="integer")


def since(name: str, path: str, *, wide: bool = False) -> Column:
    parts = path.split(".")
    return Column(name, lambda item, now: age(dig(item, *parts), now), wide)


def selectable(*labels: str) -> tuple[SelectableField, ...]:
    return tuple(map(SelectableField, labels))


NAME = Column("Name", lambda item, _: item["metadata"]["name"], format="name")
AGE = since("Age", "metadata.creationTimestamp")
CREATED_AT = field("Created At", "metadata.creationTimestamp")


class Kind(Struct, frozen=True):
    name: str
    columns: tuple[Column, ...] = (NAME, AGE)
    defaults: Defaults | None = None
    selectable_fields: tuple[SelectableField, ...] = ()  # besides metadata.name and metadata.namespace
    subresources: tuple[str, ...] = ()  # Podium's own, besides those in discovery
    deprecation: str = ""  # a warning to whoever uses it
    caveat: str = ""  # Podium's notice to whoever lists it
    is_simulated: Callable[[ScenarioRules], bool] = lambda _: False  # where it is, the caveat is left out
    instead_of_scaling: str = ""  # a hint to whoever asks for its scale
