"""Reads a KubeSchedulerConfiguration into profiles."""

from __future__ import annotations

from collections.abc import Mapping

from msgspec import Struct

from simulator.kube.objects import Manifest, without_nulls
from simulator.messages import Caveat, Message
from simulator.scheduler.cache import Cache
from simulator.scheduler.fields import ConfigField
from simulator.scheduler.framework import Plugin
from simulator.scheduler.plugins.default_preemption import DefaultPreemption
from simulator.scheduler.plugins.dynamic_resources import DynamicResources
from simulator.scheduler.plugins.node_resources_fit import NodeResourcesFit
from simulator.scheduler.plugins.registry import BUILT_IN, PLUGINS
from simulator.scheduler.pod_info import DEFAULT_SCHEDULER, PodInfo
from simulator.validators import missing_key
from simulator.versions import DEFAULT_VERSION, KUBERNETES_RULES, SCENARIO_RULES, KubernetesRules, ScenarioRules

API_VERSION = "kubescheduler.config.k8s.io/v1"
POINTS = (
    "preEnqueue", "queueSort", "preFilter", "filter", "postFilter", "preScore", "score",
    "reserve", "permit", "preBind", "bind", "postBind",
)  # fmt: skip
# They tune the real process, and do not change where a pod goes.
PROCESS_SETTINGS = (
    "parallelism", "leaderElection", "clientConnection", "enableProfiling", "enableContentionProfiling",
    "podInitialBackoffSeconds", "podMaxBackoffSeconds", "delayCacheUntilActive",
)  # fmt: skip
DEFAULT_WEIGHTS = dict.fromkeys(BUILT_IN, 0) | {plugin.__name__: weight for plugin, weight in PLUGINS.items()}
POINTS_OF = {name: (point,) for name, point in BUILT_IN.items()} | {kind.__name__: kind.points for kind in PLUGINS}
# Most plugins cannot filter or score without the state that their preFilter or preScore computes.
PREPARED_AT = {"filter": "preFilter", "score": "preScore"}
RUNS_UNPREPARED = {("filter", "NodeAffinity"), ("score", "NodeAffinity"), ("score", "NodeResourcesFit")}
MOST_WEIGHT = 2**31 - 1


class Profile(Struct, frozen=True):
    name: str
    config: Manifest | None  # the whole of the one that it is part of
    percentage_to_score: int  # 0 lets the size of the cluster decide
    plugins: Mapping[str, Plugin]  # all of them, turned on or not
    preparing: tuple[Plugin, ...]  # those with a preFilter or a filter, in the order in which they prepare
    filters: tuple[str, ...]
    scoring: tuple[Plugin, ...]
    weights: Mapping[str, int]
    preemption: DefaultPreemption | None
    devices: DynamicResources | None  # where it holds pods back, and frees their claims
    with_caveats: tuple[Plugin, ...]

    @property
    def strategy(self) -> str:
        fit = self.plugins["NodeResourcesFit"]
        assert isinstance(fit, NodeResourcesFit)
        return fit.strategy

    def unsimulated(self, pod: PodInfo, cluster: Cache) -> list[str]:
        return [sentence for plugin in self.with_caveats if (sentence := plugin.unsimulated(pod, cluster))]

    def may_fit_after_pod_added(self, pod: PodInfo) -> bool:
        """Whether placing another pod could let this one in."""
        return any(plugin.may_fit_after_pod_added(pod) for plugin in self.preparing)


def load_config(config: Manifest | None, kubernetes: str, version: int = DEFAULT_VERSION) -> dict[str, Profile]:
    """The profiles by scheduler name. `version` is the scenario's. Raises KeyFaultError."""
    root = ConfigField(without_nulls(config, null_item={})).only(
        "apiVersion", "kind", "profiles", "percentageOfNodesToScore", "extenders", *PROCESS_SETTINGS
    )
    root["apiVersion"].choice([API_VERSION], API_VERSION)
    root["kind"].choice(["KubeSchedulerConfiguration"], "KubeSchedulerConfiguration")
    if root["extenders"].entries():
        root["extenders"].refuse(Caveat("Podium does not simulate extenders"))
    percentage = root["percentageOfNodesToScore"].number(0, 100, 0)
    entries = root["profiles"].entries() or [ConfigField()]
    profiles: dict[str, Profile] = {}
    for entry in entries:
        entry.only("schedulerName", "percentageOfNodesToScore", "plugins", "pluginConfig")
        name = entry["schedulerName"].text(DEFAULT_SCHEDULER if len(entries) == 1 else None)
        if not name:
            raise missing_key(entry.path, "schedulerName")
        if name in profiles:
            entry["schedulerName"].refuse(Message('"{name}" is already the name of another profile', name=name))
        profiles[name] = read_profile(
            name, config, entry, percentage, KUBERNETES_RULES[kubernetes], SCENARIO_RULES[version]
        )
    return profiles


