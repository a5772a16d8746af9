"""The scenario file: read as strictly as a manifest, and written without loss."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import fields
from difflib import get_close_matches
from typing import Any

from simulator.api.settings import KUBERNETES_VERSIONS
from simulator.clock import parse_time
from simulator.kube.go_format import compact_json
from simulator.kube.objects import FieldPath, Manifest, path_text
from simulator.kube.quantity import QuantityError, parse_quantity
from simulator.kube.taints import EFFECTS
from simulator.limits import MEGABYTE, WEB, Limits
from simulator.manifests.reading import ReadError, decode_text, read_documents
from simulator.manifests.writing import to_yaml
from simulator.manifests.yaml_values import FLOAT, LETTERS, kubectl_scalar
from simulator.scenario import Scenario, ScenarioError, ScenarioTooLargeError, Step

FORMAT_VERSION = 1
OVERRIDABLE = ("kubernetes", "seed", "variant")  # so that a script can append them to any scenario
Check = Callable[[Any, FieldPath], Any]


class KeyFaultError(ScenarioError):
    def __init__(self, path: FieldPath, problem: str) -> None:
        super().__init__(f"{path_text(path) or 'The scenario'} {problem}")
        self.path = path


def scenario_scalar(text: str) -> Any:
    """As in kubectl, except that y, n and 1e3 are text: that is how YAML libraries write such text."""
    has_exponent = "e" in text.lower() and "." not in text and FLOAT.fullmatch(text)
    return text if text in LETTERS or has_exponent else kubectl_scalar(text)


def text(value: Any, path: FieldPath) -> str:
    if not isinstance(value, str):
        raise KeyFaultError(path, "must be text. Put it in quotes.")
    return value


def prose(value: Any, path: FieldPath) -> str:
    if "\0" in (words := str(value) if type(value) is int else text(value, path)):
        raise KeyFaultError(path, "must not hold a NUL character.")
    return words


def whole_number(value: Any, path: FieldPath) -> int:
    if type(value) is not int or not 0 <= value < 2**63:
        raise KeyFaultError(path, "must be a whole number, 0 or more, without quotes.")
    return value


def flag(value: Any, path: FieldPath) -> bool:
    if not isinstance(value, bool):
        raise KeyFaultError(path, "must be true or false.")
    return value


def quantity(value: Any, path: FieldPath) -> Any:
    try:
        if parse_quantity(str(value).strip()).amount >= 0:
            return value
    except QuantityError as error:
        if "limit" in str(error):
            raise KeyFaultError(path, f"is too large: {error}.") from error
    raise KeyFaultError(path, f"must be a quantity such as 4, 500m or 8Gi, not {str(value)[:40]}.")


def moment(value: Any, path: FieldPath) -> str:
    try:
        if 0 <= parse_time(text(value, path)) < 2**37:
            return str(value)
    except ValueError:
        pass
    raise KeyFaultError(path, "must be a time such as 2026-01-31T10:00:00Z.")


def taint(value: Any, path: FieldPath) -> str:
    if not isinstance(value, str) or value.partition(":")[2] not in EFFECTS:
        raise KeyFaultError(path, f"must read key=value:Effect or key:Effect. The effects are {', '.join(EFFECTS)}.")
    return value


def mapping(value: Any, path: FieldPath) -> Manifest:
    if not isinstance(value, dict):
        raise KeyFaultError(path, "must be a mapping of key: value lines.")
    return value


def one_of(*choices: str) -> Check:
    def check(value: Any, path: FieldPath) -> str:
        if str(value) not in choices:
            raise KeyFaultError(path, f"must be one of {', '.join(choices)}, not {str(value)[:40]}.")
        return str(value)

    return check


def list_of(item: Check) -> Check:
    def check(value: Any, path: FieldPath) -> list[Any]:
        if not isinstance(value, list):
            raise KeyFaultError(path, "must be a list: start each item with a dash.")
        return [item(entry, (*path, index)) for index, entry in enumerate(value)]

    return check


def map_of(item: Check) -> Check:
    def check(value: Any, path: FieldPath) -> Manifest:
        return {key: item("" if entry is None else entry, (*path, key)) for key, entry in mapping(value, path).items()}

    return check


def record(value: Any, path: FieldPath, keys: Mapping[str, Check], required: tuple[str, ...] = ()) -> Manifest:
    """A mapping with known keys. A key without a value counts as absent."""
    for key in mapping(value, path):
        if key not in keys:
            close = get_close_matches(key.lower()[:100], keys, n=1)
            advice = f"Did you mean {close[0]}?" if close else f"The keys here are {', '.join(keys)}."
            raise KeyFaultError((*path, key), f"is not a known key. {advice}")
    for key in required:
        if value.get(key) in (None, ""):
            raise KeyFaultError(path, f"needs the key {key}.")
    return {key: keys[key](entry, (*path, key)) for key, entry in value.items() if entry is not None}


NODE_KEYS: dict[str, Check] = {
    "name": text,
    "role": one_of("control-plane", "worker"),
    "cpu": quantity,
    "memory": quantity,
    "pods": whole_number,
    "resources": map_of(quantity),
    "labels": map_of(text),
    "taints": list_of(taint),
    "images": map_of(quantity),
    "unschedulable": flag,
    "pressure": list_of(one_of("memory", "disk", "pid")),
}


def node(value: Any, path: FieldPath) -> Manifest:
    return record(value, path, NODE_KEYS, ("name",))


def nodes(value: Any, path: FieldPath) -> list[Manifest]:
    entries: list[Manifest] = list_of(node)(value, path)
    first_use: dict[str, int] = {}
    for index, entry in enumerate(entries):
        if first_use.setdefault(entry["name"], index) != index:
            raise KeyFaultError((*path, index, "name"), f"is {entry['name']}, which an earlier node has too.")
        # The API server would refuse these too, but without the line, and often for a character that cannot be seen.
        for key in ("name", "labels", "taints"):
            if not compact_json(entry.get(key)).isascii():
                raise KeyFaultError((*path, index, key), "takes only ASCII letters, digits and signs.")
    return entries


def manifest(value: Any, path: FieldPath) -> Manifest:
    for key, check in {"apiVersion": text, "kind": text, "metadata": mapping}.items():
        if mapping(value, path).get(key) is None:
            raise KeyFaultError(path, f"needs the key {key}.")
        check(value[key], (*path, key))
    return mapping(value, path)


def manifests(value: Any, path: FieldPath) -> list[Manifest]:
    """A List stands for its items."""
    found: list[Manifest] = []
    for index, entry in enumerate(list_of(mapping)(value, path)):
        if entry.get("kind") == "List":
            found += manifests(entry.get("items") or [], (*path, index, "items"))
        else:
            found.append(manifest(entry, (*path, index)))
    return found


STEP_KEYS: dict[str, Check] = dict.fromkeys(("run", "saved", "write", "text"), text) | {
    "node": node,
    "caption": prose,
    "notes": prose,
}


def step(value: Any, path: FieldPath) -> Step:
    if not isinstance(value, dict):
        return Step(run=text(value, path))
    if any(" " in key for key in value):
        raise KeyFaultError(path, "holds a colon and a space, so YAML reads it as a mapping. Put the line in quotes.")
    given = record(value, path, STEP_KEYS)
    if len(given.keys() & {"run", "write", "node"}) != 1:
        raise KeyFaultError(path, "needs exactly one of run, write and node.")
    for key, partner in (("saved", "run"), ("text", "write")):
        if key in given and partner not in given:
            raise KeyFaultError((*path, key), f"goes only with {partner}.")
    return Step(**given)


def version(value: Any, path: FieldPath) -> int:
    if str(value) != str(FORMAT_VERSION):
        raise KeyFaultError(path, f"is {str(value)[:40]}, but this Podium reads version {FORMAT_VERSION}.")
    return FORMAT_VERSION


SCENARIO_KEYS: dict[str, Check] = {
    "version": version,
    "title": prose,
    "description": prose,
    "kubernetes": one_of(*KUBERNETES_VERSIONS),
    "seed": whole_number,
    "cluster": one_of("bare", "kubeadm"),
    "clock": moment,
    "nodes": nodes,
    "scheduler": mapping,
    "objects": manifests,
    "usage": map_of(map_of(quantity)),
    "files": map_of(text),
    "setup": list_of(step),
    "steps": list_of(step),
    "exercise": mapping,
    "variant": whole_number,
    "digest": text,
}


def parse_steps(data: Any) -> tuple[Step, ...]:
    return tuple(list_of(step)(data, ("steps",)))


def check_counts(data: Manifest, limits: Limits) -> None:
    """Ahead of all other checks, so that the refusal does not wait for them."""
    lists = {key: value for key, value in data.items() if isinstance(value, list)}
    kinds = [item.get("kind") for item in lists.get("objects", ()) if isinstance(item, dict)]
    for what, count, most in (
        ("nodes", len(lists.get("nodes", ())) + kinds.count("Node"), limits.nodes),
        ("pods", kinds.count("Pod"), limits.pods),
        ("steps", max(len(lists.get(key, ())) for key in ("setup", "steps")), limits.steps),
    ):
        if count > most:
            raise ScenarioError(f"Podium's limit is {most:,} {what}, and this scenario has {count:,}.")


def scenario_from_data(data: Any, limits: Limits = WEB) -> Scenario:
    if isinstance(data, dict) and "apiVersion" in data and "kind" in data:
        raise ScenarioError("This is a Kubernetes manifest, not a scenario. Import it, or put it under files.")
    check_counts(mapping(data, ()), limits)
    given = record(data, (), SCENARIO_KEYS)
    given.pop("version", None)
    values: Manifest = {key: tuple(value) if isinstance(value, list) else value for key, value in given.items()}
    return Scenario(**values)


def load_scenario(content: str | bytes, limits: Limits = WEB) -> Scenario:
    """Raises ScenarioError with the line and the cause."""
    if len(content) > limits.scenario_bytes:
        raise ScenarioTooLargeError(f"Podium's limit is {limits.scenario_bytes // MEGABYTE} MB for a scenario.")
    try:
        source = decode_text(content) if isinstance(content, bytes) else content
        longest = {"nodes": limits.nodes, "steps": limits.steps}
        documents = read_documents(source, scenario_scalar, strict=True, overridable=OVERRIDABLE, longest=longest)
        if documents and documents[-1].error:
            raise documents[-1].error
    except ReadError as error:
        raise ScenarioError(error.sentence) from error
    if not documents:
        raise ScenarioError("The file is empty. A scenario has nodes, and usually files and steps.")
    try:
        scenario = scenario_from_data(documents[0].value, limits)
    except KeyFaultError as error:
        if slip := documents[0].slip_in(error.path):
            raise ScenarioError(f"Line {slip.line}: {slip.cause}") from error
        raise ScenarioError(f"Line {documents[0].lines_of(error.path)[0]}: {error}") from error
    if len(documents) > 1:
        raise ScenarioError(f"Line {documents[1].line}: a scenario is one YAML document, and a second starts here.")
    return scenario


def changed_fields(value: Step | Scenario) -> Manifest:
    blank = type(value)()
    pairs = ((field.name, getattr(value, field.name)) for field in fields(value))
    return {
        name: list(item) if isinstance(item, tuple) else item for name, item in pairs if item != getattr(blank, name)
    }


def step_to_data(value: Step) -> str | Manifest:
    given = changed_fields(value)
    if given.keys() <= {"run"}:
        return value.run
    return given if given.keys() & {"write", "node"} else {"run": value.run, **given}


def scenario_to_data(scenario: Scenario) -> Manifest:
    """The Kubernetes version is always written, so a later default cannot change a saved scenario."""
    given: Manifest = changed_fields(scenario) | {"version": FORMAT_VERSION, "title": scenario.title}
    given["kubernetes"] = scenario.kubernetes
    for key in given.keys() & {"setup", "steps"}:
        given[key] = [step_to_data(item) for item in given[key]]
    return {key: given[key] for key in SCENARIO_KEYS if key in given}


def dump_scenario(scenario: Scenario) -> str:
    return to_yaml(scenario_to_data(scenario), sort_keys=False, width=1_000_000)
