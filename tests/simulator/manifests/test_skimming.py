import json
from dataclasses import replace

import pytest

from simulator.importing.dump import read_dump
from simulator.limits import WEB
from simulator.manifests.reading import read_value
from simulator.manifests.skimming import exceeds_objects, exceeds_values
from simulator.scenario import ScenarioError

MARKS = "a, b: [c, d] - e, " * 9
COMMENT = f"# {MARKS}\n"
VALUES = {
    # text: its values that are seen
    "a:\n  b: 1\n  c:\n  - 2\n  - d: 3\n": 6,
    "a:\r\n- 1\r\n-\r\n": 3,
    "a: [1, 2,\n  [3, 4,], {b: 5, c: 6}]\nd: 7\n": 7,
    f'a: "{MARKS}\\" {MARKS}\n  {MARKS}"\nb: it\'s\n': 2,
    f"a: '{MARKS}''{MARKS}'\n": 1,
    f"a: |- # text\n\n  {MARKS}\n\n  - b: 1\n    c: 2\nd: >\r\n  {MARKS}\r\n\r\n  e: 1\r\n": 2,
    "a: 1,2,3,4,5 - 6 - 7\nb: []\nc: x,y[1,2]\n": 3,
}
POD = "apiVersion: v1\nkind: Pod\nmetadata:\n  name: {}\n  namespace: {}\n"
PODS = [POD.format(*names) for names in ("ab", "ac", "cb", "ab")]
CUSTOM_POD = POD.format(*"de").replace("v1", "example.com/v1")


def listed(indent):
    return "".join(f"{indent}- " + pod.strip().replace("\n", f"\n{indent}  ") + "\n" for pod in PODS)


@pytest.mark.parametrize(("text", "count"), VALUES.items())
def test_what_is_within_a_text_or_a_comment_is_no_value(text, count):
    assert exceeds_values(COMMENT + text, count - 1)
    assert not exceeds_values(COMMENT + text, count)


FORMS = [
    "---\n".join(PODS),
    f"items:\n{listed('')}",
    f"objects:\n{listed('  ')}".replace("\n", "\r\n"),
    json.dumps({"items": [*map(read_value, (*PODS, CUSTOM_POD))], "kind": "List"}),
]


@pytest.mark.parametrize("texts", [PODS, FORMS, *([form] for form in FORMS)])
def test_copies_of_an_object_count_once(texts):
    assert exceeds_objects(texts, "Pod", 2)
    assert not exceeds_objects(texts, "Pod", 3)


def test_objects_in_a_scenarios_files_do_not_count():
    assert not exceeds_objects([f"files:\n  a.yaml: |\n    items:\n{listed('    ')}"], "Pod", 0)


@pytest.mark.parametrize("items", ["", "[1]}", '[{"a": ' + "[" * 100_000, '["\ud800"]}'], ids=len)
def test_json_that_is_no_list_of_objects_is_left_to_the_reader(items):
    assert not exceeds_objects([f'{{"a": "Pod", "kind": "List", "items": {items}'], "Pod", 0)


def test_a_dumps_pods_are_counted_before_they_are_decoded():
    with pytest.raises(ScenarioError, match="limit is 2 pods"):
        read_dump([f"{pod}spec: wrong\n" for pod in PODS], replace(WEB, pods=2))
