"""Small banks and blueprints, written into a folder."""

from textwrap import indent

from examgen.generator.blueprint_file import load_blueprint
from examgen.generator.dealer import make_exam

ALIAS = """\
program Main(output);
var Total, g: integer;
  procedure Grow(x: integer);
  begin
    X := x + 3;
    TOTAL := total * 2
  end;
begin
  total := 4; g := 1;
  grow(Total);
  writeln('g is ', g, ' and then ', total)
end."""
BY_MODES = "{topic: parameter-passing, modes: [value, reference]}"


def bank(folder, *asks, program=ALIAS, more="vary: {}"):
    """A bank of one program, which starts on line 5 of the file."""
    listed = "".join(f"      - {ask}\n" for ask in asks or [BY_MODES])
    text = f"programs:\n  - id: alias\n    {more}\n    program: |\n{indent(program, ' ' * 6)}\n    ask:\n{listed}"
    (folder / "bank.yaml").write_text(text, "utf-8")
    return str(folder / "bank.yaml")


def blueprint(folder, *entries):
    (folder / "exam.yaml").write_text("questions:\n" + "".join(f"  - {entry}\n" for entry in entries))
    return load_blueprint(str(folder / "exam.yaml"))


def first_questions(file, papers=1):
    return [paper.questions[0] for paper in make_exam(load_blueprint(file), "tests", papers).papers]
