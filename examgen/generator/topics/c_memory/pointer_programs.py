"""Programs in which `main` hands two pointers into an array to small functions."""

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from examgen.generator.kind import Setting, Unfit
from examgen.generator.programs import c_programs as c
from examgen.generator.programs.building import Operand, assign, binary, call, element, writeln
from examgen.generator.programs.c_programs import INT, INT_POINTER, pointed, update
from examgen.model.language import syntax as s
from examgen.model.native.c_file import CFile

ARRAY, POINTERS = "a", ("p", "q")
TO_POINTER = s.PointerType(INT_POINTER)


class Handover(NamedTuple):
    """A function, the arguments of its call, and the values that are printed after it."""

    function: s.Routine
    arguments: list[Operand]
    shown: list[Operand]


class Writer:
    """It keeps the index at which each pointer stands, so that every call stays in the array and shows what it did."""

    def __init__(self, random: Random, length: int) -> None:
        self.random, self.length = random, length
        self.at = dict(zip(POINTERS, random.sample(range(1, length - 1), 2), strict=True))

    def hand_over(self, write: "Writing") -> Handover:
        handover = write(self, *self.random.sample(POINTERS, 2))
        if len(set(self.at.values()) & set(range(self.length))) < 2:
            raise Unfit("the pointers meet, or one leaves the array")
        return handover

    def distance(self, pointer: str) -> int:
        """To a near element at which no pointer stands. A long step would take a mistaken run out of the array."""
        here = self.at[pointer]
        free = [index for index in range(self.length) if index not in self.at.values() and abs(index - here) <= 2]
        return self.random.choice(free) - here

    def change(self, target: Operand) -> s.Update:
        return update(target, "+", self.random.randint(2, 9))

    def bump(self, one: str, other: str) -> Handover:
        far = self.distance(one)
        body = [update("r", _sign(far), "n"), self.change(pointed("r"))]
        shown: list[Operand] = [pointed(one), element(ARRAY, self.at[one] + far)]
        return Handover(_function("bump", body, r=INT_POINTER, n=INT), [one, abs(far)], shown)

    def retarget(self, one: str, other: str) -> Handover:
        far = self.distance(other)
        body: list[s.Statement] = [assign("r", binary("s", _sign(far), abs(far))), self.change(pointed("r"))]
        shown: list[Operand] = [pointed(one), element(ARRAY, self.at[other] + far)]
        return Handover(_function("retarget", body, r=INT_POINTER, s=INT_POINTER), [one, other], shown)

    def scale(self, one: str, other: str) -> Handover:
        body = [update("n", "*", self.random.randint(2, 3)), update(pointed("r"), "+", "n")]
        return Handover(_function("scale", body, r=INT_POINTER, n=INT), [one, pointed(other)], _both())

    def advance(self, one: str, other: str) -> Handover:
        far, old = self.distance(one), self.at[one]
        self.at[one] += far
        body = [update(pointed("r"), _sign(far), "n"), self.change(pointed(pointed("r")))]
        shown: list[Operand] = [pointed(one), element(ARRAY, old)]
        return Handover(_function("move", body, r=TO_POINTER, n=INT), [c.address(one), abs(far)], shown)

    def follow(self, one: str, other: str) -> Handover:
        far, old = self.distance(other), self.at[one]
        self.at[one] = self.at[other] + far
        body: list[s.Statement] = [
            update(pointed(pointed("r")), "+", pointed("s")),
            s.Assign(pointed("r"), binary("s", _sign(far), abs(far))),
        ]
        shown: list[Operand] = [pointed(one), element(ARRAY, old)]
        return Handover(_function("follow", body, r=TO_POINTER, s=INT_POINTER), [c.address(one), other], shown)

    def take(self, one: str, other: str) -> Handover:
        self.at[one] += 1
        body = [update(pointed("s"), "+", pointed(c.increment(pointed("r"))))]
        return Handover(_function("take", body, r=TO_POINTER, s=INT_POINTER), [c.address(one), other], _both())

    def gather(self, one: str, other: str) -> Handover:
        if self.at[one] + 1 in (self.length, self.at[other]):
            raise Unfit("there is no second element to gather")
        body = [update(pointed("s"), "+", pointed(c.increment("r"))), update(pointed("s"), "+", pointed("r"))]
        return Handover(_function("gather", body, r=INT_POINTER, s=INT_POINTER), [one, other], _both())


Writing = Callable[[Writer, str, str], Handover]
MOVING_A_COPY: tuple[Writing, ...] = (Writer.bump, Writer.retarget)
MOVING_THE_POINTER: tuple[Writing, ...] = (Writer.advance, Writer.follow)
INCREMENTING: tuple[Writing, ...] = (Writer.take, Writer.gather)


def _sign(number: int) -> str:
    return "-" if number < 0 else "+"


def _both() -> list[Operand]:
    return list(map(pointed, POINTERS))


def _function(name: str, body: Sequence[s.Statement], **parameters: s.Type) -> s.Routine:
    return c.function(name, tuple(s.Parameter(*each) for each in parameters.items()), body)


def program_with_pointers(random: Random, setting: Setting) -> CFile:
    writings: list[Writing]
    if setting.difficulty == "easy":
        writings = [*MOVING_A_COPY, Writer.scale]
    else:
        third = random.choice(INCREMENTING) if setting.difficulty == "hard" else Writer.scale
        writings = [random.choice(MOVING_A_COPY), random.choice(MOVING_THE_POINTER), third][: 2 if setting.short else 3]
    random.shuffle(writings)
    writer = Writer(random, random.randint(6, 7))
    values = s.Listed(tuple(map(s.Number, random.sample(range(2, 40), writer.length))))
    items: list[c.Item] = [c.declare(ARRAY, c.array_of(INT, writer.length), values)]
    items += [c.declare(name, INT_POINTER, s.AddressOf(element(ARRAY, at))) for name, at in writer.at.items()]
    handovers = list(map(writer.hand_over, writings))
    for function, arguments, shown in handovers:
        items += [call(function.name, *arguments), writeln(*shown)]
    functions = [each.function for each in handovers]
    return c.fitting(*functions, c.main(*items), headers=["stdio"], compact=setting.short)
