"""What is wrong with an instructor's own exercise. A review takes seconds, so its result is kept."""

import threading

from cachetools import LRUCache, cached

from playground.core.visitors import fingerprint
from playground.engine import ask
from playground.storage.packing import split
from simulator.exercises.exercise import read_exercise
from simulator.exercises.review import Review, review
from simulator.scenario import Scenario

MOST_KEPT = 200


@cached(LRUCache(MOST_KEPT), key=lambda scenario: fingerprint(split(scenario.up_to(0)).text), lock=threading.Lock())
def review_of(scenario: Scenario) -> Review:
    """`scenario` has its checks. Its steps play no part, since an attempt starts without them."""
    return ask(scenario.up_to(0), review, read_exercise(scenario.exercise), heavy=True)
