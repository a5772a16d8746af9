import json
from itertools import product

import pytest

from simulator.api.errors import ApiError
from simulator.rest.bodies import MAX_BODY_BYTES
from simulator.rest.calls import HttpRequest, read_call
from simulator.rest.replies import encode, next_part
from simulator.scenario import Scenario
from simulator.simulation import Simulation

PODS = "/api/v1/namespaces/default/pods"
MAPS = "/api/v1/namespaces/default/configmaps"
DEFINITIONS = "/apis/apiextensions.k8s.io/v1/customresourcedefinitions"
REVIEWS = "/apis/authorization.k8s.io/v1"
TABLE = {"accept": "application/json;as=Table;v=v1;g=meta.k8s.io,application/json"}
AGGREGATED = "application/json;g=apidiscovery.k8s.io;v=v2;as=APIGroupDiscoveryList"
BETA_AGGREGATED = AGGREGATED.replace("v=v2", "v=v2beta1")
MERGE = {"content-type": "application/merge-patch+json"}
HAT = {"type": "object", "properties": {"spec": {"type": "object", "description": "Its size."}}}
HATS = {
    "metadata": {"name": "hats.example.com"},
    "spec": {
        "group": "example.com",
        "scope": "Namespaced",
        "names": {"plural": "hats", "kind": "Hat"},
        "versions": [{"name": "v1", "served": True, "storage": True, "schema": {"openAPIV3Schema": HAT}}],
    },
}


class Server:
    def __init__(self, simulation):
        self.simulation = simulation

    def send(self, method, target, body=b"", headers=None):
        content = body if isinstance(body, bytes) else json.dumps(body).encode()
        try:
            call = read_call(HttpRequest(method, target, headers or {}, content))
        except ApiError as error:
            return encode(error.response())
        return encode(self.simulation.run(call.step).response if call.step else self.simulation.answer(call.request))

    def json(self, *asked, **named):
        return json.loads(self.send(*asked, **named).body)

    def stream(self, target):
        """Each `next` gives what has come since the last."""
        request = read_call(HttpRequest("GET", target)).request
        while request:
            content, request = next_part(request, self.simulation.answer(request))
            yield content.decode()


def events_in(text):
    return [(event["type"], event["object"]["metadata"]) for event in map(json.loads, text.splitlines())]


def names_in(listed):
    return [item["metadata"]["name"] for item in listed["items"]]


@pytest.fixture(scope="module")
def start():
    server = Server(Simulation(Scenario(version=2, nodes=({"name": "node01"},))))
    server.simulation.run("kubectl run web --image=busybox -- sh -c 'for n in 1 2 3; do echo $n; sleep 10; done'")
    server.simulation.run("kubectl create deployment api --image=nginx --replicas=0")
    server.send("POST", DEFINITIONS, HATS)
    for name in "abc":
        server.send("POST", MAPS, {"metadata": {"name": name, "labels": {"team": "shop"}}})
    return server.simulation


@pytest.fixture
def server(start):
    return Server(start.fork())


READS = {
    # rule: (target, headers, the path to a value, the value)
    "old discovery of a group": ("/apis/example.com", {}, "preferredVersion groupVersion", "example.com/v1"),
    "old discovery of resources": ("/apis/policy/v1", {}, "resources 1 name", "poddisruptionbudgets/status"),
    "an older aggregated form": ("/apis", {"accept": f"{BETA_AGGREGATED},*/*"}, "kind", "APIGroupList"),
    "a quantity has two types": (
        "/openapi/v3/api/v1",
        {},
        "components schemas io.k8s.apimachinery.pkg.api.resource.Quantity oneOf 1 type",
        "number",
    ),
    "metrics are discovered": ("/apis/metrics.k8s.io/v1beta1", {}, "resources 1 kind", "PodMetrics"),
    "a row has only metadata": (PODS, TABLE, "rows 0 object kind", "PartialObjectMetadata"),
    "a row may have the object": (f"{PODS}?includeObject=Object", TABLE, "rows 0 object kind", "Pod"),
    "or nothing": (f"{PODS}?includeObject=None", TABLE, "rows 0 object", None),
    "a scale has a selector": (
        "/apis/apps/v1/namespaces/default/deployments/api/scale",
        {},
        "status selector",
        "app=api",
    ),
    "a condition has a probe time": (PODS, {}, "items 0 status conditions -1 lastProbeTime", None),
    "events in their own group": ("/apis/events.k8s.io/v1/events", {}, "items 0 regarding name", "web"),
    "a definition is established": (f"{DEFINITIONS}/hats.example.com", {}, "status conditions 1 type", "Established"),
}


