"""The keys and mistakes of `storage-class` on problems worked by hand, and its keys under gcc."""

import re
from random import Random

import pytest
from msgspec.structs import replace

from examgen.document import plain
from examgen.generator import engine
from examgen.generator.kind import LEVELS, Setting
from examgen.generator.topics import kinds_named
from examgen.generator.topics.storage_class import classify, lifetime, region
from examgen.generator.topics.storage_class.moment import Moment
from examgen.generator.topics.storage_class.replay import Move, faults
from examgen.generator.topics.storage_class.snapshot import Lifetimes
from examgen.model.native import c_storage
from examgen.model.native.c_storage import name_of
from examgen.render.formats import whole_exam
from examgen.verify.cases import Case
from examgen.verify.checks import classes, lifetimes, registers
from tests.generator.topics.confirming import assert_only_the_keys_are_confirmed
from tests.generator.worked import asked, compile_strictly, solved_by, studied, verdicts
from tests.support import at_every_level, exam, fresh_papers, marks, part, questions, statuses


def answer(kind, problem, mistake, asks):
    """A mistake that does not bear on a part leaves its answer right."""
    return " ".join({**solved_by(kind, problem, None), **solved_by(kind, problem, mistake)}[asks])


PROGRAM = """\
#define N 4
int *f(int n) {
  static int k = 1;
  int x = 2;
  int a[N];
  int v[n];
  int *p = malloc(sizeof(int));
  int *q = &x;
  return p;
}
int main(void) {
  int m = 3;
  free(f(m));
  return 0;
}"""


def about(kind, names):
    """The problem at the return of `f`, with only these things to ask about."""
    problem = studied(f"storage-class:{kind}", PROGRAM, 9)
    things = {name_of(thing): thing for thing in problem.things}
    return replace(problem, things=[things[name] for name in names.split()])


@pytest.mark.parametrize(
    ("mistake", "classes", "outliving"),
    [
        (None, "static semi-static semi-dynamic semi-static dynamic semi-static", "k *p m"),
        ("static-local-on-stack", "semi-static semi-static semi-dynamic semi-static dynamic semi-static", "*p m"),
        ("macro-as-variable", "static semi-dynamic semi-dynamic semi-static dynamic semi-static", "k *p m"),
        ("run-time-array-on-heap", "static semi-static dynamic semi-static dynamic semi-static", "k v *p m"),
        ("pointer-as-target", "static semi-static semi-dynamic dynamic dynamic semi-static", "k p *p m"),
        ("target-as-pointer", "static semi-static semi-dynamic semi-static semi-static semi-static", "k m"),
        ("main-is-static", "static semi-static semi-dynamic semi-static dynamic static", "k *p m"),
    ],
)
def test_classes(mistake, classes, outliving):
    problem = about("classify", "k a v p *p m")
    assert answer(classify, problem, mistake, "classes") == classes
    assert answer(classify, problem, mistake, "outliving") == outliving


@pytest.mark.parametrize(
    ("mistake", "regions", "in_memory"),
    [
        (None, "code static stack stack heap stack", "x a v"),
        ("static-local-on-stack", "code stack stack stack heap stack", "x a v"),
        ("run-time-array-on-heap", "code static heap stack heap stack", "x a v"),
        ("pointer-as-target", "code static stack heap heap stack", "x a v"),
        ("target-as-pointer", "code static stack stack stack stack", "x a v"),
        ("targets-on-heap", "code static stack stack heap heap", "x a v"),
        ("address-ignored", "code static stack stack heap stack", "a v"),
        ("pointers-need-memory", "code static stack stack heap stack", "x a v p q"),
    ],
)
def test_regions(mistake, regions, in_memory):
    assert answer(region, about("region", "f k v p *p *q"), mistake, "regions") == regions
    assert answer(region, about("region", "n x a v p q"), mistake, "in-memory") == in_memory


