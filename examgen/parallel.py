"""Long work: spreading it over the machine's cores, and letting the caller watch it."""

import gc
import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")
CHUNK = 8
WORTHWHILE = 150
"""With fewer questions than this, starting processes costs more than it saves."""


Progress = Callable[[Iterable[T], int], Iterable[T]]
"""Passes on some items, of which it is told about how many there are."""


def quietly(items: Iterable[T], _: int) -> Iterable[T]:
    return items


def default_jobs(questions: int) -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(cores, 1 + questions // WORTHWHILE, 32)


def collect_seldom() -> None:
    """For a process that does nothing else. Papers pile up and hold no cycles, so searching them for some is waste."""
    gc.set_threshold(10_000)


def ordered_map(work: Callable[[T], R], items: Sequence[T], jobs: int) -> Iterator[R]:
    """Like `map`. Only a few chunks are under way at once, so results do not pile up in memory."""
    if jobs == 1 or len(items) == 1:
        yield from map(work, items)
        return

    from concurrent.futures import Future, ProcessPoolExecutor
    from multiprocessing import get_context

    size = max(1, min(CHUNK, len(items) // jobs))
    # Forking is unsafe once a library has started threads, and Windows cannot do it at all.
    with ProcessPoolExecutor(jobs, get_context("spawn"), collect_seldom) as pool:
        pending: deque[Future[list[R]]] = deque()
        for start in range(0, len(items), size):
            pending.append(pool.submit(_chunk, work, items[start : start + size]))
            if len(pending) > 2 * jobs:
                yield from pending.popleft().result()
        while pending:
            yield from pending.popleft().result()


def _chunk(work: Callable[[T], R], items: Sequence[T]) -> list[R]:
    return [work(item) for item in items]
