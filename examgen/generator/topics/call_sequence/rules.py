"""The machine that the kinds share."""

from examgen.document import Rule
from examgen.generator.kind import Setting
from examgen.model.stack.convention import Convention
from examgen.views.convention import memory_rules
from examgen.wording import Wording


def form_for(setting: Setting) -> Convention:
    """An easy question has no static link. Neither has any, if the course's header has none."""
    return setting.convention.linked(False) if setting.difficulty == "easy" else setting.convention


def machine(setting: Setting, convention: Convention, words: Wording, *frame: Rule) -> list[Rule]:
    """The scope, the memory unless students are to remember it, the rules of a frame, and the code."""
    return [
        words.rule("static-scope" if convention.has_static_link else "flat"),
        *(memory_rules(words, given=True) if setting.given else []),
        *frame,
        *([words.rule("arguments")] if convention.parameters == "below-header" else []),
        words.rule("code"),
    ]
