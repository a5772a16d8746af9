import pytest

from simulator.clock import format_time, parse_time


@pytest.mark.parametrize("text", ["0001-01-01T00:00:00Z", "1969-07-20T20:17:40Z", "9999-12-31T23:59:59Z"])
def test_any_time_that_kubernetes_takes_is_printed_as_given(text):
    assert format_time(parse_time(text)) == text
