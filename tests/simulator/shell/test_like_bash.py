"""The shell and its tools print what the real ones printed."""

from pathlib import Path

import pytest
import yaml

from tests.builders import run

TABLES = {
    path.stem: yaml.load(path.read_text(encoding="utf-8"), yaml.CSafeLoader)
    for path in sorted(Path(__file__).with_name("like_bash").glob("*.yaml"))
}
HOME = TABLES.pop("home")
CASES = {f"{table}: {name}": case for table, cases in TABLES.items() for name, case in cases.items()}
# Podium's own help follows the real error.
HINTS = ("Type help", "A value with spaces", "< and > redirect")


@pytest.fixture(scope="module")
def start():
    return run(nodes=(), files=HOME)


@pytest.mark.parametrize("case", CASES.values(), ids=CASES)
def test_prints_what_the_real_shell_does(start, case):
    outcome = start.fork().run(case["run"]).outcome
    errors = [line for line in outcome.text("stderr").splitlines() if not line.startswith(HINTS)]

    assert errors == [line.replace("mawk", "awk") for line in case.get("stderr", "").splitlines()]
    assert outcome.text("stdout") == case.get("stdout", "")
    assert outcome.exit == case.get("exit", 0)
