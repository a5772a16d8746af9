"""The page /teach, and the buttons that present, rehearse or copy a class."""

from django import forms
from django.db.models import Count, Exists, OuterRef, Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from playground.classroom.actions import open_new_room
from playground.classroom.codes import presented_room
from playground.classroom.models import Presenter, Room
from playground.core.errors import RefusalError
from playground.core.sources import open_assisted
from playground.core.throttle import throttle
from playground.core.visitors import is_visitor, known_visitor
from playground.scenarios.change_keys import once
from playground.scenarios.changes import new_workspace
from playground.scenarios.forms.base import validated
from playground.scenarios.models import StoredStep, Workspace
from playground.scenarios.sources import workspaces_of
from playground.study.lessons import lessons
from playground.teaching.outline import items_of, minutes_of, nearest, sections_of
from playground.teaching.ready import ready_classes
from simulator.exercises.catalog import expanded
from simulator.explain.narration.frames import Frame
from simulator.messages import Message
from simulator.scenario import Scenario
from simulator.scenario_file import scenario_from_data

CLUSTERS = {
    "three-workers": _("Three workers"),
    "two-workers": _("Two workers"),
    "two-zones": _("Four workers in two zones"),
}


class NewClassForm(forms.Form):
    title = forms.CharField(
        label=_("Title"), max_length=200, error_messages={"required": _("It needs more than spaces.")}
    )
    cluster = forms.ChoiceField(label=_("Cluster"), choices=list(CLUSTERS.items()))


def own_classes(request: HttpRequest) -> QuerySet[Workspace]:
    """The visitor's scenarios that have a slide or a question, or whose outline was edited."""
    steps = StoredStep.objects.filter(workspace=OuterRef("pk"))
    for_class = steps.filter(Q(data__startswith='{"slide":') | Q(data__contains='"question":{'))
    return workspaces_of(request).filter(Q(Exists(for_class)) | Q(edits__isnull=False)).distinct()


def given_classes(request: HttpRequest) -> QuerySet[Room]:
    """Of a room's presenters, the first is its host."""
    visitor = known_visitor(request.COOKIES)
    earlier = Presenter.objects.filter(room=OuterRef("room"), id__lt=OuterRef("id"))
    hosted = Presenter.objects.filter(~Exists(earlier), room=OuterRef("pk"), visitor=visitor)
    rooms = Room.objects.filter(presenters__visitor=visitor, is_rehearsal=False).select_related("workspace")
    voters = Count("polls__votes__visitor", distinct=True)
    return rooms.defer("workspace__start").annotate(is_host=Exists(hosted), voters=voters).order_by("-updated")


@require_safe
@never_cache
def page(request: HttpRequest) -> HttpResponse:
    ready = [
        {
            "name": name,
            "scenario": scenario,
            "minutes": round(minutes_of(scenario.steps)),
            "questions": sum(bool(step.question) for step in scenario.steps),
            "sections": sections_of(scenario.steps),
        }
        for name, scenario in ready_classes().items()
    ]
    context = {
        "section": "teach",
        "ready": ready,
        "lessons": lessons().values(),
        "own": own_classes(request),
        "given": given_classes(request),
        "form": NewClassForm(label_suffix=""),
    }
    return render(request, "teaching/teach.html", context)


def edit_copy(request: HttpRequest, scenario: Scenario) -> HttpResponse:
    return redirect("prepare", once(request, lambda: new_workspace(request, scenario).id))


def begin(request: HttpRequest, scenario: Scenario) -> HttpResponse:
    """Does what the pressed button says. With `from`, the class begins with the items before that one played."""
    if request.POST.get("do") == "edit":
        return edit_copy(request, scenario)
    throttle(request, "create")
    item = nearest(items_of(scenario.steps), request.POST.get("from", ""))
    frame = Frame(item.position if item else 0)
    code = open_new_room(request, scenario, frame, is_rehearsal=request.POST.get("do") == "rehearse")
    return redirect("classroom:projector", code)


@require_POST
def new(request: HttpRequest) -> HttpResponse:
    given = validated(NewClassForm(request.POST)).cleaned_data
    short = {"title": given["title"], "like": given["cluster"], "steps": [{"slide": f"# {given['title']}"}]}
    return edit_copy(request, scenario_from_data(expanded(short)))


@require_POST
def from_source(request: HttpRequest, ref: str) -> HttpResponse:
    """A scenario of the visitor's own is edited in place."""
    source = open_assisted(request, ref)
    if request.POST.get("do") == "edit" and workspaces_of(request).filter(id=source.workspace).exists():
        return redirect("prepare", source.workspace)
    return begin(request, source.scenario)


@require_POST
def again(request: HttpRequest, code: str) -> HttpResponse:
    """Only for the host: the notes of whoever else presented end with the class."""
    room = presented_room(request, code)
    if not is_visitor(request, room.host):
        raise RefusalError(403, Message("Only the browser that started this class can teach it again."))
    return begin(request, room.script)
