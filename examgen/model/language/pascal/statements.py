"""Pascal's statements. Each method builds the rule of the same name in `grammar.lark`."""

from lark import Token

from examgen.errors import Message
from examgen.model.language import syntax as s
from examgen.model.language.pascal.expressions import Expressions

STEPS = {"inc": "+", "dec": "-"}
JUMPS: dict[str, type[s.Return | s.Break | s.Continue]] = {"exit": s.Return, "break": s.Break, "continue": s.Continue}
Label = s.Expression | tuple[s.Expression, s.Expression]


class Statements:
    """Each statement gives a body, since an empty or a compound statement is not one node."""

    def __init__(self, expressions: Expressions) -> None:
        self.error, self.beside = expressions.error, expressions.beside
        self.expressions, self.scopes, self.survey = expressions, expressions.scopes, expressions.survey

    def gap(self, dots: Token) -> s.Body:
        return (s.Skip(),)

    def statements(self, *bodies: s.Body) -> s.Body:
        return tuple(statement for body in bodies for statement in body)

    def target(self, variable: s.Expression) -> s.Expression:
        """What is assigned to. There, `A(i)` can only be an element."""
        if not isinstance(variable, s.Call):
            return variable
        if not variable.arguments:
            raise self.error(variable, Message("{name} needs a subscript here.", name=s.name_of(variable)))
        return self.beside(variable, s.Element(variable.callee, variable.arguments))

    def assign(self, target: s.Expression, value: s.Expression) -> s.Body:
        return (s.Assign(self.target(target), value),)

    def update(self, target: s.Expression, value: s.Expression) -> s.Update:
        return s.Update(self.target(target), None, value)

    def compound_assign(self, target: s.Expression, sign: Token, value: s.Expression) -> s.Body:
        return (s.Update(self.target(target), sign[0], value),)

    def return_(self, word: Token, value: s.Expression | None = None) -> s.Body:
        return (s.Return(value),)

    def call_statement(self, callee: s.Name, arguments: tuple[s.Expression, ...] | None) -> s.Body:
        self.expressions.check_exists(callee)
        word = self.expressions.standard_routine(callee)
        match arguments or ():
            case (s.Name(name) as target,) if word in STEPS and self.holds_a_character(target):
                neighbour = self.beside(callee, s.Name("succ" if word == "inc" else "pred"))
                again = self.beside(target, s.Name(name))
                return (s.Assign(target, self.beside(callee, s.Call(neighbour, (again,)))),)
            case (target, *_) if word in STEPS and self.holds_a_character(target):
                cause = Message(
                    "'{word}' cannot step this character. Assign it, as in c := chr(ord(c) + 2).", word=word
                )
                raise self.error(callee, cause)
            case (target, *step) if word in STEPS and len(step) < 2 and isinstance(target, s.Designator):
                return (s.Update(target, STEPS[word], step[0] if step else self.beside(callee, s.Number(1))),)
            case () if word in JUMPS:
                return (s.Break() if self.survey.is_ada and word == "exit" else JUMPS[word](),)
            case () if word in ("null", "skip"):
                return (s.Skip(),)
            case (value,) if word == "exit":
                return (s.Return(value),)
        return (s.Call(callee, arguments or ()),)

    def holds_a_character(self, target: s.Expression) -> bool:
        type_ = self.scopes.type_of(target)
        return isinstance(type_, s.Scalar) and type_.name == "char"

    def repeat(self, body: s.Body, until: s.Expression) -> s.Body:
        return (s.Repeat(body, until),)

    def for_(self, counter: s.Name, first: s.Expression, way: Token, last: s.Expression, body: s.Body) -> s.Body:
        return (s.For(counter, first, last, body, way.type == "DOWNTO"),)

    def for_step(
        self, counter: s.Name, first: s.Expression, step: s.Expression, last: s.Expression, body: s.Body
    ) -> s.Body:
        if not (isinstance(step, s.Number) and abs(step.value) == 1):
            raise self.error(step, Message("a step must be 1 or -1: write this loop with 'while'."))
        return (s.For(counter, first, last, body, step.value < 0),)

    def case(self, subject: s.Expression, *arms: s.Case | None) -> s.Body:
        return (s.Switch(subject, tuple(filter(None, arms)), falls_through=False),)

    def arm(self, labels: list[Label], body: s.Body) -> s.Case:
        return s.Case(tuple(labels), body)

    def default(self, body: s.Body) -> s.Case:
        return s.Case((), body, is_default=True)

    def labels(self, *labels: Label) -> list[Label]:
        return list(labels)

    def opened(self, record: s.Expression) -> s.Expression:
        """A record of a `with`, whose fields can be named from here on."""
        for name, type_ in self.scopes.fields(record).items():
            self.scopes.declare(name, type_)
        return record

    def with_(self, records: list[s.Expression], body: s.Body) -> s.Body:
        for record in reversed(records[1:]):
            body = (self.beside(record, s.With(record, body)),)
        return (s.With(records[0], body),)

    def records(self, *records: s.Expression) -> list[s.Expression]:
        if len(records) > 20:
            raise self.error(records[0], Message("one 'with' may open at most 20 records."))
        return list(records)

    def write(self, word: Token, *items: s.Expression | s.Padded) -> s.Body:
        return (s.Write(items, word.lower() != "write"),)

    def item(self, value: s.Expression, width: s.Expression | None, decimals: s.Expression | None) -> s.Node:
        if self.scopes.type_of(value) in self.scopes.enumerations:
            raise self.error(value, Message("standard Pascal cannot write a value of an enumeration: write its 'ord'."))
        if isinstance(value, s.Character):
            value = self.beside(value, s.String(chr(value.code)))
        return s.Padded(value, width, decimals) if width else value
