"""Showing how far long work has come, on standard error."""

import sys
import time
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

import click

T = TypeVar("T")
PATIENCE = 1.5
"""Seconds before anything is shown."""


def progress(label: str) -> Callable[[Iterable[T], int], Iterator[T]]:
    """A terminal gets one line that is rewritten. A log gets a line now and then."""

    def watched(items: Iterable[T], total: int) -> Iterator[T]:
        live = sys.stderr.isatty()
        due, shown = time.monotonic() + PATIENCE, False
        for done, item in enumerate(items, 1):
            yield item
            if time.monotonic() >= due:
                click.echo("\r" * live + f"{label}: {min(100 * done // total, 99)}%", err=True, nl=not live)
                due, shown = time.monotonic() + (0.2 if live else 10), True
        if shown:
            click.echo("\r" * live + f"{label}: done", err=True)

    return watched
