"""The check `arrays`: sizes, descriptors and addresses, read off one run of the program by gcc.

A probe says what it `reads`. It may give the frame's `layout`, as a `FrameRule`, and the fields of a `descriptor`.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from examgen.errors import ExamgenError
from examgen.exam import Stop
from examgen.model.language.notations import read_program
from examgen.model.language.source import Notation
from examgen.verify.cases import NOT_STOPPED, Answered, Case, Finding, Unchecked, answering, worked_out
from examgen.verify.models.arrays_in_c import FIELDS, PRELUDE, Translator
from examgen.verify.models.frame_structs import FrameRule
from examgen.verify.reading.names import Names
from examgen.verify.reading.programs import UNTRANSLATED
from examgen.verify.tools import gcc

Input = dict[str, Any]


class Array(NamedTuple):
    offset: int
    data: int
    size: int
    free: int
    """Once it is allocated."""
    descriptor: list[int]


class Frame(NamedTuple):
    routine: str
    base: int
    fixed: int
    arrays: dict[str, Array]
    after_return: list[int]
    """`current` and `free`."""


class Element(NamedTuple):
    """The one that the stop assigns to, with the base of its frame and the addresses of its descriptor and data."""

    base: int
    descriptor: int
    data: int
    before: int
    to_origin: int
    """In cells from the start of the data, like the next."""
    to_element: int


class Run(NamedTuple):
    stack: list[Frame]
    """At the stop."""
    elements: dict[bool, Element]
    """Whether arrays are stored by rows or not."""
    output: list[int]


def confirm(cases: Sequence[Case]) -> list[Finding]:
    programs = list(map(_in_c, cases))
    different = list(dict.fromkeys(filter(None, programs)))
    outputs = gcc.outputs(different, PRELUDE)
    runs = {
        program: it if isinstance(it, Unchecked) else _run(it) for program, it in zip(different, outputs, strict=True)
    }
    return answering(cases, [runs.get(program, UNTRANSLATED) for program in programs], _finding)


def _in_c(case: Case) -> str:
    assert case.question.stop
    given = case.input
    stop = Stop(given.get("line") or case.question.stop.line, case.question.stop.hit)
    rule, descriptor = FrameRule.of(given), tuple(given.get("descriptor", FIELDS))
    notation = "pascal" if "program" in given else given.get("notation")
    return _translated(case.program, notation, rule, descriptor, stop)


@lru_cache(maxsize=16)
def _translated(text: str, notation: Notation | None, rule: FrameRule, descriptor: Sequence[str], stop: Stop) -> str:
    try:
        return Translator(Names(read_program(text.lower(), notation=notation)), rule, descriptor, stop).text()
    except ExamgenError:
        return ""


def _run(output: str) -> Run | Unchecked:
    run, stack = Run([], {}, []), []
    for line in output.split("\n"):
        match line.split():
            case ["call", routine, base, fixed]:
                stack.append(Frame(routine, int(base), int(fixed), {}, []))
            case ["array", name, *numbers]:
                offset, data, size, free, *descriptor = map(int, numbers)
                stack[-1].arrays[name] = Array(offset, data, size, free, descriptor)
            case ["return", *registers]:
                stack.pop().after_return.extend(map(int, registers))
            case ["stop"]:
                run.stack.extend(stack)
            case ["element", order, *numbers]:
                run.elements[order == "rows"] = Element(*map(int, numbers))
            case ["write", number]:
                run.output.append(int(number))
    return run if run.stack else NOT_STOPPED


def _finding(case: Case, run: Run) -> Answered:
    """C has rules of its own for sizes and for storage by rows. The stack and storage by columns are this check's."""
    reads, by_rows = case.input["reads"], case.input.get("by_rows", True)
    if reads in OF_FRAMES:
        answer = OF_FRAMES[reads](_frames(run, case.input), case.input)
    else:
        answer = run.output if reads == "output" else OF_ELEMENT[reads](run.elements[by_rows], case.input)
    if reads not in C_ITSELF or not by_rows:
        return worked_out(answer, gcc.NAME)
    return Answered(gcc.NAME, answer).of_translation()


def _frames(run: Run, given: Input) -> list[Frame]:
    """Those with the given `numbers`, or else the last few of a `routine`."""
    if "numbers" in given:
        return [run.stack[number] for number in given["numbers"]]
    return [frame for frame in run.stack if frame.routine == given["routine"].lower()][-given["frames"] :]


def _arrays(frames: Sequence[Frame], given: Input) -> list[Array]:
    return [frame.arrays[name.lower()] for frame in frames for name in given["arrays"]]


def _allocation(frames: Sequence[Frame], given: Input) -> list[int]:
    arrays = _arrays(frames, given)
    return [frames[0].base, arrays[0].data, *(each.free for each in arrays)]


OF_FRAMES: dict[str, Callable[[list[Frame], Input], list[int]]] = {
    "fixed-part": lambda frames, given: [*(each.offset for each in _arrays(frames, given)), frames[0].fixed],
    "sizes": lambda frames, given: [each.size for each in _arrays(frames, given)],
    "allocation": _allocation,
    "descriptor": lambda frames, given: _arrays(frames, given)[0].descriptor,
    "after-return": lambda frames, _: frames[0].after_return,
}
OF_ELEMENT: dict[str, Callable[[Element, Input], list[int]]] = {
    "descriptor-address": lambda it, _: [it.base, it.descriptor],
    "data-address": lambda it, _: [it.data],
    "elements-before": lambda it, _: [it.before],
    "element-address": lambda it, _: [it.data + it.to_element],
    "conspart": lambda it, given: [given["base"] + it.to_origin],
    "varpart": lambda it, _: [it.to_element - it.to_origin],
    "split-address": lambda it, given: [given["base"] + it.to_element],
}
C_ITSELF = ("output", "sizes", "elements-before", "conspart", "varpart", "split-address")
