import re
import subprocess
from pathlib import Path

import pytest
import yaml
from hypothesis import given
from msgspec.structs import replace

from examgen.errors import ExamgenError
from examgen.generator.topics import all_kinds, load_kind
from examgen.model.language import notations
from examgen.model.language import syntax as s
from examgen.model.language.braces.printer import programs
from examgen.model.language.braces.printer.programs import print_c
from examgen.model.language.notations import read_program
from examgen.model.language.printing import Unprintable
from examgen.model.language.recognising import recognise
from examgen.model.stack.calls import after_calls
from examgen.model.stack.rules import named_rules
from examgen.verify.tools.running import values_in
from tests.model.causes import has_chinese
from tests.model.language.trees import c_programs
from tests.support import fresh_papers, run

FORMS = yaml.safe_load(Path(__file__).with_name("c_forms.yaml").read_text("utf-8"))
HEADERS = "".join(f"#include <{each}.h>\n" for each in ("stdio", "stdbool", "stddef", "stdint", "stdlib"))
RULES = {
    "static": named_rules(),
    "dynamic": named_rules("dynamic"),
    "dynamic shallow": named_rules("dynamic", "shallow"),
    "reference": named_rules(passing="reference"),
    "name": named_rules(passing="name"),
}


@pytest.mark.parametrize("name", FORMS["real"])
def test_real_c(name):
    assert repr(run(FORMS["real"][name]["text"]).output) == repr(FORMS["real"][name]["output"])


@pytest.mark.needs("gcc")
@pytest.mark.parametrize("name", FORMS["real"])
def test_gcc_writes_the_same(name, tmp_path):
    text = HEADERS + FORMS["real"][name]["text"]
    subprocess.run(["gcc", "-std=gnu11", "-w", "-xc", "-"], input=text, text=True, cwd=tmp_path, check=True)
    printed = subprocess.run([tmp_path / "a.out"], capture_output=True, text=True, check=True).stdout
    assert values_in(printed) == values_in(str(FORMS["real"][name]["output"]))


@pytest.mark.parametrize("name", FORMS["loose"])
def test_textbook_forms(name):
    expected = dict(FORMS["loose"][name])
    text = expected.pop("text")
    assert {rules: run(text, RULES[rules]).output for rules in expected} == expected


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("x = x++;", "undefined"),
        ("a[x] = x++;", "undefined"),
        ('printf("%d %d", x++, x);', "undefined"),
        ("int *p = a; *p = (*p)++;", "undefined"),
        ("int *p = a; x = p[0]++ + *p;", "undefined"),
        ("struct { int n; } r = {1}, *p = &r; x = p->n++ * (*p).n;", "undefined"),
        ("int &r;", "a reference is given its variable at once"),
        ("int *const p = a; p++;", "p is constant"),
        ("const int k = x; k++;", "k is constant"),
        ("x++; int x;", "x is already declared"),
        ("static int k = x;", "before the run"),
        ("int b[2] = {1, 2, 3};", "more first values"),
        ("int y; x = y;", "y is used before it has a value"),
        ("break;", "not inside a loop"),
        ("void g() { return 1; }", "returns no value"),
        ("int g() { if (x > 5) return 1; } x = g();", "without setting its result"),
        ("long double y;", "no type long double"),
        ("goto end;", "'goto' is beyond"),
        ("union { int i; } u;", "a union is beyond"),
        ("struct { int bit : 1; } r;", "bit-fields"),
        ("int g(int n, ...) { return n; }", "variadic"),
        ('scanf("%d", &x);', "scanf reads input"),
        ("FILE *f;", "no files"),
        ('x = printf("a");', "what it returns cannot be used"),
        ("extern int other;", "defines no global"),
        ("cell *p;", "cell is not a type"),
        ("x = 'ab';", "one character"),
        ("x = 09;", "not a number"),
        ("totl = 1;", "totl is not declared"),
        ('printf("%d %d", x);', "takes 2 values"),
        ('printf("%p", a);', "writes an address"),
        ("#ifdef N", "#ifdef is not read"),
        ("#define TEXT(a) #a", "cannot use #"),
        ("x == 1;", "does nothing"),
        ("x = 1 x = 2;", "expected ';'"),
        ("set(&x)\n{ int y = 1 }", "does a statement end here"),
        ("if (x) return\nprint(x)", "does a statement end here"),
        ("/* open", "never closed"),
    ],
)
def test_a_refusal_gives_the_line_and_the_cause(line, cause):
    with pytest.raises(ExamgenError, match=cause) as refusal:
        run(f"void set(int *p) {{ *p = 1; }}\nint main() {{ int x = 0, a[2];\n{line}\n}}")
    assert refusal.value.location.line == 3
    assert has_chinese(refusal.value)


