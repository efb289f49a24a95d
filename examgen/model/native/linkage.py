"""The steps of a call on MIPS: who takes each, and which must come before which."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Literal, NamedTuple

Party = Literal["caller", "callee"]
Order = tuple[str, ...]


class Step(NamedTuple):
    party: Party
    after: tuple[str, ...] = ()
    """The steps that it must follow."""


def call_steps(apart: bool) -> dict[str, Step]:
    """In the usual order. With `apart`, $ra is saved and restored in steps of its own."""
    saves, restores = (("save-ra", "save-s"), ("restore-s", "restore-ra")) if apart else (("save",), ("restore",))
    return {
        "save-t": Step("caller"),
        "pass": Step("caller"),
        "jump": Step("caller", ("save-t", "pass")),
        "lower": Step("callee", ("jump",)),
        **dict.fromkeys(saves, Step("callee", ("lower",))),
        "body": Step("callee", saves),
        **dict.fromkeys(restores, Step("callee", ("body",))),
        "raise": Step("callee", restores),
        "return": Step("callee", ("raise",)),
        "restore-t": Step("caller", ("return",)),
    }


def orders(steps: Mapping[str, Step], done: Sequence[str] = ()) -> Iterator[Order]:
    """Every order that works, the usual one first."""
    if len(done) == len(steps):
        yield tuple(done)
    for name, step in steps.items():
        if name not in done and all(each in done for each in step.after):
            yield from orders(steps, [*done, name])
