"""A program seen as a C file: its functions and their variables, in the order of the text."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cached_property

from examgen.model.language import syntax as s
from examgen.model.language.abi import MIPS_O32, X86_64, Abi
from examgen.model.language.braces.printer import FILE, declarators
from examgen.model.language.braces.printer.programs import FilePrinter
from examgen.model.language.resolver import Resolution
from examgen.model.language.source import Source
from examgen.model.language.typecheck import declared_types
from examgen.model.language.types import INTEGERS, Array, Function, Member, Pointer, Record, Type, is_sized

TARGET = MIPS_O32
"""The 32-bit machine of the questions on addresses."""
PROSE = re.compile(r""""(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])+'|//[^\n]*|/\*.*?\*/|#[ \t]*include[^\n]*""", re.DOTALL)
Local = s.Variable | s.Parameter


class CFile:
    def __init__(self, source: Source) -> None:
        self.source, self.line = source, source.line
        program = source.program
        self.functions = {each.name: each for each in (program.routines if program.name == FILE else [program])}
        self.globals = program.variables if program.name == FILE else []
        self.locals = {each: sorted(self._declared_in(each), key=self.position) for each in self.functions.values()}
        """Those of every block of each function."""
        self.owner: dict[Local, s.Routine] = {}
        for function, own in self.locals.items():
            self.owner |= dict.fromkeys(function.parameters, function) | dict.fromkeys(own, function)
        self._addressed: dict[s.Routine, set[s.Node | None]] = {}
        self._members: dict[Local, Member] = {}
        self._types: dict[Local, Type] = {}

    def position(self, node: s.Node) -> tuple[int, int]:
        return self.source.positions[node]

    def blocks_in(self, routine: s.Routine) -> list[s.Routine]:
        """Those that no other block in it encloses."""
        return list(_blocks(routine.body))

    def _declared_in(self, routine: s.Routine) -> list[s.Variable]:
        return routine.variables + [each for block in _blocks(routine.body) for each in self._declared_in(block)]

    def defines(self, routine: s.Routine) -> bool:
        return self.functions.get(routine.name) is routine

    def function_at(self, line: int) -> s.Routine | None:
        """The function in which the statement on the line stands."""
        statement = self.source.statement_on(line)
        return next((each for each in self.functions.values() if statement in s.walk(each)), None)

    @cached_property
    def variables(self) -> list[Local]:
        """Globals, parameters and locals."""
        return sorted([*self.globals, *self.owner], key=self.position)

    @cached_property
    def namesakes(self) -> Counter[str]:
        """How many variables have each name."""
        return Counter([each.name for each in self.variables])

    @cached_property
    def resolution(self) -> Resolution:
        return Resolution(self.source)

    # Variables

    def is_static(self, variable: Local) -> bool:
        """Whether it lives for the whole run."""
        return variable not in self.owner or (type(variable) is s.Variable and variable.static)

    @cached_property
    def initialised(self) -> set[Local]:
        """The globals and static locals whose first value is given, and is not a plain 0."""
        firsts = {
            s.name_of(each.name if isinstance(each, s.Initialise) else each.target): each.value
            for each in self.source.program.body
            if isinstance(each, s.Initialise | s.Assign)
        }
        values = {each: firsts.get(each.name) for each in self.globals}
        values |= {each: each.initial for each in self.owner if type(each) is s.Variable}
        return {each for each, value in values.items() if value and not (type(value) is s.Number and not value.value)}

    def member(self, variable: Local) -> Member:
        """Its name and its type, on the 32-bit machine."""
        if variable not in self._members:
            self._members[variable] = Member(variable.name, self._type(variable, TARGET))
        return self._members[variable]

    def type_of(self, variable: Local) -> Type:
        """Its type in a run."""
        if variable not in self._types:
            self._types[variable] = self._type(variable, X86_64)
        return self._types[variable]

    def _type(self, variable: Local, target: Abi) -> Type:
        """A parameter that is written as an array is a pointer."""
        type_ = declared_types(self.resolution, target).declared(variable)
        return Pointer(type_.element) if type(variable) is s.Parameter and type(type_) is Array else type_

    def is_array(self, variable: Local) -> bool:
        return type(self.type_of(variable)) is Array

    def is_record(self, variable: Local) -> bool:
        return isinstance(self.type_of(variable), Record)

    def is_pointer(self, variable: Local) -> bool:
        return type(self.type_of(variable)) in (Pointer, Function)

    def has_target(self, variable: Local) -> bool:
        """Whether a `*` before its name gives a variable."""
        type_ = self.type_of(variable)
        return isinstance(type_, Pointer) and type_.target != "void"

    def is_sized_at_run_time(self, variable: Local) -> bool:
        type_ = self.type_of(variable)
        return type(type_) is Array and not is_sized(type_)

    def first_number(self, static: s.Variable) -> int | None:
        """The first value of a static local, if it is one whole number."""
        if self.type_of(static) not in INTEGERS:
            return None
        return declared_types(self.resolution, X86_64).ordinal(static.initial) if static.initial else 0

    def bound(self, variable: Local) -> str:
        """An array's bound as it is written, where that is more than a number. One that is no constant goes first."""
        if type(variable.type) is not s.ArrayType:
            return ""
        named = [pair for pair in self._bounds(variable) if type(pair[1]) is not s.Number]
        named.sort(key=lambda pair: declared_types(self.resolution, X86_64).ordinal(pair[1]) is not None)
        return declarators.extent(FilePrinter(), *named[0]) if named else ""

    def constants_in_bounds(self, variable: Local) -> list[s.Constant]:
        names = [node for _, upper in self._bounds(variable) for node in s.walk(upper)]
        return [each for each in map(self.resolution.meaning, names) if type(each) is s.Constant]

    def is_macro(self, constant: s.Constant) -> bool:
        return self.source.quote(constant).startswith("#")

    def _bounds(self, variable: Local) -> Iterator[tuple[s.Expression, s.Expression]]:
        type_ = variable.type
        while type(variable) is s.Variable and type(type_) is s.ArrayType:
            yield from type_.bounds
            type_ = type_.element

    def declared(self, variable: Local) -> str:
        """Its declaration, without a first value."""
        if self.bound(variable):
            return declarators.declared(FilePrinter(), variable.name, variable.type)
        return str(Member(variable.name, self.type_of(variable)))

    def is_addressed(self, local: Local) -> bool:
        """Whether `&` is applied to it."""
        if (function := self.owner[local]) not in self._addressed:
            operands = [node.operand for node in s.walk(function) if type(node) is s.AddressOf]
            self._addressed[function] = set(map(self.resolution.meaning, operands))
        return local in self._addressed[function]

    # What only the text shows

    @cached_property
    def code(self) -> str:
        """The text, with blanks in place of comments and literals."""
        return PROSE.sub(lambda found: re.sub(".", " ", found[0]), self.source.text)

    def offset(self, node: s.Node) -> int:
        """In the text."""
        line, column = self.position(node)
        return sum(map(len, self.source.lines[: line - 1])) + line - 1 + max(column - 1, 0)

    def is_const_variable(self, constant: s.Constant) -> bool:
        """Whether it is declared with `const`, and so is neither a macro nor in an `enum`."""
        declaration = re.split("[;{}]", self.code[: self.offset(constant)])[-1]
        return not self.is_macro(constant) and bool(re.search(r"\bconst\b", declaration))

    def end_of(self, variable: s.Variable) -> int:
        """The offset in the text of what follows its declaration."""
        return self.code.find(";", self.offset(variable)) + 1

    def closing(self, variable: Local) -> int:
        """The line on which the scope of a parameter or a local ends."""
        start, depth = self.offset(variable), 0 if type(variable) is s.Parameter else 1
        if re.search(r"\bfor\s*\([^;]*$", self.code[max(0, start - 80) : start]):
            loop = next(each for each in self.resolution.blocks if variable in each.declarations)
            return max(
                self.line(node) for node in s.walk(loop) if type(node) is s.Name and node in self.source.positions
            )
        for brace in re.compile("[{}]").finditer(self.code, start):
            depth += 1 if brace[0] == "{" else -1
            if not depth:
                return self.code.count("\n", 0, brace.start()) + 1
        return len(self.source.lines)


def _blocks(body: Iterable[s.Statement]) -> Iterator[s.Routine]:
    for statement in body:
        if type(statement) is s.Block:
            yield statement.routine
        elif type(statement) is s.If:
            yield from _blocks(statement.then + statement.otherwise)
        elif type(statement) is s.Switch:
            yield from _blocks(each for case in statement.cases for each in case.body)
        elif inner := getattr(statement, "body", ()):
            yield from _blocks(inner)
