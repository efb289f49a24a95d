"""`call-sequence:complete`: the right-hand sides of both sequences, for one call and one order of their steps."""

from collections.abc import Sequence
from functools import partial
from itertools import product
from random import Random

from msgspec import Struct

from examgen.document import Block, Bullets, Listing, Text, code
from examgen.exam import Form, Probe
from examgen.generator.kind import (
    LEVELS,
    MEDIUM,
    Answers,
    Ask,
    Blank,
    Draft,
    Facts,
    Kind,
    Mistake,
    Needed,
    Part,
    Setting,
)
from examgen.generator.topics.call_sequence import beliefs
from examgen.generator.topics.call_sequence.beliefs import Belief, unchanged
from examgen.generator.topics.call_sequence.rules import form_for, machine
from examgen.model.stack import sequences as q
from examgen.model.stack.convention import Convention
from examgen.model.stack.sequences import REGISTERS, Callee, Enclosing, Instruction, Operand, Role, Sum
from examgen.views.convention import frame_rule
from examgen.wording import Wording

HEADER, MOVES, RETURN = "header-operands", "register-operands", "return-operands"


class Problem(Struct, frozen=True):
    setting: Setting
    order: tuple[Role, ...]
    restores_first: bool
    """Whether the return sets `current` before `free`, and so needs the frame's size."""
    depths: tuple[int, int]
    """Of the caller and the callee, with the main program's as 0."""
    parameters: int
    variables: int
    elements: int
    """Of the callee's local array."""
    start: int

    @property
    def convention(self) -> Convention:
        return form_for(self.setting)

    @property
    def hops(self) -> int:
        return self.depths[0] - self.depths[1] + 1

    @property
    def cells(self) -> list[int]:
        """What adds up to the size of the callee's frame."""
        convention = self.convention
        parameters = self.parameters if convention.parameters == "in-frame" else 0
        each = len(convention.header), parameters, self.variables, self.elements, convention.temporaries
        return list(filter(None, each))

    @property
    def size(self) -> int:
        return sum(self.cells)

    @property
    def call(self) -> list[Instruction]:
        return q.call_sequence(self.convention, Callee(self.size, self.start, self.hops, self.parameters), self.order)

    @property
    def return_(self) -> list[Instruction]:
        return q.return_sequence(self.convention, self.size if self.restores_first else None)


def draw(random: Random, setting: Setting) -> Problem:
    """The return address is stored at any point. No callee is its caller's child, whose two links would be equal."""
    is_hard = setting.difficulty == "hard"
    links = [role for role in q.call_roles(form_for(setting))[1:] if role not in REGISTERS]
    order: list[Role] = [*random.sample(links, len(links)), "current", "free", "ip"]
    places = list(range(len(order)))
    if is_hard:
        order[-3:-1] = "free", "current"
        places.remove(order.index("current"))
    order.insert(random.choice(places), "return-address")
    callee = random.randint(1, 3)
    return Problem(
        setting,
        tuple(order),
        restores_first=is_hard or random.random() < 0.7,
        depths=(callee + random.randrange(3), callee),
        parameters=random.randint(1, 4),
        variables=random.randint(1, 4),
        elements=random.randint(3, 24),
        start=random.randrange(100, 1000, 10),
    )


def gaps(problem: Problem, call: Belief = unchanged, return_: Belief = unchanged) -> dict[str, list[Instruction]]:
    """The steps that each part asks for."""
    steps = call(problem.call, problem.convention)
    return {
        HEADER: [step for step in steps if step.role not in REGISTERS],
        MOVES: [step for step in steps if step.role in REGISTERS],
        RETURN: return_(problem.return_, problem.convention),
    }


def solve(problem: Problem, call: Belief = unchanged, return_: Belief = unchanged) -> Answers:
    return {asks: [str(step.value) for step in steps] for asks, steps in gaps(problem, call, return_).items()}


def position_ignored(problem: Problem) -> Answers:
    return solve(problem, beliefs.off_by("return-address", problem.order.index("return-address")))


def header_forgotten(problem: Problem) -> Answers:
    short = problem.size - len(problem.convention.header)
    call = q.call_sequence(problem.convention, Callee(short, problem.start, problem.hops, 0), problem.order)
    return {MOVES: [str(step.value) for step in call if step.role in REGISTERS]}


def links_followed(hops: int, convention: Convention) -> list[Operand]:
    """f(hops), and the same with one link after another written out."""
    if not hops:
        return ["current", Enclosing(0)] if convention.has_static_link else ["current"]
    nearer = links_followed(hops - 1, convention)
    return [Enclosing(hops), *(q.header_cell(base, "static-link", convention) for base in nearer)]


def spellings(problem: Problem, asks: str, step: Instruction) -> list[Operand]:
    """Every right-hand side that has the step's value when it runs. A base can often be had from either register."""
    convention, size = problem.convention, problem.size
    current, below_free = links_followed(0, convention), Sum("free", -size)
    match asks, step.role:
        case "header-operands", "dynamic-link":
            return current
        case "header-operands", "static-link":
            return links_followed(problem.hops, convention)
        case "register-operands", "free" if problem.order.index("current") < problem.order.index("free"):
            return [step.value, *(Sum(base, size) for base in current)]
        case "return-operands", "free" if not problem.restores_first:
            return [*current, below_free]
        case "return-operands", "current":
            bases: list[Operand] = [*current, below_free if problem.restores_first else "free"]
            return [q.header_cell(base, "dynamic-link", convention) for base in bases]
    return [step.value]


