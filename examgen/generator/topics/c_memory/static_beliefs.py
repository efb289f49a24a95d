"""Misconceptions about static locals, each as the machine with one rule changed, or as the program rewritten."""

from msgspec.structs import replace

from examgen.model.language import syntax as s
from examgen.model.language.source import Source
from examgen.model.native.c_file import CFile
from examgen.model.stack.machine import Machine
from examgen.model.stack.memory import Cells, Frame
from examgen.model.stack.storage import Stack


class WithStatics(Stack):
    """The usual stack, which knows where the static locals of each routine lie."""

    def __init__(self, machine: Machine) -> None:
        super().__init__(machine)
        self.slots = machine.program.layouts.slots
        self.statics = machine.program.resolution.statics

    def own(self, frame: Frame | None) -> list[s.Variable]:
        return [each for each in frame.layout.routine.variables if each.static] if frame and frame.number else []

    def cells(self, static: s.Variable) -> slice:
        start = self.machine.frames[0].base + self.slots[static].offset
        return slice(start, start + self.slots[static].size)


class InitialisedAgain(WithStatics):
    def __init__(self, machine: Machine) -> None:
        super().__init__(machine)
        self.first: dict[s.Variable, Cells] = {}

    def call(self, frame: Frame) -> None:
        super().call(frame)
        D = self.machine.D
        for static in self.own(frame):
            D[self.cells(static)] = self.first.setdefault(static, D[self.cells(static)])


class CopyInEachCall(InitialisedAgain):
    def __init__(self, machine: Machine) -> None:
        super().__init__(machine)
        self.saved: list[list[Cells]] = []

    def call(self, frame: Frame) -> None:
        self.saved.append([self.machine.D[self.cells(static)] for static in self.own(frame)])
        super().call(frame)

    def return_(self, frame: Frame) -> None:
        for static, cells in zip(self.own(frame), self.saved.pop(), strict=True):
            self.machine.D[self.cells(static)] = cells
        super().return_(frame)


class OneForEachName(WithStatics):
    """Whenever control leaves a routine, the namesakes of its static locals take on their values."""

    def call(self, frame: Frame) -> None:
        self.share(frame.caller)
        super().call(frame)

    def return_(self, frame: Frame) -> None:
        self.share(frame)
        super().return_(frame)

    def share(self, frame: Frame | None) -> None:
        D, types = self.machine.D, self.machine.program.layouts.types
        for static in self.own(frame):
            for other in self.statics:
                if other.name == static.name and types.declared(other) == types.declared(static):
                    D[self.cells(other)] = D[self.cells(static)]


def numbered_locals(file: CFile) -> dict[s.Variable, s.Initialise | s.Assign]:
    """The locals outside `main` whose first value is a number, each with the statement that gives it."""
    found: dict[s.Variable, s.Initialise | s.Assign] = {}
    for function in file.functions.values():
        for statement in function.body if function.name != "main" else ():
            if isinstance(statement, s.Initialise | s.Assign) and isinstance(statement.value, s.Number):
                variable = file.resolution.meaning(next(s.children(statement)))
                if isinstance(variable, s.Variable) and file.position(variable) == file.position(statement):
                    found[variable] = statement
    return found


def all_static(file: CFile) -> Source:
    """The program with `static` in front of those locals."""
    firsts = numbered_locals(file)

    def rewritten(node: s.Declaration) -> s.Declaration:
        if isinstance(node, s.Routine):
            body = tuple([each for each in node.body if each not in firsts.values()])
            return replace(node, declarations=tuple(map(rewritten, node.declarations)), body=body)
        if isinstance(node, s.Variable) and node in firsts:
            return replace(node, static=True, initial=firsts[node].value)
        return node

    return replace(file.source, program=rewritten(file.source.program))
