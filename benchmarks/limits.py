"""Inputs past the limits, and large ones within them, each in a process that is capped at 1 GB of address space.

Prints seconds, peak memory and the refusal. Exit 1 if an input crashes, is wrongly taken or refused, costs more than
its bound, or leaves a scenario in which no pod can be started.
"""

import argparse
import json
import multiprocessing
import resource
import sys
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from playground.links.results import result_bytes
from simulator.importing import import_cluster
from simulator.importing.documents import text_of
from simulator.limits import COMMAND_LINE, MAX_FILE_VALUES, MEGABYTE, WEB, LimitError, Limits
from simulator.manifests.writing import to_yaml
from simulator.planning.change import read_change
from simulator.scenario import ScenarioError
from simulator.scenario_file import load_scenario
from simulator.simulation import simulate

MEMORY_CAP = 1000 * MEGABYTE
SECONDS_TO_REFUSE = 2
ORDINARY_YAML, ORDINARY_SECONDS, ORDINARY_MEGABYTES = "19 MB of ordinary YAML", 10, 400
ORDINARY_LINES = (
    "kubectl run p{0} --image=nginx",
    "kubectl get pods -o wide",
    "kubectl describe pod p{0}",
    "kubectl delete pod p{0}",
)
ALIASES = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 10}]\n" for n in range(12))
CONFIG_MAP = "- apiVersion: v1\n  kind: ConfigMap\n  metadata:\n    name: c{:07}\n  data:\n    colour: green\n"
Cases = dict[str, Callable[[Limits], str]]


def scenario(*steps: str, nodes: int = 3, **keys: Any) -> str:
    zoned = [{"name": f"n{n}", "labels": {"topology.kubernetes.io/zone": f"z{n % 3}"}} for n in range(nodes)]
    return json.dumps({"nodes": zoned, "steps": steps, **keys})


def deployment(replicas: int, name: str = "web") -> str:
    return f"kubectl create deployment {name} --image=nginx --replicas={replicas}"


