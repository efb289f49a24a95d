"""A small job for each tool, which shows whether it is of use as it is installed."""

from typing import NamedTuple

from examgen.errors import Message


class Trial(NamedTuple):
    job: Message
    file: str
    source: str
    options: tuple[str, ...] = ()


PLAIN_C = '#include <stdio.h>\nint main(void) { puts(""); return 0; }\n'
NESTED_C = '#include <stdio.h>\nint main(void) { int inner(void) { return puts(""); } inner(); return 0; }\n'
ADA = "with Ada.Text_IO; procedure Trial is begin Ada.Text_IO.New_Line; end Trial;\n"
TRIALS = {
    "fpc": Trial(
        Message("build a program"), "trial.pas", "program trial(output); begin writeln end.\n", ("-Miso", "-v0e")
    ),
    "gcc": Trial(Message("build GNU C, with its nested functions"), "trial.c", NESTED_C),
    "g++": Trial(Message("build a program"), "trial.cpp", PLAIN_C),
    "clang": Trial(Message("compile for x86"), "trial.c", "int trial;\n", ("--target=x86_64-linux-gnu", "-S")),
    "mipsel-linux-gnu-gcc": Trial(Message("build a program with the C library"), "trial.c", PLAIN_C, ("-static",)),
    "gnatmake": Trial(Message("build a program"), "trial.adb", ADA, ("-q",)),
    "a68g": Trial(Message("run a program"), "trial.a68", "print(1)\n"),
    "perl": Trial(Message("run a program"), "trial.pl", "use strict; print 1;\n"),
    "node": Trial(Message("run a program"), "trial.cjs", "console.log(1);\n"),
}
