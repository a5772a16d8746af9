"""A pod's spec and annotations, and the rules between the pod and its containers."""

from __future__ import annotations

import re

from simulator.api.app_armor import APP_ARMOR
from simulator.api.kinds.field_tables import ALL_CONTAINERS
from simulator.api.validation import containers as basics
from simulator.api.validation import faults, pods
from simulator.api.validation.devices import container_claims
from simulator.api.validation.faults import Faults
from simulator.api.validation.tables.containers import CONTAINER, ID, LASTING_CONTAINER, SHARED_SECURITY, huge_pages
from simulator.api.validation.tables.rules import (
    DNS_LABEL,
    IP,
    QUALIFIED_NAME,
    REQUIRED,
    SUBDOMAIN,
    EvenIfMissing,
    Rule,
    all_of,
    banned,
    between,
    each,
    equals,
    fields,
    has,
    items,
    must,
    needed,
    one_of,
    unique,
    when,
)
from simulator.api.validation.tables.volumes import NO_BACKSTEPS, VOLUME
from simulator.kube.objects import MIRROR_ANNOTATION, FieldPath, Manifest, MapKey, annotations_of, dig
from simulator.kube.pod_resources import containers_of, is_sidecar
from simulator.kube.quantity import parse_quantity

DELETION_COST = "controller.kubernetes.io/pod-deletion-cost"
SYSCTL = r"^([a-z0-9]([-_a-z0-9]*[a-z0-9])?[\./])*[a-z0-9]([-_a-z0-9]*[a-z0-9])?$"
NAMESPACED_SYSCTLS = {"hostNetwork": ("net.",), "hostIPC": ("kernel.msg", "kernel.sem", "kernel.shm", "fs.mqueue.")}
SECCOMP = ("seccomp.security.alpha.kubernetes.io/pod", "container.seccomp.security.alpha.kubernetes.io/")
SECCOMP_NAMES = "runtime/default|docker/default|unconfined"
NOT_EPHEMERAL = banned("cannot be set for an Ephemeral Container")
EPHEMERAL_CONTAINER = fields(
    **dict.fromkeys(("ports", "resizePolicy", "lifecycle", *basics.PROBES), NOT_EPHEMERAL),
    resources=when(bool, NOT_EPHEMERAL),
    volumeMounts=each(subPath=NOT_EPHEMERAL, subPathExpr=NOT_EPHEMERAL),
)
INIT_CONTAINER = fields(lifecycle=banned("may not be set for init containers without restartPolicy=Always"))


def absent_on(system: str, of_spec: str, of_pod: str, of_container: str) -> Rule:
    def table(names: str) -> Rule:
        return fields(**dict.fromkeys(names.split(), banned(why)))

    why = "cannot be set for a windows pod" if system == "windows" else "windows options cannot be set for a linux pod"
    containers = dict.fromkeys(ALL_CONTAINERS, each(securityContext=table(of_container)))
    return when(
        lambda spec: dig(spec, "os", "name") == system,
        fields(table(of_spec), securityContext=table(of_pod), **containers),
    )


def containers(path: FieldPath, spec: Manifest) -> Faults:
    volumes: dict[str, Manifest] = {}
    has_broken = False
    for at, volume in faults.each(path, spec, "volumes"):
        yield from (found := list(VOLUME(at, volume)))
        if found or not volume["name"] or any(DNS_LABEL(at, volume["name"])) or any(pods.volume(at, volume)):
            has_broken = True
        else:
            volumes.setdefault(volume["name"], volume)
    for group in ALL_CONTAINERS:
        for at, container in faults.each(path, spec, group):
            yield from CONTAINER(at, container)
            yield from in_its_pod(at, container, spec)
            yield from devices(at, container, volumes)
            for mount_at, mount in faults.each(at, container, "volumeMounts") if has_broken else ():
                if mount["name"] not in volumes:
                    yield faults.not_found((*mount_at, "name"), mount["name"])
            if group != "ephemeralContainers":
                lasts = group == "containers" or is_sidecar(container)
                yield from (LASTING_CONTAINER if lasts else INIT_CONTAINER)(at, container)
                yield from sleeping_hooks(at, container, spec) if lasts else ()
    yield from ephemeral_containers(path, spec, set(volumes))


def ephemeral_containers(path: FieldPath, spec: Manifest, volumes: set[str]) -> Faults:
    targets = {item["name"] for item in containers_of(spec)}
    taken = set(targets)
    for at, container in faults.each(path, spec, "ephemeralContainers"):
        yield from basics.container(at, container, volumes)
        yield from EPHEMERAL_CONTAINER(at, container)
        if container["name"] in taken:
            yield faults.duplicate((*at, "name"), container["name"])
        taken.add(container["name"])
        if (target := container.get("targetContainerName")) and target not in targets:
            yield faults.not_found((*at, "targetContainerName"), target)


