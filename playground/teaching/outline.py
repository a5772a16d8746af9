"""A scenario's steps as the items of a class: slides, steps, questions, files and exercises."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from playground.core.language import content
from playground.core.visitors import fingerprint
from playground.scenarios.workspaces import packed
from playground.stage.class_steps import plain, question_text, step_label
from simulator.messages import Message, paragraph
from simulator.rest.actions import Action, actions_of
from simulator.scenario import Step

KINDS = {
    "slide": Message("Slide"),
    "step": Message("Step"),
    "question": Message("Question"),
    "file": Message("File"),
    "exercise": Message("Exercise"),
}
HASH_LENGTH = 12


def usage_sentence(name: str, field: str, amount: str) -> Message:
    if field == "totalCpu":
        return Message("The pods of {name} now share a load of {amount} CPU.", name=name, amount=amount)
    if field == "cpu":
        return Message("Each pod of {name} now uses {amount} CPU.", name=name, amount=amount)
    return Message("Each pod of {name} now uses {amount} of {resource}.", name=name, amount=amount, resource=field)


def effect_of(step: Step) -> str:
    """In words, for a step that changes the cluster without a command. Empty for any other."""
    if step.node:
        return Message("Node {name} is added or changed.", name=step.node["name"])
    usage = (step.usage or {}).items()
    return paragraph(*(usage_sentence(name, *field) for name, fields in usage for field in fields.items()))


def title_of(step: Step) -> str:
    """Empty for a step that is known by its command."""
    if step.only_shows or step.start:
        return step_label(step)
    if asked := step.question:
        return plain(question_text(asked.kind, asked.text, asked.about))
    return content(step.caption)


@dataclass(frozen=True)
class Item:
    """One step, or all the requests of a client's command."""

    number: int
    action: Action

    @property
    def step(self) -> Step:
        """The one that holds its caption, notes and question."""
        return self.action.steps[0]

    @property
    def position(self) -> int:
        """How many steps come before it."""
        return self.action.first - 1

    @cached_property
    def hash(self) -> str:
        return fingerprint("".join(packed(self.action.steps)))[:HASH_LENGTH]

    @property
    def id(self) -> str:
        """The hash finds it after another tab has moved it, and the number finds its place after it has changed."""
        return f"{self.number}-{self.hash}"

    @property
    def kind(self) -> str:
        step = self.step
        has = {"slide": step.slide, "exercise": step.exercise, "file": step.write, "question": step.question}
        return next((kind for kind, value in has.items() if value), "step")

    @property
    def kind_name(self) -> str:
        return KINDS[self.kind]

    @property
    def title(self) -> str:
        return title_of(self.step)

    @property
    def effect(self) -> str:
        return effect_of(self.step)

    @property
    def command(self) -> str:
        step = self.step
        return "" if step.only_shows or step.start or self.effect else step.write or self.action.command


def items_of(steps: Sequence[Step]) -> list[Item]:
    return [Item(number, action) for number, action in enumerate(actions_of(steps), 1)]


def nearest(items: Sequence[Item], item_id: str) -> Item | None:
    """The item with this id's hash, or else the one that now has its place."""
    number = item_id.partition("-")[0]
    if not (number.isdecimal() and len(number) < 10):
        return None
    return min(items, key=lambda item: (not is_same(item, item_id), abs(item.number - int(number))), default=None)


def is_same(item: Item, item_id: str) -> bool:
    return item_id.endswith(f"-{item.hash}")


def minutes_of(steps: Sequence[Step]) -> float:
    return round(sum(step.minutes for step in steps), 1)


class Section(NamedTuple):
    title: str
    minutes: float


def sections_of(steps: Sequence[Step]) -> list[Section]:
    """One begins at each slide that starts with a heading of the first level, and at each exercise."""
    starts = [index for index, step in enumerate(steps) if step.slide.startswith("# ") or step.exercise]
    return [
        Section(title_of(steps[start]), minutes_of(steps[start:end]))
        for start, end in zip(starts, [*starts[1:], len(steps)], strict=False)
    ]
