"""Timing on noisy machines: every figure is also given for a machine that runs the reference loop in 0.2 s."""

import compileall
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median

import examgen

REFERENCE_SECONDS = 0.2


def compile_package() -> None:
    """To bytecode, as pip leaves it. A command that is timed would otherwise compile all that it imports."""
    compileall.compile_dir(Path(examgen.__file__).parent, quiet=1)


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
