"""C's records, pointers and numbers against gcc, and its undefined behaviour, which is a message with its line."""

from pathlib import Path

import pytest
import yaml

from examgen import ExamgenError
from examgen.model.language.abi import I386
from examgen.model.stack.events import Freed, Obtained
from examgen.model.stack.rules import Rules
from examgen.verify.tools import gcc
from tests.model.causes import has_chinese
from tests.support import run

PROGRAMS = yaml.safe_load(Path(__file__).with_name("c_programs.yaml").read_text("utf-8"))
HEADERS = "".join(f"#include <{name}.h>\n" for name in ("stdio", "stdlib", "stddef", "string", "ctype"))


@pytest.mark.parametrize("name", PROGRAMS)
def test_a_program_prints_what_gcc_makes_it_print(name):
    text, printed = PROGRAMS[name]
    assert "".join(run(HEADERS + text).text) == printed


@pytest.mark.needs("gcc")
def test_gcc_prints_what_the_programs_expect():
    for text, printed in PROGRAMS.values():
        assert gcc.outputs([text], HEADERS)[0].strip() == printed.strip()


def main(setting, faulty, before=""):
    return f"{before}\nint main() {{ {setting}\n{faulty}\n}}"


PADDED = "struct s { char c; int n; char name[2]; char after; };"
FAULTS = [
    (main("int *p = NULL;", "*p = 1;"), "null pointer"),
    (main("int *p;", "*p = 1;"), "p is used before it has a value, so it is a wild pointer"),
    (main("int *p = f();", "*p = 1;", "int *f() { int x = 1; return &x; }"), "points at x, and f has returned"),
    (main("int *p; { int x = 1; p = &x; }", "*p = 2;"), "its block has ended"),
    (main("int *p = malloc(4); free(p);", "*p = 1;"), "allocated on line 2 was freed on line 2"),
    (main("int *p = malloc(4), *q = realloc(p, 8);", "*p = 1;"), "was freed"),
    (main("int *p = malloc(4); free(p);", "free(p);"), "a second time"),
    (main("int x, *p = &x;", "free(p);"), "frees x, which was not allocated"),
    (main("int *p = malloc(8);", "free(p + 1);"), "not to its start"),
    (main("int *p = malloc(8);", "p[2] = 1;"), "bytes 8 to 11 of the memory allocated on line 2, which has 8 bytes"),
    (main("int a[2], *p = a;", "p += 3;"), "moves a pointer to byte 12 of a"),
    (main("int *p = malloc(8), x;", "x = p[1];"), "heap1[1] is used before it has a value"),
    (main('char *s = "ab";', "s[0] = 'x';"), 'writes to the string literal "ab"'),
    (main("const int n = abs(1); int *p = (int *) &n;", "*p = 2;"), "n, which is constant"),
    (main("int x, y, *p = &x, *q = &y;", "x = p < q;"), "unrelated"),
    (main("int x, y, *p = &x, *q = &y;", "x = p - q;"), "unrelated"),
    (main("float f = 1; int n;", "n = *(int *) &f;"), "takes f for the type int, but it is float"),
    (main("int a[2] = {0}, n;", "n = *(int *) ((char *) a + 1);"), "misaligned"),
    (main("int n = 1;", "((short *) &n)[1] = 7;"), "takes n for the type short, but it is int"),
    (main("char b[9];", "qsort(b, 9, 1, 0);"), "not among the library routines"),
    (main("struct s v = {0}; int n;", "n = ((char *) &v)[1];", PADDED), "padding"),
    (main("int n, *p = &n;", "n = *(char *) &p;"), "part of an address"),
    (main("struct s v;", 'strcpy(v.name, "ab");', PADDED), "outside the field"),
    (main("char s[2] = {'a', 'b'}; int n;", "n = strlen(s);"), "no closing"),
    (main('char s[9] = "abc";', "strcpy(s + 1, s);"), "overlaps"),
    (main("int n, *p = &n;", 'printf("%d", p);'), "an address cannot be written"),
    (main("int n, *p = &n;", "n = (long) p;"), "no value as a number"),
    (main("double x = 1;", 'printf("%d", x);'), "%d writes an integer, but this is a real"),
    (main("long long n = 1LL << 62;", "n *= 2;"), "overflow"),
    (main("int n = 32;", "n = 1 << n;"), "0 to 31 places"),
    (main("int n; double x = 1e10;", "n = x;"), "overflow"),
    (main("int (*f)(int) = NULL;", "f(1);"), "calls through a null pointer"),
    (main("int *p;", "while (1) p = calloc(100000, 4);"), "out of memory"),
    (main("struct s v;", "v.nme[0] = 1;", PADDED), "has no field nme. Did you mean 'name'?"),
    (main("", "struct t { struct t inner; } v;"), "cannot contain itself"),
    (main("", "int a[2] = {1, 2, 3};"), "more first values"),
    (main("int n = 1;", "switch (n) { case 1: case 2 - 1: n++; }"), "has a case already"),
]


@pytest.mark.parametrize(("text", "cause"), FAULTS, ids=[cause for _, cause in FAULTS])
def test_a_fault_gets_its_line_and_cause(text, cause):
    with pytest.raises(ExamgenError) as caught:
        run(text)
    assert cause in caught.value.cause
    assert caught.value.location.line == 3
    assert has_chinese(caught.value)


def test_the_target_gives_the_sizes():
    text = main("", 'printf("%d %d", (int) sizeof(struct s), (int) sizeof(long));', "struct s { char c; double d; };")
    assert (run(text).output, run(text, Rules(target=I386)).output) == ([16, 8], [12, 4])


def test_the_output_holds_values_as_they_were_printed_and_no_literal_text():
    text = main('char s[] = "hi"; float f = 0.1;', 'printf("%s %s %c %c %f %u", s, "lit", s[0], \'x\', f, -1);')
    assert run(text).output == ["hi", "h", 0.1, 2**32 - 1]


def test_a_state_keeps_the_heap_as_it_was():
    events = []
    setting = "struct node *a = malloc(sizeof *a); a->next = a; int *n = &a->value; *n = 4;"
    text = main(setting, "free(a);", "struct node { int value; struct node *next; };")
    machine = run(text, stop=(3, 1), watch=events.append)
    before = machine.state()
    machine.run()
    frame = before.frames[-1]
    pointer = before.value(frame, frame.layout.named["n"])
    assert (str(before.target(pointer, "int")), before.target(pointer, "int").contents()) == ("heap1.value", [4])
    assert [str(place) for place, _ in before.pointers(before.heap[0].place)] == ["heap1.next"]
    assert [(each.block.line, each.freed_on) for each in before.heap + machine.state().heap] == [(2, 0), (2, 3)]
    assert machine.state().target(pointer) is None
    assert [type(event) for event in events if type(event) in (Obtained, Freed)] == [Obtained, Freed]
