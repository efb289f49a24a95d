"""`x86-64:frame`: offsets from rbp, how far rsp is lowered, and the red zone."""

from functools import cached_property, partial
from random import Random

from msgspec import Struct

from examgen.document import Block, Listing, Value, code, table
from examgen.exam import Aligned, Probe
from examgen.generator.kind import (
    HARD,
    LEVELS,
    MEDIUM,
    NUMBER,
    NUMBERS,
    Answers,
    Ask,
    Blank,
    Draft,
    Earlier,
    Facts,
    Kind,
    Mistake,
    Needed,
    Part,
    Setting,
)
from examgen.generator.programs.placing import LOCATIONS, call_probe, named
from examgen.generator.programs.signatures import DOUBLE_LOCALS, LIBRARIES, NARROW_LOCALS, WORD_LOCALS, local_variables
from examgen.generator.topics.x86_64 import beliefs
from examgen.model.language.abi import X86_64
from examgen.model.native.arguments import slot
from examgen.model.native.call_frames import RED_ZONE, Function, SystemVFrame
from examgen.model.native.x86 import PUSHABLE
from examgen.views.call_frames import system_v_figure
from examgen.wording import Wording


class Problem(Struct, frozen=True, dict=True):
    setting: Setting
    function: Function

    @cached_property
    def frame(self) -> SystemVFrame:
        return SystemVFrame(self.function)

    @property
    def leaf(self) -> Function:
        return self.function._replace(calls=())


def draw(random: Random, setting: Setting) -> Problem:
    library, is_easy = random.choice(LIBRARIES), setting.difficulty == "easy"
    name, called = random.sample(library.functions, 2)
    length = random.randint(3, 20) if setting.short or is_easy else random.randint(24, 60)
    scalars = 2 if setting.short or is_easy else 3
    function = Function(
        library.signature(random, name, random.randint(1, 2) if setting.short else random.randint(7, 10)),
        local_variables(random, length, (NARROW_LOCALS, 1), (WORD_LOCALS + DOUBLE_LOCALS, scalars)),
        PUSHABLE[: 0 if is_easy else random.randint(1, 5)],
        (library.signature(random, called, random.randint(7, 9) if setting.difficulty == "hard" else 2),),
    )
    return Problem(setting, function)


def solve(problem: Problem, rules: type[SystemVFrame] = SystemVFrame) -> Answers:
    frame = rules(problem.function)
    answers: dict[str, list[str] | list[int]] = {
        "locals": [slot("rbp", each.address) for each in frame.variables],
        "lowered": [frame.size(), frame.lowered()] if frame.pushed else [frame.lowered()],
    }
    for last in frame.on_stack[-1:]:
        answers["above"] = [slot("rbp", frame.return_address), last.location("rbp", frame.first_argument)]
    if problem.setting.difficulty != "easy" and not problem.setting.short:
        answers["leaf"] = [rules(problem.leaf).lowered()]
    return answers


def facts(problem: Problem, words: Wording) -> Facts:
    frame, function = problem.frame, problem.function
    names = {"function": function.signature.name, "callee": function.calls[0].name}
    return {**names, "pushed": frame.pushed, "needed": frame.depth(), "total": frame.size()}


def state(problem: Problem, words: Wording) -> Draft:
    function, frame = problem.function, problem.frame
    prologue = ["push rbp", "mov rbp, rsp", *(f"push {register}" for register in function.saved), "sub rsp, N"]
    intro = words("frame.intro", prologue=code("; ".join(prologue)))
    statement: list[Block | Needed] = [
        words.prose(intro, words("frame.outgoing") if frame.outgoing else ()),
        Listing(str(function), "c"),
        *(Needed(words.rule(name), ["locals", "lowered", "leaf"]) for name in ("sizes", "locals")),
    ]
    if problem.setting.given:
        statement += [
            Needed(words.rule("arguments"), ["above", "lowered"] if frame.outgoing else ["above"]),
            words.rule("push"),
            Needed(words.rule("aligned"), ["lowered"]),
            Needed(words.rule("red-zone"), ["leaf"]),
        ]
    return Draft(statement, [system_v_figure(frame, words, -frame.size())])


