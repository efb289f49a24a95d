"""A syntax tree in C's notation.

The main program becomes `main`, with every routine nested inside it, so that depths and offsets are those of the
Pascal. gcc compiles the result, unless it needs what C lacks: `&` and mode words on parameters, or array bounds that
do not start at 0, which are written `a[1..n]`.
"""

from itertools import zip_longest

from msgspec.structs import replace

from examgen.model.language import syntax as s
from examgen.model.language.printing import MODE_WORDS, Printer, alike
from examgen.model.language.source import Notation, Source

LEVELS = (("or",), ("and",), ("=", "<>"), ("<", "<=", ">", ">="), ("+", "-"), ("*", "/", "div", "rem"))
PRECEDENCE = {operator: level for level, operators in enumerate(LEVELS) for operator in operators}
UNARY, ATOM = len(LEVELS), len(LEVELS) + 1
SPELLING = {"or": "||", "and": "&&", "=": "==", "<>": "!=", "div": "/", "rem": "%"}
SCALARS = {"integer": "int", "boolean": "bool", "int64": "long long"}
ESCAPES = str.maketrans({"\\": "\\\\", '"': '\\"', "%": "%%", "\n": "\\n", "\t": "\\t"})


def print_c(program: s.Routine) -> Source:
    main, printer = replace(program, name="main"), BracesPrinter()
    printer.mark(main)
    printer.emit(0, "int main() {")
    printer.block(main, 1)
    printer.emit(0, "}")
    return printer.source(main)


