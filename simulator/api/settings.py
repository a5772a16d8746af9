"""What a scenario fixes for its whole run."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping

from msgspec import Struct

from simulator.kube.objects import Manifest
from simulator.versions import (
    DEFAULT_KUBERNETES,
    DEFAULT_VERSION,
    KUBERNETES_RULES,
    SCENARIO_RULES,
    SNAPSHOT_RULES,
    KubernetesRules,
    ScenarioRules,
)


class Settings(Struct, frozen=True):
    kubernetes: str = DEFAULT_KUBERNETES
    seed: int = 0
    kubeadm: bool = False
    usage: Mapping[str, Mapping[str, str]] = {}
    version: int = DEFAULT_VERSION
    images: Mapping[str, Manifest] = {}  # those that the scenario declares
    snapshot: bool = False
    # The scheduler's `load_config`, for the layers below it that start a kube-scheduler.
    read_profiles: Callable[[Manifest | None, str, int], Iterable[str]] = lambda *_: ()

    @property
    def rules(self) -> ScenarioRules:
        """What the scenario's version chooses."""
        return (SNAPSHOT_RULES if self.snapshot else SCENARIO_RULES)[self.version]

    @property
    def kubernetes_rules(self) -> KubernetesRules:
        return KUBERNETES_RULES[self.kubernetes]

    @property
    def release(self) -> str:
        """As nodes and `kubectl version` print it."""
        return "v1.34.3" if self.kubernetes == "1.34" else f"v{self.kubernetes}.0"
