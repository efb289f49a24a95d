"""Timing on noisy machines: every figure is also given for a machine that runs the reference loop in 0.2 s."""

import time
from collections.abc import Callable

REFERENCE_SECONDS = 0.2


def seconds(work: Callable[[], object], repeats: int = 1) -> float:
    """The best of some runs."""
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return min(times)


def slowness() -> float:
    """How many times slower than the reference machine this one is just now."""
    return seconds(lambda: sum(n * n % 7 for n in range(3_000_000)), 2) / REFERENCE_SECONDS
