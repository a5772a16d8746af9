"""The fields that come with every change, and say what the page has open."""

from django import forms

from playground.scenarios.updates import OpenParts
from playground.stage.updates import Playback
from simulator.explain.narration.frames import parse_frame


class OpenPartsForm(forms.Form):
    prefix = "open"

    steps = forms.IntegerField(min_value=0, required=False)
    frame = forms.CharField(required=False)
    playing = forms.BooleanField(required=False)
    panel = forms.CharField(required=False)
    dialog = forms.CharField(required=False)
    subject = forms.CharField(required=False)

    @property
    def parts(self) -> OpenParts:
        given = self.cleaned_data
        frame = parse_frame(given["frame"])
        playback = Playback(given["steps"] or 0, frame, given["playing"]) if frame else None
        return OpenParts(playback, given["panel"], given["dialog"], given["subject"])
