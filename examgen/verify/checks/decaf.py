"""The check `decaf`: Decaf classes, translated to C++ and measured by g++.

g++ also puts the vtable pointer first and inherited fields before new ones, and keeps an override in its slot. Each
field becomes a pointer, so that offsets can be counted in cells. g++ keeps its own two header cells before the address
that an object points at, so it confirms the order of the slots, and Decaf's 8 bytes are added here.
"""

import re
from collections.abc import Sequence

from examgen.verify.cases import Case, Finding
from examgen.verify.tools.running import build_and_run, findings, in_batches

NAME = "g++"
COMMAND = (NAME, "-O0", "-w", "-fno-exceptions", "-fno-rtti", "-fno-asynchronous-unwind-tables", "-o", "batch")
PRELUDE = """
#include <stddef.h>
#include <stdio.h>
#include <string.h>
const char *reached;
bool run_bodies;
void say(size_t number) { printf("%zu ", number); }
size_t bytes(size_t native) { return native / sizeof(void *) * 4; }
// In the Itanium C++ ABI, a pointer to a virtual method starts with its offset in the vtable, or with that plus 1.
#define SLOT(method) ({ auto pointer = method; *(size_t *) &pointer / sizeof(void *); })
void list_vtable(void *object, size_t slots) {
  for (size_t index = 0; index < slots; index++) {
    (*(void (***)(void *)) object)[index](object);
    printf("%s ", reached);
  }
}
"""


def confirm(cases: Sequence[Case]) -> list[Finding]:
    """A probe `reads` `offsets`, `sizes`, `slots`, `vtable`, `calls`, `moved` or `suspects`."""
    return findings(NAME, in_batches(_together, cases, 500), str.split, translated=True)


def _together(cases: Sequence[Case]) -> list[str]:
    programs = dict.fromkeys(program for case in cases for program in (case.program, _grown(case)))
    spaces = {program: f"program{index}" for index, program in enumerate(programs)}
    lines = [PRELUDE, "namespace {"]
    lines += [f"namespace {space} {{\n{as_cpp(program)}\n}}" for program, space in spaces.items()]
    lines.append("}\nint main() {")
    for case in cases:
        opening = f"using namespace {spaces[case.program]}; namespace grown = {spaces[_grown(case)]};"
        lines.append(f'{{ {opening} {" ".join(_measure(case))} puts(""); }}')
    return build_and_run(COMMAND, "batch.cpp", "\n".join([*lines, "}"])).splitlines()


def _grown(case: Case) -> str:
    """The program, with one more field if the case supposes that."""
    after = case.input.get("after")
    return case.program.replace(f" {after};", f" {after};\n  int one_more;") if after else case.program


def as_cpp(program: str) -> str:
    """The classes and variables, without the calls. A method notes its own name when it runs."""
    lines, owner = [], ""
    for line in program.split("\n"):
        if found := re.fullmatch(r"class (\w+)(?: extends (\w+))? \{", line):
            owner = found[1]
            lines.append(f"struct {owner} : {found[2]} {{" if found[2] else f"struct {owner} {{")
        elif found := re.fullmatch(r" +void (\w+)\(\) \{ (?:\.\.\.|this\.(.*)) \}", line):
            body = f"if (run_bodies) this->{found[2]}" if found[2] else ""
            lines.append(f'virtual void {found[1]}() {{ reached = "{owner}.{found[1]}"; {body} }}')
        elif found := re.fullmatch(r" +\S+ (\w+);", line):
            lines.append(f"void *{found[1]};")
        elif found := re.fullmatch(r"(\w+) (\w+ = new \w+\(\);)", line):
            lines.append(f"{found[1]} *{found[2]}")
        elif line == "}":
            lines.append("};")
    return "\n".join(lines)


def _measure(case: Case) -> list[str]:
    """Statements that print the answer."""
    class_, names = case.input.get("class"), case.input.get("names", ())
    match case.input["reads"]:
        case "offsets":
            return [f"say({case.input.get('base', 0)} + bytes(offsetof({class_}, {name})));" for name in names]
        case "sizes":
            return [f"say(bytes(sizeof({name})));" for name in names]
        case "slots":
            return [f"say(8 + 4 * SLOT(&{class_}::{name}));" for name in names]
        case "vtable":
            longer = f"struct Longer : {class_} {{ virtual void one_more() = 0; }};"
            return [longer, f"run_bodies = false; list_vtable(new {class_}, SLOT(&Longer::one_more));"]
        case "moved":
            return [
                f'if (offsetof({owner}, {name}) != offsetof(grown::{owner}, {name})) printf("{name} ");'
                for name, owner in sorted(case.input["owners"].items())
            ]
        case "suspects":
            return ["run_bodies = false;", *[_suspect(name, case.input["seen"]) for name in names]]
    owner = 'printf("%.*s ", (int) strcspn(reached, "."), reached);'
    return ["run_bodies = true;", *(f"{call.replace('.', '->')}; {owner}" for call in case.input["calls"])]


def _suspect(class_: str, seen: Sequence[str]) -> str:
    """Prints the class's name if calls on one of its objects run the methods that were seen."""
    tests = [f'({class_}().{method.partition(".")[2]}(), !strcmp(reached, "{method}"))' for method in seen]
    return f'if ({" && ".join(tests)}) printf("{class_} ");'
