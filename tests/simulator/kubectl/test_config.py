"""The expected words are those of the real kubectl."""

import pytest

from tests.builders import pod, run

ADMIN = "kubernetes-admin@kubernetes"
CASES = {
    # rule: (commands after "kubectl config", what the last prints)
    "the current context": (["current-context"], ADMIN),
    "a new context": (["set-context dev --namespace=a"], 'Context "dev" created.'),
    "a change": (["set-context --current --namespace a"], f'Context "{ADMIN}" modified.'),
    "switching": (["set-context dev", "use dev"], 'Switched to context "dev".'),
    "switching to nothing": (["use-context x"], 'error: no context exists with the name: "x"'),
    "no name": (["set-context"], "error: you must specify a non-empty context name or --current"),
    "the list": (
        ["set-context --current --namespace=a", "get-contexts --no-headers"],
        f"*     {ADMIN}   kubernetes   kubernetes-admin   a",
    ),
    "renaming the current one": ([f"rename-context {ADMIN} b", "current-context"], "b"),
    "deleting": (["set-context a", f"delete-context {ADMIN}", "get-contexts -o name"], "a"),
    "minify": (["set-context a", "view --minify -o jsonpath={.contexts[*].name}"], ADMIN),
    "a name for the whole": (["view -o name"], "config/<unknown>"),
    "another cluster": (["set-cluster x"], "Podium does not simulate kubectl config set-cluster."),
}


@pytest.mark.parametrize(("commands", "expected"), CASES.values(), ids=CASES)
def test_config(commands, expected):
    outcome = run(*(f"kubectl config {command}" for command in commands), nodes=()).timeline[-1].outcome

    assert outcome.printed[0].text.splitlines()[0] == expected


def test_a_context_gives_its_namespace():
    steps = ("k config set-context sys --namespace=kube-system", "k get po -o name --context sys; k get po -o name")
    simulation = run(*steps, objects=[pod("a", namespace="kube-system"), pod("b")])

    assert simulation.timeline[-1].outcome.text("stdout") == "pod/a\npod/b\n"
