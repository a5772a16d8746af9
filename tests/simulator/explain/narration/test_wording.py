import pytest

from simulator.explain.narration.wording import SEVERAL, ChangeSummary, duration
from simulator.messages import Message, Plural, translate


class Bracketed:
    def gettext(self, message):
        return f"[{message}]"

    def ngettext(self, singular, plural, count):
        return f"[{count}: {plural}]"


@pytest.mark.parametrize(
    ("seconds", "text"), [(0, "0s"), (45, "45s"), (299, "4m 59s"), (7200, "2h"), (3601, "1h 1s"), (90_061, "1d 1h")]
)
def test_a_duration_has_its_two_largest_units(seconds, text):
    assert duration(seconds) == text


def test_each_unit_of_a_duration_is_translated():
    assert translate(duration(299), Bracketed()) == "[[4m] [59s]]"


@pytest.mark.parametrize(("count", "text"), [(1, "[a goes to n1.]"), (1200, "[1200: 1,200 pods go to n1.]")])
def test_a_run_of_changes_takes_the_plural_form_for_its_length(count, text):
    one = Message("{pod} goes to {node}.", pod="a", node="n1")
    many = Plural("{count:,} pod goes to {node}.", "{count:,} pods go to {node}.", count=SEVERAL, node="n1")

    assert translate(ChangeSummary(one, many).message_for(count), Bracketed()) == text
