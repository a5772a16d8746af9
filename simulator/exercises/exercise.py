"""A scenario's `exercise` key: the task, and the checks that grade an attempt."""

from __future__ import annotations

import math
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NamedTuple

from simulator.api.resources import resource_named
from simulator.api.store import Store
from simulator.kube.objects import HOSTNAME, FieldPath, Key, MutableManifest, template_path
from simulator.kube.quantity import QuantityError, parse_quantity
from simulator.kube.selector_syntax import parse_selector
from simulator.kube.selectors import Selector
from simulator.kube.taints import Taint
from simulator.messages import Message, comma_separated
from simulator.scenario import Step
from simulator.scenario_file.keys import step
from simulator.validators import (
    KeyFaultError,
    Validator,
    field_name,
    map_of,
    mapping,
    missing_key,
    nonblank_text,
    number_between,
    one_of,
    one_or_list_of,
    record,
    short_list_of,
    text,
    whole_number,
)

TOPICS = {
    "resources": Message("Requests and capacity"),
    "node-selection": Message("Labels and node affinity"),
    "taints": Message("Taints and tolerations"),
    "pod-placement": Message("Pod affinity and spread"),
    "priority": Message("Priority and preemption"),
    "maintenance": Message("Node maintenance"),
    "control-plane": Message("DaemonSets, static pods, schedulers"),
    "policy": Message("Quotas and volumes"),
    "diagnosis": Message("Reading the scheduler"),
    "rollouts": Message("Rollouts and rollbacks"),
    "configuration": Message("ConfigMaps and Secrets"),
    "containers": Message("Probes, sidecars and logs"),
    "jobs": Message("Jobs and CronJobs"),
    "autoscaling": Message("Autoscaling"),
    "storage": Message("Storage classes and claims"),
    "services": Message("Services and endpoints"),
    "security": Message("Pod Security"),
    "devices": Message("Devices"),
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


class SampleAttempt(NamedTuple):
    """A solution or a mistake."""

    note: str
    steps: tuple[Step, ...]
    # For the review, each name with its reason: the mutants that the task allows, and the rewritings that it forbids.
    still_right: Mapping[str, str]
    not_the_same: Mapping[str, str]


@dataclass(frozen=True)
class Exercise:
    task: str
    topic: str
    repair: bool
    checks: tuple[Check, ...]  # the rules come last
    hints: tuple[str, ...]
    solutions: tuple[SampleAttempt, ...]
    mistakes: tuple[SampleAttempt, ...]


def true(value: Any, path: FieldPath) -> bool:
    if value is not True:
        raise KeyFaultError(path, Message("{field} must be true.", field=field_name(path)))
    return True


def true_or_paths(value: Any, path: FieldPath) -> bool | list[str]:
    if value is not True and not isinstance(value, list):
        raise KeyFaultError(path, Message("{field} must be true, or a list of fields.", field=field_name(path)))
    return value is True or TEXTS(value, path)


def is_range(value: Any) -> bool:
    with suppress(QuantityError):
        return isinstance(value, list) and len([parse_quantity(str(bound)) for bound in value]) == 2
    return False


def ranges(value: Any, path: FieldPath) -> MutableManifest:
    if not all(
        isinstance(name, str) and name.strip() and is_range(item) for name, item in mapping(value, path).items()
    ):
        problem = Message(
            "{field} must be a mapping, each value [least, most], such as [250m, 1].", field=field_name(path)
        )
        raise KeyFaultError(path, problem)
    return mapping(value, path)


def bounds(value: Any, path: FieldPath) -> list[int]:
    if not isinstance(value, list) or list(map(type, value)) != [int, int]:
        raise KeyFaultError(path, Message("{field} must be [least, most], such as [1, 9].", field=field_name(path)))
    return value


def selector(value: Any, path: FieldPath) -> Selector:
    try:
        return parse_selector(text(value, path))
    except ValueError as error:
        problem = Message("{field} must be a label selector: {error}", field=field_name(path), error=str(error))
        raise KeyFaultError(path, problem) from error


def stays(value: Any, path: FieldPath) -> dict[Taint, float]:
    """Seconds for each NoExecute taint."""
    return {
        Taint.parse(str(taint))._replace(effect="NoExecute"): (
            math.inf if seconds == "ever" else whole_number(seconds, (*path, taint))
        )
        for taint, seconds in mapping(value, path).items()
    }


def reasons(value: Any, path: FieldPath) -> dict[str, str]:
    """A key may list several names, with commas between them."""
    given = map_of(nonblank_text)(value, path)
    return {name.strip(): reason for names, reason in given.items() for name in str(names).split(",")}


def alternatives(value: Any, path: FieldPath) -> list[MutableManifest]:
    found: list[MutableManifest] = short_list_of(mapping, 10)(value, path)
    if not found:
        raise KeyFaultError(path, Message("{field} must be a list of 1 to 10 mappings.", field=field_name(path)))
    return found


def whole_record(keys: Mapping[str, Validator]) -> Validator:
    return lambda value, path: record(value, path, keys, keys)


def step_ahead(value: Any, path: FieldPath) -> Step | Recreate:
    if value == "recreate":
        return Recreate()
    if isinstance(value, dict) and "recreate" in value:
        return Recreate(record(value, path, {"recreate": number_between(1, 1000)}, ("recreate",))["recreate"])
    return step(value, path)


def sample_attempt(value: Any, path: FieldPath) -> SampleAttempt:
    keys = {"note": nonblank_text, "steps": STEPS, "still_right": reasons, "not_the_same": reasons}
    given = record(value, path, keys, ("steps",))
    return SampleAttempt(
        given.get("note", ""), tuple(given["steps"]), given.get("still_right", {}), given.get("not_the_same", {})
    )


COUNT = number_between(0, 10_000)
TEXTS = short_list_of(nonblank_text, 1000)
STEPS = short_list_of(step, 50)
OF_PODS: dict[str, Validator] = {
    "running": COUNT,
    "pending": COUNT,
    "nodes": TEXTS,
    "counts": short_list_of(number_between(1, 10_000), 1000),
    "beside": nonblank_text,
    "away_from": nonblank_text,
    "requests": ranges,
    "limits": ranges,
    "priority": bounds,
    "containers": COUNT,
    "stays_for": stays,
    "tolerates_only": TEXTS,
    "scheduled": true,
    "no_other_pods": true,
    "fits": TEXTS,
    "favours": TEXTS,
    # The first failure is told, and one on a real node is easier to see than one on an imagined node.
    "selects": selector,
    "prefers": short_list_of(selector, 10),
    "undisturbed": true,
    "behind": whole_record({"service": nonblank_text, "port": number_between(1, 65_535)}),
    "devices": whole_record({"each": COUNT, "total": COUNT}),
}
OF_OBJECTS: dict[str, Validator] = {
    "has": mapping,
    "has_any": alternatives,
    "lacks": mapping,
    "between": ranges,
    "absent": true,
    "unchanged": true_or_paths,
}
OF_FILES = {"lines": TEXTS, "ordered_lines": TEXTS}
EXPECTATIONS: dict[str, Validator] = {**OF_PODS, **OF_OBJECTS, **OF_FILES, "prints": nonblank_text}
RULE_KEYS: dict[str, Validator] = {
    "title": nonblank_text,
    "of": one_or_list_of(nonblank_text, 10),
    "file": nonblank_text,
    "ahead": short_list_of(step_ahead, 50),
    "seeds": number_between(0, 10),
    "per": nonblank_text,
    **EXPECTATIONS,
}
CHECK_KEYS = {**RULE_KEYS, "points": number_between(1, 100)}
EXERCISE_KEYS: dict[str, Validator] = {
    "task": nonblank_text,
    "topic": one_of(*TOPICS),
    "repair": true,
    "namespace": nonblank_text,
    "checks": short_list_of(mapping, 20),
    "rules": short_list_of(mapping, 20),
    "hints": short_list_of(nonblank_text, 10),
    "solutions": short_list_of(sample_attempt, 5),
    "mistakes": short_list_of(sample_attempt, 10),
}


def is_gradable(data: Any) -> bool:
    """False for a learner's copy, whose `exercise` has only the task."""
    task = data["task"] if isinstance(data, dict) and list(data) == ["task"] else None
    return data is not None and not (isinstance(task, str) and task.strip())


def read_exercise(data: Any) -> Exercise:
    """Raises ScenarioError, which names the key at fault."""
    given = record(data, ("exercise",), EXERCISE_KEYS, ("task", "checks"))
    if not given["checks"]:
        raise KeyFaultError(("exercise", "checks"), Message("exercise.checks needs at least one check."))
    return Exercise(
        task=given["task"],
        topic=given.get("topic", ""),
        repair="repair" in given,
        checks=tuple(
            read_check(item, ("exercise", key, index), given.get("namespace", "default"), is_rule=key == "rules")
            for key in ("checks", "rules")
            for index, item in enumerate(given.get(key, ()))
        ),
        hints=tuple(given.get("hints", ())),
        solutions=tuple(given.get("solutions", ())),
        mistakes=tuple(given.get("mistakes", ())),
    )


def read_check(data: Any, path: FieldPath, namespace: str, *, is_rule: bool) -> Check:
    given = record(data, path, RULE_KEYS if is_rule else CHECK_KEYS, ("title",))
    if empty := next((key for key in data if key not in given), None):  # skipping it would silently weaken the check
        at = (*path, empty)
        raise KeyFaultError(at, Message("{field} must not be empty.", field=field_name(at)))
    expects = {name: given[name] for name in EXPECTATIONS if name in given}
    if not expects:
        keys = comma_separated(EXPECTATIONS)
        raise KeyFaultError(
            path, Message("{field} expects nothing. Add one of {keys}.", field=field_name(path), keys=keys)
        )
    for name in expects:
        needed = "file" if name in OF_FILES else "ahead" if name == "prints" else "of"
        if not given.get(needed):
            raise missing_key((*path, name), needed)
    of = (*path, "of")
    subjects = tuple(read_key(name, of, namespace) for name in given.get("of", ()))
    for name in ("beside", "away_from"):
        if name in expects:
            expects[name] = read_key(expects[name], (*path, name), namespace)
    ahead = given.get("ahead", [])
    if expects.keys() & {"fits", "favours"} and not any(isinstance(item, Recreate) for item in ahead):
        ahead.append(Recreate())
    recreates = any(isinstance(item, Recreate) for item in ahead)
    if (recreates or expects.keys() & OF_PODS.keys()) and any(template_path(key.kind) is None for key in subjects):
        problem = Message(
            "{field} must name pods or workloads, since the check looks at their pods.", field=field_name(of)
        )
        raise KeyFaultError(of, problem)
    if recreates and not (subjects and all(key.name for key in subjects)):
        problem = Message("{field} must name what to recreate, such as deployment/web.", field=field_name(of))
        raise KeyFaultError(of, problem)
    return Check(
        title=given["title"],
        points=0 if is_rule else given.get("points", 1),
        subjects=subjects,
        expects=expects,
        ahead=tuple(ahead),
        seeds=given.get("seeds", 0),
        topology=given.get("per", HOSTNAME),
        file=given.get("file", "").removeprefix("~/"),
    )


def read_key(written: str, path: FieldPath, namespace: str) -> Key:
    """KIND, KIND/NAME or NAMESPACE/KIND/NAME, with any name for the kind that kubectl takes."""
    parts = written.split("/")
    if len(parts) == 3:
        namespace = parts.pop(0)
    resource = resource_named(Store(), parts[0])
    if resource is None or len(parts) > 2:
        problem = Message(
            '{field}: "{value}" must be KIND, KIND/NAME or NAMESPACE/KIND/NAME, with a built-in kind.',
            field=field_name(path),
            value=written,
        )
        raise KeyFaultError(path, problem)
    return Key(resource.stored_kind, namespace if resource.namespaced else "", "".join(parts[1:]))
