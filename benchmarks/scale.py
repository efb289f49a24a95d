"""Timing on noisy machines: every figure is also given for a machine that runs the reference loop in 0.2 s."""

import time
from collections.abc import Callable
from statistics import median

REFERENCE_SECONDS = 0.2


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def slowness() -> float:
    """How many times slower than the reference machine this one is just now."""
    return seconds(lambda: sum(n * n % 7 for n in range(3_000_000))) / REFERENCE_SECONDS


def raw_and_scaled(work: Callable[[], object], repeats: int) -> tuple[float, float]:
    """The median seconds of some runs. Speed drifts within seconds, so the loop is timed before and after each."""
    raw, scaled, before = [], [], slowness()
    for _ in range(repeats):
        taken, after = seconds(work), slowness()
        raw.append(taken)
        scaled.append(2 * taken / (before + after))
        before = after
    return median(raw), median(scaled)
