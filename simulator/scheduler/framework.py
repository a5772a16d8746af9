"""What a plugin is.

For each pod, a plugin's `pre_filter` gives a FilterRule and its `pre_score` a ScoreRule, or None when it has nothing
to do. A rule answers for one node at a time, and changes nothing.
"""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Sequence
from enum import Enum, auto
from typing import ClassVar, NamedTuple

from msgspec import Struct

from simulator.kube.objects import FieldPath, Manifest
from simulator.messages import Caveat, Message
from simulator.scheduler.cache import Cache
from simulator.scheduler.fields import ConfigField
from simulator.scheduler.node_info import NodeInfo
from simulator.scheduler.node_sets import NodeSet
from simulator.scheduler.pod_info import PodInfo
from simulator.scheduler.report import Reason
from simulator.versions import KubernetesRules, ScenarioRules

MAX_SCORE = 100


class PluginError(Exception):
    """A pod that the plugin cannot read. It stays Pending, with this as its message."""


class ErrorText(str):
    """The message of a reason that is an error. It ends the cycle, whatever the other nodes say."""


class Reads(Enum):
    """What a plugin's answers depend on. The framework reuses an answer until that changes.

    All but ANYTHING promise to read no more of the pod than its spec, labels, namespace and owner, and no more of the
    store than the owner and the kinds that the cache watches.
    """

    NODE = auto()  # the node at hand and the pods on it; not other pods, and not which nodes are feasible
    POD_COUNTS = auto()  # the numbers that `Cache.count` gives for the node's domains, and nothing else of the node
    NODE_AND_POD_COUNTS = auto()
    ANYTHING = auto()  # always correct, and slow in a large cluster


class FilterRule:
    __slots__ = ()  # so that a rule can be a Struct
    node_names: frozenset[str] | None = None  # when set, no other node is even tried
    first_reason_only = False  # Kubernetes stops at the first; Podium shows them all

    @abstractmethod
    def filter(self, node: NodeInfo) -> Sequence[Reason]:
        """Nothing, when the pod may run there."""

    def reserve(self, pod: PodInfo, node: NodeInfo) -> Sequence[Manifest]:
        """The objects to write before the pod is bound to this node."""
        return ()

    def delays_binding(self, node: NodeInfo) -> bool:
        """Whether the pod must wait until a volume has been made for it."""
        return False


class PreFilterRejection(FilterRule):
    """Refuses the pod itself, whatever the node."""

    def __init__(self, reason: Reason) -> None:
        self.reason = reason

    def filter(self, node: NodeInfo) -> Sequence[Reason]:
        return [self.reason]


class Explanation(NamedTuple):
    summary: Message
    arithmetic: Sequence[Message]
    field: FieldPath = ()


class ScoreRule:
    __slots__ = ()

    @abstractmethod
    def score(self, node: NodeInfo) -> int | None:
        """None leaves the node out of the ranking, with no points."""

    @abstractmethod
    def explain(self, node: NodeInfo) -> Explanation:
        """How `score` came about."""

    def normalize(self, raw: int, lowest: int, highest: int) -> int:
        """From 0 to 100, given the range of the feasible nodes' raw scores."""
        return raw

    def explain_normalizing(self, raw: int, lowest: int, highest: int) -> Message | None:
        return None


class PluginRole(Struct, frozen=True):
    question: Message
    classic_name: str = ""


class Plugin:
    """Its class has Kubernetes' name for it."""

    points: ClassVar[tuple[str, ...]]  # its extension points, as a configuration names them
    reads: ClassVar[Reads] = Reads.ANYTHING
    as_filter: PluginRole | None = None
    as_scorer: PluginRole | None = None
    arguments: ClassVar[tuple[str, ...]] = ()

    def __init__(self, args: ConfigField, version: KubernetesRules, rules: ScenarioRules) -> None:
        self.name = type(self).__name__
        self.version, self.rules = version, rules
        self.configure(args.only("apiVersion", "kind", *self.arguments))

    def configure(self, args: ConfigField) -> None:
        """Read the plugin's entry in `pluginConfig`."""

    def pre_filter(self, pod: PodInfo, cluster: Cache) -> FilterRule | None:
        return None

    def pre_score(self, pod: PodInfo, cluster: Cache, feasible: NodeSet) -> ScoreRule | None:
        return None

    def may_fit_after_pod_added(self, pod: PodInfo) -> bool:
        """Whether the filter could pass after another pod is placed, which puts this one back in the queue."""
        return self.reads is not Reads.NODE

    def unsimulated(self, pod: PodInfo, cluster: Cache) -> Caveat | None:
        """Says so, when the real plugin would weigh something about this pod that Podium does not."""
        return None
