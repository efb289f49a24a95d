"""The check `run-reads`: the memory reads that some fetches take in a whole run, in which gcc's code counts them.

A probe gives the `uses`, each as a line and a name.
"""

from collections.abc import Sequence

from examgen.model.language import syntax as s
from examgen.verify.cases import Case, Finding, answering, worked_out
from examgen.verify.models.frame_structs import FrameRule, Untranslatable
from examgen.verify.models.frames_in_c import PRELUDE, Translator
from examgen.verify.models.memory_reads import SCHEMES, fetch_reads
from examgen.verify.reading.programs import UNTRANSLATED, mentions, names_in, use
from examgen.verify.tools import gcc


class Counting(Translator):
    """In place of reporting calls and returns, it prints the reads of each such fetch, under either scheme."""

    def __init__(self, case: Case) -> None:
        super().__init__(names_in(case.question), FrameRule(), None)
        self.reads: dict[s.Node, str] = {}
        for line, name in case.input["uses"]:
            reads = " ".join(str(fetch_reads(self.names, *use(self.names, line, name), scheme)) for scheme in SCHEMES)
            self.reads |= dict.fromkeys(mentions(self.names, line, name), reads)

    def report(self, event: str, routine: s.Routine) -> str:
        return ""

    def value(self, expression: s.Expression) -> str:
        reads = self.reads.get(expression.target if isinstance(expression, s.Update) else expression)
        return f'(puts("{reads}"), {super().value(expression)})' if reads else super().value(expression)


def confirm(cases: Sequence[Case]) -> list[Finding]:
    programs = list(map(_in_c, cases))
    outputs = iter(gcc.outputs(list(filter(None, programs)), PRELUDE, ()))
    return answering(cases, [next(outputs) if program else UNTRANSLATED for program in programs], _finding)


def _finding(_: Case, output: str) -> Finding:
    reads = list(map(int, output.split()))
    return worked_out([sum(reads[::2]), sum(reads[1::2])], gcc.NAME)


def _in_c(case: Case) -> str:
    try:
        return "\n".join(Counting(case).program())
    except Untranslatable:
        return ""
