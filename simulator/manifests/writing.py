"""YAML as kubectl prints it."""

from __future__ import annotations

from typing import Any


def to_yaml(value: Any, *, sort_keys: bool = True, width: int = 80) -> str:
    # Only here, since PyYAML is a tenth of start-up.
    import yaml

    from simulator.manifests.yaml_dumper import Dumper

    return yaml.dump(value, Dumper=Dumper, allow_unicode=True, sort_keys=sort_keys, width=width)
