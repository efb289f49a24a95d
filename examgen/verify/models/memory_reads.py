"""The cells that a fetch or a call reads, with static links and with a display."""

from examgen.model.language import syntax as s
from examgen.verify.models.frame_structs import Item, is_reference
from examgen.verify.reading.names import Names

SCHEMES = ("chain", "display")


def fetch_reads(names: Names, user: s.Routine, item: Item, scheme: str) -> int:
    owner, read = names.owner(item), list[str]()
    if scheme == "chain":
        read += (f"the static link of {routine.name}" for routine in names.way_out(user, owner))
    elif owner is not user:
        read.append(f"the entry for {owner.name}")
    if is_reference(item):
        read.append("the address of the argument")
    return len([*read, "the value"])


def call_reads(names: Names, caller: s.Routine, callee: s.Routine, display: str) -> tuple[int, int]:
    """The links that are read, and the entries, at the call and the return together."""
    parent = names.owner(callee)
    entries = names.ancestors(parent) if display == "copied" else ["the old entry", "the saved entry"]
    return len(names.way_out(caller, parent)), len(entries)
