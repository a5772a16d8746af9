"""The keys of a scenario, of its nodes and of its steps, each with its validator."""

from __future__ import annotations

import re
from contextlib import suppress
from typing import Any, get_args

from simulator.api.addresses import WRITE_VERBS
from simulator.api.protocol import PatchType
from simulator.api.usage import TOTAL_CPU
from simulator.clock import parse_time
from simulator.kube.go_format import compact_json
from simulator.kube.objects import FieldPath, Manifest
from simulator.kube.quantity import QuantityError, QuantityLimitError, parse_quantity
from simulator.kube.taints import EFFECTS
from simulator.limits import MAX_CLOCK_SECONDS
from simulator.messages import Message, comma_separated
from simulator.scenario import Scenario, Step, unknown_version
from simulator.scenario_file.questions import question
from simulator.validators import (
    KeyFaultError,
    Validator,
    field_name,
    flag,
    list_of,
    map_of,
    mapping,
    missing_key,
    nonblank_text,
    number_between,
    one_of,
    prose,
    record,
    sequence,
    short_list_of,
    shortened,
    text,
    whole_number,
)
from simulator.versions import KUBERNETES_VERSIONS, SCENARIO_RULES

MOST_POOLS = 50
MOST_MINUTES = 600
LONGEST_SLIDE = 10_000
MOST_DEVICES = 128  # in one slice


def version(value: Any, path: FieldPath) -> int:
    if re.fullmatch("[0-9]{1,18}", str(value)) and int(value) > max(SCENARIO_RULES):
        raise KeyFaultError(path, unknown_version(int(value)))
    return int(one_of(*map(str, SCENARIO_RULES))(value, path))


def quantity(value: Any, path: FieldPath) -> Any:
    try:
        if parse_quantity(str(value).strip()).amount >= 0:
            return value
    except QuantityLimitError as error:
        problem = Message("{field} is too large: {limit}.", field=field_name(path), limit=str(error))
        raise KeyFaultError(path, problem) from error
    except QuantityError:
        pass
    problem = Message(
        "{field} must be a quantity such as 4, 500m or 8Gi, not {value}.",
        field=field_name(path),
        value=shortened(value),
    )
    raise KeyFaultError(path, problem)


def timestamp(value: Any, path: FieldPath) -> str:
    with suppress(ValueError):
        if 0 <= parse_time(text(value, path)) < 2**37:
            return str(value)
    raise KeyFaultError(path, Message("{field} must be a time such as 2026-01-31T10:00:00Z.", field=field_name(path)))


def taint(value: Any, path: FieldPath) -> str:
    if not isinstance(value, str) or value.partition(":")[2] not in EFFECTS:
        problem = Message(
            "{field} must read key=value:Effect or key:Effect. The effects are {effects}.",
            field=field_name(path),
            effects=comma_separated(EFFECTS),
        )
        raise KeyFaultError(path, problem)
    return value


def attribute(value: Any, path: FieldPath) -> Any:
    return value if type(value) in (bool, int) else text(value, path)


DEVICE_KEYS: dict[str, Validator] = {
    "count": number_between(0, MOST_DEVICES),
    "attributes": map_of(attribute),
    "capacity": map_of(quantity),
}


def devices(value: Any, path: FieldPath) -> Any:
    """Of one driver: how many, or how many and what they are like."""
    return record(value, path, DEVICE_KEYS) if isinstance(value, dict) else DEVICE_KEYS["count"](value, path)


NODE_KEYS: dict[str, Validator] = {
    "name": text,
    "role": one_of("control-plane", "worker"),
    "cpu": quantity,
    "memory": quantity,
    "pods": whole_number,
    "resources": map_of(quantity),
    "devices": map_of(devices),
    "labels": map_of(text),
    "taints": list_of(taint),
    "images": map_of(quantity),
    "attachLimits": map_of(whole_number),
    "unschedulable": flag,
    "pressure": list_of(one_of("memory", "disk", "pid")),
}


def node(value: Any, path: FieldPath) -> Manifest:
    return record(value, path, NODE_KEYS, ("name",))


