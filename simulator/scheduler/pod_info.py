"""A pod as the scheduler sees it: read once, and shared by the pods of one template."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Mapping, Sequence
from typing import NamedTuple

from msgspec import Struct

from simulator.kube.objects import FieldPath, Key, Manifest, dig
from simulator.kube.pod_resources import containers_of, host_ports, pod_requests
from simulator.kube.quantity import amount_of
from simulator.kube.selectors import (
    NOTHING,
    PREFERRED,
    NodeTerm,
    Selector,
    label_selector,
    node_term,
    pod_affinity_terms,
    required_node_affinity,
)
from simulator.kube.taints import tolerations_of
from simulator.kube.types import Container, PodSpec
from simulator.messages import Message

DEFAULT_SCHEDULER = "default-scheduler"
# Without these, every node would look empty to pods that request nothing, and one node would get them all.
ASSUMED_REQUESTS = {"cpu": 100, "memory": 200 * 2**20}


class PodMatch(Struct, frozen=True):
    """The pods that a rule is about."""

    selector: Selector
    namespaces: tuple[str, ...]
    namespace_selector: Selector = NOTHING

    def matches(self, pod: PodInfo, namespace_labels: Mapping[str, Mapping[str, str]]) -> bool:
        namespace = pod.key.namespace
        in_scope = namespace in self.namespaces or self.namespace_selector.matches(namespace_labels.get(namespace, {}))
        return in_scope and self.selector.matches(pod.labels)

    def __str__(self) -> str:
        if self.selector.matches_nothing:
            return Message("an absent selector")
        return str(self.selector) or Message("any labels")


class AffinityTerm(Struct, frozen=True):
    pods: PodMatch
    topology_key: str
    is_anti: bool
    weight: int  # 0 for a required term
    field: FieldPath

    @property
    def is_required(self) -> bool:
        return not self.weight


class NodePreference(NamedTuple):
    term: NodeTerm
    weight: int


def node_preferences(node_affinity: Manifest) -> tuple[NodePreference, ...]:
    entries = node_affinity.get(PREFERRED, ())
    return tuple(NodePreference(node_term(entry.get("preference", {})), entry["weight"]) for entry in entries)


def affinity_terms(spec: PodSpec, namespace: str) -> Iterator[AffinityTerm]:
    for path, term in pod_affinity_terms(spec):
        own_namespace = () if "namespaceSelector" in term else (namespace,)
        namespaces = tuple(term.get("namespaces") or own_namespace)
        pods = PodMatch(
            label_selector(term.get("labelSelector")), namespaces, label_selector(term.get("namespaceSelector"))
        )
        entry = path[:-1] if PREFERRED in path else path
        weight = dig(spec, *entry, "weight") or 0
        yield AffinityTerm(pods, term["topologyKey"], "podAntiAffinity" in path, weight, ("spec", *entry))


class SpecInfo:
    def __init__(self, spec: PodSpec, namespace: str) -> None:
        self.raw = spec
        self.scheduler_name = spec.get("schedulerName", DEFAULT_SCHEDULER)
        self.priority = spec.get("priority", 0)
        self.requests = {name: amount for name, amount in pod_requests(spec).items() if amount}
        # NodeResourcesFit scores a new pod by its containers alone, even if it has pod-level requests.
        self.scoring_requests = self.placed_scoring_requests = pod_requests({**spec, "resources": {}}, ASSUMED_REQUESTS)
        if spec.get("resources", {}).get("requests"):
            self.placed_scoring_requests = self.scoring_requests | pod_requests(spec)
        self.tolerations = tolerations_of(spec)
        self.host_ports = host_ports(spec)
        self.images: tuple[str, ...] = tuple(container.get("image", "") for container in containers_of(spec))
        self.required_nodes = required_node_affinity(spec)
        self.preferred_nodes = node_preferences(spec.get("affinity", {}).get("nodeAffinity", {}))
        self.affinity_terms = tuple(affinity_terms(spec, namespace))
        self.affinity_term_set = frozenset(self.affinity_terms)
        self.volumes = spec.get("volumes", [])
        self.has_own_claims = any("ephemeral" in volume for volume in self.volumes) or any(
            "resourceClaimTemplateName" in claim for claim in spec.get("resourceClaims", ())
        )
        self.rule_count = len(self.affinity_terms) + len(spec.get("topologySpreadConstraints", ())) + len(self.volumes)

    def containers_by_path(self) -> dict[FieldPath, Container]:
        groups = {"containers": self.raw.get("containers", []), "initContainers": self.raw.get("initContainers", [])}
        return {("spec", group, index): item for group, items in groups.items() for index, item in enumerate(items)}

    def request_field(self, resource: str) -> FieldPath:
        """Where the largest request for a resource stands."""
        holders: dict[FieldPath, PodSpec | Container] = {("spec",): self.raw, **self.containers_by_path()}
        sizes = {
            path: amount_of(resource, text)
            for path, holder in holders.items()
            if (text := holder.get("resources", {}).get("requests", {}).get(resource))
        }
        largest = max(sizes, key=sizes.__getitem__, default=("spec", "containers", 0))
        return (*largest, "resources", "requests", resource)


class ClaimUse(Struct, frozen=True):
    claim: Key
    ephemeral: bool
    field: FieldPath


def claim_uses(pod: Key, volumes: Sequence[Manifest]) -> list[ClaimUse]:
    uses = []
    for index, volume in enumerate(volumes):
        if "persistentVolumeClaim" in volume or "ephemeral" in volume:
            ephemeral = "ephemeral" in volume
            name = f"{pod.name}-{volume['name']}" if ephemeral else volume["persistentVolumeClaim"]["claimName"]
            claim = Key("PersistentVolumeClaim", pod.namespace, name)
            uses.append(ClaimUse(claim, ephemeral, ("spec", "volumes", index)))
    return uses


class PodInfo(Struct, frozen=True):
    key: Key
    spec: SpecInfo
    labels: Mapping[str, str]
    owner: Key | None
    node: str  # empty until it is bound
    nominated: str
    terminating: bool
    incarnation: int  # how many earlier pods had this name
    resize_surplus: Mapping[str, int]  # the part of its requests that counts only while its resize is unfinished

    @property
    def claims(self) -> list[ClaimUse]:
        return claim_uses(self.key, self.spec.volumes)

    def holds(self, what: AffinityTerm | Key) -> bool:
        """Whether it has this term, or uses this claim."""
        if isinstance(what, Key):
            return any(use.claim == what for use in self.claims)
        return what in self.spec.affinity_term_set

    @property
    def equivalence_class(self) -> Hashable:
        """Equal for pods with the same spec, namespace, owner, labels and claims, unless they are nominated."""
        if self.nominated or self.spec.has_own_claims:
            return self.key
        return (self.spec, self.owner, *self.labels.items())
