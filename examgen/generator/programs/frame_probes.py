"""Probes for the checks of frames and links."""

from typing import Any

from examgen.exam import Probe
from examgen.generator.programs.running import Run
from examgen.model.stack.convention import Convention


def frame_probe(check: str, convention: Convention, has_display: bool = False, **asked: Any) -> Probe:
    """It gives the rule for a frame as the question states it, and what the part asks."""
    layout = {"header": convention.header, "parameters": convention.parameters, "temporaries": convention.temporaries}
    return Probe(check, {"layout": layout | {"has_display": True} if has_display else layout, **asked})


def run_probe(check: str, run: Run, **asked: Any) -> Probe:
    """For a check that itself prints the question's program in Pascal. Only a teacher's may need translating first."""
    return run.probe(check, **asked) if run.source.is_typed else Probe(check, asked)
