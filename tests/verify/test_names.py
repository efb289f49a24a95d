from examgen.model.language import syntax as s
from examgen.model.language.notations import read_program
from examgen.verify.reading.names import Names

PROGRAM = """program main;
type count = integer; pair = record x, z: integer end;
var x, y: count; r: pair;
procedure p(y: integer);
  procedure q;
  var x: integer;
  begin
    X := y;
    later
  end;
begin
  x := 1;
  q
end;
procedure later;
begin
  with r do x := y
end;
begin
  p(abs(y))
end."""


def test_a_name_means_its_nearest_declaration():
    source = read_program(PROGRAM, notation="pascal")
    names = Names(source)

    def owners(line):
        found = [names.meaning(node) for node in s.walk(source.statement_on(line)) if isinstance(node, s.Name)]
        return [each and names.owner(each).name for each in found]

    assert {line: owners(line) for line in (8, 9, 12, 13, 17, 20)} == {
        8: ["q", "p"],
        9: ["main"],
        12: ["main"],
        13: ["p"],
        17: ["main", None, "main"],
        20: ["main", None, "main"],
    }
    assert {each.name: names.depth(each) for each in names.routines} == {"main": 0, "p": 1, "q": 2, "later": 1}
    assert names.type(source.program.variables[0].type).name == "integer"
