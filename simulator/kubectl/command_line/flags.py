"""Flags, declared once for parsing, --help and completion."""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

from msgspec import Struct

from simulator.kube.durations import MissingUnitError, parse_duration
from simulator.kubectl.errors import KubectlError
from simulator.messages import Message

Value = str | bool | int | float | list[str]
Support = Literal["simulated", "ignored", "unsimulated"]

TRUTHS = dict.fromkeys(("1", "t", "T", "true", "True", "TRUE"), True) | dict.fromkeys(
    ("0", "f", "F", "false", "False", "FALSE"), False
)


class Flag(NamedTuple):
    name: str
    help: str
    kind: Literal["text", "bool", "int", "duration", "list", "many"] = "text"  # a list splits at commas
    short: str = ""
    default: Value | None = None
    bare: str | None = None  # its value when written without "="
    required: bool = False
    choices: tuple[str, ...] = ()  # for completion
    support: Support = "simulated"

    @property
    def needs_value(self) -> bool:
        return self.kind != "bool" and self.bare is None


class FlagError(KubectlError):
    """`unknown` is the flag as typed, when there is no such flag."""

    def __init__(self, message: str, unknown: str = "", *, hint: str = "") -> None:
        super().__init__(message, hint=hint)
        self.unknown = unknown


class Parsed(Struct, frozen=True):
    args: list[str]
    dash: int | None  # how many args came before "--"
    values: dict[str, Value]


def parse_flags(words: Sequence[str], flags: Sequence[Flag]) -> Parsed:
    by_name = {flag.name: flag for flag in flags}
    by_letter = {flag.short: flag for flag in flags if flag.short}
    args: list[str] = []
    values: dict[str, Value] = {}
    rest = iter(words)

    def take(flag: Flag, attached: str | None, shown: str) -> None:
        text = attached if attached is not None else next(rest, None) if flag.needs_value else flag.bare or "true"
        if text is None:
            raise FlagError(f"flag needs an argument: {shown}")
        value, earlier = converted(flag, text), values.get(flag.name)
        if isinstance(earlier, list) and isinstance(value, list):
            earlier.extend(value)
        else:
            values[flag.name] = value

    def take_letters(letters: str) -> None:
        for index, letter in enumerate(letters):
            flag = by_letter.get(letter)
            if flag is None:
                raise FlagError(f"unknown shorthand flag: '{letter}' in -{letters[index:]}", f"-{letters}")
            if index + 1 < len(letters) and (flag.needs_value or letters[index + 1] == "="):
                take(flag, letters[index + 1 :].removeprefix("="), "")
                return
            take(flag, None, f"'{letter}' in -{letter}")

    for word in rest:
        if word == "--":
            return Parsed([*args, *rest], len(args), values)
        if word.startswith("--"):
            name, equals, text = word[2:].partition("=")
            if not name or name.startswith("-"):
                raise FlagError(f"bad flag syntax: {word}")
            if name.replace("_", "-") not in by_name:
                raise FlagError(f"unknown flag: --{name}", f"--{name}")
            take(by_name[name.replace("_", "-")], text if equals else None, word)
        elif word.startswith("-") and word != "-":
            take_letters(word[1:])
        else:
            args.append(word)
    return Parsed(args, None, values)


def converted(flag: Flag, text: str) -> Value:
    try:
        if flag.kind == "bool":
            if text not in TRUTHS:
                raise ValueError(f'strconv.ParseBool: parsing "{text}": invalid syntax')
            return TRUTHS[text]
        if flag.kind == "int":
            return parse_integer(text, "ParseInt")
        if flag.kind == "duration":
            return parse_duration(text)
    except ValueError as error:
        names = f"-{flag.short}, --{flag.name}" if flag.short else f"--{flag.name}"
        hint = Message("A time needs its unit, as in 30s or 5m.") if isinstance(error, MissingUnitError) else ""
        raise FlagError(f'invalid argument "{text}" for "{names}" flag: {error}', hint=hint) from error
    if flag.kind == "list":
        return text.split(",") if text else []
    return [text] if flag.kind == "many" else text


