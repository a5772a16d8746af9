"""Any input gives a result or a user's error."""

import contextlib
import re

from hypothesis import given, settings
from hypothesis import strategies as st

from simulator.kubectl.printers.jsonpath import JsonPathError, parse
from simulator.limits import WEB, Budget, LimitError
from simulator.shell.meter import Meter
from tests.builders import run
from tests.simulator.kubectl.test_jsonpath import DATA, ERRORS, RENDERED
from tests.simulator.shell.test_like_bash import CASES, HOME

START = run(nodes=("node01",), files=HOME)
QUICK = settings(derandomize=True, max_examples=300, deadline=None, database=None)
ODD = ["é", "²", "\0", "\ud800", "9" * 30, "-1", "\\", "$(", "${", "$((", "<<", "[z-a]", "%*d", "\r"]


@st.composite
def garbled(draw, texts):
    """A working text with a few of its tokens dropped, or swapped for others."""
    tokens = re.findall(r"\w+|\W", draw(st.sampled_from(texts)))
    for _ in range(draw(st.integers(1, 3))):
        start = draw(st.integers(0, len(tokens)))
        tokens[start : start + draw(st.integers(0, 2))] = draw(st.lists(st.sampled_from(tokens + ODD), max_size=2))
    return "".join(tokens)


@QUICK
@given(garbled([case["run"] for case in CASES.values() if not re.search(r"while|until|for ?\(", case["run"])]))
def test_a_garbled_line_has_an_outcome_that_can_be_sent(line):
    simulation = START.fork()

    outcome = simulation.run(line).outcome

    assert 0 <= outcome.exit <= 255
    assert not re.search("[\ud800-\udfff]", outcome.text("stdout") + outcome.text("stderr"))
    assert 0 <= simulation.terminal.complete(line).start <= len(line)


@QUICK
@given(st.text())
def test_single_quotes_carry_any_text(text):
    quoted = "'" + text.replace("\r", "").replace("'", "'\\''") + "'"

    assert START.fork().run(f"printf %s {quoted} > f; cat f").outcome.text("stdout") == text.replace("\r", "")


@QUICK
@given(garbled([*ERRORS, *(text for text, _ in RENDERED.values())]))
def test_a_garbled_jsonpath_gives_text_or_an_error(text):
    with contextlib.suppress(JsonPathError, LimitError):
        assert isinstance(parse(text, Meter(Budget(WEB))).render(DATA), str)
