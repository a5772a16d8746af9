"""kubectl create."""

from __future__ import annotations

from simulator.kube.spelling import did_you_mean
from simulator.kubectl.call import Call
from simulator.kubectl.command_line.command import Command
from simulator.kubectl.command_line.flags import (
    FILES,
    RECORD,
    SAVE_CONFIG,
    SELECTOR,
    VALIDATE,
    WRITING,
    ignored,
    unsimulated,
)
from simulator.kubectl.command_line.typos import NO_GENERATOR
from simulator.kubectl.errors import KubectlError
from simulator.kubectl.generators.access import ACCESS
from simulator.kubectl.generators.data import DATA
from simulator.kubectl.generators.network import NETWORK
from simulator.kubectl.generators.policies import POLICIES
from simulator.kubectl.generators.workloads import WORKLOADS
from simulator.kubectl.objects.changes import create, with_saved_config
from simulator.kubectl.objects.manifests import read_manifests, require_files
from simulator.kubectl.objects.raw import RAW, send_raw
from simulator.kubectl.printers.printing import announce

GENERATORS = (*WORKLOADS, *POLICIES, *DATA, *NETWORK, *ACCESS)


def run(call: Call) -> None:
    if call.text("raw"):
        send_raw(call, "POST")
        return
    guess = did_you_mean(call.args[0], (command.name for command in GENERATORS)) if call.args else ""
    require_files(call, NO_GENERATOR.get(call.args[0], guess) if call.args else "")
    targets = read_manifests(call)
    if not targets and not call.failed:
        raise KubectlError("no objects passed to create")
    for target in targets:
        with call.attempt("creating", target.source):
            announce(call, create(call, with_saved_config(call, target.manifest)), "created")


CREATE = Command(
    "create",
    "Create objects from a file, or generate one from flags.",
    run,
    usage="-f FILE | KIND NAME",
    flags=(
        *(*FILES, *WRITING, SELECTOR, SAVE_CONFIG, VALIDATE, RECORD),
        *ignored("windows-line-endings"),
        RAW,
        *unsimulated("edit"),
    ),
    examples=("create -f pod.yaml", "create deployment web --image=nginx --dry-run=client -o yaml"),
    subcommands=GENERATORS,
)
