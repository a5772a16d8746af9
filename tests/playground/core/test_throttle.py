import pytest
from limits import parse

from playground.core import throttle
from playground.core.errors import RefusalError


def allowed(rf, times, visitor="", address="203.0.113.1"):
    request = rf.post("/", REMOTE_ADDR=address, headers={"Cookie": f"podium_visitor={visitor}"} if visitor else {})
    for count in range(times):
        try:
            throttle.throttle(request, "create")
        except RefusalError:
            return count
    return times


def test_one_greedy_student_does_not_lock_out_the_class(rf):
    assert allowed(rf, 5_000, "greedy") == 60
    assert [allowed(rf, 10, f"student-{number}") for number in range(200)] == [10] * 200


def test_a_script_without_cookies_does_not_lock_out_the_class(rf):
    assert allowed(rf, 5_000) < 5_000
    assert allowed(rf, 10, "student") == 10


def test_new_cookies_do_not_lift_the_limit_of_a_network(rf, monkeypatch):
    monkeypatch.setitem(throttle.RATES, "create", (parse("2/minute"), parse("3/minute")))

    assert [allowed(rf, 2, f"v{number}", f"2001:db8::{number}") for number in range(3)] == [2, 1, 0]
    assert allowed(rf, 2, "elsewhere", "2001:db8:1::1") == 2


@pytest.mark.django_db
def test_the_api_answers_429(client, monkeypatch):
    monkeypatch.setitem(throttle.RATES, "create", (parse("1/minute"), parse("1/minute")))

    first, second = (client.generic("POST", "/api/scenarios", b"title: x") for _ in range(2))

    assert (first.status_code, second.status_code, list(second.json())) == (201, 429, ["error"])