POINTERS = """\
int *f(void) { static int x = 1; return &x; }
void g(int *a) { a = malloc(sizeof(int)); }
int main(void) {
  int *p = malloc(sizeof(int));  /* A */
  int *q = p;
  free(p);
  int *r = malloc(sizeof(int));  /* B */
  { int y = 2; r = &y; }
  int *s = f();
  int *t = malloc(sizeof(int));  /* C */
  g(t);  /* D */
  return 0;
}"""


@pytest.mark.parametrize(
    ("mistake", "asks", "expected"),
    [
        (None, "dangling", "p q r"),
        ("alias-missed", "dangling", "p r"),
        ("local-lives-on", "dangling", "p q"),
        ("static-local-on-stack", "dangling", "p q r s"),
        (None, "leaked", "B D"),
        ("unfreed-is-leaked", "leaked", "B C D"),
        ("block-ends-with-pointer", "leaked", "B"),
        ("pointer-by-reference", "leaked", "B C"),
    ],
)
def test_lifetimes(mistake, asks, expected):
    assert answer(lifetime, studied("storage-class:lifetime", POINTERS), mistake, asks) == expected


@pytest.mark.parametrize(
    ("kind", "asks", "spellings"),
    [
        ("classify", "classes", {"semi-static": "Semi static", "semi-dynamic": "semidynamic"}),
        (
            "classify",
            "classes",
            {"static": "静态", "semi-static": "半静态", "semi-dynamic": "半动态变量", "dynamic": "动态"},
        ),
        ("region", "regions", {"static": "static data", "code": "text"}),
        ("region", "regions", {"static": "静态数据区", "code": "代码区", "stack": "栈", "heap": "堆"}),
    ],
)
def test_choices_may_be_spelled_otherwise(kind, asks, spellings):
    for question in questions(f"storage-class:{kind}", 10):
        asked = part(question, asks)
        entries = [spellings.get(entry, entry) for entry in asked.accept[0]]
        for separator in (" ", ", ", "、"):
            assert marks(question, **{asks: separator.join(entries)})[asks].verdict == "right"


@pytest.mark.needs("gcc")
@pytest.mark.parametrize("kind", ["classify", "region", "lifetime"])
def test_the_programs_compile(kind):
    programs = [paper.questions[0].program for paper in at_every_level(f"storage-class:{kind}", 10)]
    assert compile_strictly(programs, "-Wno-unused") == ""


@pytest.mark.needs("gcc")
@pytest.mark.parametrize("level", ["medium", "hard"])
@pytest.mark.parametrize("kind", ["classify", "region", "lifetime"])
def test_gcc_confirms_the_keys_and_refutes_every_trap(kind, level):
    assert_only_the_keys_are_confirmed(questions(f"storage-class:{kind}", 1, level)[0])


@pytest.mark.needs("gcc")
@pytest.mark.parametrize(
    ("reads", "expected"),
    [
        ("classes", "static semi-static semi-dynamic semi-static dynamic semi-static"),
        ("outliving", "k *p m"),
        ("copies", str(1 + 3 * 4 + (6 + 3 + 2))),
    ],
)
def test_gcc_on_the_classes_worked_by_hand(reads, expected):
    given = {"program": PROGRAM, "function": "f", "line": 9, "things": ["k", "a", "v", "p", "*p", "m"]}
    input = given | {"reads": reads, "elsewhere": {"m": 12}, "counted": ["k", "a", "v"], "calls": [6, 3, 2]}
    assert [each.answer for each in classes.confirm([Case(None, input)])] == [expected.split()]


@pytest.mark.needs("gcc")
def test_gcc_on_the_locals_that_need_memory():
    input = {"program": PROGRAM, "function": "f", "variables": ["n", "x", "a", "v", "p", "q"]}
    assert [each.answer for each in registers.confirm([Case(None, input)])] == [["x", "a", "v"]]


@pytest.mark.needs("gcc")
def test_gcc_notices_a_wrong_region(monkeypatch):
    monkeypatch.setitem(c_storage.HOMES, "static", "heap")
    for paper in fresh_papers("storage-class:region", 3, "easy"):
        assert verdicts(paper.questions[0])["regions"] == "differs"


