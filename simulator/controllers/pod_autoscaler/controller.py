"""Scales each autoscaler's target. It has a turn every 15 seconds, and skips those that would change nothing."""

from __future__ import annotations

import math
from collections.abc import Iterable

from simulator.api.events import Event
from simulator.api.resources import resources
from simulator.api.server import ApiServer
from simulator.api.store import Change, Store
from simulator.api.usage import USAGE, PodUsage
from simulator.api.validation import autoscalers
from simulator.clock import Due, next_turn
from simulator.controllers.controller import Controller, without_zeros
from simulator.controllers.indexes import LabelIndex, SelectorIndex, selector_of
from simulator.controllers.pod_autoscaler import reporting
from simulator.controllers.pod_autoscaler.decision import ScalingDecision, decision_key
from simulator.controllers.pod_autoscaler.pacing import SYNC_SECONDS, History, Timed, pace, tolerated_ratios
from simulator.controllers.pod_autoscaler.readings import read, warm_up_ends
from simulator.kube.autoscalers import AUTOSCALER, metrics_of, status_of, with_status
from simulator.kube.objects import SCALABLE, Key, Manifest, dig, is_ready, key_of, with_condition, with_field
from simulator.messages import Message

TURN_COST = 150


def find_target(store: Store, autoscaler: Manifest) -> Manifest | str:
    if fault := next(autoscalers.autoscaler(autoscaler), None):  # only a dump's is not validated
        return fault.text
    reference = autoscaler["spec"]["scaleTargetRef"]
    group, kind = reference.get("apiVersion", "").rpartition("/")[0], reference["kind"]
    named = (item for item in resources(store) if item.group == group and kind in (item.kind, item.kind.lower()))
    if not (resource := next(named, None)):
        return f'no matches for kind "{kind}" in group "{group}"'
    if resource.stored_kind not in SCALABLE:
        return "the server could not find the requested resource"
    key = Key(resource.stored_kind, autoscaler["metadata"]["namespace"], reference["name"])
    return store.get(key) or resource.not_found(key.name).message


