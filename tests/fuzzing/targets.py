"""A target makes one input, adds it to `notes`, and raises unless it gets a result or a user's error."""

import base64
import json
import shlex
from contextlib import suppress
from dataclasses import replace
from functools import cache
from itertools import product
from pathlib import Path
from urllib.parse import urlencode

from simulator.api.errors import ApiError
from simulator.api.protocol import PATCH_MEDIA_TYPES
from simulator.api.resources import built_in
from simulator.devices.cel.errors import SelectorError
from simulator.devices.cel.evaluation import device_variable, selects
from simulator.explain.failing.diagnosis import why_failing
from simulator.explain.fixes.sharing import fixes_for_each
from simulator.explain.problems import problems_in
from simulator.importing import import_cluster
from simulator.kube.schema import definition_names
from simulator.kubectl.printers import jsonpath
from simulator.limits import WEB, Budget, LimitError
from simulator.manifests import checking
from simulator.manifests.pasting import repair
from simulator.manifests.reading import read_documents
from simulator.manifests.writing import to_yaml
from simulator.rest import protobuf
from simulator.rest.bodies import JSON, PROTOBUF, YAML
from simulator.rest.calls import HttpRequest, read_call
from simulator.rest.replies import encode, next_part
from simulator.results import result_json
from simulator.scenario import Scenario, ScenarioError, Step
from simulator.scenario_file import load_scenario, scenario_to_data
from simulator.shell.meter import Meter
from simulator.simulation import simulate
from tests.builders import deployment, manifest, pod, run
from tests.conformance.generate_manifests import CLUSTER, KINDS, copied
from tests.fuzzing.inputs import ODD_TEXTS, ODD_VALUES
from tests.simulator.devices import hardware
from tests.simulator.kubectl.test_jsonpath import DATA, ERRORS, RENDERED
from tests.simulator.runtime.containers import container, pod_of
from tests.simulator.shell.test_like_bash import CASES, HOME

TESTS = Path(__file__).parents[1]
FILES = {"lines": "b 2\na 10\n\na 10\né,x\t-1.5", "wide": "word " * 20_000 + "\n" + "a b\n" * 2_000}
LOOKS = "kubectl get -f f -o wide; kubectl describe -f f; kubectl describe pods,nodes; kubectl get all; sleep 70"
IMAGES = ["busybox", "busybox", "nginx", "nginx", "redis", "polinux/stress", "example.com/unknown"]
DEVICE = {
    "attributes": {"model": {"string": "a100"}, "cores": {"int": 1}, "fw": {"version": "1.2.0"}, "ecc": {"bool": True}},
    "capacity": {"memory": {"value": "80Gi"}},
}
PATCH_TYPES = {name: media_type for media_type, name in PATCH_MEDIA_TYPES.items()}
WRITES = [
    *product(["PUT", "PATCH"], ["", "", "", "status", "status", "scale", "resize", "ephemeralcontainers", "finalize"]),
    *product(["POST"], ["binding", "eviction", "token"]),
    ("DELETE", ""),
]
OWN_BODIES = {
    "scale": ("autoscaling/v1", "Scale"),
    "binding": ("v1", "Binding"),
    "eviction": ("policy/v1", "Eviction"),
    "DELETE": ("v1", "DeleteOptions"),
}
PARAMETERS = """
    allowWatchBookmarks container continue dryRun fieldManager fieldSelector fieldValidation follow force
    gracePeriodSeconds includeObject labelSelector limit limitBytes orphanDependents previous propagationPolicy
    resourceVersion sendInitialEvents sinceSeconds sinceTime tailLines timeoutSeconds timestamps watch
""".split()
ACCEPTED = [
    JSON,
    PROTOBUF,
    *(f"{JSON};as={form}" for form in ("Table", "PartialObjectMetadata", "APIGroupDiscoveryList")),
]

notes = []


@cache
def empty_cluster():
    return run(version=2, nodes=["node01"], files=HOME | FILES)


