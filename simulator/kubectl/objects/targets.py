"""Which objects a command means: KIND NAME..., KIND/NAME..., a selector, --all or -f."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from simulator.api.errors import ApiError
from simulator.api.protocol import Options
from simulator.api.rest_mapper import Resource
from simulator.kube.objects import Key, Manifest
from simulator.kube.spelling import did_you_mean, nearest, suggestion
from simulator.kubectl.call import Call
from simulator.kubectl.errors import KubectlError
from simulator.kubectl.objects.manifests import EXTENSIONS, Row, Target, read_manifests
from simulator.kubectl.objects.selection import listing
from simulator.messages import Message

NOTHING_NAMED = """You must provide one or more resources by argument or filename.
Example resource specifications include:
   '-f rsrc.yaml'
   '--filename=rsrc.json'
   '<resource> <name>'
   '<resource>'"""
MIXED_FORMS = (
    "there is no need to specify a resource type as a separate argument when passing arguments in resource/name form "
    "(e.g. 'kubectl get resource/<resource_name>' instead of 'kubectl get resource resource/<resource_name>'"
)
ONE_KIND_AND_NAME = "arguments in resource/name form must have a single resource and name"
KINDS_OFTEN_LEFT_OUT = ("Node", "Deployment", "DaemonSet", "StatefulSet", "Pod", "Service")
MOST_NAMES_COMPARED = 300


class Query(NamedTuple):
    """One object or one listing that the command line asks for."""

    resource: Resource
    name: str | None  # None asks for a listing
    written: Target | None = None  # the manifest that named it

    def key(self, call: Call) -> Key:
        if self.written:
            return self.written.key
        return Key(self.resource.stored_kind, call.namespace if self.resource.namespaced else "", self.name or "")


def resource_called(call: Call, word: str) -> Resource:
    if resource := call.client.resource_named(word):
        if word == "ev":
            call.warn('Warning: short name "ev" could also match lower priority resource events.events.k8s.io')
        return resource
    raise KubectlError(
        f'the server doesn\'t have a resource type "{word.partition(".")[0]}"', hint=kind_hint(call, word)
    )


def kind_hint(call: Call, word: str) -> str:
    if word.endswith(EXTENSIONS):
        return Message("To name a file, write -f {word}.", word=word)
    for kind in KINDS_OFTEN_LEFT_OUT:
        if call.client.find(Key(kind, "" if kind == "Node" else call.namespace, word)):
            return Message("Name the kind too: {kind} {word}.", kind=kind.lower(), word=word)
    resources = reversed(call.client.resources())
    plurals = {name: item.plural for item in resources for name in (item.plural, item.singular, *item.short_names)}
    meant = nearest(word, plurals)
    return suggestion(plurals[meant]) if meant else ""


def resources_called(call: Call, words: str) -> list[Resource]:
    """Kinds between commas. A category, such as "all", stands for its members."""
    found: list[Resource] = []
    for word in filter(None, words.split(",")):
        members: dict[str, Resource] = {}
        for item in call.client.resources():
            if word in item.categories:
                members.setdefault(item.stored_kind, item)  # in its preferred version
        found += members.values() or [resource_called(call, word)]
    return list(dict.fromkeys(found))


def queries_of(call: Call, args: Sequence[str], *, lists: bool = False) -> list[Query]:
    """With `lists`, a kind alone means all of its objects."""
    if call.many("filename"):
        if args:
            raise KubectlError(
                "when paths, URLs, or stdin is provided as input, you may not specify resource arguments as well"
            )
        return [Query(target.resource, target.name, target) for target in read_manifests(call)]
    if call.on("all") and call.selector:
        raise KubectlError("cannot set --all and --selector at the same time")
    selects = bool(call.selector or call.text("field-selector") or call.on("all"))
    if not args:
        raise KubectlError("at least one resource must be specified to use a selector" if selects else NOTHING_NAMED)
    if args[1:] and args[0].endswith(","):
        raise KubectlError(ONE_KIND_AND_NAME, hint=Message("Leave out the space after the comma."))
    if any("/" in arg for arg in args):
        if selects:
            raise KubectlError("selectors and the all flag cannot be used when passing resource/name arguments")
        return slashed_queries(call, args)
    if selects and args[1:]:
        raise KubectlError("name cannot be provided when a selector is specified")
    resources = resources_called(call, args[0])
    if not args[1:] and not selects and not lists:
        raise KubectlError(
            "resource(s) were provided, but no name was specified", hint=Message("Add a name, -l or --all.")
        )
    if args[1:] and call.on("all-namespaces") and any(resource.namespaced for resource in resources):
        raise KubectlError("a resource cannot be retrieved by name across all namespaces")
    names: Sequence[str | None] = args[1:] or [None]
    return [Query(resource, name) for resource in resources for name in names]


def slashed_queries(call: Call, args: Sequence[str]) -> list[Query]:
    if not all("/" in arg for arg in args):
        raise KubectlError(MIXED_FORMS)
    queries = []
    for arg in args:
        kind, _, name = arg.partition("/")
        if "/" in name:
            raise KubectlError("arguments in resource/name form may not have more than one slash")
        if not kind or not name or "," in kind:
            raise KubectlError(ONE_KIND_AND_NAME)
        queries.append(Query(resource_called(call, kind), name))
    return queries


def fetch(call: Call, query: Query, *, as_table: bool = False) -> list[Target]:
    if query.name is None:
        body = listing(call, query.resource, as_table=as_table)
        return rows_of(query.resource, body) if as_table else [Target(query.resource, item) for item in body["items"]]
    body, source = live(call, query.key(call), as_table=as_table), query.written.source if query.written else None
    return rows_of(query.resource, body) if as_table else [Target(query.resource, body, source)]


def rows_of(resource: Resource, table: Manifest) -> list[Target]:
    columns = table["columnDefinitions"]
    return [Target(resource, row["object"], None, Row(columns, row["cells"])) for row in table["rows"]]


def live(call: Call, key: Key, *, as_table: bool = False) -> Manifest:
    if not key.name:
        raise KubectlError("resource name may not be empty")
    try:
        return call.accept(call.client.request("get", key, Options(as_table=as_table)))
    except ApiError as error:
        if error.reason != "NotFound":
            raise
        if key.namespace and not call.client.find(Key("Namespace", "", key.namespace)):
            return live(call, Key("Namespace", "", key.namespace))
        raise ApiError(error.reason, error.message, hint=name_hint(call, key)) from error


def name_hint(call: Call, key: Key) -> str:
    if key.name.startswith("{"):
        return Message("Join the template to its format, with no space: -o jsonpath='...'.")
    others = [item["metadata"] for item in call.client.all(key.kind)]
    call.budget.spend(30 * min(len(others), MOST_NAMES_COMPARED))
    if elsewhere := next((item for item in others if item["name"] == key.name), None):
        return Message("There is one in another namespace: add -n {namespace}.", namespace=elsewhere["namespace"])
    names = [item["name"] for item in others if item.get("namespace", "") == key.namespace][:MOST_NAMES_COMPARED]
    longer = next((name for name in names if name.startswith(f"{key.name}-")), None)
    return suggestion(longer) if longer else did_you_mean(key.name, names)


def fetch_all(call: Call, queries: Sequence[Query], *, as_table: bool = False) -> list[Target]:
    """An object that is missing is noted as a failure, and the others go on."""
    targets: list[Target] = []
    for query in queries:
        try:
            targets += fetch(call, query, as_table=as_table)
        except ApiError as error:
            if error.reason != "NotFound" or not call.on("ignore-not-found"):
                call.fail(error)
    return targets


def find_targets(call: Call, args: Sequence[str], *, lists: bool = False) -> list[Target]:
    if call.on("local"):
        if args or not call.many("filename"):
            raise KubectlError("you must specify resources by --filename when --local is set.")
        return read_manifests(call)
    return fetch_all(call, queries_of(call, args, lists=lists))


def split_changes(args: Sequence[str], what: str) -> tuple[list[str], list[str]]:
    """The words that name objects, and the KEY=VALUE or KEY- words after them."""

    def is_change(word: str) -> bool:
        return "=" in word[1:] or word[1:].endswith("-") or (what == "taint" and (":" in word or word == "-"))

    names = list(takewhile(lambda word: not is_change(word), args))
    changes = list(args[len(names) :])
    if stray := next((word for word in changes if not is_change(word)), None):
        raise KubectlError(f"all resources must be specified before {what} changes: {stray}")
    return names, changes


def say_none_found(call: Call, *, namespaced: bool) -> None:
    in_one = namespaced and not call.on("all-namespaces")
    call.warn(f"No resources found in {call.namespace} namespace." if in_one else "No resources found")