@pytest.mark.parametrize(("target", "headers", "path", "value"), READS.values(), ids=READS)
def test_read(server, target, headers, path, value):
    found = server.json("GET", target, headers=headers)
    for part in path.split():
        found = found[int(part) if isinstance(found, list) else part]

    assert found == value


REFUSALS = {
    # rule: (request, code, part of the message)
    "an unknown path": (("GET", "/nope"), 404, "could not find"),
    "a path starts with a slash": (("DELETE", f"{MAPS[1:]}/a"), 404, "could not find"),
    "a node has no namespace": (("GET", "/api/v1/namespaces/default/nodes"), 404, "could not find"),
    "a ConfigMap has no status": (("GET", f"{MAPS}/a/status"), 404, "could not find"),
    "a create has no name": (("POST", f"{MAPS}/a", {}), 405, "does not allow this method"),
    "namespaces go one by one": (("DELETE", "/api/v1/namespaces"), 405, "does not allow this method"),
    "only JSON is sent": (("GET", MAPS, b"", {"accept": "text/html"}), 406, "application/json"),
    "a limit is a number": (("GET", f"{MAPS}?limit=x"), 400, "invalid syntax"),
    "a page from another history": (("GET", f"{MAPS}?continue=99999-1"), 410, "too old"),
    "broken JSON": (("POST", MAPS, b"{x"), 400, "cannot be read"),
    "a broken patch": (("PATCH", f"{MAPS}/a", b"{", MERGE), 400, "error decoding patch: unexpected end of JSON input"),
    "a number that JSON lacks": (("POST", MAPS, b'{"a": NaN}'), 400, "cannot be read"),
    "deep JSON": (("POST", MAPS, b"[" * 100_000), 400, "levels of nesting"),
    "JSON too deep for a scenario": (("POST", MAPS, b"[" * 99 + b"]" * 99), 400, "levels of nesting"),
    "a large body": (("POST", MAPS, b" " * (MAX_BODY_BYTES + 1)), 413, "limit is 3145728"),
    "a patch needs its type": (("PATCH", f"{MAPS}/a", {}), 415, "application/merge-patch+json"),
    "strict validation": (("POST", f"{MAPS}?fieldValidation=Strict", {"x": 1}), 400, 'unknown field "x"'),
    "a stale update": (("PUT", f"{MAPS}/a", {"metadata": {"name": "a", "resourceVersion": "1"}}), 409, "modified"),
    "a precondition": (("DELETE", f"{MAPS}/a", {"preconditions": {"uid": "u"}}), 409, "UID in the precondition (u)"),
    "a propagation policy": (("DELETE", f"{MAPS}/a?propagationPolicy=x"), 422, "Unsupported value"),
    "a negative tail": (("GET", f"{PODS}/web/log?tailLines=-1"), 422, "PodLogOptions"),
    "exec": (("POST", f"{PODS}/web/exec?command=ls"), 501, "Podium does not simulate exec"),
    "port-forward": (("GET", f"{PODS}/web/portforward"), 501, "Podium does not simulate portforward"),
    "proxy": (("GET", f"{PODS}/web/proxy/a/b"), 501, "Podium does not simulate proxy"),
    "ephemeral containers": (("PUT", f"{PODS}/web/ephemeralcontainers", {}), 501, "Podium does not simulate the sub"),
    "the older OpenAPI": (("GET", "/openapi/v2"), 501, "It serves /openapi/v3"),
    "another user": (("GET", PODS, b"", {"impersonate-user": "bob"}), 501, "other users"),
    "another user's rights": (("POST", f"{REVIEWS}/subjectaccessreviews", {}), 501, "other users"),
}


