"""What the recorded transcripts leave out: the help after an error, and custom resources."""

import pytest

from tests.builders import run

SPEC = {"properties": {"size": {"type": "integer"}, "odd": {"$ref": "x", "items": {"properties": 5}}}}
WIDGETS = {
    "apiVersion": "apiextensions.k8s.io/v1",
    "kind": "CustomResourceDefinition",
    "metadata": {"name": "widgets.example.com"},
    "spec": {
        "group": "example.com",
        "names": {"kind": "Widget", "plural": "widgets"},
        "scope": "Namespaced",
        "versions": [
            {
                "name": "v1",
                "served": True,
                "storage": True,
                "schema": {"openAPIV3Schema": {"properties": {"spec": SPEC}}},
            }
        ],
    },
}
CASES = {
    "a misspelt field": ("k explain pod.spec.toleration", "Did you mean tolerations?"),
    "a field at another depth": (
        "k explain deploy.nodeSelector",
        "Did you mean deployment.spec.template.spec.nodeSelector?",
    ),
    "spaces for dots": ("k explain pod spec", "kubectl explain pod.spec"),
    "a custom resource": ("k explain widget.spec", "  size\t<integer>\n    <no description>"),
    "a malformed part of its schema": ("k explain widget --recursive", "    odd\t<[]Object>"),
    "its place among the kinds": ("k api-resources --api-group=example.com -o name", "widgets.example.com\n"),
    "its version": ("k api-versions", "example.com/v1\n"),
    "the scenario's version": ("k version -o json", '"minor": "37"'),
}


@pytest.mark.parametrize(("line", "expected"), CASES.values(), ids=CASES)
def test_explain(line, expected):
    outcome = run(line, objects=[WIDGETS]).timeline[-1].outcome

    assert expected in "".join(piece.text for piece in outcome.printed)
