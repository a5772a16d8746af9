import pytest

from simulator.manifests import large_yaml
from simulator.manifests.large_yaml import parse_large_yaml
from simulator.manifests.yaml_events import parse_yaml
from simulator.manifests.yaml_values import Dialect, FileState, ReadError

SCALARS = "yes 'yes' No y ~ null 010 0x1f 1_000 1e3 1.0 .5 -0 +1 nan .inf 58e4567 10.0.0.1 50m 12345678901234567890"
TEXTS = [
    *(f"items:\n- a: {scalar}\n- b: [{scalar}]\n- {scalar}: c\nkind: List\n" for scalar in SCALARS.split()),
    'items:\n- a: "\\0 \\u00e9 \\t"\n',
    "items:\n- a: |\n    yes\n    - no\n- b: >\n    one\n    two",
    "items:\n  - a: 1\n  # a comment\n  - b: 2\nkind: List\n",
    "items:\n- a: &shared {b: 1}\n- <<: *shared\n",
    'items:\n- a: "one\n- two"\n',
    'a: "one\nitems:\n- two\nb"\n',
    "items:\n- a: 1\n- b: 1\n  b: 2\n",
    "items:\n- a: 1\n- b: [\n",
    "items:\n- a: 1\nitems:\n- a: 2\n",
    "items:\n- a: {{ .Values.a }}\n",
    "items:\n- a: [\n    one\n  ]\n- b: 'one\n  two'\n- c: \"one\"# two\n",
    "objects:  # all\r\n\r\n- a: |\r\n    one\r\n- b: 2\r\n",
    'items:\n- a: 1\n- "\\0batch"\n- b: 2\n',
    "items:\n- a: 1\n- b: " + "{a: " * 120 + "1" + "}" * 120 + "\n",
    "items:\n- a: 1\n- " + "- " * 3000 + "1\n",
]


def outcome(parse, text, strict=True):
    file = FileState(text, Dialect(strict=strict))
    try:
        return repr(parse(text, file)), file.values
    except ReadError as error:
        return error.sentence


@pytest.mark.parametrize("batch_size", [1, 20, 1000])
def test_the_value_or_the_error_is_the_same_as_for_a_small_file(monkeypatch, capfd, batch_size):
    monkeypatch.setattr(large_yaml, "BATCH_SIZE", batch_size)

    for text in TEXTS:
        for strict in (True, False):
            assert outcome(parse_large_yaml, text, strict) == outcome(parse_yaml, text, strict), text
    assert not capfd.readouterr().err


def test_plain_text_may_not_nest_too_deeply():
    text = "a: " + "[" * 101 + "1" + "]" * 101 + "\n"

    assert "100 levels" in outcome(large_yaml.parse_plain, text)


def test_only_an_unusual_item_takes_the_slow_way(monkeypatch):
    slow = []
    monkeypatch.setattr(large_yaml, "BATCH_SIZE", 30)
    monkeypatch.setattr(large_yaml, "parse_yaml", lambda text, file: slow.append(text) or parse_yaml(text, file))

    outcome(parse_large_yaml, "apiVersion: v1\nitems:\n- a: 'yes'\n  b: 12\n- c: yes\n- d: 50m\nkind: List\n")

    assert [line for text in slow for line in text.split("\n") if line.startswith("- ") and ":" in line] == ["- c: yes"]
