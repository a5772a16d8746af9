"""Podium's own sentences, kept as a template and its parameters until the edge that shows them picks a language.

A message is also its English text, so programs, JSON and the command line can use it as a `str`. Joining one to
other text gives a plain `str` that cannot be translated: put it in a parameter, or use `listed` or `paragraph`.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any, Literal, Protocol, Self

MOST_LISTED = 3

# Chinese has a space beside Latin text, and none between its own characters or beside its punctuation.
WIDE_PUNCTUATION = "\u3001-\u303f\uff01-\uff60"
WIDE = f"\u4e00-\u9fff{WIDE_PUNCTUATION}"
SPACE_BY_PARAMETER = re.compile(r"(?<=\}) | (?=\{)")
SEAM = "\ufdd0"  # not a character, so no text has it
CLOSED_SEAM = f"(?<=[{WIDE}]){SEAM}(?=[{WIDE}])|(?<=[{WIDE_PUNCTUATION}]){SEAM}|{SEAM}(?=[{WIDE_PUNCTUATION}])"


class Catalog(Protocol):
    """A language, as `gettext` and `django.utils.translation` provide it."""

    def gettext(self, message: str, /) -> str: ...

    def ngettext(self, singular: str, plural: str, count: int, /) -> str: ...


class Message(str):
    """The template must be a literal, so that extraction finds it. It follows `str.format`: write {{ for a brace."""

    template: str
    parameters: Mapping[str, Any]

    def __new__(cls, template: str, /, **parameters: object) -> Self:
        message = super().__new__(cls, template.format_map(parameters))
        message.template, message.parameters = template, parameters
        return message

    def __str__(self) -> str:
        """Itself, so that `str(error)` can still be translated."""
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return str.__new__, (type(self), str.__str__(self)), vars(self)

    def template_in(self, catalog: Catalog) -> str:
        return catalog.gettext(self.template)


class Caveat(Message):
    """Says where Podium differs from the real thing. Unlike advice, it is shown in an exam too."""


class Plural(Message):
    """A message whose form depends on `count`, which is also a parameter."""

    forms: tuple[str, str]

    def __new__(cls, singular: str, plural: str, /, *, count: int, **parameters: object) -> Self:
        message = super().__new__(cls, singular if count == 1 else plural, count=count, **parameters)
        message.forms = singular, plural
        return message

    def template_in(self, catalog: Catalog) -> str:
        return catalog.ngettext(*self.forms, self.parameters["count"])


class Content(str):
    """A parameter that may be the text of built-in content, such as a caption. See content_text.py."""


def translate(text: str, catalog: Catalog, content: Callable[[str], str] = str) -> str:
    """Plain text, such as a user's or Kubernetes' own, stays as it is."""
    if isinstance(text, Content):
        return content(text)
    if not isinstance(text, Message):
        return text
    parameters = {name: translate(value, catalog, content) for name, value in text.parameters.items()}
    template = text.template_in(catalog)
    said = template.format_map(parameters)
    if said.isascii():
        return said
    # A translator cannot know whether a parameter will be a name or a phrase, so its spaces are settled here.
    return re.sub(CLOSED_SEAM, "", SPACE_BY_PARAMETER.sub(SEAM, template).format_map(parameters)).replace(SEAM, " ")


def message_to_data(value: object) -> Any:
    """As JSON holds it, so that a stored message can still be shown in each reader's language."""
    if isinstance(value, Content):
        return {"content": value}
    if not isinstance(value, Message):
        return value if isinstance(value, int | float) else str(value)
    forms = value.forms if isinstance(value, Plural) else [value.template]
    return {"forms": forms, "parameters": {name: message_to_data(item) for name, item in value.parameters.items()}}


def message_from_data(data: Any) -> Any:
    if not isinstance(data, dict):
        return data
    if "content" in data:
        return Content(data["content"])
    kind = Plural if len(data["forms"]) == 2 else Message
    return kind(*data["forms"], **{name: message_from_data(item) for name, item in data["parameters"].items()})


def listed(items: Iterable[object], conjunction: Literal["and", "or"] = "and", most: int = MOST_LISTED) -> str:
    """Such as "a, b and c", or "a, b, c and 4 more"."""
    words = [str(item) for item in items]
    if len(words) > most + 1:
        words[most:] = [Plural("{count} more", "{count} more", count=len(words) - most)]
    if len(words) < 2:
        return words[0] if words else ""
    others, last = comma_separated(words[:-1]), words[-1]
    if conjunction == "or":
        return Message("{others} or {last}", others=others, last=last)
    return Message("{others} and {last}", others=others, last=last)


def comma_separated(items: Iterable[object]) -> str:
    words = [str(item) for item in items]
    if len(words) < 2:
        return words[0] if words else ""
    half = len(words) // 2  # so that a long list does not nest deeply
    return Message("{first}, {second}", first=comma_separated(words[:half]), second=comma_separated(words[half:]))


def paragraph(*sentences: str) -> str:
    """Whole sentences, one after another. Empty ones are left out."""
    said = [sentence for sentence in sentences if sentence]
    if len(said) < 2:
        return said[0] if said else ""
    half = len(said) // 2
    return Message("{first} {second}", first=paragraph(*said[:half]), second=paragraph(*said[half:]))
