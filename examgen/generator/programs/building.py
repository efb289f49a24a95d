"""Short ways to build a program and print it.

A string stands for a name and an integer for a number, each as a fresh node.
"""

from collections.abc import Iterator

from msgspec.structs import replace

from examgen.document import Listing
from examgen.exam import Stop
from examgen.generator.kind import Unfit
from examgen.model.language import syntax as s
from examgen.model.language.notations import print_program
from examgen.model.language.source import Notation, Source

Operand = s.Expression | str | int

MAX_LINES, MAX_SHORT_LINES = 50, 20
INDENT = " " * 3
"""Of a listing that has nothing else to show its nesting by."""


def expression(operand: Operand) -> s.Expression:
    if isinstance(operand, str):
        return s.Name(operand)
    return s.Number(operand) if isinstance(operand, int) else operand


def binary(left: Operand, operator: str, right: Operand) -> s.Binary:
    return s.Binary(operator, expression(left), expression(right))


def element(array: str, *subscripts: Operand) -> s.Element:
    return s.Element(s.Name(array), tuple(map(expression, subscripts)))


def assign(target: str | s.Element, value: Operand) -> s.Assign:
    return s.Assign(s.Name(target) if isinstance(target, str) else target, expression(value))


def call(routine: str, *arguments: Operand) -> s.Call:
    return s.Call(s.Name(routine), tuple(map(expression, arguments)))


def writeln(*values: Operand) -> s.Write:
    return s.Write(tuple(map(expression, values)))


def array(*bounds: tuple[Operand, Operand], of: s.Type = s.INTEGER) -> s.ArrayType:
    return s.ArrayType(tuple((expression(lower), expression(upper)) for lower, upper in bounds), of)


def printed(program: s.Routine, notation: Notation, compact: bool = False) -> Source:
    """The program in a notation, and `compact` for a short question. Raises `Unfit` if it is too long for that."""
    return fitted(print_program(program, notation), compact)


def fitted(source: Source, compact: bool = False) -> Source:
    """The same for a program that is printed already."""
    source, most = (compacted(source), MAX_SHORT_LINES) if compact else (source, MAX_LINES)
    if source.text.count("\n") >= most:
        raise Unfit(f"the program has more than {most} lines")
    return source


def printed_with_stop(
    program: s.Routine, stop: s.Statement, notation: Notation, hit: int = 1, compact: bool = False
) -> tuple[Source, Stop]:
    source = printed(program, notation, compact)
    return source, Stop(source.line(stop), hit)


def compacted(source: Source) -> Source:
    """Without empty lines, and with each body of one statement on one line. No line has two statements."""
    lines, moved = list[str](), [0]
    rows = iter(enumerate(source.lines, 1))
    for number, text in rows:
        if _opens_one_statement(source, number):
            (_, statement), (_, end) = next(rows), next(rows)
            lines.append(f"{text} {statement.strip()} {end.strip()}")
            moved += [len(lines)] * 3
        else:
            if text:
                lines.append(text)
            moved.append(len(lines))
    return replace(
        source,
        text="\n".join(lines),
        positions={node: (moved[line], column) for node, (line, column) in source.positions.items()},
        statements={moved[line]: statement for line, statement in source.statements.items()},
    )


def _opens_one_statement(source: Source, line: int) -> bool:
    if line + 1 not in source.statements or line in source.statements or line + 2 > len(source.lines):
        return False
    return source.lines[line - 1].endswith(("begin", "{")) and source.lines[line + 1].strip() in ("end;", "end.", "}")


def nesting(routine: s.Routine, notation: Notation, with_variables: bool = False) -> Listing:
    """Only how the routines are nested, and perhaps what each declares, for a question that needs no statements."""

    def lines(each: s.Routine, level: int) -> Iterator[str]:
        parameters, variables = (", ".join(it.name for it in some) for some in (each.parameters, each.variables))
        heading = each.name + (f"({parameters})" if with_variables and parameters else "")
        word = "function" if notation != "pascal" or each.result else "procedure" if level else "program"
        yield f"{INDENT * level}{word} {heading}"
        if with_variables and variables:
            yield f"{INDENT * (level + 1)}{'var' if notation == 'pascal' else 'int'} {variables}"
        for inner in each.routines:
            yield from lines(inner, level + 1)

    return Listing("\n".join(lines(routine, 0)))
