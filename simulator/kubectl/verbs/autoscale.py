"""kubectl autoscale."""

from __future__ import annotations

from simulator.api.errors import ApiError
from simulator.kube.objects import Manifest
from simulator.kubectl.call import Call
from simulator.kubectl.command_line.command import Command
from simulator.kubectl.command_line.flags import FILES, RECORD, SAVE_CONFIG, WRITING, Flag
from simulator.kubectl.errors import KubectlError
from simulator.kubectl.generators.common import head, number_or_text, present, quantity_pairs, submit
from simulator.kubectl.objects.targets import find_targets

DEPRECATED = (
    "Flag --cpu-percent has been deprecated, "
    "Use --cpu with percentage or resource quantity format (e.g., '70%' for utilization or '500m' for milliCPU)."
)


def run(call: Call) -> None:
    least, most = call.number("min"), call.number("max")
    if call.given("cpu-percent"):
        call.warn(DEPRECATED)
    if most < 1:
        raise KubectlError(f"--max=MAXPODS is required and must be at least 1, max: {most}")
    if most < least:
        raise KubectlError(f"--max=MAXPODS must be larger or equal to --min=MINPODS, max: {most}, min: {least}")
    if call.number("cpu-percent") > 0 and call.text("cpu"):
        raise KubectlError("--cpu-percent and --cpu are mutually exclusive")
    cpu = f"{call.number('cpu-percent')}%" if call.number("cpu-percent") > 0 else call.text("cpu")
    metrics = [metric(name, goal) for name, goal in present(cpu=cpu, memory=call.text("memory")).items()]
    for target in find_targets(call, call.args):
        resource = target.resource
        try:
            call.client.get(target.key, "scale")
        except ApiError as error:
            message = f"cannot autoscale a {resource.qualified_kind}: could not find scale subresource"
            raise KubectlError(message) from error
        reference = {"apiVersion": resource.api_version, "kind": resource.kind, "name": target.name}
        spec = present(maxReplicas=most, minReplicas=max(least, 0), metrics=metrics, scaleTargetRef=reference)
        start = head("autoscaling/v2", "HorizontalPodAutoscaler", call.text("name") or target.name)
        submit(call, {**start, "spec": spec, "status": {"currentMetrics": None, "desiredReplicas": 0}}, "autoscaled")


def metric(name: str, goal: str) -> Manifest:
    if goal.endswith("%"):
        if not isinstance(percent := number_or_text(goal[:-1]), int):
            raise KubectlError(f"invalid percentage value: {percent}")
        target: Manifest = {"averageUtilization": percent, "type": "Utilization"}
    else:
        unit = ("m" if name == "cpu" else "Mi") if goal.replace(".", "", 1).isdigit() else ""
        target = {"averageValue": quantity_pairs(f"{name}={goal}{unit}")[name], "type": "AverageValue"}
    return {"resource": {"name": name, "target": target}, "type": "Resource"}


AUTOSCALE = Command(
    "autoscale",
    "Create a HorizontalPodAutoscaler, which scales a workload with its load.",
    run,
    usage="KIND NAME --max=COUNT",
    flags=(
        *(*FILES, *WRITING, SAVE_CONFIG, RECORD),
        Flag("min", "The fewest pods.", "int"),
        Flag("max", "The most pods.", "int", required=True),
        Flag("cpu", "The CPU to aim for, such as 70% or 500m."),
        Flag("memory", "The memory to aim for, such as 70% or 200Mi."),
        Flag("cpu-percent", "The older spelling of --cpu.", "int"),
        Flag("name", "The autoscaler's name."),
    ),
    examples=("autoscale deployment web --min=2 --max=5 --cpu=70%",),
    completes="objects",
)
