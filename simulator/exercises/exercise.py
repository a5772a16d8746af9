"""A scenario's `exercise` key: the task, and the checks that grade an attempt."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from simulator.api.resources import resource_named
from simulator.api.store import Store
from simulator.exercises.shapes import (
    MAPPING,
    STEPS,
    TEXT,
    TEXTS,
    TRUE,
    Shape,
    checked,
    either,
    list_of,
    mapping_of,
    one_of,
    whole,
)
from simulator.kube.objects import HOSTNAME, Key, template_path
from simulator.kube.quantity import QuantityError, parse_quantity
from simulator.scenario import ScenarioError, Step
from simulator.scenario_file import parse_steps

TOPICS = {
    "resources": "Requests and capacity",
    "node-selection": "Labels and node affinity",
    "taints": "Taints and tolerations",
    "pod-placement": "Pod affinity and spread",
    "priority": "Priority and preemption",
    "maintenance": "Node maintenance",
    "control-plane": "DaemonSets, static pods, schedulers",
    "policy": "Quotas and volumes",
    "diagnosis": "Reading the scheduler",
}


class Recreate(NamedTuple):
    """In a look-ahead: the subject's pods are deleted and made again, `replicas` of them if given."""

    replicas: int | None = None


@dataclass(frozen=True)
class Check:
    title: str
    points: int  # none for a rule
    subjects: tuple[Key, ...]  # a key without a name stands for all of its kind
    expects: Mapping[str, Any]
    ahead: tuple[Step | Recreate, ...]
    seeds: int
    topology: str
    file: str


class Attempted(NamedTuple):
    """A solution or a mistake."""

    note: str
    steps: tuple[Step, ...]


@dataclass(frozen=True)
class Exercise:
    task: str
    topic: str
    repair: bool
    checks: tuple[Check, ...]  # the rules come last
    hints: tuple[str, ...]
    solutions: tuple[Attempted, ...]
    mistakes: tuple[Attempted, ...]


def is_range(value: Any) -> bool:
    try:
        return isinstance(value, list) and len([parse_quantity(str(bound)) for bound in value]) == 2
    except QuantityError:
        return False


COUNT = whole(0, 10_000)
RANGES = mapping_of(Shape("[least, most], such as [250m, 1]", is_range))
ALTERNATIVES = Shape("a list of 1 to 10 mappings", lambda value: bool(value) and list_of(MAPPING, 10).accepts(value))
OF_PODS = {
    "running": COUNT,
    "pending": COUNT,
    "nodes": TEXTS,
    "counts": list_of(whole(1, 10_000)),
    "beside": TEXT,
    "away_from": TEXT,
    "requests": RANGES,
    "fits": TEXTS,
    "favours": TEXTS,
    "undisturbed": TRUE,
}
OF_OBJECTS = {
    "has": MAPPING,
    "has_any": ALTERNATIVES,
    "between": RANGES,
    "absent": TRUE,
    "unchanged": either(TRUE, TEXTS),
}
OF_FILES = {"lines": TEXTS, "ordered_lines": TEXTS}
EXPECTATIONS = {**OF_PODS, **OF_OBJECTS, **OF_FILES, "prints": TEXT}
RULE = {
    "title": TEXT,
    "of": either(TEXT, list_of(TEXT, 10)),
    "file": TEXT,
    "ahead": STEPS,
    "seeds": whole(0, 10),
    "per": TEXT,
    **EXPECTATIONS,
}
EXERCISE = {
    "task": TEXT,
    "topic": one_of(TOPICS),
    "repair": TRUE,
    "namespace": TEXT,
    "checks": list_of(MAPPING, 20),
    "rules": list_of(MAPPING, 20),
    "hints": list_of(TEXT, 10),
    "solutions": list_of(MAPPING, 5),
    "mistakes": list_of(MAPPING, 10),
}


def is_gradable(data: Any) -> bool:
    """What reaches a learner has its task and nothing more. It is still a valid scenario, but no exercise."""
    return data is not None and not (isinstance(data, dict) and list(data) == ["task"] and TEXT.accepts(data["task"]))


