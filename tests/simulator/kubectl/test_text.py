import pytest

from simulator.kube.durations import exact_duration, human_duration
from simulator.shell.tabwriter import aligned, table

AGES = {0: "0s", 119: "119s", 120: "2m", 125: "2m5s", 601: "10m", 10_860: "3h1m", 30_000: "8h", 180_000: "2d2h"}


@pytest.mark.parametrize(("seconds", "text"), AGES.items())
def test_age(seconds, text):
    assert human_duration(seconds) == text


@pytest.mark.parametrize(("seconds", "text"), [(3, "3s"), (90, "1m30s"), (3600, "1h0m0s"), (0.25, "250ms")])
def test_exact_duration(seconds, text):
    assert exact_duration(seconds) == text


def test_a_table_keeps_three_spaces_and_a_width_of_six():
    assert table([("NAME", "A", "AGE"), ("web-1", 1, "2s")]) == "NAME    A     AGE\nweb-1   1     2s\n"


def test_a_line_without_cells_starts_the_columns_afresh():
    rows = [("a:", "1"), ("longer:", "2"), ("title",), ("b:", "3")]

    assert aligned(rows, gap=2) == "a:       1\nlonger:  2\ntitle\nb:  3\n"
