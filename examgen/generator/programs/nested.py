"""A skeleton given flesh: a program in which it matters which frame each name is found in.

One name is declared three times, in the main program and in two routines, and is read from places where the nearest
enclosing declaration is neither the outermost one nor the nearest caller's. What is read flows into a global total,
which is written, so that a wrong frame shows in the output.
"""

from collections.abc import Sequence
from random import Random

from examgen.generator.kind import Unfit
from examgen.generator.programs.building import assign, binary, call, writeln
from examgen.generator.programs.nested_writer import INPUTS, Nested, NestedWriter
from examgen.generator.programs.skeleton import Unit
from examgen.model.language import syntax as s

OUTPUTS = 3
USUAL_LINES = 46
"""A shorter program is given more to do."""


def nested_program(
    random: Random, chain: list[Unit], detour: bool = False, reference: bool = False, reach: int = 1
) -> Nested:
    """With a `detour`, the last routine is also called earlier, and returns. `reference` adds a `var` parameter.

    The name that is read at the stop is declared at least `reach` levels further out.
    """
    if chain[-1].depth < reach:
        raise Unfit("the last routine is not nested deeply enough")
    plan = Plan(random, chain)
    early_caller = plan.early_caller() if detour else None
    plan.plant_shadowed_name(reach)
    if early_caller:
        plan.plant_detour(early_caller)
    if reference:
        plan.plant_reference()
    plan.plant_output()
    plan.fill_spare_lines()
    plan.plant_inputs()
    return plan.nested()


class Plan(NestedWriter):
    """Decides what each routine declares and does."""

    def plant_stop(self) -> None:
        """All that a program needs if only its calls matter."""
        self.locals[self.main] = [self.total]
        self.before[self.last].append(writeln(binary(self.total, "+", self.counter(self.last) or self.number())))

    def plant_shadowed_name(self, reach: int = 1) -> None:
        for _ in range(6):
            holders = [self.main, *self.random.sample(self.middle, 2)]
            hiding, misleading = self.telling_readers(holders)
            if hiding and misleading and self.last.depth - self.owner(self.last, holders).depth >= reach:
                break
        else:
            raise Unfit("no name can be both hidden and misread under dynamic scope")

        readers = [self.last]
        for needed in (misleading, hiding):
            if not any(reader in needed for reader in readers):
                both = [unit for unit in needed if unit in hiding]
                readers.append(self.random.choice(both or needed))
        for reader in readers:
            self.before[reader].append(self.add_to_total(self.shadowed))
        owners = [self.owner(reader, holders) for reader in readers]
        self.unread = [holder for holder in holders if holder not in owners]

        for holder in holders[1:]:
            if holder not in self.counters and self.random.random() < 0.3:
                self.parameters[holder].append(s.Parameter(self.shadowed))
            else:
                self.locals[holder].append(self.shadowed)

    def telling_readers(self, holders: Sequence[Unit]) -> tuple[list[Unit], list[Unit]]:
        """The routines in which the name hides the global one, and those in which dynamic scope would misread it."""
        hiding, misleading = [], []
        nearest_caller = self.main
        for unit in self.chain:
            if unit in holders:
                nearest_caller = unit
                continue
            owner = self.owner(unit, holders)
            if owner is not self.main:
                hiding.append(unit)
            if owner is not nearest_caller:
                misleading.append(unit)
        return hiding, misleading

    @staticmethod
    def owner(unit: Unit, holders: Sequence[Unit]) -> Unit:
        return next(filter(holders.__contains__, unit.ancestors))

    def early_caller(self) -> Unit:
        """A routine on the way that could call the last one too."""
        callers = [each for each in self.middle if self.last.parent in each.ancestors and self.last not in each.callees]
        if not callers:
            raise Unfit("no earlier routine can see the last one")
        return self.random.choice(callers)

    def plant_detour(self, caller: Unit) -> None:
        self.before[caller].append(call(self.last.name))
        self.hit += self.chain.count(caller)

    def plant_reference(self) -> None:
        holders = [unit for unit in self.middle if unit.children]
        holder = self.random.choice(holders)
        self.parameters[holder].append(s.Parameter(self.extra, mode="reference"))
        user = self.random.choice(list(holder.descendants()))
        self.before[user].append(assign(self.extra, binary(self.extra, "+", self.number())))
        self.extra = ""

    def plant_output(self) -> None:
        """Writes three or four values, among them each copy of the shadowed name that nothing else reads."""
        self.after[self.last].append(writeln(self.total))
        written = self.hit
        for holder in self.unread:
            if holder is self.main:
                continue
            self.after[holder].append(writeln(self.shadowed))
            written += self.chain.count(holder)
        if self.main in self.unread:
            self.after[self.main].append(writeln(self.sum(self.total)))
            written += 1
        for unit in self.random.sample(self.units[:-1], len(self.units) - 1):
            if written < OUTPUTS and not self.after[unit]:
                self.after[unit].append(writeln(self.sum(self.counter(unit) or self.total)))
                written += self.chain.count(unit)
        if written > OUTPUTS + 1:
            raise Unfit("the program writes too much")

    def fill_spare_lines(self) -> None:
        """Adds a variable with a name of its own, and gives some work to routines that would only pass the call on."""
        holders = [unit for unit in self.middle if unit.children]
        if self.extra and self.lines() + 3 <= USUAL_LINES:
            holder = self.random.choice(holders)
            users = list(holder.descendants())
            idle = [unit for unit in users if self.is_idle(unit)]
            self.locals[holder].insert(0, self.extra)
            self.read_into_total(self.random.choice(idle or users), self.extra)
        for unit in list(filter(self.is_idle, self.middle))[: max(0, USUAL_LINES - self.lines())]:
            self.before[unit].append(self.add_to_total(self.counter(unit) or self.number()))

    def plant_inputs(self) -> None:
        """Gives routines some parameters to set a local from, so that offsets differ from one program to the next."""
        for unit in self.middle:
            if self.locals[unit]:
                self.parameters[unit][:0] = map(s.Parameter, INPUTS[: self.random.randint(0, len(INPUTS))])

    def read_into_total(self, unit: Unit, name: str) -> None:
        """Adds the variable in the routine's own sum, if it has one."""
        match self.before[unit]:
            case [s.Assign(s.Name(self.total), value), *_]:
                self.before[unit][0] = assign(self.total, binary(value, "+", name))
            case _:
                self.before[unit].append(self.add_to_total(name))

    def is_idle(self, unit: Unit) -> bool:
        return not (self.before[unit] or self.after[unit] or self.locals[unit] or len(unit.callees) > 1)

    def lines(self) -> int:
        """The length of the program so far, in Pascal, which is the longer notation."""
        return -1 + sum(
            4
            + bool(unit.children)
            + bool(self.locals[unit])
            + len(self.locals[unit])
            + len(self.before[unit])
            + (0, 1, 4)[len(unit.callees)]
            + len(self.after[unit])
            for unit in self.units
        )