def devices(path: FieldPath, container: Manifest, volumes: dict[str, Manifest]) -> Faults:
    if "volumeDevices" not in container:
        return
    mounts = container.get("volumeMounts", ())
    seen = {"name": set[str](), "devicePath": set[str]()}
    mounted = {"name": {mount["name"] for mount in mounts}, "devicePath": {mount["mountPath"] for mount in mounts}}
    for at, device in faults.each(path, container, "volumeDevices"):
        yield from fields(name=REQUIRED, devicePath=needed(NO_BACKSTEPS))(at, device)
        if (name := device["name"]) not in volumes:
            yield faults.not_found((*at, "name"), name)
        elif not volumes[name].keys() & {"persistentVolumeClaim", "ephemeral"}:
            why = "can only use volume source type of PersistentVolumeClaim or Ephemeral for block mode"
            yield faults.invalid((*at, "name"), name, why)
        for field, place in (("name", "in"), ("devicePath", "as a path in")):
            if device[field] in seen[field]:
                yield faults.invalid((*at, field), device[field], "must be unique")
            if device[field] in mounted[field]:
                yield faults.invalid((*at, field), device[field], f"must not already exist {place} volumeMounts")
            seen[field].add(device[field])


def in_its_pod(path: FieldPath, container: Manifest, spec: Manifest) -> Faults:
    if dig(container, "securityContext", "procMount") == "Unmasked" and spec.get("hostUsers", True):
        at = (*path, "securityContext", "procMount")
        yield faults.invalid(at, "Unmasked", "`hostUsers` must be false to use `Unmasked`")
    if spec.get("hostUsers") is False and "volumeDevices" in container:
        yield faults.forbidden((*path, "volumeDevices"), "when `hostUsers` is false")
    for policy in container.get("resizePolicy", ()) if spec["restartPolicy"] == "Never" else ():
        if policy["restartPolicy"] != "NotRequired":
            why = "must be 'NotRequired' when `restartPolicy` is 'Never'"
            yield faults.invalid((*path, "resizePolicy"), policy["restartPolicy"], why)


def sleeping_hooks(path: FieldPath, container: Manifest, spec: Manifest) -> Faults:
    for name, hook in container.get("lifecycle", {}).items():
        grace = spec["terminationGracePeriodSeconds"]
        if isinstance(hook, dict) and hook.keys() == {"sleep"} and not 0 <= hook["sleep"]["seconds"] <= grace:
            why = f"must be non-negative and less than terminationGracePeriodSeconds ({grace})"
            yield faults.invalid((*path, "lifecycle", name, "sleep"), hook["sleep"]["seconds"], why)


def pod_level_resources(path: FieldPath, spec: Manifest) -> Faults:
    claims = [claim["name"] for claim in spec.get("resourceClaims", ())]
    yield from container_claims((*path, "resources"), spec["resources"], claims)
    limits = spec["resources"].get("limits", {})
    for index, container in enumerate(spec["containers"]):
        for name, text in container["resources"].get("limits", {}).items():
            if name in limits and parse_quantity(text).amount > parse_quantity(limits[name]).amount:
                at = (*path, "resources", "containers", index, MapKey(name), "limits")
                yield faults.invalid(at, text, f"must be less than or equal to pod limits of {limits[name]}")


def host_processes(path: FieldPath, spec: Manifest) -> Faults:
    setting = ("securityContext", "windowsOptions", "hostProcess")
    of_pod, found = dig(spec, *setting), []
    for at, container in (pair for group in ALL_CONTAINERS for pair in faults.each(path, spec, group)):
        own = dig(container, *setting)
        found.append(of_pod if own is None else own)
        if None not in (own, of_pod) and own != of_pod:
            why = f"pod hostProcess value must be identical if both are specified, was {faults.shown(of_pod)}"
            yield faults.invalid((*at, *setting), own, why)
    if any(found) and not all(found):
        why = "If pod contains any hostProcess containers then all containers must be HostProcess containers"
        yield faults.invalid(path, "", why)
    if any(found) and not spec.get("hostNetwork"):
        why = "hostNetwork must be true if pod contains any hostProcess containers"
        yield faults.invalid((*path, "hostNetwork"), False, why)


def own_dns(path: FieldPath, spec: Manifest) -> Faults:
    if "dnsConfig" not in spec:
        yield faults.required((*path, "dnsConfig"), "must provide `dnsConfig` when `dnsPolicy` is None")
    elif "nameservers" not in spec["dnsConfig"]:
        why = "must provide at least one DNS nameserver when `dnsPolicy` is None"
        yield faults.required((*path, "dnsConfig", "nameservers"), why)


