"""`storage-class:lifetime`: which pointers dangle, and which heap blocks have leaked."""

from functools import partial
from random import Random

from examgen.document import Block, Bullets, Text, Value, code, table
from examgen.errors import ExamgenError, Message
from examgen.exam import Form, Probe, Stop
from examgen.generator.kind import (
    HARD,
    LEVELS,
    MEDIUM,
    NUMBER,
    Answers,
    Ask,
    Draft,
    Entries,
    Facts,
    Kind,
    Mistake,
    Part,
    Setting,
    Unfit,
)
from examgen.generator.programs.c_programs import listing
from examgen.generator.programs.own_c import own_file, probe
from examgen.generator.topics.storage_class import beliefs
from examgen.generator.topics.storage_class.episodes import plotted, written
from examgen.generator.topics.storage_class.fates import Problem, block_fate, figure, pointer_state
from examgen.generator.topics.storage_class.moment import Moment
from examgen.generator.topics.storage_class.replay import ALLOCATING, Faults, Move, Replay, by_reference, faults
from examgen.generator.topics.storage_class.snapshot import Lifetimes, Snapshot
from examgen.generator.topics.storage_class.things import or_none
from examgen.model.language.source import Source
from examgen.model.native.c_file import Local
from examgen.model.stack.rules import named_rules
from examgen.wording import Wording

MOST_BLOCKS = 12
SUSPECTS = 4
"""How many lines may have been deleted."""
SELDOM_FREE = 0.85
"""How often another cure is preferred to deleting a `free`, which nearly always is one."""


def draw(random: Random, setting: Setting) -> Problem:
    library, moves = plotted(random, setting)
    left = faults(moves)
    unfreed = sum((move.action in ALLOCATING) - (move.action in ("free", "discard")) for move in moves)
    if not (left and 0 < len(left.leaked) < unfreed):
        raise Unfit("no block leaks, or none is still in use")
    deletions, cure = _suspects(moves, left, random)
    return Problem(Replay(written(moves, library, random, setting.short), moves), setting.given, moves, deletions, cure)


def _suspects(moves: list[Move], left: Faults, random: Random) -> tuple[dict[int, Faults], int]:
    """Some lines that declare nothing and can go, and the one that leaves fewer faults, in numbers of its own."""
    pointers = [move.pointer for move in moves]
    later = [index for index, pointer in enumerate(pointers) if pointer in pointers[:index]]
    after = {index: found for index in later if (found := faults(moves, without=index))}
    cures = [index for index, found in after.items() if sum(found.counts) < sum(left.counts)]
    random.shuffle(cures)
    if random.random() < SELDOM_FREE:
        cures.sort(key=lambda index: moves[index].action in ("free", "discard"))
    for cure in cures:
        others = [index for index, found in after.items() if found.counts != after[cure].counts]
        if len(others) >= SUSPECTS - 1:
            return {index: after[index] for index in sorted([cure, *random.sample(others, SUSPECTS - 1)])}, cure
    raise Unfit("no deletion stands out from enough others")


def study(source: Source, stop: Stop | None, setting: Setting, random: Random) -> Problem:
    moment = Moment(own_file(source), stop)
    if moment.resized_on:
        raise Unfit(
            Message(
                "the library is free to choose whether the realloc on line {line} moves its block",
                line=moment.resized_on,
            )
        )
    if set(moment.pending).intersection(Lifetimes(moment).leaked()):
        raise Unfit(
            Message("at the stop, only a half-evaluated expression holds a block. Give that block a variable first")
        )
    if len(moment.blocks) > MOST_BLOCKS:
        raise Unfit(
            Message(
                "{count} blocks are allocated before the stop, and the limit is {most}",
                count=len(moment.blocks),
                most=MOST_BLOCKS,
            )
        )
    if not (moment.blocks or moment.pointers):
        raise Unfit(
            Message(
                "at line {line}, no block has been allocated and no pointer in scope has a value", line=moment.stop.line
            )
        )
    return Problem(moment, setting.given)


def as_believed(problem: Problem, model: type[Lifetimes] = Lifetimes, moment: Snapshot | None = None) -> Answers:
    lifetimes = model(moment or problem.moment)
    answers: dict[str, Entries] = {}
    if problem.pointers:
        answers["dangling"] = [each.name for each in problem.pointers if lifetimes.dangles(each)]
    if problem.moment.blocks:
        answers["leaked"] = sorted([problem.letters[block.of] for block in lifetimes.leaked()])
    return answers


def solve(problem: Problem) -> Answers:
    cure = {} if problem.cure is None else {"deleted-line": [problem.line(problem.cure)]}
    return {**as_believed(problem), **cure}


def pointer_by_reference(problem: Problem) -> Answers:
    """A second run, where some function assigns to a pointer that it was passed, and to no other parameter."""
    true = problem.moment
    if not isinstance(true, Moment):
        return _replayed_by_reference(problem)
    if not true.assigned_parameters or not all(map(true.file.is_pointer, true.assigned_parameters)):
        return {}
    try:
        moment = Moment(true.file, true.stop, named_rules(passing="reference"))
    except ExamgenError:
        return {}
    return as_believed(problem, moment=moment) if len(moment.blocks) == len(true.blocks) else {}


