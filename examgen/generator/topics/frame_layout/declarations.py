"""Programs of which only the declarations are shown, since the layout of a frame needs no more."""

import re
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from examgen.document import Listing
from examgen.generator.kind import Setting
from examgen.generator.programs import building as b
from examgen.model.language import syntax as s
from examgen.model.language.source import Source


class Purpose(NamedTuple):
    """The names in one program. Each field but the first holds several, of which the first few are used."""

    table: str
    main: str
    """Its table, and then its integers."""
    parameters: str
    """The procedure's name, its two tables, its reference to an integer, and then its integers."""
    variables: str
    """The procedure's two arrays, its matrix, its two-cell number, and then its integers."""
    function: str
    """The function's name, its array, its two parameters, and then its integers."""


PURPOSES = [
    Purpose(
        "Marks",
        "exam pupils top",
        "Grade mark bonus best n pass",
        "tally cutoff byGroup sum i band",
        "Scale curve raw most k step",
    ),
    Purpose(
        "Vector",
        "keys size swaps",
        "Sort a order moves lo hi",
        "buffer runs bucket work mid k",
        "Digit power key place d rest",
    ),
    Purpose(
        "Line",
        "draft len words",
        "Wrap chars style rows n width",
        "token breaks cost hash col gap",
        "Measure kern start stop w c",
    ),
    Purpose(
        "Weights",
        "goods items room",
        "Pack load price gain n limit",
        "taken spare best bound i slack",
        "Worth ratio item space v j",
    ),
    Purpose(
        "Series",
        "rain days wettest",
        "Smooth level gauge peak n span",
        "window trend byWeek total day dry",
        "Median sorted day span m j",
    ),
    Purpose(
        "Edges",
        "roads towns hops",
        "Route link toll steps src dest",
        "queue seen dist miles head tail",
        "Nearest heap town reach u d",
    ),
    Purpose(
        "Ledger",
        "sales months tax",
        "Audit entry quota errors n year",
        "refund due byShop cents m flag",
        "Rebate rate amount tier r t",
    ),
    Purpose(
        "Signal",
        "sound frames gain",
        "Filter wave mask clips n shift",
        "taps delay bank energy t acc",
        "Clamp steps level bits q r",
    ),
]


class Declarer:
    """Medium adds references and a function, and hard a matrix and a two-cell number."""

    def __init__(self, random: Random, setting: Setting) -> None:
        self.random, self.setting, self.purpose = random, setting, random.choice(PURPOSES)

    def array(self, *extents: int) -> s.ArrayType:
        lowers = [self.random.choice((0, 1, 1, 1, 2, 5)) * (self.setting.syntax != "c") for _ in extents]
        return b.array(*((lower, lower + extent - 1) for lower, extent in zip(lowers, extents, strict=True)))

    def some(self, names: list[str]) -> list[str]:
        return names[: self.random.randint(1, len(names))]

    def program(self) -> s.Routine:
        """Its routines are the procedure and, inside it or before it, the other one."""
        random, purpose = self.random, self.purpose
        table, *integers = purpose.main.split()
        variables = [s.Variable(table, s.Name(purpose.table)), *map(s.Variable, self.some(integers))]
        routines = [self.procedure()]
        if not self.setting.short:
            other, (procedure,) = self.other(), routines
            if random.random() < 0.35 and self.setting.convention.has_static_link:
                routines = [replace(procedure, declarations=(*procedure.declarations, other))]
            else:
                routines.insert(random.randint(0, 1), other)
        definition = s.TypeDefinition(purpose.table, self.array(random.randint(6, 40)))
        return s.Routine("Main", (), (definition, *variables, *routines), (s.Skip(),))

    def procedure(self) -> s.Routine:
        random, level = self.random, self.setting.difficulty
        name, shared, copied, lent, *values = self.purpose.parameters.split()
        first, second, matrix, wide, *integers = self.purpose.variables.split()
        parameters = [s.Parameter(each) for each in self.some(values)]
        if level != "easy":
            parameters.insert(0, s.Parameter(shared, s.Name(self.purpose.table), "reference"))
        # A C programmer would not expect an array to be copied.
        if level == "hard" and random.random() < 0.6 and self.setting.syntax != "c":
            parameters.insert(1, s.Parameter(copied, s.Name(self.purpose.table)))
        elif level != "easy" and random.random() < 0.4:
            parameters.append(s.Parameter(lent, s.INTEGER, "reference"))
        opening, other = (s.Variable(each, self.array(random.randint(4, 24))) for each in (first, second))
        others = [other, *map(s.Variable, integers)]
        if level == "hard":
            opening = s.Variable(matrix, self.array(*random.sample(range(3, 8), 2)))
            others[1:] = s.Variable(wide, s.Scalar("int64")), others[1]
        return s.Routine(name, tuple(parameters), (opening, *random.sample(others, len(others))), (s.Skip(),))

    def other(self) -> s.Routine:
        name, array, *names = self.purpose.function.split()
        variables = [*map(s.Variable, self.some(names[2:])), s.Variable(array, self.array(self.random.randint(3, 12)))]
        parameters = tuple(map(s.Parameter, self.some(names[:2])))
        result = None if self.setting.difficulty == "easy" else s.INTEGER
        return s.Routine(name, parameters, tuple(variables), (s.Skip(),), result)


def declarations_listing(source: Source) -> Listing:
    """Pascal has no way to leave statements out, so its empty bodies get their dots here."""
    return Listing(re.sub(r"begin\s+end", "begin ... end", source.text).replace("\n\n", "\n"), source.notation)