def facts(problem: Problem, words: Wording) -> Facts:
    convention, position = problem.convention, problem.order.index("return-address") + 1
    na, nb = (depth + convention.main_depth for depth in problem.depths)
    return {
        "na": na,
        "nb": nb,
        "outer": nb - 1,
        "links": problem.hops,
        "count": problem.parameters,
        "variables": problem.variables,
        "elements": problem.elements,
        "header": len(convention.header),
        "sum": " + ".join(map(str, problem.cells)),
        "size": problem.size,
        "start": problem.start,
        "position": position,
        "pointed": position + (convention.ip == "next"),
        "length": len(problem.order),
        "beyond": len(problem.order) + 1,
    }


def stated(problem: Problem, returns: bool) -> dict[str, object]:
    """What the paper says of the call, for a check."""
    convention = problem.convention
    return {
        "returns": returns,
        "header": convention.header,
        "pushed": convention.parameters == "below-header",
        "temporaries": convention.temporaries,
        "ip": convention.ip,
        "depths": [depth + convention.main_depth for depth in problem.depths],
        "parameters": problem.parameters,
        "variables": problem.variables,
        "elements": problem.elements,
        "start": problem.start,
    }


def with_gaps(steps: Sequence[Instruction]) -> Listing:
    room = max(len(str(step.target)) for step in steps)
    return Listing("\n".join(f"{step.target!s:<{room}} := ________" for step in steps), numbered=True)


def state(problem: Problem, words: Wording) -> Draft:
    convention = problem.convention
    form = "linked" if convention.has_static_link else "flat"
    statement: list[Block | Needed] = [
        *machine(problem.setting, convention, words, frame_rule(convention, words)),
        Needed(words.rule("ip", words(f"rules.ip.{convention.ip}")), [HEADER]),
        words.prose(words(f"complete.call.{form}"), words("complete.callee"), words(f"complete.task.{form}")),
        Needed(words.paragraph("complete.sequence"), [HEADER, MOVES]),
        Needed(with_gaps(problem.call), [HEADER, MOVES]),
    ]
    return Draft(statement)


def reason(step: Instruction, returns: bool, words: Wording) -> Text:
    """Why the step has its right-hand side."""
    asks = RETURN if returns else MOVES if step.role in REGISTERS else HEADER
    by_size = isinstance(step.value, Sum) and step.value.base == "free" and step.value.offset < 0
    return words(f"parts.{asks}.{'by-size' if by_size else step.role}")


def ask_operands(asks: str, problem: Problem, words: Wording) -> Ask:
    """A right-hand side is obvious if it holds no number of this call."""
    steps = gaps(problem)[asks]
    names = ("D[]", *REGISTERS, *(["f()"] if problem.convention.has_static_link else []))
    blanks, reasons = [], []
    for step in steps:
        is_recalled = isinstance(step.value, str | q.Cell)
        blanks.append(Blank(step.role, code(str(step.target)), obvious=is_recalled))
        reasons.append(words("complete.step", step=str(step), why=reason(step, asks == RETURN, words)))
    printed = problem.return_ if asks == RETURN else problem.call
    lines = {"targets": [str(step.target) for step in printed], "asked": [printed.index(step) + 1 for step in steps]}
    return Ask(
        Form("formula", "sequence", names=names),
        blanks,
        working=[Bullets(tuple(reasons))],
        shows=[with_gaps(steps)] if asks == RETURN else [],
        also=list(product(*(map(str, spellings(problem, asks, step)) for step in steps))),
        probe=Probe("sequence-operands", stated(problem, asks == RETURN) | lines),
    )


KIND = Kind(
    draw,
    solve,
    state,
    parts=[
        Part(HEADER, 4, partial(ask_operands, HEADER), short=MEDIUM),
        Part(MOVES, 4, partial(ask_operands, MOVES), short=MEDIUM),
        Part(RETURN, 2, partial(ask_operands, RETURN)),
    ],
    mistakes=[
        Mistake("return-one-short", partial(solve, call=beliefs.off_by("return-address", -1))),
        Mistake("return-one-long", partial(solve, call=beliefs.off_by("return-address", +1))),
        Mistake("position-ignored", position_ignored),
        Mistake("current-moved-early", partial(solve, call=beliefs.new_base_saved)),
        Mistake("link-to-caller", partial(solve, call=beliefs.link_to_caller)),
        Mistake("plus-one-forgotten", partial(solve, call=beliefs.off_by("static-link", -1))),
        Mistake("header-forgotten", header_forgotten, short=MEDIUM),
        Mistake("ip-through-new-current", partial(solve, return_=beliefs.ip_through_new_current), full=LEVELS),
        Mistake("address-for-contents", partial(solve, return_=beliefs.addresses_for_contents), full=LEVELS),
    ],
    facts=facts,
)
