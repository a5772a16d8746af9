import pytest

from simulator.clock import format_time, parse_time
from simulator.kube.cron import parse_schedule

THURSDAY = "2026-01-01T09:00:00Z"
NEXT_TIMES = {
    # rule: (schedule, zone, after, the next two times)
    "the moment itself has passed": ("0 * * * *", None, THURSDAY, ["01-01T10:00", "01-01T11:00"]),
    "a step from a start runs to the end": ("50/5 9 * * *", None, THURSDAY, ["01-01T09:50", "01-01T09:55"]),
    "names have any case": ("0 0 ? FEB-mar Mon", None, THURSDAY, ["02-02T00:00", "02-09T00:00"]),
    "a day or a weekday is enough": ("0 0 3 * mon", None, THURSDAY, ["01-03T00:00", "01-05T00:00"]),
    "a stepped star is no star": ("0 0 */10 * mon", None, "2026-01-04T09:00:00Z", ["01-05T00:00", "01-11T00:00"]),
    "a descriptor": ("@weekly", None, THURSDAY, ["01-04T00:00", "01-11T00:00"]),
    "an interval": ("@every 1h30m", None, THURSDAY, ["01-01T10:30", "01-01T12:00"]),
    "a zone that is half an hour off": ("0 0 * * *", "Asia/Kolkata", THURSDAY, ["01-01T18:30", "01-02T18:30"]),
    "a time that the clocks skip is left out": (
        "30 2 * * *", "Europe/Berlin", "2026-03-28T00:00:00Z", ["03-28T01:30", "03-30T00:30"],
    ),
    "a time that comes twice runs twice": (
        "30 2 * * *", "Europe/Berlin", "2026-10-24T12:00:00Z", ["10-25T00:30", "10-25T01:30"],
    ),
}  # fmt: skip


@pytest.mark.parametrize(("text", "zone", "after", "expected"), NEXT_TIMES.values(), ids=NEXT_TIMES)
def test_next_times(text, zone, after, expected):
    schedule = parse_schedule(text, zone)
    first = schedule.next_after(parse_time(after))

    assert [format_time(time)[5:16] for time in (first, schedule.next_after(first))] == expected


@pytest.mark.parametrize("text", ["0 0 30 2 *", ", * * * *"])
def test_a_schedule_may_never_come(text):
    assert parse_schedule(text).next_after(parse_time(THURSDAY)) is None


LATEST = {
    "of many": ("*/7 * * * *", "2026-06-01T00:20:00Z", "2026-06-01T00:14:00Z"),
    "long ago": ("0 12 2 1 *", "2026-06-01T00:20:00Z", "2026-01-02T12:00:00Z"),
    "at the very end": ("0 10 * * *", "2026-01-01T10:00:00Z", "2026-01-01T10:00:00Z"),
    "none yet": ("0 9 * * *", "2026-01-02T08:59:59Z", None),
    "of an interval": ("@every 100s", "2026-01-01T09:04:00Z", "2026-01-01T09:03:20Z"),
}


@pytest.mark.parametrize(("text", "until", "expected"), LATEST.values(), ids=LATEST)
def test_the_latest_missed_time(text, until, expected):
    assert parse_schedule(text).latest(parse_time(THURSDAY), parse_time(until)) == (expected and parse_time(expected))
