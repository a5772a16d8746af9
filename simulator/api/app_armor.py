"""The deprecated annotation that names a container's AppArmor profile, and the field that replaced it."""

from __future__ import annotations

from simulator.kube.objects import Manifest, annotations_of, dig, with_field
from simulator.kube.pod_resources import CONTAINER_LISTS

APP_ARMOR = "container.apparmor.security.beta.kubernetes.io/"
FIELD = ("securityContext", "appArmorProfile")
TYPES = {"runtime/default": "RuntimeDefault", "unconfined": "Unconfined"}


def profile_of(annotation: str) -> Manifest | None:
    if annotation in TYPES:
        return {"type": TYPES[annotation]}
    name = annotation.removeprefix("localhost/")
    return {"type": "Localhost", "localhostProfile": name} if name and name != annotation else None


def with_annotated_profiles(pod: Manifest) -> Manifest:
    """A new pod's container gets the field, unless it has one or the pod's own says the same."""
    annotations = annotations_of(pod)
    if not annotations or dig(pod, "spec", "os", "name") == "windows":
        return pod
    for group in CONTAINER_LISTS:
        for index, container in enumerate(pod["spec"].get(group, ())):
            profile = profile_of(annotations.get(APP_ARMOR + container["name"], ""))
            if profile and not dig(container, *FIELD) and profile != dig(pod["spec"], *FIELD):
                pod = with_field(pod, ("spec", group, index, *FIELD), profile)
    return pod
