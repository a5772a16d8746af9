"""Forms that bring in a scenario file, or a cluster's objects."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from playground.core.errors import TOO_LARGE
from playground.scenarios.forms.base import TextField, TextFileField
from simulator.limits import WEB
from simulator.messages import Message


class SeveralFilesInput(forms.FileInput):
    allow_multiple_selected = True


class TextFilesField(TextFileField):
    widget = SeveralFilesInput

    def clean(self, data: Any, initial: Any = None) -> Any:
        return [TextFileField.clean(self, upload) for upload in data or ()]


class ScenarioUploadForm(forms.Form):
    upload = TextFileField(error_messages={"required": _("Choose a scenario file first.")})


class ClusterForm(forms.Form):
    uploads = TextFilesField(required=False)
    pasted = TextField(required=False)

    @property
    def texts(self) -> list[str]:
        return [text for text in (*self.cleaned_data["uploads"], self.cleaned_data["pasted"]) if text.strip()]

    def clean(self) -> None:
        if self.errors:
            return
        if not self.texts:
            raise forms.ValidationError(Message("Paste some YAML or JSON, or choose a file."))
        if sum(map(len, self.texts)) > WEB.scenario_bytes:
            raise forms.ValidationError(TOO_LARGE)
