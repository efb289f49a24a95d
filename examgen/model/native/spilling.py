"""An expression evaluated from left to right in a few registers, with the values that do not fit spilled."""

from itertools import count

from msgspec import Struct

from examgen.model.language import syntax as s
from examgen.model.language.abi import X86_64
from examgen.model.native.arguments import slot
from examgen.model.native.x86 import Instruction

OPERATIONS = {"+": "add", "-": "sub", "*": "imul"}


def parenthesised(expression: s.Expression, inner: bool = False) -> str:
    """With parentheses around every inner operation, so that precedence does not come into it."""
    if type(expression) is not s.Binary:
        return s.name_of(expression)
    text = f"{parenthesised(expression.left, True)} {expression.operator} {parenthesised(expression.right, True)}"
    return f"({text})" if inner else text


class Emitted(Struct, frozen=True):
    """An instruction, and what it does to which value."""

    action: str
    """load, spill, reload or compute."""
    value: s.Expression
    instruction: Instruction


class Spiller:
    """Values wait in the order of their making, so the spilled ones are always the oldest."""

    def __init__(self, expression: s.Expression, registers: tuple[str, ...], local_bytes: int) -> None:
        self.registers, self.local_bytes = registers, local_bytes
        self.held: list[tuple[s.Expression, str]] = []
        self.spilled: list[int] = []
        self.stores: list[int] = []
        """The offset from rbp of each spill, in order."""
        self.code: list[Emitted] = []
        self.evaluate(expression)

    def free_slot(self) -> int:
        return next(each for each in count(-self.local_bytes - X86_64.word, -X86_64.word) if each not in self.taken())

    def taken(self) -> list[int]:
        """The slots that a spill may not use."""
        return self.spilled

    def free_register(self) -> str:
        if len(self.held) == len(self.registers):
            (value, register), offset = self.held.pop(0), self.free_slot()
            self.spilled.append(offset)
            self.stores.append(offset)
            self.code.append(Emitted("spill", value, Instruction("mov", f"[{slot('rbp', offset)}]", register)))
        busy = [register for _, register in self.held]
        return next(register for register in self.registers if register not in busy)

    def load(self, action: str, value: s.Expression, source: str) -> str:
        register = self.free_register()
        self.code.append(Emitted(action, value, Instruction("mov", register, f"[{source}]")))
        return register

    def evaluate(self, expression: s.Expression) -> None:
        if type(expression) is not s.Binary:
            self.held.append((expression, self.load("load", expression, s.name_of(expression))))
            return
        self.evaluate(expression.left)
        self.evaluate(expression.right)
        if len(self.held) == 1:
            register = self.load("reload", expression.left, slot("rbp", self.spilled.pop()))
            self.held.insert(0, (expression.left, register))
        (_, left), (_, right) = self.held[-2:]
        self.held[-2:] = [(expression, left)]
        self.code.append(Emitted("compute", expression, Instruction(OPERATIONS[expression.operator], left, right)))


def registers_needed(expression: s.Expression, either_order: bool = False) -> int:
    """The fewest with which nothing is spilled. The operand that comes first waits in one while the other is made."""
    if type(expression) is not s.Binary:
        return 1
    left, right = registers_needed(expression.left, either_order), registers_needed(expression.right, either_order)
    return min(max(left, right + 1), max(right, left + 1)) if either_order else max(left, right + 1)
