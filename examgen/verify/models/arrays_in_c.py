"""A program as GNU C with variable-length arrays, which also keeps account of the textbook's stack.

gcc lays out each array and finds its elements. It also measures a packed struct for each descriptor and for the fixed
part of each frame, and those sizes move `Free`. A cell is an `int`. C counts subscripts from 0, so each array keeps its
lower bounds in constants beside it, where C's own scope rules find them.
"""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from examgen.exam import Stop
from examgen.model.language import syntax as s
from examgen.model.language.braces.printer import BracesPrinter, declarators
from examgen.verify.models.frame_structs import MEASURING, FrameRule, is_reference
from examgen.verify.reading.names import Names

BOOKKEEPING = r"""
#undef bool
#define bool int
#define BETWEEN(from, to) CELLS((char *) (to) - (char *) (from))
typedef struct { int current, free; } Registers;
typedef struct { int base, offset, data; } Where;
int Current, Free, Hits, Entering;

Registers Push(const char *routine, long below, long whole) {
  Registers before = {Current, Free};
  Entering--, Current = Free + CELLS(below), Free += CELLS(whole);
  printf("call %s %d %d\n", routine, Current, Free - Current);
  return before;
}
void Pop(Registers *before) {
  Current = before->current, Free = before->free;
  printf("return %d %d\n", Current, Free);
}
void Allocate(const char *array, Where *where, long bytes, void *descriptor, long described) {
  Free += CELLS(bytes);
  printf("array %s %d %d %d %d", array, where->offset, where->data, CELLS(bytes), Free);
  for (int at = 0; at < CELLS(described); at++) printf(" %d", ((int *) descriptor)[at]);
  puts("");
}
void Reach(const char *order, Where *where, void *data, void *origin, void *element, long bytes) {
  printf("element %s %d %d %d ", order, where->base, where->base + where->offset, where->data);
  printf("%d %d %d\n", BETWEEN(data, element) / CELLS(bytes), BETWEEN(data, origin), BETWEEN(data, element));
}
void Say(long long number) { printf("write %lld\n", number); }
int Modulo(long long a, long long b) { return (a % b + b) % b; }
"""
"""The program itself is put in lower case, so it cannot hide these names."""
PRELUDE = MEASURING + BOOKKEEPING
FIELDS = {
    "address": "int address;",
    "rank": "int rank;",
    "element-size": "int element_size;",
    "bounds": "struct {{ int lower, upper; }} bounds[{rank}];",
}


