"""`storage-class:region`: the area in which each thing lies, and the locals that cannot be kept in a register."""

from functools import partial
from random import Random
from typing import get_args

from examgen.document import Block, Bullets, code
from examgen.errors import Message
from examgen.exam import Form, Probe, Stop
from examgen.generator.kind import (
    HARD,
    LEVELS,
    MEDIUM,
    Answers,
    Ask,
    Draft,
    Kind,
    Mistake,
    Needed,
    Part,
    Setting,
    Unfit,
)
from examgen.generator.programs.c_programs import listing
from examgen.generator.programs.own_c import probe
from examgen.generator.topics.storage_class import beliefs
from examgen.generator.topics.storage_class.programs import for_regions
from examgen.generator.topics.storage_class.things import (
    Problem,
    ask_choices,
    facts,
    figure,
    own_moment,
    own_statement,
    scene_at,
)
from examgen.model.language.source import Source
from examgen.model.language.syntax import String
from examgen.model.native.c_file import Local
from examgen.model.native.c_storage import Region, Storage, Target
from examgen.wording import Wording


def draw(random: Random, setting: Setting) -> Problem:
    problem = Problem(*for_regions(random, setting), setting.given)
    regions = regions_of(problem)["regions"]
    if "stack" not in regions or regions.count("static") > (len(regions) + 1) // 2:
        raise Unfit("the things are spread over the areas too unevenly")
    if not in_memory(problem)["in-memory"]:
        raise Unfit("every local can be kept in a register")
    return problem


def study(source: Source, stop: Stop | None, setting: Setting, random: Random) -> Problem:
    """Asks about the function, each variable that the stop can name, and what those point at."""
    moment = own_moment(source, stop)
    if not moment.visible:
        raise Unfit(Message("no variable can be named on line {line}", line=moment.stop.line))
    scene = scene_at(moment, moment.visible)
    things = scene.in_source_order([scene.function, *moment.visible, *map(Target, scene.pointees)])
    return Problem(scene, things, setting.given)


def candidates(problem: Problem) -> list[Local]:
    """The function's own variables. Compilers differ on whether a `struct` can be kept in registers."""
    scene, file = problem.scene, problem.file
    own = [each for each in scene.variables if file.owner.get(each) is scene.function and not file.is_static(each)]
    return (
        [each for each in own if each in problem.things and not file.is_record(each)] if file.source.is_typed else own
    )


def solve(problem: Problem) -> Answers:
    return {**regions_of(problem), **in_memory(problem)}


def regions_of(problem: Problem, model: type[Storage] = Storage) -> Answers:
    return {"regions": list(map(model(problem.scene).region, problem.things))}


def in_memory(problem: Problem, model: type[Storage] = Storage) -> Answers:
    storage, variables = model(problem.scene), candidates(problem)
    return {"in-memory": [each.name for each in variables if storage.needs_memory(each)]} if variables else {}


def state(problem: Problem, words: Wording) -> Draft:
    pointees, text = problem.scene.pointees, problem.file.source.text
    has_string = String in map(type, pointees.values())
    statement: list[Block | Needed] = [
        Needed(words.rule("areas", words("region.areas"), words("region.strings") if has_string else ()), ["regions"]),
        words.paragraph("region.plain"),
        listing(text),
        *own_statement(problem, words),
    ]
    return Draft(statement, [figure(problem, words)], text)


def ask_regions(problem: Problem, words: Wording) -> Ask:
    checked = probe(problem.file, "regions", problem.scene.stop, things=list(problem.names))
    return ask_choices(problem, get_args(Region), regions_of(problem)["regions"], words, checked)


def ask_registers(problem: Problem, words: Wording) -> Ask:
    variables = candidates(problem)
    names = tuple([each.name for each in variables])
    needing = [
        words(".array" if problem.file.is_array(each) else ".addressed", name=code(each.name))
        for each in filter(Storage(problem.scene).needs_memory, variables)
    ]
    given = {"function": problem.scene.function.name, "variables": names}
    return Ask(
        Form("name", "set", names=names),
        facts={"names": words.series(map(code, names))},
        working=[Bullets((*needing, words(".others" if needing else ".none")))],
        facts_at=lambda index: {"name": code(names[index])},
        probe=None if problem.file.source.is_typed else Probe("registers", given),
    )


KIND = Kind(
    draw,
    solve,
    state,
    parts=[Part("regions", 6, ask_regions, short=MEDIUM), Part("in-memory", 4, ask_registers, short=MEDIUM)],
    mistakes=[
        Mistake("static-local-on-stack", partial(regions_of, model=beliefs.StaticLocalOnStack), LEVELS, MEDIUM),
        Mistake("pointer-as-target", partial(regions_of, model=beliefs.PointerAsTarget), LEVELS, MEDIUM),
        Mistake("target-as-pointer", partial(regions_of, model=beliefs.TargetAsPointer), LEVELS, MEDIUM),
        Mistake("targets-on-heap", partial(regions_of, model=beliefs.TargetsOnHeap), MEDIUM + HARD, MEDIUM),
        Mistake("run-time-array-on-heap", partial(regions_of, model=beliefs.RunTimeArrayOnHeap)),
        Mistake("address-ignored", partial(in_memory, model=beliefs.AddressIgnored), LEVELS),
        Mistake("pointers-need-memory", partial(in_memory, model=beliefs.PointersNeedMemory), LEVELS, MEDIUM),
    ],
    facts=facts,
    study=study,
    identity=lambda problem: problem.file.source.text + str(problem.names),
)
