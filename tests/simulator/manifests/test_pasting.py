import pytest

from simulator.manifests.pasting import find_paste_mistakes, repair

CLEAN = 'metadata:\n  name: "web"\n  finalizers:\n  - a\n'
MISTAKES = {
    "non-breaking": CLEAN.replace("  name", "\u00a0\u00a0name"),
    "full-width colon": CLEAN.replace("name: ", "name："),
    "curly quotes": CLEAN.replace('"web"', "“web”"),
    "invisible": CLEAN.replace("name", "na\u200bme"),
    "long dash": CLEAN.replace("- a", "– a"),
    "tab": CLEAN.replace("  ", "\t"),
    "shell prompt": "$ " + CLEAN,
}
INNOCENT = {
    "quoted text": 'a: "時間： “now”\u00a0!"\n',
    "a comment": "a: 1 # “why”\u00a0\n",
    "a block of text": "a: |\n  ```\n  $ ls\n  \tb： “c”\nd: 1\n",
    "an apostrophe": "a: it’s\n",
    "JSON with tabs": '{\n\t"a": 1\n}\n',
    "a byte-order mark": "\ufeffa: 1\n",
}


@pytest.mark.parametrize(("words", "text"), MISTAKES.items(), ids=MISTAKES)
def test_a_mistake_is_named_and_repaired(words, text):
    assert words in find_paste_mistakes(text)[0].cause
    assert repair(text) == CLEAN


@pytest.mark.parametrize("text", INNOCENT.values(), ids=INNOCENT)
def test_the_users_own_text_is_no_mistake(text):
    assert find_paste_mistakes(text) == []


@pytest.mark.parametrize("pasted", [f"```yaml\n{CLEAN}```", f"$ kubectl get pod web -o yaml\n{CLEAN}"])
def test_lines_that_came_along_are_taken_away(pasted):
    assert repair(pasted).strip() == CLEAN.strip()


def test_tabs_among_spaces_are_named_but_not_guessed_at():
    text = "a:\n  b:\n\tc: 1\n"

    assert [mistake.line for mistake in find_paste_mistakes(text)] == [3]
    assert repair(text) == text
