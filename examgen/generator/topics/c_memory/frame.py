"""`c-memory:frame`: the addresses in one call's frame, from its arguments down to the locals of its inner blocks."""

from functools import partial

from examgen.document import Block, code
from examgen.exam import Aligned, Form, Probe
from examgen.generator.kind import (
    HARD,
    LEVELS,
    MEDIUM,
    NUMBER,
    Answers,
    Ask,
    Blank,
    Draft,
    Earlier,
    Entries,
    Facts,
    Kind,
    Mistake,
    Part,
)
from examgen.generator.programs.c_programs import listing
from examgen.generator.topics.c_memory import beliefs
from examgen.generator.topics.c_memory.addresses import ADDRESSES, addresses, asking, further_sizes, labels, working
from examgen.generator.topics.c_memory.call_frame import Problem, draw, figure, study
from examgen.model.native.c_memory import WORD, Memory
from examgen.views.areas import hexadecimal
from examgen.wording import Wording

ADDRESS = Form("address")


def solve(problem: Problem, model: type[Memory] = Memory) -> Answers:
    placed = model(problem.file).frame(problem.function, problem.top, problem.saved)
    parameters = problem.function.parameters
    answers: dict[str, Entries] = {"parameter-addresses": addresses(placed, parameters)} if parameters else {}
    answers["local-addresses"] = addresses(placed, problem.locals)
    answers["frame-size"] = [problem.top - min(each.address for each in placed.values())]
    if problem.array:
        whole = placed[problem.array[0]]
        answers["element-address"] = [hexadecimal(whole.end - whole.size // problem.array[1].length)]
    if problem.sighting:
        seen, address = problem.sighting
        answers["link-addresses"] = [hexadecimal(problem.fp + WORD), hexadecimal(problem.fp)]
        answers["return-slot"] = [hexadecimal(address + problem.fp + WORD - placed[seen].address)]
    return answers


def elements_descend(problem: Problem) -> Answers:
    return {"element-address": addresses(problem.frame, problem.array[:1])} if problem.array else {}


def links_swapped(problem: Problem) -> Answers:
    return {"link-addresses": [hexadecimal(problem.fp), hexadecimal(problem.fp + WORD)]} if problem.sighting else {}


def facts(problem: Problem, words: Wording) -> Facts:
    function = problem.function
    statics = [code(each.name) for each in problem.file.locals[function] if each.static]
    return {
        "name": code(function.name),
        "top": hexadecimal(problem.top),
        "last": code(function.parameters[-1].name) if function.parameters else "",
        "statics": words.series(statics) if statics else "",
    }


def state(problem: Problem, words: Wording) -> Draft:
    file, text = problem.file, problem.file.source.text
    has_static = len(problem.locals) < len(file.locals[problem.function])
    if problem.saved is None:
        rule = words.rule("c-frame", words("rules.c-frame"), words("frame.static-rule") if has_static else ())
        where = words.paragraph("frame.top", highest=hexadecimal(problem.top - 1))
    else:
        rule = words.rule("c-call")
        where = words.prose(
            words("frame.call"),
            words("frame.saves", count=problem.saved) if problem.saved else words("frame.saves-none"),
        )
    statement: list[Block] = [
        words.rule("model"),
        *further_sizes(file, problem.frame, words),
        rule,
        listing(text),
        where,
    ]
    return Draft(statement, [figure(problem, words)], text)


def _probe(problem: Problem, reads: str, **given: int | str) -> Probe | None:
    if problem.saved is None:
        return None
    return Probe("c-frame", {"reads": reads, "top": problem.top, "saved": problem.saved, **given})


def ask_parameters(problem: Problem, words: Wording) -> Ask:
    parameters = problem.function.parameters
    names = labels(problem.file, parameters, words)
    steps = working([problem.frame[each] for each in reversed(parameters)], problem.top, words)
    blanks = list(map(Blank, parameters, names))
    return Ask(ADDRESSES, blanks, asking(names, words), [steps], probe=_probe(problem, "parameters"))


def ask_links(problem: Problem, words: Wording) -> Ask:
    first = [Earlier("parameter-addresses", problem.function.parameters[0])]
    count = len(problem.function.parameters)
    said: Facts = {
        "count": count,
        "bytes": WORD * count,
        "slot": hexadecimal(problem.fp + WORD),
        "fp": hexadecimal(problem.fp),
    }
    blanks = [Blank(name, words(f".{name}"), moves_with=first) for name in ("return", "fp")]
    return Ask(ADDRESSES, blanks, said, probe=_probe(problem, "links"))


def ask_locals(problem: Problem, words: Wording) -> Ask:
    """Credit is carried forward from `fp` or else from the first parameter, with each local aligned afresh."""
    parameters, placed = problem.function.parameters, [problem.frame[each] for each in problem.locals]
    names = labels(problem.file, list(problem.frame), words)[len(parameters) :]
    if problem.saved is not None:
        edge, variant = problem.fp - WORD * problem.saved, "call"
    else:
        edge, variant = (problem.frame[parameters[0]].address, "") if parameters else (problem.top, "alone")
    source = (
        [Earlier("link-addresses", "fp")]
        if problem.asks_links
        else [Earlier("parameter-addresses", each) for each in parameters[:1]]
    )
    blanks = [
        Blank(each, name, moves_with=source if each is problem.locals[0] else ())
        for each, name in zip(problem.locals, names, strict=True)
    ]
    steps = (edge - placed[0].size, *(-each.size for each in placed[1:]))
    boundaries = tuple([Memory.packer.extent(each.member.type).alignment for each in placed])
    statics = [
        words(".static", static=code(each.name)) for each in problem.file.locals[problem.function] if each.static
    ]
    return Ask(
        ADDRESSES,
        blanks,
        {**asking(names, words), "edge": hexadecimal(edge)},
        [*([words.prose(*statics)] if statics else []), working(placed, edge, words)],
        variant=variant,
        follows=Aligned(steps, boundaries, (), downward=True),
        probe=_probe(problem, "locals"),
    )


def ask_size(problem: Problem, words: Wording) -> Ask:
    lowest = problem.locals[-1]
    low = problem.frame[lowest].address
    blank = Blank(moves_with=[Earlier("local-addresses", lowest, -1)])
    return Ask(NUMBER, [blank], {"low": hexadecimal(low), "size": problem.top - low}, probe=_probe(problem, "size"))


def ask_element(problem: Problem, words: Wording) -> Ask:
    assert problem.array
    variable, array = problem.array
    whole, index = problem.frame[variable], array.length - 1
    width = whole.size // array.length
    said: Facts = {
        "element": f"{variable.name}[{index}]",
        "index": index,
        "width": width,
        "start": hexadecimal(whole.address),
        "address": hexadecimal(whole.end - width),
    }
    blank = Blank(moves_with=[Earlier("local-addresses", variable)])
    return Ask(ADDRESS, [blank], said, probe=_probe(problem, "element", array=variable.name, index=index))


def ask_return_slot(problem: Problem, words: Wording) -> Ask:
    assert problem.sighting
    seen, address = problem.sighting
    distance = problem.fp + WORD - problem.frame[seen].address
    said: Facts = {
        "seen": code(seen.name),
        "at": hexadecimal(address),
        "distance": distance,
        "slot": hexadecimal(address + distance),
    }
    blank = Blank(moves_with=[Earlier("link-addresses", "return"), Earlier("local-addresses", seen, -1)])
    return Ask(ADDRESS, [blank], said, probe=_probe(problem, "return-slot", seen=seen.name, at=address))


KIND = Kind(
    draw,
    solve,
    state,
    parts=[
        Part("parameter-addresses", 2, ask_parameters),
        Part("link-addresses", 2, ask_links, short=MEDIUM),
        Part("local-addresses", 5, ask_locals, short=MEDIUM),
        Part("frame-size", 1, ask_size),
        Part("element-address", 1.5, ask_element, full=HARD),
        Part("return-slot", 2, ask_return_slot, full=MEDIUM + HARD),
    ],
    mistakes=[
        Mistake("parameters-left-to-right", partial(solve, model=beliefs.LeftToRight), LEVELS),
        Mistake("blocks-allocated-late", partial(solve, model=beliefs.BlocksLate), LEVELS, MEDIUM),
        Mistake("no-alignment", partial(solve, model=beliefs.Unaligned), MEDIUM + HARD, MEDIUM),
        Mistake("static-local-in-frame", partial(solve, model=beliefs.StaticInFrame), HARD),
        Mistake("elements-descend", elements_descend, HARD),
        Mistake("links-forgotten", partial(solve, model=beliefs.NoLinks), LEVELS, MEDIUM),
        Mistake("links-swapped", links_swapped, LEVELS, MEDIUM),
    ],
    facts=facts,
    study=study,
)
