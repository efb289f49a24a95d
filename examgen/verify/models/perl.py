"""Dynamic scope for real: a Pascal program translated to Perl, with `local` variables.

A routine that is passed becomes a plain code reference, which is shallow binding. The translation takes integer
variables, value parameters and routine parameters. A program that has anything else is not checked.
"""

from collections.abc import Iterable, Sequence

from examgen.errors import ExamgenError, Message
from examgen.model.language import syntax as s
from examgen.verify.cases import Unchecked
from examgen.verify.reading.names import Names
from examgen.verify.reading.programs import read
from examgen.verify.tools.running import END, ToolFailed, each_output, in_batches, run_tool, scratch

NAME = "Perl"
# Perl has no limit on its stack, so an endless recursion is stopped by the warning that comes at a depth of 100.
PRELUDE = "use warnings FATAL => qw(uninitialized recursion);"
SPELLING = {"=": "==", "<>": "!=", "and": "&&", "or": "||", "mod": "%"}
CONDITIONS = (*s.COMPARISONS, "and", "or", "not")


def outputs(programs: Sequence[str]) -> list[str | Unchecked]:
    """What each Pascal program prints under dynamic scope."""
    return in_batches(lambda batch: printed(list(map(_translation, batch))), programs)


def _translation(program: str) -> "Translation":
    try:
        return Translation(Names(read(program, "pascal")))
    except ExamgenError as error:
        raise ToolFailed(Message("the program could not be read as Pascal")) from error


def printed(translations: Sequence["Translation"]) -> list[str]:
    """What each prints, in one run of Perl."""
    lines = [PRELUDE]
    for index, translation in enumerate(translations):
        lines += [f"package Program{index};", *translation.program(), f'print "\\n{END}\\n";']
    with scratch({"batch.pl": "\n".join(lines)}) as folder:
        return each_output(run_tool(["perl", "batch.pl"], folder))