@pytest.mark.parametrize(("asked", "code", "words"), REFUSALS.values(), ids=REFUSALS)
def test_refusal(server, asked, code, words):
    reply = server.send(*asked)
    status = json.loads(reply.body)

    assert (reply.code, status["code"], status["kind"]) == (code, code, "Status")
    assert words in status["message"]


def test_any_body_at_any_address_gets_an_answer(server):
    bodies = [None, 1, [], [1], {}, {"metadata": 1}, {"metadata": {"name": 1}}, {"kind": [], "deleteOptions": 1}]
    parts = ("", "/web", "/web/status", "/web/eviction", "/web/binding")
    targets = [*(PODS + part for part in parts), "/apis/example.com/v1/hats", f"{REVIEWS}/selfsubjectaccessreviews"]
    for method, target, body in product(("POST", "PUT", "PATCH", "DELETE"), targets, bodies):
        reply = Server(server.simulation.fork()).send(method, target, body, MERGE if method == "PATCH" else {})

        assert reply.code < 400 or json.loads(reply.body)["code"] == reply.code


def test_aggregated_discovery_names_its_form_and_the_kinds_of_subresources(server):
    reply = server.send("GET", "/apis", headers={"accept": AGGREGATED})
    apps = next(group for group in json.loads(reply.body)["items"] if group["metadata"]["name"] == "apps")
    deployments = next(entry for entry in apps["versions"][0]["resources"] if entry["resource"] == "deployments")

    assert ("Content-Type", AGGREGATED) in reply.headers
    assert deployments["subresources"][0]["responseKind"] == {"group": "autoscaling", "version": "v1", "kind": "Scale"}


def test_openapi_documents_hold_what_they_refer_to(server):
    index = server.json("GET", "/openapi/v3")["paths"]
    for root, name in (
        ("apis/apps/v1", "io.k8s.api.apps.v1.Deployment"),
        ("apis/example.com/v1", "com.example.v1.Hat"),
    ):
        text = server.send("GET", index[root]["serverRelativeURL"]).body.decode()
        referred = {part.partition('"')[0] for part in text.split('"#/components/schemas/')[1:]}

        assert json.loads(text)["components"]["schemas"].keys() >= {name, *referred}
        assert ("strategic-merge-patch+json" in text) == (root == "apis/apps/v1")


def test_json_is_written_as_go_writes_it(server):
    reply = server.send("POST", MAPS, {"metadata": {"name": "new"}, "data": {"b": "é", "a": "x && y"}})

    assert r'"data":{"a":"x \u0026\u0026 y","b":"é"}' in reply.body.decode()


def test_a_warning_is_one_line_of_ascii(server):
    reply = server.send("POST", MAPS, {"metadata": {"name": "new"}, "é\r\n": 1})

    assert dict(reply.headers)["Warning"] == r'299 - "unknown field \"\\xe9\\r\\n\""'


def test_pages_show_the_cluster_as_it_was_at_the_first(server):
    first = server.json("GET", f"{MAPS}?limit=2")
    server.send("DELETE", f"{MAPS}?labelSelector=team")
    second = server.json("GET", f"{MAPS}?limit=2&continue={first['metadata']['continue']}")

    assert (names_in(first), first["metadata"]["remainingItemCount"]) == (["a", "b"], 2)
    assert (names_in(second), "continue" in second["metadata"]) == (["c", "kube-root-ca.crt"], False)
    assert names_in(server.json("GET", MAPS)) == ["kube-root-ca.crt"]


