"""Straight-line x86-64 code: what it does to rsp and rbp, and which registers it must save."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from examgen.model.language.abi import X86_64

PUSHABLE = tuple(register for register in X86_64.callee_saved if register not in ("rbp", "rsp"))
"""The callee-saved registers that a function with a frame pointer may push and then use."""


class Instruction(NamedTuple):
    """In Intel's order. An operand is a register's name, a number, or a label."""

    operation: str
    target: str | int | None = None
    source: str | int | None = None

    def __str__(self) -> str:
        operands = [str(each) for each in (self.target, self.source) if each is not None]
        return f"{self.operation} {', '.join(operands)}".rstrip()


class Pointers(NamedTuple):
    rsp: int
    rbp: int


class Processor:
    """The instructions of prologues and epilogues. A misconception overrides one rule."""

    step = X86_64.word

    def __init__(self, start: Pointers) -> None:
        self.registers: dict[str | int | None, int] = defaultdict(int, {"rsp": start.rsp, "rbp": start.rbp})
        self.memory: dict[int, int] = defaultdict(int)

    def push(self, value: int) -> None:
        self.registers["rsp"] -= self.step
        self.memory[self.registers["rsp"]] = value

    def pop(self) -> int:
        self.registers["rsp"] += self.step
        return self.memory[self.registers["rsp"] - self.step]

    def call(self) -> None:
        self.push(self.registers["rip"])

    def ret(self) -> None:
        self.registers["rip"] = self.pop()

    def leave(self) -> None:
        self.registers["rsp"] = self.registers["rbp"]
        self.registers["rbp"] = self.pop()

    def value(self, operand: str | int | None) -> int:
        return operand if isinstance(operand, int) else self.registers[operand]

    def run(self, code: Sequence[Instruction]) -> Iterator[Pointers]:
        """rsp and rbp after each instruction."""
        for operation, target, source in code:
            match operation:
                case "push":
                    self.push(self.value(target))
                case "pop":
                    self.registers[target] = self.pop()
                case "mov":
                    self.registers[target] = self.value(source)
                case "add":
                    self.registers[target] += self.value(source)
                case "sub":
                    self.registers[target] -= self.value(source)
                case _:
                    {"call": self.call, "ret": self.ret, "leave": self.leave}[operation]()
            yield Pointers(self.registers["rsp"], self.registers["rbp"])


class Saver:
    """What a body with one call must save. A misconception overrides one method."""

    def __init__(self, body: Sequence[Instruction]) -> None:
        self.body = body
        self.call = [each.operation for each in body].index("call")

    def is_preserved(self, register: str) -> bool:
        return register in X86_64.callee_saved

    def written(self) -> list[str]:
        return list(dict.fromkeys(str(each.target) for each in self.body if each.operation != "call"))

    def live(self) -> list[str]:
        """The registers whose values from before the call are read after it. The call itself sets rax."""
        live, fresh = [], {"rax"}
        for operation, target, source in self.body[self.call + 1 :]:
            read = [source] if operation == "mov" else [target, source]
            live += [each for each in read if isinstance(each, str) and each not in fresh]
            fresh.add(str(target))
        return [register for register in self.written() if register in live]

    def as_callee(self) -> list[str]:
        return [register for register in self.written() if self.is_preserved(register)]

    def as_caller(self) -> list[str]:
        return [register for register in self.live() if not self.is_preserved(register)]
