"""The page's side of a connection: the dialog "Use your own kubectl", and the news of what clients did."""

import json
import shlex

from django import forms
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.utils.http import content_disposition_header
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from playground.core.addresses import reachable_origin
from playground.core.errors import RefusalError
from playground.core.sources import Source, open_assisted
from playground.core.throttle import throttle
from playground.kubeapi import connections
from playground.kubeapi.models import Connection
from playground.scenarios.changes import Workbench
from playground.scenarios.forms.base import validated
from playground.scenarios.forms.open_parts import OpenPartsForm
from simulator.messages import Message
from simulator.rest.actions import actions_of

MASK = "•" * 12


class NewsForm(forms.Form):
    """What the page has already."""

    revision = forms.IntegerField(min_value=0)
    steps = forms.IntegerField(min_value=0)


def class_code(ref: str) -> str:
    """Empty outside a class."""
    return ref.removeprefix("room-") if ref.startswith("room-") else ""


def file_name(ref: str) -> str:
    """A class's has its code, or the line that names it could find an older download."""
    return f"podium-{code}.kubeconfig" if (code := class_code(ref)) else "podium.kubeconfig"


def lines_to_paste(config: str) -> dict[str, str]:
    """Each writes a new file that only the user can read, and points that one terminal at it."""
    quoted = config.replace("'", "''")
    return {
        "bash": f'export KUBECONFIG="$(mktemp)"; echo {shlex.quote(config)} >| "$KUBECONFIG"',
        "powershell": f"$env:KUBECONFIG = (New-TemporaryFile).FullName; Set-Content $env:KUBECONFIG '{quoted}'",
    }


def shell_lines(request: HttpRequest, ref: str, connection: Connection) -> list[dict[str, str]]:
    """A presenter's page and terminal may both be on the wall, so theirs name the downloaded file instead."""
    if class_code(ref):
        return [
            {"shell": "bash", "text": f"export KUBECONFIG=~/Downloads/{file_name(ref)}"},
            {"shell": "powershell", "text": f'$env:KUBECONFIG = "$HOME\\Downloads\\{file_name(ref)}"'},
        ]
    config = json.dumps(connections.kubeconfig_data(request, connection), separators=(",", ":"))
    secret = connections.server_url(request, connection).rpartition("/")[2]
    lines = lines_to_paste(config).items()
    return [{"shell": shell, "text": text, "masked": text.replace(secret, MASK)} for shell, text in lines]


def dialog(request: HttpRequest, source: Source, connection: Connection | None) -> HttpResponse:
    context = {
        "source": source,
        "is_in_class": bool(class_code(source.ref)),
        "is_local": reachable_origin(request) is None,
        "lines": shell_lines(request, source.ref, connection) if connection else None,
    }
    return JsonResponse({"html": render_to_string("kubeapi/_connection.html", context)})


def own_source(request: HttpRequest, ref: str) -> Source:
    source = open_assisted(request, ref)
    if not source.editable and class_code(ref):
        raise RefusalError(403, Message("Only a presenter can do this, and not while a poll is open."))
    return source


@require_POST
def connect(request: HttpRequest, ref: str) -> HttpResponse:
    source = own_source(request, ref)
    throttle(request, "step")
    return dialog(request, source, connections.connect(request, source))


@require_POST
def revoke(request: HttpRequest, ref: str) -> HttpResponse:
    source = own_source(request, ref)
    connections.revoke(source.workspace)
    return dialog(request, source, None)


@require_safe
@never_cache
def kubeconfig(request: HttpRequest, ref: str) -> HttpResponse:
    if (connection := connections.connection_of(own_source(request, ref))) is None:
        raise Http404
    headers = {"Content-Disposition": content_disposition_header(True, file_name(ref))}
    return HttpResponse(connections.kubeconfig(request, connection), "application/yaml; charset=utf-8", headers=headers)


@require_safe
@never_cache
def news(request: HttpRequest, ref: str) -> HttpResponse:
    source, known = open_assisted(request, ref), validated(NewsForm(request.GET)).cleaned_data
    parts = validated(OpenPartsForm(request.GET)).parts
    # A stage that is playing an action goes on to the rest of it by itself. Only another action interrupts it.
    actions = actions_of(source.scenario.steps)
    if (
        parts.playback
        and parts.playback.playing
        and actions
        and actions[-1].first <= known["steps"] <= actions[-1].last
    ):
        parts = parts._replace(playback=None)
    return JsonResponse(Workbench(request, source, parts).catch_up(known["revision"], known["steps"]))