@pytest.mark.parametrize(
    ("text", "notation"),
    [
        ("{ int main() is not here; } program p; begin end.", "pascal"),
        ("var x: integer; { int y; }\nprocedure p(a) { void f; }\nbegin x := 1; end", "pascal"),
        ("x := 1; { printf; } write('}')", "pascal"),
        ("int x = 1\nprocedure P(int a)\n  x = a\nP(2)", "pascal"),
        ("int x;\nbegin\n...\nend", "pascal"),
        ("int x;\nbegin\n...", "pascal"),
        ("x = 1 { note; }\nprint x", "pascal"),
        ("int x = 1; { note; }\nprint x;", "pascal"),
        ("procedure P(a) { the callee }\n  print a\nP(1)", "pascal"),
        ("int x; x := 1; procedure p() { x := 2 } p()", "c"),
        ("int x = 1; x++; print(x);", "c"),
        ("int main() { }", "c"),
        ("{ int x = 1; write(x); }", "c"),
        ("/* begin here */ main() { print(1); }", "c"),
        ('int f(int begin, int end) {\n if (begin) { }\n end = 1; printf("program p"); }', "c"),
    ],
)
def test_the_notation_is_recognised(text, notation):
    assert recognise(text) == notation


@pytest.mark.parametrize(
    ("text", "output"),
    [
        ("main() { if (2 × 5 ≥ 10 && 1 ≠ 3 && 2 ≤ 2) print(14 ÷ 3); }", [4]),
        ("main() { int x = 5; if (x > 1 and not (x == 3) or false) print(x); }", [5]),
        ("global int i = 100, j = 5;\nvoid P(x) { print(x + 10); }\nmain() { P(i + j); }", [115]),
        ("int n = 1\nint f(int k)\n{\n  n++\n  return k\n    + n }\nprint(f(5))", [7]),
    ],
)
def test_signs_and_omissions_of_slides(text, output):
    assert run(text).output == output


@pytest.mark.parametrize(
    ("text", "notation", "cause"),
    [
        ("main() { int i = 0; print(i++); }", "pascal", "an assignment with a value"),
        ("main() { print(1 ? 2 : 3); }", "pascal", "'?:' cannot be written in standard Pascal"),
        ("int f() { return 7; } main() { print(f() % 2); }", "pascal", "'%'"),
        ("main() { while (1) break; }", "pascal", "'break'"),
        ("main() { int a[2] = {1, 2}; }", "pascal", "first value"),
        (r"main() { print('\xff' + 1); }", "pascal", "a character with a negative code"),
        ("begin write(7 mod 2) end", "c", "'mod'"),
        ("begin write(7:2) end", "c", "a field width"),
    ],
)
def test_a_printer_names_what_its_notation_lacks(text, notation, cause):
    with pytest.raises(Unprintable) as refusal:
        notations.print_program(read_program(text).program, notation)
    assert cause in refusal.value.cause


def test_a_remainder_keeps_its_sign_in_pascal():
    program = read_program("main() { int a = -7, b = 2; print(2 * (a % (b + 1)), 9 - 7 % b); }").program
    text = notations.print_program(program, "pascal").text
    assert "writeln(2 * (a - a div (b + 1) * (b + 1)), 9 - (7 - 7 div b * b))" in text


def test_with_an_include_every_variable_must_be_declared():
    with pytest.raises(ExamgenError, match="a is not declared"):
        run("#include <stdio.h>\nint main() { a = 1; b = 2; }")


def test_a_field_is_as_wide_as_its_bytes():
    assert "".join(run('main() { printf("%5s", "中"); }').text) == "  中"


def test_dots_are_a_stop():
    frames = run("void f() {\n ...\n}\nmain() { f(); }", stop=(2, 1)).frames
    assert [frame.name for frame in frames] == ["global", "main", "f"]


