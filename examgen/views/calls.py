"""What `examgen run --calls` shows: the stack after a chain of calls."""

from examgen.document import Blocks
from examgen.model.stack.machine import Machine
from examgen.views.snapshot import stack_snapshot
from examgen.wording import Wording


def chain_snapshot(machine: Machine, words: Wording) -> Blocks:
    chain = words.paragraph("calls.after", chain=" → ".join(frame.name for frame in machine.frames))
    return (chain, *stack_snapshot(machine.state(), words))
