"""The check `sequence-order`: the `steps` of a call or a return, each done as its words say, in any order."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import permutations
from typing import Any, NamedTuple

from examgen.verify.cases import Answered, Case, worked_out

Input = dict[str, Any]
Steps = tuple[str, ...]


class Call(NamedTuple):
    """The registers before it, and the size of the new frame."""

    current: int
    free: int
    size: int


ANY_CALL = Call(100, 130, 20)


class Outcome(NamedTuple):
    """What the callee finds."""

    saved: dict[str, tuple[int, object]]
    """For each cell of a header, the base of the frame that it was saved in, and its value."""
    current: int
    free: int


def _called(order: Sequence[str], call: Call) -> Outcome:
    current, free, size = call
    saved: dict[str, tuple[int, object]] = {}
    for step in order[: order.index("ip")]:
        match step:
            case "current":
                current = free
            case "free":
                free += size
            case "late":
                saved["return-address"] = current, None
            case "dynamic-link" | "static-link":  # The static link is a function of `current`, which stands for it.
                saved[step] = free, current
            case _:
                saved[step] = free, None
    return Outcome(saved, current, free)


def _makes_a_call(order: Steps) -> bool:
    outcome, (old, base, size) = _called(order, ANY_CALL), ANY_CALL
    is_filled = all(frame == base and value in (None, old) for frame, value in outcome.saved.values())
    return order[-1] == "ip" and is_filled and (outcome.current, outcome.free) == (base, base + size)


def _makes_a_return(order: Steps) -> bool:
    old, base, size = ANY_CALL
    current, free, dynamic_link = base, base + size, {base: old}
    for step in order[: order.index("ip")]:
        current, free = (dynamic_link[current], free) if step == "current" else (current, current)
    return (current, free) == (old, base)  # The jump then finds the callee's return address through `free`.


@cache
def _working(steps: frozenset[str], works: Callable[[Steps], bool]) -> list[Steps]:
    return list(filter(works, permutations(sorted(steps))))


def _orders(given: Input, works: Callable[[Steps], bool]) -> list[list[int]]:
    steps = given["steps"]
    return [[steps.index(step) + 1 for step in order] for order in _working(frozenset(steps), works)]


def _as_printed(given: Input) -> list[list[Any]]:
    outcome = _called(given["steps"], Call(*given["call"]))
    base, link = outcome.saved["dynamic-link"]
    return [[base + given["offset"], link, outcome.current, outcome.free]]


def _early_steps(given: Input) -> list[list[int]]:
    """Each step that gives the `seen` values if it is moved earlier in an order that works, and the value it spoils."""
    steps, call = given["steps"], Call(*given["call"])
    right = call.current, call.free, call.free + call.size
    spoilt = [value for value, seen in zip(right, given["seen"], strict=True) if value != seen]
    moved = set()
    for step, order in _moves(frozenset(steps)):
        saved, *registers = _called(order, call)
        if [saved.get("dynamic-link"), *registers] == [(call.free, given["seen"][0]), *given["seen"][1:]]:
            moved.add(steps.index(step) + 1)
    return [[number, *spoilt] for number in sorted(moved)]


@cache
def _moves(steps: frozenset[str]) -> set[tuple[str, Steps]]:
    """Each step, with each order that comes of moving it earlier, less the steps that set none of the seen values."""
    moves = set()
    for order in _working(steps, _makes_a_call):
        for at, step in enumerate(order):
            for earlier in range(at):
                faulty = (*order[:earlier], step, *order[earlier:at], *order[at + 1 :])
                moves.add((step, tuple(it for it in faulty if it in ("dynamic-link", "current", "free", "ip"))))
    return moves


READINGS: dict[str, Callable[[Input], list[list[int]]]] = {
    "call-order": lambda given: _orders(given, _makes_a_call),
    "return-order": lambda given: _orders(given, _makes_a_return),
    "as-printed": _as_printed,
    "early-step": _early_steps,
}
"""Each gives all the right answers."""


def confirm(cases: Sequence[Case]) -> Iterator[Answered]:
    for case in cases:
        first, *others = READINGS[case.input["reads"]](case.input) or [[]]
        yield worked_out(first)._replace(others=others)
