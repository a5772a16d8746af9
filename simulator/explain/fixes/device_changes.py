"""Resource claims, their templates and classes, that a pod is waiting for."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import chain, islice

from simulator.devices.claims import (
    CLAIM,
    CLASS,
    NAMING_FIELDS,
    RESOURCE_API,
    SLICE,
    TEMPLATE,
    PodClaim,
    allocation_of,
    pod_claims,
)
from simulator.devices.publishing import declared_class
from simulator.devices.requests import expressions_in, options_in
from simulator.devices.traits import LIKE_A_TYPO, corrections, traits_in
from simulator.explain.fixes.change import (
    REPLACING,
    Edits,
    FixContext,
    Harm,
    ProposedChange,
    creating,
    kubectl,
    name_of,
    patch_operation,
    patching,
)
from simulator.explain.pending.device_pitfalls import is_empty_class, namesake_elsewhere
from simulator.kube.objects import FieldPath, Key, Manifest, controller_of, dig, key_of
from simulator.kube.spelling import nearest
from simulator.kube.types import Pod
from simulator.messages import Message, listed
from simulator.scheduler.device_reasons import AllocationFailed, ClaimElsewhere, NoDevices, UnusableDeviceClaim

MOST_CLASSES = MOST_CORRECTIONS = 2


def names_of(context: FixContext, kind: str, namespace: str | None = None) -> list[str]:
    return [item["metadata"]["name"] for item in context.store.all(kind, namespace)]


def for_unusable_claim(context: FixContext, pod: Pod, reason: UnusableDeviceClaim) -> Iterator[ProposedChange]:
    kind, namespace, name = reason.subject
    if reason.problem == "no class":
        yield from for_missing_class(context, pod, reason)
    elif reason.problem in ("missing", "no template"):
        for offered, field in NAMING_FIELDS.items():
            if meant := nearest(name, names_of(context, offered, namespace), LIKE_A_TYPO):
                edits = {(*reason.field[1:], NAMING_FIELDS[kind]): None, (*reason.field[1:], field): meant}
                title = Message("use the {kind} {name}", kind=offered, name=meant)
                yield from context.edit(title, Harm.RESTORES, f"use a {offered}", edits)
        if model := namesake_elsewhere(context.store, reason.subject):
            metadata = {"name": name, "namespace": namespace}
            line = creating({"apiVersion": RESOURCE_API, "kind": kind, "metadata": metadata, "spec": model["spec"]})
            title = Message(
                "copy the {kind} {name} from {namespace}", kind=kind, name=name, namespace=key_of(model).namespace
            )
            yield ProposedChange(title, line, Harm.RESTORES, "new device claim")
        for device_class in names_of(context, CLASS)[:MOST_CLASSES]:
            spec = {"devices": {"requests": [{"name": "device", "exactly": {"deviceClassName": device_class}}]}}
            manifest = {
                "apiVersion": RESOURCE_API,
                "kind": kind,
                "metadata": {"name": name, "namespace": namespace},
                "spec": spec if kind == CLAIM else {"spec": spec},
            }
            title = Message(
                "create the {kind} {name}, for one {device_class} device",
                kind=kind,
                name=name,
                device_class=device_class,
            )
            yield ProposedChange(title, creating(manifest), Harm.ADDS, "new device claim")


def for_missing_class(context: FixContext, pod: Pod, reason: UnusableDeviceClaim) -> Iterator[ProposedChange]:
    name, classes = reason.subject.name, names_of(context, CLASS)
    drivers = sorted({item["spec"]["driver"] for item in context.store.all(SLICE)})
    if meant := nearest(name, classes, LIKE_A_TYPO) or next((it for it in classes if it.startswith(name)), None):
        title = Message("ask for the class {name}", name=meant)
        yield from remade(
            context, pod, reason.field, title, Harm.RESTORES, {("deviceClassName",): meant}, reason.request
        )
    elif driver := nearest(name, drivers, 0):
        title = Message("create the DeviceClass {name}, for the driver {driver}", name=name, driver=driver)
        line = creating({**declared_class(driver), "metadata": {"name": name}})
        yield ProposedChange(title, line, Harm.ADDS, "device class")


def for_no_devices(context: FixContext, pod: Pod, reason: NoDevices) -> Iterator[ProposedChange]:
    def change(title: Message, harm: Harm, edits: Edits, option: str = "") -> list[ProposedChange]:
        return remade(context, pod, reason.field, title, harm, edits, option)

    if reason.attributes:
        title = Message("let the devices differ in {attributes}", attributes=listed(reason.attributes))
        yield from change(title, Harm.RELAXES, {("constraints",): None})
    if not (supply := reason.nearest):
        yield from one_device_each(context, pod)
        yield from fewer_requests(context, pod)
        return
    if supply.matching < supply.wanted:
        yield from fewer_requests(context, pod, reason.field, supply.option.partition("/")[0])
    if supply.taints:
        tolerations = [{"key": taint.key, "operator": "Exists"} for taint in supply.taints]
        title = Message("let the claim tolerate {taints}", taints=listed(supply.taints))
        yield from change(title, Harm.RELAXES, {("tolerations",): tolerations}, supply.option)
    if supply.free:
        title = Message("lower the claim's count from {wanted} to {free}", wanted=supply.wanted, free=supply.free)
        edits = {("allocationMode",): "ExactCount", ("count",): supply.free}
        yield from change(title, Harm.RELAXES, edits, supply.option)
    # A class that gives some devices may mean to leave out the rest.
    if is_empty_class(context.reasons, supply.class_name):
        yield from widen_class(context, supply.class_name)
    if supply.matching < supply.in_class:
        yield from correct_selectors(context, pod, reason.field, supply.option, supply.selectors)
        title = Message("accept any device of the class {name}", name=supply.class_name)
        yield from change(title, Harm.DROPS, {("selectors",): None}, supply.option)
    if idle := [context.get(CLAIM, key.name, key.namespace) for key in supply.holders if key.kind == CLAIM]:
        title = Message("delete {claims}, which no pod uses", claims=listed(it["metadata"]["name"] for it in idle))
        line = " && ".join(kubectl("delete", *name_of(claim)) for claim in idle)
        yield ProposedChange(title, line, Harm.DISRUPTS, "delete")


def for_failed_search(context: FixContext, pod: Pod, reason: AllocationFailed) -> Iterator[ProposedChange]:
    if not (claimed := dig(context.store.get(reason.claim), "spec", "devices")):
        return
    if not reason.option:  # it asks for too many, or for all where it cannot have all
        title = Message("drop the claim's constraints")
        yield from remade(context, pod, reason.field, title, Harm.RELAXES, {("constraints",): None}, "")
        yield from one_device_each(context, pod)
        return
    body = dig(claimed, *option_path(claimed, reason.option))
    if expressions := expressions_in(body):
        yield from correct_selectors(context, pod, reason.field, reason.option, expressions, reason.missing_key)
        title = Message("drop the claim's selectors")
        yield from remade(context, pod, reason.field, title, Harm.DROPS, {("selectors",): None}, reason.option)
    yield from widen_class(context, body["deviceClassName"])


def one_device_each(context: FixContext, pod: Pod) -> Iterator[ProposedChange]:
    """For requests that cannot be met together."""
    for use in pod_claims(pod):
        if not use.claim or not (claim := context.store.get(use.claim)) or allocation_of(claim):
            continue
        for option, body in chain.from_iterable(options_in(claim["spec"])):
            if body.get("count") != 1:
                title = Message("let {request} of the claim {claim} take one device", request=option, claim=use.name)
                edits = {("allocationMode",): "ExactCount", ("count",): 1}
                yield from remade(context, pod, use.field, title, Harm.DROPS, edits, option)


def fewer_requests(context: FixContext, pod: Pod, field: FieldPath = (), name: str = "") -> Iterator[ProposedChange]:
    """For a pod with several, which no node may have all the devices for. With a field, only the one named."""
    claims = {use: context.store.get(use.claim) for use in pod_claims(pod) if use.claim}
    requests = {use: dig(claim, "spec", "devices", "requests") or [] for use, claim in claims.items()}
    if sum(map(len, requests.values())) < 2:
        return
    for use, own in requests.items():
        for index, request in enumerate(own):
            if field and (field, name) != (use.field, request["name"]):
                continue
            if own[1:]:
                title = Message(
                    "drop the request {request} from the claim {claim}", request=request["name"], claim=use.name
                )
                yield from remade(context, pod, use.field, title, Harm.DROPS, {("requests", index): None}, "")
            else:
                title = Message("let the pod go without the claim {claim}", claim=use.name)
                yield from context.edit(title, Harm.DROPS, "fewer claims", without_claim(context.spec, use))


def without_claim(spec: Manifest, use: PodClaim) -> Edits:
    edits: dict[FieldPath, object] = {use.field[1:]: None}
    for group in ("initContainers", "containers"):
        for index, container in enumerate(spec.get(group, ())):
            named = dig(container, "resources", "claims") or ()
            edits[group, index, "resources", "claims"] = [item for item in named if item["name"] != use.name] or None
    return edits


def own_claim(context: FixContext, reason: ClaimElsewhere) -> Iterator[ProposedChange]:
    """A template gives each pod devices of its own, wherever it goes."""
    namespace, name = reason.claim.namespace, f"{reason.claim.name[:200]}-own"
    if not reason.field or not dig(context.spec, *reason.field[1:], NAMING_FIELDS[CLAIM]):
        return
    spec = {"spec": context.get(CLAIM, reason.claim.name, namespace)["spec"]}
    template = {
        "apiVersion": RESOURCE_API,
        "kind": TEMPLATE,
        "metadata": {"name": name, "namespace": namespace},
        "spec": spec,
    }
    title = Message("give the pod devices of its own, instead of sharing the claim {claim}", claim=reason.claim.name)
    edits = {(*reason.field[1:], NAMING_FIELDS[CLAIM]): None, (*reason.field[1:], NAMING_FIELDS[TEMPLATE]): name}
    for change in context.edit(title, Harm.DROPS, "own claim", edits):
        yield change._replace(line=f"{creating(template)}\n{change.line}")


def correct_selectors(
    context: FixContext, pod: Pod, field: FieldPath, option: str, expressions: Sequence[str], missing_key: str = ""
) -> Iterator[ProposedChange]:
    found = corrections(" ".join(expressions), traits_in(context.store.all(SLICE)), missing_key)
    for written, meant in islice(found.items(), MOST_CORRECTIONS):
        selectors = [{"cel": {"expression": text.replace(written, meant)}} for text in expressions]
        title = Message(
            "correct {written} to {meant} in the claim's selector", written=written.lstrip("."), meant=meant.lstrip(".")
        )
        yield from remade(context, pod, field, title, Harm.RESTORES, {("selectors",): selectors}, option)


def widen_class(context: FixContext, name: str) -> Iterator[ProposedChange]:
    drivers = sorted({item["spec"]["driver"] for item in context.store.all(SLICE)})
    if driver := nearest(name, drivers, LIKE_A_TYPO):
        wide = {**declared_class(driver), "metadata": {"name": name}}
        title = Message("let the class {name} take every device of the driver {driver}", name=name, driver=driver)
        line = patching(wide, {"spec": wide["spec"]}, "--type=merge")
        yield ProposedChange(title, line, Harm.DROPS, "device class")


def option_path(devices: Manifest, option: str) -> FieldPath:
    request, _, entry = option.partition("/")
    index = [item["name"] for item in devices["requests"]].index(request)
    if not entry:
        return ("requests", index, "exactly")
    entries = [item["name"] for item in devices["requests"][index]["firstAvailable"]]
    return ("requests", index, "firstAvailable", entries.index(entry))


def remade(
    context: FixContext, pod: Pod, field: FieldPath, title: Message, harm: Harm, edits: Edits, option: str
) -> list[ProposedChange]:
    """A claim's spec cannot change, so it is replaced. So are its template, and the waiting pods' copies of that."""
    use = next((use for use in pod_claims(pod) if use.field == field), None)
    key = use and (use.template or use.claim)
    if not use or not key or not use.claim or not (source := context.store.get(key)):
        return []
    root: FieldPath = ("spec", "spec", "devices") if use.template else ("spec", "devices")
    if dig(source, *root) != dig(context.store.get(use.claim), "spec", "devices"):
        return []  # the template has changed since the claim was made
    root += option_path(dig(source, *root), option) if option else ()
    operations = list(filter(None, (patch_operation(source, (*root, *path), value) for path, value in edits.items())))
    if not operations:
        return []
    line = f"{patching(source, operations, '--type=json')} {REPLACING}"
    if use.template:
        copies = (it.claim for peer in (pod, *context.peers) for it in pod_claims(peer) if it.template == key)
        names = sorted({copy.name for copy in copies if copy})
        line += f" && {kubectl('delete', 'resourceclaim', *names, '-n', key.namespace)}"
    category = f"device {list(edits)[-1][0]}"
    return [ProposedChange(title, line, harm, category, frozenset((*field, *root, *path) for path in edits))]


def pods_to_free(context: FixContext, reason: NoDevices) -> list[Key]:
    """Bare pods that hold devices which would do. One with an owner would only come back."""
    if not (supply := reason.nearest) or supply.matching < supply.wanted:
        return []
    bare = [
        key
        for key in supply.holders
        if (pod := context.store.get(key)) and key.kind == "Pod" and not controller_of(pod)
    ]
    return bare[: supply.wanted - supply.free]
