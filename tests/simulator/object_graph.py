"""Walks a simulation and its fork side by side, knowing no component by name."""

from collections import deque
from collections.abc import Mapping, Set
from enum import Enum
from functools import cached_property, partial
from types import FunctionType, MethodType, ModuleType

CONTAINERS = (dict, list, set, deque, bytearray)


def parts_of(value):
    """What it holds, by name or position."""
    if isinstance(value, str | int | float | type | ModuleType | Enum | None):
        return {}
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, Set):
        return {item: item for item in value}
    if isinstance(value, list | tuple | deque | bytearray):
        return dict(enumerate(value))
    if isinstance(value, MethodType):
        return {"__self__": value.__self__}
    if isinstance(value, FunctionType):
        return dict(enumerate(cell.cell_contents for cell in value.__closure__ or ()))
    if isinstance(value, partial):
        return {"func": value.func, "args": value.args, "keywords": value.keywords}
    slots = [name for kind in type(value).__mro__ for name in getattr(kind, "__slots__", ())]
    held = {name: getattr(value, name) for name in slots if hasattr(value, name)} | getattr(value, "__dict__", {})
    return {name: part for name, part in held.items() if not is_memo(value, name)}


def is_memo(holder, name):
    return isinstance(getattr(type(holder), name, None), cached_property)


def has_attributes(value):
    return not isinstance(value, (*CONTAINERS, tuple, Set, Mapping)) and not callable(value) and bool(parts_of(value))


def is_mutable(value):
    options = getattr(value, "__dataclass_params__", None) or getattr(value, "__struct_config__", None)
    frozen = getattr(options, "frozen", False)
    return isinstance(value, CONTAINERS) or (has_attributes(value) and not frozen)


def place_of(holder, name, place):
    """The nearest attribute, such as "Store.log"."""
    return f"{type(holder).__name__}.{name}" if has_attributes(holder) else place


def reachable(root):
    """Each object that can hold others, by id, with its place."""
    found, waiting = {}, [(root, type(root).__name__)]
    while waiting:
        value, place = waiting.pop()
        if id(value) not in found and ((parts := parts_of(value)) or isinstance(value, CONTAINERS)):
            found[id(value)] = value, place
            waiting += [(part, place_of(value, name, place)) for name, part in parts.items()]
    return found


def compare(parent, fork):
    """The places that the fork has lost, and those at which it holds something mutable of its parent's.

    What a copied container holds may be shared, as manifests are. `writes_to` watches that.
    """
    lost, shared, copied = set(), set(), set()
    waiting = [(parent, fork, type(parent).__name__)]
    while waiting:
        own, twin, place = waiting.pop()
        if own is twin or id(own) in copied:
            continue
        ours, theirs = parts_of(own), parts_of(twin)
        if type(own) is not type(twin) or not (ours or theirs or callable(own) or own == twin):
            lost.add(place)
            continue
        if is_mutable(own):
            copied.add(id(own))
        if isinstance(own, dict) and list(own) != list(twin):  # components work in the order of their keys
            lost.add(place)
        lost |= {place_of(own, name, place) for name in ours.keys() ^ theirs.keys()}
        for name in ours.keys() & theirs.keys():
            if has_attributes(own) and ours[name] is theirs[name] and is_mutable(ours[name]):
                shared.add(place_of(own, name, place))
            waiting.append((ours[name], theirs[name], place_of(own, name, place)))
    # Such as a method that is still bound to one of the parent's components.
    for holder, place in reachable(fork).values():
        shared |= {place_of(holder, name, place) for name, part in parts_of(holder).items() if id(part) in copied}
    return lost, shared


def writes_to(root, action):
    """The places under `root` that `action` changes."""
    before = [(value, place, parts_of(value)) for value, place in reachable(root).values()]
    action()
    missing = object()
    return {
        place_of(value, name, place)
        for value, place, parts in before
        for now in [parts_of(value)]
        for name in parts.keys() | now.keys()
        if parts.get(name, missing) is not now.get(name, missing)
    }
