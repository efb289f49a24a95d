"""The replaceable parts of the machine. A misconception is these rules with one of them changed."""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct
from msgspec.structs import astuple, replace

from examgen.model.language.abi import X86_64, Abi
from examgen.model.language.syntax import Mode
from examgen.model.stack.convention import Convention
from examgen.model.stack.links import CopiedDisplay, StaticChain
from examgen.model.stack.passing import MODES, MODES_ADDRESSING_AT_RETURN, Passing
from examgen.model.stack.scope import Binding, DynamicScope, StaticScope, deep_binding, shallow_binding
from examgen.model.stack.storage import Stack


class Rules(Struct, frozen=True, eq=False):
    scope: type[StaticScope] = StaticScope
    binding: Binding = deep_binding
    links: type[StaticChain] = StaticChain
    """It is used where the header has a static link."""
    storage: type[Stack] = Stack
    default_mode: Mode = "value"
    modes: Mapping[Mode, Passing] = MODES
    copy_left_to_right: bool = True
    by_rows: bool = True
    target: Abi = X86_64
    """It gives the sizes in bytes that `sizeof`, `offsetof` and pointer arithmetic go by."""

    def passing(self, mode: Mode | None) -> Passing:
        return self.modes[mode or self.default_mode]

    def under(self, convention: Convention) -> "Rules":
        """These rules with a display in each frame, if the convention's frames have one."""
        copies = convention.display == "copied" and convention.has_static_link
        return replace(self, links=CopiedDisplay) if copies else self

    def compiles_like(self, other: "Rules") -> bool:
        """Whether the two differ only in scope and binding, which the machine settles as it runs."""
        return astuple(self) == astuple(replace(other, scope=self.scope, binding=self.binding))


USUAL = Rules()

DYNAMIC = Rules(scope=DynamicScope)


def named_rules(
    scope: Literal["static", "dynamic"] = "static",
    binding: Literal["deep", "shallow"] = "deep",
    passing: Mode = "value",
    copy_address: Literal["call", "return"] = "call",
    copy_order: Literal["left-to-right", "right-to-left"] = "left-to-right",
    target: Abi = X86_64,
) -> Rules:
    """The rules by the names that courses give them."""
    return Rules(
        scope=DynamicScope if scope == "dynamic" else StaticScope,
        binding=shallow_binding if binding == "shallow" else deep_binding,
        default_mode=passing,
        modes=MODES_ADDRESSING_AT_RETURN if copy_address == "return" else MODES,
        copy_left_to_right=copy_order == "left-to-right",
        target=target,
    )
