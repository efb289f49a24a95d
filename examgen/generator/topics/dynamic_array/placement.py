"""Where frames and the data of their arrays lie: in the true run, and as students believe."""

from collections.abc import Callable
from typing import Any, NamedTuple

from examgen.errors import Message
from examgen.exam import Probe, Stop
from examgen.generator.kind import Setting, Unfit
from examgen.generator.programs.frame_probes import frame_probe, run_probe
from examgen.generator.programs.running import BY_HAND, Run, linked_if_nested, needed, observe
from examgen.model.language.source import Source
from examgen.model.stack.compiler import compile_program
from examgen.model.stack.layout import Slot
from examgen.model.stack.machine import Machine
from examgen.model.stack.memory import Bounds, Frame, Shape
from examgen.model.stack.rules import USUAL, Rules
from examgen.model.stack.state import State


class Stored(NamedTuple):
    """A semi-dynamic array in one frame."""

    slot: Slot
    offset: int
    """Of its descriptor."""
    address: int
    shape: Shape

    @property
    def end(self) -> int:
        return self.address + self.shape.size


class Placed(NamedTuple):
    frame: Frame
    base: int
    fixed: int
    """L, the size of the fixed part."""
    arrays: list[Stored]
    end: int


Stack = list[Placed]
Reshape = Callable[[Stored], Shape]


def run_to(source: Source, stop: Stop | None, setting: Setting, rules: Rules = USUAL) -> Run:
    """The run. Raises `Unfit` unless it has a stop, and each parameter takes one cell."""
    run = observe(source, linked_if_nested(setting.convention, source), needed(stop), rules)
    if any(slot.size > 1 for layout in run.program.layouts.values() for slot in layout.parameters):
        raise Unfit(Message("a parameter takes more than one cell"))
    return run


def run_untraced(source: Source, stop: Stop, setting: Setting, rules: Rules = USUAL, to_end: bool = False) -> Run:
    """The run of a generated program, whose loops nobody traces. It has an output only if it goes on `to_end`."""
    machine = Machine(compile_program(source, linked_if_nested(setting.convention, source), rules))
    machine.run_to(source.statement_on(stop.line), stop.hit)
    state = machine.state()
    if to_end:
        machine.run()
    return Run(machine.program, stop, state, [], 0, tuple(machine.output), BY_HAND)


def probe(run: Run, reads: str, **asked: Any) -> Probe:
    """Has gcc run the program on a stack with the stated frames and descriptors."""
    stated = frame_probe("arrays", run.convention, reads=reads, descriptor=run.convention.descriptor, **asked)
    return run_probe(stated.check, run, notation=run.source.notation, **stated.input)


def placed(state: State) -> Stack:
    """The true stack, as its descriptors tell it."""
    return [
        Placed(
            frame,
            frame.base,
            frame.layout.size,
            [Stored(slot, slot.offset, data.address, data.shape) for slot, data in state.semi_dynamic(frame)],
            frame.base + state.size(frame),
        )
        for frame in state.frames
    ]


def reshaped(stack: Stack, reshape: Reshape) -> Stack:
    """The stack if its arrays had other shapes. All that lies above an array moves with it."""
    moved, shift = [], 0
    for each in stack:
        base, arrays = each.base + shift, []
        for array in each.arrays:
            arrays.append(Stored(array.slot, array.offset, array.address + shift, reshape(array)))
            shift += arrays[-1].shape.size - array.shape.size
        moved.append(Placed(each.frame, base, each.fixed, arrays, each.end + shift))
    return moved


def _with_bounds(array: Stored, bounds: Bounds) -> Shape:
    return Shape(array.shape.width, array.shape.rank, bounds)


def one_short(array: Stored) -> Shape:
    """Each extent is u - l."""
    return _with_bounds(array, tuple([(lower, upper - 1) for lower, upper in array.shape.bounds]))


def from_one(array: Stored) -> Shape:
    """Each extent is the upper bound."""
    return _with_bounds(array, tuple([(1, upper) for _, upper in array.shape.bounds]))


def from_zero(array: Stored) -> Shape:
    """The extents are right, but nothing is taken off a subscript."""
    return _with_bounds(array, tuple([(0, upper - lower) for lower, upper in array.shape.bounds]))


def one_cell_each(array: Stored) -> Shape:
    return Shape(1, array.shape.rank, array.shape.bounds)


def data_in_fixed_part(stack: Stack) -> Stack:
    """The stack if each array's data came straight after its descriptor."""
    moved = []
    for each in stack:
        arrays, shift = [], 0
        for array in each.arrays:
            offset = array.offset + shift
            arrays.append(Stored(array.slot, offset, each.base + offset + array.slot.size, array.shape))
            shift += array.shape.size
        moved.append(each._replace(fixed=each.fixed + shift, arrays=arrays))
    return moved


def data_overlaid(stack: Stack) -> Stack:
    """The stack if each frame began where the fixed part of the one below it ends."""
    moved, shift = [], 0
    for each in stack:
        arrays = [array._replace(address=array.address - shift) for array in each.arrays]
        moved.append(Placed(each.frame, each.base - shift, each.fixed, arrays, each.end - shift))
        shift += each.end - each.base - each.fixed
    return moved
