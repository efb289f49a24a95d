"""The variables and elements on the stack at a stop that can be asked about."""

from random import Random

from examgen.errors import Message
from examgen.generator.kind import Unfit
from examgen.generator.programs.running import Run
from examgen.model.language import syntax as s
from examgen.model.language.types import CHARS
from examgen.model.stack.events import Assigned, Reached, Read
from examgen.model.stack.memory import Place, subscripts_at


def _is_as_declared(place: Place) -> bool:
    """Through a pointer, an array may be cut into rows of another length, and then its subscripts mislead."""
    if not (place.block and place.slot and place.frame and place.subscripts):
        return True
    shape, start = place.slot.shape, place.frame.base + place.slot.offset
    return place.subscripts == subscripts_at((place.address - start) // shape.width, shape.bounds)


def places_used(run: Run, before_stop: bool = False) -> list[Place]:
    """Each variable or element that is read or set in a frame of the stop, once. A function's result is not one."""
    places = {}
    for event in run.trace[: run.events_before_stop if before_stop else None]:
        if (type(event) is Read or type(event) is Assigned) and (frame := event.place.frame) in run.state.frames:
            assert frame
            if (
                _is_as_declared(event.place)
                and not event.place.shape.rank
                and run.source.fold(event.place.name) in frame.layout.named
            ):
                places[event.place.address] = event.place
    return list(places.values())


def _holds_a_number(run: Run, place: Place) -> bool:
    """A record does not, and the code of a character is not to be asked for."""
    return type(run.state.D[place.address]) is int and not place.shape.is_compound and place.shape.element not in CHARS


def pick_cells(run: Run, count: int, random: Random) -> list[Place]:
    """If there are such: one that another routine has set, one that a recursive call has too, and an element."""
    loops = [event.statement for event in run.events(Reached) if isinstance(event.statement, s.For)]
    counters = {run.source.fold(loop.counter.name) for loop in loops}
    places = [
        place
        for place in places_used(run, before_stop=True)
        if _holds_a_number(run, place) and run.source.fold(place.name) not in counters
    ]
    if len(set(map(str, places))) < count:
        raise Unfit(Message("fewer than {count} variables have been used by the time of the stop", count=count))
    random.shuffle(places)
    stores = run.events(Assigned, before_stop=True)
    from_afar = {
        each.place.address for each in stores if each.place.frame is not each.frame and not each.place.subscripts
    }
    wishes = [
        [place for place in places if place.address in from_afar],
        [place for place in places if in_newest_frame(run, place) not in (None, run.state.D[place.address])],
        [place for place in places if place.subscripts],
    ]
    wished = [each[0] for each in wishes if each]
    others = sorted(places, key=lambda place: any(place.frame is each.frame for each in wished))
    by_name: dict[str, Place] = {}
    for place in wished + others:
        by_name.setdefault(str(place), place)
    return sorted(list(by_name.values())[:count], key=lambda place: place.address)


def in_newest_frame(run: Run, place: Place) -> int | None:
    """What the same variable holds in the newest frame of its routine."""
    assert place.frame
    newest = [frame for frame in run.state.frames if frame.layout is place.frame.layout][-1]
    value: int | None = run.state.D[place.address - place.frame.base + newest.base]
    return value