class Translator(BracesPrinter):
    """Its C reports each call, array and return, what is written, the stop, and any element that is assigned there."""

    def __init__(self, names: Names, rule: FrameRule, descriptor: Sequence[str], stop: Stop) -> None:
        super().__init__()
        self.names, self.rule, self.descriptor = names, rule, descriptor
        self.stop, self.hit = names.source.statement_on(stop.line), stop.hit

    def text(self) -> str:
        self.emit(0, "int main(void) { Current = Free = Hits = Entering = 0;")
        self.block(self.names.source.program, 1)
        return "\n".join([*self.lines, "}"])

    def block(self, routine: s.Routine, level: int) -> None:
        """The frame is pushed once its arrays have their bounds. Until then, `Entering` says that the stack lags."""
        self.emit(level, "Entering++;")
        for each in routine.declarations:
            if isinstance(each, s.Variable) and (bounds := self.bounds(each)):
                self.emit(level, " ".join(self.array(each, bounds)))
            elif isinstance(each, s.Forward):
                announced = next(inner for inner in routine.routines if inner.name == each.name)
                self.emit(level, f"auto {declarators.heading(self, announced)};")
            else:
                super().block(s.Routine(routine.name, declarations=(each,)), level)
        self.emit(level, f"typedef PACKED {{ {' '.join(self.members(routine))} }} Fixed;")
        pushed = f'Push("{routine.name}", offsetof(Fixed, Header), sizeof(Fixed))'
        self.emit(level, f"Registers Saved __attribute__((cleanup(Pop))) = {pushed};")
        for each in filter(self.bounds, routine.variables):
            self.emit(level, " ".join(self.placing(each)))
        self.body(routine.body, level, routine.name if routine.result else None)

    def members(self, routine: s.Routine) -> Iterator[str]:
        header = [f"int Header[{len(self.rule.header)}];"]
        parameters = [f"{'int' if is_reference(it) else f'typeof({it.name})'} {it.name};" for it in routine.parameters]
        yield from header + parameters if self.rule.parameters == "in-frame" else parameters[::-1] + header
        for each in routine.variables:
            yield f"Descriptor_{each.name} {each.name};" if self.varies(each) else f"typeof({each.name}) {each.name};"
        if routine.result:
            result = declarators.declared(self, "", routine.result)
            is_in_header = f"sizeof({result}) == sizeof(int)" if "return-value" in self.rule.header else "0"
            yield f"{result} Result[!({is_in_header})];"
        yield f"int Temporaries[{self.rule.temporaries}];"

    def bounds(self, variable: s.Variable) -> list[tuple[s.Expression, s.Expression]]:
        bounds, type_ = [], variable.type
        while isinstance(type_, s.ArrayType):
            bounds += list(type_.bounds)
            type_ = type_.element
        if isinstance(self.names.type(type_), s.ArrayType):
            raise self.lacks(type_)
        return bounds

    def varies(self, variable: s.Variable) -> bool:
        """Whether it is an array whose bounds are not all constant."""
        used = (node for pair in self.bounds(variable) for bound in pair for node in s.walk(bound))
        return any(isinstance(node, s.Name) and not isinstance(self.names.meaning(node), s.Constant) for node in used)

    def array(self, variable: s.Variable, bounds: Sequence[tuple[s.Expression, s.Expression]]) -> Iterator[str]:
        name, element = variable.name, variable.type
        while isinstance(element, s.ArrayType):
            element = element.element
        for at, (lower, upper) in enumerate(bounds):
            yield f"const int Low{at}_{name} = {self.expression(lower)}, High{at}_{name} = {self.expression(upper)};"
        yield f"typedef {declarators.declared(self, f'Element_{name}', element)};"
        yield f"Element_{name} {name}{_extents(name, range(len(bounds)))}; Where Where_{name};"
        fields = " ".join(FIELDS[field].format(rank=len(bounds)) for field in self.descriptor)
        yield f"typedef PACKED {{ {fields} }} Descriptor_{name};"

    def placing(self, variable: s.Variable) -> Iterator[str]:
        name, rank = variable.name, len(self.bounds(variable))
        offset = f"CELLS(offsetof(Fixed, {name}) - offsetof(Fixed, Header))"
        if not self.varies(variable):
            yield f"Where_{name} = (Where) {{Current, {offset}, Current + {offset}}};"
            return
        bounds = ", ".join(f"{{Low{at}_{name}, High{at}_{name}}}" for at in range(rank))
        values = {"address": "Free", "rank": rank, "element-size": f"CELLS(sizeof(Element_{name}))"}
        filled = ", ".join(str(values.get(field, f"{{{bounds}}}")) for field in self.descriptor)
        yield f"Where_{name} = (Where) {{Current, {offset}, Free}};"
        descriptor = f"&(Descriptor_{name}) {{{filled}}}, sizeof(Descriptor_{name})"
        yield f'Allocate("{name}", &Where_{name}, sizeof {name}, {descriptor});'

    def statement(self, statement: s.Statement, level: int, function: str | None) -> None:
        self.emit(level, "{")
        if statement is self.stop:
            self.emit(level, f'int Stopped = ++Hits == {self.hit} && !Entering; if (Stopped) puts("stop");')
            if isinstance(statement, s.Assign) and isinstance(statement.target, s.Element):
                statement = replace(statement, target=self.reached(statement.target, level))
        super().statement(statement, level, function)
        self.emit(level, "}")

    def reached(self, target: s.Element, level: int) -> s.Element:
        """Reports where the element lies in either order, and gives it back with its subscripts evaluated.

        To store an array by columns, its dimensions are reversed. Its origin is where all subscripts would be 0.
        """
        name, subscripts = s.name_of(target), _subscripts(target)
        rows = range(len(subscripts))
        for at in rows:
            self.emit(level, f"const int At{at} = {self.expression(subscripts[at])};")
        for order, dimensions in (("Rows", rows), ("Columns", rows[::-1])):
            origin = "".join(f"[-Low{at}_{name}]" for at in dimensions)
            element = "".join(f"[At{at} - Low{at}_{name}]" for at in dimensions)
            places = f"{name}, &(*{order}){origin}, &(*{order}){element}, sizeof(Element_{name})"
            self.emit(level, f"Element_{name} (*{order}){_extents(name, dimensions)} = (void *) {name};")
            self.emit(level, f'if (Stopped) Reach("{order.lower()}", &Where_{name}, {places});')
        return s.Element(s.Name(name), tuple(s.Name(f"At{at}") for at in rows))

    def expression(self, expression: s.Expression, context: int = 0) -> str:
        match expression:
            case s.Element():
                name, subscripts = s.name_of(expression), map(self.expression, _subscripts(expression))
                return name + "".join(f"[({each}) - Low{at}_{name}]" for at, each in enumerate(subscripts))
            case s.Call(s.Name(name), arguments):
                return f"{name}({self.expressions(arguments)})"
            case s.Name(name) if isinstance(self.names.meaning(expression), s.Routine):
                return f"{name}()"
            case s.Binary("mod", left, right):
                return f"Modulo({self.expression(left)}, {self.expression(right)})"
        return super().expression(expression, context)

    def write(self, write: s.Write) -> str:
        items = [item.item if isinstance(item, s.Padded | s.Formatted) else item for item in write.items]
        return " ".join([f"Say({self.expression(it)});" for it in items if not isinstance(it, s.String | s.Character)])


def _extents(name: str, dimensions: Sequence[int]) -> str:
    return "".join(f"[High{at}_{name} - Low{at}_{name} + 1]" for at in dimensions)


def _subscripts(element: s.Expression) -> tuple[s.Expression, ...]:
    """Those of `a[i, j]`, and of `a[i][j]`."""
    return (*_subscripts(element.array), *element.subscripts) if isinstance(element, s.Element) else ()
