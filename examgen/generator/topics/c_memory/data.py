"""`c-memory:data`: the section and the address of each function, string literal, global and static local."""

import re
from functools import partial
from random import Random
from typing import get_args

from examgen.document import Block, Value, code, table
from examgen.errors import Message
from examgen.exam import Form, Probe, Stop
from examgen.generator.kind import (
    HARD,
    LEVELS,
    MEDIUM,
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
    Unfit,
)
from examgen.generator.programs.c_programs import listing
from examgen.generator.programs.own_c import own_file
from examgen.generator.topics.c_memory import beliefs
from examgen.generator.topics.c_memory.addresses import (
    ADDRESSES,
    addresses,
    asking,
    further_sizes,
    labels,
    reject_unplaced,
    working,
)
from examgen.generator.topics.c_memory.image import Problem, figure
from examgen.generator.topics.c_memory.services import program_with_services
from examgen.model.language.source import Source
from examgen.model.language.syntax import Routine
from examgen.model.native.c_literals import Literals
from examgen.model.native.c_memory import WORD, Memory, Section
from examgen.model.native.c_storage import Target, Thing, name_of
from examgen.views.areas import hexadecimal
from examgen.wording import Wording


def draw(random: Random, setting: Setting) -> Problem:
    file, (text, _, data) = program_with_services(random, setting), _starts(random)
    as_declared = sorted(file.functions, key=lambda name: file.source.text.index(f" {name}("))
    sizes = {name: WORD * random.randint(7, 24) for name in as_declared}
    return Problem(file, text, text + sum(sizes.values()), data + 8 * random.randrange(16), sizes, has_sections=True)


def study(source: Source, stop: Stop | None, setting: Setting, random: Random) -> Problem:
    file = own_file(source)
    reject_unplaced(file)
    literals = Literals(file)
    if unclear := literals.first_unclear():
        raise Unfit(
            Message(
                "the question's rules do not settle what the string on line {line} takes: {reason}",
                line=unclear[0],
                reason=unclear[1],
            )
        )
    if not (literals.pooled or Memory(file).in_data()):
        raise Unfit(Message("the program has no string literal, global or static local"))
    text, pool, data = _starts(random)
    return Problem(file, text, pool, data, dict.fromkeys(sorted(file.functions), WORD))


def _starts(random: Random) -> list[int]:
    return [start + 0x100 * random.randrange(16) for start in (0x00400000, 0x00500000, 0x10000000)]


def solve(problem: Problem) -> Answers:
    return {**of_sections(problem), **of_functions(problem), **of_strings(problem), **of_variables(problem)}


def of_sections(problem: Problem, model: type[Memory] = Memory) -> Answers:
    def section(thing: Thing) -> Section:
        if isinstance(thing, Routine):
            return "text"
        return "rodata" if isinstance(thing, Target) else model(problem.file).section(thing)

    return {"sections": list(map(section, problem.things))} if problem.has_sections else {}


def of_functions(problem: Problem, model: type[Memory] = Memory) -> Answers:
    placed = model(problem.file).code(problem.code, problem.sizes)
    return {"function-addresses": [hexadecimal(placed[name]) for name in problem.sizes]} if len(placed) > 1 else {}


def of_strings(problem: Problem, model: type[Memory] = Memory) -> Answers:
    pool = model(problem.file).pool(problem.pool, problem.literals)
    return {"string-addresses": [hexadecimal(each.address) for each in pool]} if pool else {}


def of_variables(problem: Problem, model: type[Memory] = Memory) -> Answers:
    placed = model(problem.file).data(problem.data, problem.has_sections)
    return {"data-addresses": addresses(placed, Memory(problem.file).in_data())} if placed else {}


def bss_ignored(problem: Problem) -> Answers:
    return {**of_sections(problem, beliefs.NoBss), **of_variables(problem, beliefs.NoBss)}


def state(problem: Problem, words: Wording) -> Draft:
    file, text, data = problem.file, hexadecimal(problem.code), hexadecimal(problem.data)
    rules: list[Block | Needed] = [words.rule("model"), *further_sizes(file, Memory(file).in_data(), words)]
    if problem.has_sections:
        sizes = words.series(words("data.takes", name=code(name), n=size) for name, size in problem.sizes.items())
        rules += (
            words.rule("sections"),
            Needed(words.paragraph("data.text", start=text, sizes=sizes), ["function-addresses", "string-addresses"]),
            Needed(words.paragraph("data.rodata"), ["string-addresses"]),
            Needed(words.paragraph("data.data", start=data), ["data-addresses"]),
        )
    else:
        pool = words("data.own.pool", start=hexadecimal(problem.pool))
        arrays = words("data.own.arrays") if problem.literals.array_fillers else ()
        rules += (
            Needed(words.paragraph("data.own.code", start=text, size=WORD), ["function-addresses"]),
            Needed(words.prose(pool, arrays), ["string-addresses"]),
            Needed(words.paragraph("data.own.data", start=data), ["data-addresses"]),
        )
    return Draft([*rules, listing(file.source.text)], [figure(problem, words)], file.source.text)


def _probe(problem: Problem, reads: str) -> Probe | None:
    if not problem.has_sections:
        return None
    if reads == "variables":
        return Probe("c-data", {"reads": reads, "start": problem.data})
    return Probe("c-data", {"reads": reads, "start": problem.code, "sizes": list(problem.sizes.items())})


