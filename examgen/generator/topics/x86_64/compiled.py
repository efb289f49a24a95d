"""The problem that `read` poses: a function that updates through pointers, and the code that it compiles to."""

from collections.abc import Iterator
from functools import cached_property
from random import Random
from typing import NamedTuple

from msgspec import Struct

from examgen.generator.kind import Setting, Unfit
from examgen.model.language.abi import X86_64
from examgen.model.language.packing import round_up
from examgen.model.language.types import Member, Primitive
from examgen.model.native.arguments import Passed, SystemV
from examgen.model.native.x86 import PUSHABLE

TYPES: tuple[Primitive, ...] = ("char", "short", "int", "long")
WIDTHS = dict(zip(TYPES, ("BYTE", "WORD", "DWORD", "QWORD"), strict=True))
MNEMONICS = {"+=": "add", "-=": "sub", "^=": "xor"}
MOST_PARAMETERS = 12


class Parameter(NamedTuple):
    name: str
    position: int
    """From 1."""
    type: Primitive
    """For a pointer, what it points at."""


class Update(NamedTuple):
    """`*pointer += number`. The target is wider than the number, or both are long, so that no width is lost."""

    pointer: Parameter
    operator: str
    number: Parameter

    def __str__(self) -> str:
        return f"*{self.pointer.name} {self.operator} {self.number.name};"


def part_of(register: str, type_: Primitive) -> str:
    """The name of the register's low bytes."""
    stem = register[1:]
    if stem.isdigit():
        names = (f"{register}b", f"{register}w", f"{register}d", register)
    else:
        names = (f"{stem.removesuffix('x')}l", stem, f"e{stem}", register)
    return names[TYPES.index(type_)]


class Problem(Struct, frozen=True, dict=True):
    updates: tuple[Update, ...]
    buffer: int = 0
    """The bytes of an array that is first handed to `g`. With none, the function has no frame."""
    doubles: tuple[int, ...] = ()
    """The positions of the parameters that are doubles. None of them is used."""
    given: bool = True

    @cached_property
    def parameters(self) -> list[Parameter]:
        return [each for update in self.updates for each in (update.pointer, update.number)]

    @cached_property
    def passed(self) -> dict[Parameter, Passed]:
        last = max(each.position for each in self.parameters)
        placed = SystemV().place([Member("", "double" if at in self.doubles else "long") for at in range(1, last + 1)])
        return {each: placed[each.position - 1] for each in self.parameters}

    @cached_property
    def kept(self) -> dict[Parameter, str]:
        """The callee-saved register that carries each register argument across the call."""
        in_registers = [each for each, passed in self.passed.items() if passed.registers and self.buffer]
        return dict(zip(sorted(in_registers, key=lambda each: each.position), PUSHABLE, strict=False))

    @property
    def pushed(self) -> int:
        return X86_64.word * len(self.kept)

    @property
    def depth(self) -> int:
        """From `rsp` in the body up to the return address."""
        with_return = round_up(self.buffer + self.pushed + X86_64.word, X86_64.stack_alignment)
        return with_return - X86_64.word if self.buffer else 0

    def arrival(self, parameter: Parameter) -> str:
        """Its register on entry, or its slot as the body sees it."""
        return self.passed[parameter].location("rsp", self.depth + X86_64.word)

    def operand(self, parameter: Parameter) -> str:
        """How the code first reads it."""
        type_ = parameter.type if parameter in [each.number for each in self.updates] else "long"
        where = self.arrival(parameter)
        return part_of(where, type_) if self.passed[parameter].registers else f"{WIDTHS[type_]} PTR [{where}]"

    def body(self) -> list[str]:
        calling = [f"char buf[{self.buffer}];", "g(buf);"] if self.buffer else []
        return [*calling, *map(str, self.updates)]

    def code(self) -> list[str]:
        updating = [line for update in self.updates for line in self._updating(update)]
        if not self.buffer:
            return [*updating, "ret"]
        lowered = self.depth - self.pushed
        return [
            *(f"push {register}" for register in self.kept.values()),
            f"sub rsp, {lowered}",
            *(self._load(each, register) for each, register in self.kept.items()),
            *("mov rdi, rsp", "call g", *updating, f"add rsp, {lowered}"),
            *(f"pop {register}" for register in reversed(self.kept.values())),
            "ret",
        ]

    def _load(self, parameter: Parameter, register: str) -> str:
        update = next((each for each in self.updates if each.number == parameter), None)
        if not update or parameter.type == "long":
            return f"mov {register}, {self.operand(parameter)}"
        wide = register if update.pointer.type == "long" else part_of(register, "int")
        return f"{'movsxd' if parameter.type == 'int' else 'movsx'} {wide}, {self.operand(parameter)}"

    def _updating(self, update: Update) -> Iterator[str]:
        pointer, operator, number = update
        held = {}
        for each, scratch, is_narrow in ((pointer, "r11", False), (number, "rax", number.type != "long")):
            if each in self.kept:
                held[each] = self.kept[each]
            elif self.passed[each].registers and not is_narrow:
                held[each] = self.arrival(each)
            else:
                held[each] = scratch
                yield self._load(each, scratch)
        target = f"{WIDTHS[pointer.type]} PTR [{held[pointer]}]"
        yield f"{MNEMONICS[operator]} {target}, {part_of(held[number], pointer.type)}"


PAIRS = [(target, source) for at, target in enumerate(TYPES) for source in TYPES[:at]] + [("long", "long")]


def draw(random: Random, setting: Setting) -> Problem:
    count, is_easy = 2 if setting.short else 3, setting.difficulty == "easy"
    doubles = sorted(random.sample(range(1, 8), 2)) if setting.difficulty == "hard" else []
    integers = [at for at in range(1, MOST_PARAMETERS + len(doubles) + 1) if at not in doubles]
    registers = len(X86_64.integer_arguments)
    if is_easy:
        positions = integers[:registers]
    else:
        positions = random.sample(integers[:registers], count) + random.sample(integers[registers:], count)
    random.shuffle(positions)
    types, operators = random.sample(PAIRS, count), random.sample(list(MNEMONICS), count)
    if len({target for target, _ in types}) == 1:
        raise Unfit("all the targets have one type")
    updates = tuple(
        Update(Parameter(pointer, positions.pop(), target), operator, Parameter(number, positions.pop(), source))
        for pointer, number, (target, source), operator in zip("pqr", "xyz", types, operators, strict=False)
    )
    return Problem(updates, 0 if is_easy else random.randrange(12, 200, 4), tuple(doubles), setting.given)