def ordinary_steps(count: int) -> list[str]:
    return [ORDINARY_LINES[n % len(ORDINARY_LINES)].format(n // len(ORDINARY_LINES)) for n in range(count)]


def config_maps(size: int) -> str:
    return "objects:\n" + "".join(map(CONFIG_MAP.format, range(size // len(CONFIG_MAP.format(0)) - 1)))


def bare_pods(count: int) -> list[dict[str, Any]]:
    spec = {"containers": [{"name": "app", "image": "nginx"}]}
    return [{"apiVersion": "v1", "kind": "Pod", "metadata": {"name": f"p{n}"}, "spec": spec} for n in range(count)]


def dumped_pods(count: int) -> list[dict[str, Any]]:
    """Each takes about 1.5 kB."""
    variables = [{"name": f"SETTING_{n}", "value": "some-value"} for n in range(28)]
    spec = {"containers": [{"name": "app", "image": "nginx", "env": variables}]}
    return [{**pod, "metadata": {**pod["metadata"], "uid": "1"}, "spec": spec} for pod in bare_pods(count)]


def pods_in_yaml(count: int) -> str:
    template = to_yaml(dumped_pods(1))
    return "".join(template.replace("name: p0", f"name: p{n}") for n in range(count))


def tiny_values(item: str) -> str:
    return f"[{f'{item},' * MAX_FILE_VALUES}{item}]"


def session(scale: int) -> str:
    return scenario(deployment(50 * scale), *ordinary_steps(40), nodes=10 * scale)


def largest_scenario(limits: Limits) -> str:
    """At the limits on nodes, pods and steps, and within 5% of the one on bytes."""
    deployments = [deployment(limits.pods // 10, f"d{n}") for n in range(10)]
    files = {f"notes-{n}": f"line {n}\n" * (limits.scenario_bytes // 10 // 9 * 95 // 100) for n in range(10, 20)}
    return scenario(*["true"] * (limits.steps - len(deployments)), *deployments, nodes=limits.nodes, files=files)


# Files past a limit, whatever they are read as.
ANY_FILE: Cases = {
    "nesting": lambda _: "items: " + "[" * 100_000,
    "nesting in JSON": lambda _: '{"items": ' * 100_000,
    "nesting, after 19 MB": lambda _: config_maps(19 * MEGABYTE) + "- " + "[" * 200 + "]" * 200 + "\n",
    "nesting, after 16 MB of JSON": lambda _: (
        f'{{"items": {json.dumps(dumped_pods(11_000))}, "a": {"[" * 200}{"]" * 200}}}'
    ),
    "alias expansion": lambda _: ALIASES,
    "alias expansion, after 19 MB": lambda _: config_maps(19 * MEGABYTE) + ALIASES,
    "empty lists": lambda _: f"items: {tiny_values('[]')}",
    "quoted values": lambda _: "items: " + tiny_values("''"),
    "a value on each line": lambda _: "items:\n" + "-\n" * (MAX_FILE_VALUES + 1),
    "values in JSON": lambda _: f'{{"items": {tiny_values("{}")}}}',
    "documents": lambda limits: "a\n---\n" * (limits.scenario_bytes // 6),
    "documents in JSON": lambda _: "{}\n" * 1_000_000,
}
DUMPS: Cases = {
    "size": lambda limits: "#" * (limits.dump_bytes + 1),
    "pods": lambda limits: f"apiVersion: v1\nitems:\n{pods_in_yaml(limits.pods + 1)}kind: List\n",
    "pods in JSON": lambda limits: json.dumps({"kind": "List", "items": dumped_pods(limits.pods + 1)}),
    "values, in 95 MB": lambda _: f"apiVersion: v1\nitems:\n{pods_in_yaml(60_000).replace('Pod', 'Job')}",
}
# Small or oversized, so each must be refused within SECONDS_TO_REFUSE. A name's prefix says what it is read as.
REFUSED_AT_ONCE: Cases = {
    "size": lambda limits: "#" * (limits.scenario_bytes + 1),
    **{f"{kind}: {name}": make for kind in ("scenario", "manifests", "dump") for name, make in ANY_FILE.items()},
    **{f"dump: {name}": make for name, make in DUMPS.items()},
    "nesting in a manifest": lambda _: scenario("kubectl apply -f a", files={"a": "a: " + "[" * 100_000}),
    "alias expansion in a manifest": lambda _: scenario("kubectl apply -f a", files={"a": ALIASES}),
    "too many nodes": lambda limits: scenario(nodes=limits.nodes + 1),
    "too many steps": lambda limits: scenario(*["true"] * (limits.steps + 1)),
    "too many pods": lambda limits: scenario(objects=bare_pods(limits.pods + 1)),
    "too many pods, in YAML": lambda limits: f"objects:\n{pods_in_yaml(limits.pods + 1)}",
    "too many steps, after 18 MB": lambda limits: (
        config_maps(18 * MEGABYTE) + "steps:\n" + "- ls\n" * (limits.steps + 1)
    ),
    "a million nodes": lambda _: "nodes:\n" + "- name: node\n" * 1_000_000,
    "--replicas=1000000000": lambda _: scenario(deployment(1_000_000_000)),
    "one replica too many": lambda limits: scenario(deployment(limits.pods + 1)),
    "sleep 1e12": lambda _: scenario(deployment(3), "sleep 1e12"),
    "a file that doubles itself": lambda _: scenario("echo x > a; while true; do cat a a > b; mv b a; done"),
    "a variable that doubles itself": lambda _: scenario("a=x; while true; do a=$a$a; done"),
    "an endless loop": lambda _: scenario("while true; do :; done"),
    "an endless loop of kubectl": lambda _: scenario(deployment(30), "while true; do k get po -o yaml; done"),
    "endless substitution": lambda _: scenario("echo 'echo $(. ./a) $(. ./a)' > a; . ./a"),
    "1e999999999 on a node": lambda _: "nodes: [{name: a, cpu: '1e999999999'}]",
    "1e999999999 in a pod": lambda _: scenario(deployment(1), "k set resources deploy web --requests=cpu=1e999999999"),
    "a vast regular expression": lambda _: scenario("echo a | grep -E '((a{1000}){1000}){1000}'"),
}
# Refused only after the work that the web's limits allow.
REFUSED_IN_TIME: Cases = {
    "a long loop of kubectl": lambda _: scenario(deployment(30), "for i in {1..9999}; do k get po -o yaml; done"),
    "ten refused steps in a row": lambda _: scenario(*["while true; do :; done"] * 10),
    "a huge result, of pods": lambda _: scenario(deployment(2_000), *["true"] * 1_990, nodes=20),
    "a huge result, of scores": lambda _: scenario(deployment(10_000), nodes=1_000),
    "the whole budget, in the shell": lambda _: scenario(*["while true; do :; done"] * 2_000),
    "the whole budget, in output": lambda _: scenario("seq 200000 > a; cat a a a a a a > b", *["cat b"] * 1_999),
    "the whole budget, in printing": lambda _: scenario(deployment(300), *["k get po -o yaml | wc -l"] * 1_999),
    "the whole budget, in rollouts": lambda _: scenario(deployment(300), *["k rollout restart deploy web"] * 1_999),
}
TAKEN: Cases = {
    "a backtracking expression": lambda _: scenario(f"echo {'a' * 5_000}! | grep -cE '^(a+)+$' || true"),
    "10 nodes, 50 pods, 40 steps": lambda _: session(1),
    "100 nodes, 500 pods, 40 steps": lambda _: session(10),
    "200 ordinary steps": lambda _: scenario(*ordinary_steps(200)),
    "2,000 ordinary steps": lambda _: scenario(*ordinary_steps(2_000)),
    ORDINARY_YAML: lambda _: config_maps(19 * MEGABYTE),
    "the web's largest scenario": lambda _: largest_scenario(WEB),
}


class Measured(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: int
    work: int
    refusal: str
    usable: bool


def run(name: str, path: Path, limits: Limits) -> tuple[int, str, bool]:
    """The work spent, the last refusal, and whether a pod can be started once the refused steps are undone."""
    work = 0
    try:
        if name.startswith("manifests:"):
            read_change([(path.name, text_of(path.read_bytes(), limits))], "default")
            return work, "", True
        if name.startswith("dump:"):
            import_cluster([text_of(path.read_bytes(), limits)], limits)
            return work, "", True
        simulation = simulate(load_scenario(path.read_bytes(), limits), limits)
        work = simulation.api.budget.spent
        if not (errors := [step.outcome.text("stderr") for step in simulation.timeline if step.outcome.exit]):
            if "result" in name:
                result_bytes(simulation)
            return work, "", True
    except (ScenarioError, LimitError) as error:
        return work, str(error), True
    spent_all = work > limits.total_work  # then only Undo helps, as the refusal says
    return work, errors[-1], spent_all or not simulation.run("kubectl run probe --image=nginx").outcome.exit


def measure(name: str, path: Path, limits: Limits) -> Measured:
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP))
    began, cpu_began = time.perf_counter(), time.process_time()
    outcome = run(name, path, limits)
    peak = next(line for line in Path("/proc/self/status").read_text().splitlines() if line.startswith("VmHWM"))
    return Measured(
        time.perf_counter() - began, time.process_time() - cpu_began, int(peak.split()[1]) // 1000, *outcome
    )


def report(name: str, path: Path, limits: Limits) -> bool:
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
        job = process.submit(measure, name, path, limits)
        if crash := job.exception():
            print(f"{name:42} FAULT: {crash!r}", flush=True)
            return False
    seconds, cpu_seconds, megabytes, work, refusal, usable = job.result()
    sound = usable and (not refusal if name in TAKEN else "limit" in refusal)
    if name == ORDINARY_YAML:
        sound &= cpu_seconds <= ORDINARY_SECONDS and megabytes <= ORDINARY_MEGABYTES
    elif name in REFUSED_AT_ONCE:
        sound &= cpu_seconds <= SECONDS_TO_REFUSE
    words = ("" if sound else "FAULT: ") + (" ".join(refusal.split())[-150:] or "taken")
    print(f"{name:42}{seconds:7.2f}{cpu_seconds:7.2f}{megabytes:6}{work / 1e6:7.1f}  {words}", flush=True)
    return sound


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", nargs="*", help="run only the cases whose names hold one of these")
    parser.add_argument("--command-line", action="store_true", help="under its limits, and not the web's")
    arguments = parser.parse_args()
    limits = COMMAND_LINE if arguments.command_line else WEB
    cases = REFUSED_AT_ONCE | ({} if arguments.command_line else REFUSED_IN_TIME) | TAKEN
    print(f"{'':42}{'s':>7}{'CPU s':>7}{'MB':>6}{'Munits':>7}")
    sound = True
    with TemporaryDirectory() as folder:
        path = Path(folder) / "scenario"
        for name, make in cases.items():
            if any(word in name for word in arguments.words or [""]):
                path.write_text(make(limits))
                sound &= report(name, path, limits)
    return int(not sound)


if __name__ == "__main__":
    sys.exit(main())
