"""What every printer shares: lines of text, and the line that each node lands on."""

from examgen.model.language.source import Notation, Source
from examgen.model.language.syntax import Node, Parameter, Routine, Statement, Variable

MODE_WORDS = {
    None: "",
    "reference": "var ",
    "value": "value ",
    "result": "result ",
    "value-result": "value result ",
    "name": "name ",
}


class Printer:
    notation: Notation
    step = "  "

    def __init__(self) -> None:
        self.lines: list[str] = []
        self.positions: dict[Node, tuple[int, int]] = {}
        self.statements: dict[int, Statement] = {}

    def mark(self, node: Node) -> None:
        """Notes that the node is on the line that comes next."""
        self.positions[node] = len(self.lines) + 1, 0

    def begin(self, statement: Statement) -> None:
        self.mark(statement)
        self.statements[len(self.lines) + 1] = statement

    def emit(self, level: int, text: str) -> None:
        self.lines.append(self.step * level + text)

    def blank(self) -> None:
        if self.lines[-1]:
            self.lines.append("")

    def source(self, program: Routine) -> Source:
        return Source(program, "\n".join(self.lines), self.notation, self.positions, self.statements)


def alike(first: Variable | Parameter, second: Node | None) -> bool:
    """Whether two names can share one declaration, as in `x, y: integer`."""
    if not isinstance(second, Variable | Parameter) or getattr(first, "mode", None) != getattr(second, "mode", None):
        return False
    return first.type is second.type or repr(first.type) == repr(second.type)
