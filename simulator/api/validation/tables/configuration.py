"""Config maps, secrets, roles and their bindings."""

from __future__ import annotations

import base64
import json

from simulator.api.kinds.configuration import RBAC
from simulator.api.validation import faults
from simulator.api.validation.faults import Faults
from simulator.api.validation.tables.rules import (
    ANYTHING,
    CONFIG_KEY,
    PATH_SEGMENT,
    REQUIRED,
    SELECTOR,
    SUBDOMAIN,
    EvenIfMissing,
    Rule,
    all_of,
    each,
    equals,
    fields,
    has,
    items,
    keys,
    lacks,
    needed,
    one_of,
    refused,
    when,
)
from simulator.kube.go_format import json_complaint
from simulator.kube.objects import FieldPath, Manifest, MapKey, annotations_of

ACCOUNT_NAME = "kubernetes.io/service-account.name"
KEYS_OF_TYPE = {
    "kubernetes.io/dockercfg": (".dockercfg",),
    "kubernetes.io/dockerconfigjson": (".dockerconfigjson",),
    "kubernetes.io/ssh-auth": ("ssh-privatekey",),
    "kubernetes.io/tls": ("tls.crt", "tls.key"),
}
LOGIN = ("username", "password")


def secret_contents(_: FieldPath, secret: Manifest) -> Faults:
    data, kind = secret.get("data", {}), secret["type"]
    wanted = (
        LOGIN if kind == "kubernetes.io/basic-auth" and data.keys().isdisjoint(LOGIN) else KEYS_OF_TYPE.get(kind, ())
    )
    for key in wanted:
        if key not in data or (key == "ssh-privatekey" and not data[key]):
            yield faults.required(("data", MapKey(key)))
        elif key.startswith(".docker") and (why := json_problem(data[key])):
            yield faults.invalid(("data", MapKey(key)), "<secret contents redacted>", why)
    if kind == "kubernetes.io/service-account-token" and not annotations_of(secret).get(ACCOUNT_NAME):
        yield faults.required(("metadata", "annotations", MapKey(ACCOUNT_NAME)))


def json_problem(encoded: str) -> str:
    try:
        json.loads(base64.b64decode(encoded).decode(errors="replace"))
    except json.JSONDecodeError as error:
        return json_complaint(error)
    except (ValueError, RecursionError):
        return "unexpected end of JSON input"
    return ""


def shared_keys(_: FieldPath, config_map: Manifest) -> Faults:
    for key in sorted(config_map["data"].keys() & config_map["binaryData"].keys()):
        yield faults.invalid(("data", MapKey(key)), key, "duplicate of key present in binaryData")


def policy_rules(*of_addresses: Rule) -> Rule:
    mixed = refused("rules cannot apply to both regular resources and non-resource URLs")
    return each(
        when(lambda rule: rule.keys() & {"apiGroups", "resources", "resourceNames"}, fields(nonResourceURLs=mixed)),
        when(
            lacks("nonResourceURLs"),
            fields(
                apiGroups=needed(why="resource rules must supply at least one api group"),
                resources=needed(why="resource rules must supply at least one resource"),
            ),
        ),
        verbs=needed(why="verbs must contain at least one value"),
        nonResourceURLs=all_of(*of_addresses),
    )


def binding(*role_kinds: str, namespace: Rule) -> Rule:
    return fields(
        roleRef=fields(apiGroup=one_of(RBAC), kind=one_of(*role_kinds), name=needed(PATH_SEGMENT)),
        subjects=each(
            when(
                equals("kind", "ServiceAccount"),
                fields(name=when(bool, SUBDOMAIN), apiGroup=one_of(""), namespace=namespace),
            ),
            when(equals("kind", "User", "Group"), fields(apiGroup=one_of(RBAC))),
            name=REQUIRED,
            kind=EvenIfMissing(one_of("ServiceAccount", "User", "Group")),
        ),
    )


def aggregated_selector(path: FieldPath, selector: Manifest) -> Faults:
    if found := list(SELECTOR(path, selector)):
        yield from (*found, faults.invalid(path, None, "invalid label selector."))


RULES: dict[str, Rule] = {
    "ConfigMap": fields(
        when(has("data", "binaryData"), shared_keys), data=keys(CONFIG_KEY), binaryData=keys(CONFIG_KEY)
    ),
    "Secret": fields(secret_contents, data=keys(CONFIG_KEY)),
    "Role": fields(rules=policy_rules(refused("namespaced rules cannot apply to non-resource URLs"))),
    "ClusterRole": fields(
        rules=policy_rules(),
        aggregationRule=fields(
            clusterRoleSelectors=needed(
                items(aggregated_selector),
                why="at least one clusterRoleSelector required if aggregationRule is non-nil",
            )
        ),
    ),
    "RoleBinding": binding("Role", "ClusterRole", namespace=ANYTHING),
    "ClusterRoleBinding": binding("ClusterRole", namespace=REQUIRED),
}
