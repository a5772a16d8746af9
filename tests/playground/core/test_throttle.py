import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from playground.core import throttle
from playground.core.errors import RefusalError
from playground.core.newcomers import ANSWERS_AS_NEWCOMER, count_answer
from playground.core.throttle import MINUTE, Rate
from playground.core.visitors import fingerprint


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
    monkeypatch.setitem(throttle.RATES, "create", (Rate(2, MINUTE), Rate(3, MINUTE)))

    assert [allowed(rf, 2, f"v{number}", f"2001:db8::{number}") for number in range(3)] == [2, 1, 0]
    assert allowed(rf, 2, "elsewhere", "2001:db8:1::1") == 2


@pytest.mark.django_db
def test_the_api_answers_429(client, monkeypatch):
    monkeypatch.setitem(throttle.RATES, "create", (Rate(1, MINUTE), Rate(1, MINUTE)))

    first, second = (client.generic("POST", "/api/scenarios", b"title: x") for _ in range(2))

    assert (first.status_code, second.status_code, list(second.json())) == (201, 429, ["error"])


def test_a_script_that_takes_new_cookies_does_not_lock_out_the_class(rf, monkeypatch):
    monkeypatch.setitem(throttle.RATES, "create", (Rate(5, MINUTE), Rate(20, MINUTE)))
    for _ in range(ANSWERS_AS_NEWCOMER):
        count_answer(fingerprint("regular"))

    assert sum(allowed(rf, 1, f"script-{number}") for number in range(50)) == 20
    assert allowed(rf, 5, "regular") == 5


def test_threads_that_count_at_once_are_all_counted():
    limiter, rate, interval = throttle.Limiter(), Rate(3, MINUTE), sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    try:
        with ThreadPoolExecutor(16) as threads:
            hits = list(threads.map(lambda _: sum(limiter.hit(rate, str(name)) for name in range(500)), range(16)))
    finally:
        sys.setswitchinterval(interval)

    assert sum(hits) == 3 * 500


def test_a_window_ends_on_time_however_often_it_is_hit():
    now = 0
    limiter, rate = throttle.Limiter(lambda: now), Rate(1, MINUTE)

    assert limiter.hit(rate, "a")
    now = 59
    assert not limiter.hit(rate, "a")
    now = 61
    assert limiter.hit(rate, "a")
