"""kubectl rollout."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from simulator.kube.display import NONE
from simulator.kube.objects import LAST_APPLIED, REVISION, Manifest, annotations_of, with_field
from simulator.kubectl.call import Call
from simulator.kubectl.command_line.command import Command
from simulator.kubectl.command_line.flags import DRY_RUN, FIELD_MANAGER, FILES, PRINTING, SELECTOR, TIMEOUT, Flag
from simulator.kubectl.describers.pod_spec import template_lines
from simulator.kubectl.errors import KubectlError
from simulator.kubectl.objects.changes import CHANGE_CAUSE, update, with_annotation
from simulator.kubectl.objects.manifests import Target
from simulator.kubectl.objects.revisions import PROGRESS, Revision, progress_of, revisions_of
from simulator.kubectl.objects.targets import find_targets, say_none_found
from simulator.kubectl.objects.waiting import endless, wait_until
from simulator.kubectl.printers.printing import announce, output_format, print_formatted, qualified_name
from simulator.messages import Message
from simulator.shell.tabwriter import aligned

RESTARTED_AT = ("spec", "template", "metadata", "annotations", "kubectl.kubernetes.io/restartedAt")


def status(call: Call, target: Target) -> None:
    if target.resource.kind not in PROGRESS:
        raise KubectlError(f"no status viewer has been implemented for {target.resource.qualified_kind}")
    wanted, running = call.number("revision"), annotations_of(target.manifest).get(REVISION)
    if wanted and running and str(wanted) != running:
        raise KubectlError(f"desired revision ({wanted}) is different from the running revision ({running})")
    said = ""

    def finished() -> bool:
        nonlocal said
        workload = call.client.find(target.key)
        if workload is None:
            raise KubectlError("object has been deleted")
        message, done = progress_of(workload)
        if message != said:
            call.say(said := message)
        return done or not call.on("watch")

    if wait_until(call, finished, call.seconds("timeout")):
        return
    if call.seconds("timeout") > 0:
        raise KubectlError("timed out waiting for the condition")
    raise endless(Message("the rollout is stalled."), Message("kubectl get pods shows what it waits for."))


def history(call: Call, target: Target) -> None:
    if target.resource.kind not in PROGRESS:
        raise KubectlError(f'no history viewer has been implemented for "{target.resource.qualified_kind}"')
    revisions, number = revisions_of(call.client, target.manifest), call.number("revision")
    name = qualified_name(target.manifest)
    if number and number not in revisions:
        raise KubectlError("unable to find the specified revision")
    if output_format(call):
        for revision in [revisions[number]] if number else revisions.values():
            print_formatted(call, revision.holder)
    elif number:
        template = revisions[number].template
        if cause := cause_of(revisions[number]):
            template = with_annotation(template, CHANGE_CAUSE, cause)
        call.say(f"{name} with revision #{number}\n{template_text(call, template)}")
    elif revisions:
        rows = [(str(number), cause_of(revision) or NONE) for number, revision in revisions.items()]
        call.say(f"{name} \n{aligned([('REVISION', 'CHANGE-CAUSE'), *rows], gap=2)}")
    else:
        call.say(f"{name} \nNo rollout history found.")


def cause_of(revision: Revision) -> str:
    """Only a Deployment's history also looks in the pod template."""
    in_template = annotations_of(revision.template) if revision.holder["kind"] == "ReplicaSet" else {}
    return annotations_of(revision.holder).get(CHANGE_CAUSE) or in_template.get(CHANGE_CAUSE, "")


def template_text(call: Call, template: Manifest) -> str:
    return "".join(f"{line}\n" for line in template_lines(call, template))


def undo(call: Call, target: Target) -> None:
    workload = target.manifest
    if target.resource.kind not in PROGRESS:
        raise KubectlError(f'no rollbacker has been implemented for "{target.resource.qualified_kind}"')
    number, revision = revision_to_restore(call, target)
    if call.dry_run == "client":
        opening = "" if workload["kind"] == "Deployment" else "will roll back to "
        announce(call, workload, opening + template_text(call, revision.template))
    elif workload["spec"].get("paused"):
        raise KubectlError(
            "you cannot rollback a paused deployment; resume it first with 'kubectl rollout resume' and try again"
        )
    elif revision.bare_template == workload["spec"]["template"]:
        announce(call, workload, f"skipped rollback (current template already matches revision {number})")
    else:
        restored = with_field(workload, ("spec", "template"), revision.bare_template)
        if workload["kind"] == "Deployment":
            own = {key: text for key, text in annotations_of(workload).items() if is_bookkeeping(key)}
            past = {key: text for key, text in annotations_of(revision.holder).items() if not is_bookkeeping(key)}
            restored = with_field(restored, ("metadata", "annotations"), own | past)
        announce(call, update(call, target, restored), "rolled back")


