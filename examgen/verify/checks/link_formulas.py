"""The check `link-formulas`: the expressions over `D` that follow static links, with offsets measured by gcc.

A probe gives the `layout`, what it `reads`, and the `use` or the `call` that the part names.
"""

from collections.abc import Sequence

from examgen.model.language import syntax as s
from examgen.verify.cases import Case, Finding
from examgen.verify.models.frame_structs import Item, Structs, Untranslatable, is_reference
from examgen.verify.models.measuring import hole, measured
from examgen.verify.reading.programs import item_called, routine_called, use


def confirm(cases: Sequence[Case]) -> list[Finding]:
    return measured(cases, _formulas)


def _formulas(structs: Structs, case: Case) -> list[str]:
    names, given = structs.names, case.input
    if given["reads"] == "recursion":
        return [_base(structs, names.routines[0], names.routines[0]), _link(structs, names.routines[0], "f(k-1)")]
    if given["reads"] == "new-link":
        caller, callee = (routine_called(names, name) for name in given["call"])
        return [_base(structs, caller, names.owner(callee))]
    user, item = use(names, *given["use"])
    if given["reads"] == "uncovered":
        if names.owner(item) is names.routines[0]:
            raise Untranslatable
        item = item_called(names, names.owner(names.owner(item)), item.name)
    return [_address(structs, user, item)]


def _address(structs: Structs, user: s.Routine, item: Item) -> str:
    """For a reference, that of the variable which it stands for."""
    owner = structs.names.owner(item)
    cell = f"{_base(structs, user, owner)}+{hole(structs.offset(owner, structs.designator(item)))}"
    return f"D[{cell}]" if is_reference(item) else cell


def _base(structs: Structs, running: s.Routine, owner: s.Routine) -> str:
    base = "current"
    for routine in structs.names.way_out(running, owner):
        base = _link(structs, routine, base)
    return base


def _link(structs: Structs, routine: s.Routine, base: str) -> str:
    return f"D[{base}+{hole(structs.offset(routine, 'static_link'))}]"