def ask_above(problem: Problem, words: Wording) -> Ask:
    frame, signature = problem.frame, problem.function.signature
    last = frame.on_stack[-1]
    blanks = [Blank(label=words.term("return-address"), obvious=True), *named([last.parameter])]
    values: Facts = {
        "name": last.parameter.name,
        "n": len(signature.parameters),
        "location": last.location("rbp", frame.first_argument),
        "start": words("above-rbp"),
    }
    called = call_probe(signature, "x86-64", reads="above", parameter=signature.parameters.index(last.parameter))
    return Ask(LOCATIONS, blanks, values, probe=called)


def probe(problem: Problem, reads: str) -> Probe:
    return Probe("x86-64-frame", {"reads": reads, "pushes": len(problem.function.saved)})


def ask_locals(problem: Problem, words: Wording) -> Ask:
    frame = problem.frame
    rows: list[list[Value]] = []
    top = -frame.pushed
    for each in frame.variables:
        alignment = frame.packer.extent(each.member.type).alignment
        below = f"{top} - {each.size} = {top - each.size}"
        rows.append([code(str(each.member)), below, alignment, code(slot("rbp", each.address))])
        top = each.address
    working = table([words(f"column.{each}") for each in ("variable", "below", "alignment", "location")], *rows)
    blanks, values = named(problem.function.variables), {"top": slot("rbp", -frame.pushed)}
    return Ask(LOCATIONS, blanks, values, [working], probe=probe(problem, "locals"))


def with_the_last_local(problem: Problem) -> list[Earlier]:
    return [Earlier("locals", problem.function.variables[-1].name, -1)]


def ask_lowered(problem: Problem, words: Wording) -> Ask:
    frame, alignment, moves = problem.frame, X86_64.stack_alignment, with_the_last_local(problem)
    working = [
        words.paragraph(".locals", bytes=frame.depth() - frame.outgoing),
        *([words.paragraph(".outgoing", bytes=frame.outgoing)] if frame.outgoing else []),
        words.paragraph(".aligned"),
        words.paragraph(".pushed" if frame.pushed else ".whole", n=frame.lowered()),
    ]
    ask = partial(Ask, working=working, probe=probe(problem, "lowered"))
    if not frame.pushed:
        return ask(NUMBER, [Blank(moves_with=moves)], follows=Aligned((frame.depth(),), (alignment,), ()))
    blanks = [Blank(label=words(".distance"), moves_with=moves), Blank(label="N")]
    follows = Aligned((frame.depth(), -frame.pushed), (alignment, 1), ())
    return ask(NUMBERS, blanks, variant="pushes", follows=follows)


def ask_leaf(problem: Problem, words: Wording) -> Ask:
    leaf = SystemVFrame(problem.leaf)
    below = leaf.depth() - leaf.pushed
    values = {"below": below, "beyond": below - RED_ZONE, "n": leaf.lowered()}
    ask = partial(Ask, NUMBER, facts=values, probe=probe(problem, "leaf"))
    if not leaf.lowered():
        return ask(variant="within", builds_on=["locals"])
    follows = Aligned((below - RED_ZONE,), (leaf.alignment(),), ())
    return ask([Blank(moves_with=with_the_last_local(problem))], variant="beyond", follows=follows)


KIND = Kind(
    draw,
    solve,
    state,
    parts=[
        Part("above", 1, ask_above),
        Part("locals", 4.5, ask_locals, short=LEVELS),
        Part("lowered", 2.5, ask_lowered, short=LEVELS),
        Part("leaf", 2, ask_leaf, full=MEDIUM + HARD),
    ],
    mistakes=[
        Mistake("return-address-at-rbp", partial(solve, rules=beliefs.ReturnAddressAtRbp), LEVELS),
        Mistake("red-zone-across-call", partial(solve, rules=beliefs.RedZoneAcrossCall), LEVELS),
        Mistake("unaligned-call", partial(solve, rules=beliefs.UnalignedCall), HARD, LEVELS),
        Mistake("pushes-forgotten", partial(solve, rules=beliefs.PushesForgotten), MEDIUM, LEVELS),
    ],
    facts=facts,
)
