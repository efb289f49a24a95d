"""Probes for the checks in which gcc lays out the frames."""

from typing import Any

from examgen.exam import Probe
from examgen.model.stack.convention import Convention


def frame_probe(check: str, convention: Convention, has_display: bool = False, **asked: Any) -> Probe:
    """It gives the rule for a frame as the question states it, and what the part asks."""
    layout = {"header": convention.header, "parameters": convention.parameters, "temporaries": convention.temporaries}
    return Probe(check, {"layout": layout | {"has_display": True} if has_display else layout, **asked})