def parse_integer(text: str, parser: str) -> int:
    if not re.fullmatch(r"[+-]?[0-9]+", text):
        raise ValueError(f'strconv.{parser}: parsing "{text}": invalid syntax')
    if len(text) > 19:
        raise ValueError(f'strconv.{parser}: parsing "{text}": value out of range')
    return int(text)


def terse(spelling: str, support: Support) -> Flag:
    short, _, name = spelling.rpartition("|")
    return Flag(name.rstrip("="), "", "text" if name.endswith("=") else "bool", short, support=support)


def ignored(*spellings: str) -> tuple[Flag, ...]:
    """Real flags that make no difference here. "q|quiet" has a letter, and "raw=" takes a value."""
    return tuple(terse(spelling, "ignored") for spelling in spellings)


def unsimulated(*spellings: str) -> tuple[Flag, ...]:
    """Real flags that Podium refuses in its own words, spelled as for `ignored`."""
    return tuple(terse(spelling, "unsimulated") for spelling in spellings)


def with_global(own: Sequence[Flag]) -> tuple[Flag, ...]:
    """A verb's own flag hides a global one of the same name."""
    names = {flag.name for flag in own}
    return (*(flag for flag in GLOBAL if flag.name not in names), *own)


GLOBAL = (
    Flag("namespace", "The namespace to work in.", short="n"),
    Flag("context", "The kubeconfig context to use."),
    Flag("help", "Show this help.", "bool", "h"),
    Flag("warnings-as-errors", "Fail when the server warns.", "bool"),
    *ignored("kubeconfig=", "kuberc=", "cache-dir=", "request-timeout=", "v|v=", "vmodule=", "log-flush-frequency="),
    *ignored("disable-compression", "insecure-skip-tls-verify", "match-server-version", "profile=", "profile-output="),
    *unsimulated("as=", "as-group=", "as-uid=", "cluster=", "user=", "s|server=", "token=", "username=", "password="),
    *unsimulated("certificate-authority=", "client-certificate=", "client-key=", "tls-server-name="),
)
OUTPUT = Flag(
    "output",
    "Print as yaml, json, name or jsonpath=TEMPLATE.",
    short="o",
    choices=("json", "jsonpath=", "name", "yaml"),
)
SHOW_MANAGED_FIELDS = Flag("show-managed-fields", "With -o yaml or json, show who owns each field.", "bool")
TEMPLATE = (
    Flag("template", "The template for -o jsonpath or -o go-template."),
    Flag("allow-missing-template-keys", "With =false, a missing field is an error.", "bool", default=True),
    SHOW_MANAGED_FIELDS,
)
PRINTING = (OUTPUT, *TEMPLATE)
SELECTOR = Flag("selector", "Choose by labels: app=web, 'env in (a,b)' or '!tier'.", short="l")
FIELD_SELECTOR = Flag("field-selector", "Choose by fields, such as spec.nodeName=node01.")
ALL = Flag("all", "Choose every object of the kind.", "bool")
ALL_NAMESPACES = Flag("all-namespaces", "Look in every namespace.", "bool", "A")
NO_HEADERS = Flag("no-headers", "Leave out the column names.", "bool")
LOCAL = Flag("local", "Change the manifests of -f and print them, leaving the cluster alone.", "bool")
RECORD = Flag("record", "Keep this command as the change's cause (deprecated).", "bool")
TIMEOUT = Flag("timeout", "How long to wait, such as 30s.", "duration")
FILES = (
    Flag("filename", "A file or folder of manifests, or - for standard input.", "list", "f"),
    Flag("recursive", "Read the folders inside -f too.", "bool", "R"),
    *unsimulated("k|kustomize="),
)
DRY_RUN = Flag(
    "dry-run", "Change nothing: client only prints, server also checks.", bare="unchanged", choices=("client", "server")
)
FIELD_MANAGER = Flag("field-manager", "The name that will own the fields that this changes.")
WRITING = (DRY_RUN, *PRINTING, FIELD_MANAGER)
VALIDATE = Flag("validate", "What to do about unknown fields: strict, warn or ignore.", default="strict", bare="strict")
SAVE_CONFIG = Flag("save-config", "Keep the manifest in an annotation, for a later apply.", "bool")