class Translation:
    """One program in Perl. Only the names of routines and constants are settled here: Perl finds every variable."""

    def __init__(self, names: Names) -> None:
        self.names = names
        self.subs = {routine: f"routine{number}" for number, routine in enumerate(names.routines)}

    def program(self) -> list[str]:
        return [*map(self.routine, self.subs), f"{self.subs[self.names.source.program]}();"]

    def routine(self, routine: s.Routine) -> str:
        for type_ in [each.type for each in self.declared(routine)] + [routine.result or s.INTEGER]:
            match self.names.type(type_):
                case s.ArrayType() | s.Scalar("boolean") | s.Signature(result=s.Scalar("boolean")):
                    raise _untranslated(Message("arrays or Boolean variables"))
        if any(parameter.mode not in (None, "value") for parameter in routine.parameters):
            raise _untranslated(Message("parameters that are not passed by value"))
        sub = self.subs[routine]
        return f"sub {sub} {{ {self.entry(routine)} {self.body(routine.body)} return ${sub} }}"

    def entry(self, routine: s.Routine) -> str:
        """The parameters take the arguments, and the rest start undefined. A sub's result is the scalar of its name."""
        return f"local ({', '.join([*map(self.declaring, self.declared(routine)), f'${self.subs[routine]}'])}) = @_;"

    def declared(self, routine: s.Routine) -> list[s.Parameter | s.Variable]:
        return [*routine.parameters, *routine.variables]

    def declaring(self, declared: s.Parameter | s.Variable) -> str:
        return _scalar(declared.name)

    def using(self, name: s.Name) -> str:
        return _scalar(name.name)

    def passed(self, routine: s.Routine) -> str:
        """What is passed where the routine is named as an argument."""
        return f"\\&{self.subs[routine]}"

    def body(self, body: s.Body) -> str:
        return " ".join([self.statement(statement) + ";" for statement in body])

    def statement(self, statement: s.Statement) -> str:
        value, body = self.value, self.body
        match statement:
            case s.Assign(s.Name() as target, assigned):
                return f"{self.target(target)} = {value(assigned)}"
            case s.Call():
                return value(statement)
            case s.If(condition, then, otherwise):
                return f"if ({value(condition)}) {{ {body(then)} }} else {{ {body(otherwise)} }}"
            case s.While(condition, repeated):
                return f"while ({value(condition)}) {{ {body(repeated)} }}"
            case s.Repeat(repeated, until):
                return f"do {{ {body(repeated)} }} until ({value(until)})"
            case s.For(counter, first, last, repeated, down):
                steps = f"reverse({value(last)} .. {value(first)})" if down else f"{value(first)} .. {value(last)}"
                return f"for my $step ({steps}) {{ {self.target(counter)} = $step; {body(repeated)} }}"
            case s.Write(items, newline):
                return "; ".join([f"print({self.item(item)})" for item in items] + ['print "\\n"'] * newline)
        raise _untranslated(Message("arrays or inner blocks"))

    def item(self, item: s.Expression | s.Padded | s.Formatted) -> str:
        match item:
            case s.Padded(inner) | s.Formatted(inner):
                return self.item(inner)
            case s.String(text):
                return "'" + text.replace("\\", "\\\\").replace("'", "\\'") + "'"
        if isinstance(item, s.Truth) or getattr(item, "operator", None) in CONDITIONS:
            raise _untranslated(Message("Boolean output"))
        return f"' ', {self.value(item)}, ' '"

    def target(self, name: s.Name) -> str:
        meaning = self.names.meaning(name)
        return f"${self.subs[meaning]}" if isinstance(meaning, s.Routine) else self.using(name)

    def value(self, node: s.Expression) -> str:
        value = self.value
        match node:
            case s.Number(number) | s.Truth(number):
                return f"({int(number)})"
            case s.Name():
                meaning = self.names.meaning(node)
                if isinstance(meaning, s.Constant):
                    return value(meaning.value)
                # Adding 0 reads the variable now, before a call further on in the expression can change it.
                return self.call(node, ()) if self.signature(node) else f"(0 + {self.using(node)})"
            case s.Call(s.Name() as callee, arguments):
                return self.call(callee, arguments)
            case s.Unary(operator, operand):
                return f"({'!' if operator == 'not' else '-'}{value(operand)})"
            case s.Binary("div", left, right):
                return f"int({value(left)} / {value(right)})"
            case s.Binary(operator, left, right) if operator != "rem":
                return f"({value(left)} {SPELLING.get(operator, operator)} {value(right)})"
        raise _untranslated(Message("arrays or C's remainder"))

    def call(self, callee: s.Name, arguments: Iterable[s.Expression]) -> str:
        signature = self.signature(callee)
        if not signature:
            raise _untranslated(Message("a call of a routine that only a caller declares"))
        given = [
            self.code(argument)
            if isinstance(argument, s.Name) and isinstance(self.names.type(parameter.type), s.Signature)
            else self.value(argument)
            for argument, parameter in zip(arguments, signature.parameters, strict=True)
        ]
        routine = self.names.meaning(callee)
        code = self.subs[routine] if isinstance(routine, s.Routine) else f"{self.using(callee)}->"
        return f"{code}({', '.join(given)})"

    def code(self, name: s.Name) -> str:
        """An argument that is a routine, or a routine parameter that is passed on."""
        meaning = self.names.meaning(name)
        return self.passed(meaning) if isinstance(meaning, s.Routine) else self.using(name)

    def signature(self, name: s.Name) -> s.Routine | s.Signature | None:
        """What the name takes and gives, if it can be called."""
        meaning = self.names.meaning(name)
        called = self.names.type(meaning.type) if isinstance(meaning, s.Parameter | s.Variable) else meaning
        return called if isinstance(called, s.Routine | s.Signature) else None


def _scalar(name: str) -> str:
    """The prefix keeps clear of Perl's own variables, such as `$a` and `$b`."""
    return f"$v_{name.lower()}"


def _untranslated(what: Message) -> ToolFailed:
    return ToolFailed(Message("the translation to Perl does not cover {what}", what=what))
