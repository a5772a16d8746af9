"""Why a Service has no endpoints, or refuses connections though it has some."""

from __future__ import annotations

from simulator.api.store import Store
from simulator.explain.failing.ailment import Ailment
from simulator.kube.objects import Manifest, dig, is_finished, is_ready, is_terminating, key_of, labels_of
from simulator.kube.selectors import equality_selector
from simulator.kube.types import Pod
from simulator.messages import Message, Plural, comma_separated, listed, paragraph
from simulator.runtime.closed_ports import ClosedPort

SELECTOR = ("spec", "selector")


def service_ailment(store: Store, service: Manifest) -> Ailment | None:
    spec, namespace = service["spec"], service["metadata"]["namespace"]
    if not spec.get("selector") or spec.get("type") == "ExternalName":
        return None
    selector = equality_selector(spec["selector"])
    anywhere = [pod for pod in live_pods(store) if selector.matches(labels_of(pod))]
    selected = [pod for pod in anywhere if pod["metadata"]["namespace"] == namespace]
    if not selected:
        cause = Message("No pod in its namespace has {labels}.", labels=labels_text(spec["selector"]))
        return Ailment("selector", paragraph(cause, near_miss_sentence(store, service, anywhere)), field=SELECTOR)
    serving = [pod for pod in selected if is_ready(pod) or (spec.get("publishNotReadyAddresses") and has_address(pod))]
    if not serving:
        cause = Plural(
            "It selects {count} pod, which is not ready. Only ready pods become endpoints.",
            "It selects {count} pods, and none is ready. Only ready pods become endpoints.",
            count=len(selected),
        )
        return Ailment("other", cause, see_also=key_of(selected[0]))
    targets = [port.get("targetPort") for port in spec.get("ports", ())]
    declared = {name for pod in serving for name in port_names(pod)}
    if targets and all(isinstance(target, str) and target not in declared for target in targets):
        cause = Message(
            "It sends traffic to the port named `{port}`, and its pods have none of that name.", port=targets[0]
        )
        return Ailment("port name", cause, field=("spec", "ports", 0, "targetPort"))
    return None


def closed_port_ailment(service: Manifest, closed: ClosedPort | None) -> Ailment | None:
    names = [port.get("name", "") for port in service["spec"].get("ports", ())]
    if not closed or closed.name not in names:
        return None
    cause = Message(
        "It sends traffic to port {target} of its pods, and they listen only on {ports}. Kubernetes does not check "
        "this, so the Service has endpoints all the same.",
        target=closed.target,
        ports=listed(str(port) for port in closed.open_ports),
    )
    return Ailment("closed port", cause, field=("spec", "ports", names.index(closed.name), "targetPort"))


def live_pods(store: Store) -> list[Pod]:
    return [pod for pod in store.all("Pod") if not is_finished(pod) and not is_terminating(pod)]


def has_address(pod: Pod) -> bool:
    return "podIP" in pod["status"]


def port_names(pod: Pod) -> list[str]:
    containers = (*pod["spec"].get("initContainers", ()), *pod["spec"]["containers"])
    return [port["name"] for container in containers for port in container.get("ports", ()) if "name" in port]


def labels_text(labels: dict[str, str]) -> str:
    return comma_separated(f"`{key}={value}`" for key, value in labels.items())


def nearest_pod(store: Store, service: Manifest) -> Pod | None:
    """The pod of its namespace that shares most keys and values with the selector, or with the Service's name."""
    selector, name = dig(service, *SELECTOR), service["metadata"]["name"]

    def likeness(pod: Pod) -> int:
        labels = labels_of(pod)
        shared = len(selector.keys() & labels.keys()) + 2 * len({name, *selector.values()} & {*labels.values()})
        return int(
            shared
            + any(
                value.startswith(own) or own.startswith(value) for value in selector.values() for own in labels.values()
            )
        )

    pods = [pod for pod in live_pods(store) if pod["metadata"]["namespace"] == service["metadata"]["namespace"]]
    return max(filter(likeness, pods), key=likeness, default=None)


def near_miss_sentence(store: Store, service: Manifest, elsewhere: list[Pod]) -> str:
    if elsewhere:
        return Message(
            "Pods in `{namespace}` do, but a Service selects only in its own namespace.",
            namespace=elsewhere[0]["metadata"]["namespace"],
        )
    if pod := nearest_pod(store, service):
        return Message("The pod `{pod}` has {labels}.", pod=pod["metadata"]["name"], labels=labels_text(labels_of(pod)))
    return ""
