"""Wrong ideas of what a closure keeps, each as the machine with one rule changed."""

from collections.abc import Callable

from msgspec.structs import replace

from examgen.generator.programs.running import Run
from examgen.model.language.javascript.printer import HIDDEN
from examgen.model.stack import instructions
from examgen.model.stack.instructions.javascript import renew
from examgen.model.stack.layout import Slot
from examgen.model.stack.machine import Machine
from examgen.model.stack.memory import Closure, Frame
from examgen.model.stack.rules import Rules
from examgen.model.stack.scope import Access, StaticScope
from examgen.model.stack.storage import Heap

HEAP = Rules(storage=Heap)
Output = tuple[int, ...] | None


def newest_frame(run: Run) -> Output:
    """All the closures of one function use the latest frame of its parent."""

    def binding(m: Machine, closure: Closure) -> tuple[Frame, Frame]:
        frames = [frame for frame in m.frame_at.values() if frame.layout is closure.environment.layout]
        is_block = closure.environment.layout.routine in run.program.resolution.blocks
        return closure.environment if is_block else frames[-1], closure.passed_in

    return run.output_under(replace(HEAP, binding=binding))


def captured_by_copy(run: Run) -> Output:
    """A closure gets variables of its own, with the values that they have when it is made."""

    def close(m: Machine, callee: instructions.Callee) -> None:
        m.operands.append(Closure(callee.layout, _copy(m, m.enclosing(callee.d)), m.frame))

    return _with(close, instructions.close, run).output_under(HEAP)


def changes_forgotten(run: Run) -> Output:
    """Every call of a closure starts afresh from the values that its frame was left with."""
    return run.output_under(
        replace(HEAP, binding=lambda m, closure: (_copy(m, closure.environment), closure.passed_in))
    )


def _copy(m: Machine, frame: Frame) -> Frame:
    """A copy of the frame and of all that enclose it."""
    parent = frame.parent and _copy(m, frame.parent)
    base, size = m.storage.reserve(frame.layout), frame.layout.size
    m.D[base : base + size] = m.D[frame.base : frame.base + size]
    m.free += size
    m.frame_at[base] = copy = replace(frame, base=base, parent=parent)
    m.links.link(copy)
    return copy


class OneBinding(StaticScope):
    """The iterations of a `let` loop share its counter, as those of a `var` loop do."""

    def find(self, access: Access) -> tuple[Frame, Slot]:
        frame, slot = super().find(access)
        if frame.parent and (counter := frame.parent.layout.named.get(access.key + HIDDEN)):
            return frame.parent, counter
        return frame, slot


def one_binding(run: Run) -> Output:
    if run.source.is_typed:
        return _with(lambda m, _: None, renew, run).output_under(HEAP)
    return run.output_under(replace(HEAP, scope=OneBinding)) if run.program.resolution.blocks else run.output


def _with(mistaken: Callable[..., None], true: Callable[..., None], run: Run) -> Run:
    """The run, with one instruction in place of another throughout its program."""
    code = [(mistaken if each is true else each, operand, node) for each, operand, node in run.program.code]
    return replace(run, program=replace(run.program, code=code))