def is_bookkeeping(annotation: str) -> bool:
    return annotation == LAST_APPLIED or annotation.startswith("deployment.kubernetes.io/")


def revision_to_restore(call: Call, target: Target) -> tuple[int, Revision]:
    revisions, number = revisions_of(call.client, target.manifest), call.number("to-revision")
    if not number and len(revisions) < 2:
        is_deployment = target.resource.kind == "Deployment"
        raise KubectlError(
            f'no rollout history found for deployment "{target.name}"'
            if is_deployment
            else "no last revision to roll back to"
        )
    if number and number not in revisions:
        raise KubectlError(f"unable to find specified revision {number} in history")
    return number, revisions[number or list(revisions)[-2]]


def refusal(target: Target, words: str) -> KubectlError:
    return KubectlError(f'{target.resource.qualified_plural} "{target.name}" {words}')


def restart(call: Call, target: Target) -> None:
    if target.resource.kind not in PROGRESS:
        raise refusal(target, "restarting is not supported")
    if target.manifest["spec"].get("paused"):
        raise refusal(target, "can't restart paused deployment (run rollout resume first)")
    restarted = with_field(target.manifest, RESTARTED_AT, call.clock.timestamp)
    if restarted == target.manifest:
        raise KubectlError(
            f"failed to create patch for {target.name}: if restart has already been triggered within the past second, "
            "please wait before attempting to trigger another"
        )
    announce(call, update(call, target, restarted), "restarted")


def set_paused(call: Call, target: Target, *, paused: bool) -> None:
    if target.resource.kind != "Deployment":
        raise refusal(target, f"{'pausing' if paused else 'resuming'} is not supported")
    if target.manifest["spec"].get("paused", False) == paused:
        raise refusal(target, "is already paused" if paused else "is not paused")
    changed = with_field(target.manifest, ("spec", "paused"), paused or None)
    announce(call, update(call, target, changed), "paused" if paused else "resumed")


def for_each(name: str, summary: str, act: Callable[[Call, Target], None], *flags: Flag) -> Command:
    def run(call: Call) -> None:
        if not call.args and not call.many("filename"):
            raise KubectlError("required resource not specified")
        targets = find_targets(call, call.args, lists=True)
        if not targets and not call.failed:
            say_none_found(call, namespaced=True)
        for target in targets:
            with call.attempt():
                act(call, target)

    return Command(name, summary, run, "KIND NAME", (*FILES, SELECTOR, *flags), completes="objects")


CHANGING = (*PRINTING, FIELD_MANAGER)
ROLLOUT = Command(
    "rollout",
    "Follow or steer the rollout of a Deployment, DaemonSet or StatefulSet.",
    examples=("rollout status deployment/web", "rollout undo deployment/web --to-revision=1"),
    subcommands=(
        for_each(
            "status",
            "Wait until the rollout is complete.",
            status,
            TIMEOUT,
            Flag("watch", "With --watch=false, print the status and stop.", "bool", "w", default=True),
            Flag("revision", "Fail unless this revision is the one running.", "int"),
        ),
        for_each(
            "history", "List the revisions.", history, *PRINTING, Flag("revision", "Show this one's template.", "int")
        ),
        for_each(
            "undo",
            "Go back to an earlier revision.",
            undo,
            DRY_RUN,
            *PRINTING,
            Flag("to-revision", "Which one. Without it, the one before.", "int"),
        ),
        for_each("restart", "Replace every pod, so that each is scheduled anew.", restart, *CHANGING),
        for_each("pause", "Hold back changes to the template.", partial(set_paused, paused=True), *CHANGING),
        for_each("resume", "Roll out what was held back.", partial(set_paused, paused=False), *CHANGING),
    ),
)
