"""How many more replicas run, without preempting, and what runs out first?"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import cast

from simulator.api.resources import resource_named
from simulator.api.store import Store
from simulator.explain.narration.wording import named
from simulator.explain.pending.diagnosis import trial_cycle
from simulator.explain.pending.workloads import PodOrWorkload, pods_lacking, pods_of, top_owner
from simulator.kube.objects import SCALABLE, Key, Manifest, dig, is_ready, key_of
from simulator.kube.spelling import did_you_mean
from simulator.messages import Caveat, Message, Plural, listed, paragraph
from simulator.planning.answer import Answer, Problem, doubt
from simulator.planning.dump_gaps import fetch_advice, may_exist
from simulator.planning.questions import Summaries, conclude, without_nodes
from simulator.planning.setbacks import problems_of, title_of
from simulator.planning.standing import node_of
from simulator.planning.trial import Trial, kubectl_on
from simulator.scenario import ScenarioError

FIRST_STRIDE, LONGEST_STRIDE = 16, 512
SHARE_OF_POD_LIMIT = 5


@dataclass(frozen=True)
class Fit:
    workload: str  # KIND/NAME
    namespace: str = "default"

    @property
    def title(self) -> Message:
        return Message("What if we scale up {workload}?", workload=self.workload)

    def answer(self, trial: Trial) -> Answer:
        key = self.key_in(trial.store)
        dump = trial.simulation.api.dump
        if dump and key in dump.pods and not trial.store.get(key):
            problem = doubt(
                Message("The dump has the pods of {workload}, but not the workload.", workload=title_of(key)),
                *fetch_advice(key.kind),
            )
            return Answer(self.title, None, Message("The workload is not in the dump."), (problem,))
        key = existing(trial, key)
        if blind := without_nodes(self, trial):
            return blind
        wanted = trial.simulation.api.get(key)["spec"]["replicas"]
        assumptions = list(remove_autoscalers(trial, key))
        fits, is_capped, trial = count_fitting(trial, key, wanted)
        if fits and not is_capped:
            scale(trial, key, wanted + fits, Plural("{count} more fits.", "{count} more fit.", count=fits))
        full = trial.fork()
        if not is_capped:
            scale(full, key, wanted + fits + 1, Message("One more does not."))
        shortage, limit = (Message("Podium stopped counting there."), None) if is_capped else limit_of(full, key)
        counted = Plural(
            "{count} more replica of {workload} fits, beyond its {wanted}.",
            "{count} more replicas of {workload} fit, beyond its {wanted}.",
            count=fits,
            workload=title_of(key),
            wanted=wanted,
        )
        summary = paragraph(counted, shortage)
        summaries = Summaries(
            summary,
            paragraph(Message("No more replicas of {workload} fit.", workload=title_of(key)), shortage),
            Message("By what Podium knows: {finding}", finding=summary),
        )
        trial.require([key])
        answer = conclude(self, trial, summaries, [limit] if limit and not fits else (), assumptions)
        return replace(answer, fits=fits, limit=limit if fits else None, steps=full.steps)

    def key_in(self, store: Store) -> Key:
        kind, _, name = self.workload.partition("/")
        resource = resource_named(store, kind)
        if not name or not resource or resource.stored_kind not in SCALABLE:
            raise ScenarioError(
                Message(
                    "Write the workload as KIND/NAME, such as deployment/web. Podium can scale a {kinds}.",
                    kinds=listed(SCALABLE, "or"),
                )
            )
        return Key(resource.stored_kind, self.namespace, name)


def existing(trial: Trial, key: Key) -> Key:
    """A Deployment would undo the scaling of its ReplicaSet, so it stands in for it."""
    store = trial.store
    if store.get(key):
        return top_owner(store, key)
    others = [key_of(item) for item in store.all(key.kind)]
    if elsewhere := [other.namespace for other in others if other.name == key.name]:
        hint: str = Message("There is one in {namespaces}.", namespaces=listed(elsewhere))
    else:
        hint = did_you_mean(key.name, [other.name for other in others if other.namespace == key.namespace])
    problem = Message(
        "The namespace {namespace} has no {kind} named {name}.", namespace=key.namespace, kind=key.kind, name=key.name
    )
    raise ScenarioError(paragraph(problem, hint, *(fetch_advice(key.kind) if may_exist(trial, key) else ())))


def autoscalers_of(store: Store, key: Key) -> list[Manifest]:
    return [
        item
        for item in store.all("HorizontalPodAutoscaler", key.namespace)
        if [dig(item, "spec", "scaleTargetRef", field) for field in ("kind", "name")] == [key.kind, key.name]
    ]


def remove_autoscalers(trial: Trial, key: Key) -> Iterator[Message]:
    for autoscaler in autoscalers_of(trial.store, key):
        trial.run(kubectl_on("delete", key_of(autoscaler)), Message("The autoscaler would undo the scaling."))
        yield Caveat(
            "Podium set aside the HorizontalPodAutoscaler {name}, which stops at {most} replicas.",
            name=named(key_of(autoscaler)),
            most=autoscaler["spec"]["maxReplicas"],
        )


def scale(trial: Trial, key: Key, replicas: int, caption: str = "") -> bool:
    """Whether they all run."""
    trial.run(kubectl_on("scale", key, f"--replicas={replicas}"), caption)
    return key not in trial.rest()


def count_fitting(whole: Trial, key: Key, wanted: int) -> tuple[int, bool, Trial]:
    """Scales up in growing strides until a pod does not run.

    Also says whether it gave up counting, and gives the trial after the last stride that ran whole.
    """
    limit = whole.simulation.api.budget.limits.pods
    most, more = min(limit // SHARE_OF_POD_LIMIT, limit - whole.store.count("Pod") - 1), 0
    trial = whole
    while trial is whole and more < most:
        trial, more = whole.fork(), min(most, more + min(max(FIRST_STRIDE, more), LONGEST_STRIDE))
        if scale(trial, key, wanted + more) and not trial.victims:
            whole = trial
        trial.progress(more, 0)
    cycles = [cycle for result in trial.results for cycle in result.cycles]
    first_eviction = next((index for index, cycle in enumerate(cycles) if cycle.victims), len(cycles))
    too_late = {cycle.pod for cycle in cycles[first_eviction:]}
    # A pod that was unwell before has its place all the same.
    running = [
        pod
        for pod in pods_of(trial.store, key)
        if node_of(pod) and key_of(pod) not in too_late and (is_ready(pod) or trial.before.get(key_of(pod)))
    ]
    return max(0, len(running) - wanted), trial is whole, whole


def limit_of(full: Trial, key: Key) -> tuple[str, Problem]:
    """What runs out, and the problem of the first replica that does not fit."""
    if victims := full.victims:
        headline = Message("The next replica runs only by evicting {pods}.", pods=listed(map(named, victims)))
        return Message("More would evict pods of lower priority."), Problem(headline)
    found = next(problems_of(full, [key]))
    problem = found._replace(headline=Message("With one more: {problem}", problem=found.headline))
    pods = pods_of(full.store, key)
    waiting = next((pod for pod in pods if not node_of(pod)), None)
    if not waiting and pods_lacking(full.store, cast("PodOrWorkload", full.store.get(key))) > 0:
        return Message("The next pod cannot be created."), problem
    detail = trial_cycle(full.simulation, key_of(waiting)) if waiting and problem.is_certain else None
    if not detail or not detail.blockers:
        return "", problem
    # The nodes that have replicas are the ones that filled up.
    nodes = sorted(set(map(node_of, pods)) & detail.blockers.keys()) or detail.blockers
    reasons = Counter(
        reason.message() for node in nodes for reason in detail.blockers[node].get(detail.rejected_by[node], ())
    )
    return Message(
        "What stops the next: {reasons}.", reasons=listed(f"`{text}`" for text, _ in reasons.most_common(2))
    ), problem
