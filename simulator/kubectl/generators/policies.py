"""create namespace, quota, poddisruptionbudget and priorityclass."""

from __future__ import annotations

import re

from simulator.kube.objects import Manifest
from simulator.kubectl.call import Call
from simulator.kubectl.command_line.command import Command
from simulator.kubectl.command_line.flags import Flag
from simulator.kubectl.errors import KubectlError
from simulator.kubectl.generators.common import generator, head, number_or_text, present, quantity_pairs
from simulator.kubectl.objects.selection import client_selector
from simulator.messages import Message


def namespace(_: Call, name: str) -> Manifest:
    return {**head("v1", "Namespace", name), "spec": {}, "status": {}}


def quota(call: Call, name: str) -> Manifest:
    spec = present(hard=quantity_pairs(call.text("hard")), scopes=call.many("scopes"))
    return {**head("v1", "ResourceQuota", name), "spec": spec, "status": {}}


def selector_manifest(text: str) -> Manifest:
    if sign := re.search("!=|[<>]", text):
        raise KubectlError(
            f'"{sign[0]}" is not a valid label selector operator', hint=Message("Write KEY notin (VALUE).")
        )
    labels, expressions = {}, []
    for key, operator, values in client_selector(text).requirements:
        if operator == "In" and len(values) == 1 and not re.search(rf"{re.escape(key)}\s+in\b", text):
            labels[key] = values[0]
        else:
            expressions.append({"key": key, "operator": operator, **present(values=sorted(values))})
    return present(matchLabels=labels, matchExpressions=expressions)


def budget(call: Call, name: str) -> Manifest:
    bounds = present(minAvailable=call.text("min-available"), maxUnavailable=call.text("max-unavailable"))
    if not call.text("selector"):
        raise KubectlError("a selector must be specified")
    if not bounds:
        raise KubectlError("one of min-available or max-unavailable must be specified")
    if len(bounds) > 1:
        raise KubectlError("min-available and max-unavailable cannot be both specified")
    ((field, bound),) = bounds.items()
    if not re.fullmatch("[0-9]+%?", bound):
        raise KubectlError(f"invalid format specified for {'min-available' if 'min' in field else 'max-unavailable'}")
    spec = {field: number_or_text(bound), "selector": selector_manifest(call.text("selector"))}
    status = dict.fromkeys(("currentHealthy", "desiredHealthy", "disruptionsAllowed", "expectedPods"), 0)
    return {**head("policy/v1", "PodDisruptionBudget", name), "spec": spec, "status": status}


def priority_class(call: Call, name: str) -> Manifest:
    return {
        **head("scheduling.k8s.io/v1", "PriorityClass", name),
        **present(description=call.text("description"), globalDefault=call.on("global-default")),
        "preemptionPolicy": call.text("preemption-policy"),
        "value": call.number("value"),
    }


POLICIES = (
    generator(Command("namespace", "A Namespace.", aliases=("ns",)), namespace),
    generator(
        Command(
            "quota",
            "A ResourceQuota.",
            aliases=("resourcequota",),
            flags=(Flag("hard", "The caps, such as cpu=2,pods=10."), Flag("scopes", "Which pods count.", "list")),
            examples=("create quota team --hard=requests.cpu=2,pods=10 -n dev",),
        ),
        quota,
        "failed to create quota: ",
    ),
    generator(
        Command(
            "poddisruptionbudget",
            "A PodDisruptionBudget.",
            aliases=("pdb",),
            flags=(
                Flag("selector", "The labels of the pods that it guards."),
                Flag("min-available", "How many must stay, as a number or a percentage."),
                Flag("max-unavailable", "How many may go, as a number or a percentage."),
            ),
            examples=("create pdb web --selector=app=web --min-available=2",),
        ),
        budget,
        "failed to create poddisruptionbudgets: ",
    ),
    generator(
        Command(
            "priorityclass",
            "A PriorityClass.",
            aliases=("pc",),
            flags=(
                Flag("value", "The priority. Higher goes first.", "int"),
                Flag("description", "What it is for."),
                Flag("global-default", "Give it to pods that name no class.", "bool"),
                Flag(
                    "preemption-policy",
                    "Whether its pods may evict others.",
                    default="PreemptLowerPriority",
                    choices=("Never", "PreemptLowerPriority"),
                ),
            ),
            examples=("create priorityclass high --value=1000",),
        ),
        priority_class,
        "failed to create priorityclass: ",
    ),
)
