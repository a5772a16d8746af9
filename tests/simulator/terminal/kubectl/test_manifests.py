import pytest

from tests.builders import placements, run

GOOD = "apiVersion: v1\nkind: Pod\nmetadata: {{name: {}}}\nspec: {{containers: [{{name: a, image: b}}]}}\n"
HEAD = "apiVersion: v1\nkind: Pod\nmetadata:\n  name: bad\n"
CONTAINER = "spec:\n  containers:\n  - name: a\n    image: b\n"
FAULTS = {
    # fault: (the second document, the line at fault, whether the third still applies)
    "an unknown field": (f"{HEAD}{CONTAINER}  nodeselector: {{a: b}}\n", 14, True),
    "an invalid value": (f"{HEAD}{CONTAINER}  restartPolicy: Sometimes\n", 14, True),
    "a label that is not text": (f"{HEAD}  labels:\n    gpu: yes\n{CONTAINER}", 11, True),
    "an unknown kind": ("apiVersion: v1\nkind: Pdo\nmetadata: {name: bad}\n", 7, True),
    "a kind in lower case": (HEAD.replace("Pod", "pod") + CONTAINER, 7, True),
    "no kind": ("apiVersion: v1\nmetadata: {name: bad}\n", 6, False),
    "broken indentation": (f"{HEAD} labels: {{}}\n", 10, False),
}


@pytest.mark.parametrize(("document", "line", "goes_on"), FAULTS.values(), ids=FAULTS)
def test_a_fault_names_its_file_and_line(document, line, goes_on):
    text = "---\n".join((GOOD.format("first"), document, GOOD.format("last")))
    simulation = run("kubectl apply -f all.yaml", files={"all.yaml": text})
    outcome = simulation.timeline[-1].outcome

    assert outcome.exit == 1
    assert f"all.yaml, line {line}" in outcome.text("stderr").splitlines()[-1]
    assert list(placements(simulation)) == (["first", "last"] if goes_on else ["first"])
