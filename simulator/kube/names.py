"""The syntax of names and labels. Each function lists what is wrong, in the API server's words."""

from __future__ import annotations

import re

DNS_LABEL = "[a-z0-9]([-a-z0-9]*[a-z0-9])?"
DNS_SUBDOMAIN = rf"{DNS_LABEL}(\.{DNS_LABEL})*"
SERVICE_NAME = "[a-z]([-a-z0-9]*[a-z0-9])?"
NAME_PART = "([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9]"
LABEL_VALUE = f"({NAME_PART})?"
SOUND_KEY = re.compile(f"({DNS_SUBDOMAIN}/)?{NAME_PART}")
ENDS = "must start and end with an alphanumeric character"
NAME_PART_RULE = f"must consist of alphanumeric characters, '-', '_' or '.', and {ENDS}"


def syntax_rule(rule: str, pattern: str, *examples: str) -> str:
    listed = " or ".join(f"'{example}', " for example in examples)
    return f"{rule} (e.g. {listed}regex used for validation is '{pattern}')"


def problems(text: str, longest: int, rule: str, pattern: str, *examples: str) -> list[str]:
    too_long = [f"must be no more than {longest} characters"] if len(text) > longest else []
    return too_long + ([] if re.fullmatch(pattern, text[:1000]) else [syntax_rule(rule, pattern, *examples)])


def subdomain_errors(name: str) -> list[str]:
    rule = f"a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, '-' or '.', and {ENDS}"
    return problems(name, 253, rule, DNS_SUBDOMAIN, "example.com")


def dns_label_errors(name: str) -> list[str]:
    if "." in name and len(name) <= 63 and not subdomain_errors(name):
        return ["must not contain dots"]
    rule = f"a lowercase RFC 1123 label must consist of lower case alphanumeric characters or '-', and {ENDS}"
    return problems(name, 63, rule, DNS_LABEL, "my-name", "123-abc")


def service_name_errors(name: str) -> list[str]:
    rule = (
        "a DNS-1035 label must consist of lower case alphanumeric characters or '-', "
        "start with an alphabetic character, and end with an alphanumeric character"
    )
    return problems(name, 63, rule, SERVICE_NAME, "my-name", "abc-123")


def path_segment_errors(name: str) -> list[str]:
    if name in (".", ".."):
        return [f"may not be '{name}'"]
    return [f"may not contain '{character}'" for character in "/%" if character in name]


def label_value_errors(value: str) -> list[str]:
    rule = f"a valid label must be an empty string or consist of alphanumeric characters, '-', '_' or '.', and {ENDS}"
    return problems(value, 63, rule, LABEL_VALUE, "MyValue", "my_value", "12345")


def label_key_errors(key: str) -> list[str]:
    """Also for the keys of taints and annotations, and the names of resources."""
    if SOUND_KEY.fullmatch(key[:64]) and len(key) < 64:
        return []
    examples = ("MyName", "my.name", "123-abc")
    *prefixes, name = key.split("/")
    if len(prefixes) > 1:
        rule = syntax_rule(NAME_PART_RULE, NAME_PART, *examples)
        return [f"a qualified name {rule} with an optional DNS subdomain prefix and '/' (e.g. 'example.com/MyName')"]
    in_prefix = (subdomain_errors(prefixes[0]) if prefixes[0] else ["must be non-empty"]) if prefixes else []
    in_name = ([] if name else ["must be non-empty"]) + problems(name, 63, NAME_PART_RULE, NAME_PART, *examples)
    return [*(f"prefix part {text}" for text in in_prefix), *(f"name part {text}" for text in in_name)]
