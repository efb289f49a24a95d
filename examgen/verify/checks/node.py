"""The check `node`: what a JavaScript program prints, and whose variables it uses after their call has returned."""

import json
import re
from collections.abc import Sequence
from pathlib import Path

from examgen.verify.cases import Answered, Case, Finding, answering
from examgen.verify.tools.running import in_batches, run_tool, scratch

NAME = "Node.js"
RUNNER = Path(__file__).with_suffix(".cjs")
SCRIPT = re.compile(r"\s*(?=<).*?<script\b[^<>]*>(.*?)(?:</script|\Z)", re.IGNORECASE | re.DOTALL)


def confirm(cases: Sequence[Case]) -> list[Finding]:
    """A probe `reads` either `output` or `outliving`, and may name the functions that it asks `among`."""
    programs = [page[1] if (page := SCRIPT.match(case.program)) else case.program for case in cases]
    jobs = [json.dumps([case.input["reads"], program]) for case, program in zip(cases, programs, strict=True)]
    return answering(cases, in_batches(_together, jobs), _finding)


def _finding(case: Case, found: list[str]) -> Finding:
    return Answered(NAME, [each for each in found if each in case.input.get("among", found)])


def _together(jobs: Sequence[str]) -> list[list[str]]:
    with scratch({}) as folder:
        return list(json.loads(run_tool(["node", RUNNER], folder, f"[{','.join(jobs)}]")))