@cache
def busy_cluster():
    """With a low limit, so that the many scripts that run away take little time."""
    web = manifest("Service", "web", spec={"selector": {"app": "web"}, "ports": [{"port": 80}]})
    objects = [deployment("web"), web, manifest("ConfigMap", "settings", data={"key": "value"})]
    return run(version=2, nodes=[hardware.gpu_node("node01")], objects=objects, limits=replace(WEB, step_work=600_000))


@cache
def api_cluster():
    return run(version=2, nodes=["node01"], objects=[*CLUSTER[1:], pod("running")])


def take(simulation, *steps):
    for step in steps:
        notes.append(step)
        outcome = simulation.run(step).outcome
        assert 0 <= outcome.exit <= 255
        (outcome.text("stdout") + outcome.text("stderr")).encode()


def apply(simulation, *objects):
    take(simulation, Step(write="f", text="\n".join(map(json.dumps, objects))), "kubectl apply -f f")


def explain(simulation):
    assert len(result_json(simulation)["steps"]) == len(simulation.timeline) - 1
    problems = problems_in(simulation)
    for problem in problems:
        subject = problem.subjects[0]
        assert (problem.diagnoses.get(subject) or why_failing(simulation, subject)).headline
    return problems


def shell(inputs):
    recorded = inputs.garbled(inputs.choice(list(CASES.values()))["run"])
    simulation, line = empty_cluster().fork(), inputs.choice([inputs.text("script")] * 2 + [recorded])
    take(simulation, inputs.choice(["a=(1 'x y'); b=abc", "b=abc", "ssh node01"]), line)
    assert 0 <= simulation.terminal.complete(line).start <= len(line)


def awk(inputs):
    options = inputs.choice(["", "", "-F,", f"-F {shlex.quote(inputs.text('regex'))}", "-v RS="])
    take(empty_cluster().fork(), f"awk {options} {shlex.quote(inputs.text('awk'))} {inputs.choice(['lines', 'wide'])}")


def jq(inputs):
    data = inputs.choice([inputs.text("json"), '{"items": [{"name": "a", "a": [1, 2.5]}, {"name": null}], "a": "é"}'])
    line = f"jq {inputs.choice(['', '', '-r', '-cS', '-s', '-R'])} --arg x y {shlex.quote(inputs.text('filter'))} f"
    take(empty_cluster().fork(), Step(write="f", text=data), line)


def json_paths(inputs):
    notes.append(text := inputs.garbled(inputs.choice([*ERRORS, *(text for text, _ in RENDERED.values())])))
    with suppress(jsonpath.JsonPathError, LimitError):
        assert isinstance(jsonpath.parse(text, Meter(Budget(WEB))).render(DATA), str)


def containers(inputs):
    def script():
        return ["sh", "-c", inputs.text("program").replace("$", inputs.choice(["$", "$$"]))]  # a kubelet halves $$

    extras = [
        {},
        {"stdin": True},
        {"terminationMessagePolicy": "FallbackToLogsOnError"},
        {inputs.choice(["livenessProbe", "readinessProbe"]): {"exec": {"command": script()}}},
        {"lifecycle": {inputs.choice(["postStart", "preStop"]): {"exec": {"command": script()}}}},
    ]
    mounts = {"data": "/data", "config": "/config"}
    members = [
        container(name=name, image=inputs.choice(IMAGES), mounts=mounts, command=script(), **inputs.choice(extras))
        for name in inputs.choice([["main"], ["main"], ["main", "side"]])
    ]
    data = inputs.choice([{"emptyDir": {}}, {"hostPath": {"path": "/tmp"}}])
    volumes, simulation = {"data": data, "config": {"configMap": {"name": "settings"}}}, busy_cluster().fork()
    apply(simulation, pod_of(*members, volumes=volumes, restartPolicy=inputs.choice(["Never", "Never", "Always"])))
    lines = [
        f"sleep {inputs.choice([3, 40, 900])}",
        f"kubectl logs app {inputs.choice(['', '--tail=2', '-p', '--timestamps', '-f'])}",
        f"kubectl exec {inputs.choice(['app', 'deploy/web'])} -- {shlex.join(script())}",
        f"kubectl exec -it deploy/web -- sh\n{inputs.text('program')}\nexit",
        "kubectl attach app -i",
        "kubectl delete pod app",
    ]
    take(simulation, *inputs.sample(lines, 3))
    explain(simulation)


