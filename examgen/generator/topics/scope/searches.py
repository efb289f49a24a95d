"""The searches for names in a run under dynamic scope, and their words and figure."""

from collections import Counter
from typing import NamedTuple

from examgen.document import Figure, Paragraph, Text, Value, arrows, code
from examgen.errors import ExamgenError, Message
from examgen.exam import Stop
from examgen.generator.kind import Setting, Unfit
from examgen.generator.programs.running import Run, observe
from examgen.model.language import syntax as s
from examgen.model.language.resolver import Use
from examgen.model.language.source import Source
from examgen.model.stack.events import Found, Reached
from examgen.model.stack.machine import Runaway
from examgen.model.stack.memory import Frame, number_of
from examgen.model.stack.rules import DYNAMIC
from examgen.views.activations import call_chain
from examgen.views.stack import Card, cards_figure
from examgen.wording import Wording


class Search(NamedTuple):
    """One use of a variable, in the `hit`-th run of its statement."""

    use: Use
    """What static scope means by it."""
    statement: s.Statement
    hit: int
    frame: Frame
    holder: Frame
    """Where dynamic scope finds it."""

    @property
    def name(self) -> str:
        return self.use.node.name

    @property
    def stack(self) -> list[Frame]:
        """Bottom first."""
        return call_chain(self.frame)

    @property
    def searched(self) -> list[Frame]:
        """From the running frame down to the holder."""
        return self.stack[self.holder.number :][::-1]

    @property
    def scopes_agree(self) -> bool:
        return self.holder is self.frame.chain()[self.use.hops]


def run_dynamically(source: Source, setting: Setting, stop: Stop | None = None) -> Run:
    """Raises `Unfit` if the run fails, or if it depends on more than the scope rule. With a stop, it need not end."""
    try:
        run = _observed(source, setting, stop)
    except ExamgenError as error:
        raise Unfit(Message("the program does not run to its end under dynamic scope")) from error
    resolution = run.program.resolution
    for parameter in (each for routine in resolution.depth for each in routine.parameters):
        if parameter.mode not in (None, "value", "reference"):
            raise Unfit(Message("{parameter} is passed neither by value nor by reference", parameter=parameter.name))
        if isinstance(resolution.type(parameter.type), s.Signature):
            raise Unfit(Message("the program passes a routine, so its meaning depends on the binding rule too"))
    return run


def _observed(source: Source, setting: Setting, stop: Stop | None) -> Run:
    try:
        return observe(source, setting.convention.linked(), rules=DYNAMIC)
    except Runaway:
        if not stop:
            raise
        return observe(source, setting.convention.linked(), stop, DYNAMIC)


def searches(run: Run) -> list[Search]:
    """Those of a run under dynamic scope, in order. A name that static scope cannot find is left out."""
    uses, found = run.program.resolution.uses, []
    hits: Counter[s.Statement] = Counter()
    running: dict[Frame, tuple[s.Statement, int]] = {}
    for event in run.trace:
        if type(event) is Reached:
            hits[event.statement] += 1
            running[event.frame] = event.statement, hits[event.statement]
        elif type(event) is Found and event.name in uses and event.frame in running:
            found.append(Search(uses[event.name], *running[event.frame], event.frame, event.holder))
    return found


def search_facts(source: Source, search: Search) -> dict[str, Value]:
    return {
        "name": code(search.name),
        "line": source.line(search.use.node),
        "hit": search.hit,
        "user": search.use.user.name,
        "owner": search.use.owner.name,
        "holder": search.holder.name,
        "path": path(search.searched),
        "count": len(search.searched),
    }


def path(frames: list[Frame]) -> str:
    return arrows(frame.name for frame in frames)


def scope_rules(setting: Setting, words: Wording) -> list[Paragraph]:
    return [words.rule("scopes")] if setting.given else []


def search_figure(search: Search, caption: Text, words: Wording) -> Figure:
    """The stack during the search, with the names that each frame holds."""
    cards = []
    for frame in search.stack:
        names = ", ".join([slot.name for slot in frame.layout.slots])
        cards.append(Card(f"{frame.number}  {frame.name}", names, number_of(frame.caller), number_of(frame.parent)))
    return cards_figure(cards, words.prose(caption, words("figure.links")).text)
