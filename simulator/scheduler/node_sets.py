"""A set of nodes as the bits of one integer: bit i is the ith node in the order of a search.

Intersecting or counting thousands of nodes is then a single operation.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import TypeVar

T = TypeVar("T")

NodeSet = int


def positions(nodes: NodeSet) -> list[int]:
    found = []
    while nodes:
        found.append(last := nodes.bit_length() - 1)
        nodes ^= 1 << last
    return found[::-1]


def nth_position(nodes: NodeSet, n: int) -> int:
    """As `positions(nodes)[n]`."""
    return f"{nodes:b}"[::-1].replace("1", "0", n).index("1")


def rotated(nodes: NodeSet, by: int, total: int) -> NodeSet:
    """Each position moved up, and around at the end."""
    return ((nodes << by) | (nodes >> (total - by))) & ((1 << total) - 1)


def within(groups: Mapping[T, NodeSet], nodes: NodeSet) -> dict[T, NodeSet]:
    return {value: part for value, group in groups.items() if (part := group & nodes)}


def include(groups: dict[T, NodeSet], value: T, nodes: NodeSet) -> None:
    groups[value] = groups.get(value, 0) | nodes


def exclude(groups: dict[T, NodeSet], value: T, nodes: NodeSet) -> None:
    if rest := groups[value] & ~nodes:
        groups[value] = rest
    else:
        del groups[value]
