"""`scope:visibility`: from the nesting alone, which calls are legal, and where a new routine may be declared."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from examgen.document import Block, Bullets, Text, Value, arrows, table
from examgen.exam import Form, Probe
from examgen.generator.kind import (
    EASY,
    MEDIUM,
    Answers,
    Ask,
    Draft,
    Facts,
    Kind,
    Mistake,
    Part,
    Setting,
    Unfit,
)
from examgen.generator.programs.building import nesting
from examgen.generator.topics.scope.family import (
    OUTWARD,
    VISIBLE,
    Chain,
    Member,
    Relation,
    declared,
    draw_chains,
    draw_family,
    relation,
)
from examgen.generator.topics.scope.spellings import main_aliases
from examgen.views.tree import nesting_tree, tree_figure
from examgen.wording import Wording

ROUTINES, NEWCOMER, LETTERS = "PQRSTUVWXY", "N", "ABCDE"
MOST_CALLEES = 5
"""If a routine could call most of the others, a list of them all would earn much."""
Options = dict[str, Chain]
"""The names that an answer may hold, each with the calls that must be legal for it to belong there."""


class Problem(Struct, frozen=True):
    setting: Setting
    family: list[Member]
    """The main program first."""
    options: dict[str, Options]
    """For each part."""


def callees(caller: Member, family: list[Member]) -> Options:
    return {each.name: (caller, each) for each in family}


def callers(callee: Member, family: list[Member]) -> Options:
    return {each.name: (each, callee) for each in family}


def homes(caller: Member, callee: Member, family: list[Member]) -> Options:
    """The places for a new routine that stands between two others in a chain of calls."""
    return {each.name: (caller, Member(NEWCOMER, each), callee) for each in family}


def draw(random: Random, setting: Setting) -> Problem:
    """Easy asks whom two routines may call. Medium turns one of those questions round."""
    family = draw_family(random, "main" if setting.syntax == "c" else "Main", ROUTINES)

    def one_of(fitting: list[Member]) -> Member:
        if not fitting:
            raise Unfit("no routine has the relatives that a part needs")
        return random.choice(fitting)

    seen = {unit: [relation(unit, other) for other in family] for unit in family[1:]}
    modest = [unit for unit in seen if sum(each in VISIBLE for each in seen[unit]) <= MOST_CALLEES]
    first = one_of([unit for unit in modest if "nephew" in seen[unit] and OUTWARD.intersection(seen[unit])])
    options = {"callees": callees(first, family)}
    if setting.difficulty == "easy":
        second = one_of([unit for unit in modest if "child" in seen[unit] and unit not in first.ancestors])
        options["second-callees"] = callees(second, family)
    else:
        inner = [unit for unit in family if unit.depth > 1 and unit is not first]
        small = [unit for unit in inner if sum(unit.parent in each.ancestors for each in family) <= MOST_CALLEES]
        options["callers"] = callers(one_of(small), family)

    caller = one_of([unit for unit in family if unit.depth > 1 and unit is not first])
    aside = [unit for unit in family if unit not in caller.ancestors and unit.parent in caller.ancestors[1:-1]]
    options["homes"] = homes(caller, one_of(aside), family)

    wanted: list[Relation] = ["nephew", "grandchild", "uncle"]
    wanted += random.sample(("nephew", "cousin", "cousin", "grandchild", "enclosing", "sibling"), 2)
    options["chains"] = dict(zip(LETTERS, draw_chains(random, family, random.sample(wanted, 5)), strict=True))
    problem = Problem(setting, family, options)
    if len({tuple(names) for names in allowing(VISIBLE)(problem).values()}) < len(options):
        raise Unfit("two parts have the same answer")
    return problem


def shape(problem: Problem) -> str:
    return str([path(tuple(member.ancestors)) for member in problem.family])


def identity(problem: Problem) -> str:
    return f"{shape(problem)} {[list(map(path, each.values())) for each in problem.options.values()]}"


def is_legal(chain: Chain, visible: frozenset[Relation] = VISIBLE) -> bool:
    return all(relation(*call) in visible for call in pairwise(chain))


def allowing(visible: frozenset[Relation]) -> Callable[[Problem], Answers]:
    """The answers of someone who takes just these relations to allow a call."""
    return lambda problem: {
        asks: [name for name, chain in options.items() if is_legal(chain, visible)]
        for asks, options in problem.options.items()
    }


def path(chain: Chain) -> str:
    return arrows(member.name for member in chain)


def deciding_call(chain: Chain) -> tuple[Member, Member]:
    """The first illegal call, or else the first that looks outward, or else the first."""
    return min(pairwise(chain), key=lambda call: (relation(*call) in VISIBLE, relation(*call) not in OUTWARD))


def call_facts(caller: Member, callee: Member) -> dict[str, Value]:
    return {"caller": caller.name, "callee": callee.name, "parent": callee.parent.name if callee.parent else ""}


def reason(caller: Member, callee: Member, words: Wording) -> Text:
    return words(f"reason.{relation(caller, callee)}", **call_facts(caller, callee))


def state(problem: Problem, words: Wording) -> Draft:
    program = declared(problem.family[0], problem.family)
    if problem.setting.short:
        return Draft([words.paragraph("nesting"), nesting(program, problem.setting.syntax)])
    return Draft([words.paragraph("nesting"), tree_figure(nesting_tree(program), words("tree"))])


def ask_which(
    problem: Problem, options: Options, words: Wording, facts: Facts, working: list[Block], *shows: Block
) -> Ask:
    """A part whose answer is the options that are legal."""
    main, names, chains = problem.family[0].name, tuple(options), list(options.values())
    return Ask(
        Form("name", "set", (), names, main_aliases(main, names, words) if main in names else {}),
        facts=facts,
        working=working,
        shows=shows,
        facts_at=lambda index: call_facts(*deciding_call(chains[index])),
        probe=probe(problem.family, options),
    )


def probe(family: list[Member], options: Options) -> Probe:
    """The new routine is declared in every place at once, each time under another name."""
    names = {member: member.name for member in family}
    for option, chain in options.items():
        names |= {member: member.name + option for member in chain if member not in names}
    inside = {name: [names[each] for each in names if each.parent is member] for member, name in names.items()}
    calls = {option: [names[each] for each in chain] for option, chain in options.items()}
    return Probe("calls", {"main": family[0].name, "nesting": inside, "options": calls})


def ask_calls(asks: str, problem: Problem, words: Wording) -> Ask:
    options = problem.options[asks]
    subject = options[problem.family[0].name][asks == "callers"]
    facts: Facts = {
        "subject": subject.name,
        "around": words.series([each.name for each in subject.ancestors]),
        "home": subject.ancestors[1].name,
    }
    rows: list[list[Value]] = [
        [name, words("legal" if is_legal(call) else "illegal"), reason(call[0], call[1], words)]
        for name, call in options.items()
    ]
    heading = [words("stack.routine"), words(".column", **facts), words("why")]
    return ask_which(problem, options, words, facts, [table(heading, *rows)])


def ask_chains(problem: Problem, words: Wording) -> Ask:
    def explained(letter: str, chain: Chain) -> Text:
        if not is_legal(chain):
            call = deciding_call(chain)
            return words(".impossible", letter=letter, reason=reason(*call, words), **call_facts(*call))
        steps = [words(f".step.{relation(*each)}", **call_facts(*each)) for each in pairwise(chain)]
        return words(".possible", letter=letter, steps=words.commas(steps))

    options = problem.options["chains"]
    listed = Bullets(tuple([words(".item", letter=letter, calls=path(chain)) for letter, chain in options.items()]))
    return ask_which(problem, options, words, {}, [Bullets(tuple(map(explained, options, options.values())))], listed)


def ask_homes(problem: Problem, words: Wording) -> Ask:
    options = problem.options["homes"]
    caller, _, callee = options[problem.family[0].name]
    facts = {"new": NEWCOMER, "user": caller.name, "used": callee.name, "home": callee.ancestors[1].name}
    conditions = {".seen": slice(2), ".seeing": slice(1, 3), ".both": slice(3)}
    steps = [
        words(key, places=words.series([name for name, chain in options.items() if is_legal(chain[calls])]), **facts)
        for key, calls in conditions.items()
    ]
    ask = ask_which(problem, options, words, facts, [Bullets(tuple(steps))])
    return replace(ask, form=replace(ask.form, alternatives=True))


BOTH = EASY + MEDIUM
KIND = Kind(
    draw,
    allowing(VISIBLE),
    state,
    parts=[
        Part("callees", 2, partial(ask_calls, "callees"), short=MEDIUM),
        Part("callers", 2, partial(ask_calls, "callers"), full=MEDIUM),
        Part("second-callees", 2, partial(ask_calls, "second-callees"), full=EASY),
        Part("chains", 3, ask_chains),
        Part("homes", 3, ask_homes, full=MEDIUM, short=MEDIUM),
    ],
    mistakes=[
        Mistake("nephew-visible", allowing(VISIBLE | {"nephew"}), full=BOTH, short=MEDIUM),
        Mistake("grandchild-visible", allowing(VISIBLE | {"grandchild"}), full=BOTH),
        Mistake("outer-routines-hidden", allowing(VISIBLE - OUTWARD), full=BOTH, short=MEDIUM),
        Mistake("recursion-forgotten", allowing(VISIBLE - {"itself"})),
    ],
    facts=lambda problem, _: {"main": problem.family[0].name},
    identity=identity,
    part_identity=lambda problem, _: shape(problem),
    full=BOTH,
)
