"""A sketch to work through by hand: Main calls P, which calls R, which calls P, which calls Q."""

from examgen.exam import Stop
from examgen.generator.programs.running import observe
from examgen.generator.programs.scene import Scene
from examgen.model.language.notations import print_program, read_program
from examgen.model.stack.convention import STANDARD
from examgen.model.stack.rules import Rules

PROGRAM = """program Main(output);
var i, j, step: integer;
  procedure P;
  var j, k: integer;
    procedure Q(n: integer);
    begin
      if step = 0 then writeln(i, j, k, n)
    end;
    procedure R;
    begin
      step := 2; P
    end;
  begin
    if step = 1 then R
    else Q(1)
  end;
begin
  step := 1; P
end."""


def sketch(**rules):
    """The scene, and each use of a variable under its routine and its name."""
    source = print_program(read_program(PROGRAM).program, "pascal")
    stop = Stop(source.line(source.program.routines[0].routines[0].body[0]))
    scene = Scene(observe(source, STANDARD, stop, Rules(**rules)), is_sketch=True)
    return scene, {(use.user.name, use.key): use for use in scene.uses}