def _replayed_by_reference(problem: Problem) -> Answers:
    moves = by_reference(problem.moves)
    blocks = [index for index, move in enumerate(moves) if move.action in ALLOCATING]
    letters, left = dict(zip(blocks, problem.letters.values(), strict=True)), faults(moves)
    return {"dangling": left.dangling, "leaked": [letters[each] for each in left.leaked]} if left else {}


def state(problem: Problem, words: Wording) -> Draft:
    moment, letters = problem.moment, list(problem.letters.values())
    statement: list[Block] = [words.rule("lifetime")] if problem.given else []
    is_linked = any(moment.links.values()) or any(move.action == "make" and move.other for move in problem.moves)
    chains = words("lifetime.chains") if is_linked else ()
    if problem.moves:
        statement += words.prose(words("lifetime.intro", line=moment.stop.line), chains), listing(problem.text)
    else:
        said = words.prose(
            words("own.moment", line=moment.stop.line, hit=moment.stop.hit),
            words("own.names") if any(moment.file.namesakes[each.name] > 1 for each in problem.pointers) else (),
            words("lifetime.order", names=words.series(letters), count=len(letters)) if letters else (),
            chains,
        )
        statement += words.paragraph("lifetime.own-intro"), listing(problem.text), said
    return Draft(statement, [figure(problem, words)], problem.text)


def ask_dangling(problem: Problem, words: Wording) -> Ask:
    form = Form("name", "set", names=tuple([each.name for each in problem.pointers]))
    states = [pointer_state(problem, each, words) for each in problem.pointers]
    return _ask_set(form, words.series(map(code, form.names)), states, _probe(problem, "dangling"))


def ask_leaked(problem: Problem, words: Wording) -> Ask:
    letters = tuple(problem.letters.values())
    aliases = {each.replace("X", letter): letter for each in words.spellings(".spellings") for letter in letters}
    fates = [block_fate(problem, each, words) for each in problem.moment.blocks]
    return _ask_set(
        Form("name", "set", names=letters, aliases=aliases), words.series(letters), fates, _probe(problem, "leaked")
    )


def _ask_set(form: Form, names: Text, reasons: list[Text], checked: Probe | None) -> Ask:
    return Ask(
        form, (), {"names": names}, [Bullets(tuple(reasons))], facts_at=lambda at: {"fact": reasons[at]}, probe=checked
    )


def ask_deleted(problem: Problem, words: Wording) -> Ask:
    assert problem.cure is not None
    lines, counts = list(map(problem.line, problem.deletions)), problem.deletions[problem.cure].counts
    rows: list[list[Value]] = [[words(f".column.{each}") for each in ("line", "dangling", "leaked")]]
    for line, left in zip(lines, problem.deletions.values(), strict=True):
        leaked = [problem.makers[move] for move in left.leaked]
        rows.append([line, words.commas(map(code, left.dangling)) or "—", words.commas(leaked) or "—"])
    facts: Facts = {"lines": words.series(lines), "dangling": counts[0], "leaked": counts[1]}
    checked = _probe(problem, "deleted-line", counts=list(counts))
    return Ask(NUMBER, (), facts, [table(*rows)], probe=checked)


def _probe(problem: Problem, reads: str, **more: list[int]) -> Probe | None:
    """What is put in at the stop sees only the variables that can be named there."""
    moment, names = problem.moment, [each.name for each in problem.pointers]
    if problem.moves:
        lines = list(map(problem.line, problem.deletions))
        return probe(moment.file, "lifetimes", moment.stop, reads=reads, pointers=names, lines=lines, **more)
    seen = [(variable, target) for variable, target in moment.roots if moment.can_name(variable)]
    if reads == "leaked" and moment.reached(seen).keys() != moment.held.keys():
        return None
    roots = sorted({variable.of.name for variable, _ in seen if isinstance(variable.of, Local)})
    return probe(moment.file, "lifetimes", moment.stop, reads=reads, pointers=names, roots=roots)


KIND = Kind(
    draw,
    solve,
    state,
    parts=[
        Part("dangling", 4, ask_dangling, short=MEDIUM),
        Part("leaked", 4, ask_leaked, short=MEDIUM),
        Part("deleted-line", 2, ask_deleted, full=MEDIUM + HARD),
    ],
    mistakes=[
        Mistake("alias-missed", partial(as_believed, model=beliefs.AliasMissed), LEVELS, MEDIUM),
        Mistake("unfreed-is-leaked", partial(as_believed, model=beliefs.UnfreedIsLeaked), LEVELS, MEDIUM),
        Mistake("static-local-on-stack", partial(as_believed, model=beliefs.StaticEndsWithCall), MEDIUM + HARD),
        Mistake("local-lives-on", partial(as_believed, model=beliefs.LocalsLiveOn), MEDIUM + HARD),
        Mistake("block-ends-with-pointer", partial(as_believed, model=beliefs.BlockEndsWithPointer), MEDIUM),
        Mistake("pointer-by-reference", pointer_by_reference, HARD),
    ],
    facts=lambda problem, words: {"none": or_none(problem.moment.file, words)},
    study=study,
    identity=lambda problem: problem.text,
)
