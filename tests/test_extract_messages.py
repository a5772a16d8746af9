import pytest

from scripts.extract_messages import SOURCES, NotLiteralError, extract

PYTHON, TEMPLATE, SCRIPT = "simulator/a.py", "templates/a.html", "static/a.js"
COUNTED = "{% blocktranslate trimmed count n=1 %}\n  A pod\n  {% plural %}{{ n }}% of\n pods{% endblocktranslate %}"

FOUND = {
    "a message": (PYTHON, 'Message("{pod} " "waits.", pod=name)', ["{pod} waits."]),
    "one inside another": (PYTHON, 'Caveat("No {it}.", it=Message("swap"))', ["No {it}.", "swap"]),
    "a plural": (PYTHON, 'Plural("A pod", "{count} pods", count=2)', [("A pod", "{count} pods")]),
    "Django's gettext": (PYTHON, '_("Title"); translation.gettext_lazy("Name")', ["Title", "Name"]),
    "a tag": (TEMPLATE, """<a title="{% translate "Don't" %}">(\n   {% translate 'Go' %}\n </a>""", ["Don't", "Go"]),
    "a block": (TEMPLATE, COUNTED, [("A pod", "%(n)s%% of pods")]),
    "an argument": (TEMPLATE, '{% include "b.html" with label=_("Link") %}{{ a|default:_("None") }}', ["Link", "None"]),
    "a script's": (SCRIPT, 'gettext(\n  "It\'s {pod}",\n  { pod },\n);', ["It's {pod}"]),
    "a script's plural": (SCRIPT, '`${ngettext("A vote", "{count} votes", n)}`', [("A vote", "{count} votes")]),
}
NOT_LITERAL = {
    "a name": (PYTHON, "Message(text)"),
    "an f-string": (PYTHON, 'Caveat(f"No {it}.")'),
    "a sum": (PYTHON, 'Message("No " + it)'),
    "a choice": (PYTHON, 'Message("Yes" if it else "No")'),
    "a plural's second form": (PYTHON, 'Plural("A pod", many, count=2)'),
    "a template's variable": (TEMPLATE, "{% translate label %}"),
    "a script's name": (SCRIPT, "gettext(text);"),
    "a script's sum": (SCRIPT, 'gettext("No " + it);'),
    "a script's template string": (SCRIPT, "gettext(`No ${it}`);"),
}


def extracted(root, path, source):
    (root / path).parent.mkdir()
    (root / path).write_text(source)
    return [message.id for domain in SOURCES for message in extract(domain, root) if message.id]


@pytest.mark.parametrize(("path", "source", "messages"), FOUND.values(), ids=FOUND)
def test_marked_text_is_found(tmp_path, path, source, messages):
    assert extracted(tmp_path, path, source) == messages


@pytest.mark.parametrize(("path", "source"), NOT_LITERAL.values(), ids=NOT_LITERAL)
def test_text_that_is_not_a_literal_is_refused(tmp_path, path, source):
    with pytest.raises(NotLiteralError, match=f"^{path}:1: "):
        extracted(tmp_path, path, source)
