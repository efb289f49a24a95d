"""Scope rules that students believe in. Each is a true rule whose result is then moved to another frame."""

from examgen.model.language import syntax as s
from examgen.model.stack.layout import Slot
from examgen.model.stack.memory import Frame
from examgen.model.stack.rules import Rules
from examgen.model.stack.scope import Access, DynamicScope, StaticScope


def _local_overwrites_global(scope: type[StaticScope]) -> Rules:
    """A local variable that has a global's name is that global."""

    class Overwriting(scope):  # type: ignore[valid-type, misc]
        def find(self, access: Access) -> tuple[Frame, Slot]:
            frame, slot = super().find(access)
            main = self.machine.frames[0]
            hidden = main.layout.named.get(access.key)
            if hidden and isinstance(slot.declaration, s.Variable) and hidden.shape == slot.shape:
                return main, hidden
            return frame, slot

    return Rules(scope=Overwriting)


def _one_frame_for_all_calls(scope: type[StaticScope]) -> Rules:
    """All the running calls of a routine share its local variables."""

    class Sharing(scope):  # type: ignore[valid-type, misc]
        def find(self, access: Access) -> tuple[Frame, Slot]:
            frame, slot = super().find(access)
            if isinstance(slot.declaration, s.Variable):
                frame = next(each for each in self.machine.frames if each.layout is frame.layout)
            return frame, slot

    return Rules(scope=Sharing)


# Each belief under static scope, and then under dynamic scope.
LOCAL_OVERWRITES_GLOBAL = _local_overwrites_global(StaticScope), _local_overwrites_global(DynamicScope)
ONE_FRAME_FOR_ALL_CALLS = _one_frame_for_all_calls(StaticScope), _one_frame_for_all_calls(DynamicScope)
