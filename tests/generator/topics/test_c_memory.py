"""The keys and mistakes of `c-memory` on problems worked by hand, and its programs under gcc."""

from functools import partial
from random import Random

import pytest
from msgspec.structs import replace

from examgen.generator import engine
from examgen.generator.kind import LEVELS, Setting
from examgen.generator.topics import kinds_named
from examgen.generator.topics.c_memory import data, frame, static_local, static_runs
from examgen.generator.topics.c_memory.static_beliefs import InitialisedAgain
from examgen.model.stack.rules import Rules
from examgen.verify.cases import Case
from examgen.verify.checks import made_static
from tests.generator.topics.confirming import assert_only_the_keys_are_confirmed
from tests.generator.worked import asked, c_file, compile_strictly, solved_by
from tests.support import at_every_level, fresh_papers, marks, part, questions, statuses


def low_bytes(addresses):
    return " ".join(address[-2:] for address in addresses)


def test_a_frame_holds_parameters_right_to_left_and_then_the_locals_of_every_block():
    file = c_file("void f(int a, int b) { int c1, d1; if (a) { int c2, d2; } }\nint main(void) { return 0; }")
    key = frame.solve(frame.Problem(file, file.functions["f"], 0x70000008))
    assert key["parameter-addresses"] == ["0x70000000", "0x70000004"]
    assert key["local-addresses"] == ["0x6FFFFFFC", "0x6FFFFFF8", "0x6FFFFFF4", "0x6FFFFFF0"]
    assert key["frame-size"] == [24]


MIXED = c_file("""\
void f(int a, char b) {
  static int calls = 0;
  if (a) { short p[3]; } else { double q; }
  char r;
}
int main(void) { return 0; }""")
FRAME = frame.Problem(MIXED, MIXED.functions["f"], 0x70000040, asks_element=True)


@pytest.mark.parametrize(
    ("mistake", "parameters", "locals_", "size", "element"),
    [
        (None, "38 3F", "32 28 27", 25, "36"),
        ("parameters-left-to-right", "3C 3B", "34 28 27", 25, "38"),
        ("blocks-allocated-late", "38 3F", "30 28 37", 24, "34"),
        ("no-alignment", "3B 3F", "35 2D 2C", 20, "39"),
        ("static-local-in-frame", "38 3F", "2E 20 1F", 33, "32"),
    ],
)
def test_a_frame_with_padding(mistake, parameters, locals_, size, element):
    answers = solved_by(frame, FRAME, mistake)
    assert low_bytes(answers["parameter-addresses"]) == parameters
    assert low_bytes(answers["local-addresses"]) == locals_
    assert answers["frame-size"] == [size]
    assert low_bytes(answers["element-address"]) == element


CALLED = c_file("""\
int f(char *s, int n) {
  short k = 0;
  while (n > 0) { char c = s[n]; n--; }
  int r = k;
  return r;
}""")
CALL = frame.Problem(CALLED, CALLED.functions["f"], 0x70000040, saved=1, asks_links=True)
CALL = replace(CALL, sighting=(CALL.locals[1], 0x70000005))


@pytest.mark.parametrize(
    ("mistake", "asks", "expected"),
    [
        (None, "parameter-addresses", "38 3C"),
        (None, "link-addresses", "34 30"),
        (None, "local-addresses", "2A 29 24"),
        (None, "return-slot", "10"),
        ("links-swapped", "link-addresses", "30 34"),
        ("links-forgotten", "local-addresses", "32 31 2C"),
        ("blocks-allocated-late", "local-addresses", "2A 23 24"),
    ],
)
def test_a_call_pushes_its_links_and_a_register_between_arguments_and_locals(mistake, asks, expected):
    assert low_bytes(solved_by(frame, CALL, mistake)[asks]) == expected


def test_a_wrong_frame_pointer_is_carried_to_the_locals_of_a_short_question():
    question = asked("c-memory:frame", CALL, Setting(size="short"))
    typed = {"link_addresses": "0x70000038 0x70000034", "local_addresses": "0x7000002E 0x7000002D 0x70000028"}
    assert marks(question, **typed)["local-addresses"].score >= part(question, "local-addresses").points / 2
    assert marks(question, local_addresses=typed["local_addresses"])["local-addresses"].score == 0


def test_descending_elements_put_the_last_at_the_address_of_the_array():
    assert solved_by(frame, FRAME, "elements-descend") == {"element-address": ["0x70000032"]}


DATA = data.Problem(
    c_file(r"""char c;
char *s = "hi\n";
void g(void);
void f(void) { static short k; int t; puts("yes"); /* "no literal" */ }
double d;
int main(void) { printf("hi\n"); return 0; }
void g(void) { puts("no"); }"""),
    0x400000,
    0x500000,
    0x10000000,
    dict.fromkeys(["f", "g", "main"], 4),
)


@pytest.mark.parametrize(
    ("mistake", "asks", "expected"),
    [
        (None, "function-addresses", "00 08 04"),
        ("prototype-counted", "function-addresses", "04 00 08"),
        (None, "string-addresses", "00 04 00 08"),
        ("strings-not-shared", "string-addresses", "00 04 08 0C"),
        ("nul-forgotten", "string-addresses", "00 03 00 06"),
        ("escape-counted-twice", "string-addresses", "00 05 00 09"),
        (None, "data-addresses", "00 04 08 10"),
        ("static-locals-last", "data-addresses", "00 04 10 08"),
        ("no-alignment", "data-addresses", "00 01 05 07"),
    ],
)
def test_code_strings_and_data(mistake, asks, expected):
    assert low_bytes(solved_by(data, DATA, mistake)[asks]) == expected


