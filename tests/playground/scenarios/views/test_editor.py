import pytest

POD = "apiVersion: v1\nkind: Pod\nmetadata:\n  name: a\nspec:\n  containers:\n  - name: a\n    image: nginx\n"

CHECKS = {
    # what: (text, lines with a problem, repaired text)
    "a good manifest": (POD.replace("\n", "\r\n"), [], None),
    "a misspelt field": (POD + "  nodeSelecter: {a: b}\n", [9], None),
    "pasted from a web page": (POD.replace("  name: a\nspec", "\u00a0\u00a0name：a\nspec"), [4], POD),
}


@pytest.mark.parametrize(("text", "lines", "repaired"), CHECKS.values(), ids=CHECKS)
def test_check(client, text, lines, repaired):
    answer = client.post("/editor/check", {"text": text}).json()

    assert ([problem["line"] for problem in answer["problems"]], answer["repaired"]) == (lines, repaired)


@pytest.mark.parametrize("route", ["check", "complete", "snippet"])
def test_only_post(client, route):
    assert client.get(f"/editor/{route}").status_code == 405


def test_an_oversized_text_names_the_limit(client):
    assert "2,000,000 characters" in client.post("/editor/check", {"text": "a" * 2_000_001}).text
