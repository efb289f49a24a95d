"""The check `unwinding`: the handlers that run, the frames that are popped and the output, under Node.js."""

import json
from collections.abc import Sequence
from pathlib import Path

from examgen.verify.cases import Answered, Case, Finding, answering
from examgen.verify.checks.node import NAME
from examgen.verify.tools.running import in_batches, run_tool, scratch

RUNNER = Path(__file__).with_suffix(".cjs")


def confirm(cases: Sequence[Case]) -> list[Finding]:
    """A probe `reads` one of `handlers`, `popped`, `output` and `rethrown`."""
    runs = in_batches(_together, [(case.input["reads"], case.program) for case in cases])
    return answering(cases, runs, lambda _, found: Answered(NAME, found))


def _together(jobs: Sequence[tuple[str, str]]) -> list[list[int]]:
    with scratch({}) as folder:
        return list(json.loads(run_tool(["node", RUNNER], folder, json.dumps(jobs))))