def cel(inputs):
    notes.append(expression := inputs.text("cel")[:10_240])
    with suppress(SelectorError):
        selects(expression.encode(errors="replace").decode(), device_variable(DEVICE, "d.io"), Budget(WEB).spend)
    if inputs.random() < 0.05:
        apply(simulation := busy_cluster().fork(), hardware.claim(selector=expression), hardware.user("user"))
        explain(simulation)


def cron(inputs):
    template = {"spec": {"template": {"spec": pod_of(container("true"))["spec"]}}}
    spec = {"schedule": inputs.text("schedule"), "jobTemplate": template}
    spec |= inputs.choice(
        [{}, {"timeZone": inputs.text("zone")}, {"startingDeadlineSeconds": inputs.choice([0, 2**62])}]
    )
    apply(simulation := empty_cluster().fork(), manifest("CronJob", "job", spec=spec))
    take(simulation, "sleep 100; kubectl describe cronjobs")


def quantities(inputs):
    amounts = {inputs.choice(["cpu", "memory", "ephemeral-storage", "example.com/gpu"]): inputs.text("quantity")}
    holders = [
        pod(requests=amounts),
        pod(limits=amounts),
        manifest("ResourceQuota", "all", spec={"hard": amounts}),
        manifest("LimitRange", "all", spec={"limits": [{"type": "Container", "max": amounts}]}),
        manifest("Node", "node02", status={"capacity": amounts, "allocatable": amounts}),
    ]
    apply(simulation := empty_cluster().fork(), inputs.choice(holders), pod("other"))
    take(simulation, "kubectl describe nodes,quota,limits; kubectl top nodes")
    explain(simulation)


def selectors(inputs):
    simulation, text = busy_cluster().fork(), inputs.text("selector")
    take(simulation, f"kubectl get pods {inputs.choice(['-l', '--field-selector'])} {shlex.quote(text)}")
    query = urlencode({inputs.choice(["labelSelector", "fieldSelector"]): text}, errors="replace")
    send(simulation, "GET", f"/api/v1/pods?{query}")


def send(simulation, method, target, body=b"", **headers):
    """As the server answers it. A write must also open again from a scenario file."""
    content = body if isinstance(body, bytes) else json.dumps(body).encode()
    notes.append(http := HttpRequest(method, target, {key.replace("_", "-"): headers[key] for key in headers}, content))
    try:
        call = read_call(http)
    except ApiError as error:
        return json.loads(encode(error.response()).body)
    response = simulation.run(call.step).response if call.step else simulation.answer(call.request)
    assert all(value.isascii() and value.isprintable() for _, value in encode(response).headers)
    if call.is_stream:
        next_part(call.request, response)
    if call.step and response.code < 400:
        stored = json.dumps(scenario_to_data(Scenario(version=2, steps=(call.step,))))
        assert load_scenario(stored).steps == (call.step,)
    return json.loads(encode(response).body) if isinstance(response.body, dict) else {}


def example(inputs):
    """A manifest of any kind, and the address of its collection."""
    [kind] = inputs.choices(KINDS, [kind["weight"] ** 0.5 for kind in KINDS])
    found = copied(inputs.choice(kind["examples"]))
    if inputs.random() < 0.5:
        inputs.add_field(found)
    return found, collection_of(found["apiVersion"], found["kind"])


def collection_of(version, kind):
    known = (item for item in built_in() if (item.api_version, item.kind) == (version, kind))
    plural, namespaced = next(((item.plural, item.namespaced) for item in known), (f"{kind.lower()}s", True))
    return f"/{'api' if version == 'v1' else 'apis'}/{version}{'/namespaces/default' * namespaced}/{plural}"


