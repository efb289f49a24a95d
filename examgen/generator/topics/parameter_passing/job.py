"""A procedure of a few lines that does one job, with a call on which the modes part ways.

One argument is used after a variable in it has changed, which tells name from reference. The procedure also uses a
passed variable under its own name, which tells reference from value-result.
"""

from collections.abc import Sequence
from typing import NamedTuple

from examgen.generator.programs.building import Operand, array, assign, call, element, writeln
from examgen.model.language import syntax as s


class Job(NamedTuple):
    procedure: str
    arguments: dict[str, Operand]
    """Under their parameters."""
    body: Sequence[s.Statement]
    start: dict[str, int]
    """The simple variables that the main program sets, with their values."""
    printed: Sequence[str]
    """Those that it prints, before the whole of its array if it has one."""
    array: str = ""
    cells: dict[int, int] | None = None
    local: str = ""

    def program(self) -> s.Routine:
        cells = sorted((self.cells or {}).items())
        variables = [s.Variable(name) for name in dict.fromkeys([*self.start, *self.printed])]
        if cells:
            variables.append(s.Variable(self.array, array((cells[0][0], cells[-1][0]))))
        local = (s.Variable(self.local),) if self.local else ()
        procedure = s.Routine(self.procedure, tuple(map(s.Parameter, self.arguments)), local, tuple(self.body))
        body: s.Body = (
            *(assign(*each) for each in self.start.items()),
            *(assign(element(self.array, at), value) for at, value in cells),
            call(self.procedure, *self.arguments.values()),
            writeln(*self.printed, *(element(self.array, at) for at, _ in cells)),
        )
        return s.Routine("Main", (), (*variables, procedure), body)
