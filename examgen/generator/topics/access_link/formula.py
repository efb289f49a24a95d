"""`access-link:formula`: the code that a compiler emits for links and addresses, as expressions over `D`."""

from functools import cached_property, partial
from random import Random
from typing import Any

from msgspec.structs import replace

from examgen.document import Block, Bullets, Value, code
from examgen.errors import Message
from examgen.exam import Form, Probe, Stop
from examgen.generator.kind import (
    EASY,
    HARD,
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
    Unfit,
)
from examgen.generator.programs import telling
from examgen.generator.programs.frame_probes import frame_probe
from examgen.generator.programs.nested import nested_program
from examgen.generator.programs.running import observe
from examgen.generator.programs.scene import Scene, sketched
from examgen.generator.programs.skeleton import draw_chain
from examgen.generator.topics.access_link import beliefs
from examgen.generator.topics.access_link.problem import Problem as LinkProblem
from examgen.generator.topics.access_link.problem import hidden, identity, non_local_uses, pick_uses
from examgen.generator.topics.access_link.variables import address_facts, explain_use, layout_rules
from examgen.model.language.resolver import Use
from examgen.model.language.source import Source
from examgen.model.stack.convention import HeaderCell
from examgen.views.convention import is_reference, scope_rules
from examgen.wording import Wording

MEMORY = Form("formula", "one", names=("D[]", "current"))
ADDRESSES = ("address-formula", "reference-formula", "second-address-formula", "uncovered-formula")


class Problem(LinkProblem, frozen=True, dict=True):
    @cached_property
    def reference(self) -> Use | None:
        return next((use for use in non_local_uses(self.scene) if is_reference(self.slot(use))), None)

    @cached_property
    def uncovered(self) -> Use | None:
        """The first use as it would be resolved without its declaration, if that gives a plain variable."""
        run, use = self.run, self.uses[0]
        for owner in [] if run.source.is_typed else hidden(run, use)[:1]:
            layout = run.program.layouts[owner]
            if layout.has_one_cell_each and not is_reference(slot := layout.named[use.key]):
                hops = run.depth(use.user) - run.depth(owner)
                return replace(use, declaration=slot.declaration, owner=owner, hops=hops)
        return None

    @cached_property
    def addressed(self) -> dict[str, Use]:
        """The use that each part on an address asks about. A reference takes the place of a second variable."""
        second = None if self.reference else next(iter(self.uses[1:]), None)
        uses = self.uses[0], self.reference, second, self.uncovered
        return {asks: use for asks, use in zip(ADDRESSES, uses, strict=True) if use}


def draw(random: Random, setting: Setting) -> Problem:
    """Only hard needs statements, for its parameter passed by reference."""
    if setting.difficulty == "hard":
        nested = nested_program(
            random, draw_chain(random, 6, 5, "PQRST", deepest=4), reference=True, reach=random.randint(1, 2)
        )
        problem = study(*nested.printed(setting.syntax), setting, random)
    else:
        problem = posed(sketched(random, setting, random.randint(6, 9), 3), setting, random)
    if len(problem.uses) < 2 or not problem.uncovered or not problem.calls[0].hops:
        raise Unfit("there are not two variables, a hidden one and a call that follows a link")
    return problem


def study(source: Source, stop: Stop | None, setting: Setting, random: Random) -> Problem:
    """Above easy, the stop says which calls there are to ask about."""
    return posed(Scene(observe(source, setting.convention.linked(), stop)), setting, random)


def posed(scene: Scene, setting: Setting, random: Random) -> Problem:
    slots, entries = scene.run.program.layouts.slots, scene.run.entries
    plain = [use for use in non_local_uses(scene) if not is_reference(slots[use.declaration])]
    if not plain:
        raise Unfit(Message("no routine uses a non-local variable from a frame whose variables all take one cell"))
    direct = scene.pick_calls(entries, len(entries), lambda entry: entry.hops, random)
    calls = sorted(direct, key=lambda entry: -min(entry.hops or 0, 2))[:1]
    if setting.difficulty != "easy" and not calls:
        raise Unfit(Message("the question needs a stop at which a routine that was called by its name is running"))
    return Problem(setting, scene, entries, calls, pick_uses(scene.run, plain, random))


def plus(base: str, offset: int) -> str:
    return f"{base}{offset:+}" if offset else base


def f(problem: Problem, k: int, link: HeaderCell = "static-link", start: str = "current") -> str:
    """f(k), written out."""
    for _ in range(k):
        start = f"D[{plus(start, problem.run.convention.offset(link))}]"
    return start


def addresses(problem: Problem, rule: beliefs.AddressRule, link: HeaderCell = "static-link") -> Answers:
    def address(use: Use) -> str:
        hops, offset = rule(problem, use)
        cell = plus(f(problem, hops, link), offset)
        return f"D[{cell}]" if use is problem.reference else cell

    return {asks: [address(use)] for asks, use in problem.addressed.items()}


