"""Long work: spreading it over the machine's cores, and letting the caller watch it."""

import atexit
import gc
import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from importlib import import_module
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

T = TypeVar("T")
R = TypeVar("R")
CHUNK = 4
SWITCH_AFTER = 0.0005
WORTHWHILE = 150
"""With fewer questions than this, starting processes costs more than it saves."""
_waiting: ContextVar["Executor | None"] = ContextVar("waiting", default=None)
"""Processes that were started ahead of their work."""


Progress = Callable[[Iterable[T], int], Iterable[T]]
"""Passes on some items, of which it is told about how many there are."""


def quietly(items: Iterable[T], _: int) -> Iterable[T]:
    return items


def default_jobs(questions: int) -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(cores, 1 + questions // WORTHWHILE, 32)


def collect_seldom() -> None:
    """For a process that does nothing else. Papers and marks hold no cycles, so searching them for some is waste."""
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)  # or Python searches them all again as it ends


def ordered_map(work: Callable[[T], R], items: Sequence[T], jobs: int) -> Iterator[R]:
    """Like `map`. Only a few chunks are under way at once, so results do not pile up in memory."""
    if jobs == 1 or len(items) == 1:
        yield from map(work, items)
        return

    size = _chunk_size(len(items), jobs)
    with _pool(jobs) as pool:
        pending: deque[Future[list[R]]] = deque()
        for start in range(0, len(items), size):
            pending.append(pool.submit(_chunk, work, items[start : start + size]))
            if len(pending) > 4 * jobs:
                yield from pending.popleft().result()
        while pending:
            yield from pending.popleft().result()


@contextmanager
def in_background(work: Callable[[T], R], items: Sequence[T], jobs: int) -> Iterator[Iterator[R]]:
    """Like `map`, for small results in any order. The caller is one of the `jobs` processes.

    The others start on the first items while it does something else. Taking the results sets it to work on the last.
    """
    from concurrent.futures import ThreadPoolExecutor

    if jobs == 1:
        yield map(work, items)
        return

    # Items wait with threads, since Python 3.11 hangs if a process dies in a pool that has cancelled work.
    with _pool(jobs - 1) as pool, _switching_often(), ThreadPoolExecutor(2 * (jobs - 1)) as couriers:
        sent = deque((couriers.submit(_elsewhere, pool, work, item), item) for item in items)
        try:
            yield _helping(work, sent)
        finally:
            couriers.shutdown(cancel_futures=True)


def _elsewhere(pool: "Executor", work: Callable[[T], R], item: T) -> R:
    return pool.submit(work, item).result()


def _helping(work: Callable[[T], R], sent: deque[tuple["Future[R]", T]]) -> Iterator[R]:
    while sent:
        (first, _), (last, _) = sent[0], sent[-1]
        yield work(sent.pop()[1]) if not first.done() and last.cancel() else sent.popleft()[0].result()


@contextmanager
def _switching_often() -> Iterator[None]:
    """Or the threads that feed a pool keep it waiting, while this one has the interpreter."""
    usual = sys.getswitchinterval()
    sys.setswitchinterval(SWITCH_AFTER)
    try:
        yield
    finally:
        sys.setswitchinterval(usual)


@contextmanager
def starting_early(jobs: int, module: str) -> Iterator[None]:
    """The block's first `in_background` gets processes that have imported the module meanwhile."""
    if jobs == 1:
        yield
        return
    with _pool(jobs - 1) as pool:
        for _ in range(jobs - 1):
            pool.submit(_load, module)
        before = _waiting.set(pool)
        try:
            yield
        finally:
            _waiting.reset(before)


def _load(module: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # or Ctrl-C gets a traceback from a process that is waiting
    import_module(module)


@contextmanager
def _pool(jobs: int) -> Iterator["Executor"]:
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    # Forking is unsafe once a library has started threads, and Windows cannot do it at all.
    pool = _waiting.get() or ProcessPoolExecutor(jobs, get_context("spawn"), collect_seldom)
    _waiting.set(None)
    try:
        yield pool
    finally:
        pool.shutdown(cancel_futures=True)


def _chunk_size(items: int, jobs: int) -> int:
    return max(1, min(CHUNK, items // jobs))


def _chunk(work: Callable[[T], R], items: Sequence[T]) -> list[R]:
    return [work(item) for item in items]
