"""The bones of a random nested program: its nesting tree, and the one chain of calls that it will make.

The chain comes first, as a row of stretches. A stretch is one routine, or a recursion: a cycle of routines that is
left on its second turn. Each routine is then nested somewhere that its caller can see. A cycle lies inside its first
routine, so that all of it can see that routine's counter, and no `forward` is needed.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from random import Random
from typing import NamedTuple

MAX_DEPTH = 3
MAX_RECURSIONS = 2


class Stretch(NamedTuple):
    routines: int
    repeated: int
    """How many of them run a second time. The last of those leaves the cycle."""


class Unit:
    """A routine in the making."""

    def __init__(self, parent: Unit | None, name: str = "Main") -> None:
        self.name = name
        self.parent = parent
        self.ancestors: list[Unit] = [self, *parent.ancestors] if parent else [self]
        """Itself and those that enclose it, innermost first."""
        self.depth = len(self.ancestors) - 1
        self.children: list[Unit] = []
        """The newest first, which is an order of declaration in which every callee is already known."""
        self.callees: list[Unit] = []
        """Whom it calls. A second one is called on the second turn of its recursion, instead of the first."""
        self.head: Unit | None = None
        """The first routine of the recursion that it is part of."""
        if parent:
            parent.children.insert(0, self)

    def descendants(self) -> Iterator[Unit]:
        """The routines inside it, in the order of the text."""
        for child in self.children:
            yield child
            yield from child.descendants()


def draw_chain(random: Random, frames: int, routines: int, names: str, deepest: int = MAX_DEPTH) -> list[Unit]:
    """The routine of each frame, the main program's first. The last is a routine that calls nothing."""
    chain = [Unit(None)]
    for stretch in (*random.choice(_rows(frames - 2, routines - 1, MAX_RECURSIONS)), Stretch(1, 0)):
        cycle: list[Unit] = []
        for _ in range(stretch.routines):
            caller = (cycle or chain)[-1]
            outermost = cycle[0].depth if cycle else 0
            homes = [unit for unit in caller.ancestors if outermost <= unit.depth < deepest - _room(stretch, cycle)]
            # Leaning inward evens out the shapes, since there are more ways to step out than in.
            cycle.append(Unit(homes[0] if random.random() < 0.3 else random.choice(homes)))
            cycle[-1].head = cycle[0] if stretch.repeated else None
        chain += cycle + cycle[: stretch.repeated]
    for caller, callee in pairwise(chain):
        if callee not in caller.callees:
            caller.callees.append(callee)
    for unit, name in zip(chain[0].descendants(), names, strict=False):
        unit.name = name
    return chain


def flat_chain(routines: int, names: str) -> list[Unit]:
    """The main program, and routines that are all declared in it."""
    main = Unit(None)
    chain = [main, *(Unit(main) for _ in range(routines))]
    for unit, name in zip(main.children, names, strict=False):
        unit.name = name
    return chain


def _room(stretch: Stretch, cycle: list[Unit]) -> int:
    """The levels that must stay free inside the next routine, for the rest of its cycle."""
    return int(not cycle and stretch.routines > 1)


@cache
def _rows(frames: int, routines: int, recursions: int) -> list[tuple[Stretch, ...]]:
    """Every row of stretches with that many frames and routines."""
    if frames == routines:
        return [(Stretch(1, 0),) * routines]
    firsts = [Stretch(size, repeated) for size in range(1, routines + 1) for repeated in range(1, size + 1)]
    return [
        (first, *rest)
        for first in ([Stretch(1, 0), *firsts] if recursions and routines else [])
        if first.repeated <= frames - routines
        for rest in _rows(frames - sum(first), routines - first.routines, recursions - bool(first.repeated))
    ]
