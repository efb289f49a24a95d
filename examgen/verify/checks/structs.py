"""The check `structs`: sizes and offsets, as clang has them for an ABI's target.

A probe gives the `target` and the struct `definitions`. Then it either lists constant `expressions`, or lists a
struct's `members` and `reads` their `least-size`, an `order` that has it, or the `spare-elements` of an `array` among
them.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import permutations
from typing import Any

from examgen.verify.cases import Answered, Case, Finding, answering, worked_out
from examgen.verify.tools import clang
from examgen.verify.tools.clang import Query

TOO_MANY = 16
"""So many more elements are a multiple of every alignment, so they make any struct larger."""


def confirm(cases: Sequence[Case]) -> list[Finding]:
    queries = [Query(case.input["target"], case.input["definitions"], (*_expressions(case.input),)) for case in cases]
    return answering(cases, clang.evaluate(queries), lambda case, values: _answer(case.input, values))


def _expressions(probe: dict[str, Any]) -> Iterable[str]:
    if "expressions" in probe:
        return map(str, probe["expressions"])
    members = probe["members"]
    if probe["reads"] == "spare-elements":
        return (f"sizeof({_struct(members, probe['array'], more)})" for more in range(TOO_MANY))
    return (f"{measure}({_struct([each])})" for each in members for measure in ("sizeof", "_Alignof"))


def _struct(members: Iterable[Sequence[str]], array: str = "", more: int = 0) -> str:
    """One with these members, in which the array has so many more elements."""
    declarations = [text.replace("]", f" + {more}]", 1) if name == array else text for name, text in members]
    return f"struct {{ {'; '.join(declarations)}; }}"


def _answer(probe: dict[str, Any], values: list[int]) -> Answered:
    if "expressions" in probe:
        return Answered(clang.NAME, values)
    if probe["reads"] == "spare-elements":
        return Answered(clang.NAME, [values[1:].count(values[0])])
    names = [name for name, _ in probe["members"]]
    sizes = dict(zip(permutations(names), _sizes_in_every_order(values[::2], values[1::2]), strict=True))
    least = min(sizes.values())
    if probe["reads"] == "least-size":
        return worked_out([least], clang.NAME)
    best, *others = [order for order, size in sizes.items() if size == least]
    return worked_out(best, clang.NAME)._replace(others=others)


def _sizes_in_every_order(sizes: Sequence[int], alignments: Sequence[int]) -> Iterator[int]:
    """Of a struct whose members have these sizes and alignments."""
    strictest = max(alignments)
    for order in permutations(zip(sizes, alignments, strict=True)):
        end = 0
        for size, alignment in order:
            end += -end % alignment + size
        yield end + -end % strictest
