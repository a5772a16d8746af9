import pytest

from playground.scenarios.editing.snippets import insert_snippet, snippets
from simulator.manifests.checking import problems_in
from simulator.manifests.reading import read_documents, read_value

POD = "apiVersion: v1\nkind: Pod\nmetadata:\n  name: a\nspec:\n  containers:\n  - name: a  # kept\n    image: nginx\n"
DEPLOYMENT = snippets()["deployment"].text


@pytest.mark.parametrize("text", [POD, POD.rstrip(), DEPLOYMENT], ids=["pod", "no last newline", "deployment"])
def test_all_snippets_together_make_a_valid_file(text):
    for name, snippet in snippets().items():
        result = insert_snippet(snippet, text, 1)
        assert not result.note or name == "requests", name
        assert set(text.splitlines()) <= set(result.text.splitlines())
        text = result.text

    assert problems_in(text) == []


def test_a_rule_goes_to_the_manifest_at_the_cursor_and_names_its_app():
    result = insert_snippet(snippets()["spread"], f"{POD}---\n{DEPLOYMENT}", 12)

    pod, deployment = (document.value for document in read_documents(result.text))
    [spread] = deployment["spec"]["template"]["spec"]["topologySpreadConstraints"]
    assert (pod, spread["labelSelector"]) == (read_value(POD), {"matchLabels": {"app": "api"}})
    assert result.text.splitlines()[result.lines[0] - 1] == "      topologySpreadConstraints:"


LEFT_ALONE = {
    "it is there": ("node-selector", POD + "  nodeSelector: {a: b}\n", "has nodeSelector already"),
    "no pod": ("toleration", "apiVersion: v1\nkind: Service\n", "belongs to a pod"),
    "broken YAML": ("toleration", POD + "  a: [\n", "cannot be read"),
    "braces": ("toleration", "apiVersion: v1\nkind: Pod\nspec: {containers: []}\n", "one field a line"),
    "no container": ("requests", "apiVersion: v1\nkind: Pod\nspec:\n  nodeName: a\n", "belongs to a container"),
}


@pytest.mark.parametrize(("name", "text", "note"), LEFT_ALONE.values(), ids=LEFT_ALONE)
def test_text_that_cannot_take_the_rule_is_left_alone(name, text, note):
    result = insert_snippet(snippets()[name], text, 1)

    assert result.text == text
    assert note in result.note
