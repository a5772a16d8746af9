import pytest

from playground.scenarios.editing.completion import options_at

POD = "apiVersion: v1\nkind: Pod\nmetadata: {name: a}\nspec:\n"
DEPLOYMENT = "apiVersion: apps/v1\nkind: Deployment\nspec:\n  template:\n    spec:\n"

CASES = {
    # where: (text before the word, one that is offered, one that is not)
    "an empty file": ("", "apiVersion", "spec"),
    "a kind of this version": ("apiVersion: apps/v1\nkind: ", "Deployment", "Pod"),
    "a pod's spec": (POD + "  ", "nodeSelector", "replicas"),
    "after a list": (POD + "  containers:\n  - name: a\n  ", "tolerations", "image"),
    "in a list item": (POD + "  containers:\n  - name: a\n    ", "image", "tolerations"),
    "a new list item": (POD + "  tolerations:\n  - ", "effect", "image"),
    "a template": (DEPLOYMENT + "      affinity:\n        ", "podAntiAffinity", "containers"),
    "in braces": (POD + "  tolerations: [{key: a, ", "effect", "image"),
    "a listed value": (POD + "  tolerations:\n  - effect: ", "NoExecute", "key"),
    "a topology key": (POD + "  topologySpreadConstraints:\n  - topologyKey: ", "kubernetes.io/hostname", "maxSkew"),
    "a resource": (POD + "  containers:\n  - resources:\n      requests:\n        ", "memory", "limits"),
    "the second document": (POD + "---\napiVersion: apps/v1\nkind: Deployment\nspec:\n  ", "replicas", "containers"),
}


@pytest.mark.parametrize(("before", "offered", "absent"), CASES.values(), ids=CASES)
def test_options(before, offered, absent):
    labels = [option["label"] for option in options_at(before)]

    assert offered in labels
    assert absent not in labels


def test_the_type_may_stand_below_the_cursor_but_not_in_the_next_document():
    assert "nodeSelector" in [option["label"] for option in options_at("spec:\n  ", "\napiVersion: v1\nkind: Pod\n")]
    assert options_at("spec:\n  ", "\n---\napiVersion: v1\nkind: Pod\n") == []


@pytest.mark.parametrize("before", [POD + "  # ", POD + "  a: b: c\n  ", "[" * 5_000, POD + "  nodeName: ", "\0"])
def test_nothing_is_offered_where_nothing_is_known(before):
    assert options_at(before) == []