class HorizontalPodAutoscalerController(Controller):
    source = "horizontal-pod-autoscaler"
    watches = (AUTOSCALER, USAGE, "Node", "Pod", *SCALABLE)

    def __init__(self, api: ApiServer, labels: LabelIndex) -> None:
        super().__init__(api, labels)
        self.first_turns: dict[Key, float] = {}
        self.targets: dict[Key, Manifest | None] = {}
        self.selectors = SelectorIndex()  # those of the targets, under their autoscalers' keys
        self.histories: dict[Key, History] = {}
        self.warnings: dict[Key, dict[tuple[str, str], Event]] = {}  # those that each turn repeats
        self.reported: dict[Key, None] = {}  # those of a dump, whose cluster had the metrics

    def observe(self, change: Change) -> None:
        key, old, new, _ = change
        if key.kind == AUTOSCALER:
            self.observe_autoscaler(change)
        elif key.kind == USAGE:
            self.wake(*self.first_turns)
        elif key.kind == "Node":
            self.wake_for(() if new else self.api.store.pods_on(key.name))  # they lose their metrics
        elif key.kind == "Pod":
            self.wake_for(filter(None, (old, new)))
        elif self.first_turns and dig(old, "spec") != dig(new, "spec"):
            self.api.budget.spend(len(self.targets))
            lookers = [(own, self.api.store.get(own)) for own in self.first_turns if own.namespace == key.namespace]
            self.wake(*(own for own, item in lookers if dig(item, "spec", "scaleTargetRef", "name") == key.name))

    def observe_autoscaler(self, change: Change) -> None:
        key, old, new, _ = change
        if not new:
            self.forget(key)
        elif self.starting and not old:
            self.first_turns[key] = self.api.clock.now + 1  # once its pods have started
            self.wake(key, is_routine=True)
        elif dig(old, "spec") != new["spec"]:
            if self.api.settings.kubernetes_rules.autoscales_at_once:
                self.first_turns[key], self.dirty[key] = self.api.clock.now, None
            self.first_turns.setdefault(key, self.api.clock.now)
            self.wake(key)

    def take_over(self) -> None:
        for key in self.first_turns:
            self.reported[key] = None
            self.follow(key, self.api.get(key))
        if not self.api.settings.usage:
            self.timers.clear()

    def forget(self, key: Key) -> None:
        self.follow(key, None)
        self.repeat_warnings(key, {})
        for known in (self.first_turns, self.targets, self.histories, self.warnings, self.reported, self.timers):
            known.pop(key, None)
        self.wake(*(other for other in self.warnings if other.namespace == key.namespace), is_routine=True)
        self.dirty[key] = None

    def wake(self, *keys: Key, is_routine: bool = False) -> None:
        for key in keys:
            self.plan_turn(key, Message("The autoscaler {name} looks at its metrics.", name=key.name), 0, is_routine)

    def wake_for(self, pods: Iterable[Manifest]) -> None:
        for pod in pods if self.first_turns else ():
            self.wake(*self.selectors.selecting(self.api, pod), is_routine=True)

    def plan_turn(self, key: Key, what: Message, not_before: float, is_routine: bool = False) -> None:
        time = next_turn(self.first_turns[key], SYNC_SECONDS, self.api.clock.now, not_before)
        planned = self.timers.get(key)
        if not planned or (time, is_routine) < (planned.time, planned.is_routine):
            self.timers[key] = Due(time, what, is_routine=is_routine)

    def follow(self, key: Key, autoscaler: Manifest | None) -> Manifest | str:
        """Watch the pods of its target. Gives the target, or why it cannot be scaled."""
        found = find_target(self.api.store, autoscaler) if autoscaler else ""
        target = None if isinstance(found, str) else found
        self.selectors.observe(Change(key, self.targets.get(key), target, 0))
        self.targets[key] = target
        return found

    def sync(self, key: Key) -> None:
        if not (autoscaler := self.api.store.get(key)):
            if self.api.store.get(decision_key(key)):
                self.api.remove(decision_key(key))
            return
        self.api.budget.spend(TURN_COST)
        decision = self.decide(autoscaler)
        if decision != dig(self.api.store.get(decision_key(key)), "decision"):
            self.api.put(decision.manifest())
        if decision.rescales and (target := self.targets[key]) and decision.desired:
            self.api.put(with_field(target, ("spec", "replicas"), decision.desired))
            reason = reporting.rescale_reason(decision)
            self.record(autoscaler, "SuccessfulRescale", f"New size: {decision.desired}; reason: {reason}")
            change = Timed(self.api.clock.now, decision.desired - decision.current)
            self.histories[key] = self.histories[key]._replace(changes=(*self.histories[key].changes, change))
        self.report(autoscaler, decision)

    def decide(self, autoscaler: Manifest) -> ScalingDecision:
        key, spec, now = key_of(autoscaler), autoscaler["spec"], self.api.clock.now
        target = self.follow(key, autoscaler)
        if isinstance(target, str):
            return ScalingDecision(key, spec, refusal=target)
        current, least, most = target["spec"]["replicas"], spec["minReplicas"], spec["maxReplicas"]
        history = self.histories[key] = self.histories.get(key, History((Timed(now, current),))).until(now)
        decision = ScalingDecision(key, spec, current, target=key_of(target), selector=str(selector_of(target)))
        if not current or not least <= current <= most:
            return decision._replace(desired=current and min(max(current, least), most))
        pods = self.labels.matching(self.api, "Pod", key.namespace, selector_of(target))
        rivals = sorted({other for pod in pods for other in self.selectors.selecting(self.api, pod)})
        if len(rivals) > 1:
            self.wake(*(other for other in rivals if other != key and not self.warnings.get(other)), is_routine=True)
            return decision._replace(rivals=tuple(rivals))
        if ends := [end for pod in pods if not is_ready(pod) and now < (end := warm_up_ends(pod)) < math.inf]:
            self.plan_turn(key, Message("A pod's first five minutes end."), min(ends), is_routine=True)
        usage, tolerated = PodUsage(self.api), tolerated_ratios(spec)
        readings = tuple(read(metric, pods, usage, current, tolerated) for metric in metrics_of(autoscaler))
        decision = decision._replace(readings=readings, usage=usage.declared_for(pods[-1]) if pods else None)
        # A metric that cannot be read might have asked for more, so it forbids shrinking.
        if not (deciding := decision.deciding) or (decision.gaps and deciding.replicas < current):
            return decision
        history = self.histories[key] = history.recommending(deciding.replicas, now)
        paced = pace(spec, current, history, now)
        if paced.changes_at:
            what = Message("The autoscaler {name} is no longer held back.", name=key.name)
            self.plan_turn(key, what, paced.changes_at)
        return decision._replace(pace=paced, desired=paced.desired)

    def report(self, autoscaler: Manifest, decision: ScalingDecision) -> None:
        key, status, now = decision.autoscaler, dict(status_of(autoscaler)), self.api.clock.timestamp
        if key in self.reported and not decision.deciding and decision.desired is None:
            # Podium lacks what that cluster had, which is no failure to report in Kubernetes' name.
            if not decision.refusal:
                self.api.put(with_field(autoscaler, ("status", "currentReplicas"), decision.current))
            return
        for condition in reporting.conditions_of(decision):
            status = with_condition(status, condition, now)
        if not decision.refusal:
            status.pop("currentReplicas", None)
            status |= without_zeros({"currentReplicas": decision.current})
            status["currentMetrics"] = list(map(reporting.metric_status, decision.readings))
        status["desiredReplicas"] = status.get("desiredReplicas", 0) if decision.desired is None else decision.desired
        status |= {"lastScaleTime": now} if decision.rescales else {}
        self.api.put(with_status(autoscaler, dict(sorted(status.items()))))
        before = self.warnings.get(key, {})
        event = Event(self.api.clock.now, self.api.store.revision, autoscaler, "Warning", "", "", self.source)
        warnings = {
            said: before.get(said) or event._replace(reason=said[0], message=said[1], period=SYNC_SECONDS)
            for said in reporting.warnings_of(decision)
        }
        if warnings.keys() - before.keys():
            self.api.notices += [gap.caveat for gap in decision.gaps if gap.caveat]
        self.repeat_warnings(key, warnings)

    def repeat_warnings(self, key: Key, warnings: dict[tuple[str, str], Event]) -> None:
        before, self.warnings[key] = self.warnings.get(key, {}), warnings
        self.api.events += [event.ended(self.api.clock.now) for said, event in before.items() if said not in warnings]
        self.api.events += [event for said, event in warnings.items() if said not in before]
