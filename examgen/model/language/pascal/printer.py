"""A syntax tree as ISO Pascal, with Free Pascal's words for what that lacks, one statement a line."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import groupby, zip_longest

from examgen.errors import Message
from examgen.model.language import syntax as s
from examgen.model.language.pascal.scalars import SCALAR_WORDS
from examgen.model.language.printing import MODE_WORDS, Printer, alike
from examgen.model.language.source import Source, quoted

COMPARING, ADDING, MULTIPLYING, FACTOR = range(4)
PRECEDENCE = {
    **dict.fromkeys(s.COMPARISONS, COMPARING),
    **dict.fromkeys(("+", "-", "or", "xor"), ADDING),
    **dict.fromkeys(("*", "/", "div", "mod", "and", "shl", "shr"), MULTIPLYING),
}
SECTIONS: dict[type, str] = {s.Constant: "const", s.TypeDefinition: "type", s.Variable: "var"}


def print_pascal(program: s.Routine) -> Source:
    printer = PascalPrinter()
    printer.program = program
    printer.mark(program)
    printer.emit(0, f"program {program.name}(output);")
    printer.block(program, 0, "end.")
    return printer.source(program)


class PascalPrinter(Printer):
    notation = "pascal"
    program: s.Routine

    @cached_property
    def has_reals(self) -> bool:
        """With none, a `/` runs only where it is exact, and is printed as `div` so that a compiler takes it so too."""
        return any(map(_is_real, s.walk(self.program)))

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
                case s.Variable(static=True):
                    raise self.lacks(Message("a static local"))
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
            case s.Scalar("integer" | "boolean" as name):
                return name
            case s.Scalar("string", length) if length != s.Scalar().length:
                return f"string[{length}]"
            case s.Scalar(name) if name in SCALAR_WORDS:
                return SCALAR_WORDS[name][0]
            case s.PointerType(s.Scalar("void")):
                return "pointer"
            case s.PointerType(s.Name() | s.Scalar() as target):
                return "^" + self.type(target)
            case s.RecordType(_, fields):
                return f"record {'; '.join(f'{each.name}: {self.type(each.type)}' for each in fields)} end"
            case s.ArrayType(bounds, element):
                ranges = ", ".join(f"{self.expression(low)}..{self.expression(high)}" for low, high in bounds)
                packed = "packed " if isinstance(element, s.Scalar) and element.name == "char" else ""
                return f"{packed}array[{ranges}] of {self.type(element)}"
            case s.Name():
                return self.expression(type_)
        raise self.lacks(type_)

    def sequence(self, body: s.Body, level: int) -> None:
        for index, statement in enumerate(_without_dots(body)):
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
                otherwise = _without_dots(otherwise)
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
            case s.With(record, body):
                self.emit(level, f"with {text(record)} do")
                self.branch(body, level)
            case s.Switch(subject, cases, falls_through=False):
                self.emit(level, f"case {text(subject)} of")
                for case in cases:
                    self.arm(case, level + 1)
                self.emit(level, "end")
            case _:
                raise self.lacks(statement)

    def arm(self, case: s.Case, level: int) -> None:
        ranges = [each if isinstance(each, tuple) else (each,) for each in case.labels]
        labels = ", ".join("..".join(map(self.expression, each)) for each in ranges)
        self.emit(level, "otherwise" if case.is_default else f"{labels}:")
        self.branch(case.body, level)
        self.lines[-1] += ";"

    def branch(self, body: s.Body, level: int, bracket: bool = False) -> None:
        body = _without_dots(body)
        if len(body) == 1 and not bracket:
            self.statement(body[0], level + 1)
        else:
            self.emit(level, "begin")
            self.sequence(body, level + 1)
            self.emit(level, "end")

    def item(self, item: s.Expression | s.Padded | s.Formatted) -> str:
        if isinstance(item, s.Formatted):
            if not (plain := re.fullmatch(r"%([1-9]\d*)?l{0,2}[di]", item.conversion)):
                raise self.lacks(Message("the format {conversion}", conversion=str(item.conversion)))
            return self.expression(item.item) + (f":{plain[1]}" if plain[1] else "")
        parts = (item.item, item.width, item.decimals) if isinstance(item, s.Padded) else (item,)
        return ":".join([self.expression(each) for each in parts if each])

    def expression(self, expression: s.Expression, context: int = COMPARING) -> str:
        self.mark(expression)
        if type(expression) is s.Name:
            return expression.name
        match expression:
            case s.Number() | s.Real():
                text, precedence = str(expression.value), ADDING if expression.value < 0 else FACTOR
            case s.Binary("rem", left, right) if not any(isinstance(each, s.Call) for each in s.walk(expression)):
                # Pascal's `mod` is never negative, so C's `%` is spelled out.
                multiple = s.Binary("*", s.Binary("div", left, right), right)
                return self.expression(s.Binary("-", left, multiple), context)
            case s.Binary(operator, left, right):
                if operator not in PRECEDENCE:
                    raise self.lacks(quoted("%" if operator == "rem" else operator))
                precedence = PRECEDENCE[operator]
                first = self.expression(left, max(precedence, ADDING))
                sign = "div" if operator == "/" and not self.has_reals else operator
                text = f"{first} {sign} {self.expression(right, precedence + 1)}"
            case s.Call(callee, arguments):
                return self.expression(callee) + (f"({self.expressions(arguments)})" if arguments else "")
            case s.Element(array, subscripts):
                return f"{self.expression(array)}[{self.expressions(subscripts)}]"
            case s.Truth(value):
                return "true" if value else "false"
            case s.Unary("not", operand):
                return "not " + self.expression(operand, FACTOR)
            case s.String(characters):
                return _quoted(characters)
            case s.Character(code):
                if code < 0:
                    raise self.lacks(Message("a character with a negative code"))
                return _quoted(chr(code)) if code < 127 else f"#{code}"
            case s.Null():
                return "nil"
            case s.Field(record, name):
                return f"{self.expression(record, FACTOR)}.{name}"
            case s.Dereference(pointer):
                return self.expression(pointer, FACTOR) + "^"
            case s.AddressOf(operand):
                return "@" + self.expression(operand, FACTOR)
            case s.Cast(s.Name() | s.Scalar() as type_, operand):
                inner = self.expression(operand)
                return f"(1.0 * ({inner}))" if _is_real(type_) else f"{self.type(type_)}({inner})"
            case s.SizeOf(of):
                return f"sizeof({self.expression(of) if isinstance(of, s.Expression) else self.type(of)})"
            case s.Unary("-", operand):
                text, precedence = "-" + self.expression(operand, FACTOR), ADDING
            case _:
                raise self.lacks(expression)
        return f"({text})" if precedence < context else text


def _without_dots(body: s.Body) -> s.Body:
    return tuple([each for each in body if not isinstance(each, s.Skip)])


def _quoted(text: str) -> str:
    """The text in quotes, with a code such as `#10` for each control character."""
    runs = [(is_control, "".join(run)) for is_control, run in groupby(text, lambda each: each < " ")]
    pieces = [
        "".join(f"#{ord(each)}" for each in run) if is_control else "'" + run.replace("'", "''") + "'"
        for is_control, run in runs
    ]
    return "".join(pieces) or "''"


def _is_real(node: s.Node) -> bool:
    match node:
        case s.Real() | s.Scalar("double" | "float"):
            return True
    return isinstance(node, s.Padded) and node.decimals is not None


def _word(routine: s.Routine | s.Signature) -> str:
    return "function" if routine.result else "procedure"


def _would_take_else(body: s.Body) -> bool:
    """Whether an `else` after the body would join an `if` inside it."""
    match _without_dots(body):
        case [s.If(_, _, otherwise)]:
            return not _without_dots(otherwise) or _would_take_else(otherwise)
        case [s.While(body=inner) | s.For(body=inner) | s.With(body=inner)]:
            return _would_take_else(inner)
    return False
