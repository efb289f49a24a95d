"""What the C printer writes reads back as the same program, and means the same to gcc as the text that it came from."""

import pytest

from examgen.model.language.braces.printer.programs import print_c
from examgen.model.language.notations import read_program
from examgen.verify.tools import gcc
from tests.generator.worked import compile_strictly

PROGRAMS = {
    "records": r"""
typedef struct node { int value; struct node *next; } Node;
struct pair { char name[4]; Node inner; } first = {"ab", {.value = 7}}, *chosen = &first;
Node *push(Node *head, int value) {
  Node *made = (Node *) malloc(sizeof *made);
  made->value = value; (*made).next = head;
  return made;
}
int main(void) {
  Node *list = push(push(NULL, 1), 2);
  for (Node *at = list; at; at = at->next) printf("%3d|", at->value);
  printf("%s %d %zu\n", chosen->name, chosen->inner.value, offsetof(struct pair, inner.next));
  return 0;
}""",
    "declarators": r"""
#define N 3
int twice(int x);
int grid[2][N] = {{1, 2}, [1] = {4, 5, 6}}, (*row)[N] = grid, *cells[2];
const char *const names[] = {"a\tb", "say \"hi\"\\"};
int apply(int (*f)(int), int x) { static int calls = 10; return f(x) + calls++; }
int twice(int x) { return 2 * x; }
int main(void) {
  int (*f)(int) = twice, n = 2;
  int *p = &n, **pp = &p;
  (*p)++; **pp *= -*p; cells[1] = p;
  int sized[n * n];
  sized[0] = apply(f, row[1][2]);
  printf("%d %d %s %s 100%%\n", sized[0], *cells[1], names[0], names[1]);
  puts(names[0]);
  return 0;
}""",
    "operators": r"""
enum colour { RED, GREEN = 5, BLUE };
int show(int c) {
  switch (c) { case RED: case GREEN: printf("a"); default: printf("b"); break; case BLUE: { int k = 2; return k; } }
  return 0;
}
int main(void) {
  unsigned u = 1U << 31 >> 2; long big = 3L; float half = .5f; char c = '\'', zero = '\0';
  int i, j;
  for (i = 0, j = 9; i < j; i++, j--) { if (i == 1) continue; u ^= (i | 8) & ~j; }
  do { big = big * (2 + big) - (1 - 2); } while (big < 99);
  i = show(RED);
  j = show(BLUE);
  printf("%u %ld %.2f %c %d %d\n", u, big, (double) (i + j) / 4 + half, c, !zero, (int) strlen("four"));
  return 0;
}""",
}


@pytest.mark.parametrize("name", PROGRAMS)
def test_the_text_reads_back(name):
    program = read_program(PROGRAMS[name], notation="c").program
    assert repr(read_program(print_c(program).text).program) == repr(program)


@pytest.mark.needs("gcc")
@pytest.mark.parametrize("name", PROGRAMS)
def test_gcc_takes_it_as_it_takes_the_original(name):
    printed = print_c(read_program(PROGRAMS[name], notation="c").program).text
    assert compile_strictly([printed]) == ""
    original = gcc.own_output(PROGRAMS[name])
    assert original.endswith("\n")
    assert gcc.own_output(printed) == original