def test_a_skeleton_takes_a_chain_of_calls_and_does_not_run():
    text = "void f() { int x; void g() { ... } }\nvoid h() { ... }"
    assert [frame.layout.depth for frame in after_calls(read_program(text), ["f", "g", "h"]).frames] == [0, 1, 2, 1]
    with pytest.raises(ExamgenError, match="nothing runs"):
        run(text)


def test_a_condition_that_is_left_out_takes_a_chain_of_calls_and_does_not_run():
    text = "void f() { while (...) { f(...); } }\nmain() { f(); }"
    assert [frame.name for frame in after_calls(read_program(text), ["main", "f"]).frames] == ["global", "main", "f"]
    with pytest.raises(ExamgenError, match="left out"):
        run(text)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("#define D(x) x + x\nmain() { print(" + "D(" * 30 + "1" + ")" * 31 + "; }", "macros grow"),
        ("main() { int " + "*" * 5000 + "p; }", "nested more than"),
        ("main() " + "{" * 5000 + "}" * 5000, "nested more than"),
        ("main() { int a" + "[1]" * 21 + "; }", "at most 20 dimensions"),
    ],
    ids=range(4),
)
def test_a_program_past_a_limit_is_refused(text, cause):
    with pytest.raises(ExamgenError, match=cause):
        read_program(text)


def test_a_given_notation_is_not_second_guessed():
    with pytest.raises(ExamgenError):
        read_program("int main() { print(1); }", notation="pascal")


def test_both_notations_give_the_same_tree():
    pascal = """program main; var i, s: integer;
        function f(var n: integer): integer; begin if n > 1 then f := n else f := 1 end;
        begin s := 0; for i := 0 to 2 do s := s + i; writeln(f(s)) end."""
    c = r"""int main() { int i, s = 0;
        int f(int &n) { if (n > 1) return n; else return 1; }
        for (i = 0; i < 3; ++i) s += i;
        printf("%d\n", f(s)); }"""
    assert repr(read_program(c).program) == repr(read_program(pascal).program)


@pytest.mark.parametrize("rest", ["n--;", "i++;", "print(n); print(i);"])
def test_a_loop_that_pascal_would_run_otherwise_is_no_for(rest):
    program = read_program(f"main() {{ int i, n = 3; for (i = 0; i <= n; i++) {rest} }}").program
    assert not any(isinstance(node, s.For) for node in s.walk(program))


def test_a_block_has_a_frame_until_it_is_left():
    text = "int main() {\n while (1) { int y = 1;\n  break; }\n print(1);\n}"
    assert [[frame.name for frame in run(text, stop=(line, 1)).frames] for line in (3, 4)] == [
        ["main", "block"],
        ["main"],
    ]


def test_early_exits_and_assignments_with_values_are_printed():
    text = """main() { int f(int a[], int n) {
        while (n--) { if (a[n] %= 2) continue; if (n) break; a[n++] += f(a, 0); return n ? -n++ : 1; } return; } }"""
    program = read_program(text).program
    assert repr(read_program(print_c(program).text).program) == repr(program)


@given(c_programs)
def test_the_reader_undoes_the_printer(program):
    printed = print_c(program)
    read = read_program(printed.text)
    declared = {each.name for each in program.declarations}
    not_implied = tuple(each for each in read.program.declarations if each.name in declared)
    assert repr(replace(read.program, declarations=not_implied)) == repr(replace(program, name="main"))
    assert read.statements.keys() == printed.statements.keys()


def test_generated_programs_read_back(monkeypatch):
    printed = []
    monkeypatch.setattr(programs, "print_c", lambda program: printed.append(print_c(program)) or printed[-1])
    levels = [(kind, level) for kind in all_kinds() for level in load_kind(kind).full]
    shown = {fresh_papers(kind, 1, level, syntax="c")[0].questions[0].program for kind, level in levels}
    as_shown = {tuple(text.split()): text for text in shown if text}
    sources = [each for each in printed if tuple(each.text.split()) in as_shown]
    assert len(sources) > 40
    for source in sources:
        # The reader keeps no conversion that only prints a whole number, as a long one's does.
        made = re.sub(r"Formatted\(item=(.*?), conversion='%lld', stars=\(\)\)", r"\1", repr(source.program))
        assert repr(read_program(as_shown[tuple(source.text.split())]).program) == made