@pytest.mark.needs("gcc")
def test_gcc_notices_a_wrong_lifetime(monkeypatch):
    monkeypatch.setattr(Lifetimes, "leaked", lambda lifetimes: [])
    assert "differs" in statuses(fresh_papers("storage-class:lifetime", 2, "easy"))


@pytest.mark.parametrize("level", LEVELS)
def test_the_dynamic_block_is_resized(level):
    for question in questions("storage-class:classify", 10, level):
        assert re.search(r"(\w+) = realloc\(\1, \(i \+ 1\)", question.program)


@pytest.mark.parametrize(("mistake", "ints"), [(None, 1 + 3 + 12 + 14), ("static-local-on-stack", 3 + 3 + 12 + 14)])
def test_a_recursion_copies_all_but_the_static_variables(mistake, ints):
    problem = studied("storage-class:classify", PROGRAM.replace("v[n]", "v[n + 1]"), 9)
    assert solved_by(classify, replace(problem, calls=(6, 3, 2)), mistake)["copies"] == [ints]


def test_what_a_deletion_leaves():
    """p = make; q = p; p = push(p); free(q); r = make; r = local. The first node goes, and the third leaks."""
    moves = [("make", "p"), ("copy", "q", "p"), ("make", "p", "p"), ("free", "q"), ("make", "r"), ("local", "r")]
    moves = [Move(*each) for each in moves]
    assert faults(moves) == (["q", "r"], [4])
    assert faults(moves, without=2) == (["p", "q", "r"], [4])
    assert faults(moves, without=3) == (["r"], [4])
    assert faults(moves, without=5) == (["q"], [])
    assert faults([*moves, Move("free", "q")]) is None
    assert faults([Move("static", "p"), Move("free", "p")]) is None


@pytest.mark.parametrize("level", LEVELS)
def test_following_the_moves_says_what_running_the_program_does(level):
    (name,) = kinds_named("storage-class:lifetime")
    for seed in range(15):
        problem = engine.draw(name, Setting(level), Random(seed)).problem
        run = replace(problem, moment=Moment(problem.moment.file))
        assert asked(str(name), run, Setting(level)) == asked(str(name), problem, Setting(level))


@pytest.mark.parametrize("level", LEVELS)
def test_each_deletion_leaves_what_a_run_without_that_line_does(level):
    (name,) = kinds_named("storage-class:lifetime")
    for seed in range(6):
        problem = engine.draw(name, Setting(level), Random(seed)).problem
        for move, left in problem.deletions.items():
            lines = problem.text.split("\n")
            del lines[problem.line(move) - 1]
            run = lifetime.solve(studied(str(name), "\n".join(lines)))
            assert (run["dangling"], len(run["leaked"])) == (left.dangling, len(left.leaked))


@pytest.mark.needs("gcc")
def test_gcc_confirms_a_probe_that_letters_the_blocks_by_their_lines():
    """As those of format 1 do. Here the later line allocates first."""
    program = "void f(void) {\n  malloc(4);\n}\nint main(void) {\n  int *p = malloc(4);\n  f();\n  return 0;\n}"
    input = {"reads": "leaked", "line": 7, "pointers": ["p"], "blocks": [[2, "A"], [5, "B"]], "program": program}
    assert [each.answer for each in lifetimes.confirm([Case(None, input)])] == [["A"]]


def test_a_chinese_paper_prints_its_keys_in_chinese():
    made = exam("storage-class:region", lang="zh")
    regions = part(made.papers[0].questions[0], "regions")
    chinese = {"code": "代码区", "static": "静态数据区", "stack": "栈", "heap": "堆"}
    key = " ".join(chinese[name] for name in regions.accept[0])
    assert f"**{key}**" in whole_exam(made, "markdown")
    assert key in plain(marks(made.papers[0].questions[0], "zh")["regions"].feedback[0])
