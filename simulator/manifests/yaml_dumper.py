"""The quoting and the order of keys of Go's YAML library."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import Any

import yaml

from simulator.kube.later_defaults import LaterDefault
from simulator.manifests.yaml_values import kubectl_scalar

# Strings that other YAML readers take for a time or a number in base 60.
LOOKS_TYPED = re.compile(r"\d{4}-\d\d?-\d\d?([Tt ]\d\d?:\d\d?:\d\d?.*)?|[-+]?\d[\d_]*(:[0-5]?\d)+(\.[\d_]*)?|<<|=")
LONGEST_KEY = 320  # a label's, with its prefix


class Dumper(yaml.CSafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True


def represent_text(dumper: Dumper, text: str) -> yaml.ScalarNode:
    ambiguous = not isinstance(kubectl_scalar(text), str) or LOOKS_TYPED.fullmatch(text)
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, "|" if "\n" in text else '"' if ambiguous else None)


@lru_cache(maxsize=4096)
def key_order(key: str) -> list[tuple[bool, int, int, str]]:
    """Go's YAML puts signs before numbers and those before letters, and a9 before a10."""
    parts = re.findall(r"[0-9]{1,18}|.", key, re.DOTALL)
    return [(part.isalpha(), *((int(part), len(part)) if "0" <= part < ":" else (0, 0)), part) for part in parts]


def represent_mapping(dumper: Dumper, mapping: dict[Any, Any]) -> yaml.MappingNode:
    pairs = list(mapping.items())
    if dumper.sort_keys:
        pairs.sort(key=lambda pair: key_order(str(pair[0])[:LONGEST_KEY]))
    return dumper.represent_mapping("tag:yaml.org,2002:map", pairs)


Dumper.add_representer(str, represent_text)
Dumper.add_representer(LaterDefault, lambda dumper, name: represent_text(dumper, str(name)))
Dumper.add_multi_representer(str, lambda dumper, text: represent_text(dumper, str.__str__(text)))  # such as a Message
Dumper.add_representer(dict, represent_mapping)