def read_exercise(data: Any) -> Exercise:
    """Raises ScenarioError, which names the key at fault."""
    checked(data, "exercise", EXERCISE, ("task", "checks"))
    if not data["checks"]:
        raise ScenarioError("exercise.checks needs at least one check.")
    namespace = data.get("namespace", "default")

    def listed(key: str) -> list[tuple[Any, str]]:
        return [(item, f"exercise.{key}[{index}]") for index, item in enumerate(data.get(key, ()))]

    return Exercise(
        task=data["task"],
        topic=data.get("topic", ""),
        repair="repair" in data,
        checks=(
            *(read_check(item, where, namespace) for item, where in listed("checks")),
            *(read_check(item, where, namespace, is_rule=True) for item, where in listed("rules")),
        ),
        hints=tuple(data.get("hints", ())),
        solutions=tuple(read_attempted(*item) for item in listed("solutions")),
        mistakes=tuple(read_attempted(*item) for item in listed("mistakes")),
    )


def read_check(data: Any, where: str, namespace: str, *, is_rule: bool = False) -> Check:
    checked(data, where, RULE if is_rule else {**RULE, "points": whole(1, 100)}, ("title",))
    expects = {name: data[name] for name in EXPECTATIONS if name in data}
    if not expects:
        raise ScenarioError(f"{where} expects nothing. Add one of {', '.join(EXPECTATIONS)}.")
    for name in expects:
        needed = "file" if name in OF_FILES else "ahead" if name == "prints" else "of"
        if not data.get(needed):
            raise ScenarioError(f'{where}.{name} needs the key "{needed}".')
    named = data.get("of", [])
    subjects = tuple(
        read_key(text, f"{where}.of", namespace) for text in ([named] if isinstance(named, str) else named)
    )
    for name in ("beside", "away_from"):
        if name in expects:
            expects[name] = read_key(expects[name], f"{where}.{name}", namespace)
    ahead = [read_ahead(item, f"{where}.ahead[{index}]") for index, item in enumerate(data.get("ahead", ()))]
    if expects.keys() & {"fits", "favours"} and not any(isinstance(item, Recreate) for item in ahead):
        ahead.append(Recreate())
    recreates = any(isinstance(item, Recreate) for item in ahead)
    if (recreates or expects.keys() & OF_PODS.keys()) and any(template_path(key.kind) is None for key in subjects):
        raise ScenarioError(f"{where}.of must name pods or workloads, since the check looks at their pods.")
    if recreates and not (subjects and all(key.name for key in subjects)):
        raise ScenarioError(f"{where}.of must name what to recreate, such as deployment/web.")
    return Check(
        title=data["title"],
        points=0 if is_rule else data.get("points", 1),
        subjects=subjects,
        expects=expects,
        ahead=tuple(ahead),
        seeds=data.get("seeds", 0),
        topology=data.get("per", HOSTNAME),
        file=data.get("file", "").removeprefix("~/"),
    )


def read_key(text: str, where: str, namespace: str) -> Key:
    """KIND, KIND/NAME or NAMESPACE/KIND/NAME, with any name for the kind that kubectl takes."""
    parts = text.split("/")
    if len(parts) == 3:
        namespace = parts.pop(0)
    resource = resource_named(Store(), parts[0])
    if resource is None or len(parts) > 2:
        raise ScenarioError(f'{where}: "{text}" must be KIND, KIND/NAME or NAMESPACE/KIND/NAME, with a built-in kind.')
    return Key(resource.stored_kind, namespace if resource.namespaced else "", "".join(parts[1:]))


def read_ahead(item: Any, where: str) -> Step | Recreate:
    if item == "recreate":
        return Recreate()
    if isinstance(item, dict) and "recreate" in item:
        return Recreate(checked(item, where, {"recreate": whole(1, 1000)})["recreate"])
    return read_steps([item], where)[0]


def read_attempted(data: Any, where: str) -> Attempted:
    checked(data, where, {"note": TEXT, "steps": STEPS}, ("steps",))
    return Attempted(data.get("note", ""), read_steps(data["steps"], where))


def read_steps(data: list[Any], where: str) -> tuple[Step, ...]:
    try:
        return tuple(parse_steps(data))
    except ScenarioError as error:
        raise ScenarioError(f"{where}: {error}") from error
