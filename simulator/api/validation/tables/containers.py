"""One container, and the security settings that it shares with its pod."""

from __future__ import annotations

import re

from simulator.api.validation import faults
from simulator.api.validation.faults import Faults
from simulator.api.validation.tables.references import field_reference, resource_reference
from simulator.api.validation.tables.rules import (
    ANYTHING,
    CONFIG_KEY,
    NOT_NEGATIVE,
    PORT,
    PORT_NAME,
    POSITIVE,
    REQUIRED,
    SUBDOMAIN,
    EvenIfMissing,
    Rule,
    all_of,
    between,
    blank,
    differs,
    each,
    equals,
    fields,
    has,
    lacks,
    must,
    needed,
    one_of,
    port_or_name,
    refused,
    text,
    unindexed,
    union,
    unique,
    when,
)
from simulator.api.validation.tables.volumes import RELATIVE_PATH
from simulator.kube.names import as_prefix, header_name_errors, subdomain_errors
from simulator.kube.objects import FieldPath, Manifest, MapKey, dig
from simulator.kube.quantity import QuantityError, parse_quantity

ONLY_ONE = "may not have more than one field specified at a time"
ID = between(0, 2**31 - 1)
VARIABLE_NAME = must(
    re.compile("[ -<>-~]+").fullmatch,
    "a valid environment variable name must consist only of printable ASCII characters other than '='",
)
KEY_REFERENCE = fields(name=EvenIfMissing(SUBDOMAIN), key=needed(CONFIG_KEY))
VARIABLE_SOURCE = fields(
    blank(
        lambda it: not it, "must specify one of: `fieldRef`, `resourceFieldRef`, `configMapKeyRef` or `secretKeyRef`"
    ),
    fieldRef=field_reference(
        *"metadata.name metadata.namespace metadata.uid spec.nodeName spec.serviceAccountName status.hostIP "
        "status.hostIPs status.podIP status.podIPs".split()
    ),
    resourceFieldRef=resource_reference,
    configMapKeyRef=KEY_REFERENCE,
    secretKeyRef=KEY_REFERENCE,
)
VARIABLE = fields(
    when(has("value"), fields(valueFrom=blank(bool, "may not be specified when `value` is not empty"))),
    when(lacks("value"), fields(valueFrom=blank(lambda it: len(it) > 1, ONLY_ONE))),
    name=when(bool, VARIABLE_NAME),
    valueFrom=VARIABLE_SOURCE,
)
WHOLE_OBJECT = fields(name=needed(text(as_prefix(subdomain_errors))))
ENV_FROM = all_of(
    each(prefix=VARIABLE_NAME, configMapRef=WHOLE_OBJECT, secretRef=WHOLE_OBJECT),
    unindexed(blank(lacks("configMapRef", "secretRef"), "must specify one of: `configMapRef` or `secretRef`")),
    unindexed(blank(has("configMapRef", "secretRef"), ONLY_ONE)),
)
HANDLERS: dict[str, Rule] = {
    "exec": fields(command=REQUIRED),
    "httpGet": fields(
        port=port_or_name,
        scheme=one_of("HTTP", "HTTPS"),
        httpHeaders=unindexed(lambda path, header: faults.syntax(path, header["name"], header_name_errors)),
    ),
    "tcpSocket": fields(port=port_or_name),
}
PROBE = fields(
    union("handler", HANDLERS | {"grpc": fields(port=PORT)}),
    **dict.fromkeys(
        ("initialDelaySeconds", "timeoutSeconds", "periodSeconds", "successThreshold", "failureThreshold"), NOT_NEGATIVE
    ),
    terminationGracePeriodSeconds=POSITIVE,
)
KILLING_PROBE = fields(PROBE, successThreshold=must(lambda count: count in (0, 1), "must be 1"))
HOOK = union("handler", HANDLERS | {"sleep": ANYTHING})
LOCALHOST = "Localhost"
PROFILE_TYPES = (LOCALHOST, "RuntimeDefault", "Unconfined")


def profile(name: str, type_rule: Rule, file_rule: Rule) -> Rule:
    only_local = refused(f"can only be set when {name} type is Localhost")
    return fields(
        when(
            equals("type", LOCALHOST),
            fields(localhostProfile=needed(file_rule, why=f"must be set when {name} type is Localhost")),
        ),
        when(differs("type", LOCALHOST), fields(localhostProfile=only_local)),
        type=type_rule,
    )


def escalation(path: FieldPath, context: Manifest) -> Faults:
    if context.get("privileged"):
        yield faults.invalid(path, context, "cannot set `allowPrivilegeEscalation` to false and `privileged` to true")
    if "CAP_SYS_ADMIN" in (dig(context, "capabilities", "add") or ()):
        why = "cannot set `allowPrivilegeEscalation` to false and `capabilities.Add` CAP_SYS_ADMIN"
        yield faults.invalid(path, context, why)


