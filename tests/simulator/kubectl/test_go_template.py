import pytest

from simulator.kubectl.errors import KubectlError
from simulator.kubectl.printers.go_template import render_go_template
from simulator.limits import WEB, Budget, LimitError
from simulator.shell.meter import Meter

VALUE = {"items": [{"name": "a", "on": True}, {"name": "b"}], "labels": {"y": "2", "x/z": "1"}, "secret": "aGk="}
CASES = {
    '{{range .items}}{{.name}}{{"\\n"}}{{end}}': "a\nb\n",
    "{{range .items}}{{if .on}}yes{{else}}no{{end}} {{end}}": "yes no ",
    '{{range .items}}{{if eq .name "b"}}{{$.secret}}{{end}}{{end}}': "aGk=",
    '{{range $k, $v := .labels}}{{printf "%s=%s " $k $v}}{{end}}': "x/z=1 y=2 ",
    '{{index .labels "x/z"}} {{- len .items -}} !': "12!",
    '{{range .items}}{{if and .on (eq .name "a")}}1{{else if gt (len .name) 0}}2{{else}}3{{end}}{{end}}': "12",
    '{{printf "%-3s|%3s" "a" (or .missing "b")}}': "a  |  b",
    "{{.secret | base64decode}}": "hi",
    "{{.missing}} {{.labels}}": "<no value> map[x/z:1 y:2]",
}


@pytest.mark.parametrize(("template", "text"), CASES.items())
def test_template(template, text):
    assert render_go_template(template, VALUE, Meter(Budget(WEB))) == text


REFUSED = [
    "{{.a",
    "{{range .items}}",
    "{{end}}",
    "{{slice .items 1}}",
    "{{len 3}}",
    '{{printf "%.1f" 1}}',
    '{{eq 1 "1"}}',
]


@pytest.mark.parametrize("template", REFUSED)
def test_a_template_that_cannot_run_is_refused(template):
    with pytest.raises(KubectlError):
        render_go_template(template, VALUE, Meter(Budget(WEB)))


def test_nested_ranges_meet_the_limit():
    with pytest.raises(LimitError):
        render_go_template("{{range $}}" * 5 + "{{end}}" * 5, ["x"] * 100, Meter(Budget(WEB)))
