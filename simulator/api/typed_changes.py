"""A `Change` of a known kind, as its key, old manifest, new manifest and time. Cast to one after checking the kind."""

from simulator.kube.objects import Key
from simulator.kube.types import Node, Pod

PodChange = tuple[Key, Pod | None, Pod | None, float]
NodeChange = tuple[Key, Node | None, Node | None, float]
