"""kubectl run."""

from __future__ import annotations

import re

from simulator.kube.objects import Key, Manifest, with_field
from simulator.kube.pod_resources import CONTAINER_LISTS
from simulator.kubectl.call import Call
from simulator.kubectl.command_line.command import Command
from simulator.kubectl.command_line.flags import RECORD, SAVE_CONFIG, WRITING, Flag, ignored
from simulator.kubectl.errors import KubectlError, podium_error
from simulator.kubectl.generators.common import (
    OVERRIDES,
    annotation_pairs,
    head,
    label_pairs,
    overridden,
    present,
    submit,
)
from simulator.kubectl.generators.network import port_number, service_manifest
from simulator.kubectl.objects.changes import create
from simulator.kubectl.printers.printing import output_format
from simulator.kubectl.verbs.run_attached import run_attached
from simulator.messages import Caveat, Message

RESTART_POLICIES = ("Always", "OnFailure", "Never")
PULL_POLICIES = ("Always", "IfNotPresent", "Never")
IMAGE = re.compile(
    r"([a-zA-Z0-9.-]+(:[0-9]+)?/)?[a-z0-9][a-z0-9._/-]*(?<=[a-z0-9])(:\w[\w.-]{0,127})?(@\w+:[0-9a-f]{32,})?"
)
LONGEST_IMAGE = 500


def run(call: Call) -> None:
    check(call)
    name = call.args[0]
    labels = label_pairs(call.text("labels"))
    annotations = annotation_pairs(call.many("annotations"), "invalid annotations format: {}")
    start = head("v1", "Pod", name, labels=labels or {"run": name}, annotations=annotations)
    spec = {"containers": [container(call, name)], "dnsPolicy": "ClusterFirst", "restartPolicy": call.text("restart")}
    pod = overridden(call, {**start, "spec": spec, "status": {}})
    pod = {**pod, "spec": with_empty_resources(pod.get("spec", {}))}
    if call.on("expose"):
        port = port_number(call.text("port"))
        ports = [{"port": port, "protocol": "TCP", "targetPort": port}]
        submit(call, service_manifest(name, labels, {"ports": ports, "selector": labels or {"run": name}}))
        call.write("---\n" if output_format(call) == "yaml" else "")
    if attaches(call):
        create(call, with_field(pod, ("metadata", "namespace"), call.namespace))
        run_attached(call, Key("Pod", call.namespace, pod["metadata"]["name"]), pod["spec"]["containers"][0]["name"])
    else:
        submit(call, pod)


def attaches(call: Call) -> bool:
    return call.on("attach") or (call.on("stdin") and not call.given("attach"))


def with_empty_resources(spec: Manifest) -> Manifest:
    """kubectl prints `resources: {}` for every container, those of --overrides too."""
    lists = [field for field in CONTAINER_LISTS if field in spec]
    return {**spec, **{field: [{"resources": {}, **one} for one in spec[field]] for field in lists}}


def check(call: Call) -> None:
    if not call.args or call.dash == 0:
        raise call.usage_error("NAME is required for run")
    image = call.text("image")
    if not image:
        raise KubectlError("--image is required")
    if len(image) > LONGEST_IMAGE or not IMAGE.fullmatch(image):
        raise KubectlError(f'Invalid image name "{image}": invalid reference format')
    if call.on("tty") and not call.on("stdin"):
        raise call.usage_error("-i/--stdin is required for containers with -t/--tty=true")
    if call.on("expose") and not call.text("port"):
        raise call.usage_error("--port must be set when exposing a service")
    if call.text("restart") not in RESTART_POLICIES:
        raise call.usage_error(
            f"invalid restart policy: {call.text('restart')}", Message("Write Always, OnFailure or Never.")
        )
    if call.text("image-pull-policy") not in ("", *PULL_POLICIES):
        raise call.usage_error(f"invalid image pull policy: {call.text('image-pull-policy')}")
    if call.on("rm") and not attaches(call):
        raise call.usage_error("--rm should only be used for attached containers")
    if attaches(call) and call.dry_run:
        raise call.usage_error(
            "--dry-run=[server|client] can't be used with attached containers options (--attach, --stdin, or --tty)"
        )
    if attaches(call) and not call.rules.runs_containers:
        raise podium_error(
            Caveat("Podium does not simulate attaching to a container."),
            Message("Leave out -it and --rm to create the pod."),
        )


def container(call: Call, name: str) -> Manifest:
    variables = [pair.partition("=") for pair in call.many("env")]
    for key, equals, value in variables:
        if not key or not equals:
            raise KubectlError(f"invalid env: {key}{equals}{value}")
    return {
        "image": call.text("image"),
        "name": name,
        "resources": {},
        **present(
            **{"command" if call.on("command") else "args": call.args[1:]},
            env=[present(name=key, value=value) for key, _, value in variables],
            imagePullPolicy=call.text("image-pull-policy"),
            ports=call.text("port") and [{"containerPort": port_number(call.text("port"))}],
            securityContext=present(privileged=call.on("privileged")),
            stdin=call.on("stdin"),
            stdinOnce=call.rules.runs_containers and call.on("stdin") and not call.on("leave-stdin-open"),
            tty=call.on("tty"),
        ),
    }


RUN = Command(
    "run",
    "Create one pod.",
    run,
    usage="NAME --image=IMAGE [--command] [-- ARGS...]",
    flags=(
        *(*WRITING, *OVERRIDES, SAVE_CONFIG, RECORD),
        Flag("image", "The container's image.", required=True),
        Flag("labels", "The pod's labels, such as app=web,env=dev.", short="l"),
        Flag("annotations", "KEY=VALUE. Repeat it for more.", "many"),
        Flag("env", "A variable, as KEY=VALUE. Repeat it for more.", "many"),
        Flag("port", "The container's port."),
        Flag("expose", "Also create a Service for that port.", "bool"),
        Flag("command", "The words after -- are the command, not its arguments.", "bool"),
        Flag("restart", "The restart policy.", default="Always", choices=RESTART_POLICIES),
        Flag("image-pull-policy", "When the image is pulled.", choices=PULL_POLICIES),
        Flag("privileged", "Run the container privileged.", "bool"),
        Flag("attach", "Wait for the container, and show what it prints.", "bool"),
        Flag("stdin", "Attach, and pass standard input on.", "bool", "i"),
        Flag("tty", "Act as a terminal. Use it with -i.", "bool", "t"),
        Flag("rm", "Delete the pod when the attached container ends.", "bool"),
        *ignored("leave-stdin-open", "pod-running-timeout=", "q|quiet", "wait"),
        *ignored("cascade=", "force", "grace-period=", "timeout=", "f|filename=", "k|kustomize=", "R|recursive"),
    ),
    examples=("run web --image=nginx", "run box --image=busybox --dry-run=client -o yaml -- sleep 3600 > pod.yaml"),
)
