"""The check `cpython`: what CPython's own reference counts and collector do to a graph of objects."""

import json
import platform
import sys
from collections.abc import Sequence
from pathlib import Path

from examgen.errors import Message
from examgen.verify.cases import Answered, Case, Finding, Unchecked, answering
from examgen.verify.tools.running import in_batches, run_tool, scratch

NAME = "CPython"
RUNNER = Path(__file__).with_name("cpython_heap.py")


def confirm(cases: Sequence[Case]) -> list[Finding]:
    """A probe has a `heap` and `stores`, and `reads` one of the runner's readings."""
    if platform.python_implementation() != NAME:
        return [Unchecked(Message("{tool} is not installed", tool=NAME))] * len(cases)
    runs = in_batches(_together, cases)
    return answering(cases, runs, lambda case, found: Answered(NAME, found, translated=case.input["translated"]))


def _together(cases: Sequence[Case]) -> list[list[int | str]]:
    """In a process of its own, since it turns the collector off and on."""
    with scratch({}) as folder:
        jobs = json.dumps([case.input for case in cases])
        return list(json.loads(run_tool([Path(sys.executable), "-I", "-S", RUNNER], folder, jobs)))
