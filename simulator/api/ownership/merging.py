"""Lays an applied manifest over the live object, and takes away what its manager no longer states."""

from __future__ import annotations

from typing import Any

from simulator.api.ownership.fields import Fields, Path, element_of, is_declared, is_granular, parts_of
from simulator.kube.objects import Manifest


def merged(live: Any, applied: Any, schema: Manifest) -> Any:
    if applied is None and is_granular(live, schema):
        return live
    if not is_granular(applied, schema):
        return applied
    live = live if type(live) is type(applied) else type(applied)()
    before = {element: part.value for element, part in parts_of(live, schema).items()}
    after = {element: merged(before.get(element), *part) for element, part in parts_of(applied, schema).items()}
    if isinstance(live, list):
        return interleaved([(element_of(item, schema), item) for item in live], after)
    return live | {element[2:]: value for element, value in after.items()}


def interleaved(live: list[tuple[str, Any]], applied: dict[str, Any]) -> list[Any]:
    """The applied items keep their order. Any other goes as early as it can without passing one that it followed."""
    places = {element: place for place, (element, _) in enumerate(live)}
    ranked = [(place, item) for place, (element, item) in enumerate(live) if element not in applied]
    shared = iter([places[element] for element in applied if element in places])
    rank = next(shared, len(live))
    for element, item in applied.items():
        ranked.append((rank, item))
        if element in places:
            rank = max(rank, next(shared, len(live)))
    return [item for _, item in sorted(ranked, key=lambda pair: pair[0])]


def with_holders(fields: Fields) -> set[Path]:
    found: set[Path] = set()
    for path in fields:
        while path and path not in found:
            found.add(path)
            path = path[:-1]
    return found


def pruned(manifest: Manifest, schema: Manifest, stated_before: Fields, owned: Fields) -> Manifest:
    """Without what was stated before and has no owner now. A declared field goes with the last owned thing in it."""
    held_before, held = with_holders(stated_before), with_holders(owned)

    def without_dropped(value: Any, schema: Manifest, path: Path) -> Any:
        if not is_granular(value, schema) or (path and path not in held_before):
            return value
        kept = {}
        for element, part in parts_of(value, schema).items():
            was, now = (held_before, held) if is_declared(element, schema) else (stated_before, owned)
            if (below := (*path, element)) in now or below not in was:
                kept[element] = without_dropped(*part, below)
        if isinstance(value, list):
            return [kept[element] for item in value if (element := element_of(item, schema)) in kept]
        return {name: kept[element] for name in value if (element := f"f:{name}") in kept}

    result: Manifest = without_dropped(manifest, schema, ())
    return result
