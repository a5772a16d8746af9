"""What a plugin is.

For each pod, a plugin's `pre_filter` gives a Filter and its `pre_score` a Scorer, or None when it has nothing to do.
Those judge one node at a time, from that node alone and the counts in their `tallies`. They change nothing. So the
framework may reuse an answer: equal rules say the same of the same node, and rules with tallies say the same of all
nodes whose domains have the same counts.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import ClassVar, NamedTuple, TypeVar

from simulator.kube.objects import FieldPath, Manifest
from simulator.scheduler.cache import Cache
from simulator.scheduler.counts import Tally
from simulator.scheduler.fields import Field
from simulator.scheduler.node_info import NodeInfo
from simulator.scheduler.node_sets import NodeSet
from simulator.scheduler.pod_info import PodInfo
from simulator.scheduler.report import Reason
from simulator.scheduler.versions import Version

R = TypeVar("R", bound="Rule")

MAX_SCORE = 100


class PluginError(Exception):
    """A pod that the plugin cannot read. It stays Pending, with this as its message."""


class Rule:
    tallies: Sequence[Tally] = ()

    @property
    def reads_node(self) -> bool:
        """Whether it looks at more of a node than the counts in its domains."""
        return not self.tallies

    @property
    def cost(self) -> int:
        """Units of work for one node."""
        return 1 + len(self.tallies)


class Filter(Rule, ABC):
    only_nodes: frozenset[str] | None = None  # when set, no other node is even tried
    first_reason_only = False  # Kubernetes stops at the first; Podium shows them all

    @abstractmethod
    def filter(self, node: NodeInfo) -> Sequence[Reason]:
        """Nothing, when the pod may run there."""

    def reserve(self, node: NodeInfo) -> Sequence[Manifest]:
        """The objects to write before the pod is bound to this node."""
        return ()

    def delays_binding(self, node: NodeInfo) -> bool:
        """Whether the pod must wait until a volume has been made for it."""
        return False


class Rejection(Filter):
    """A pre-filter's refusal of the pod itself, whatever the node."""

    def __init__(self, reason: Reason) -> None:
        self.reason = reason

    def filter(self, node: NodeInfo) -> Sequence[Reason]:
        return [self.reason]


class Explanation(NamedTuple):
    summary: str
    arithmetic: Sequence[str]
    field: FieldPath = ()


class Scorer(Rule, ABC):
    @abstractmethod
    def score(self, node: NodeInfo) -> int | None:
        """None leaves the node out of the ranking, with no points."""

    @abstractmethod
    def explain(self, node: NodeInfo) -> Explanation:
        """How `score` came about."""

    def normalize(self, raw: int, lowest: int, highest: int) -> int:
        """From 0 to 100, given the range of the feasible nodes' raw scores."""
        return raw

    def explain_normalizing(self, raw: int, lowest: int, highest: int) -> str:
        return ""


class Role(NamedTuple):
    question: str
    classic_name: str = ""


class Plugin:
    """Its class has Kubernetes' name for it."""

    points: ClassVar[tuple[str, ...]]  # its extension points, as a configuration names them
    as_filter: Role | None = None
    as_scorer: Role | None = None
    follows_placements: ClassVar[bool] = False  # else one pod's rules also serve the next of its template
    arguments: ClassVar[tuple[str, ...]] = ()

    def __init__(self, args: Field, version: Version) -> None:
        self.name = type(self).__name__
        self.version = version
        self.configure(args.only("apiVersion", "kind", *self.arguments))

    def configure(self, args: Field) -> None:
        """Read the plugin's entry in `pluginConfig`."""

    def pre_filter(self, pod: PodInfo, cluster: Cache) -> Filter | None:
        return None

    def pre_score(self, pod: PodInfo, cluster: Cache, feasible: NodeSet) -> Scorer | None:
        return None

    def may_gain_from_company(self, pod: PodInfo) -> bool:
        """Whether the filter could pass after another pod is placed. Most only pass after something leaves."""
        return False

    def unsimulated(self, pod: PodInfo, cluster: Cache) -> str:
        """A sentence, when the real plugin would weigh something about this pod that Podium does not."""
        return ""


def prepare(
    plugins: Sequence[Plugin], pod: PodInfo, cluster: Cache, point: str, ask: Callable[[Plugin], R | None]
) -> dict[str, R]:
    """The rules of the plugins that have something to do for this pod."""

    def steady_rules() -> list[tuple[Plugin, R | None]]:
        rules = [(plugin, None if plugin.follows_placements else ask(plugin)) for plugin in plugins]
        return [(plugin, rule) for plugin, rule in rules if rule or plugin.follows_placements]

    known = cluster.shared(pod, point, steady_rules)
    return {plugin.name: rule for plugin, steady in known if (rule := steady or ask(plugin))}