def test_deleting_answers_with_a_status_unless_the_object_remains(server):
    assert server.json("DELETE", f"{MAPS}/a")["status"] == "Success"
    assert "deletionTimestamp" in server.json("DELETE", f"{PODS}/web")["metadata"]


def test_a_watch_starts_with_what_exists_and_follows_its_selector(server):
    stream = server.stream(f"{MAPS}?watch=1&labelSelector=team&sendInitialEvents=true&allowWatchBookmarks=true")
    *added, (change, mark) = events_in(next(stream))
    for team in (None, "shop", "bar"):
        server.send("PATCH", f"{MAPS}/a", {"metadata": {"labels": {"team": team}}}, MERGE)
    later = [
        (change, int(item["resourceVersion"]) - int(mark["resourceVersion"]))
        for change, item in events_in(next(stream))
    ]

    assert [(change, item["name"]) for change, item in added] == [("ADDED", name) for name in "abc"]
    assert (change, mark["annotations"]) == ("BOOKMARK", {"k8s.io/initial-events-end": "true"})
    assert later == [("DELETED", 1), ("ADDED", 2), ("MODIFIED", 3)]
    assert next(stream) == ""


def test_a_watch_of_events_can_resume_from_the_last_one(server):
    *_, (_, last) = events_in(next(server.stream("/api/v1/events?watch=1")))

    assert next(server.stream(f"/api/v1/events?watch=1&resourceVersion={last['resourceVersion']}")) == ""


def test_a_followed_log_gives_each_line_once_and_ends_with_its_run(server):
    stream = server.stream(f"{PODS}/web/log?follow=true")
    parts = [next(stream), next(stream)]
    for seconds in (10, 25):
        server.simulation.run(f"sleep {seconds}")
        parts.append(next(stream))

    assert (parts, list(stream)) == (["1\n", "", "2\n", "3\n"], [])


def test_a_log_says_what_podium_assumed(server):
    server.simulation.run("kubectl run own --image=example.com/shop:1")

    assert "Its real log would have more." in dict(server.send("GET", f"{PODS}/own/log").headers)["Warning"]


def test_the_client_may_do_anything_and_asking_is_no_step(server):
    steps = len(server.simulation.timeline)
    review = server.json("POST", f"{REVIEWS}/selfsubjectaccessreviews", {"spec": {"resourceAttributes": {}}})

    assert (review["status"], len(server.simulation.timeline)) == ({"allowed": True}, steps)


def test_kubectl_sends_raw_requests(server):
    run = server.simulation.run
    run(f"""echo '{{"metadata": {{"name": "new"}}}}' | kubectl create --raw {MAPS} -f -""")

    assert json.loads(run(f"kubectl delete --raw {MAPS}/new").outcome.text("stdout"))["details"]["name"] == "new"
    assert "must be a valid URL path" in run("kubectl get --raw pods").outcome.text("stderr")


@pytest.mark.parametrize(("regarding", "cell"), [({"kind": "Pod", "name": "web"}, "pod/web"), ({}, "")])
def test_an_event_written_through_one_api_is_read_through_the_other(regarding, cell):
    server = Server(Simulation(Scenario(version=2)))
    event = {"metadata": {"name": "e"}, "eventTime": "2026-01-31T10:00:00.000000Z", "note": "Hello", "type": "Normal"}
    event |= dict.fromkeys(("action", "reason", "reportingController", "reportingInstance"), "x")
    about = {"regarding": {"namespace": "default", **regarding}}
    server.send("POST", "/apis/events.k8s.io/v1/namespaces/default/events", event | about)

    assert server.json("GET", "/api/v1/namespaces/default/events/e")["message"] == "Hello"
    assert server.json("GET", "/api/v1/namespaces/default/events/e", headers=TABLE)["rows"][0]["cells"][3] == cell