SECTIONS = data.Problem(
    c_file("""\
short misses;
char flag = 1;
int f(int n) { static char tries; static short id = 2; return n; }
char *title = "ab";
int main(void) { puts("c"); return 0; }"""),
    0x400000,
    0x400030,
    0x10000000,
    {"f": 20, "main": 28},
    has_sections=True,
)


def test_variables_with_no_initialiser_follow_the_others():
    question = asked("c-memory:data", SECTIONS)
    assert part(question, "sections").key == "text data data bss data rodata bss"
    assert low_bytes(part(question, "function-addresses").accept[0]) == "00 14"
    assert low_bytes(part(question, "data-addresses").accept[0]) == "08 00 0A 02 04"
    assert marks(question, sections=".text .data, .data .bss 数据段 .rodata BSS")["sections"].verdict == "right"


def test_a_wrong_address_of_the_last_function_is_carried_to_the_literals():
    question, strings = asked("c-memory:data", SECTIONS), {"string_addresses": "0x400034 0x400037"}
    assert marks(question, **strings)["string-addresses"].score == 0
    assert marks(question, function_addresses="0x400000 0x400018", **strings)["string-addresses"].score > 0


@pytest.mark.needs("gcc", "clang")
@pytest.mark.parametrize(("kind", "problem"), [("frame", CALL), ("data", SECTIONS)])
def test_the_checks_confirm_the_addresses_worked_by_hand_and_refute_the_mistakes(kind, problem):
    assert_only_the_keys_are_confirmed(asked(f"c-memory:{kind}", problem))


@pytest.mark.needs("gcc", "clang")
@pytest.mark.parametrize(("kind", "level"), [("frame", "hard"), ("data", "hard"), ("static-local", "medium")])
def test_the_checks_refute_every_trap(kind, level):
    assert_only_the_keys_are_confirmed(questions(f"c-memory:{kind}", 1, level)[0])


COUNTERS = c_file(r"""void f(int n) {
  static int s = 1;
  int k = 2;
  k = k + n;
  s = s + k;
  if (n > 1) f(n - 1);
  printf("%d\n", s);
}
void g(int n) {
  static int s = 5;
  int k = 2;
  k = k + n;
  s = s + k;
  printf("%d\n", s);
}
int main(void) { f(2); g(1); f(1); return 0; }""")


@pytest.mark.parametrize(
    ("mistake", "output"),
    [
        (None, [8, 8, 8, 11]),
        ("static-initialised-again", [4, 4, 8, 4]),
        ("copy-in-each-call", [4, 5, 8, 4]),
        ("local-keeps-value", [10, 10, 8, 16]),
        ("statics-share-a-name", [8, 8, 11, 14]),
    ],
)
def test_static_locals(mistake, output):
    problem = static_runs.posed(COUNTERS)
    assert solved_by(static_local, problem, mistake)["output"] == output


@pytest.mark.parametrize("level", LEVELS)
def test_a_rehearsal_agrees_with_the_machine(level):
    (name,) = kinds_named("c-memory:static-local")
    for seed in range(10):
        drawn = engine.draw(name, Setting(level), Random(seed))
        run = engine.solve(name, Setting(level), replace(drawn.problem, script=None), ())
        assert drawn.wrong == run.wrong
        assert drawn.problem.script.rehearsed() == static_runs.results(drawn.problem)


TWO_TOTALS = r"""int f(int n) {
  static int s = 1;
  int k = 2;
  k += n; s += k; return s;
}
int g(int n) {
  int k = 3;
  static int s = 0;
  k *= n; s += k; return s;
}
int main(void) {
  printf("%d\n", f(1)); printf("%d\n", g(2)); printf("%d\n", f(4)); printf("%d\n", g(5));
}"""


@pytest.mark.needs("gcc")
@pytest.mark.parametrize(("f", "g", "statics"), [(7, 30, "C"), (8, 36, "BCD"), (11, 21, "ABD"), (10, 15, "A")])
def test_gcc_finds_the_variables_that_were_made_static(f, g, statics):
    """With neither static, only s, only k, or both, f ends with 7, 10, 8 or 11, and g with 15, 21, 30 or 36."""
    input = {"program": TWO_TOTALS, "lines": [2, 3, 7, 8], "results": [["f", f], ["g", g]]}
    assert [each.answer for each in made_static.confirm([Case(None, input)])] == [list(statics)]


def test_addresses_may_be_decimal_or_lack_their_prefix():
    question = questions("c-memory:frame")[0]
    key = part(question, "local-addresses").accept[0]
    for typed in (" ".join(str(int(each, 16)) for each in key), ", ".join(each[2:].lower() for each in key)):
        assert marks(question, local_addresses=typed)["local-addresses"].verdict == "right"


@pytest.mark.needs("gcc")
@pytest.mark.parametrize("kind", ["frame", "data", "static-local"])
def test_the_programs_compile_without_a_warning(kind):
    programs = [paper.questions[0].program for paper in at_every_level(f"c-memory:{kind}", 10)]
    assert compile_strictly(programs, "-Wextra") == ""


@pytest.mark.needs("gcc")
def test_gcc_notices_a_broken_rule(monkeypatch):
    monkeypatch.setattr(static_local, "posed", partial(static_local.posed, rules=Rules(storage=InitialisedAgain)))
    monkeypatch.setattr(type(static_local.KIND), "traps", lambda *_: [])
    assert statuses(fresh_papers("c-memory:static-local", 3, "easy")) == {"differs"}
