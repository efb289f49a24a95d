"""Pascal's routines and blocks. Each method builds the rule of the same name in `grammar.lark`."""

from itertools import takewhile
from typing import NamedTuple

from lark import Token
from msgspec.structs import replace

from examgen.errors import Message
from examgen.model.language import syntax as s
from examgen.model.language.pascal.declarations import Data, Declarations, Formal
from examgen.model.language.pascal.inference import own_nodes
from examgen.model.language.pascal.scopes import Meaning
from examgen.model.language.pascal.undeclared import undeclared_variables


class Heading(NamedTuple):
    name: Token
    is_function: bool
    formals: tuple[Formal, ...]
    result: s.Type | None


class Definition(NamedTuple):
    """A routine as written, with no body if it is only announced."""

    heading: Heading
    sections: "tuple[Section, ...]" = ()
    body: s.Body | None = None


Section = Data | Definition | list[Formal] | s.Skip
"""A list of formals is an ALGOL specification, such as `value x, y`. A `Skip` is dots among the declarations."""


class Routines:
    def __init__(self, data: Declarations) -> None:
        self.error, self.at, self.beside = data.error, data.at, data.beside
        self.data, self.expressions, self.scopes = data, data.expressions, data.scopes
        self.announced: dict[str, Heading] = {}

    def start(
        self, name: Token | None, sections: tuple[Section, ...], body: s.Body | None, label: Token | None
    ) -> s.Routine:
        program = self.main_program(name, sections, body, label)
        survey, strangers = self.expressions.survey, self.expressions.strangers
        first_uses = [] if survey.is_strict else undeclared_variables(program, strangers, survey.declared)
        if not first_uses:
            return program
        places = [(use.name, *self.expressions.positions[use]) for use in first_uses]
        variables = [
            self.data.variable(Token("NAME", name, line=line, column=column), None) for name, line, column in places
        ]
        data = list(takewhile(lambda each: not isinstance(each, s.Routine | s.Forward), program.declarations))
        return self.beside(
            program, replace(program, declarations=(*data, *variables, *program.declarations[len(data) :]))
        )

    def main_program(
        self, name: Token | None, sections: tuple[Section, ...], body: s.Body | None, label: Token | None
    ) -> s.Routine:
        """With no body, the main program is its only routine, or else calls the one named `main`."""
        taken = {each.heading.name.lower() for each in sections if isinstance(each, Definition)}
        title = name or label or Token("NAME", "global" if "main" in taken else "Main", line=1, column=1)
        self.check_label(label, title)
        if label and not name and label.lower() in taken - {"main"}:
            raise self.error(label, Message("{label} comes after the end of the program.", label=label))
        program = self.defined(Heading(title, False, (), None), sections, body or ())
        if body is not None:
            return program
        match program.declarations:
            case [s.Routine(parameters=(), result=None) as only] if not name and not _is_named_within(only):
                return only
        names = [each.heading.name for each in sections if isinstance(each, Definition)]
        mains = [each for each in names if each.lower() == "main"]
        calls = [self.at(each, s.Call(self.expressions.name(each))) for each in mains]
        return s.Routine(program.name, (), program.declarations, (*program.body, *calls[-1:]))

    def untitled(self, sections: tuple[Section, ...], body: s.Body | None, label: Token | None) -> s.Routine:
        return self.start(None, sections, body, label)

    def title(self, name: Token, files: None = None) -> Token:
        return name

    def files(self, *names: Token) -> None:
        """The files in a program's heading play no part."""

    def declarations(self, *sections: Section) -> tuple[Section, ...]:
        return sections

    def omitted(self, dots: Token) -> s.Skip:
        return s.Skip()

    def heading(
        self, type_: s.Type | None, word: Token, name: Token, formals: tuple[Formal, ...] | None, result: s.Type | None
    ) -> Heading:
        if type_ and result:
            raise self.error(name, Message("{name} is given two types.", name=name))
        return Heading(name, word.type == "FUNCTION", formals or (), result or type_)

    def own_heading(self, heading: Heading) -> Heading:
        """The heading of a routine whose declarations follow. Its name belongs to the scope around it."""
        if self.data.type_rules.enumerated:
            cause = Message("give this enumeration a name of its own in a 'type' section.")
            raise self.error(self.data.type_rules.enumerated[0], cause)
        word = heading.name.lower()
        full = heading if heading.formals or heading.result else self.announced.get(word, heading)
        self.scopes.visible.maps[1][word] = Meaning(self.scopes.resolved(full.result))
        self.expressions.open_routines[-1] = word
        for name, type_, _ in full.formals:
            self.scopes.declare(name, self.data.inferred_for(name) or type_)
        return heading

    def routine_type(self, word: Token, formals: tuple[Formal, ...] | None, result: s.Type | None) -> s.Signature:
        result = result or (s.INTEGER if word.lower() == "function" else None)
        return s.Signature(tuple(map(self.formal, formals or ())), result)

    def routine(self, heading: Heading, sections: tuple[Section, ...], body: s.Body, label: Token | None) -> Definition:
        self.check_label(label, heading.name)
        return Definition(heading, sections, body)

    def forward(self, heading: Heading, sections: tuple[Section, ...], word: Token) -> Definition:
        if sections:
            raise self.error(word, Message("'forward' must come straight after a heading."))
        self.announced[heading.name.lower()] = heading
        return Definition(heading)

    def routine_parameter(self, mode: s.Mode | None, heading: Heading) -> tuple[Formal, None]:
        if mode:
            raise self.error(heading.name, Message("{name} is a routine, so it takes no mode word.", name=heading.name))
        result = heading.result or (s.INTEGER if heading.is_function else None)
        return Formal(heading.name, s.Signature(tuple(map(self.formal, heading.formals)), result)), None

    def mode_part(self, *pieces: Token | list[Token]) -> list[Formal]:
        mode = self.data.modes(*(each for each in pieces if isinstance(each, Token)))
        return [Formal(name, None, mode) for each in pieces if isinstance(each, list) for name in each]

    def routine_part(self, result: s.Type | None, word: Token, names: list[Token]) -> list[Formal]:
        return [Formal(name, s.Signature((), result)) for name in names]

    def compound(self, *entries: Data | Definition | s.Body) -> s.Body:
        """Statements, or a block if declarations come first. Its routines see all of its variables, as in ALGOL."""
        sections: list[Section] = []
        body: list[s.Statement] = []
        for entry in entries:
            if not isinstance(entry, Data | Definition):
                body += entry
            elif not all(isinstance(each, s.Skip) for each in body):
                where = entry.declared[0] if isinstance(entry, Data) else entry.heading.name
                cause = Message("this declaration comes after a statement. Is an 'end' missing before it?")
                raise self.error(where, cause)
            else:
                sections.append(entry)
        if not sections:
            return tuple(body)
        declared, initial, _ = self.declared(sorted(sections, key=lambda each: isinstance(each, Definition)))
        block = s.Routine("block", (), tuple(declared), (*initial, *body))
        self.expressions.positions[block] = self.expressions.positions[declared[0]]
        return (s.Block(block),)

    def check_label(self, label: Token | None, name: Token) -> None:
        if label and label.lower() != name.lower():
            cause = Message(
                "this 'end' closes {name}, from line {line}, and not {label}.", name=name, line=name.line, label=label
            )
            raise self.error(label, cause)

    def declared(self, sections: list[Section]) -> Data:
        declared: list[s.Declaration] = []
        initial: list[s.Statement] = []
        announced: dict[str, Heading] = {}
        for section in sections:
            match section:
                case Data():
                    declared += section.declared
                    initial += section.initial
                case Definition(heading, _, None):
                    announced[heading.name.lower()] = heading
                    declared.append(self.at(heading.name, s.Forward(str(heading.name))))
                case Definition(heading, inner, body) if body is not None:
                    declared.append(
                        self.defined(self.agreed(heading, announced.pop(heading.name.lower(), None)), inner, body)
                    )
        for heading in announced.values():
            cause = Message("{name} is declared forward, but its body never follows.", name=heading.name)
            raise self.error(heading.name, cause)
        return Data(declared, tuple(initial))

    def agreed(self, heading: Heading, announced: Heading | None) -> Heading:
        """A routine's heading. After `forward`, it may be left out or repeated, but not changed."""
        if announced is None:
            return heading
        shortened = not heading.formals and heading.result is None
        same = repr(heading[2:]).lower() == repr(announced[2:]).lower()
        if heading.is_function != announced.is_function or not (shortened or same):
            cause = Message("this heading differs from the forward one on line {line}.", line=announced.name.line)
            raise self.error(heading.name, cause)
        return announced._replace(name=heading.name)

    def defined(self, heading: Heading, sections: tuple[Section, ...], body: s.Body) -> s.Routine:
        """The routine. A block that is its whole body shares its frame, unless the two declare one name."""
        declared, initial, _ = self.declared(list(sections))
        formals = self.specified(heading, sections, declared)
        names = {each.name.lower() for each in (*formals, *declared)}
        match [each for each in body if not isinstance(each, s.Skip)]:
            case [s.Block(block)] if names.isdisjoint(each.name.lower() for each in block.declarations) and not initial:
                declared += block.declarations
                body = tuple(each for one in body for each in (block.body if isinstance(one, s.Block) else [one]))
        body = (*initial, *_last_dots(sections), *body)
        returns = any(isinstance(each, s.Return) and each.value for statement in body for each in own_nodes(statement))
        is_untyped = not heading.result and (heading.is_function or returns)
        result = self.data.inferred_for(heading.name) or s.INTEGER if is_untyped else heading.result
        routine = s.Routine(str(heading.name), tuple(map(self.formal, formals)), tuple(declared), body, result)
        if is_untyped:
            self.data.untyped.add(routine)
        return self.at(heading.name, routine)

    def specified(self, heading: Heading, sections: tuple[Section, ...], declared: list[s.Declaration]) -> list[Formal]:
        """The formals, as ALGOL's specifications describe them. Takes those like `integer x` out of `declared`."""
        formals = list(heading.formals)
        index = {formal.name.lower(): at for at, formal in enumerate(formals)}
        for name, type_, mode in (each for section in sections if isinstance(section, list) for each in section):
            if (at := index.get(name.lower())) is None:
                cause = Message("{name} is not a parameter of {routine}.", name=name, routine=heading.name)
                raise self.error(name, cause)
            if (mode and formals[at].mode) or (type_ and formals[at].type):
                raise self.error(name, Message("the parameter {name} is specified twice.", name=name))
            formals[at] = Formal(formals[at].name, type_ or formals[at].type, mode or formals[at].mode)
        specifying = [section for section in sections if isinstance(section, Data) and section.may_specify]
        for each in (each for section in specifying for each in section.declared):
            at = index.get(each.name.lower())
            if isinstance(each, s.Variable) and at is not None and formals[at].type is None:
                formals[at] = formals[at]._replace(type=each.type)
                declared.remove(each)
        return formals

    def formal(self, formal: Formal) -> s.Parameter:
        name, type_, mode = formal
        parameter = self.at(name, s.Parameter(str(name), self.data.inferred_for(name) or type_ or s.INTEGER, mode))
        match type_:
            case None | s.ArrayType(bounds=()) | s.Signature(parameters=()):
                self.data.untyped.add(parameter)
        return parameter


def _last_dots(sections: tuple[Section, ...]) -> list[s.Skip]:
    """The dots after the last declaration, which may as well stand for the first statements."""
    dots: list[s.Skip] = []
    for section in sections:
        if isinstance(section, s.Skip):
            dots.append(section)
        else:
            dots.clear()
    return dots


def _is_named_within(routine: s.Routine) -> bool:
    return any(isinstance(each, s.Name) and each.name.lower() == routine.name.lower() for each in s.walk(routine))
