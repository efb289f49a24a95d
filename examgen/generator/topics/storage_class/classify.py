"""`storage-class:classify`: each variable as static, semi-static, semi-dynamic or dynamic."""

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
    NUMBER,
    Answers,
    Ask,
    Draft,
    Entries,
    Kind,
    Mistake,
    Needed,
    Part,
    Setting,
    Unfit,
)
from examgen.generator.programs.c_programs import listing
from examgen.generator.topics.storage_class import beliefs
from examgen.generator.topics.storage_class.programs import for_classes
from examgen.generator.topics.storage_class.things import (
    Problem,
    about,
    ask_choices,
    facts,
    figure,
    own_moment,
    own_statement,
    scene_at,
)
from examgen.model.language.source import Source
from examgen.model.language.syntax import Routine, Variable
from examgen.model.language.types import Array
from examgen.model.native.c_file import Local
from examgen.model.native.c_storage import HOMES, Class, HeapBlock, Storage, Target, Thing, name_of
from examgen.wording import Wording

CLASSES: tuple[Class, ...] = get_args(Class)


def draw(random: Random, setting: Setting) -> Problem:
    scene, things = for_classes(random, setting)
    return Problem(scene, things, setting.given, calls=sorted(random.sample(range(2, 10), 3), reverse=True))


def study(source: Source, stop: Stop | None, setting: Setting, random: Random) -> Problem:
    """Asks about what the stop can name, and about the static variables and those of `main` that have no namesake."""
    moment = own_moment(source, stop)
    file = moment.file
    of_main = [each for each in file.functions["main"].variables if not file.is_sized_at_run_time(each)]
    lasting = [each for each in (*filter(file.is_static, file.variables), *of_main) if file.namesakes[each.name] == 1]
    variables = list({*moment.visible, *lasting})
    if not variables:
        raise Unfit(Message("no variable exists at line {line}", line=moment.stop.line))
    for constant in (each for variable in variables for each in file.constants_in_bounds(variable)):
        if file.is_const_variable(constant):
            raise Unfit(
                Message(
                    "C and C++ differ on whether the const {constant} is a constant bound. Use #define",
                    constant=constant.name,
                )
            )
    scene = scene_at(moment, variables)
    blocks = [Target(pointer) for pointer, pointee in scene.pointees.items() if isinstance(pointee, HeapBlock)]
    return Problem(scene, scene.in_source_order([*variables, *blocks]), setting.given, moment.freed_by_return())


def solve(problem: Problem, model: type[Storage] = Storage) -> Answers:
    storage = model(problem.scene)
    classes = {each: storage.class_of(each) for each in problem.things if not isinstance(each, Routine)}
    answers: dict[str, Entries] = {"classes": list(classes.values())}
    if problem.freed is not None:
        answers["outliving"] = [name_of(each) for each in classes if _outlives(problem, each, classes[each])]
    if problem.calls:
        answers["copies"] = [sum(map(sum, _copies(problem, storage).values()))]
    return answers


def _outlives(problem: Problem, thing: Local | Target, class_: Class) -> bool:
    variable = thing.pointer if isinstance(thing, Target) else thing
    if HOMES[class_] == "stack":
        return problem.file.owner.get(variable) is not problem.scene.function
    return not _is_freed(problem, thing)


def _is_freed(problem: Problem, thing: Thing) -> bool:
    return isinstance(thing, Target) and problem.scene.pointees[thing.pointer] in (problem.freed or ())


def _counted(problem: Problem) -> list[Variable]:
    """The numbers and arrays that the function works with."""
    file = problem.file
    variables = [each for each in problem.things if isinstance(each, Variable)]
    return [each for each in variables if not file.is_pointer(each) and each not in file.functions["main"].variables]


def _copies(problem: Problem, storage: Storage) -> dict[Variable, list[int]]:
    """How many `int`s each copy of each variable holds."""
    file, copies = problem.file, {}
    for each in _counted(problem):
        if file.is_sized_at_run_time(each):
            copies[each] = [n + 1 for n in problem.calls]
        else:
            length = type_.length if isinstance(type_ := file.type_of(each), Array) else 1
            copies[each] = [length] * (1 if storage.is_static(each) else len(problem.calls))
    return copies