def ask_sections(problem: Problem, words: Wording) -> Ask:
    names, key = [code(name_of(each)) for each in problem.things], of_sections(problem)["sections"]
    pointers = [each.pointer for each in problem.things if isinstance(each, Target)]
    whys = [
        words(".why.pointer" if thing in pointers else f".why.{section}")
        for thing, section in zip(problem.things, key, strict=True)
    ]
    sections = get_args(Section)
    aliases = {alias: each for each in sections for alias in (f".{each}", *words.spellings(f".spellings.{each}"))}
    heading = [words(f".column.{each}") for each in ("name", "section", "why")]
    return Ask(
        Form("name", "sequence", names=sections, aliases=aliases),
        [
            Blank(label=name, facts={"why": why}, obvious=each == "text")
            for name, why, each in zip(names, whys, key, strict=True)
        ],
        {"names": words.series(names)},
        [table(heading, *zip(names, (code(f".{each}") for each in key), whys, strict=True))],
        probe=Probe("sections", {"things": list(map(name_of, problem.things))}),
    )


def ask_functions(problem: Problem, words: Wording) -> Ask:
    file, names = problem.file, list(map(code, problem.sizes))
    rows: list[list[Value]] = [[words(f"column.{each}") for each in ("function", "line", "size", "address")]]
    for name, address in Memory(file).code(problem.code, problem.sizes).items():
        rows.append([code(name), file.line(file.functions[name]), problem.sizes[name], hexadecimal(address)])
    blanks = list(map(Blank, problem.sizes, names))
    return Ask(ADDRESSES, blanks, asking(names, words), [table(*rows)], probe=_probe(problem, "functions"))


def ask_strings(problem: Problem, words: Wording) -> Ask:
    pool = Memory(problem.file).pool(problem.pool, problem.literals)
    first = {each.literal: each for each in reversed(pool)}
    rows: list[list[Value]] = [[words(f"column.{each}") for each in ("line", "literal", "bytes", "address")]]
    for each in pool:
        original = first[each.literal]
        cost = f"{each.size - 1} + 1 = {each.size}" if original is each else words("data.shared", line=original.line)
        rows.append([each.line, code(each.literal), cost, hexadecimal(each.address)])
    repeated = next((each for each in pool if first[each.literal] is not each), pool[0])
    escaped = next((each for each in pool if "\\" in each.literal), pool[0])
    facts: Facts = {
        "first": code(pool[0].literal),
        "size": pool[0].size,
        "repeated": code(repeated.literal),
        "line": repeated.line,
        "earlier": first[repeated.literal].line,
        "escaped": code(escaped.literal),
        "length": escaped.size,
        "escape": code("".join(re.findall(r"\\.", escaped.literal)[:1])),
    }
    lines, last = [each.line for each in pool], list(problem.file.functions)[-1:]
    is_by_line = len(set(lines)) == len(lines) > 1
    names = [
        words("line", line=each.line) if is_by_line else words("on-line", name=code(each.literal), line=each.line)
        for each in pool
    ]
    after = [Earlier("function-addresses", name) for name in last if problem.has_sections]
    return Ask(
        ADDRESSES,
        [Blank(label=name, moves_with=after) for name in names],
        {**facts, **asking(names, words), "lines": words.series(lines), "start": hexadecimal(problem.pool)},
        [table(*rows)],
        variant="by-line" if is_by_line else "",
        probe=_probe(problem, "strings"),
    )


def ask_variables(problem: Problem, words: Wording) -> Ask:
    memory = Memory(problem.file)
    names = labels(problem.file, memory.in_data(), words)
    steps = working(list(memory.data(problem.data, problem.has_sections).values()), problem.data, words)
    blanks = [Blank(label=name) for name in names]
    variant = "sections" if problem.has_sections else ""
    return Ask(ADDRESSES, blanks, asking(names, words), [steps], variant=variant, probe=_probe(problem, "variables"))


KIND = Kind(
    draw,
    solve,
    state,
    parts=[
        Part("sections", 2.5, ask_sections, short=MEDIUM),
        Part("function-addresses", 1.5, ask_functions),
        Part("string-addresses", 2.5, ask_strings),
        Part("data-addresses", 3.5, ask_variables, short=MEDIUM),
    ],
    mistakes=[
        Mistake("strings-not-shared", partial(of_strings, model=beliefs.Unshared), LEVELS),
        Mistake("nul-forgotten", partial(of_strings, model=beliefs.NoNul), LEVELS),
        Mistake("static-locals-last", partial(of_variables, model=beliefs.StaticsLast), LEVELS),
        Mistake("no-alignment", partial(of_variables, model=beliefs.Unaligned), MEDIUM + HARD, MEDIUM),
        Mistake("escape-counted-twice", partial(of_strings, model=beliefs.EscapeAsTwo), HARD),
        Mistake("prototype-counted", partial(of_functions, model=beliefs.PrototypeCounts), HARD),
        Mistake("bss-ignored", bss_ignored, LEVELS, MEDIUM),
        Mistake("pointer-with-literal", partial(of_sections, model=beliefs.PointerWithLiteral), LEVELS, MEDIUM),
    ],
    study=study,
)
