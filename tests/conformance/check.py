#!/usr/bin/env python3
"""Run the product on recorded cases and report where it differs from real Kubernetes. See README.md."""

from __future__ import annotations

import argparse
import gzip
import json
import shlex
import subprocess
import sys
import tempfile
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from compare import Record, cycle_differences, pod_summary, step_differences

HERE = Path(__file__).resolve().parent
# Ties are broken at random, so a transcript passes when some seed reproduces a real run.
SEED_ROUNDS = (range(1), range(1, 4), range(4, 20), range(20, 64))
RECORDED_VERSION = "1.34"


@dataclass
class Case:
    name: str
    family: str
    text: bytes
    real: Any  # a decision's cycle, or a transcript's list of runs

    def difference(self, result: Record) -> str:
        if "error" in result:
            return f"refused: {result['error']}"
        if isinstance(self.real, dict):
            cycles = [cycle for cycle in result["steps"][-1]["cycles"] if cycle["pod"] == "default/new"]
            return cycle_differences(self.real, cycles[0]) if cycles else "no cycle for default/new"
        steps = [{**step, "pods": pod_summary(step["pods"])} for step in result["steps"]]
        return max((run_difference(run, steps) for run in self.real), key=lambda found: found[0])[1]


def run_difference(run: list[Record], steps: list[Record]) -> tuple[int, str]:
    """How many steps agree with one real run, and the first difference."""
    if len(run) != len(steps):
        return -1, f"{len(steps)} steps, real {len(run)}"
    for index, (real, ours) in enumerate(zip(run, steps, strict=True)):
        if difference := step_differences(real, ours):
            return index, f"step {index + 1} {difference}"
    return len(run), ""


def load(paths: list[Path]) -> list[Case]:
    cases = []
    for path in (file for root in paths for file in (sorted(root.rglob("*")) if root.is_dir() else [root])):
        if path.name.endswith(".jsonl.gz"):
            for case in map(json.loads, gzip.decompress(path.read_bytes()).splitlines()):
                family = case["name"].rsplit("-", 1)[0]
                text = json.dumps({"kubernetes": RECORDED_VERSION, **case["scenario"]}, indent=1)
                cases.append(Case(case["name"], family, text.encode(), case["real"]))
        elif path.suffix == ".yaml":
            real = json.loads(path.with_suffix(".real.json").read_text())
            text = f'{path.read_text()}\nkubernetes: "{RECORDED_VERSION}"\n'
            cases.append(Case(f"{path.parent.name}/{path.stem}", path.parent.name, text.encode(), real))
    return cases


def simulate(command: str, runs: list[tuple[Case, int]]) -> list[Record]:
    with tempfile.TemporaryDirectory() as folder:
        files = [Path(folder, f"{index}.yaml") for index in range(len(runs))]
        for file, (case, seed) in zip(files, runs, strict=True):
            file.write_bytes(case.text + (f"\nseed: {seed}\n".encode() if seed else b""))
        done = subprocess.run([*shlex.split(command), "--json", *map(str, files)], capture_output=True, text=True)
    results = [json.loads(line) for line in done.stdout.splitlines()]
    if len(results) != len(runs):
        sys.exit(f"{done.stderr[-2000:]}\n{command} printed {len(results)} results for {len(runs)} files")
    return results


def step_reached(difference: str) -> int:
    return int(difference.split()[1]) if difference.startswith("step ") else 0


def check(command: str, cases: list[Case]) -> dict[str, str]:
    """Return each failing case's name with its difference."""
    seen: dict[str, list[str]] = {case.name: [] for case in cases}
    for seeds in SEED_ROUNDS:
        runs = [(case, seed) for case in cases for seed in seeds]
        for (case, _), result in zip(runs, simulate(command, runs) if runs else [], strict=True):
            seen[case.name].append(case.difference(result))
        cases = [
            case for case in cases
            if isinstance(case.real, list) and all(seen[case.name])
            and (len(seen[case.name]) < 20 or len(set(seen[case.name])) > 1)
        ]  # fmt: skip
    return {name: max(found, key=step_reached) for name, found in seen.items() if all(found)}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", type=Path, nargs="*", default=[HERE / "cases"], help="files or folders of cases")
    parser.add_argument("--command", default=".venv/bin/python manage.py simulate")
    parser.add_argument("--only", action="append", help="a family or a case's name; may be repeated")
    parser.add_argument("--show", action="store_true", help="print the chosen cases instead of running them")
    arguments = parser.parse_args()
    cases = [
        case for case in load(arguments.paths) if not arguments.only or {case.name, case.family} & {*arguments.only}
    ]
    if not cases:
        sys.exit("no such cases")
    if arguments.show:
        for case in cases:
            print(case.text.decode(), f"# real: {json.dumps(case.real)}", sep="\n")
        return 0
    failures = check(arguments.command, cases)
    for name, difference in list(failures.items())[:40]:
        print(f"{name}: {difference[:600]}")
    totals = Counter(case.family for case in cases)
    failed = Counter(case.family for case in cases if case.name in failures)
    print(", ".join(f"{family} {total - failed[family]}/{total}" for family, total in totals.items()))
    print(f"{len(cases) - len(failures)} passed, {len(failures)} failed")
    return bool(failures)


if __name__ == "__main__":
    sys.exit(main())
