"""Reads a scenario as strictly as a manifest."""

from __future__ import annotations

from typing import Any

from simulator.limits import MEGABYTE, WEB, Limits
from simulator.manifests.reading import ReadError, decode_text, documents_in
from simulator.manifests.yaml_values import FLOAT, LETTERS, Dialect, at_line, kubectl_scalar
from simulator.messages import Message
from simulator.scenario import Scenario, ScenarioError, ScenarioTooLargeError, Step
from simulator.scenario_file.keys import SCENARIO_KEYS, scenario_of, step, version
from simulator.scenario_file.sizes import check_counts, exceeded_limit, skim_counts
from simulator.validators import KeyFaultError, list_of, mapping, record

OVERRIDABLE = ("kubernetes", "seed", "variant")  # so that a script can append them to any scenario


def scenario_scalar(text: str) -> Any:
    """As in kubectl, except that y, n and 1e3 are text: that is how YAML libraries write such text."""
    has_exponent = "e" in text.lower() and "." not in text and FLOAT.fullmatch(text)
    return text if text in LETTERS or has_exponent else kubectl_scalar(text)


class ScenarioDialect(Dialect):
    def __init__(self, limits: Limits) -> None:
        super().__init__(scenario_scalar, strict=True)
        self.limits = limits

    def may_repeat(self, key: str) -> bool:
        return key in OVERRIDABLE

    def exceeded_limit(self, key: str, length: int) -> Message | None:
        return exceeded_limit(key, length, self.limits)


def parse_steps(data: Any) -> tuple[Step, ...]:
    return tuple(list_of(step)(data, ("steps",)))


def scenario_from_data(data: Any, limits: Limits = WEB) -> Scenario:
    if "apiVersion" in mapping(data, ()) and "kind" in data:
        raise ScenarioError(Message("This is a Kubernetes manifest, not a scenario. Import it, or put it under files."))
    if data.get("version") is not None:  # first, since a later version may have other keys and limits
        version(data["version"], ("version",))
    check_counts(data, limits)
    return scenario_of(record(data, (), SCENARIO_KEYS))


def load_scenario(content: str | bytes, limits: Limits = WEB) -> Scenario:
    """Raises ScenarioError with the line and the cause."""
    if len(content) > limits.scenario_bytes:
        megabytes = limits.scenario_bytes // MEGABYTE
        raise ScenarioTooLargeError(Message("Podium's limit is {size} MB for a scenario.", size=megabytes))
    try:
        text = decode_text(content) if isinstance(content, bytes) else content
        skim_counts([text], limits)
        documents = documents_in(text, ScenarioDialect(limits))
        if documents and documents[-1].error:
            raise documents[-1].error
    except ReadError as error:
        raise ScenarioError(error.sentence) from error
    if not documents:
        raise ScenarioError(Message("The file is empty. A scenario has nodes, and usually files and steps."))
    try:
        scenario = scenario_from_data(documents[0].value, limits)
    except KeyFaultError as error:
        if mistake := documents[0].paste_mistake_in(error.path):
            raise ScenarioError(at_line(mistake.line, mistake.cause)) from error
        raise ScenarioError(at_line(documents[0].lines_of(error.path)[0], str(error))) from error
    if len(documents) > 1:
        problem = Message("a scenario is one YAML document, and a second starts here.")
        raise ScenarioError(at_line(documents[1].line, problem))
    return scenario