def nodes(value: Any, path: FieldPath) -> list[Manifest]:
    entries: list[Manifest] = list_of(node)(value, path)
    first_use: dict[str, int] = {}
    is_ascii = compact_json(entries).isascii()
    for index, entry in enumerate(entries):
        if first_use.setdefault(entry["name"], index) != index:
            at = (*path, index, "name")
            problem = Message(
                "{field} is {name}, which an earlier node has too.", field=field_name(at), name=entry["name"]
            )
            raise KeyFaultError(at, problem)
        # The API server would refuse these too, but without the line, and often for a character that cannot be seen.
        for key in () if is_ascii else ("name", "labels", "taints"):
            if not compact_json(entry.get(key)).isascii():
                at = (*path, index, key)
                problem = Message("{field} takes only ASCII letters, digits and signs.", field=field_name(at))
                raise KeyFaultError(at, problem)
    return entries


POOL_KEYS: dict[str, Validator] = {
    "name": text,
    "min": whole_number,
    "max": whole_number,
    "startSeconds": number_between(1, 900),
} | {
    key: NODE_KEYS[key] for key in ("cpu", "memory", "pods", "resources", "devices", "labels", "taints", "attachLimits")
}


def pool(value: Any, path: FieldPath) -> Manifest:
    given = record(value, path, POOL_KEYS, ("name", "max"))
    if given.get("min", 0) > given["max"]:
        at = (*path, "min")
        raise KeyFaultError(at, Message("{field} must not be above max.", field=field_name(at)))
    return given


def pools(value: Any, path: FieldPath) -> list[Manifest]:
    entries: list[Manifest] = short_list_of(pool, MOST_POOLS)(value, path)
    for index, entry in enumerate(entries):
        if any(entry["name"] == earlier["name"] for earlier in entries[:index]):
            at = (*path, index, "name")
            problem = Message(
                "{field} is {name}, which an earlier pool has too.", field=field_name(at), name=entry["name"]
            )
            raise KeyFaultError(at, problem)
    return entries


def usage_change(value: Any, path: FieldPath) -> Manifest:
    given = record(value, path, dict.fromkeys(("cpu", TOTAL_CPU, "memory", "ephemeral-storage"), quantity))
    if not given:
        raise missing_key(path, "cpu")
    return usage(given, path)


def usage(value: Any, path: FieldPath) -> Manifest:
    given: Manifest = map_of(quantity)(value, path)
    if any(str(key).startswith("total") and (key != TOTAL_CPU or "cpu" in given) for key in given):
        problem = Message(
            "{field} takes cpu for each pod, or totalCpu for all of them together. There is no other total.",
            field=field_name(path),
        )
        raise KeyFaultError(path, problem)
    return given


IMAGE_KEYS: dict[str, Validator] = {
    "tags": list_of(prose),
    "ports": list_of(whole_number),
    "pages": map_of(text),
    "log": list_of(prose),
    "needs": list_of(prose),
    "startSeconds": whole_number,
    "script": text,
    "files": map_of(text),
    "user": whole_number,
}


def image(value: Any, path: FieldPath) -> Manifest:
    if re.search("[:@]", str(path[-1]).rpartition("/")[2]):
        problem = Message(
            "{field} must be an image's name without a tag. List its tags under tags.", field=field_name(path)
        )
        raise KeyFaultError(path, problem)
    return record(value or {}, path, IMAGE_KEYS)


def manifest(value: Any, path: FieldPath) -> Manifest:
    given = mapping(value, path)
    if type(given.get("apiVersion")) is type(given.get("kind")) is str and type(given.get("metadata")) is dict:
        return given  # at once, since a scenario may have 200,000
    for key, validate in {"apiVersion": text, "kind": text, "metadata": mapping}.items():
        if given.get(key) is None:
            raise missing_key(path, key)
        validate(given[key], (*path, key))
    return given


def manifests(value: Any, path: FieldPath) -> list[Manifest]:
    """A List stands for its items."""
    found: list[Manifest] = []
    for index, entry in enumerate(sequence(value, path)):
        if isinstance(entry, dict) and entry.get("kind") == "List":
            found += manifests(entry.get("items") or [], (*path, index, "items"))
        else:
            found.append(manifest(entry, (*path, index)))
    return found


def api_path(value: Any, path: FieldPath) -> str:
    if not prose(value, path).startswith("/"):
        problem = Message("{field} must be a path such as /api/v1/namespaces/default/pods.", field=field_name(path))
        raise KeyFaultError(path, problem)
    return str(value)


REQUEST_KEYS: dict[str, Validator] = {
    "method": one_of(*WRITE_VERBS),
    "path": api_path,
    "patchType": one_of(*get_args(PatchType)),
    "client": prose,
    "session": prose,
    "body": lambda value, _: value,
}


