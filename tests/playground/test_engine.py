import json
import os
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
from cachetools import LRUCache
from django.utils import translation

from playground.core import shares
from playground.core.errors import RefusalError, RefusalMiddleware
from playground.engine import ask, compute, dispatch, in_process, keys
from playground.engine.cache import NotCachedError, SimulationCache
from playground.engine.keys import keys_of, public_start
from playground.storage import packing
from simulator.limits import LimitError
from simulator.messages import Message
from simulator.results import result_json
from simulator.scenario import Scenario, ScenarioError, Step
from simulator.simulation import Simulation, simulate

SMALL = Scenario(nodes=({"name": "a"}, {"name": "b"}))


def pods(count):
    return [Step(run=f"kubectl run p{number} --image=nginx") for number in range(count)]


def process_id(simulation):
    return os.getpid()


def spend(simulation, units):
    simulation.fork().api.budget.spend(units)
    return os.getpid()


def add_pod(simulation):
    return simulation.run("kubectl run extra --image=nginx").outcome.exit


def scenario_held(simulation):
    return simulation.scenario


def die(simulation):
    os._exit(1)


def active_language(simulation=None):
    return translation.get_language()


def throw(error):
    raise error


def build(cache, scenario):
    return cache.build(public_start(scenario), scenario.steps, keys_of(scenario))


def test_a_new_step_runs_alone_and_gives_what_a_fresh_run_gives():
    ran = []
    cache = SimulationCache(10**9, run=lambda simulation, step: ran.append(simulation.run(step)))
    scenario = SMALL.then(*pods(5))
    build(cache, scenario.up_to(4))

    extended = build(cache, scenario)
    build(cache, scenario.up_to(3))

    assert len(ran) == 5
    assert result_json(extended) == result_json(simulate(scenario))


def test_the_last_steps_are_enough_only_if_one_of_them_is_cached():
    cache, scenario = SimulationCache(10**9), SMALL.then(*pods(5))
    build(cache, scenario.up_to(3))

    with pytest.raises(NotCachedError):
        cache.build(None, scenario.steps[-2:], keys_of(scenario))
    extended = cache.build(None, scenario.steps[-3:], keys_of(scenario))

    assert result_json(extended) == result_json(simulate(scenario))


def test_the_cache_is_bounded_by_weight():
    cache = SimulationCache(1_000_000)
    for seed in range(6):
        build(cache, replace(SMALL, seed=seed, files={"big": "x" * 300_000}))

    assert len(cache.entries) == 2


LADEN = {
    "a description": lambda: {"description": "x" * 400_000},
    "notes": lambda: {"steps": [{"run": "true", "notes": "x" * 400_000}]},
    "many small values": lambda: {"usage": {f"{n:x}": {} for n in range(4_000)}},
}


@pytest.mark.parametrize("laden", LADEN.values(), ids=LADEN)
def test_caches_hold_no_more_memory_than_they_count(monkeypatch, laden):
    monkeypatch.setattr(keys, "hashed", LRUCache(1_000_000, keys.HashedScenario.weight))
    monkeypatch.setattr(packing, "kept", LRUCache(1_000_000, packing.kept.getsizeof))
    text = json.dumps(laden())

    tracemalloc.start()
    for number in range(12):
        keys_of(packing.unpack_once(str(number), lambda: text))
    held, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()

    assert held < 2_000_000


def test_a_shells_variables_count_towards_the_weight():
    cache = SimulationCache(10_000_000)

    build(cache, SMALL.then(Step(run="a=x; for i in {1..21}; do a=$a$a; done")))

    assert cache.entries.currsize > 2**21


def test_one_simulation_heavier_than_the_cache_is_still_kept():
    started = []
    cache = SimulationCache(10, begin=lambda start: started.append(start) or Simulation(start))
    build(cache, SMALL)
    build(cache, SMALL)

    assert len(started) == 1


@pytest.mark.parametrize(
    "change", [{"seed": 1}, {"kubernetes": "1.34"}, {"files": {"a": ""}}, {"steps": (Step(),)}, {"setup": (Step(),)}]
)
def test_whatever_changes_a_run_changes_its_key(change):
    assert keys_of(replace(SMALL, **change)).prefixes[-1] != keys_of(SMALL).prefixes[-1]


def test_a_shared_simulation_holds_no_secret():
    secret = replace(SMALL, title="secret", exercise={"checks": "secret"}).then(Step(run="true", notes="secret"))

    assert "secret" not in repr(ask(secret, scenario_held))


