"""The syntax of names and labels. Each function lists what is wrong, in the API server's words."""

from __future__ import annotations

import re
from collections.abc import Callable
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address, ip_network

DNS_LABEL = "[a-z0-9]([-a-z0-9]*[a-z0-9])?"
DNS_SUBDOMAIN = rf"{DNS_LABEL}(\.{DNS_LABEL})*"
SERVICE_NAME = "[a-z]([-a-z0-9]*[a-z0-9])?"
NAME_PART = "([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9]"
LABEL_VALUE = f"({NAME_PART})?"
SOUND_SUBDOMAIN = re.compile(r"[a-z0-9]++(?:(?:-++|\.)[a-z0-9]++)*+")  # DNS_SUBDOMAIN, without backtracking
SOUND_VALUE = re.compile(LABEL_VALUE)
SOUND_KEY = re.compile(f"({DNS_SUBDOMAIN}/)?{NAME_PART}")
ENDS = "must start and end with an alphanumeric character"
NAME_PART_RULE = f"must consist of alphanumeric characters, '-', '_' or '.', and {ENDS}"


def syntax_rule(rule: str, pattern: str, *examples: str) -> str:
    listed = " or ".join(f"'{example}', " for example in examples)
    return f"{rule} (e.g. {listed}regex used for validation is '{pattern}')"


def syntax_errors(text: str, longest: int, rule: str, pattern: str, *examples: str) -> list[str]:
    too_long = [f"must be no more than {longest} characters"] if len(text) > longest else []
    return too_long + ([] if re.fullmatch(pattern, text[:1000]) else [syntax_rule(rule, pattern, *examples)])


def subdomain_errors(name: str) -> list[str]:
    if len(name) <= 253 and SOUND_SUBDOMAIN.fullmatch(name):
        return []
    rule = f"a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, '-' or '.', and {ENDS}"
    return syntax_errors(name, 253, rule, DNS_SUBDOMAIN, "example.com")


def dns_label_errors(name: str) -> list[str]:
    if "." in name and len(name) <= 63 and not subdomain_errors(name):
        return ["must not contain dots"]
    rule = f"a lowercase RFC 1123 label must consist of lower case alphanumeric characters or '-', and {ENDS}"
    return syntax_errors(name, 63, rule, DNS_LABEL, "my-name", "123-abc")


def service_name_errors(name: str) -> list[str]:
    rule = (
        "a DNS-1035 label must consist of lower case alphanumeric characters or '-', "
        "start with an alphabetic character, and end with an alphanumeric character"
    )
    return syntax_errors(name, 63, rule, SERVICE_NAME, "my-name", "abc-123")


def path_segment_errors(name: str) -> list[str]:
    if name in (".", ".."):
        return [f"may not be '{name}'"]
    return [f"may not contain '{character}'" for character in "/%" if character in name]


def label_value_errors(value: str) -> list[str]:
    if len(value) < 64 and SOUND_VALUE.fullmatch(value):
        return []
    rule = f"a valid label must be an empty string or consist of alphanumeric characters, '-', '_' or '.', and {ENDS}"
    return syntax_errors(value, 63, rule, LABEL_VALUE, "MyValue", "my_value", "12345")


def label_key_errors(key: str) -> list[str]:
    """Also for the keys of taints and annotations, and the names of resources."""
    if len(key) < 64 and SOUND_KEY.fullmatch(key):
        return []
    examples = ("MyName", "my.name", "123-abc")
    *prefixes, name = key.split("/")
    if len(prefixes) > 1:
        rule = syntax_rule(NAME_PART_RULE, NAME_PART, *examples)
        return [f"a qualified name {rule} with an optional DNS subdomain prefix and '/' (e.g. 'example.com/MyName')"]
    in_prefix = (subdomain_errors(prefixes[0]) if prefixes[0] else ["must be non-empty"]) if prefixes else []
    in_name = ([] if name else ["must be non-empty"]) + syntax_errors(name, 63, NAME_PART_RULE, NAME_PART, *examples)
    return [*(f"prefix part {text}" for text in in_prefix), *(f"name part {text}" for text in in_name)]


def as_prefix(errors: Callable[[str], list[str]]) -> Callable[[str], list[str]]:
    """For the start of a name, which may end in a dash."""
    return lambda prefix: errors(f"{prefix[:-2]}a" if len(prefix) > 1 and prefix.endswith("-") else prefix)


def wildcard_errors(host: str) -> list[str]:
    rule = (
        "a wildcard DNS-1123 subdomain must start with '*.', followed by a valid DNS subdomain, which must consist of "
        "lower case alphanumeric characters, '-' or '.' and end with an alphanumeric character"
    )
    return syntax_errors(host, 253, rule, rf"\*\.{DNS_SUBDOMAIN}", "*.example.com")


def config_key_errors(key: str) -> list[str]:
    rule = "a valid config key must consist of alphanumeric characters, '-', '_' or '.'"
    found = syntax_errors(key, 253, rule, "[-._a-zA-Z0-9]+", "key.name", "KEY_NAME", "key-name")
    if key in (".", ".."):
        return [f"must not be '{key}'"]
    return found + ["must not start with '..'"] * key.startswith("..")


def variable_name_errors(name: str) -> list[str]:
    """kubectl's rule, which is stricter than the server's."""
    rule = (
        "a valid environment variable name must consist of alphabetic characters, digits, '_', '-', or '.', "
        "and must not start with a digit"
    )
    return syntax_errors(
        name, len(name), rule, "[-._a-zA-Z][-._a-zA-Z0-9]*", "my.env-name", "MY_ENV.NAME", "MyEnvName1"
    )


def header_name_errors(name: str) -> list[str]:
    rule = "a valid HTTP header must consist of alphanumeric characters or '-'"
    return syntax_errors(name, len(name), rule, "[-A-Za-z0-9]+", "X-Header-Name")


def url_path_errors(path: str) -> list[str]:
    pattern = r"[A-Za-z0-9/\-._~%!$&'()*+,;=:]+"
    return [] if re.fullmatch(pattern, path) else [f"Invalid path (regex used for validation is '{pattern}')"]


def port_name_errors(name: str) -> list[str]:
    rules = {
        "must be no more than 15 characters": len(name) <= 15,
        "must contain only alpha-numeric characters (a-z, 0-9), and hyphens (-)": re.fullmatch("[-a-z0-9]+", name),
        "must contain at least one letter (a-z)": re.search("[a-z]", name),
        "must not contain consecutive hyphens": "--" not in name,
        "must not begin or end with a hyphen": name == name.strip("-"),
    }
    return [rule for rule, holds in rules.items() if not holds]


def without_leading_zeros(address: str) -> str:
    """Kubernetes still reads 192.0.2.010, as decimal."""
    return address if ":" in address else re.sub(r"\b0+(?=\d)", "", address[:100])


def parse_ip(text: str) -> IPv4Address | IPv6Address | None:
    try:
        return ip_address(without_leading_zeros(text))
    except ValueError:
        return None


def parse_cidr(text: str) -> IPv4Network | IPv6Network | None:
    try:
        return ip_network(without_leading_zeros(text), strict=False) if text.partition("/")[2].isdecimal() else None
    except ValueError:
        return None


def ip_errors(text: str) -> list[str]:
    return [] if parse_ip(text) else ["must be a valid IP address, (e.g. 10.9.8.7 or 2001:db8::ffff)"]


def cidr_errors(text: str) -> list[str]:
    return [] if parse_cidr(text) else ["must be a valid CIDR value, (e.g. 10.9.8.0/24 or 2001:db8::/64)"]
