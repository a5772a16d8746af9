"""create serviceaccount, roles and their bindings. Podium stores them, and enforces none."""

from __future__ import annotations

from functools import partial

from simulator.kube.objects import Manifest
from simulator.kubectl.call import Call
from simulator.kubectl.command_line.command import Command, unsimulated_commands
from simulator.kubectl.command_line.flags import Flag, unsimulated
from simulator.kubectl.errors import KubectlError
from simulator.kubectl.generators.common import generator, head, present
from simulator.kubectl.objects.targets import resource_called

RBAC = "rbac.authorization.k8s.io"
VERBS = ("*", "get", "delete", "list", "create", "update", "patch", "watch", "proxy", "deletecollection")
SPECIAL_VERBS = ("use", "bind", "escalate", "impersonate")
RULE = (
    Flag("verb", "What it allows, such as get,list.", "list", choices=VERBS),
    Flag("resource", "On which kinds, such as pods,deployments.", "list"),
    Flag("resource-name", "Only on the object of this name.", "many"),
)
SUBJECTS = (
    Flag("user", "A user to bind.", "many"),
    Flag("group", "A group to bind.", "many"),
    Flag("serviceaccount", "NAMESPACE:NAME of an account to bind.", "many"),
)


def role(kind: str, call: Call, name: str) -> Manifest:
    verbs = ["*"] if "*" in call.many("verb") else list(dict.fromkeys(call.many("verb")))
    if not verbs:
        raise KubectlError("at least one verb must be specified")
    for verb in verbs:
        if verb not in (*VERBS, *SPECIAL_VERBS):
            call.warn(f"Warning: '{verb}' is not a standard resource verb")
    groups: dict[str, dict[str, None]] = {}
    for word in call.many("resource"):
        base, slash, part = word.partition("/")
        resource = None if base.startswith("*") else resource_called(call, base)
        group, plural = (resource.group, resource.plural) if resource else (base.partition(".")[2], "*")
        groups.setdefault(group, {})[plural + slash + part] = None
    rules = [
        {
            "apiGroups": [group],
            "resources": list(kinds),
            "verbs": verbs,
            **present(resourceNames=list(dict.fromkeys(call.many("resource-name")))),
        }
        for group, kinds in sorted(groups.items())
    ]
    if urls := call.many("non-resource-url"):
        rules.append({"nonResourceURLs": urls, "verbs": verbs})
    if not rules:
        raise KubectlError("at least one resource must be specified")
    return {**head(f"{RBAC}/v1", kind, name), "rules": rules}


def subjects_of(call: Call) -> list[Manifest]:
    subjects: list[Manifest] = [
        {"apiGroup": RBAC, "kind": kind, "name": name} for kind in ("User", "Group") for name in call.many(kind.lower())
    ]
    for account in call.many("serviceaccount"):
        namespace, _, name = account.partition(":")
        if not namespace or not name or ":" in name:
            raise KubectlError("serviceaccount must be <namespace>:<name>")
        subjects.append({"kind": "ServiceAccount", "name": name, "namespace": namespace})
    return subjects


def binding(kind: str, call: Call, name: str) -> Manifest:
    roles = present(Role=call.text("role"), ClusterRole=call.text("clusterrole"))
    if len(roles) != 1:
        raise KubectlError("exactly one of clusterrole or role must be specified")
    ((role_kind, role_name),) = roles.items()
    reference = {"apiGroup": RBAC, "kind": role_kind, "name": role_name}
    return {**head(f"{RBAC}/v1", kind, name), "roleRef": reference, **present(subjects=subjects_of(call))}


CLUSTER_ROLE = Flag("clusterrole", "The ClusterRole to grant.")
ACCESS = (
    generator(
        Command("serviceaccount", "A ServiceAccount.", aliases=("sa",)),
        lambda _, name: head("v1", "ServiceAccount", name),
        "failed to create serviceaccount: ",
    ),
    generator(Command("role", "A Role.", flags=RULE), partial(role, "Role")),
    generator(
        Command(
            "clusterrole",
            "A ClusterRole.",
            flags=(
                *RULE,
                Flag("non-resource-url", "A path, such as /healthz.", "list"),
                *unsimulated("aggregation-rule="),
            ),
        ),
        partial(role, "ClusterRole"),
    ),
    generator(
        Command("rolebinding", "A RoleBinding.", flags=(*SUBJECTS, CLUSTER_ROLE, Flag("role", "The Role to grant."))),
        partial(binding, "RoleBinding"),
        "failed to create rolebinding: ",
    ),
    generator(
        Command("clusterrolebinding", "A ClusterRoleBinding.", flags=(*SUBJECTS, CLUSTER_ROLE._replace(required=True))),
        partial(binding, "ClusterRoleBinding"),
        "failed to create clusterrolebinding: ",
    ),
    *unsimulated_commands("token"),
)
