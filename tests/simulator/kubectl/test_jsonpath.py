import pytest

from simulator.kube.jsonpath import relaxed
from simulator.kubectl.printers.jsonpath import JsonPathError, parse
from simulator.limits import WEB, Budget
from simulator.shell.meter import Meter

DATA = {
    "kind": "List",
    "items": [
        {"name": "a", "size": 1, "on": True, "labels": {"k8s.io/zone": "<east>"}, "ports": [80, 443]},
        {"name": "b", "size": 20, "on": False, "ports": []},
        {"name": "c", "size": 3, "ports": [8080]},
    ],
}
RENDERED = {
    "text around a field": ("kind: {.kind}!", "kind: List!"),
    "the root by name": ("{$.kind} {@.kind}", "List List"),
    "every item": ("{.items[*].name}", "a b c"),
    "slices": ("{.items[1:].name}|{.items[:-1].name}|{.items[::2].name}|{.items[-1].name}", "b c|a b|a c|c"),
    "a union goes by member": ("{.items[*]['name','size']}", "a b c 1 20 3"),
    "an escaped dot": (r"{.items[0].labels.k8s\.io/zone}", "<east>"),
    "structures are JSON": ("{.items[0].labels}{.items[0].ports}", r'{"k8s.io/zone":"\u003ceast\u003e"}[80,443]'),
    "recursive descent": ("{..name}", "a b c"),
    "filters": ('{.items[?(@.size>2)].name}|{.items[?(@.name!="a")].size}|{.items[?(@.on==true)].name}', "b c|20 3|a"),
    "a filter for presence": ("{.items[?(@.labels)].name}", "a"),
    "nested ranges": (r'{range .items[*]}{.name}:{range .ports[*]}{@},{end}{"\n"}{end}.', "a:80,443,\nb:\nc:8080,\n."),
    "an empty list ends the walk": ("{.items[*].ports[*]}", "80 443"),
    "a missing field is empty": ("{.none.deeper[0]}", ""),
}
ERRORS = {
    "{.kind": "unclosed action",
    "{.items[0}": "unterminated array",
    "{.items[a]}": "invalid array index a",
    '{"a}': "unterminated quoted string",
    "{.items[?(@.on]}": "unterminated filter",
    "{(}": "unrecognized character in action: U+0028 '('",
    "{....a}": "invalid multiple recursive descent",
    "{kind}": "unrecognized identifier kind",
    "{end}": "not in range, nothing to end",
    "{.items[3]}": "array index out of bounds: index 3, length 3",
    "{.items[2:1]}": "starting index 2 is greater than ending index 1",
    "{.items[::0]}": "step must be > 0",
    "{.kind[0]}": "string is not array or slice",
    '{.items[?(@.size=="1")]}': "incompatible types for comparison",
    "{.items[?(@.ports[*]==80)]}": "can only compare one element at a time",
}


def template(text):
    return parse(text, Meter(Budget(WEB)))


@pytest.mark.parametrize(("text", "expected"), RENDERED.values(), ids=RENDERED)
def test_render(text, expected):
    assert template(text).render(DATA) == expected


@pytest.mark.parametrize(("text", "message"), ERRORS.items())
def test_error(text, message):
    with pytest.raises(JsonPathError) as raised:
        template(text).render(DATA)

    assert str(raised.value) == message


def test_a_missing_field_can_be_an_error():
    with pytest.raises(JsonPathError, match="none is not found"):
        template("{.none}").find(DATA, allow_missing=False)


@pytest.mark.parametrize("path", ["a.b", ".a.b", "{a.b}", "{.a.b}"])
def test_relaxed(path):
    assert relaxed(path) == "{.a.b}"
