import pytest

from examgen.generator.programs.building import printed_with_stop
from examgen.model.language import syntax as s
from examgen.model.language.notations import read_program

PROGRAM = "program Main; var x: integer; procedure P; begin x := 1 end; begin P; writeln(x) end."


@pytest.mark.parametrize(
    ("notation", "lines", "stop", "quoted"),
    [("pascal", 8, "  begin x := 1 end;", "x := 1"), ("c", 6, "  void P() { x = 1; }", "x = 1")],
)
def test_a_compact_body_of_one_statement_is_a_line_to_stop_at(notation, lines, stop, quoted):
    program = read_program(PROGRAM).program
    (statement,) = program.routines[0].body
    source, at = printed_with_stop(program, statement, notation, compact=True)
    assert (len(source.lines), source.lines[at.line - 1], source.quote(statement)) == (lines, stop, quoted)
    assert isinstance(read_program(source.text).statement_on(at.line), s.Assign)
