"""A write to a pod's `resize` subresource: what is taken from it, and what is refused."""

from __future__ import annotations

from itertools import islice

from simulator.api.admission.limit_ranger import check_bounds
from simulator.api.errors import FieldError, InvalidError
from simulator.api.store import Store
from simulator.api.validation.faults import Faults, forbidden, invalid
from simulator.api.validation.objects import MOST_FAULTS
from simulator.api.validation.pods import RECREATE, pod_spec
from simulator.kube.objects import MIRROR_ANNOTATION, FieldPath, Manifest, annotations_of, dig, with_field
from simulator.kube.pod_resources import CONTAINER_LISTS, SIDES, is_sidecar, qos_class
from simulator.kube.resizing import RESIZABLE
from simulator.kube.types import Container
from simulator.messages import Message, paragraph


def resized(old: Manifest, given: Manifest) -> Manifest:
    """All but the containers' resources and resizePolicy is ignored. Other containers are kept, to be refused."""
    pod = old
    for field in CONTAINER_LISTS:
        if names_in(given, field) != names_in(old, field):
            pod = with_field(pod, ("spec", field), given["spec"].get(field))
            continue
        for index, container in enumerate(given["spec"].get(field, ())):
            for name in ("resources", "resizePolicy"):
                pod = with_field(pod, ("spec", field, index, name), container.get(name))
    return pod


def names_in(pod: Manifest, field: str) -> list[str]:
    return [container["name"] for container in pod["spec"].get(field, ())]


def admit_resized(store: Store, pod: Manifest, old: Manifest) -> Manifest:
    if causes := list(islice(resize_faults(pod, old), MOST_FAULTS)):
        raise InvalidError("Pod", "", pod["metadata"]["name"], causes)
    check_bounds(store.all("LimitRange", pod["metadata"]["namespace"]), pod)
    return pod


def resize_faults(pod: Manifest, old: Manifest) -> Faults:
    spec = pod["spec"]
    if MIRROR_ANNOTATION in annotations_of(old):
        yield whole_pod_fault("static pods cannot be resized", Message("Change its file on the node instead."))
        return
    if spec.get("resources"):
        yield whole_pod_fault("pods with pod-level resources cannot be resized", RECREATE)
        return
    yield from pod_spec(("spec",), spec)
    if (before := qos_class(old["spec"])) != (after := qos_class(spec)):
        hint = paragraph(Message("It would become {qos_class}.", qos_class=after), RECREATE)
        yield invalid(("spec",), before, "Pod QOS Class may not change as a result of resizing", hint)
    for field in reversed(CONTAINER_LISTS):
        if names_in(pod, field) != names_in(old, field):
            is_renamed = len(names_in(pod, field)) == len(names_in(old, field))
            change = "renamed or reordered" if is_renamed else "added or removed"
            yield forbidden(("spec", field), f"containers may not be {change} on resize")
            continue
        for index, container in enumerate(spec.get(field, ())):
            yield from container_faults(("spec", field, index), container, old["spec"][field][index])


def whole_pod_fault(detail: str, hint: str) -> FieldError:
    return FieldError((), "[]", "Forbidden", detail, hint)


def container_faults(path: FieldPath, container: Container, old: Container) -> Faults:
    before, after = ({side: dig(item, "resources", side) or {} for side in SIDES} for item in (old, container))
    if "initContainers" in path and not is_sidecar(old) and container != old:
        yield forbidden(("spec",), "resources for non-sidecar init containers are immutable")
        return
    for side in SIDES:
        if before[side].keys() - after[side].keys():
            yield forbidden((*path, "resources", side), f"resource {side} cannot be removed", RECREATE)
    if fixed_part(container) != fixed_part(old):
        yield forbidden(("spec",), "only cpu and memory resources are mutable", RECREATE)


def fixed_part(container: Manifest) -> object:
    sides = ((side, dig(container, "resources", side) or {}) for side in SIDES)
    amounts = {(side, name): given[name] for side, given in sides for name in given if name not in RESIZABLE}
    return amounts, dig(container, "resources", "claims"), container.get("resizePolicy")
