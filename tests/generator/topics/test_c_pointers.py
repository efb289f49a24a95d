import pytest
from msgspec.structs import replace

from examgen.generator.kind import Unfit
from examgen.generator.topics.c_memory import pointer_beliefs as beliefs
from examgen.generator.topics.c_memory.pointers import Restart, believing, last_lines, posed
from examgen.render.formats import document
from examgen.verify.cases import Case
from examgen.verify.checks import pointers
from tests.generator.topics.confirming import assert_only_the_keys_are_confirmed
from tests.generator.worked import answers, asked, asked_about, c_file, keys, studied, verdicts
from tests.support import exam, on_paper, part, statuses

KIND = "c-memory:pointers"
BY_HAND = """\
void bump(int *r, int n) {
  r += n;
  *r += 5;
}
void take(int **r, int *s) {
  *s += *(*r)++;
}
int main(void) {
  int a[4] = {10, 20, 30, 40};
  int *p = &a[0];
  int *q = &a[3];
  bump(p, 1);
  printf("%d %d\\n", *p, a[1]);
  take(&p, q);
  printf("%d %d\\n", *p, *q);
  return 0;
}"""


def question():
    problem = posed(c_file(BY_HAND), 1000)
    return asked(KIND, replace(problem, restart=Restart("p", 1, last_lines(problem.file, "p"))))


def test_a_program_worked_by_hand():
    assert answers(question(), "output") == {
        "key": "10 25 25 50",
        "pointer-copy-shared": "25 25 30 65",
        "pointer-out-of-reach": "10 25 10 50",
        "target-incremented": "10 25 11 50",
    }
    assert keys(question())["pointer-values"] == "1004 1012"
    assert answers(question(), "pointer-values")["arithmetic-in-bytes"] == "1001 1003"


def test_only_the_starts_that_stay_in_the_array_count():
    assert last_lines(c_file(BY_HAND), "p") == {0: [25, 50], 1: [35, 60], 2: [75, 75]}


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_a_rehearsal_agrees_with_the_machine(level):
    mistaken = beliefs.pointer_shared, beliefs.number_shared, beliefs.pointer_out_of_reach, beliefs.target_incremented
    for paper in exam(KIND, 15, level).papers:
        file = c_file(paper.questions[0].program.removeprefix("#include <stdio.h>"))
        for belief in mistaken:
            rehearsed, run = (believing(belief, posed(file, base)).get("output") for base in (1000, None))
            assert rehearsed == run


@pytest.mark.needs("gcc")
def test_gcc_confirms_the_keys_and_refutes_the_mistakes():
    assert_only_the_keys_are_confirmed(question())
    mistaken = replace(part(question(), "other-start"), accept=(("2",),))
    assert statuses([on_paper(replace(question(), parts=(mistaken,)))]) == {"differs"}


@pytest.mark.needs("gcc")
@pytest.mark.parametrize(
    ("input", "answer"),
    [
        ({"line": 16, "base": 1000}, ["1004", "1012"]),
        ({"line": 10, "starts": [0, 1, 2], "told": "35 60"}, [1]),
    ],
)
def test_gcc_answers_a_probe_that_does_not_say_what_it_reads(input, answer):
    assert [each.answer for each in pointers.confirm([Case(question(), input)])] == [answer]


@pytest.mark.needs("gcc")
@pytest.mark.parametrize(("step", "starts"), [("+", [0, 1]), ("-", [1, 2])])
def test_gcc_passes_over_a_start_that_reads_outside_the_array(step, starts):
    program = f"""int main(void) {{
  int a[3] = {{1, 2, 3}};
  int *p = &a[1];
  int unused = *(p {step} 1);
  printf("7\\n");
  return 0;
}}"""
    input = {"reads": "start", "restarted": 3, "told": "7", "program": program}
    assert [each.answer for each in pointers.confirm([Case(None, input)])] == [starts]


THREE_WAYS = """\
int mix(int copy, int *once, int **twice) {
  **twice += 1;
  int early = **twice;
  *once += 2;
  copy += 3;
  return copy + *once + early;
}
int main(void) {
  int n = 4, *to_n = &n;
  printf("%d", mix(n, to_n, &to_n));
  return 0;
}"""


@pytest.mark.needs("gcc")
def test_one_variable_passed_in_three_ways():
    """GATE CS 2008, whose published answer is 19."""
    made = asked_about(KIND, THREE_WAYS)
    assert (keys(made), verdicts(made)) == ({"output": "19"}, {"output": "confirmed"})


LINKED = """\
struct node { int value; struct node *next; };
void push(struct node **list, int value) {
  struct node *p = malloc(sizeof(struct node));
  p->value = value;
  p->next = *list;
  *list = p;
}
int sum(int a[], int n) { return n ? a[0] + sum(a + 1, n - 1) : 0; }
int main(void) {
  struct node *p = NULL;
  int b[2] = {3, 4};
  push(&p, 1);
  push(&p, sum(b, 2));
  for (; p; p = p->next) printf("%d ", p->value);
}"""


def test_a_teachers_list_tells_namesakes_apart():
    made = asked_about(KIND, LINKED)
    assert keys(made) == {"output": "7 1"}
    working = document(made.parts[0].solution, "text")
    assert "list → p in main" in working and "result = 7" in working and "main = 0" not in working


@pytest.mark.parametrize(
    ("program", "reason"),
    [
        ('int main(void) { int n = 1, *p = &n; printf("%d", *p); }', "has a pointer among its parameters"),
        ("void f(int *p) { *p = 1; }\nint main(void) { int n; f(&n); }", "prints no number"),
        ('void f(int *p) { printf("%d", (int) sizeof p); }\nint main(void) { int n; f(&n); }', "sizes of types"),
    ],
)
def test_a_program_that_does_not_suit(program, reason):
    with pytest.raises(Unfit, match=reason):
        studied(KIND, program)