def requests(inputs):
    """Writes to one object. Most have only their body damaged, or few would get past the address and the headers."""
    simulation, (sound, collection) = api_cluster().fork(), example(inputs)
    live = send(simulation, "POST", collection, inputs.choice([sound, sound, inputs.damaged(sound)]))
    address = f"{collection}/{sound['metadata'].get('name')}"
    for _ in range(5):
        method, subresource = inputs.choice(WRITES)
        body = inputs.damaged(inputs.choice([sound, send(simulation, "GET", address) or live]))
        if identity := OWN_BODIES.get(subresource or method):
            body = inputs.damaged({"apiVersion": identity[0], "kind": identity[1], "metadata": sound["metadata"]})
        media_type = inputs.choice(list(PATCH_MEDIA_TYPES) if method == "PATCH" else [JSON, JSON, YAML])
        content = json.dumps(as_patch(inputs, body, PATCH_MEDIA_TYPES.get(media_type))).encode()
        send(simulation, method, f"{address}/{subresource}".rstrip("/"), content, content_type=media_type)
        send_garbled(inputs, simulation, inputs.choice([method, "GET"]), address, content, media_type)
    send(simulation, "GET", collection)
    send(simulation, "GET", collection, accept=f"{JSON};as=Table")
    take(simulation, f"sleep 40; kubectl describe {collection.rpartition('/')[2]}")
    explain(simulation)


def as_patch(inputs, body, patch_type):
    if patch_type == "json":
        pointers = ["", "/", "/spec", "/spec/x/0", "/metadata/labels", "/status", "/-", inputs.choice(ODD_TEXTS)]
        operation = {"op": inputs.choice(["add", "move", "copy", "test", "replace", "remove"])}
        operation |= {"from": inputs.choice(pointers), "path": inputs.choice(pointers)}
        return [operation | {"value": inputs.choice([body, body.get("spec"), inputs.choice(ODD_VALUES)])}]
    if patch_type == "strategic" and inputs.random() < 0.5:
        directive = inputs.choice(
            ["$patch", "$retainKeys", "$setElementOrder/ports", "$deleteFromPrimitiveList/finalizers"]
        )
        holder = inputs.choice([body, *(value for value in body.values() if isinstance(value, dict))])
        holder[directive] = inputs.choice(["replace", "delete", inputs.choice(ODD_VALUES)])
    return body


def send_garbled(inputs, simulation, method, address, content, media_type):
    paths = [address, address.rpartition("/")[0], "/api/v1/namespaces/default/pods/running/log", "/openapi/v3/api/v1"]
    path = inputs.choice([*paths, inputs.garbled(inputs.choice(paths))]).encode(errors="replace").decode("latin-1")
    values = ["1", "true", "All", "0", "9" * 18, "-1", inputs.choice(ODD_TEXTS)]
    query = urlencode({name: inputs.choice(values) for name in inputs.sample(PARAMETERS, 3)}, errors="replace")
    accept, agent = (
        inputs.choice([*ACCEPTED, inputs.garbled(inputs.choice(ACCEPTED))]),
        inputs.choice(["helm", *ODD_TEXTS]),
    )
    content = inputs.choice([content, inputs.garbled_bytes(content)])
    send(simulation, method, f"{path}?{query}", content, content_type=media_type, accept=accept, user_agent=agent)


@cache
def recorded_bodies():
    recorded = json.loads((TESTS / "simulator" / "rest" / "protobuf_bodies.json").read_text(encoding="utf-8"))
    return [base64.b64decode(sent["protobuf"]).removeprefix(protobuf.MAGIC) for sent in recorded.values()]


def protobuf_bodies(inputs):
    envelope = protobuf.parse(protobuf.ENVELOPE, inputs.choice(recorded_bodies()))
    kind = envelope.typeMeta
    if inputs.random() < 0.5:
        (kind.apiVersion, kind.kind), envelope.raw = inputs.choice(sorted(definition_names())), b""
    with suppress(KeyError):  # a kind without a message
        message = protobuf.parse(protobuf.message_name(definition_names()[kind.apiVersion, kind.kind]), envelope.raw)
        inputs.fill(message)
        envelope.raw = message.SerializeToString()
    content = protobuf.MAGIC + envelope.SerializeToString()
    content = inputs.choice([content, content, inputs.garbled_bytes(content)])
    send(api_cluster().fork(), "POST", collection_of(kind.apiVersion, kind.kind), content, content_type=PROTOBUF)


