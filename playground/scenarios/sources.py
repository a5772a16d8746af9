"""Opens the refs `workspace-ID` and `example-NAME`."""

from django.db.models import QuerySet
from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404

from playground.core.audience import for_audience
from playground.core.sources import Source
from playground.core.visitors import is_visitor, known_visitor
from playground.scenarios.examples import examples
from playground.scenarios.models import Workspace


def own_workspace(request: HttpRequest, key: str) -> Workspace:
    workspace = get_object_or_404(Workspace, id=key)
    if not is_visitor(request, workspace.owner):
        raise Http404
    return workspace


def source_of(workspace: Workspace) -> Source:
    """As its owner sees it."""
    return Source(
        workspace.ref, for_audience(workspace.scenario, author=True), workspace.id, revision=workspace.revision
    )


def open_workspace(request: HttpRequest, key: str) -> Source:
    return source_of(own_workspace(request, key))


def open_example(request: HttpRequest, key: str) -> Source:
    if key not in examples():
        raise Http404
    return Source(f"example-{key}", for_audience(examples()[key]))


def workspaces_of(request: HttpRequest) -> QuerySet[Workspace]:
    return Workspace.objects.filter(owner=known_visitor(request.COOKIES)).order_by("-updated")
