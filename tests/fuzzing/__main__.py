"""Fuzzes each target for some minutes, under caps on CPU time and memory. It needs Linux."""

import argparse
import resource
import signal
import sys
import time
import traceback
from collections import Counter
from itertools import count
from unittest.mock import patch

from simulator.limits import MEGABYTE, Budget
from tests.fuzzing.inputs import Inputs
from tests.fuzzing.targets import TARGETS, notes

MOST_MEMORY = 1000 * MEGABYTE
FREE_SECONDS = 2  # for one input
SECONDS_A_UNIT = 5e-6  # of counted work, which should take a fifth of this
LOOK_EVERY = 0.25


class UncountedWork(BaseException):
    pass


class Watchdog:
    """Stops an input that takes much longer than the work that it has counted, in all of its forks together."""

    def __init__(self):
        self.deadline = 0
        signal.signal(signal.SIGVTALRM, self.look)

    def look(self, *_):
        if time.process_time() > self.deadline:
            raise UncountedWork

    def run(self, target, seed):
        def spend(budget, units, spend=Budget.spend):
            spend(budget, units)
            self.deadline += units * SECONDS_A_UNIT

        notes.clear()
        self.deadline = time.process_time() + FREE_SECONDS
        signal.setitimer(signal.ITIMER_VIRTUAL, LOOK_EVERY, LOOK_EVERY)
        try:
            with patch.object(Budget, "spend", spend):
                target(Inputs(seed))
        finally:
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)


def fuzz(target, first, seconds):
    """Prints the first input that fails at each place."""
    watchdog, finds, start = Watchdog(), Counter(), time.process_time()
    for seed in count(first):
        try:
            watchdog.run(target, seed)
        except (Exception, UncountedWork) as error:
            frames = traceback.extract_tb(error.__traceback__)
            place = (type(error), *((frame.filename, frame.lineno) for frame in frames[-2:]))
            if not finds[place]:
                print(f"\n{target.__name__} --first {seed}: {error!r:.300}")
                print(*traceback.format_list(frames[-6:]), *(f"{note!r:.600}\n" for note in notes), sep="", flush=True)
            finds[place] += 1
        if (spent := time.process_time() - start) >= seconds:
            break
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1000
    print(
        f"{target.__name__}: {seed - first + 1} inputs, {spent:.0f} s, {len(finds)} finds, {peak} MB so far", flush=True
    )
    return len(finds)


def main():
    by_name = {target.__name__: target for target in TARGETS}
    parser = argparse.ArgumentParser(description=__doc__, epilog=f"The targets: {', '.join(by_name)}.")
    parser.add_argument("targets", nargs="*", default=by_name, help="all of them by default")
    parser.add_argument("--seconds", type=float, default=120, help="of CPU time for each; 0 runs one input")
    parser.add_argument("--first", type=int, default=1000, help="the seed of the first input")
    args = parser.parse_args()
    resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
    return int(sum(fuzz(by_name[name], args.first, args.seconds) for name in args.targets) > 0)


if __name__ == "__main__":
    sys.exit(main())
