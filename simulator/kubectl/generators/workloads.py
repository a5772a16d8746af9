"""create deployment, job and cronjob."""

from __future__ import annotations

import re

from simulator.kube.hashing import name_suffix
from simulator.kube.objects import Manifest, annotations_of, dig, labels_of
from simulator.kubectl.call import Call
from simulator.kubectl.command_line.command import Command
from simulator.kubectl.command_line.flags import Flag
from simulator.kubectl.errors import KubectlError
from simulator.kubectl.generators.common import generator, head, present, trailing_command
from simulator.kubectl.objects.targets import fetch, queries_of
from simulator.messages import Message


def container_name(image: str) -> str:
    name = re.split("[:@]", image.rpartition("/")[2])[0]
    plain = re.sub("[_.]", "-", name)
    return name if plain == name else f"{plain}-{name_suffix(image)}"


def deployment(call: Call, name: str) -> Manifest:
    command = trailing_command(call)
    if command and len(call.many("image")) > 1:
        raise KubectlError("cannot specify multiple --image options and command")
    containers = [
        {"image": image, "name": container_name(image), "resources": {}, **present(command=command)}
        for image in call.many("image")
    ]
    if containers and call.number("port") >= 0:
        containers[0]["ports"] = [{"containerPort": call.number("port")}]
    labels = {"app": name}
    template = {"metadata": {"labels": labels}, "spec": {"containers": containers}}
    spec = {
        "replicas": call.number("replicas"),
        "selector": {"matchLabels": labels},
        "strategy": {},
        "template": template,
    }
    return {**head("apps/v1", "Deployment", name, labels=labels), "spec": spec, "status": {}}


def job_spec(call: Call, name: str, restart: str) -> Manifest:
    container = {"image": call.text("image"), "name": name, "resources": {}, **present(command=trailing_command(call))}
    return {"template": {"metadata": {}, "spec": {"containers": [container], "restartPolicy": restart}}}


def job(call: Call, name: str) -> Manifest:
    if bool(call.text("image")) == bool(call.text("from")):
        raise KubectlError("either --image or --from must be specified")
    if call.text("image"):
        return {**head("batch/v1", "Job", name), "spec": job_spec(call, name, "Never"), "status": {}}
    source = fetch(call, queries_of(call, [call.text("from")])[0])[0].manifest
    if source["kind"] != "CronJob":
        raise KubectlError(f"unknown object type *v1.{source['kind']}", hint=Message("--from takes cronjob/NAME."))
    template = dig(source, "spec", "jobTemplate") or {}
    owner = {"apiVersion": "batch/v1", "kind": "CronJob", "controller": True}
    owner |= {field: source["metadata"][field] for field in ("name", "uid")}
    annotations = {"cronjob.kubernetes.io/instantiate": "manual"} | annotations_of(template)
    start = head("batch/v1", "Job", name, annotations=annotations, labels=labels_of(template), ownerReferences=[owner])
    return {**start, "spec": template.get("spec", {}), "status": {}}


def cron_job(call: Call, name: str) -> Manifest:
    template = {"metadata": {"name": name}, "spec": job_spec(call, name, call.text("restart") or "OnFailure")}
    spec = {"jobTemplate": template, "schedule": call.text("schedule")}
    return {**head("batch/v1", "CronJob", name), "spec": spec, "status": {}}


WORKLOADS = (
    generator(
        Command(
            "deployment",
            "A Deployment.",
            usage="NAME --image=IMAGE [-- COMMAND...]",
            aliases=("deploy",),
            flags=(
                Flag("image", "The image. Repeat it for more containers.", "list", required=True),
                Flag("replicas", "How many pods.", "int", "r", default=1),
                Flag("port", "The container's port.", "int", default=-1),
            ),
            examples=("create deployment web --image=nginx --replicas=3 --dry-run=client -o yaml > web.yaml",),
        ),
        deployment,
        "failed to create deployment: ",
    ),
    generator(
        Command(
            "job",
            "A Job.",
            usage="NAME --image=IMAGE [-- COMMAND...]",
            flags=(Flag("image", "The image."), Flag("from", "Copy the template of cronjob/NAME.")),
        ),
        job,
        "failed to create job: ",
    ),
    generator(
        Command(
            "cronjob",
            "A CronJob.",
            usage="NAME --image=IMAGE --schedule=SCHEDULE [-- COMMAND...]",
            aliases=("cj",),
            flags=(
                Flag("image", "The image.", required=True),
                Flag("schedule", "When it runs, such as '*/5 * * * *'.", required=True),
                Flag("restart", "The pods' restart policy.", choices=("Never", "OnFailure")),
            ),
        ),
        cron_job,
        "failed to create cronjob: ",
    ),
)
