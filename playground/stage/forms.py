"""What the sheets read from a query string."""

from typing import NamedTuple, TypeVar

from django import forms
from django.http import QueryDict

from playground.core.errors import RefusalError
from simulator.kube.objects import Key
from simulator.messages import Message

MOST_WEIGHT = 100
WEIGHT_PREFIX = "weight-"
STRATEGIES = {"LeastAllocated": Message("Spread"), "MostAllocated": Message("Pack")}

F = TypeVar("F", bound=forms.Form)


def valid(form: F) -> F:
    if not form.is_valid():
        name, problems = next(iter(form.errors.items()))
        raise RefusalError(400, Message("{field}: {problem}", field=name, problem=problems[0]))
    return form


class SubjectForm(forms.Form):
    kind = forms.CharField(required=False)
    name = forms.CharField()  # NAMESPACE/NAME

    @property
    def key(self) -> Key:
        namespace, _, name = self.cleaned_data["name"].rpartition("/")
        return Key(self.cleaned_data["kind"] or "Pod", namespace, name)


class Tuning(NamedTuple):
    weights: dict[str, int]
    strategy: str | None


class WeightsForm(forms.Form):
    strategy = forms.ChoiceField(choices=list(STRATEGIES.items()), required=False)

    def __init__(self, data: QueryDict) -> None:
        super().__init__(data)
        self.sliders = [name for name in data if name.startswith(WEIGHT_PREFIX)]
        self.fields |= {name: forms.IntegerField(min_value=0, max_value=MOST_WEIGHT) for name in self.sliders}

    @property
    def tuning(self) -> Tuning:
        weights = {name.removeprefix(WEIGHT_PREFIX): self.cleaned_data[name] for name in self.sliders}
        return Tuning(weights, self.cleaned_data["strategy"] or None)
