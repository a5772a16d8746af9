"""The gallery. An example is one scenario file in gallery/."""

from __future__ import annotations

from functools import cache
from pathlib import Path

from simulator.limits import WEB
from simulator.scenario import Scenario
from simulator.scenario_file import load_scenario

HOME = "prefer-ssd"
# The frame to open at, for examples whose first step only prepares the cluster.
OPENINGS = {"drain": "2.0", "node-failure": "2.0"}
GALLERY = Path(__file__).parent / "gallery"


@cache
def examples() -> dict[str, Scenario]:
    """By name, in the order of the files: `03-taints.yaml` is named `taints`."""
    paths = sorted(GALLERY.glob("*.yaml"))
    return {path.stem.partition("-")[2]: load_scenario(path.read_bytes(), WEB) for path in paths}