def read_profile(
    name: str,
    config: Manifest | None,
    entry: ConfigField,
    percentage: int,
    version: KubernetesRules,
    rules: ScenarioRules,
) -> Profile:
    args = plugin_arguments(entry["pluginConfig"])
    plugins = {kind.__name__: kind(args.get(kind.__name__, ConfigField()), version, rules) for kind in PLUGINS}
    on = enabled_plugins(entry["plugins"])
    preemption = plugins["DefaultPreemption"] if "DefaultPreemption" in on["postFilter"] else None
    assert preemption is None or isinstance(preemption, DefaultPreemption)
    devices = plugins["DynamicResources"]
    assert isinstance(devices, DynamicResources)
    return Profile(
        name=name,
        config=config,
        percentage_to_score=entry["percentageOfNodesToScore"].number(0, 100, percentage),
        plugins=plugins,
        preparing=tuple(plugins[name] for name in on["preFilter"] | on["filter"] if plugins[name].as_filter),
        filters=tuple(name for name in on["filter"] if plugins[name].as_filter),
        scoring=tuple(plugin for name, plugin in plugins.items() if name in on["score"] and plugin.as_scorer),
        weights={name: weight or 1 for name, weight in on["score"].items() if plugins[name].as_scorer},
        preemption=preemption,
        devices=devices if rules.allocates_devices and devices.name in on["preFilter"] else None,
        with_caveats=tuple(plugin for plugin in plugins.values() if type(plugin).unsimulated is not Plugin.unsimulated),
    )


def plugin_arguments(plugin_config: ConfigField) -> dict[str, ConfigField]:
    args: dict[str, ConfigField] = {}
    for entry in plugin_config.entries():
        name = entry.only("name", "args")["name"].choice(list(POINTS_OF))
        if name in args:
            entry["name"].refuse(Message("{plugin} is configured twice", plugin=name))
        args[name] = entry["args"]
    return args


def enabled_plugins(plugins: ConfigField) -> dict[str, dict[str, int]]:
    """For each extension point, its plugins in order, with their weights."""
    plugins.only("multiPoint", *POINTS)
    everywhere = without_disabled(DEFAULT_WEIGHTS, plugins["multiPoint"]) | enabled_at(plugins["multiPoint"], None)
    on = {}
    for point in POINTS:
        shared = {name: weight for name, weight in everywhere.items() if point in POINTS_OF[name]}
        inherited, own = without_disabled(shared, plugins[point]), enabled_at(plugins[point], point)
        # One that is named here and also inherited moves to the front.
        on[point] = {name: weight for name, weight in own.items() if name in inherited} | inherited | own
    for name, point in BUILT_IN.items():
        if name not in on[point]:
            plugins.refuse(
                Caveat("Podium does not simulate a scheduler without {plugin} at {point}", plugin=name, point=point)
            )
    for point, before in PREPARED_AT.items():
        for name in on[point]:
            if before in POINTS_OF[name] and name not in on[before] and (point, name) not in RUNS_UNPREPARED:
                problem = Message(
                    "{plugin} cannot run at {point} without {before}; turn both on or both off",
                    plugin=name,
                    point=point,
                    before=before,
                )
                plugins[before].refuse(problem)
    return on


def enabled_at(plugin_set: ConfigField, point: str | None) -> dict[str, int]:
    weights: dict[str, int] = {}
    for entry in plugin_set["enabled"].entries():
        name = entry.only("name", "weight")["name"].choice(list(POINTS_OF))
        if name in weights:
            entry["name"].refuse(Message("{plugin} is enabled twice", plugin=name))
        if point and point not in POINTS_OF[name]:
            entry["name"].refuse(Message("{plugin} is not a {point} plugin", plugin=name, point=point))
        weights[name] = entry["weight"].number(0, MOST_WEIGHT, 0)
    return weights


def without_disabled(weights: Mapping[str, int], plugin_set: ConfigField) -> dict[str, int]:
    entries = plugin_set.only("enabled", "disabled")["disabled"].entries()
    names = {entry.only("name", "weight")["name"].choice([*POINTS_OF, "*"]) for entry in entries}
    return {name: weight for name, weight in weights.items() if names.isdisjoint((name, "*"))}
