"""Would all of these manifests be accepted, and their pods run?"""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from simulator.api.resources import custom_resources
from simulator.controllers.unsimulated_kinds import WORKLOAD_FIELDS
from simulator.explain.failing.references import first_missing, missing_sentence
from simulator.explain.fixes.change import kubectl
from simulator.explain.narration.wording import named
from simulator.explain.pending.workloads import (
    WORKLOADS,
    kept_pods_of,
    pod_or_workload,
    pods_of,
    pods_wanted,
    template_of,
)
from simulator.kube.objects import LAST_APPLIED, ROLLING, SCALABLE, Key, Manifest, dig, template_path
from simulator.manifests.writing import to_yaml
from simulator.messages import Caveat, Message, Plural, listed, paragraph
from simulator.planning.answer import Answer, Problem, doubt
from simulator.planning.change import Phase, is_custom, key_in_change, phase_of, read_change
from simulator.planning.dump_gaps import (
    fetch_advice,
    is_snapshot,
    is_stand_in,
    lacks_nodes,
    may_exist,
    no_nodes,
    not_in_dump,
)
from simulator.planning.dumped_templates import as_dumped, compare_templates
from simulator.planning.excuses import admission_needs, checkable, is_changed, references_of
from simulator.planning.fit import autoscalers_of
from simulator.planning.questions import Summaries, conclude
from simulator.planning.setbacks import problems_of, title_of
from simulator.planning.standing import crashes_of, pods_to_update, rolls_by_itself
from simulator.planning.trial import Trial, kubectl_on
from simulator.scenario import Step
from simulator.shell.outcome import Outcome
from simulator.shell.session import OWN_HOME

FILES: dict[Phase, str] = {"before": "hooks-before.yaml", "main": "change.yaml", "after": "hooks-after.yaml"}
RUN_ONCE = ("Job", "Pod")
SCRUBBED_AND_FIXED = ("PersistentVolume", "StorageClass")  # putting back what an import dropped would be refused
WATCHED_SECONDS = 60  # for a container that starts, and then crashes


@dataclass(frozen=True)
class Apply:
    files: Sequence[tuple[str, str]]  # each name with its text
    namespace: str = "default"
    ignored_kinds: Sequence[str] = ()
    originals: Mapping[Key, Manifest] = field(default_factory=dict)  # the dump's workloads before the import, if known

    @property
    def title(self) -> Message:
        return Message("What if we apply this change?")

    def answer(self, trial: Trial) -> Answer:
        given = read_change(self.files, self.namespace)
        same, alike = compare_templates(trial, given, self.originals)
        answer = self.attempt(trial.fork(), given, same)
        if answer.ok is not False or not alike or self.attempt(trial, given, same | alike).ok is False:
            return answer
        unsure = doubt(
            Message(
                "The change fails only if it rolls out {workloads}. An import drops commands and values, so Podium "
                "cannot tell whether those change.",
                workloads=listed(map(named, sorted(alike))),
            ),
            *(() if self.originals else [Message("`podium plan apply` can compare them, given the dump itself.")]),
        )
        problems = (unsure, *(problem._replace(is_certain=False) for problem in answer.problems))
        return replace(answer, ok=None, summary=Message("It depends on whether a rollout starts."), problems=problems)

    def attempt(self, trial: Trial, given: list[Manifest], unchanged: set[Key]) -> Answer:
        ignored = {kind.lower() for kind in self.ignored_kinds}
        left_out = [item for item in given if item["kind"].lower() in ignored or phase_of(item) == "never"]
        tried = (item for item in given if item not in left_out)
        attempt = Attempt(
            trial, [as_dumped(trial, item, keeps_template=key_in_change(item) in unchanged) for item in tried]
        )
        if left_out:
            note = Caveat("Left out, as Helm's tests, unused hooks or ignored kinds: {names}.", names=titles(left_out))
            attempt.assumptions.append(note)
        for phase in FILES:
            if not any(problem.is_certain for problem in attempt.problems):
                attempt.run_phase(phase)
        if attempt.is_refused:
            no = Message("The API server would refuse the change.")
        else:
            no = Message("The change would be accepted, but not every pod would run.")
        accepted = Plural(
            "The object would be accepted.", "All {count} objects would be accepted.", count=len(attempt.manifests)
        )
        running = Plural("Its {count} pod would run.", "Its {count} pods would run.", count=attempt.pod_count)
        summaries = Summaries(
            paragraph(Message("The change would be accepted."), running) if attempt.pod_count else accepted,
            no,
            Message("Of what Podium could try, nothing is sure to fail."),
        )
        trial.require(attempt.subjects)
        answer = conclude(self, trial, summaries, attempt.problems, attempt.assumptions)
        return replace(answer, steps=()) if lacks_nodes(trial) and not attempt.is_refused else answer


