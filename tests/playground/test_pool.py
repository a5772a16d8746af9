"""Real worker processes, with jobs that run until a file appears."""

import os
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from playground.core.hang_ups import AbandonedError
from playground.core.newcomers import ANSWERS_AS_NEWCOMER
from playground.core.shares import Share
from playground.core.turns import Turn
from playground.engine import pool as pool_module
from playground.engine.dispatch import pool
from playground.engine.pool import Job

PATIENCE = 60


def spin(folder):
    with Path(folder, "starts").open("a") as starts:
        starts.write(f"{os.getpid()}\n")
    while not Path(folder, "end").exists():
        time.sleep(0.001)
    return "ended"


def eventually(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


class Clients:
    def __init__(self, folder, threads):
        self.folder, self.threads, self.jobs = folder, threads, []

    def send(self, browser, function, *args, answers=ANSWERS_AS_NEWCOMER, **fields):
        job = Job(Turn(Share("school", browser, answers)), **fields)
        self.jobs.append(job)
        return self.threads.submit(pool.run, job, lambda: pool.call(job, function, *args))

    def spin(self, browser, **fields):
        return self.send(browser, spin, self.folder, **fields)

    def starts(self):
        path = self.folder / "starts"
        return [int(line) for line in path.read_text().split()] if path.exists() else []

    def let_all_end(self):
        (self.folder / "end").touch()


@pytest.fixture
def clients(tmp_path):
    with ThreadPoolExecutor(40) as threads:
        clients = Clients(tmp_path, threads)
        yield clients
        clients.let_all_end()


@pytest.mark.parametrize("keeps_cookies", [True, False])
def test_a_neighbours_job_passes_any_number_of_endless_ones_which_still_end(clients, keeps_cookies):
    flood = [clients.spin("greedy") if keeps_cookies else clients.spin(f"new-{n}", answers=0) for n in range(30)]
    eventually(clients.starts)

    assert clients.send("neighbour", abs, -1).result(PATIENCE) == 1
    assert len(set(clients.starts())) <= pool_module.PROCESSES_FOR_GROUP
    clients.let_all_end()
    assert [answer.result(PATIENCE) for answer in flood] == ["ended"] * 30


def test_an_abandoned_job_stops_and_its_process_lives_on(clients):
    answer = clients.spin("leaver")
    eventually(clients.starts)
    worker = clients.jobs[0].placed.result()

    clients.jobs[0].turn.hung_up.set_result(None)

    assert isinstance(answer.exception(PATIENCE), AbandonedError)
    assert [clients.send("next", os.getpid, assigned=worker).result(PATIENCE)] == clients.starts()


def test_a_long_job_gives_up_its_process_to_a_waiting_one_and_starts_again(clients, monkeypatch):
    monkeypatch.setattr(pool_module, "TRIAL_SECONDS", 0.2)
    long_jobs = [clients.spin("me") for _ in range(pool_module.PROCESSES_FOR_GROUP)]
    eventually(lambda: len(clients.starts()) == len(long_jobs))

    assert clients.send("me", abs, -1).result(PATIENCE) == 1
    clients.let_all_end()
    assert [answer.result(PATIENCE) for answer in long_jobs] == ["ended"] * len(long_jobs)
    assert len(clients.starts()) == len(long_jobs) + 1


def test_a_scenario_leaves_its_worker_only_when_stuck_behind_another(clients):
    clients.spin("first", prefixes=[b"start"])
    eventually(clients.starts)
    worker = clients.jobs[0].placed.result()

    same = clients.send("second", os.getpid, assigned=worker, prefixes=[b"start", b"step"])
    other = clients.send("third", os.getpid, assigned=worker, prefixes=[b"other"])

    assert other.result(PATIENCE) not in clients.starts()
    clients.let_all_end()
    assert same.result(PATIENCE) in clients.starts()
