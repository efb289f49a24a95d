"""The check `mips-call`: every order in which the shuffled lines of a call work, found by running them.

A probe gives `sp`, the register that the caller `needs` afterwards, and the one that the body `changes`. It `reads` the
`order`, `who` runs each line, or the `addresses` at which some `registers` are saved.
"""

import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from examgen.verify.cases import Case, Finding, worked_out
from examgen.verify.reading import listings

Probe = dict[str, Any]
Instruction = list[str]


class State(NamedTuple):
    sp: int
    party: str = "caller"
    lost: frozenset[str] = frozenset({"$a0"})
    """The registers that lack the value that is wanted of them."""
    saved: tuple[tuple[str, int], ...] = ()
    """Each register that has been stored, and where."""
    ran: tuple[tuple[int, str], ...] = ()
    """Each line so far, and who ran it."""


def confirm(cases: Sequence[Case]) -> Iterator[Finding]:
    for case in cases:
        lines = [list(map(_instruction, line.split(";"))) for line in listings.listing(case).splitlines()]
        ends = list(_ends(State(case.input["sp"]), dict(enumerate(lines, 1)), case.input))
        answer, *others = list(dict.fromkeys(_read(each, case.input) for each in ends)) or [()]
        yield worked_out(answer)._replace(others=others)


def _instruction(text: str) -> Instruction:
    return re.findall(r"[^\s,()]+", text)


def _read(end: State, probe: Probe) -> tuple[int | str, ...]:
    readings: dict[str, Sequence[int | str]] = {
        "order": [line for line, _ in end.ran],
        "who": [party for _, party in sorted(end.ran)],
        "addresses": [f"0x{dict(end.saved)[register]:X}" for register in probe.get("registers", ())],
    }
    return tuple(readings[probe["reads"]])


def _ends(state: State, waiting: dict[int, list[Instruction]], probe: Probe) -> Iterator[State]:
    """The last state of each way to run the waiting lines that leaves the caller with what it needs."""
    if not waiting and state.party == "caller" and probe["needs"] not in state.lost:
        yield state
    for number, line in waiting.items():
        after: State | None = state
        for instruction in line:
            after = after and _step(after, instruction, probe)
        if after:
            rest = {other: each for other, each in waiting.items() if other != number}
            yield from _ends(after._replace(ran=(*state.ran, (number, state.party))), rest, probe)


def _step(state: State, instruction: Instruction, probe: Probe) -> State | None:
    """The next state, or nothing if the instruction breaks the convention here, or could do no good."""
    sp, lost, in_callee = state.sp, state.lost, state.party == "callee"
    match instruction:
        case ["li", register, _] if not in_callee:
            return state._replace(lost=lost - {register})
        case ["jal", _] if not in_callee and "$a0" not in lost:
            return state._replace(party="callee", lost=lost | {probe["needs"]})
        case ["jr", register] if in_callee and sp == probe["sp"] and not lost & {register, probe["changes"]}:
            return state._replace(party="caller")
        case ["addiu", "$sp", "$sp", amount] if in_callee and sp + int(amount) <= probe["sp"]:
            return state._replace(sp=sp + int(amount))
        case ["..."] if in_callee:
            return state._replace(lost=lost | {"$ra", probe["changes"]})
        case ["sw" | "lw" as operation, register, offset, "$sp"] if in_callee != register.startswith("$t"):
            address = sp + int(offset)
            if address < sp or in_callee != (address < probe["sp"]):  # It is outside the function's own frame.
                return None
            if operation == "sw" and register not in lost:
                return state._replace(saved=(*state.saved, (register, address)))
            if operation == "lw" and register in lost and (register, address) in state.saved:
                return state._replace(lost=lost - {register})
    return None
