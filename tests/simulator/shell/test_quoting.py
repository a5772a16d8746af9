from hypothesis import given, settings
from hypothesis import strategies as st

from tests.builders import run

START = run(nodes=())


@settings(derandomize=True, max_examples=100, deadline=None, database=None)
@given(st.text())
def test_single_quotes_carry_any_text(text):
    quoted = "'" + text.replace("\r", "").replace("'", "'\\''") + "'"

    assert START.fork().run(f"printf %s {quoted} > f; cat f").outcome.text("stdout") == text.replace("\r", "")
