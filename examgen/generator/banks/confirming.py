"""How `verify` is to treat the parts of a teacher's program that cannot go to the tools in standard Pascal."""

from msgspec.structs import replace

from examgen.exam import Part, Probe
from examgen.generator.portability import ORDER, why_not_pascal
from examgen.model.language.source import Source

PLAIN_OUTPUTS = {
    "access-link": ("output",),
    "closure": ("output", "static-deep-output"),
    "dynamic-array": ("output",),
    "frame-layout": ("stack-output",),
    "parameter-passing": ("value-output",),
    "scope": ("static-output",),
}
"""Each topic's parts that ask what the whole program prints under C's own rules."""


def with_probe(part: Part, topic: str, source: Source) -> Part:
    """The part, with gcc to confirm it or else with the reason why no tool can."""
    if part.probe or not (why := why_not_pascal(source)):
        return part
    if source.notation == "c" and part.asks in PLAIN_OUTPUTS.get(topic, ()) and why != ORDER:
        return replace(part, probe=Probe("typed-c", {"program": source.text}))
    return replace(part, probe=Probe("unchecked", {"why": why}))
