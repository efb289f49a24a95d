"""clang, which works out `sizeof` and `offsetof` for any target, since nothing has to run."""

import re
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from examgen.errors import Message
from examgen.verify.cases import Finding, Unchecked, worked_out
from examgen.verify.tools.running import ToolFailed, in_groups, once_each, run_tool, scratch

NAME = "clang"
MODEL = "mipsel-linux-gnu"
"""A 32-bit target on which every type is aligned to its size."""
PRELUDE = """#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#undef offsetof
#define offsetof __builtin_offsetof
#define examgen_member(name) ((struct examgen_area *) 0)->name
void examgen_say(int value);"""
SAID = re.compile(r"call void @examgen_say\(i32 [a-z ]*(-?\d+)\)")
MACRO = re.compile(r"#\s*define\s+(\w+)")


class Query(NamedTuple):
    target: str
    definitions: str
    expressions: tuple[str, ...]


def evaluate(queries: Sequence[Query]) -> list[list[int] | Unchecked]:
    """The values of each query's constant expressions. Equal queries are compiled once."""
    return in_groups(_for_target, queries, lambda query: query.target)


def _for_target(target: str, queries: Sequence[Query]) -> list[list[int] | Unchecked]:
    return once_each(partial(_together, target), queries, 1_000)


def _together(target: str, queries: Sequence[Query]) -> list[list[int]]:
    lines = [PRELUDE, "void examgen(void) {"]
    for query in queries:
        lines += ["{", query.definitions, *(f"examgen_say({each});" for each in query.expressions), "}"]
        lines += [f"#undef {name}" for name in MACRO.findall(query.definitions)]
    command = [NAME, f"--target={target}", "-ffreestanding", "-w", "-S", "-emit-llvm", "-o", "-", "batch.c"]
    with scratch({"batch.c": "\n".join([*lines, "}"])}) as folder:
        said = SAID.findall(run_tool(command, folder))
    if len(said) != sum(len(query.expressions) for query in queries):
        raise ToolFailed(Message("{tool} wrote assembly that could not be read", tool=NAME))
    values = map(int, said)
    return [[next(values) for _ in query.expressions] for query in queries]


def laid_out(queries: Sequence[Query]) -> list[Finding]:
    """The values as answers, where the queries restate a question's own rules of layout."""
    return [each if isinstance(each, Unchecked) else worked_out(each, NAME) for each in evaluate(queries)]


class Area(NamedTuple):
    """Variables that lie one after another, each aligned, going up or down from an address. It writes C for a query.

    They are the members of a struct. An area that is filled downward is that struct's mirror image.
    """

    declarations: Sequence[str]
    edge: int
    downward: bool = False

    @property
    def skipped(self) -> int:
        """The bytes from the last address that suits every type to the edge."""
        return (-self.edge if self.downward else self.edge) % 16 + 16

    def definition(self) -> str:
        members = "".join(f"{each}; " for each in self.declarations)
        return f"struct examgen_area {{ char examgen_skipped[{self.skipped}]; {members}}};"

    def address(self, name: str, path: str = "") -> str:
        """Of a variable, or of what a path such as `[2].x` leads to in it. Such a path goes upward in any area."""
        offset, inside = (f"offsetof(struct examgen_area, {each})" for each in (name, name + path))
        if self.downward:
            return f"({self.edge + self.skipped} - {offset} - sizeof examgen_member({name}) + ({inside} - {offset}))"
        return f"({self.edge - self.skipped} + {inside})"