def server_side_apply(inputs):
    simulation, (sound, collection) = api_cluster().fork(), example(inputs)
    if inputs.random() < 0.2:
        definition = inputs.damaged(inputs.damaged(CLUSTER[-1]))
        apply(simulation, definition)
        sound = inputs.choice(
            [item for kind in KINDS for item in kind["examples"] if "example.com" in item["apiVersion"]]
        )
        collection = collection_of(sound["apiVersion"], sound["kind"])
    address = f"{collection}/{sound['metadata'].get('name')}"
    if inputs.random() < 0.3:
        apply(simulation, sound)
    for _ in range(4):
        query = f"?fieldManager={inputs.choice(['a', 'b', 'kubectl'])}&force={inputs.random() < 0.5}"
        target = address + inputs.choice([""] * 6 + ["/status", "/scale"]) + query
        body = inputs.choice([sound, inputs.damaged(sound), inputs.damaged(sound)])
        live = send(simulation, "PATCH", target, body, content_type=PATCH_TYPES["apply"])
        if inputs.random() < 0.3:
            owners = {"metadata": inputs.damaged(live.get("metadata", {}))}
            send(simulation, "PATCH", address, owners, content_type=PATCH_TYPES["merge"])
    send(simulation, "GET", collection)


@cache
def recorded_dumps():
    paths = [*sorted((TESTS / "conformance" / "dumps").iterdir()), TESTS / "simulator" / "importing" / "dump.yaml"]
    documents = ([item.value for item in read_documents(path.read_text(encoding="utf-8"))] for path in paths)
    return [[item for value in values for item in value.get("items", [value])] for values in documents]


def dumps(inputs):
    items = [item for item in inputs.choice(recorded_dumps()) if inputs.random() < 0.95]
    for index in inputs.choices(range(len(items)), k=inputs.choice([1, 3, 10]) if items else 0):
        items[index] = inputs.damaged(items[index])
    notes.append(text := json.dumps({"apiVersion": "v1", "kind": "List", "items": items}))
    try:
        simulation = simulate(load_scenario(json.dumps(scenario_to_data(import_cluster([text]).scenario))))
    except ScenarioError:
        return
    if (problems := explain(simulation)) and inputs.random() < 0.1:
        next(fixes_for_each(simulation, inputs.choice(problems)))
    change = inputs.choice(["label nodes --all a=b", "delete pods --all -A --wait=false", "uncordon -l a!=b"])
    take(simulation, "kubectl get all,nodes -A -o wide; kubectl describe all,nodes -A", f"kubectl {change}; sleep 70")
    explain(simulation)


def manifests(inputs):
    simulation, (sound, _) = api_cluster().fork(), example(inputs)
    broken = inputs.damaged(sound)
    text = inputs.choice([json.dumps(broken), inputs.garbled(inputs.choice([to_yaml, json.dumps])(sound))])
    if inputs.random() < 0.5:
        apply(simulation, sound)
    take(simulation, Step(write="f", text=text), "kubectl apply -f f", LOOKS, "kubectl delete -f f --wait=false")
    explain(simulation)
    assert all(problem.line >= 1 for problem in checking.problems_in(repair(text)))


@cache
def recorded_scenarios():
    families = (TESTS / "conformance" / "cases" / name for name in ("basics", "operations", "reports", "workloads"))
    return [path for family in families for path in sorted(family.glob("*.yaml"))]


def scenarios(inputs):
    data = scenario_to_data(load_scenario(inputs.choice(recorded_scenarios()).read_bytes()).up_to(2))
    with_object = {**data, "objects": [inputs.damaged(example(inputs)[0])]}
    notes.append(text := json.dumps(inputs.choice([inputs.damaged(data), with_object])))
    with suppress(ScenarioError):
        explain(simulate(load_scenario(text).then(Step(run=LOOKS))))


# Each with the number of inputs that the tests give it.
TARGETS = {
    requests: 10,
    protobuf_bodies: 100,
    server_side_apply: 25,
    shell: 100,
    awk: 15,
    jq: 100,
    json_paths: 300,
    containers: 10,
    cel: 300,
    cron: 20,
    quantities: 20,
    selectors: 30,
    dumps: 10,
    manifests: 25,
    scenarios: 20,
}
