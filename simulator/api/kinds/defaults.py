"""A pod spec's defaults, which pods and templates share, and the tools for writing a kind's own.

Each function changes a freshly decoded manifest in place, unless it returns one.
"""

from __future__ import annotations

from collections.abc import Callable

from simulator.api.kinds.field_tables import IN_CONTAINER, IN_VOLUME, fill_from
from simulator.kube.objects import Manifest, MutableManifest, dig
from simulator.kube.pod_resources import CONTAINER_LISTS, container_peak
from simulator.kube.quantity import exact_text

Defaults = Callable[[MutableManifest], None]

POD_SPEC: Manifest = {
    "dnsPolicy": "ClusterFirst",
    "restartPolicy": "Always",
    "schedulerName": "default-scheduler",
    "securityContext": {},
    "terminationGracePeriodSeconds": 30,
}
CONTAINER: Manifest = {"terminationMessagePath": "/dev/termination-log", "terminationMessagePolicy": "File"}
PROBE: Manifest = {"failureThreshold": 3, "periodSeconds": 10, "successThreshold": 1, "timeoutSeconds": 1}


def fill(holder: MutableManifest | None, defaults: Manifest) -> None:
    if holder is not None:
        holder.update({name: value for name, value in defaults.items() if name not in holder})


def in_spec(**defaults: object) -> Defaults:
    return lambda manifest: fill(manifest["spec"], defaults)


def at_top(**defaults: object) -> Defaults:
    return lambda manifest: fill(manifest, defaults)


def pod_spec(spec: MutableManifest) -> None:
    fill(spec, {**POD_SPEC, "containers": []})
    if account := spec.get("serviceAccountName") or spec.get("serviceAccount"):
        spec["serviceAccountName"] = spec["serviceAccount"] = account
    for item in (*spec.get("initContainers", ()), *spec["containers"], *spec.get("ephemeralContainers", ())):
        container(item)
    for volume in spec.get("volumes", ()):
        if volume.keys() == {"name"}:
            volume["emptyDir"] = {}
        fill_from(IN_VOLUME, volume)


def container(item: MutableManifest) -> None:
    image = item.get("image", "")
    tag = image.partition("@")[0].rpartition("/")[2].partition(":")[2]
    floats = tag == "latest" or (bool(image) and not tag and "@" not in image)
    fill(item, {**CONTAINER, "imagePullPolicy": "Always" if floats else "IfNotPresent", "resources": {}})
    for port in item.get("ports", ()):
        fill(port, {"protocol": "TCP"})
    for name in ("livenessProbe", "readinessProbe", "startupProbe"):
        fill(item.get(name), PROBE)
        fill(dig(item, name, "httpGet"), {"path": "/", "scheme": "HTTP"})
    for variable in item.get("env", ()):
        fill(dig(variable, "valueFrom", "fieldRef"), {"apiVersion": "v1"})
    fill_from(IN_CONTAINER, item)


def with_pod_defaults(spec: Manifest) -> Manifest:
    """What only a pod gets, and not a template. It copies, since a template's spec is already stored."""

    def completed(item: Manifest) -> Manifest:
        resources = item.get("resources", {})
        if limits := resources.get("limits"):
            item = {**item, "resources": {**resources, "requests": limits | resources.get("requests", {})}}
        if spec.get("hostNetwork") and "ports" in item:
            item = {**item, "ports": [{"hostPort": port["containerPort"], **port} for port in item["ports"]]}
        return item

    groups: Manifest = {name: [completed(item) for item in spec[name]] for name in CONTAINER_LISTS if name in spec}
    result: MutableManifest = {"enableServiceLinks": True, **spec, **groups}
    if limits := dig(spec, "resources", "limits"):
        peak = container_peak(result, "requests")
        summed = {name: exact_text(name, peak[name]) for name in ("cpu", "memory") if name in peak}
        limits = {name: text for name, text in limits.items() if name in ("cpu", "memory") or "hugepages-" in name}
        result["resources"] = {**spec["resources"], "requests": limits | summed | spec["resources"].get("requests", {})}
    return result
