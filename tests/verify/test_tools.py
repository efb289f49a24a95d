"""A tool that is there, but cannot do its job."""

import os
import shutil

import pytest

from examgen.verify.cases import Unchecked
from examgen.verify.tools import assembly
from examgen.verify.tools.running import in_batches
from tests.support import exam, statuses


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Puts a shell script first on the path, under a tool's name."""
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")

    def script(name, text):
        (tmp_path / name).write_text(text)
        (tmp_path / name).chmod(0o755)

    return script


@pytest.mark.needs("clang")
def test_a_gcc_that_is_clang_checks_nothing(install):
    install("gcc", f'#!/bin/sh\nexec {shutil.which("clang")} "$@"\n')
    (said,) = statuses(exam("x86-64:saving").papers)
    assert said.startswith("not checked: gcc is installed, but cannot build GNU C")


@pytest.mark.parametrize(
    ("script", "cause"),
    [("#!/bin/sh\necho 'fatal error: stdio.h: No such file' >&2; exit 1\n", "stdio.h"), ("\0", "could not be started")],
)
def test_a_broken_cross_compiler_checks_nothing(install, script, cause):
    install("mipsel-linux-gnu-gcc", script)
    (said,) = statuses(exam("mips:arguments").papers)
    assert said.startswith("not checked: mipsel-linux-gnu-gcc is installed, but cannot") and cause in said


def test_an_answer_that_cannot_be_read_is_no_check(monkeypatch):
    monkeypatch.setattr(assembly, "compiled", lambda machine, source: "_f0: retq")
    assert statuses(exam("x86-64:frame", size="short").papers) == {
        "not checked: the check x86-64-frame could not read what its tool wrote"
    }


def test_a_program_that_ends_its_batch_spoils_no_other():
    def run(items):
        return items[: items.index("halt")] if "halt" in items else items

    assert in_batches(run, ["a", "halt", "b"]) == ["a", Unchecked("the program did not run to its end"), "b"]
