import pytest

from examgen.errors import ExamgenError
from examgen.generator.programs.building import array, assign, binary, call, element, writeln
from examgen.model.language import syntax as s
from examgen.model.language.javascript.printer import let_loop, print_javascript
from examgen.model.stack.compiler import compile_program
from examgen.model.stack.machine import Machine
from examgen.model.stack.rules import Rules
from examgen.model.stack.storage import Heap, Stack
from examgen.verify.tools.running import run_tool, scratch

GIVES_NUMBER = s.Signature((), s.INTEGER)
COUNTERS = """function make(n) {
  let count = n;
  function next() {
    count = count + 1;
    return count;
  }
  return next;
}

const a = make(10);
const b = make(20);
console.log(a(), b(), a());"""
LOOP = """const fs = [];
for (KEYWORD i = 1; i <= 2; i++) {
  fs[i] = function get() {
    return i;
  };
}
console.log(fs[1](), fs[2]());"""


def counters():
    step = s.Routine("next", (), (), (assign("count", binary("count", "+", 1)), assign("next", "count")), s.INTEGER)
    body = (assign("count", "n"), assign("make", "next"))
    make = s.Routine("make", (s.Parameter("n"),), (s.Variable("count"), step), body, GIVES_NUMBER)
    declarations = (s.Variable("a", GIVES_NUMBER), s.Variable("b", GIVES_NUMBER), make)
    body = (assign("a", call("make", 10)), assign("b", call("make", 20)), writeln(*map(call, "aba")))
    return print_javascript(s.Routine("script", (), declarations, body))


def loop(keyword):
    get, store = s.Routine("get", (), (), (assign("get", "i"),), s.INTEGER), assign(element("fs", "i"), "get")
    if keyword == "let":
        *declarations, filling = let_loop("i", 1, 2, (get,), (store,))
    else:
        *declarations, filling = s.Variable("i"), get, s.For(s.Name("i"), s.Number(1), s.Number(2), (store,))
    functions = s.Variable("fs", array((1, 2), of=GIVES_NUMBER))
    shown = writeln(s.Call(element("fs", 1)), s.Call(element("fs", 2)))
    return print_javascript(s.Routine("script", (), (functions, *declarations), (filling, shown)))


def output(source, storage=Heap):
    machine = Machine(compile_program(source, rules=Rules(storage=storage)))
    machine.run()
    return machine.output


programs = pytest.mark.parametrize(
    ("source", "text", "printed"),
    [
        (counters(), COUNTERS, [11, 21, 12]),
        (loop("var"), LOOP.replace("KEYWORD", "var"), [3, 3]),
        (loop("let"), LOOP.replace("KEYWORD", "let"), [1, 2]),
    ],
    ids=["counters", "var", "let"],
)


@programs
def test_closures_keep_their_frames(source, text, printed):
    assert source.text == text
    assert output(source) == printed


@pytest.mark.needs("node")
@programs
def test_node_runs_the_text_as_it_is_printed(source, text, printed):
    with scratch({"main.js": source.text}) as folder:
        assert run_tool(["node", "main.js"], folder).split() == list(map(str, printed))


def test_on_a_stack_a_closure_cannot_outlive_its_frame():
    with pytest.raises(ExamgenError, match="this calls next, but make has returned"):
        output(counters(), Stack)