def test_questions_asked_at_once_do_not_disturb_each_other():
    scenario = SMALL.then(*pods(2))
    with ThreadPoolExecutor(8) as threads:
        exits = list(threads.map(lambda _: ask(scenario, add_pod), range(24)))

    assert exits == [0] * 24


def test_small_work_stays_in_this_process():
    assert ask(SMALL, process_id) == compute(os.getpid, heavy=False) == os.getpid()


def test_a_search_or_a_question_that_turns_out_large_goes_to_the_pool_alone():
    assert ask(SMALL, process_id, heavy=True) != os.getpid()
    assert ask(SMALL, spend, in_process.IN_PROCESS_WORK + 1) != os.getpid()
    assert ask(SMALL, process_id) == os.getpid()


@pytest.mark.parametrize("heavy", [False, True])
def test_work_is_done_in_the_callers_language(heavy):
    for language in ("de", "fr"):
        with translation.override(language):
            assert ask(SMALL, active_language, heavy=heavy) == compute(active_language, heavy=heavy) == language


# Django's own catalogue has this sentence, so the test needs none of Podium's.
REQUIRED = Message("{sentence}", sentence=Message("This field is required."))


@pytest.mark.parametrize("error", [RefusalError(400, REQUIRED), ScenarioError(REQUIRED), LimitError(REQUIRED)])
def test_an_error_from_the_pool_is_translated_in_the_response(rf, error):
    with pytest.raises(type(error)) as raised:
        compute(throw, error, heavy=True)

    with translation.override("de"):
        response = RefusalMiddleware(print).process_exception(rf.get("/api/"), raised.value)

    assert json.loads(response.content) == {"error": "Dieses Feld ist zwingend erforderlich."}


LARGE = {
    "by its bytes": replace(SMALL, files={"big": "x" * in_process.IN_PROCESS_BYTES}),
    "by its start": replace(SMALL, nodes=tuple({"name": f"n{number}"} for number in range(150))),
    "by its next step": SMALL.then(Step(run="kubectl create deployment web --image=nginx --replicas=60")),
}


@pytest.mark.parametrize("scenario", LARGE.values(), ids=LARGE)
def test_a_large_scenario_goes_to_the_pool_with_the_same_result(scenario, monkeypatch):
    monkeypatch.setattr(dispatch, "IN_PROCESS_WORK", 5_000)

    assert ask(scenario, process_id) != os.getpid()
    assert ask(scenario.then(*pods(1)), result_json) == result_json(simulate(scenario.then(*pods(1))))


@pytest.mark.parametrize("heavy", [False, True])
def test_a_scenario_that_cannot_start_says_why(heavy):
    with pytest.raises(ScenarioError, match="Nonsense"):
        ask(
            Scenario(objects=({"apiVersion": "v1", "kind": "Nonsense", "metadata": {"name": "x"}},)),
            process_id,
            heavy=heavy,
        )


def test_many_small_steps_go_to_the_pool_together(monkeypatch):
    monkeypatch.setattr(dispatch, "IN_PROCESS_WORK", 30_000)
    scenario = replace(SMALL, seed=43)

    assert ask(scenario.then(*pods(1)), process_id) == os.getpid()
    assert ask(scenario.then(*pods(60)), process_id) != os.getpid()


def test_a_busy_visitors_work_leaves_this_process(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(shares, "BUSY_SECONDS", -1)

        assert ask(SMALL, spend, in_process.BUSY_WORK + 1) != os.getpid()
        assert compute(os.getpid, heavy=False) != os.getpid()

    assert ask(SMALL, spend, in_process.BUSY_WORK + 1) == os.getpid()


def test_a_scenario_that_was_long_in_the_pool_stays_there_when_its_visitor_is_calm_again(monkeypatch):
    scenario = replace(SMALL, seed=44).then(*pods(2))
    with monkeypatch.context() as patch:
        patch.setattr(shares, "BUSY_SECONDS", -1)
        patch.setattr(dispatch, "BUSY_WORK", 1)
        patch.setattr(dispatch, "LONG_JOB_SECONDS", 0)
        worker = ask(scenario, process_id)

    assert ask(scenario, process_id) == worker != os.getpid()


def test_a_worker_that_dies_is_replaced():
    with pytest.raises(RefusalError, match="Try again"):
        ask(SMALL, die, heavy=True)

    assert ask(SMALL, add_pod, heavy=True) == 0
