"""kubectl events."""

from __future__ import annotations

from simulator.kube.objects import Manifest
from simulator.kubectl.call import Call
from simulator.kubectl.command_line.command import Command
from simulator.kubectl.command_line.flags import ALL_NAMESPACES, NO_HEADERS, PRINTING, Flag, ignored
from simulator.kubectl.errors import KubectlError
from simulator.kubectl.objects.selection import list_request, listed
from simulator.kubectl.objects.targets import resource_called
from simulator.kubectl.objects.waiting import watch
from simulator.kubectl.printers.events import event_interval, event_order
from simulator.kubectl.printers.printing import output_format, print_formatted
from simulator.shell.tabwriter import table

TYPES = ("Normal", "Warning")


def run(call: Call) -> None:
    types = {word.capitalize() for word in call.many("types") or TYPES}
    if not types <= {*TYPES}:
        raise KubectlError("valid --types are Normal or Warning")
    about = subject(call)

    def wanted(event: Manifest) -> bool:
        involved = event["involvedObject"]
        is_about = about in (None, (involved["kind"], involved["name"]))
        return is_about and event["type"] in types

    resource = resource_called(call, "events")
    events = sorted(filter(wanted, listed(call, resource)), key=event_order)
    if call.on("watch"):
        request = list_request(call, resource)
        watch(call, request, lambda _, event: events.extend(filter(wanted, [event])), then=lambda: show(call, events))
    else:
        show(call, events)


def subject(call: Call) -> tuple[str, str] | None:
    if not call.text("for"):
        return None
    kind, slash, name = call.text("for").partition("/")
    if not slash:
        raise KubectlError("--for must be in resource/name form")
    return resource_called(call, kind).kind, name


def show(call: Call, events: list[Manifest]) -> None:
    if not events:
        call.warn(
            "No events found." if call.on("all-namespaces") else f"No events found in {call.namespace} namespace."
        )
    elif output_format(call):
        print_formatted(call, {"apiVersion": "v1", "items": events, "kind": "EventList", "metadata": {}})
    else:
        rows = [
            ("NAMESPACE", "LAST SEEN", "TYPE", "REASON", "OBJECT", "MESSAGE"),
            *(row(event, call.clock.now) for event in events),
        ]
        call.write(table(cells[not call.on("all-namespaces") :] for cells in rows[call.on("no-headers") :]))


def row(event: Manifest, now: float) -> tuple[str, ...]:
    involved = event["involvedObject"]
    about = f"{involved['kind']}/{involved['name']}"
    return (
        event["metadata"]["namespace"],
        event_interval(event, now),
        event["type"],
        event["reason"],
        about,
        event["message"],
    )


EVENTS = Command(
    "events",
    "List what happened in the last hour, oldest first.",
    run,
    flags=(
        *(*PRINTING, ALL_NAMESPACES, NO_HEADERS, *ignored("chunk-size=")),
        Flag("for", "Only those about KIND/NAME."),
        Flag("types", "Only Normal or only Warning ones.", "list", choices=TYPES),
        Flag("watch", "Then print each new one, until the cluster rests.", "bool", "w"),
    ),
    examples=("events --for pod/web", "events -A --types=Warning"),
)
