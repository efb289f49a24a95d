"""The layout of each routine's frame: the header, the parameters, the locals, a function's result."""

from typing import Any

from msgspec import Struct

from examgen.model.language import syntax as s
from examgen.model.language.resolver import Resolution
from examgen.model.stack.arithmetic import OPERATORS, Fault, checked
from examgen.model.stack.convention import Convention, HeaderCell
from examgen.model.stack.memory import SCALAR, Cells, Frame, Place, Shape
from examgen.model.stack.passing import LOCAL, ByReference, Passing
from examgen.model.stack.rules import Rules

MAX_CELLS = 1_000_000
DOUBLE = Shape(width=2)
"""An `int64`, or a routine's code and environment."""


class Slot(Struct, frozen=True, eq=False):
    """The cells of one parameter, local variable or result. For a semi-dynamic array, they are its descriptor."""

    declaration: s.Parameter | s.Variable | s.Routine
    name: str
    offset: int
    size: int
    shape: Shape
    passing: Passing = LOCAL

    def value_in(self, cells: Cells, start: int) -> Any:
        """What the slot holds, if it starts at that cell. An array that lies in it gives the list of its elements."""
        if self.shape.bounds and not isinstance(self.passing, ByReference):
            return cells[start : start + self.shape.size : self.shape.width]
        return cells[start]

    def data(self, D: Cells, frame: Frame, convention: Convention) -> Place | None:
        """A semi-dynamic array's data, as its descriptor in the frame tells it, or None until it is allocated."""
        descriptor, rank = frame.base + self.offset, self.shape.rank
        address = D[descriptor + convention.descriptor_offset("address", rank)]
        if address is None:
            return None
        first = descriptor + convention.descriptor_offset("bounds", rank)
        bounds = tuple((D[cell], D[cell + 1]) for cell in range(first, first + 2 * rank, 2))
        return Place(D, address, Shape(self.shape.width, rank, bounds), self.name, frame)


class Layout(Struct, frozen=True, eq=False):
    routine: s.Routine
    depth: int
    """The main program's is 0 here, whatever the convention calls it."""
    parameters: tuple[Slot, ...]
    variables: tuple[Slot, ...]
    result: Slot | None
    size: int
    """L, the size of the fixed part from the base up."""
    below: int
    """The number of cells under the base, where the convention has the caller push the parameters."""
    named: dict[str, Slot]
    """The parameters and variables, by their folded names."""

    @property
    def slots(self) -> tuple[Slot, ...]:
        """The parameters, and then the variables."""
        return self.parameters + self.variables

    @property
    def has_one_cell_each(self) -> bool:
        """Whether every parameter and variable is a scalar in one cell."""
        return all(slot.size == 1 and slot.shape == SCALAR for slot in self.slots)


class Layouts(dict[s.Routine, Layout]):
    """The layout of every routine, in the order of the text."""

    def __init__(self, resolution: Resolution, convention: Convention, rules: Rules) -> None:
        self.resolution, self.convention, self.rules = resolution, convention, rules
        self.header: tuple[HeaderCell, ...] = rules.storage.header(convention)
        self.slots: dict[s.Node, Slot] = {}
        """The slot of each parameter and variable, and of each function's result."""
        self._constants: dict[s.Constant, int] = {}
        for constant in resolution.constants:
            if (value := self.constant(constant.value)) is None:
                raise resolution.source.error(constant.value, "a constant's value must be known before the run.")
            self._constants[constant] = value
        for routine in resolution.depth:
            self[routine] = self._layout(routine)

    def _layout(self, routine: s.Routine) -> Layout:
        depth = self.resolution.depth[routine]
        top, below = len(self.header) + self.rules.links.cells_after_header(depth), 0

        parameters = []
        for parameter in routine.parameters:
            shape, passing = self.shape(parameter.type, fixed=True), self.passing(parameter)
            size = passing.size(shape)
            if self.convention.parameters == "below-header":
                below += size
                offset = -below
            else:
                offset, top = top, top + size
            parameters.append(self._slot(parameter, offset, size, shape, passing))

        variables = []
        for variable in routine.variables:
            shape = self.shape(variable.type)
            size = len(self.convention.descriptor_cells(shape.rank)) if shape.is_semi_dynamic else shape.size
            variables.append(self._slot(variable, top, size, shape))
            top += size

        result = None
        if routine.result:
            shape = self.shape(routine.result, fixed=True)
            if "return-value" in self.header and shape.size == 1:
                result = self._slot(routine, self.header.index("return-value"), 1, shape)
            else:
                result = self._slot(routine, top, shape.size, shape)
                top += shape.size

        named = {self.resolution.source.fold(slot.name): slot for slot in parameters + variables}
        size = top + self.convention.temporaries
        return Layout(routine, depth, tuple(parameters), tuple(variables), result, size, below, named)

    def _slot(
        self, of: s.Parameter | s.Variable | s.Routine, offset: int, size: int, shape: Shape, passing: Passing = LOCAL
    ) -> Slot:
        if size > MAX_CELLS:
            raise self.resolution.source.error(of, f"{of.name} is too large: memory has {MAX_CELLS:,} cells.")
        self.slots[of] = slot = Slot(of, of.name, offset, size, shape, passing)
        return slot

    def passing(self, parameter: s.Parameter) -> Passing:
        """How the parameter is passed. A routine always travels as its code and its environment."""
        return LOCAL if isinstance(parameter.type, s.Signature) else self.rules.passing(parameter.mode)

    def shape(self, type_: s.Type, fixed: bool = False) -> Shape:
        """The type's shape. Only a variable's own declaration may have bounds that are computed at run time."""
        if type_ is s.INTEGER:
            return SCALAR
        ranges: list[tuple[s.Expression, s.Expression]] = []
        bounds: list[tuple[int, int]] = []
        while not isinstance(type_, s.Scalar | s.Signature):
            if isinstance(type_, s.Name):
                type_, fixed = self.resolution.type(type_), True
            else:
                ranges += type_.bounds
                bounds += [known for pair in type_.bounds if (known := self._bounds(*pair, fixed))]
                type_ = type_.element
        element = SCALAR if isinstance(type_, s.Scalar) and type_.name != "int64" else DOUBLE
        return Shape(element.width, len(ranges), tuple(bounds) if len(bounds) == len(ranges) else ())

    def _bounds(self, low: s.Expression, high: s.Expression, fixed: bool) -> tuple[int, int] | None:
        lower, upper = self.constant(low), self.constant(high)
        if lower is None or upper is None:
            if fixed:
                raise self.resolution.source.error(low if lower is None else high, "this bound must be a constant.")
            return None
        if upper < lower:
            raise self.resolution.source.error(low, f"the bounds {lower}..{upper} leave the array with no element.")
        return lower, upper

    def constant(self, expression: s.Expression) -> int | None:
        """The expression's value, if it is known before the run."""
        try:
            match expression:
                case s.Number(value) | s.Truth(value):
                    return value
                case s.Name() if isinstance(constant := self.resolution.meaning(expression), s.Constant):
                    return self._constants[constant]
                case s.Unary("-", operand) if (known := self.constant(operand)) is not None:
                    return -known
                case s.Binary(operator, left, right) if operator in OPERATORS:
                    first, second = self.constant(left), self.constant(right)
                    return None if first is None or second is None else checked(OPERATORS[operator](first, second))
        except Fault as fault:
            raise self.resolution.source.error(expression, str(fault)) from None
        return None
