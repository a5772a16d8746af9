import pytest

from simulator.manifests import reading, yaml_events
from simulator.manifests.reading import ReadError, decode_text, read_documents, read_value
from simulator.manifests.writing import to_yaml

SCALARS = {
    "2024-03-09": "2024-03-09",
    "=": "=",
    "y": True,
    "off": False,
    "1e3": 1000,
    "-.5": -0.5,
    "12:30": "12:30",
    "010": 8,
    "0o10": 8,
    "08": 8,
    "0x1F": 31,
    "1_000": 1000,
    "~": None,
    '"yes"': "yes",
    "!!str 5": "5",
    "1.2.3": "1.2.3",
}
BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40))
REFUSALS = {
    # fault: (text, line, words of the message or the hint)
    "a tab": ("a:\n\tb: 1\n", 2, "tab"),
    "a full-width colon": ("a: 1\nb： 2\nc: 3\n", 2, "full-width colon"),
    "a pasted command": ("$ kubectl get cm -o yaml\na: 1\n", 1, "mapping values are not allowed"),
    "a comment in JSON": ('// mine\n{\n  "a": 1\n}\n', 1, "starts with //"),
    "a directive": ("%YAML 1.1\n---\na: 1\n", 1, "directive"),
    "an indented file": ("  a: 1\n  ---\n  b: 2\n", 2, "--- is indented"),
    "a later document": ("a: 1\n---\nb: [\n", 4, "did not find"),
    "an anchor from another document": ("a: &x 1\n---\nb: *x\n", 3, "unknown anchor"),
    "an anchor inside itself": ("a: &x [*x]\n", 1, "unknown anchor"),
    "an unrendered template": ("a: {{ .Values.a }}\n", 1, "rendered"),
    "a control character": ("a: 1\nb: \x01\n", 2, "control characters"),
    "deep YAML": ("a: " + "[" * 100_000, 1, "100 levels"),
    "deep JSON": ('{"a":' * 150 + "1" + "}" * 150, 1, "100 levels"),
    "alias expansion": (BOMB, 15, "alias expansion"),
    "alias expansion spread over documents": ((BOMB.partition("a14:")[0] + "---\n") * 3, 29, "alias expansion"),
}
CROWDED = {
    "values": ("a: [1, 2, 3]\n---\nb: [1, 2, 3]", "values in a file"),
    "values in JSON": ('{"a": [1, 2, 3, 4, 5, 6]}', "values in a file"),
    "documents": ("a\n---\n" * 9, "documents in a file"),
    "documents in JSON": ("{}" * 4, "documents in a file"),
    "commas in a JSON string are no values": ('{"a": "\\",,,,,,,,"}', None),
    "a JSON string may end in a backslash": (r'{"a": "\\", "b": [1, 2, 3, 4, 5]}', "values in a file"),
}


@pytest.mark.parametrize(("typed", "value"), SCALARS.items())
def test_scalars_resolve_as_in_kubectl(typed, value):
    assert read_value(f"a: {typed}") == {"a": value}


@pytest.mark.parametrize("text", [*SCALARS, "", "a\nb", " padded ", "<<"])
def test_text_is_written_so_that_it_reads_back(text):
    assert read_value(to_yaml({text: text})) == {text: text}


def test_keys_become_text():
    assert read_value("y: 1\n010: 2") == {"true": 1, "8": 2}


def test_a_merge_overrides_the_keys_above_it():
    assert read_value("a: &a {k: 1}\nb: {k: 2, <<: *a}\nc: {<<: *a, k: 3}") == {
        "a": {"k": 1},
        "b": {"k": 1},
        "c": {"k": 3},
    }


@pytest.mark.parametrize(("text", "line", "words"), REFUSALS.values(), ids=REFUSALS)
def test_a_refusal_names_the_line_and_the_cause(text, line, words):
    error = read_documents(text)[-1].error

    assert error.line == line
    assert words in error.sentence


@pytest.mark.parametrize(("text", "words"), CROWDED.values(), ids=CROWDED)
def test_a_files_values_and_documents_are_bounded(monkeypatch, text, words):
    for module in (reading, yaml_events):
        monkeypatch.setattr(module, "MAX_FILE_VALUES", 5)
    monkeypatch.setattr(reading, "MAX_FILE_DOCUMENTS", 3)

    error = read_documents(text)[-1].error

    assert words in error.message if words else error is None


def test_the_last_of_two_equal_keys_wins_as_in_kubectl():
    assert read_value("a: 1\na: 2") == {"a": 2}


def test_flow_yaml_is_not_taken_for_broken_json():
    assert [document.value for document in read_documents("{a: 1}\n---\nb: 2")] == [{"a": 1}, {"b": 2}]


def test_fields_know_their_lines():
    document = read_documents("a: 1\n---\n# note\nspec:\n  items:\n  - k: 1\n    text: |\n      x\n  - k: 2\n")[1]

    assert document.line == 4
    assert document.lines_of(("spec", "items", 0)) == (6, 8)
    assert document.part(("spec",)).lines_of(("items", 1, "absent")) == (9, 9)


@pytest.mark.parametrize(
    "data",
    [
        "a: é\r\n---\r\nb: 2\r\n".encode("utf-16"),
        "a: é\r---\rb: 2\r".encode(),
        "a: é\r\n".encode("utf-8-sig") + "---\r\nb: 2\r\n".encode("utf-8-sig"),
    ],
    ids=["PowerShell's >", "an old Mac's line ends", "joined files with byte-order marks"],
)
def test_every_document_is_read_however_the_file_was_saved(data):
    assert [document.value for document in read_documents(decode_text(data))] == [{"a": "é"}, {"b": 2}]


def test_fields_know_their_lines_after_an_escaped_emoji():
    (document,) = read_documents('{\n"a": "\\ud83d\\ude00",\n"b": 1\n}')

    assert document.lines_of(("b",)) == (3, 3)


def test_other_encodings_are_named():
    with pytest.raises(ReadError, match="not UTF-8") as caught:
        decode_text("a: 1\nb: café".encode("cp1252"))

    assert caught.value.line == 2
