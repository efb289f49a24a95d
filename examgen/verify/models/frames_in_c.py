"""A program as C that keeps the textbook's stack itself, so that gcc works out every offset, base and link.

Each routine has a packed struct of `int` cells, which a call pushes on the array `D`. All that is taken from examgen
is its reading of the text. The C reports each call and return, and at the stop `current` and every cell.
"""

from collections.abc import Iterator, Sequence
from itertools import count

from examgen.exam import Stop
from examgen.model.language import syntax as s
from examgen.verify.models.frame_structs import MEASURING, FrameRule, Structs, Untranslatable, is_reference
from examgen.verify.reading.names import Names

PRELUDE = (
    MEASURING
    + """
#include <setjmp.h>
#include <string.h>
#define UNSET (-2147483647 - 1)
int D[1 << 20], current, free_cell, hits;
jmp_buf stopped;
int modulo(int a, int b) { return (a % b + b) % b; }
void *push(int cells, int under_base) {
  current = free_cell + under_base;
  for (int left = cells; left; left--) D[free_cell++] = UNSET;
  return D + free_cell - cells;
}
int pop(void *frame, int dynamic_link, int result) {
  free_cell = (int *) frame - D, current = dynamic_link;
  return result;
}
void stop(void) {
  printf("stop %d", current);
  for (int at = 0; at < free_cell; at++) D[at] == UNSET ? printf(" -") : printf(" %d", D[at]);
  puts("");
  longjmp(stopped, 1);
}
"""
)
OPERATORS = {"=": "==", "<>": "!=", "div": "/", "rem": "%"}
SPELLED_ALIKE = ("+", "-", "*", "<", "<=", ">", ">=")


