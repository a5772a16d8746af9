import time

import pytest
from django.http import HttpResponse

from playground.core import shares, turns
from playground.core.errors import RefusalError
from playground.core.newcomers import ANSWERS_AS_NEWCOMER
from playground.core.shares import Share, Usage, share_of
from playground.core.turns import Turn, Turns


def regular(browser, network="school"):
    return Share(network, browser, ANSWERS_AS_NEWCOMER)


def queue_up(queue, *senders):
    waiting = [Turn(share) for share in senders]
    for turn in waiting:
        queue.enter(turn)
    return waiting


def served(queue, waiting):
    """Their shares, in the order in which they get a turn."""
    order, left = [], list(waiting)
    while turn := next((turn for turn in left if turn.granted.done()), None):
        order.append(turn.share)
        left.remove(turn)
        time.sleep(0.0001)
        queue.leave(turn)
    return order


@pytest.fixture
def make_busy(monkeypatch):
    monkeypatch.setattr(shares, "BUSY_SECONDS", 1)
    monkeypatch.setattr(shares.recent_work, "_seconds", {})
    return lambda share: shares.recent_work.add(share.group, 1e9)


FLOODS = {
    "one browser": lambda number: regular("greedy"),
    "no cookies": lambda number: Share("school", "", 0),
    "new cookies": lambda number: Share("school", f"fresh-{number}", 0),
}


@pytest.mark.parametrize("sender", FLOODS.values(), ids=FLOODS)
def test_a_flood_has_one_turn_and_a_neighbour_starts_at_once(sender):
    *flood, neighbour = queue_up(Turns(), *map(sender, range(100)), regular("neighbour"))

    assert sum(turn.granted.done() for turn in flood) == 1
    assert neighbour.granted.done()


def test_many_browsers_at_one_address_do_not_crowd_out_another_address(monkeypatch):
    monkeypatch.setattr(turns, "AT_ONCE", 1)
    queue, elsewhere = Turns(), regular("a", "home")

    order = served(queue, queue_up(queue, *(regular(str(number)) for number in range(50)), elsewhere))

    assert (order.index(elsewhere), len(order)) == (1, 51)


def test_a_class_that_arrives_together_is_served_in_order():
    queue, students = Turns(), [Share("school", f"student-{number}", 0) for number in range(300)]

    assert served(queue, queue_up(queue, *students)) == students


def test_newcomers_are_not_left_behind_those_who_came_later(monkeypatch):
    monkeypatch.setattr(turns, "AT_ONCE", 1)
    queue, students = Turns(), [*map(FLOODS["new cookies"], range(5)), *map(regular, "abcde")]

    assert served(queue, queue_up(queue, *students)) == students


def test_a_newcomer_passes_the_backlog_of_a_flood_of_newcomers(make_busy):
    queue, person = Turns(), Share("school", "person", 0)
    make_busy(person)

    assert served(queue, queue_up(queue, *map(FLOODS["new cookies"], range(50)), person)).index(person) == 1


def test_a_busy_visitor_waits_while_another_is_served(make_busy):
    queue = Turns()
    make_busy(regular("greedy"))
    calm, busy = queue_up(queue, regular("calm"), regular("greedy"))

    assert not busy.granted.done()
    queue.leave(calm)
    assert busy.granted.done()


def test_a_flood_waits_even_for_a_busy_visitor(make_busy):
    queue = Turns()
    make_busy(regular("greedy"))
    make_busy(regular("quick"))
    first, *flood, quick = queue_up(queue, *[regular("greedy")] * 20, regular("quick"))

    queue.leave(first)
    assert (quick.granted.done(), flood[0].granted.done()) == (True, False)
    queue.leave(quick)
    assert flood[0].granted.done()


def test_a_visitors_next_request_starts_while_the_first_waits_for_the_pool():
    queue = Turns()
    search, command = queue_up(queue, regular("a"), regular("a"))

    assert not command.granted.done()
    queue.step_aside(search)
    assert command.granted.done()


def test_an_abandoned_request_gets_no_turn():
    queue = Turns()
    first, abandoned, last = queue_up(queue, *[regular("a")] * 3)

    abandoned.hung_up.set_result(None)
    queue.leave(first)

    assert (abandoned.granted.done(), last.granted.done()) == (False, True)


def test_a_full_queue_refuses_only_its_own_sender(monkeypatch):
    monkeypatch.setattr(turns, "MOST_OPEN_FOR_GROUP", 2)
    queue = Turns()
    queue_up(queue, *[regular("greedy")] * 2)

    with pytest.raises(RefusalError, match="Too many requests"):
        queue_up(queue, regular("greedy"))
    assert queue_up(queue, regular("neighbour"))[0].granted.done()


@pytest.mark.parametrize(("status", "backlog", "pauses"), [(403, 10, 1), (403, 0, 0), (200, 10, 0)])
def test_only_refusals_of_a_sender_with_a_backlog_are_slowed(rf, monkeypatch, status, backlog, pauses):
    request, queue, slept = rf.get("/"), Turns(), []
    monkeypatch.setattr(turns, "turns", queue)
    monkeypatch.setattr(time, "sleep", slept.append)

    def view(request):
        queue_up(queue, *[share_of(request)] * backlog)
        return HttpResponse(status=status)

    assert (turns.take_turns(view)(request).status_code, len(slept)) == (status, pauses)


@pytest.mark.parametrize(("requests", "rests"), [(20, [0.3]), (2, [])])
def test_a_flood_rests_after_its_turn_and_a_browser_does_not(make_busy, monkeypatch, requests, rests):
    queue, slept = Turns(), []
    make_busy(regular("a"))
    first, *_ = queue_up(queue, *[regular("a")] * requests)
    monkeypatch.setattr(time, "sleep", slept.append)
    monkeypatch.setattr(time, "thread_time", lambda: first.began + 0.1)

    queue.step_aside(first)
    queue.leave(first)

    assert slept == pytest.approx(rests)


def test_use_is_forgotten_with_time(monkeypatch):
    monkeypatch.setattr(time, "monotonic", lambda: 0)
    usage = Usage()
    usage.add("a", 8)
    monkeypatch.setattr(time, "monotonic", lambda: 3 * shares.HALF_LIFE_SECONDS)

    usage.fade()

    assert usage["a"] == 1


@pytest.mark.django_db
def test_a_browser_that_keeps_its_cookies_gets_a_share_of_its_own(client):
    groups = [share_of(client.get("/import").wsgi_request).group for _ in range(ANSWERS_AS_NEWCOMER + 1)]

    assert [bool(browser) for _, browser in groups] == [False] * ANSWERS_AS_NEWCOMER + [True]
