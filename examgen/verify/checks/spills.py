"""The check `spills`: the question's expression, evaluated by the question's rules.

A probe gives the number of `registers` and the bytes of the `locals`, and `reads` the answer to one part.
"""

import ast
from collections.abc import Iterator, Sequence
from itertools import count

from examgen.verify.cases import Case, Finding, worked_out
from examgen.verify.reading import listings


def confirm(cases: Sequence[Case]) -> Iterator[Finding]:
    for case in cases:
        expression = ast.parse(listings.listing(case), mode="eval").body
        spills = list(_spills(expression, case.input["registers"]))
        readings: dict[str, Sequence[int | str]] = {
            "forcing-loads": [variable for variable, _ in spills],
            "spills": [f"rbp-{case.input['locals'] + 8 * slot}" for _, slot in spills],
            "slot-count": [max((slot for _, slot in spills), default=0)],
            "no-spill": [next(k for k in count(2) if not list(_spills(expression, k)))],
            "best-order": [next(k for k in count(2) if _can_fit(expression, k))],
        }
        yield worked_out(readings[case.input["reads"]])


def _in_time(node: ast.expr) -> list[ast.expr]:
    """The loads and the operations, in the order in which they happen."""
    return [*_in_time(node.left), *_in_time(node.right), node] if isinstance(node, ast.BinOp) else [node]


def _spills(expression: ast.expr, registers: int) -> Iterator[tuple[str, int]]:
    """For each spill, the variable whose load causes it, and its slot. The highest slot is 1."""
    events = _in_time(expression)
    in_registers: set[ast.expr] = set()
    slots: dict[ast.expr, int] = {}
    for event in events:
        if isinstance(event, ast.BinOp):
            in_registers -= {event.left, event.right}
            slots.pop(event.left, None)
        elif len(in_registers) == registers:
            oldest = min(in_registers, key=events.index)
            in_registers.remove(oldest)
            slots[oldest] = next(slot for slot in count(1) if slot not in slots.values())
            yield ast.unparse(event), slots[oldest]
        in_registers.add(event)


def _can_fit(node: ast.expr, registers: int) -> bool:
    """Whether some order of evaluation needs no more registers than these."""
    if not isinstance(node, ast.BinOp):
        return registers > 0
    orders = ((node.left, node.right), (node.right, node.left))
    return any(_can_fit(first, registers) and _can_fit(second, registers - 1) for first, second in orders)