class Translator(Structs):
    """The routines are nested in `main` only to keep their names apart from those of other programs."""

    def __init__(self, names: Names, rule: FrameRule, stop: Stop | None) -> None:
        super().__init__(names, rule)
        self.stop = stop
        self.temporaries = (f"value{number}" for number in count())
        self.running = self.source.program
        self.effects = 0
        """How many calls and updates have been translated."""

    def program(self) -> Iterator[str]:
        yield "int main(void) {"
        for routine in self.in_c:
            yield f"  {self.struct(routine)} auto {self.heading(routine)};"
        for routine in self.in_c:
            self.running = routine
            yield from (f"  {line}" for line in self.routine(routine))
        yield "  current = UNSET, free_cell = hits = 0;"
        yield f"  if (!setjmp(stopped)) {self.in_c[self.source.program]}(UNSET, UNSET);"
        yield "}"

    def bounds(self, type_: s.Type) -> list[tuple[str, str]]:
        match self.names.type(type_):
            case s.ArrayType(bounds, element):
                return [(self.value(low), self.value(high)) for low, high in bounds] + self.bounds(element)
            case s.Scalar("integer" | "boolean"):
                return []
        raise Untranslatable

    def extents(self, type_: s.Type) -> str:
        return "".join(f"[{high} - {low} + 1]" for low, high in self.bounds(type_))

    def heading(self, routine: s.Routine) -> str:
        given = "".join(f", int given_{each.name}" for each in routine.parameters)
        return f"int {self.in_c[routine]}(int line, int link{given})"

    def frame(self, routine: s.Routine, base: str) -> str:
        if base == "current":
            return "own"
        return f"((struct {self.in_c[routine]} *) (D + {base} - {self.under_base(routine)}))"

    def routine(self, routine: s.Routine) -> Iterator[str]:
        if routine.result and self.bounds(routine.result):
            raise Untranslatable
        yield f"{self.heading(routine)} {{ int caller = current;"
        yield f"struct {self.in_c[routine]} *own = push({self.size(routine)}, {self.under_base(routine)});"
        yield "own->return_address = line; own->dynamic_link = caller;"
        if "static_link" in self.header:
            yield "own->static_link = link;"
        for each in routine.parameters:
            cell, given = f"own->{self.designator(each)}", f"given_{each.name}"
            yield f"memcpy(&{cell}, D + {given}, sizeof {cell});" if self.is_copied(each) else f"{cell} = {given};"
        yield self.report("call", routine)
        yield f"{self.body(routine.body)} leave: {self.report('return', routine)}"
        yield f"return pop(own, own->dynamic_link, {'own->return_value' if routine.result else 0}); }}"

    def is_copied(self, parameter: s.Parameter) -> bool:
        return bool(self.bounds(parameter.type)) and not is_reference(parameter)

    def is_array(self, designator: s.Expression) -> bool:
        declared = self.names.meaning(designator)
        return isinstance(declared, s.Variable | s.Parameter) and bool(self.bounds(declared.type))

    def report(self, event: str, routine: s.Routine) -> str:
        given = "".join(f", given_{each.name}" for each in routine.parameters)
        return f'printf("{event} {routine.name} %d %d{" %d" * len(routine.parameters)}\\n", current, free_cell{given});'

    def body(self, body: s.Body) -> str:
        return f"{{ {' '.join(self.watch(each) + self.statement(each) for each in body)} }}"

    def watch(self, statement: s.Statement) -> str:
        if self.stop and statement is self.source.statement_on(self.stop.line):
            return f"if (++hits == {self.stop.hit}) stop(); "
        return ""

    def statement(self, statement: s.Statement) -> str:
        match statement:
            case s.Assign(target, value) | s.Initialise(target, value) if value:
                if self.is_array(target):
                    return f"memmove(&{self.place(target)}, &{self.place(value)}, sizeof {self.place(target)});"
                return f"{self.assignment(target, value)};"
            case s.Initialise(target, None):
                return f"memset(&{self.place(target)}, 0, sizeof {self.place(target)});"
            case s.If(condition, then, otherwise):
                return f"if ({self.value(condition)}) {self.body(then)} else {self.body(otherwise)}"
            case s.While(condition, body):
                return f"while ({self.value(condition)}) {self.body(body)}"
            case s.Loop(condition, body, step):
                return f"for (; {self.value(condition)}; ({self.body(step)})) {self.body(body)}"
            case s.For(counter, first, last, body, down):
                bounds, test = f"int at = {self.value(first)}, last = {self.value(last)}", ">=" if down else "<="
                onward = "at--" if down else "at++"
                return f"for ({bounds}; at {test} last; {onward}) {{ {self.place(counter)} = at; {self.body(body)} }}"
            case s.Return(value):
                kept = f"own->return_value = {self.value(value)};" if value and self.running.result else ""
                return f"{kept} goto leave;"
            case s.Write(items):
                shown = (each.item if isinstance(each, s.Padded | s.Formatted) else each for each in items)
                return " ".join(
                    f"{self.value(each)};" for each in shown if not isinstance(each, s.String | s.Character)
                )
            case s.Call() | s.Update():
                return f"{self.value(statement)};"
        raise Untranslatable

    def assignment(self, target: s.Expression, value: s.Expression) -> str:
        before, place, assigned = self.effects, self.place(target), self.value(value)
        return f"{{ int *to = &{place}; *to = {assigned}; }}" if self.effects > before else f"{place} = {assigned}"

    def value(self, expression: s.Expression) -> str:
        before = self.effects
        match expression:
            case s.Number(value) | s.Truth(value):
                return f"({value:d})"
            case s.Call(s.Name() as callee, arguments):
                return self.call(expression, callee, arguments)
            case s.Name() if isinstance(constant := self.names.meaning(expression), s.Constant):
                return self.value(constant.value)
            case s.Name() if isinstance(self.names.meaning(expression), s.Routine):
                return self.call(expression, expression, ())
            case s.Unary("-" | "not" as operator, operand):
                return f"({'-' if operator == '-' else '!'}{self.value(operand)})"
            case s.Binary("and" | "or" as operator, left, right):
                return f"({self.value(left)} {'&&' if operator == 'and' else '||'} {self.value(right)})"
            case s.Binary(operator, left, right) if operator in ("mod", *OPERATORS, *SPELLED_ALIKE):
                form = "modulo({}, {})" if operator == "mod" else f"({{}} {OPERATORS.get(operator, operator)} {{}})"
                return self.in_order(form, [self.value(left), self.value(right)], before)
            case s.Choice(condition, if_true, if_false):
                return f"({self.value(condition)} ? {self.value(if_true)} : {self.value(if_false)})"
            case s.Update(target, "+" | "-" | "*" as operator, value, gives_old):
                change = f"{operator * 2}" if gives_old else f" {operator}= {{}}"
                self.effects += 1
                return self.in_order(f"{_literal(self.place(target))}{change}", [self.value(value)], before)
        return self.place(expression)

    def in_order(self, form: str, operands: Sequence[str], effects_before: int) -> str:
        """Operands that have had effects are kept in temporaries, since C would evaluate them in any order."""
        if self.effects == effects_before:
            return form.format(*operands)
        kept = dict(zip(self.temporaries, operands, strict=False))
        return f"({{ {' '.join(f'int {name} = {value};' for name, value in kept.items())} {form.format(*kept)}; }})"

    def call(self, node: s.Node, callee: s.Name, arguments: Sequence[s.Expression]) -> str:
        if not isinstance(routine := self.names.meaning(callee), s.Routine):
            raise Untranslatable
        before = self.effects
        given = [
            f"((int *) &{self.place(each)} - D)" if is_reference(formal) or self.is_copied(formal) else self.value(each)
            for formal, each in zip(routine.parameters, arguments, strict=True)
        ]
        link = self.base_of(self.names.owner(routine))
        form = f"{self.in_c[routine]}({self.source.line(node)}, {link}{', {}' * len(given)})"
        call = self.in_order(form, given, before)
        self.effects += 1
        return call

    def base_of(self, owner: s.Routine) -> str:
        """That of the frame of a routine which is the running one or encloses it."""
        base = "current"
        for routine in self.names.way_out(self.running, owner):
            base = f"{self.frame(routine, base)}->static_link" if "static_link" in self.header else "0"
        return base

    def place(self, designator: s.Expression) -> str:
        subscripts: list[s.Expression] = []
        while isinstance(designator, s.Element):
            subscripts[:0] = designator.subscripts
            designator = designator.array
        declared = self.names.meaning(designator)
        if isinstance(declared, s.Routine):
            return f"{self.frame(declared, self.base_of(declared))}->return_value"
        if not isinstance(declared, s.Variable | s.Parameter):
            raise Untranslatable
        owner = self.names.owner(declared)
        whole = f"{self.frame(owner, self.base_of(owner))}->{self.designator(declared)}"
        if is_reference(declared):
            whole = f"(*(int (*){self.extents(declared.type)}) (D + {whole}))"
        lows = (low for low, _ in self.bounds(declared.type))
        return whole + "".join(f"[{self.value(each)} - {low}]" for each, low in zip(subscripts, lows, strict=False))


def _literal(text: str) -> str:
    return text.replace("{", "{{").replace("}", "}}")
