#!/usr/bin/env python3
"""Refreshes simulator/kube/vendor from a real API server. tests/conformance/README.md says how to install one."""

from __future__ import annotations

import json
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENDOR = ROOT / "simulator" / "kube" / "vendor"
PINNED_VERSION = "v1.34.3"


def main() -> None:
    sys.path.insert(0, str(ROOT / "tests" / "conformance"))
    from controlplane import ControlPlane

    with ControlPlane(verbosity=2) as plane:
        if not (found := plane.call("GET", "/version")["gitVersion"]).startswith(PINNED_VERSION):
            sys.exit(f"kube-apiserver on PATH is {found}, not {PINNED_VERSION}")
        groups = [
            version["groupVersion"] for group in plane.call("GET", "/apis")["groups"] for version in group["versions"]
        ]
        discovery = [plane.call("GET", path) for path in ("/api/v1", *(f"/apis/{group}" for group in groups))]
        definitions = plane.call("GET", "/openapi/v2")["definitions"]
    (VENDOR / "discovery.json").write_text(json.dumps(discovery, indent=1))
    (VENDOR / "definitions.json").write_text(json.dumps(definitions, separators=(",", ":")))


if __name__ == "__main__":
    main()
