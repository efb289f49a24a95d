"""The snapshot of a C program that the machine has run to a stop."""

from collections.abc import Iterable, Iterator
from typing import Any

from examgen.errors import Message
from examgen.exam import Stop
from examgen.generator.kind import Unfit
from examgen.generator.programs.own_c import LIMITS, require_main
from examgen.generator.topics.storage_class.snapshot import Life, Snapshot
from examgen.model.language import syntax as s
from examgen.model.native.c_file import CFile, Local
from examgen.model.native.c_storage import HeapBlock, Pointee
from examgen.model.stack.blocks import Address, Block
from examgen.model.stack.compiler import compile_program
from examgen.model.stack.events import Assigned, Event, Freed, Returned
from examgen.model.stack.execute import marked_stop
from examgen.model.stack.layout import Slot
from examgen.model.stack.machine import Machine
from examgen.model.stack.memory import SCALAR, Frame, Place
from examgen.model.stack.passing import ByReference
from examgen.model.stack.rules import USUAL, Rules


class Moment(Snapshot):
    def __init__(self, file: CFile, stop: Stop | None = None, rules: Rules = USUAL) -> None:
        self.file, self.stop = file, stop or marked_stop(file.source) or _end_of_main(file)
        self._events: list[Event] = []
        self._outlived: list[Block | None] = []
        self._lives: dict[Block | tuple[Frame, Local], Life] = {}
        self._machine = m = Machine(compile_program(file.resolution, rules=rules), self._watch, LIMITS)
        statement = file.source.statement_on(self.stop.line)
        m.run_to(statement, self.stop.hit)
        m.watch = None

        self._calls = [frame for frame in m.frames if file.defines(frame.layout.routine)]
        if not self._calls:
            raise Unfit(Message("the stop is outside every function"))
        self.active = {frame.layout.routine for frame in self._calls}
        self.function = self._calls[-1].layout.routine
        self._places = dict(self._in_scope(file.position(statement)))
        self.visible = list(self._places)
        self.blocks = list(map(self._life, m.allocated))
        self.pointers = dict(self._pointers())
        self.roots = [
            (self._holder(place), target)
            for frame in m.frames
            for slot in frame.layout.slots
            if (place := self._place(frame, slot))
            for target in self._targets(self._cells(place))
        ]
        self.links = {self._life(each): self._targets(each.place.cells) for each in m.allocated if each.place}
        self.held = self.reached(self.roots)
        self.pending = self._targets(m.operands)
        """What the values point at that wait in half-evaluated expressions."""
        self.outlived_a_pointer = {self._life(each) for each in self._outlived if each and each.region == "heap"}
        self._look_back()

    def _watch(self, event: Event) -> None:
        if type(event) is Assigned or type(event) is Freed:
            self._events.append(event)
        elif type(event) is Returned:
            held = [self._machine.D[event.frame.base + slot.offset] for slot in event.frame.layout.slots]
            self._outlived += [each.block for each in held if type(each) is Address]

    def _look_back(self) -> None:
        self.set_on = {}
        self.assigned_parameters: set[s.Parameter] = set()
        self.freed_through = {}
        self.resized_on = 0
        """The line of the last `realloc`."""
        for event in self._events:
            if type(event) is Freed and isinstance(event.call, s.Call):
                self.freed_through[self._life(event.block)] = self.file.resolution.meaning(event.call.arguments[0])
                if s.name_of(event.call) == "realloc":
                    self.resized_on = self.file.line(event.call)
            elif type(event) is Assigned and (slot := event.place.slot) and isinstance(slot.declaration, Local):
                variable, is_written = slot.declaration, getattr(event.node, "value", None) is not None
                if is_written and variable in self._places and self._places[variable].frame is event.place.frame:
                    self.set_on[variable] = self.file.line(event.node)
                if type(variable) is s.Parameter:
                    self.assigned_parameters.add(variable)

    def _in_scope(self, position: tuple[int, int]) -> Iterator[tuple[Local, Place]]:
        m, hidden = self._machine, set()
        for frame in m.frame.chain():
            for each in (*frame.layout.routine.parameters, *frame.layout.routine.declarations):
                if each.name not in hidden and self.file.source.positions.get(each, position) < position:
                    hidden.add(each.name)
                    if isinstance(each, Local):
                        holder = m.frames[0] if self.file.is_static(each) else frame
                        if place := self._place(holder, m.program.layouts.slots[each]):
                            yield each, place

    def _place(self, frame: Frame, slot: Slot) -> Place | None:
        m = self._machine
        if isinstance(slot.passing, ByReference):
            return Place(m.D, frame.base + slot.offset, SCALAR, slot.name, frame, (), slot)
        if slot.shape.is_semi_dynamic:
            return slot.data(m.D, frame, m.program.layouts.convention)
        return Place(m.D, frame.base + slot.offset, slot.shape, slot.name, frame, (), slot)

    def _cells(self, place: Place) -> list[Any]:
        """A parameter that holds the place of an array points at it. One that holds another place stands for that."""
        first = place.cells[place.address]
        if type(first) is not Place:
            return place.contents()
        return [self._machine.pointers.address_of(first)] if first.shape.rank else first.contents()

    def _pointers(self) -> Iterator[tuple[Local, Life | None]]:
        for variable, place in self._places.items():
            if self.file.is_pointer(variable) and type(address := self._cells(place)[0]) is Address:
                if not address.block:
                    yield variable, None
                elif address.offset < (1 if address.block.region == "literal" else address.block.size):
                    yield variable, self._life(address.block)

    def _targets(self, cells: Iterable[Any]) -> list[Life]:
        return [self._life(cell.block) for cell in cells if type(cell) is Address and cell.block]

    def _life(self, block: Block) -> Life:
        if block not in self._lives:
            of = block.made_by
            if block.region == "heap":
                life = Life(HeapBlock(block.number), "heap", block.line, block.freed_on)
            elif isinstance(of, s.String | Local):
                ended = self.file.closing(of) if block.ended and isinstance(of, Local) else 0
                life = Life(of, "stack" if block.region == "stack" else "static", self.file.line(of), ended)
            else:
                raise Unfit(Message("a pointer points at a value that has no name. Put that value in a variable"))
            self._lives[block] = life
        return self._lives[block]

    def _holder(self, place: Place) -> Life:
        """The life of a variable, which is that of its block if its address has been taken."""
        assert place.frame and place.slot
        variable = place.slot.declaration
        assert isinstance(variable, Local)
        if block := self._machine.addressed.get(place.frame, {}).get(place.slot):
            return self._life(block)
        life = Life(variable, "static" if self.file.is_static(variable) else "stack", self.file.line(variable))
        return self._lives.setdefault((place.frame, variable), life)

    def life_of(self, variable: Local) -> Life:
        return self._holder(self._places[variable])

    def can_name(self, life: Life) -> bool:
        return isinstance(life.of, Local) and life.of in self._places and self.life_of(life.of) is life

    def freed_by_return(self) -> frozenset[Pointee] | None:
        """Runs on to the function's return, and gives the blocks that end on the way. None if it has no such return."""
        m, call, freed = self._machine, self._calls[-1], set[Pointee]()
        if self.function.name == "main":
            return None

        def watch(event: Event) -> None:
            if type(event) is Freed and event.block in self._lives:
                if isinstance(event.call, s.Call) and s.name_of(event.call) == "realloc":
                    raise Unfit(
                        Message("put the stop after the realloc on line {line}", line=self.file.line(event.call))
                    )
                freed.add(HeapBlock(event.block.number))
            elif type(event) is Returned and event.frame is call:
                m.running = False

        m.watch = watch
        m.run()
        return None if call in m.frames else frozenset(freed)


def _end_of_main(file: CFile) -> Stop:
    """The `return` with which `main` ends."""
    require_main(file)
    body = file.functions["main"].body
    while body and isinstance(body[-1], s.Block):
        body = body[-1].routine.body
    if not (body and file.source.quote(body[-1]).startswith("return")):
        raise Unfit(Message("it needs a stop, or a last line 'return 0;' in main"))
    return Stop(file.line(body[-1]))
