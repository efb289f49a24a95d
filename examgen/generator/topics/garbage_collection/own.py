"""The heap of a teacher's program at its stop, as a graph."""

from collections import Counter
from collections.abc import Callable, Iterator
from random import Random
from string import ascii_uppercase
from typing import Generic, NamedTuple

from msgspec import Struct

from examgen.errors import Message
from examgen.exam import Stop
from examgen.generator.kind import P, Setting, Unfit
from examgen.generator.topics.garbage_collection.scene import Origin, Scene, scene_of
from examgen.model.language.source import Source
from examgen.model.language.types import Pointer as PointerType
from examgen.model.native.garbage.graph import Fields, Graph
from examgen.model.stack.blocks import Address, Block
from examgen.model.stack.memory import Frame, Place
from examgen.model.stack.state import Allocation, State

MOST_OBJECTS, MOST_POINTERS, START = 12, 8, 1000


class Study(Struct, Generic[P], frozen=True):
    """A kind's `study`. A bank that has a graph in place of a program goes straight to `pose`."""

    pose: Callable[[Scene, Random], P]

    def __call__(self, source: Source, stop: Stop | None, setting: Setting, random: Random) -> P:
        # Generated questions run no program, and so need not load the machine.
        from examgen.generator.programs.running import linked_if_nested, needed, observe

        stop = needed(stop)
        state = observe(source, linked_if_nested(setting.convention, source), stop).state
        graph = heap_of(state)
        origin = Origin(source, stop, dict(zip(graph.objects, (each.block.line for each in state.heap), strict=True)))
        old = tuple(graph.objects)[: len(graph.objects) // 2]
        return self.pose(
            scene_of(graph, (), setting, old=old, to_space=beyond(graph), origin=origin, is_own=True), random
        )


def beyond(graph: Graph) -> int:
    """A round address above the heap."""
    return (graph.start + graph.size(graph.objects)) // 1000 * 1000 + 1000


class Root(NamedTuple):
    frame: Frame
    place: Place
    target: str | None


def heap_of(state: State) -> Graph:
    """The blocks are named in the order of their allocation. The roots are the variables that point at them."""
    if not 2 <= len(state.heap) <= MOST_OBJECTS:
        cause = Message(
            "it must allocate from 2 to {most} objects before the stop, and allocates {count}",
            most=MOST_OBJECTS,
            count=len(state.heap),
        )
        raise Unfit(cause)
    if freed := next((each for each in state.heap if each.freed_on), None):
        raise Unfit(Message("line {line} frees memory, which is the collector's job", line=freed.freed_on))
    if empty := next((each.block for each in state.heap if not each.block.size), None):
        raise Unfit(Message("line {line} allocates an object of no size", line=empty.line))
    names = {each.block: name for each, name in zip(state.heap, ascii_uppercase, strict=False)}
    roots = [root for root in _variables(state, names) if root.target]
    held = [each for each in (*state.D[: state.free], *state.operands) if isinstance(each, Address | Place)]
    if sum(each.block in names for each in held) != len(roots):
        raise Unfit(Message("at the stop, something other than a pointer variable leads into the heap"))
    if not roots:
        raise Unfit(Message("at the stop, no variable points into the heap"))
    objects = {names[each.block]: _fields(each, names) for each in state.heap}
    if max(map(len, [roots, *objects.values()])) > MOST_POINTERS:
        raise Unfit(Message("there may be at most {most} roots, and as many pointers in an object", most=MOST_POINTERS))
    return Graph(_named(roots), objects, {name: block.size for block, name in names.items()}, START)


def _variables(state: State, names: dict[Block, str]) -> Iterator[Root]:
    for frame in state.frames:
        for slot in frame.layout.slots:
            if place := state.place(frame, slot):
                yield from (Root(frame, part, _target(value, names)) for part, value in state.pointers(place))


def _named(roots: list[Root]) -> Fields:
    """Variables of one name are numbered, from the oldest frame up."""
    times, seen = Counter(str(root.place) for root in roots), Counter[str]()
    named: Fields = {}
    for root in roots:
        seen[name := str(root.place)] += 1
        named[name if times[name] == 1 else f"{name}#{seen[name]}"] = root.target
    return named


def _fields(allocation: Allocation, names: dict[Block, str]) -> Fields:
    whole = allocation.place
    return {
        str(part).removeprefix(str(whole)).lstrip(".") or "*": _target(part.cells[part.address], names)
        for part in (whole.parts() if whole else ())
        if isinstance(part.shape.type, PointerType)
    }


def _target(value: object, names: dict[Block, str]) -> str | None:
    if not (isinstance(value, Address) and value.block and value.block in names):
        return None
    if value.offset:
        raise Unfit(Message("a pointer leads into the middle of the object from line {line}", line=value.block.line))
    return names[value.block]
