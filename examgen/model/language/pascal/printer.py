"""A syntax tree as ISO Pascal, one statement a line."""

from collections.abc import Iterator, Sequence
from itertools import groupby, zip_longest

from examgen.model.language import syntax as s
from examgen.model.language.printing import MODE_WORDS, Printer, alike
from examgen.model.language.source import Source

COMPARING, ADDING, MULTIPLYING, FACTOR = range(4)
PRECEDENCE = {
    **dict.fromkeys(s.COMPARISONS, COMPARING),
    **dict.fromkeys(("+", "-", "or"), ADDING),
    **dict.fromkeys(("*", "/", "div", "mod", "and"), MULTIPLYING),
}
SPELLING = {"/": "div"}
"""A `/` runs only where it is exact, and would give a compiler a real number."""
SECTIONS: dict[type, str] = {s.Constant: "const", s.TypeDefinition: "type", s.Variable: "var"}


def print_pascal(program: s.Routine) -> Source:
    printer = PascalPrinter()
    printer.mark(program)
    printer.emit(0, f"program {program.name}(output);")
    printer.block(program, 0, "end.")
    return printer.source(program)


class PascalPrinter(Printer):
    notation = "pascal"

    def block(self, routine: s.Routine, level: int, end: str) -> None:
        for kind, run in groupby(routine.declarations, type):
            if kind in SECTIONS:
                word = SECTIONS[kind]
                for index, entry in enumerate(self.entries(list(run))):
                    self.emit(level, f"{' ' * len(word) if index else word} {entry};")
            else:
                for declaration in run:
                    self.routine(declaration, routine, level + 1)
        if routine.routines:
            self.blank()
        self.emit(level, "begin")
        self.sequence(routine.body, level + 1)
        self.emit(level, end)

    def routine(self, declaration: s.Declaration, owner: s.Routine, level: int) -> None:
        name = declaration.name
        self.blank()
        self.mark(declaration)
        if isinstance(declaration, s.Routine):
            # ISO Pascal gives the parameters once, where the routine is announced.
            announced = any(isinstance(each, s.Forward) and each.name == name for each in owner.declarations)
            self.emit(level, f"{_word(declaration)} {name};" if announced else self.heading(name, declaration) + ";")
            self.block(declaration, level, "end;")
        else:
            routine = next(each for each in owner.routines if each.name == name)
            self.emit(level, self.heading(name, routine) + "; forward;")

    def entries(self, declared: Sequence[s.Declaration | s.Parameter]) -> Iterator[str]:
        """The entries of a section or a parameter list. It is lazy, so that each is marked on its own line."""
        names: list[str] = []
        for each, following in zip_longest(declared, declared[1:]):
            self.mark(each)
            match each:
                case s.Constant(name, value):
                    yield f"{name} = {self.expression(value)}"
                case s.TypeDefinition(name, type_):
                    yield f"{name} = {self.type(type_)}"
                case s.Parameter(name, s.Signature() as signature):
                    yield self.heading(name, signature)
                case s.Variable(name, type_) | s.Parameter(name, type_):
                    names.append(name)
                    written = self.type(type_)
                    if not alike(each, following):
                        yield f"{MODE_WORDS[getattr(each, 'mode', None)]}{', '.join(names)}: {written}"
                        names = []

    def heading(self, name: str, routine: s.Routine | s.Signature) -> str:
        parameters = f"({'; '.join(self.entries(routine.parameters))})" if routine.parameters else ""
        result = f": {self.type(routine.result)}" if routine.result else ""
        return f"{_word(routine)} {name}{parameters}{result}"

    def type(self, type_: s.Type) -> str:
        match type_:
            case s.Scalar(name):
                return name
            case s.ArrayType(bounds, element):
                ranges = ", ".join(f"{self.expression(low)}..{self.expression(high)}" for low, high in bounds)
                return f"array[{ranges}] of {self.type(element)}"
            case s.Name():
                return self.expression(type_)
        raise self.lacks(type_)

    def sequence(self, body: s.Body, level: int) -> None:
        for index, statement in enumerate(body):
            if index:
                self.lines[-1] += ";"
            self.statement(statement, level)

    def statement(self, statement: s.Statement, level: int, lead: str = "") -> None:
        self.begin(statement)
        text = self.expression
        match statement:
            case s.Assign(target, value):
                self.emit(level, f"{text(target)} := {text(value)}")
            case s.Call():
                self.emit(level, text(statement))
            case s.Write(items, newline):
                arguments = f"({', '.join([self.item(item) for item in items])})" if items else ""
                self.emit(level, ("writeln" if newline else "write") + arguments)
            case s.If(condition, then, otherwise):
                self.emit(level, f"{lead}if {text(condition)} then")
                self.branch(then, level, bracket=bool(otherwise) and _would_take_else(then))
                if len(otherwise) == 1 and isinstance(otherwise[0], s.If):
                    self.statement(otherwise[0], level, "else ")
                elif otherwise:
                    self.emit(level, "else")
                    self.branch(otherwise, level)
            case s.While(condition, body):
                self.emit(level, f"while {text(condition)} do")
                self.branch(body, level)
            case s.For(counter, first, last, body, down):
                self.emit(level, f"for {text(counter)} := {text(first)} {'downto' if down else 'to'} {text(last)} do")
                self.branch(body, level)
            case s.Repeat(body, until):
                self.emit(level, "repeat")
                self.sequence(body, level + 1)
                self.emit(level, f"until {text(until)}")
            case _:
                raise self.lacks(statement)

    def branch(self, body: s.Body, level: int, bracket: bool = False) -> None:
        if len(body) == 1 and not bracket:
            self.statement(body[0], level + 1)
        else:
            self.emit(level, "begin")
            self.sequence(body, level + 1)
            self.emit(level, "end")

    def item(self, item: s.Expression | s.String | s.Padded) -> str:
        match item:
            case s.String(text):
                return "'" + text.replace("'", "''") + "'"
            case s.Padded(inner, width):
                return f"{self.item(inner)}:{self.expression(width)}"
        return self.expression(item)

    def expression(self, expression: s.Expression, context: int = COMPARING) -> str:
        self.mark(expression)
        match expression:
            case s.Name(name):
                return name
            case s.Number(value):
                text, precedence = str(value), ADDING if value < 0 else FACTOR
            case s.Binary(operator, left, right):
                if operator == "rem":
                    raise self.lacks("'%'")
                precedence = PRECEDENCE[operator]
                first = self.expression(left, max(precedence, ADDING))
                text = f"{first} {SPELLING.get(operator, operator)} {self.expression(right, precedence + 1)}"
            case s.Call(callee, arguments):
                return self.expression(callee) + (f"({self.expressions(arguments)})" if arguments else "")
            case s.Element(array, subscripts):
                return f"{self.expression(array)}[{self.expressions(subscripts)}]"
            case s.Truth(value):
                return "true" if value else "false"
            case s.Unary("not", operand):
                return "not " + self.expression(operand, FACTOR)
            case s.Unary(_, operand):
                text, precedence = "-" + self.expression(operand, FACTOR), ADDING
            case _:
                raise self.lacks(expression)
        return f"({text})" if precedence < context else text


def _word(routine: s.Routine | s.Signature) -> str:
    return "function" if routine.result else "procedure"


def _would_take_else(body: s.Body) -> bool:
    """Whether an `else` after the body would join an `if` inside it."""
    match body:
        case [s.If(_, _, otherwise)]:
            return not otherwise or _would_take_else(otherwise)
        case [s.While(body=inner) | s.For(body=inner)]:
            return _would_take_else(inner)
    return False
