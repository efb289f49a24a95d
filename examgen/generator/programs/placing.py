"""The parts that both real machines ask about a signature: where its arguments go, and where after a change of type."""

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from examgen.document import Block, code
from examgen.exam import Form, Probe
from examgen.generator.kind import Answers, Ask, Blank, Unfit
from examgen.model.language.types import Member, Pointer, Type, declaration
from examgen.model.native.arguments import Signature

LOCATION, LOCATIONS = Form("location"), Form("location", "sequence")
Locate = Callable[[Signature], Sequence[str]]
"""Gives the location of each argument."""


class Retyping(NamedTuple):
    """One parameter with another type. Parameters are known by their places."""

    changed: int
    type: Type
    watched: Sequence[int]
    """Those that are asked about. Each of them moves."""

    def of(self, callee: Signature) -> Signature:
        parameters = list(callee.parameters)
        parameters[self.changed] = Member(parameters[self.changed].name, self.type)
        return Signature(callee.name, tuple(parameters))


def draw_retyping(random: Random, callee: Signature, wider: Type, locate: Locate, watched: int) -> Retyping:
    """A floating-point or `long long` parameter becomes an `int`, or another number takes the wider type."""
    changed = random.randrange(len(callee.parameters) - watched)
    old = callee.parameters[changed].type
    if isinstance(old, Pointer):
        raise Unfit("no one would turn a pointer into a number")
    retyping = Retyping(changed, "int" if old in ("float", "double", "long long") else wider, ())
    places = zip(locate(callee), locate(retyping.of(callee)), strict=True)
    moved = [at for at, (before, after) in enumerate(places) if before != after]
    if len(moved) < watched:
        raise Unfit("the change of type moves too few arguments")
    return retyping._replace(watched=sorted(random.sample(moved, watched)))


def placed(callee: Signature, retyping: Retyping, locate: Locate) -> Answers:
    after = locate(retyping.of(callee))
    return {"locations": locate(callee), "retyped": [after[at] for at in retyping.watched]}


def named(members: Sequence[Member]) -> list[Blank]:
    return [Blank(each.name, code(each.name)) for each in members]


def locations_ask(callee: Signature, machine: str, working: Sequence[Block]) -> Ask:
    return Ask(LOCATIONS, named(callee.parameters), working=working, probe=call_probe(callee, machine))


def retyped_ask(callee: Signature, retyping: Retyping, machine: str, working: Sequence[Block]) -> Ask:
    after = retyping.of(callee)
    facts = {"old": str(callee.parameters[retyping.changed]), "new": str(after.parameters[retyping.changed])}
    blanks = named([callee.parameters[at] for at in retyping.watched])
    probe = call_probe(after, machine, only=list(retyping.watched))
    return Ask(LOCATIONS, blanks, facts, working, builds_on=["locations"], probe=probe)


def call_probe(callee: Signature, machine: str, **more: str | int | list[int]) -> Probe:
    """It has a real compiler call the function."""
    types = [declaration("", each.type) for each in callee.parameters]
    return Probe("arguments", {"machine": machine, "types": types, **more})