def pod_annotations(path: FieldPath, pod: Manifest) -> Faults:
    """`path` leads to the annotations."""
    for key, value in annotations_of(pod).items():
        at = (*path, MapKey(key))
        if key == DELETION_COST and not (re.fullmatch("0|-?[1-9][0-9]{0,9}", value) and abs(int(value)) < 2**31):
            yield faults.invalid(at, value, "must be a 32bit integer")
        elif key == MIRROR_ANNOTATION and "nodeName" not in pod["spec"]:
            yield faults.invalid(at, value, "must set spec.nodeName if mirror pod annotation is set")
        elif key.startswith(SECCOMP) and not re.match(f"({SECCOMP_NAMES})$|localhost/", value):
            yield faults.invalid((*path, key), value, "must be a valid seccomp profile")
        elif key.startswith(APP_ARMOR):
            name = key.removeprefix(APP_ARMOR)
            if not any(item["name"] == name for group in ALL_CONTAINERS for item in pod["spec"].get(group, ())):
                yield faults.invalid(at, name, "container not found")
            if value not in ("", "runtime/default", "unconfined") and not value.startswith("localhost/"):
                yield faults.invalid(at, value, f"invalid AppArmor profile name: {faults.shown(value)}")


def host_sysctls(path: FieldPath, spec: Manifest) -> Faults:
    for at, sysctl in faults.each((*path, "securityContext"), spec.get("securityContext"), "sysctls"):
        for field, names in NAMESPACED_SYSCTLS.items():
            if spec.get(field) and sysctl["name"].replace("/", ".").startswith(names):
                yield faults.invalid((*at, "name"), sysctl["name"], f"may not be specified when '{field}' is true")


WITHOUT_HOST_USERS = banned("when `hostUsers` is false")
POD_SPEC = fields(
    containers,
    when(has("resources"), pod_level_resources),
    when(equals("dnsPolicy", "None"), own_dns),
    when(
        equals("hostUsers", False), fields(**dict.fromkeys(("hostNetwork", "hostPID", "hostIPC"), WITHOUT_HOST_USERS))
    ),
    when(
        has("hostPID"),
        fields(
            shareProcessNamespace=must(
                lambda shares: not shares, "ShareProcessNamespace and HostPID cannot both be enabled"
            )
        ),
    ),
    host_processes,
    host_sysctls,
    absent_on("linux", "", "windowsOptions", "windowsOptions"),
    absent_on(
        "windows",
        "hostUsers hostPID hostIPC shareProcessNamespace resources",
        "appArmorProfile seLinuxOptions seccompProfile fsGroup fsGroupChangePolicy sysctls runAsUser runAsGroup "
        "supplementalGroups supplementalGroupsPolicy seLinuxChangePolicy",
        "appArmorProfile seLinuxOptions seccompProfile capabilities readOnlyRootFilesystem privileged "
        "allowPrivilegeEscalation procMount runAsUser runAsGroup",
    ),
    resources=fields(huge_pages, claims=banned("claims may not be set for Resources at pod-level")),
    overhead=lambda path, amounts: all_of(basics.resources, huge_pages)(path, {"limits": amounts}),
    securityContext=fields(
        SHARED_SECURITY,
        fsGroup=ID,
        supplementalGroups=items(ID),
        sysctls=all_of(
            each(
                name=needed(
                    must(
                        lambda name: len(name) <= 253 and re.match(SYSCTL, name),
                        f"must have at most 253 characters and match regex {SYSCTL}",
                    )
                )
            ),
            unique("name"),
        ),
        fsGroupChangePolicy=one_of("Always", "OnRootMismatch"),
        supplementalGroupsPolicy=one_of("Merge", "Strict"),
        seLinuxChangePolicy=one_of("MountOption", "Recursive"),
    ),
    dnsConfig=fields(
        nameservers=all_of(must(lambda listed: len(listed) <= 3, "must not have more than 3 nameservers"), items(IP)),
        searches=items(
            when(lambda name: name != ".", lambda path, name: SUBDOMAIN(path, name.removesuffix(".").replace("_", "x")))
        ),
        options=items(lambda path, option: needed(why="must not be empty")(path, option.get("name"))),
    ),
    readinessGates=each(conditionType=QUALIFIED_NAME),
    activeDeadlineSeconds=between(1, 2**31 - 1),
    hostname=DNS_LABEL,
    subdomain=DNS_LABEL,
    hostAliases=each(ip=EvenIfMissing(IP), hostnames=items(SUBDOMAIN)),
    os=fields(name=needed(one_of("linux", "windows"))),
)
TRIMMED_IMAGES = each(image=must(lambda image: image == image.strip(), "must not have leading or trailing whitespace"))
POD = fields(
    lambda path, pod: pod_annotations(("metadata", "annotations"), pod),
    spec=fields(POD_SPEC, **dict.fromkeys(ALL_CONTAINERS, TRIMMED_IMAGES)),
)
TEMPLATE = fields(
    lambda path, template: pod_annotations((*path, "annotations"), template),
    spec=fields(POD_SPEC, ephemeralContainers=banned("ephemeral containers not allowed in pod template")),
)