class BracesPrinter(Printer):
    notation: Notation = "c"

    def block(self, routine: s.Routine, level: int) -> None:
        names: list[str] = []
        for each, following in zip_longest(routine.declarations, routine.declarations[1:]):
            if isinstance(each, s.Routine):
                self.routine(each, level)
                continue
            self.mark(each)
            match each:
                case s.Variable(name, type_):
                    base, declarator = self.declarator(name, type_)
                    names.append(declarator)
                    if not alike(each, following):
                        self.emit(level, f"{base} {', '.join(names)};")
                        names = []
                case s.Constant(name, value):
                    self.emit(level, f"const int {name} = {self.expression(value)};")
                case s.TypeDefinition(name, type_):
                    self.emit(level, f"typedef {' '.join(self.declarator(name, type_))};")
                case s.Forward(name):
                    announced = next(inner for inner in routine.routines if inner.name == name)
                    self.emit(level, f"auto {self.heading(announced)};")
        if routine.routines and routine.body:
            self.blank()
        self.body(routine.body, level, routine.name if routine.result else None)

    def routine(self, routine: s.Routine, level: int) -> None:
        if not self.lines[-1].endswith("{"):
            self.blank()
        self.mark(routine)
        self.emit(level, self.heading(routine) + " {")
        self.block(routine, level + 1)
        self.emit(level, "}")

    def heading(self, routine: s.Routine) -> str:
        return " ".join(self.declarator(routine.name, s.Signature(routine.parameters, routine.result)))

    def declarator(self, name: str, type_: s.Type | None) -> tuple[str, str]:
        """What stands before a declared name, and the name with what stands after it."""
        match type_:
            case s.ArrayType(bounds, element):
                return self.declarator(name + "".join(f"[{self.extent(*pair)}]" for pair in bounds), element)
            case s.Signature(parameters, result):
                return self.declarator(f"{name}({', '.join(map(self.parameter, parameters))})", result)
            case s.Scalar():
                return SCALARS[type_.name], name
            case s.Name():
                return self.expression(type_), name
        return "void", name

    def extent(self, lower: s.Expression, upper: s.Expression) -> str:
        self.mark(lower)
        self.mark(upper)
        match lower, upper:
            case s.Number(0), s.Number(s.UNBOUNDED):
                return ""
            case s.Number(0), s.Number(last) if last >= 0:
                return str(last + 1)
            case s.Number(0), s.Binary("-", size, s.Number(1)) if not isinstance(size, s.Number):
                return self.expression(size)
        return f"{self.expression(lower)}..{self.expression(upper)}"

    def parameter(self, parameter: s.Parameter) -> str:
        self.mark(parameter)
        base, declarator = self.declarator(parameter.name, parameter.type)
        if parameter.mode != "reference":
            return f"{MODE_WORDS[parameter.mode]}{base} {declarator}"
        return f"{base} {declarator}" if isinstance(parameter.type, s.ArrayType) else f"{base} &{declarator}"

    def body(self, body: s.Body, level: int, function: str | None = None) -> None:
        """`function` names the function that ends with this body, where setting its result is a `return`."""
        for statement in body:
            self.statement(statement, level, function if statement is body[-1] else None)

    def statement(self, statement: s.Statement, level: int, function: str | None) -> None:
        self.begin(statement)
        text = self.expression
        match statement:
            case s.Assign(s.Name(name) as target, value) if name == function:
                self.mark(target)
                self.emit(level, f"return {text(value)};")
            case s.Assign(target, value):
                self.emit(level, f"{text(target)} = {text(value)};")
            case s.Call():
                self.emit(level, text(statement) + ";")
            case s.Update():
                self.emit(level, self.update(statement) + ";")
            case s.Return(value):
                self.emit(level, f"return {text(value)};" if value else "return;")
            case s.Break() | s.Continue():
                self.emit(level, type(statement).__name__.lower() + ";")
            case s.Write():
                self.emit(level, self.write(statement))
            case s.If():
                self.conditional(statement, level, function)
            case s.While(condition, body):
                self.loop(f"while ({text(condition)})", body, level)
            case s.For(counter, first, last, body, down):
                test, step = (">=", "--") if down else ("<=", "++")
                i, limit = text(counter), text(last, PRECEDENCE["+"])
                self.loop(f"for ({i} = {text(first)}; {i} {test} {limit}; {i}{step})", body, level)
            case s.Repeat(body, until):
                self.emit(level, "do {")
                self.body(body, level + 1)
                self.emit(level, f"}} while (!{text(until, UNARY)});")
            case s.Block(routine):
                self.mark(routine)
                self.emit(level, "{")
                self.block(routine, level + 1)
                self.emit(level, "}")
            case _:
                raise self.lacks(statement)

    def conditional(self, statement: s.If, level: int, function: str | None) -> None:
        """A chain of `if` and `else if`. It has braces throughout, or else not at all."""
        chain = [statement]
        while len(rest := chain[-1].otherwise) == 1 and isinstance(rest[0], s.If):
            chain.append(rest[0])
        bare = all(_is_simple(each.then) for each in chain) and (not rest or _is_simple(rest))
        opening, otherwise = ("", "else") if bare else (" {", "} else")
        for each in chain:
            self.begin(each)
            lead = "" if each is statement else otherwise + " "
            self.emit(level, f"{lead}if ({self.expression(each.condition)}){opening}")
            self.body(each.then, level + 1, function)
        if rest:
            self.emit(level, otherwise + opening)
            self.body(rest, level + 1, function)
        if not bare:
            self.emit(level, "}")

    def loop(self, heading: str, body: s.Body, level: int) -> None:
        self.emit(level, heading if _is_simple(body) else heading + " {")
        self.body(body, level + 1)
        if not _is_simple(body):
            self.emit(level, "}")

    def write(self, write: s.Write) -> str:
        pieces, arguments = [], []
        for item in write.items:
            if isinstance(item, s.String):
                pieces.append(item.text.translate(ESCAPES))
            elif isinstance(item, s.Padded):
                raise self.lacks(item)
            else:
                pieces.append(" %d" if pieces and pieces[-1].endswith("%d") else "%d")
                arguments.append(", " + self.expression(item))
        ending = "\\n" if write.newline else ""
        return f'printf("{"".join(pieces)}{ending}"{"".join(arguments)});'

    def expression(self, expression: s.Expression, context: int = 0) -> str:
        self.mark(expression)
        match expression:
            case s.Name(name):
                return name
            case s.Number(value):
                text, precedence = str(value), UNARY if value < 0 else ATOM
            case s.Binary("mod"):
                raise self.lacks("'mod', which is never negative,")
            case s.Binary(operator, left, right):
                precedence = PRECEDENCE[operator]
                first, second = self.expression(left, precedence), self.expression(right, precedence + 1)
                text = f"{first} {SPELLING.get(operator, operator)} {second}"
            case s.Call(callee, arguments):
                return f"{self.expression(callee)}({self.expressions(arguments)})"
            case s.Element(array, subscripts):
                return self.expression(array) + "".join([f"[{self.expression(each)}]" for each in subscripts])
            case s.Truth(value):
                return "true" if value else "false"
            case s.Unary(operator, operand):
                text, precedence = ("!" if operator == "not" else "-") + self.expression(operand, ATOM), UNARY
            case s.Choice(condition, first_value, second_value):
                branches = f"{self.expression(first_value)} : {self.expression(second_value)}"
                return f"({self.expression(condition)} ? {branches})"
            case s.Update():
                return self.update(expression) if expression.gives_old else f"({self.update(expression)})"
        return f"({text})" if precedence < context else text

    def update(self, update: s.Update) -> str:
        target, value = self.expression(update.target), self.expression(update.value)
        sign = SPELLING.get(update.operator or "", update.operator or "")
        return target + 2 * sign if update.gives_old else f"{target} {sign}= {value}"


def _is_simple(body: s.Body) -> bool:
    return len(body) == 1 and isinstance(body[0], s.Assign | s.Call | s.Write)
