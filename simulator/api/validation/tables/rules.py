"""The words in which the tables are written. A rule takes a value and its path, and gives the faults in it."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Mapping
from typing import Any

from simulator.api.errors import FieldError
from simulator.api.validation import faults
from simulator.api.validation.faults import Faults
from simulator.kube import names
from simulator.kube.objects import FieldPath, Manifest, MapKey, dig

Rule = Callable[[FieldPath, Any], Iterable[FieldError]]
Test = Callable[[Any], object]


class EvenIfMissing:
    """A rule that reads a missing field as an empty string."""

    def __init__(self, rule: Rule) -> None:
        self.rule = rule

    def __call__(self, path: FieldPath, value: Any) -> Iterable[FieldError]:
        return self.rule(path, value)


def all_of(*rules: Rule) -> Rule:
    return lambda path, value: (fault for rule in rules for fault in rule(path, value))


def fields(*of_whole: Rule, **of_field: Rule) -> Rule:
    unconditional = {name for name, rule in of_field.items() if isinstance(rule, EvenIfMissing)}

    def check(path: FieldPath, value: Manifest) -> Faults:
        for name, rule in of_field.items():
            if name in value or name in unconditional:
                yield from rule((*path, name), value.get(name, ""))
        for rule in of_whole:
            yield from rule(path, value)

    return check


def spec(*of_whole: Rule, **of_field: Rule) -> Rule:
    return fields(spec=fields(*of_whole, **of_field))


def items(rule: Rule) -> Rule:
    return lambda path, listed: (fault for at, item in enumerate(listed) for fault in rule((*path, at), item))


def each(*of_whole: Rule, **of_field: Rule) -> Rule:
    return items(fields(*of_whole, **of_field))


def unindexed(rule: Rule) -> Rule:
    """For each item of a list or key of a map, where the message names only the list."""
    return lambda path, listed: (fault for item in listed for fault in rule(path, item))


def keys(rule: Rule) -> Rule:
    return lambda path, pairs: (fault for key in pairs for fault in rule((*path, MapKey(key)), key))


def called(name: str, rule: Rule) -> Rule:
    """For a field that the messages call by another name."""
    return lambda path, value: rule((*path[:-1], name), value)


def when(test: Test, *rules: Rule) -> Rule:
    rule = all_of(*rules)
    return lambda path, value: rule(path, value) if test(value) else ()


def needed(*rules: Rule, why: str = "") -> Rule:
    rule = all_of(*rules)
    return EvenIfMissing(lambda path, value: rule(path, value) if value else [faults.required(path, why)])


def present(*field_names: str) -> Rule:
    return fields(**dict.fromkeys(field_names, REQUIRED))


def text(errors: Callable[[str], list[str]]) -> Rule:
    return lambda path, value: faults.syntax(path, value, errors)


def one_of(*choices: str) -> Rule:
    return lambda path, value: faults.supported(path, value, choices)


def must(test: Test, why: str) -> Rule:
    return lambda path, value: () if test(value) else [faults.invalid(path, value, why)]


def between(least: int, most: int, why: str = "") -> Rule:
    return must(lambda value: least <= value <= most, why or f"must be between {least} and {most}, inclusive")


def banned(why: str) -> Rule:
    return lambda path, _: [faults.forbidden(path, why)]


def refused(why: str) -> Rule:
    """As `banned`, where the message calls the value invalid."""
    return lambda path, value: [faults.invalid(path, value, why)]


def missing(why: str) -> Rule:
    """For an object that lacks all of some fields."""
    return lambda path, _: [faults.required(path, why)]


def blank(test: Test, why: str) -> Rule:
    """Refuses a combination of fields, and shows no value."""
    return lambda path, value: [faults.invalid(path, "", why)] if test(value) else ()


def unique(field: str = "") -> Rule:
    """The items of a list, or one field of theirs."""

    def check(path: FieldPath, listed: list[Any]) -> Faults:
        seen: set[Hashable] = set()
        for at, item in enumerate(listed):
            value = item.get(field) if field else item
            if value and value in seen:
                yield faults.duplicate((*path, at, field) if field else (*path, at), value)
            seen.add(value)

    return check


def union(what: str, members: Mapping[str, Rule], spelled: Mapping[str, str] | None = None) -> Rule:
    """The first member that is there is checked, and each later one is refused."""

    def check(path: FieldPath, value: Manifest) -> Faults:
        given = [name for name in members if name in value]
        if not given:
            yield faults.required(path, f"must specify a {what} type")
        for name in given[:1]:
            yield from members[name]((*path, name), value[name])
        for name in given[1:]:
            yield faults.forbidden((*path, dig(spelled, name) or name), f"may not specify more than 1 {what} type")

    return check


def has(*field_names: str) -> Test:
    return lambda value: all(name in value for name in field_names)


def lacks(*field_names: str) -> Test:
    return lambda value: not any(name in value for name in field_names)


def equals(field: str, *choices: object) -> Test:
    return lambda value: value.get(field) in choices


def differs(field: str, *choices: object) -> Test:
    return lambda value: value.get(field) not in choices


def port_or_name(path: FieldPath, value: int | str) -> Iterable[FieldError]:
    return PORT(path, value) if isinstance(value, int) else PORT_NAME(path, value)


ANYTHING = all_of()
REQUIRED = needed()
NOT_NEGATIVE = must(lambda value: value >= 0, faults.NOT_NEGATIVE)
POSITIVE = must(lambda value: value > 0, "must be greater than 0")
PORT = between(1, 65535)
PORT_NAME = text(names.port_name_errors)
PROTOCOL = one_of("SCTP", "TCP", "UDP")
DNS_LABEL = text(names.dns_label_errors)
SUBDOMAIN = text(names.subdomain_errors)
SERVICE_NAME = text(names.service_name_errors)
QUALIFIED_NAME = text(names.label_key_errors)
PATH_SEGMENT = text(names.path_segment_errors)
CONFIG_KEY = text(names.config_key_errors)
IP = text(names.ip_errors)
CIDR = text(names.cidr_errors)
SELECTOR: Rule = faults.selector
TOKEN_LIFETIME = all_of(
    must(lambda seconds: seconds >= 600, "may not specify a duration less than 10 minutes"),
    must(lambda seconds: seconds <= 2**32, "may not specify a duration larger than 2^32 seconds"),
)


def prefixed_path(path: FieldPath, value: str) -> Faults:
    domain, _, rest = value.partition("/")
    if not (domain and rest):
        yield faults.invalid(path, value, 'must be a domain-prefixed path (such as "acme.io/foo")')
    else:
        yield from SUBDOMAIN(path, domain)
        yield from faults.syntax(path, rest, names.url_path_errors)
