"""A second interpreter of call and return sequences, since no real machine has their instructions.

It builds stacks of its own from what a paper says of a call, and takes the instructions for Python's assignments.
"""

import ast
from collections.abc import Iterator, Sequence
from itertools import pairwise
from random import Random
from typing import Any

STACKS = 5
Place = str | int
"""A register, or the address of a cell."""
Memory = dict[Place, int]
Facts = dict[str, Any]


class Trial:
    """A call, or its return, on one stack: the memory as it is, and as it should be once the sequence has run."""

    def __init__(self, facts: Facts, length: int, random: Random) -> None:
        self.facts, (caller, callee) = facts, facts["depths"]
        # There is a frame at each depth up to the caller's, and then the new one.
        *bases, new = sorted(random.sample(range(100, 9000, 50), caller + 2))
        outside: Memory = {"current": bases[-1], "free": new, "ip": random.randrange(10_000, 20_000)}
        for outer, base in pairwise(bases):
            outside |= self._header(base, random.randrange(20_000, 30_000), base - 25, outer)
        resumed = outside["ip"] + length
        inside = outside | self._header(new, resumed, bases[-1], bases[callee - 1])
        inside |= {"current": new, "free": new + _size(facts), "ip": facts["start"]}
        returned = inside | {"current": bases[-1], "free": new, "ip": resumed}
        self.memory, self.wanted = (inside, returned) if facts["returns"] else (outside, inside)

    def _header(self, base: int, resumed: int, dynamic: int, static: int) -> Memory:
        cells = {"return-address": resumed, "dynamic-link": dynamic, "static-link": static}
        cells["parameter-count"] = self.facts["parameters"]
        return {at: cells[cell] for at, cell in enumerate(self.facts["header"], base) if cell in cells}

    def places(self, targets: Sequence[str]) -> Iterator[Place]:
        """What each left-hand side means when its turn comes, as far as the jump. `ip` moves along."""
        for address, target in enumerate(targets, self.memory["ip"]):
            self.memory["ip"] = address + 1 if self.facts["ip"] == "next" else address
            yield (place := self._place(parsed(target)))
            if place == "ip":
                return

    def _place(self, node: ast.expr) -> Place:
        return self.value(node.slice) if isinstance(node, ast.Subscript) else ast.unparse(node)

    def value(self, node: ast.expr) -> int:
        """Raises `KeyError` if it reads what is unset."""
        match node:
            case ast.Constant(int(number)):
                return number
            case ast.BinOp(left, ast.Add() | ast.Sub() as sign, right):
                return self.value(left) + (self.value(right) if isinstance(sign, ast.Add) else -self.value(right))
            case ast.Call(ast.Name("f"), [hops]):
                return self.static_chain()[self.value(hops)]
        return self.memory[self._place(node)]

    def static_chain(self) -> dict[int, int]:
        """f(k), for each k that has one."""
        header, chain = self.facts["header"], {0: self.memory["current"]}
        for hops in range(len(self.memory) if "static-link" in header else 0):
            if (link := chain[hops] + header.index("static-link")) not in self.memory:
                break
            chain[hops + 1] = self.memory[link]
        return chain

    def fault(self) -> str:
        """The first register or cell that is not as it should be, with its value."""
        for place in self.wanted | self.memory:
            if self.memory.get(place) != self.wanted.get(place):
                return f"{written(place)} = {self.memory.get(place, '?')}"
        return ""


def trials(facts: Facts, length: int) -> list[Trial]:
    return [Trial(facts, length, Random(seed)) for seed in range(STACKS)]


def parsed(side: str) -> ast.expr:
    return ast.parse(side.strip(), mode="eval").body


def written(place: Place) -> str:
    return f"D[{place}]" if isinstance(place, int) else place


def _size(facts: Facts) -> int:
    """Of the callee's frame, from its base up. Some stored papers give it outright."""
    if "size" in facts:
        return int(facts["size"])
    parameters = 0 if facts["pushed"] else facts["parameters"]
    return int(len(facts["header"]) + parameters + facts["variables"] + facts["elements"] + facts["temporaries"])
