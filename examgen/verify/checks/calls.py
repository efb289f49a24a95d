"""The check `calls`: which calls between the routines of a nesting tree Free Pascal will compile.

Its input has the `main` program's name, the `nesting` (the routines declared in each) and the `options`, each a chain
of calls. The answer is the options whose calls all compile.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import pairwise

from examgen.verify.cases import Answered, Case, Finding
from examgen.verify.tools import fpc
from examgen.verify.tools.running import ToolFailed, in_batches, run_tool, scratch

# -Cn leaves out linking, -Se sets how many errors end the compilation, and -Fe names a file for them.
COMMAND = (*fpc.COMMAND, "-Cn", "-Se100000", "-Feerrors.txt", "calls.pas")
UNKNOWN = re.compile(r"calls\.pas\((\d+),\d+\) Error: Identifier not found")
Call = tuple[int, str, str]
"""The number of a case, the caller and the callee."""


def confirm(cases: Sequence[Case]) -> Sequence[Finding]:
    return in_batches(_together, cases)


def _together(cases: Sequence[Case]) -> list[Answered]:
    lines: list[str | Call] = ["program calls(output);"]
    for index, case in enumerate(cases):
        lines += [f"procedure examgen{index};", *_block(index, case, case.input["main"])]
    refused = _refused([*lines, "begin end."])
    answers = []
    for index, case in enumerate(cases):
        options = case.input["options"].items()
        legal = [name for name, chain in options if all((index, *call) not in refused for call in pairwise(chain))]
        answers.append(Answered(fpc.NAME, legal))
    return answers


def _block(index: int, case: Case, routine: str) -> Iterator[str | Call]:
    """The lines of a routine after its heading. It announces every routine in it first, so their order is no matter."""
    inner = case.input["nesting"][routine]
    yield from (f"procedure {name}; forward;" for name in inner)
    for name in inner:
        yield f"procedure {name};"
        yield from _block(index, case, name)
    yield "begin"
    calls = dict.fromkeys(call for chain in case.input["options"].values() for call in pairwise(chain))
    yield from ((index, caller, callee) for caller, callee in calls if caller == routine)
    yield "end;"


def _refused(lines: list[str | Call]) -> set[str | Call]:
    """The calls of names that the compiler does not know there. Raises `ToolFailed` unless all the rest compiles."""
    with scratch({"calls.pas": _text(lines), "errors.txt": ""}) as folder:
        with suppress(ToolFailed):
            run_tool(COMMAND, folder)
        refused = {lines[int(line) - 1] for line in UNKNOWN.findall((folder / "errors.txt").read_text("utf-8"))}
    with scratch({"calls.pas": _text([line for line in lines if line not in refused])}) as folder:
        run_tool([*fpc.COMMAND, "-Cn", "calls.pas"], folder)
    return refused


def _text(lines: list[str | Call]) -> str:
    return "\n".join([line if isinstance(line, str) else f"{line[2]};" for line in lines])
