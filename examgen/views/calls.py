"""What `examgen run --calls` shows: the stack after a chain of calls."""

from examgen.document import Blocks
from examgen.model.stack.machine import Machine
from examgen.views.snapshot import snapshot
from examgen.wording import Wording


def chain_snapshot(machine: Machine, words: Wording) -> Blocks:
    _output, _moment, *stack = snapshot(machine, None, words)
    return (words.paragraph("calls.after", chain=" → ".join(frame.name for frame in machine.frames)), *stack)
