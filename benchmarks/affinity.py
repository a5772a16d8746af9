"""What inter-pod affinity costs for each pod as a cluster grows. It writes the plot in docs/.

With kube-scheduler, kube-apiserver, kube-controller-manager, kubectl and etcd on PATH it times the real scheduler too.
"""

from __future__ import annotations

import gc
import math
import re
import shutil
import subprocess
import sys
import time
from pathlib import Path

from benchmarks.scheduler import deployment, nodes, pod_spec, term_about
from simulator.kube.objects import ZONE, Manifest, is_ready
from simulator.kube.selectors import PREFERRED, REQUIRED
from simulator.limits import COMMAND_LINE
from simulator.scenario_file import scenario_from_data
from simulator.simulation import Simulation

ROOT = Path(__file__).resolve().parent.parent
PLOT = ROOT / "docs" / "affinity-cost.svg"
SIZES = (100, 200, 500, 1000, 2000, 5000)
REAL_SIZES = SIZES[:4]
REPEATS = 3
RULES: dict[str, Manifest] = {
    "no rule": {},
    "required anti-affinity": {"podAntiAffinity": {REQUIRED: [term_about("web")]}},
    "preferred anti-affinity": {
        "podAntiAffinity": {PREFERRED: [{"weight": 100, "podAffinityTerm": term_about("web")}]}
    },
    "required zone affinity": {"podAffinity": {REQUIRED: [term_about("web", ZONE)]}},
}
RACE_WORKLOADS = {"no rule": "plain", "required anti-affinity": "anti-affinity"}
COLOURS = dict(zip(RULES, ("#555555", "#c2410c", "#1d4ed8", "#047857"), strict=True))
TICKS = (0.1, 0.2, 0.5, 1, 2, 5, 10, 20, 50)
LEFT, RIGHT, TOP, BOTTOM = 60, 520, 40, 340

Series = dict[tuple[str, str], dict[int, float]]  # milliseconds by (scheduler, rule) and nodes


def podium_milliseconds(rule: str, size: int) -> float:
    """CPU time for each pod, to scale a Deployment from nothing to one replica a node."""
    objects = [deployment("web", 0, pod_spec(100, affinity=RULES[rule]))]
    start = Simulation(scenario_from_data({"nodes": nodes(size), "objects": objects}, COMMAND_LINE), COMMAND_LINE)
    times = []
    for _ in range(REPEATS):
        simulation = start.fork()
        gc.collect()
        began = time.process_time()
        simulation.run(f"kubectl scale deployment web --replicas={size}")
        times.append(time.process_time() - began)
        if sum(map(is_ready, simulation.api.store.all("Pod"))) != size:
            sys.exit(f"{rule}: not all of the {size} pods run")
    return 1000 * min(times) / size


def real_milliseconds(rule: str, size: int) -> float:
    race = [sys.executable, str(ROOT / "tests" / "conformance" / "race.py"), "--command=", f"--nodes={size}"]
    printed = subprocess.check_output([*race, f"--workload={RACE_WORKLOADS[rule]}"], text=True)
    [(pods, seconds)] = re.findall(r"(\d+) pods: real ([\d.]+) s", printed)
    return 1000 * float(seconds) / int(pods)


def between(value: float, low: float, high: float, start: int, end: int) -> int:
    return round(start + (end - start) * math.log(value / low) / math.log(high / low))


def plot(series: Series) -> str:
    def x(size: int) -> int:
        return between(size, SIZES[0], SIZES[-1], LEFT, RIGHT)

    def y(milliseconds: float) -> int:
        return between(milliseconds, TICKS[0], TICKS[-1], BOTTOM, TOP)

    shapes = [
        '<rect width="800" height="390" fill="white"/>',
        f'<text x="{LEFT}" y="22" font-weight="bold">Milliseconds to place one pod (both scales logarithmic)</text>',
        f'<text x="{(LEFT + RIGHT) // 2}" y="{BOTTOM + 40}" text-anchor="middle">nodes</text>',
        *(f'<text x="{x(size)}" y="{BOTTOM + 20}" text-anchor="middle">{size:,}</text>' for size in SIZES),
        *(f'<path d="M{LEFT} {y(tick)}H{RIGHT}" stroke="#e5e5e5"/>' for tick in TICKS),
        *(f'<text x="{LEFT - 8}" y="{y(tick) + 4}" text-anchor="end">{tick}</text>' for tick in TICKS),
    ]
    for row, ((scheduler, rule), points) in enumerate(series.items()):
        dashes = "none" if scheduler == "Podium" else "6 4"
        stroke = f'fill="none" stroke="{COLOURS[rule]}" stroke-width="2" stroke-dasharray="{dashes}"'
        corners = [(x(size), y(milliseconds)) for size, milliseconds in points.items()]
        shapes += [
            f'<polyline points="{" ".join(f"{left},{top}" for left, top in corners)}" {stroke}/>',
            *(f'<circle cx="{left}" cy="{top}" r="3" fill="{COLOURS[rule]}"/>' for left, top in corners),
            f'<path d="M{RIGHT + 16} {TOP + 24 * row}h22" {stroke}/>',
            f'<text x="{RIGHT + 44}" y="{TOP + 24 * row + 4}">{scheduler}, {rule}</text>',
        ]
    opening = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 800 390" font-family="sans-serif" font-size="12">'
    return "\n".join([opening, *shapes, "</svg>\n"])


def main() -> None:
    gc.disable()
    series: Series = {}
    for rule in RACE_WORKLOADS if shutil.which("kube-scheduler") else ():
        series["kube-scheduler", rule] = {size: real_milliseconds(rule, size) for size in REAL_SIZES}
    for rule in RULES:
        series["Podium", rule] = {size: podium_milliseconds(rule, size) for size in SIZES}
    for (scheduler, rule), points in series.items():
        print(f"{scheduler}, {rule}: " + ", ".join(f"{size} nodes {cost:.2f} ms" for size, cost in points.items()))
    PLOT.write_text(plot(series))


if __name__ == "__main__":
    main()
