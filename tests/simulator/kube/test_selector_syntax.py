import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from simulator.kube.selector_syntax import parse_selector

LABELS = {"app": "web", "cores": "8", "empty": ""}
MATCHES = {
    "": True,
    "app=web,cores": True,
    "app == db": False,
    "absent!=x": True,
    "app in (db, web)": True,
    "app notin (web)": False,
    "!app": False,
    "cores>4,cores<16": True,
    "empty=": True,
}


@pytest.mark.parametrize(("text", "matches"), MATCHES.items())
def test_matching(text, matches):
    assert parse_selector(text).matches(LABELS) is matches


@settings(derandomize=True, max_examples=400)
@given(st.lists(st.sampled_from(["a", "1", " in ", " notin ", *"=!(),<> /"]), max_size=9).map("".join))
def test_any_text_is_refused_or_reads_back_the_same(text):
    try:
        selector = parse_selector(text)
    except ValueError:
        return
    assert sorted(parse_selector(str(selector)).requirements) == sorted(selector.requirements)