SHARED_SECURITY = fields(
    runAsUser=ID,
    runAsGroup=ID,
    seccompProfile=profile(
        "seccomp", needed(one_of(*PROFILE_TYPES), why="type is required when seccompProfile is set"), RELATIVE_PATH
    ),
    appArmorProfile=profile(
        "AppArmor", needed(one_of(*PROFILE_TYPES), why="type is required when appArmorProfile is set"), ANYTHING
    ),
    windowsOptions=fields(gmsaCredentialSpecName=SUBDOMAIN),
)


def huge_pages(path: FieldPath, resources: Manifest) -> Faults:
    named = {name for side in ("limits", "requests") for name in resources.get(side, ())}
    if not any(name.startswith("hugepages-") for name in named):
        return
    for side in ("limits", "requests"):
        for name, amount in resources.get(side, {}).items():
            if name.startswith("hugepages-") and not is_whole_pages(name, amount):
                why = f"{amount} is not positive integer multiple of {name}"
                yield faults.invalid((*path, side, MapKey(name)), amount, why)
    if named.isdisjoint(("cpu", "memory")):
        yield faults.forbidden(path, "HugePages require cpu or memory")


def is_whole_pages(name: str, amount: str) -> bool:
    try:
        size = parse_quantity(name.removeprefix("hugepages-")).amount
    except QuantityError:
        return False
    return size > 0 and size.denominator == 1 and parse_quantity(amount).value % size == 0


def mounts(path: FieldPath, container: Manifest) -> Faults:
    taken, devices = set(), container.get("volumeDevices", ())
    device_names, device_paths = ({device[field] for device in devices} for field in ("name", "devicePath"))
    for at, mount in faults.each(path, container, "volumeMounts"):
        if not mount["name"]:
            yield faults.required((*at, "name"))
        if mount["mountPath"] in taken:
            yield faults.invalid((*at, "mountPath"), mount["mountPath"], "must be unique")
        taken.add(mount["mountPath"])
        if mount["name"] in device_names:
            yield faults.invalid((*at, "name"), mount["name"], "must not already exist in volumeDevices")
        if mount["mountPath"] in device_paths:
            yield faults.invalid(
                (*at, "mountPath"), mount["mountPath"], "must not already exist as a path in volumeDevices"
            )
        if "subPath" in mount and "subPathExpr" in mount:
            yield faults.invalid(
                (*at, "subPathExpr"), mount["subPathExpr"], "subPathExpr and subPath are mutually exclusive"
            )
        yield from MOUNT_OPTIONS(at[:-1], mount)
        if mount.get("mountPropagation") == "Bidirectional" and not dig(container, "securityContext", "privileged"):
            why = "Bidirectional mount propagation is available only to privileged containers"
            yield faults.forbidden((*at[:-1], "mountPropagation"), why)


def recursive_mount(path: FieldPath, mount: Manifest) -> Faults:
    at = (*path, "recursiveReadOnly")
    if not mount.get("readOnly"):
        yield faults.forbidden(at, "may only be specified when readOnly is true")
    if mount.get("mountPropagation", "None") != "None":
        yield faults.forbidden(at, "may only be specified when mountPropagation is None or not specified")


MOUNT_OPTIONS = fields(
    when(equals("recursiveReadOnly", "Enabled", "IfPossible"), recursive_mount),
    subPath=RELATIVE_PATH,
    subPathExpr=RELATIVE_PATH,
    mountPropagation=one_of("Bidirectional", "HostToContainer", "None"),
    recursiveReadOnly=one_of("Disabled", "Enabled", "IfPossible"),
)


def resize_policies(path: FieldPath, policies: list[Manifest]) -> Faults:
    yield from unique()(path, [policy["resourceName"] for policy in policies])
    for policy in policies:
        yield from needed(one_of("cpu", "memory"))(path, policy["resourceName"])
        yield from needed(one_of("NotRequired", "RestartContainer"))(path, policy["restartPolicy"])


CONTAINER = fields(
    when(has("volumeMounts"), mounts),
    terminationMessagePolicy=one_of("File", "FallbackToLogsOnError"),
    ports=all_of(each(name=PORT_NAME), unique("name")),
    env=each(VARIABLE),
    envFrom=ENV_FROM,
    resources=huge_pages,
    resizePolicy=resize_policies,
    securityContext=fields(
        SHARED_SECURITY,
        when(equals("allowPrivilegeEscalation", False), escalation),
        procMount=one_of("Default", "Unmasked"),
    ),
)
# Of a container that keeps running: not an init container, unless it is a sidecar.
LASTING_CONTAINER = fields(
    lifecycle=fields(postStart=HOOK, preStop=HOOK),
    livenessProbe=KILLING_PROBE,
    readinessProbe=fields(PROBE, terminationGracePeriodSeconds=refused("must not be set for readinessProbes")),
    startupProbe=KILLING_PROBE,
)
