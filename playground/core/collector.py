"""Keeps the garbage collector's pauses short, in the server's process and in the pool's."""

import gc


def tune_collector() -> None:
    """Call it once the modules are imported, which the collector then never walks again."""
    gc.freeze()
    gc.set_threshold(700, 10, 400)  # a full collection walks every cached simulation, so it must be rare