def request(value: Any, path: FieldPath) -> Manifest:
    return record(value, path, REQUEST_KEYS, ("method", "path"))


def slide(value: Any, path: FieldPath) -> str:
    if len(words := nonblank_text(prose(value, path), path)) > LONGEST_SLIDE:
        problem = Message("{field} must have from 1 to {most} characters.", field=field_name(path), most=LONGEST_SLIDE)
        raise KeyFaultError(path, problem)
    return words


def minutes(value: Any, path: FieldPath) -> Any:
    if type(value) not in (int, float) or not 0 <= value <= MOST_MINUTES:
        problem = Message("{field} must be a number from 0 to {most}.", field=field_name(path), most=MOST_MINUTES)
        raise KeyFaultError(path, problem)
    return value


def scenario_of(given: Manifest) -> Scenario:
    values: dict[str, Any] = {key: tuple(value) if isinstance(value, list) else value for key, value in given.items()}
    return Scenario(**values)


START_KEYS = ("cluster", "clock", "nodes", "pools", "scheduler", "objects", "usage", "images", "files", "setup")


def start(value: Any, path: FieldPath) -> Scenario:
    return scenario_of(record(value, path, {key: SCENARIO_KEYS[key] for key in START_KEYS}))


CLUSTER_ACTIONS = ("run", "write", "node", "usage", "request")
CLASS_ACTIONS = ("slide", "start", "exercise")
STEP_KEYS: dict[str, Validator] = dict.fromkeys(("run", "saved", "opened", "write", "text"), text) | {
    "node": node,
    "usage": map_of(usage_change),
    "request": request,
    "fetched": map_of(text),
    "waited": number_between(0, MAX_CLOCK_SECONDS),
    "caption": prose,
    "notes": prose,
    "slide": slide,
    "start": start,
    "exercise": lambda value, path: nonblank_text(prose(value, path), path),
    "question": question,
    "minutes": minutes,
}


def step(value: Any, path: FieldPath) -> Step:
    if not isinstance(value, dict):
        return Step(run=text(value, path))
    if any(" " in key for key in value):
        problem = Message(
            "{field} holds a colon and a space, so YAML reads it as a mapping. Put the line in quotes.",
            field=field_name(path),
        )
        raise KeyFaultError(path, problem)
    given = record(value, path, STEP_KEYS)
    actions, asked = given.keys() & {*CLUSTER_ACTIONS, *CLASS_ACTIONS}, given.get("question")
    if len(actions) != 1 and (actions or not asked):
        problem = Message(
            "{field} needs exactly one of run, write, node, usage, request, slide, start and exercise.",
            field=field_name(path),
        )
        raise KeyFaultError(path, problem)
    if asked and not actions & {*CLUSTER_ACTIONS} and (actions or asked.kind != "choice"):
        at = (*path, "question")
        problem = Message(
            "{field} must be on a step that changes the cluster. Only a multiple choice can be a step of its own.",
            field=field_name(at),
        )
        raise KeyFaultError(at, problem)
    for key, partner in (("saved", "run"), ("fetched", "run"), ("opened", "saved"), ("text", "write")):
        if key in given and partner not in given:
            at = (*path, key)
            raise KeyFaultError(at, Message("{field} goes only with {key}.", field=field_name(at), key=partner))
    return Step(**given)


def cluster_step(value: Any, path: FieldPath) -> Step:
    """One that nobody watches."""
    if isinstance(value, dict) and (for_class := sorted(value.keys() & {*CLASS_ACTIONS, "question"})):
        at = (*path, for_class[0])
        raise KeyFaultError(at, Message("{field} goes only in a scenario's steps.", field=field_name(at)))
    return step(value, path)


SCENARIO_KEYS: dict[str, Validator] = {
    "version": version,
    "title": prose,
    "description": prose,
    "kubernetes": one_of(*KUBERNETES_VERSIONS),
    "seed": whole_number,
    "cluster": one_of("bare", "kubeadm"),
    "snapshot": flag,
    "omitted": map_of(whole_number),
    "clock": timestamp,
    "nodes": nodes,
    "pools": pools,
    "scheduler": mapping,
    "objects": manifests,
    "usage": map_of(usage),
    "images": map_of(image),
    "files": map_of(text),
    "setup": list_of(cluster_step),
    "steps": list_of(step),
    "exercise": mapping,
    "variant": whole_number,
    "digest": text,
}
