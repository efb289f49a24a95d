"""Runs random programs in examgen and in a real compiler, and lists where the two differ."""

import re
from functools import partial

from examgen.errors import ExamgenError
from examgen.model.language.notations import read_program
from examgen.model.stack.execute import execute
from examgen.verify.tools.running import END, build_and_run, each_output, in_batches
from tests.model.differential.c_programs import HEADERS, CProgram
from tests.model.differential.pascal_programs import PascalProgram
from tests.model.differential.scenes import scenes, versions

GENERATORS = {"c": CProgram, "pascal": PascalProgram}
UNDEFINED = {language: scenes(f"{language}_scenes.yaml", "undefined") for language in GENERATORS}
SANITIZERS = ("-fsanitize=address,undefined,float-cast-overflow,float-divide-by-zero", "-fno-sanitize-recover=all")


def by_gcc(programs, options=()):
    """The programs are compiled as one file, with `main` and each name that ends in a digit renamed."""
    lines = list(HEADERS)
    for index, program in enumerate(programs):
        names = {"main", *re.findall(r"\b[A-Za-z]+\d+\b", program)}
        lines += [*(f"#define {name} {name}_{index}" for name in names), program, *(f"#undef {name}" for name in names)]
    lines += ["int main(void) {", *(f'main_{index}(); printf("{END}");' for index in range(len(programs))), "}"]
    command = ("gcc", "-std=c11", "-w", *options, "-Wl,--no-as-needed", "-lm", "-o", "batch")
    return each_output(build_and_run(command, "batch.c", "\n".join(lines)))


def by_fpc(programs):
    """The programs are compiled as the procedures of one, with 32-bit integers and checks of range and overflow."""
    lines = [f"procedure run{index};{program.partition(';')[2][:-1]};" for index, program in enumerate(programs)]
    lines += ["begin", *(f"run{index}; write('{END}');" for index in range(len(programs))), "end."]
    return each_output(build_and_run(("fpc", "-Mobjfpc", "-O-", "-Cr", "-Co", "-v0e"), "batch.pas", "\n".join(lines)))


COMPILERS = {"c": by_gcc, "pascal": by_fpc}


def by_examgen(program):
    """What the program writes, or the error that ends it."""
    try:
        return "".join(execute(read_program(program)).text)
    except ExamgenError as error:
        return error


def differences(language, seeds):
    """Each seed whose program does not write what the compiler's does, with what is wrong."""
    programs = [GENERATORS[language](seed).text() for seed in seeds]
    for seed, program, expected in zip(seeds, programs, in_batches(COMPILERS[language], programs), strict=True):
        if (found := by_examgen(program)) != expected:
            yield seed, _first_difference(expected, found)


def _first_difference(expected, found):
    if isinstance(expected, str) and isinstance(found, str):
        pairs = zip([*expected.split("\n"), None], [*found.split("\n"), None], strict=False)
        return next(f"expected {ours!r}, found {theirs!r}" for ours, theirs in pairs if ours != theirs)
    return str(found if isinstance(expected, str) else expected)


def unsound(seeds):
    """Each seed whose C program gcc's sanitizers stop, with what they say."""
    outputs = in_batches(partial(by_gcc, options=SANITIZERS), [CProgram(seed).text() for seed in seeds])
    return [(seed, str(output)) for seed, output in zip(seeds, outputs, strict=True) if not isinstance(output, str)]


def missed(language, seeds):
    """Each seed whose planted fault is not reported on its line, or whose program does not run once it is mended."""
    for seed in seeds:
        scene = UNDEFINED[language][seed % len(UNDEFINED[language])]
        faulty, line, mended = versions(GENERATORS[language](seed).text(scene))
        if not isinstance(outcome := by_examgen(mended), str):
            yield seed, f"{scene['name']}, mended: {outcome}"
        elif isinstance(outcome := by_examgen(faulty), str):
            yield seed, f"{scene['name']}: line {line} is not reported"
        elif not outcome.location or outcome.location.line != line:
            yield seed, f"{scene['name']}: the fault is on line {line}, but: {outcome}"
