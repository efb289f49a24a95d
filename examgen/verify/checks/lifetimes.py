"""The check `lifetimes`: dangling pointers and leaked blocks, from what gcc's AddressSanitizer has poisoned."""

import re
from collections.abc import Sequence

from examgen.verify.cases import Answered, Case, Finding, Unchecked, answering
from examgen.verify.tools import gcc
from examgen.verify.tools.gcc import with_lines

RETURN = re.compile(r"\breturn\b *([^;\n\"]*[A-Za-z_][^;\n\"]*);")
"""gcc returns a null pointer in place of a local's address, unless that goes through a variable."""
TAG = re.compile(r"\bstruct \w+")
"""Programs that are compiled together need tags of their own."""
THEN, AGAIN = "|", "#"
OPTIONS = ["-fsanitize=address", *(f"--param=asan-instrument-{each}=0" for each in ("reads", "writes"))]
"""Only the poison is wanted, and checking every access takes long to compile."""
SANITIZER = """
#include <sanitizer/asan_interface.h>
const char *__asan_default_options(void) { return "detect_stack_use_after_return=1:detect_leaks=0"; }
#define examgen_dead(at) (at && __asan_address_is_poisoned(at))
"""
BY_ORDER = """
#include <string.h>
struct examgen_note { char *at; size_t size; int reached, line, letter; } examgen_block[26];
int examgen_count, examgen_deleted;
void *examgen_malloc(size_t size, int line) {
  examgen_block[examgen_count] = (struct examgen_note) {calloc(1, size), size, 0, line, 'A' + examgen_count};
  return examgen_block[examgen_count++].at;
}
char *examgen_strdup(const char *text) { return strcpy(examgen_malloc(strlen(text) + 1, 0), text); }
void examgen_letter(int line, int letter) {
  for (int i = 0; i < examgen_count; i++)
    if (examgen_block[i].line == line) examgen_block[i].letter = letter;
}

/* Marks each live block at which a word of this memory points, as a conservative collector does. */
void examgen_mark(const void *from, size_t size) {
  for (char *const *word = from; (char *) (word + 1) <= (char *) from + size; word++)
    for (int i = 0; i < examgen_count; i++) {
      char *at = examgen_block[i].at;
      if (at <= *word && *word <= at + examgen_block[i].size && !examgen_dead(at) && !examgen_block[i].reached++)
        examgen_mark(at, examgen_block[i].size);
    }
}
void examgen_leaks(void) {
  for (int i = 0; i < examgen_count; i++)
    if (!examgen_dead(examgen_block[i].at) && !examgen_block[i].reached) printf("%c\\n", examgen_block[i].letter);
  examgen_count = 0;
}
#define malloc(size) examgen_malloc(size, __LINE__)
#define calloc(count, size) examgen_malloc((count) * (size), __LINE__)
#define strdup examgen_strdup
"""


def confirm(cases: Sequence[Case]) -> list[Finding]:
    """All the parts of a question give the same program."""
    generated = [_running(case) for case in cases if not case.is_typed]
    tagged = {each: TAG.sub(rf"\g<0>_{index}", each) for index, each in enumerate(generated)}
    together = iter(gcc.outputs([tagged[each] for each in generated], SANITIZER + BY_ORDER, OPTIONS))
    outputs = [_alone(case) if case.is_typed else next(together) for case in cases]
    return answering(cases, outputs, lambda case, printed: Answered(gcc.NAME, _answer(case, printed)))


def _running(case: Case) -> str:
    """The program with its report. It runs as printed, and then once without each line that may be deleted."""
    lines = case.input.get("lines", ())
    added = {line: f"  if (examgen_deleted != {line})" for line in lines} | {case.input["line"]: _report(case)}
    runs = "".join(f'examgen_deleted = {line}; examgen_run(); puts("{AGAIN}"); ' for line in (0, *lines))
    return with_lines(case.program, added).replace("int main(", "int examgen_run(") + f"\nint main(void) {{ {runs}}}"


def _answer(case: Case, printed: str) -> Sequence[int | str]:
    (dangling, leaked), *others = [[half.split() for half in run.split(THEN)] for run in printed.split(AGAIN)]
    if case.input["reads"] != "deleted-line":
        return dangling if case.input["reads"] == "dangling" else leaked
    tried = zip(case.input["lines"], others, strict=False)
    return [line for line, faults in tried if list(map(len, faults)) == case.input["counts"]]


def _alone(case: Case) -> str | Unchecked:
    program = RETURN.sub(r"return ({ __auto_type examgen_result = (\1); examgen_result; });", case.program)
    return gcc.own_report(program, case.input["line"], case.input["hit"], _report(case), SANITIZER + BY_ORDER, OPTIONS)


def _report(case: Case) -> str:
    """C that prints the dangling pointers, and then the leaked blocks."""
    pointers = case.input["pointers"]
    dangling = [f'if (examgen_dead({name})) puts("{name}");' for name in pointers]
    marking = [f"examgen_mark(&{name}, sizeof {name});" for name in case.input.get("roots", pointers)]
    # A stored probe of format 1 gives each block's line and letter, and its letters go by those lines.
    by_line = [f"examgen_letter({line}, '{letter}');" for line, letter in case.input.get("blocks", ())]
    return " ".join([*dangling, f'puts("{THEN}");', *marking, *by_line, "examgen_leaks();"])