def titles(manifests: Sequence[Manifest]) -> str:
    return listed(title_of(key_in_change(item)._replace(kind=item["kind"])) for item in manifests)


class Attempt:
    """Applies a change as Helm does: the hooks before it, the change itself, and the hooks after it."""

    def __init__(self, trial: Trial, manifests: list[Manifest]) -> None:
        self.trial, self.manifests = trial, manifests
        self.keys = set(map(key_in_change, manifests))
        self.problems: list[Problem] = []
        self.assumptions: list[str] = []
        self.subjects: list[Key] = []
        self.is_refused = False
        self.pod_count = 0

    def run_phase(self, phase: Phase) -> None:
        trial = self.trial
        manifests = [item for item in self.manifests if phase_of(item) == phase and self.can_try(item, phase)]
        keys = [key_in_change(item) for item in manifests]
        hooks = [key for key in keys if key.kind in RUN_ONCE and phase != "main"]
        if not manifests:
            return
        self.remove([key for key in hooks if trial.store.get(key)], Message("Helm first deletes the earlier hook."))
        self.restore_last_applied(manifests)
        if not self.apply(FILES[phase], manifests):
            return
        workloads = [*(key for key in keys if key.kind in ("Pod", *WORKLOADS)), *self.scaled_targets(keys)]
        self.keep_within_bounds(workloads)
        self.watch(workloads)
        if not self.problems:
            self.remove(hooks, Message("The hook has run, and gives its room back."))
        for key in (key for key in keys if key.kind == "CronJob"):
            self.run_cron_job(key)

    def can_try(self, manifest: Manifest, phase: Phase) -> bool:
        """Says why not, if it cannot."""
        trial, key = self.trial, key_in_change(manifest)
        needs = [Key("Namespace", "", key.namespace)] if key.namespace else []
        if key.kind == "Pod" and isinstance(manifest.get("spec"), dict):
            needs += admission_needs(manifest["spec"])
        if key.kind in SCRUBBED_AND_FIXED and is_snapshot(trial) and trial.store.get(key):
            self.assumptions.append(Caveat("{object} exists, and is taken to be unchanged.", object=title_of(key)))
            return False
        if is_custom(manifest):
            reasons = list(self.custom_doubts(manifest))
        elif absent := next((need for need in needs if need not in self.keys and may_exist(trial, need)), None):
            reasons = list(not_in_dump(absent))
        elif key.kind == "Deployment" and is_stand_in(trial.store.get(key)):
            reasons = [Message("The dump has its pods, but not the Deployment."), *fetch_advice(key.kind)]
        elif (
            phase == "main"
            and key.kind in RUN_ONCE
            and is_snapshot(trial)
            and looks_alike(trial.store.get(key), manifest)
        ):
            reasons = [Message("It exists and may hardly change, and an import drops what would show a change.")]
        else:
            reasons = []
        if reasons:
            self.problems.append(doubt(Message("Podium cannot try {object}.", object=titles([manifest])), *reasons))
        return not reasons

    def custom_doubts(self, manifest: Manifest) -> Iterator[Message]:
        kind = manifest["kind"]
        defined = [resource.kind for resource in custom_resources(self.trial.store)]
        defined += [dig(item, "spec", "names", "kind") for item in self.manifests]
        if any(dig(manifest, "spec", name) is not None for name in WORKLOAD_FIELDS):
            yield Message("An operator makes the pods of a {kind}, and Podium does not simulate operators.", kind=kind)
        elif kind not in defined:
            yield Message("It does not know the kind {kind}, or what its operator would do.", kind=kind)
            yield Message("If that kind makes no pods, ask again and have Podium ignore it.")

    def restore_last_applied(self, manifests: list[Manifest]) -> None:
        """Without this record, which an import drops, kubectl would keep what the change takes out of a template."""
        templates = {
            key: template
            for manifest in manifests
            if (key := key_in_change(manifest)).kind in ROLLING and is_snapshot(self.trial)
            if (template := dig(self.trial.store.get(key), "spec", "template"))
            if template != dig(manifest, "spec", "template")
        }
        lines = [
            kubectl_on("annotate", key, "--overwrite", f"{LAST_APPLIED}={json.dumps({'spec': {'template': template}})}")
            for key, template in templates.items()
        ]
        if lines:
            self.trial.run("\n".join(lines), Message("The present pod templates count as the last applied ones."))
            self.assumptions.append(
                Caveat(
                    "The change replaces the pod template of {workloads}, with all that others added to it.",
                    workloads=listed(map(named, templates)),
                )
            )

    def apply(self, file: str, manifests: list[Manifest]) -> bool:
        text = "---\n".join(to_yaml(manifest, sort_keys=False) for manifest in manifests)
        self.trial.run(Step(write=file, text=text))
        is_home = self.trial.simulation.terminal.session.login.folder == OWN_HOME
        line = kubectl("apply", "-f", file if is_home else f"{OWN_HOME}/{file}")
        outcome = self.trial.run(line, Message("The change is applied.")).outcome
        if outcome.exit:
            self.is_refused = True
            self.problems.append(refusal_in(outcome))
        return not outcome.exit

    def scaled_targets(self, keys: list[Key]) -> Iterator[Key]:
        for key in (key for key in keys if key.kind == "HorizontalPodAutoscaler"):
            target = self.trial.simulation.api.get(key)["spec"]["scaleTargetRef"]
            if self.trial.store.get(scaled := Key(target["kind"], key.namespace, target["name"])):
                yield from [scaled] if scaled.kind in SCALABLE else ()
            else:
                self.assumptions.append(
                    Caveat("{autoscaler} scales nothing that Podium has.", autoscaler=title_of(key))
                )

    def keep_within_bounds(self, workloads: list[Key]) -> None:
        """An autoscaler does so even without metrics, unless the workload is at zero."""
        for key in dict.fromkeys(key for key in workloads if key.kind in SCALABLE):
            for autoscaler in autoscalers_of(self.trial.store, key):
                least, most = autoscaler["spec"].get("minReplicas", 1), autoscaler["spec"]["maxReplicas"]
                replicas = self.trial.simulation.api.get(key)["spec"]["replicas"]
                if replicas and (bounded := min(max(replicas, least), most)) != replicas:
                    caption = Message("The autoscaler keeps from {least} to {most} replicas.", least=least, most=most)
                    self.trial.run(kubectl_on("scale", key, f"--replicas={bounded}"), caption)
                if replicas >= most or least == most:
                    continue
                self.assumptions.append(
                    Caveat(
                        "The autoscaler of {workload} keeps at least {least} replicas, which Podium tried. It did not "
                        "try the maximum of {most}.",
                        workload=named(key),
                        least=least,
                        most=most,
                    )
                )

    def watch(self, workloads: list[Key]) -> None:
        trial = self.trial
        if workloads and lacks_nodes(trial):
            self.problems.append(no_nodes())
            return
        self.subjects += workloads
        trial.require(workloads)
        unwell = set(trial.rest())
        if not unwell and workloads and trial.simulation.api.settings.rules.runs_containers:
            crashes = {key: crashes_of(trial.store, key) for key in workloads}
            trial.run(f"sleep {WATCHED_SECONDS}", Message("Do the pods stay up?"))
            unwell = {key for key in workloads if crashes_of(trial.store, key) > crashes[key]} or set(trial.rest())
        self.problems += problems_of(trial, unwell)
        for key in dict.fromkeys(workloads):
            self.pod_count += len(kept_pods_of(trial.store, key))
            self.note_untried(key)
            if key not in unwell:
                self.note_service_account(key)
                self.note_missing_settings(key)
        trial.require(())

    def note_untried(self, key: Key) -> None:
        if not (workload := pod_or_workload(self.trial.store, key)):
            return
        if key.kind in ROLLING and not rolls_by_itself(workload) and pods_to_update(workload) > 0:
            held = Message(
                "{workload} does not roll out by itself, so not all its new pods were tried.", workload=title_of(key)
            )
            self.problems.append(doubt(held))
        elif key.kind in ROLLING and not pods_wanted(workload):
            self.assumptions.append(Message("{workload} would have no pods at all.", workload=title_of(key)))

    def note_service_account(self, key: Key) -> None:
        workload = pod_or_workload(self.trial.store, key)
        name = template_of(workload)["spec"].get("serviceAccountName", "default") if workload else "default"
        account = Key("ServiceAccount", key.namespace, name)
        if name != "default" and not self.trial.store.get(account) and is_changed(self.trial, key):
            self.assumptions.append(Caveat("Podium assumed that {account} exists.", account=title_of(account)))

    def note_missing_settings(self, key: Key) -> None:
        """The new pods of a dumped workload are not run, so no kubelet looks for what they read."""
        trial = self.trial
        references = (item for pod in pods_of(trial.store, key)[-1:] for item in references_of(pod))
        if missing := first_missing(trial.store, checkable(trial, references)):
            headline = Message("{workload} cannot start.", workload=title_of(key))
            self.problems.append(Problem(headline, (missing_sentence(trial.store, missing),)))

    def run_cron_job(self, key: Key) -> None:
        trial = self.trial
        if self.problems or trial.simulation.api.get(key)["spec"].get("suspend"):
            return
        job = Key("Job", key.namespace, f"{key.name}-trial")
        line = kubectl("create", "job", job.name, "-n", key.namespace, f"--from=cronjob/{key.name}")
        if (outcome := trial.run(line, Message("The CronJob {name} runs once.", name=key.name)).outcome).exit:
            headline = Message("{workload} cannot start a Job.", workload=title_of(key))
            self.problems.append(Problem(headline, message=outcome.text("stderr").strip()))
            return
        self.watch([job])
        if not self.problems:
            self.remove([job], Message("The Job has run, and gives its room back."))

    def remove(self, keys: list[Key], caption: str) -> None:
        if keys:
            self.trial.run("\n".join(kubectl_on("delete", key, "--cascade=foreground") for key in keys), caption)


def refusal_in(outcome: Outcome) -> Problem:
    """Podium's hints lose their line numbers, since the user has never seen the file that was applied."""
    said, hints = "", []
    for text in (piece.text for piece in outcome.printed if piece.stream == "stderr"):
        if isinstance(text, Message) and "line" in text.parameters:
            hints.append(text.parameters.get("hint", ""))
        else:
            said += text
    lines = filter(None, said.splitlines())
    is_certain = not any(isinstance(text, Caveat) for text in (*hints, *(piece.text for piece in outcome.printed)))
    return Problem(Message("kubectl apply fails."), tuple(filter(None, hints)), "\n".join(lines), is_certain)


def looks_alike(dumped: Manifest | None, manifest: Manifest) -> bool:
    """Going by their images, which an import keeps."""

    def images(item: Manifest) -> list[object]:
        containers = dig(item, *template_path(item["kind"]) or (), "spec", "containers")
        return [dig(container, "image") for container in containers] if isinstance(containers, list) else []

    return dumped is not None and images(dumped) == images(manifest)