def state(problem: Problem, words: Wording) -> Draft:
    text = problem.file.source.text
    block = next((code(name_of(thing)) for thing in problem.things if isinstance(thing, Target)), None)
    rules = [Needed(words.rule("classes"), by=["classes"])] if problem.given else []
    intro = words.paragraph("classify.intro", block=block) if block else words.paragraph("classify.plain-intro")
    statement: list[Block | Needed] = [*rules, intro, listing(text), *own_statement(problem, words)]
    return Draft(statement, [figure(problem, words)], text)


def _probe(problem: Problem, reads: str) -> Probe | None:
    file, scene = problem.file, problem.scene
    if file.source.is_typed:
        return None
    of_main = {each.name: file.line(each) for each in file.functions["main"].variables if each in problem.things}
    where = {"function": scene.function.name, "line": scene.stop.line, "elsewhere": of_main}
    recursion = {"counted": [each.name for each in _counted(problem)], "calls": problem.calls}
    return Probe("classes", {"reads": reads, "things": problem.names, **where, **recursion})


def ask_classes(problem: Problem, words: Wording) -> Ask:
    return ask_choices(problem, CLASSES, solve(problem)["classes"], words, _probe(problem, "classes"))


def ask_outliving(problem: Problem, words: Wording) -> Ask:
    key = solve(problem)["outliving"]
    freed = [code(name_of(each)) for each in problem.things if _is_freed(problem, each)]
    gone = [code(name) for name in problem.names if name not in key and code(name) not in freed]
    why = words.prose(
        words(".released", gone=words.series(gone)) if gone else (),
        words(".lasting"),
        words(".blocks") if any(isinstance(each, Target) for each in problem.things) else (),
        words(".freed", blocks=words.series(freed), count=len(freed)) if freed else (),
    )
    return Ask(
        Form("name", "set", names=problem.names),
        working=[why],
        variant="own" if problem.file.source.is_typed else "",
        facts_at=partial(about, problem, words),
        probe=_probe(problem, "outliving"),
    )


def ask_copies(problem: Problem, words: Wording) -> Ask:
    copies = _copies(problem, Storage(problem.scene))
    rows: list[list[Value]] = [
        [code(each.name), len(sizes), " + ".join(map(str, sizes))] for each, sizes in copies.items()
    ]
    heading = [words("column.name"), words(".copies"), words(".ints")]
    said = {"counted": words.series(code(each.name) for each in copies), "values": words.series(problem.calls)}
    return Ask(NUMBER, facts=said, working=[table(heading, *rows)], probe=_probe(problem, "copies"))


KIND = Kind(
    draw,
    solve,
    state,
    parts=[
        Part("classes", 4.5, ask_classes, short=MEDIUM),
        Part("outliving", 2.5, ask_outliving),
        Part("copies", 3, ask_copies, full=MEDIUM + HARD, short=MEDIUM),
    ],
    mistakes=[
        Mistake("static-local-on-stack", partial(solve, model=beliefs.StaticLocalOnStack), MEDIUM + HARD, MEDIUM),
        Mistake("pointer-as-target", partial(solve, model=beliefs.PointerAsTarget), LEVELS, MEDIUM),
        Mistake("target-as-pointer", partial(solve, model=beliefs.TargetAsPointer), LEVELS, MEDIUM),
        Mistake("run-time-array-on-heap", partial(solve, model=beliefs.RunTimeArrayOnHeap), LEVELS, MEDIUM),
        Mistake("main-is-static", partial(solve, model=beliefs.MainIsStatic), MEDIUM + HARD),
        Mistake("macro-as-variable", partial(solve, model=beliefs.MacroAsVariable), HARD),
    ],
    facts=facts,
    study=study,
    identity=lambda problem: problem.file.source.text + str(problem.names),
)
