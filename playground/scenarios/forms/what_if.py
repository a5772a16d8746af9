"""The five questions of "What if...", and the form that opens an answer as a scenario."""

import re
from dataclasses import replace
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from playground.scenarios.forms.base import StepsField, TextField
from playground.scenarios.forms.uploads import UploadsField
from simulator.importing.documents import text_of
from simulator.limits import WEB
from simulator.messages import Message
from simulator.planning import MOST_SURGE
from simulator.planning.apply import Apply
from simulator.planning.drain import Drain
from simulator.planning.fit import Fit
from simulator.planning.lose import Lose
from simulator.planning.nodes import Nodes
from simulator.planning.questions import NodeChoice, Question
from simulator.scenario import Scenario

SELECTOR_SIGNS = re.compile("[=(!]")


def words_in(text: str) -> list[str]:
    return text.replace(",", " ").split()


class QuestionForm(forms.Form):
    def question(self) -> Question:
        raise NotImplementedError


class NodesForm(QuestionForm):
    def question(self) -> Question:
        return Nodes()


class ApplyForm(QuestionForm):
    pasted = TextField(required=False)
    uploads = UploadsField(required=False)
    namespace = forms.CharField(required=False, label=_("Namespace"))
    ignored = forms.CharField(required=False, label=_("Kinds to ignore"))

    def clean(self) -> None:
        if not self.errors and not self.cleaned_data["uploads"] and not self.cleaned_data["pasted"].strip():
            raise forms.ValidationError(Message("Paste some YAML or JSON, or choose a file."))

    def question(self) -> Question:
        data = self.cleaned_data
        files = [(upload.name, text_of(upload.data, WEB)) for upload in data["uploads"]]
        given = [*files, (Message("The pasted text"), data["pasted"])]
        return Apply(given, data["namespace"] or "default", words_in(data["ignored"]))


class FitForm(QuestionForm):
    workload = forms.CharField(label=_("Workload"))  # NAMESPACE/KIND/NAME

    def question(self) -> Question:
        namespace, _, workload = self.cleaned_data["workload"].partition("/")
        return Fit(workload, namespace)


class LoseForm(QuestionForm):
    chosen = forms.CharField(required=False, label=_("Nodes"))
    typed = forms.CharField(required=False, label=_("Nodes"))

    def nodes(self) -> NodeChoice:
        text = self.cleaned_data["typed"] or self.cleaned_data["chosen"]
        return NodeChoice(selector=text) if SELECTOR_SIGNS.search(text) else NodeChoice(words_in(text))

    def question(self) -> Question:
        return Lose(self.nodes())


class DrainForm(LoseForm):
    surge = forms.IntegerField(required=False, min_value=0, max_value=MOST_SURGE, label=_("Extra nodes"))

    def question(self) -> Question:
        return Drain(self.nodes(), self.cleaned_data["surge"] or 0)


QUESTION_FORMS = {"apply": ApplyForm, "fit": FitForm, "lose": LoseForm, "drain": DrainForm, "nodes": NodesForm}


class TrialForm(forms.Form):
    """Carries an answer's steps, so that opening it does not ask the question again."""

    after = forms.IntegerField(min_value=0)
    steps = StepsField(required=False)
    title = forms.CharField()
    description = forms.CharField()

    def scenario_after(self, before: Scenario) -> Scenario:
        data: dict[str, Any] = self.cleaned_data
        scenario = before.up_to(data["after"]).then(*data["steps"])
        return replace(scenario, title=data["title"], description=data["description"], exercise=None)