def counted(problem: Problem, miscount: int) -> Answers:
    """d, and the link that a call stores, if that many links too many are followed."""
    extra = miscount + (problem.run.convention.plus_one == "in-d")
    answers = {"hop-formula": [f"na - nb + {extra}" if extra else "na - nb"]} if extra >= 0 else {}
    if problem.calls:
        answers["link-formula"] = [f(problem, (problem.calls[0].hops or 0) + miscount)]
    return answers


def along(problem: Problem, link: HeaderCell) -> Answers:
    return {
        "link-recursion": ["current", f(problem, 1, link, "f(k-1)")],
        **addresses(problem, beliefs.true_address, link),
    }


def solve(problem: Problem) -> Answers:
    return {**counted(problem, 0), **along(problem, "static-link")}


def link_to_caller(problem: Problem) -> Answers:
    return {**along(problem, "dynamic-link"), "link-formula": ["current"]}


def reference_not_followed(problem: Problem) -> Answers:
    use = problem.reference
    return {"reference-formula": [plus(f(problem, use.hops), problem.slot(use).offset)]} if use else {}


def offsets(problem: Problem, words: Wording) -> Facts:
    convention = problem.run.convention
    return {"static": convention.offset("static-link"), "dynamic": convention.offset("dynamic-link")}


def state(problem: Problem, words: Wording) -> Draft:
    run = problem.run
    statement: list[Block | Needed] = [
        *scope_rules(run.convention, words, given=False),
        words.rule("addresses"),
        *layout_rules(problem, words),
        Needed(words.rule("f"), by=["hop-formula", "link-recursion"]),
        *problem.scene.program(words),
        Needed(words.paragraph("addressing"), by=[*ADDRESSES, "link-formula"]),
    ]
    return replace(problem.scene.draft(statement, [telling.depths(run, words)]), stop=None)


def probe(problem: Problem, reads: str, **asked: Any) -> Probe:
    return frame_probe("link-formulas", problem.run.convention, reads=reads, **asked)


def ask_hops(problem: Problem, words: Wording) -> Ask:
    convention = problem.run.convention
    stated = {"reads": "hop-formula", "main": convention.main_depth, "added": int(convention.plus_one == "in-f")}
    return Ask(Form("formula", "one", names=("na", "nb")), variant=convention.plus_one, probe=Probe("nesting", stated))


def ask_recursion(problem: Problem, words: Wording) -> Ask:
    form = Form("formula", "sequence", names=("D[]", "current", "f()", "k"))
    blanks = [Blank(label=code("f(0)"), obvious=True), Blank(label=code("f(k)"))]
    return Ask(form, blanks, probe=probe(problem, "recursion"))


def ask_address(asks: str, problem: Problem, words: Wording) -> Ask:
    use = problem.addressed[asks]
    facts: dict[str, Value] = {**address_facts(problem, use, words), "base": code(f(problem, use.hops))}
    steps = *explain_use(problem, use, facts, words), words(".address", **facts)
    checked = probe(problem, "uncovered" if use is problem.uncovered else "address", use=problem.scene.pointer_to(use))
    return Ask(MEMORY, facts=facts, working=[Bullets(steps)], probe=checked)


def ask_link(problem: Problem, words: Wording) -> Ask:
    (entry,) = problem.calls
    facts = problem.scene.call_facts(entry, words) | {"parent": beliefs.true_link(problem, entry).name}
    return Ask(MEMORY, facts=facts, probe=probe(problem, "new-link", call=(facts["caller"], facts["callee"])))


KIND = Kind(
    draw,
    solve,
    state,
    parts=[
        Part("hop-formula", 0.5, ask_hops, full=EASY + MEDIUM),
        Part("link-recursion", 0.5, ask_recursion, full=EASY),
        Part("address-formula", 3, partial(ask_address, "address-formula"), short=LEVELS),
        Part("reference-formula", 3, partial(ask_address, "reference-formula")),
        Part("second-address-formula", 3, partial(ask_address, "second-address-formula")),
        Part("link-formula", 1, ask_link, full=MEDIUM + HARD),
        Part("uncovered-formula", 2.5, partial(ask_address, "uncovered-formula"), full=MEDIUM + HARD, short=LEVELS),
    ],
    mistakes=[
        Mistake("link-to-caller", link_to_caller, LEVELS, LEVELS),
        Mistake("plus-one-forgotten", lambda problem: counted(problem, -1), MEDIUM + HARD),
        Mistake("plus-one-doubled", lambda problem: counted(problem, +1), LEVELS),
        Mistake("plus-one-for-variable", lambda problem: addresses(problem, beliefs.plus_one_for_variable), LEVELS),
        Mistake("header-skipped", lambda problem: addresses(problem, beliefs.header_skipped)),
        Mistake("shadowing-missed", lambda problem: addresses(problem, beliefs.shadowing_missed), LEVELS, LEVELS),
        Mistake("reference-not-followed", reference_not_followed, HARD),
    ],
    facts=offsets,
    study=study,
    identity=identity,
)
