import copy
import json
import pickle

import pytest

from simulator.messages import Message, Plural, comma_separated, listed, paragraph, translate


class Marking:
    """Brackets each template, and has one plural form."""

    def gettext(self, message):
        return f"[{message}]"

    def ngettext(self, singular, plural, count):
        return f"[{plural}]"


def pods(count):
    return Plural("{count} pod waits.", "{count:,} pods wait.", count=count)


CASES = {
    # rule: (message, in English, translated)
    "parameters are named": (Message("{pod} waits.", pod="web"), "web waits.", "[web waits.]"),
    "a parameter's braces are text": (Message("{pod} waits.", pod="{x}"), "{x} waits.", "[{x} waits.]"),
    "the language picks the plural form": (pods(1), "1 pod waits.", "[1 pods wait.]"),
    "a number keeps its format": (pods(1200), "1,200 pods wait.", "[1,200 pods wait.]"),
    "a parameter is translated too": (Message("Why? {why}", why=pods(2)), "Why? 2 pods wait.", "[Why? [2 pods wait.]]"),
    "plain text stays": ("web", "web", "web"),
    "one item is no list": (listed(["a"]), "a", "a"),
    "no item is no text": (listed([]), "", ""),
    "a list of choices": (listed("abc", "or"), "a, b or c", "[[a, b] or c]"),
    "one more is named, not counted": (listed("abcd"), "a, b, c and d", "[[a, [b, c]] and d]"),
    "a long list is cut": (listed("abcde"), "a, b, c and 2 more", "[[a, [b, c]] and [2 more]]"),
    "a paragraph skips empty sentences": (paragraph("", "A.", "", "B."), "A. B.", "[A. B.]"),
}


@pytest.mark.parametrize(("message", "english", "translated"), CASES.values(), ids=CASES)
def test_a_message_reads_in_either_language_wherever_it_travels(message, english, translated):
    for arrived in (message, pickle.loads(pickle.dumps(message)), copy.deepcopy(message), str(ValueError(message))):
        assert json.loads(json.dumps(arrived)) == english
        assert translate(arrived, Marking()) == translated


def test_a_very_long_list_is_translated():
    assert translate(comma_separated(range(20_000)), Marking()).count(",") == 19_999
