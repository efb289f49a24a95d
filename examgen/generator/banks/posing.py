"""From an exercise to its question, and to that question's variants, by the engine that generated questions use."""

from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from random import Random

from msgspec.structs import replace

from examgen.checker.marking.marks import mark_part
from examgen.document import Paragraph
from examgen.errors import ExamgenError, Message
from examgen.exam import Answer, Language, Part, Question
from examgen.generator.banks.exercise import Exercise
from examgen.generator.banks.graphs import read_graph
from examgen.generator.banks.printing import runs_numbers_together, with_answerable_parts
from examgen.generator.banks.references import with_references
from examgen.generator.banks.sizes import depends_on_bytes
from examgen.generator.banks.varying import shape, varied
from examgen.generator.engine import Solved, solve
from examgen.generator.kind import BY_MODE, Setting, Unfit
from examgen.generator.presenting import present
from examgen.generator.programs.portability import order_matters
from examgen.generator.topics import load_kind
from examgen.generator.topics.garbage_collection.own import Study
from examgen.generator.translations import texts_in
from examgen.model.language import syntax as s
from examgen.model.language.notations import read_program
from examgen.model.language.resolver import Resolution
from examgen.model.language.source import Source
from examgen.model.stack.execute import checked_program
from examgen.model.stack.rules import named_rules
from examgen.wording import wording_for

ON_A_TARGET = "struct-layout"
"""The topic that lays out a program's types, and runs none of it."""
AT_THE_TOP = Message("Declare its variables at the top of the routine")
MOST_ENTRIES = 30
ON_A_GRAPH = "garbage-collection"
"""The topic that takes a graph of objects as well as a program."""
NATIVE = ("storage-class", "c-memory", ON_A_TARGET, ON_A_GRAPH)
"""The topics that ask about pointers as such."""
TAKES_JAVASCRIPT = "closure:escape"
OUTPUT_ONLY = ("scope:output", "closure:binding", TAKES_JAVASCRIPT)


@lru_cache(maxsize=16)
def checked(source: Source) -> Resolution:
    """Checks the types. A name that only a caller declares is let through, for a kind with static scope to refuse."""
    return checked_program(source, rules=named_rules("dynamic")).resolution


@lru_cache(maxsize=256)
def posed(exercise: Exercise, setting: Setting) -> Solved:
    """The exercise, solved. Raises `ExamgenError` for a fault, or with the reason why it does not suit its kind."""
    try:
        return studied(exercise, setting)
    except Unfit as unfit:
        cause = Message(
            "{id} does not suit {kind}: {reason:clause}.", id=exercise.id, kind=exercise.name, reason=unfit.reason
        )
        raise ExamgenError(cause, getattr(unfit.__cause__, "location", None)) from None


def studied(exercise: Exercise, setting: Setting) -> Solved:
    """The same, but it raises `Unfit` with the bare reason."""
    if exercise.is_graph:
        return _solved_graph(exercise, setting)
    source = _source(exercise)
    return _solved(exercise, source if exercise.name.topic in NATIVE else with_references(source), setting)


def variants(exercise: Exercise, setting: Setting, seed: str, attempts: int) -> Iterator[Solved]:
    """The random variants that ask the same and still show the same mistakes, and then the program as it was typed."""
    original = posed(exercise, setting)
    for attempt in range(attempts if exercise.vary.names or exercise.vary.lines else 0):
        source = _source(exercise)
        changed = replace(exercise, text=varied(exercise, source, Random(f"{seed}/{attempt}")))
        with suppress(ExamgenError):
            variant = posed(changed, setting)
            if _is_like(variant, original) and shape(_source(changed)) == shape(source):
                yield variant
    yield original


def worded(exercise: Exercise, solved: Solved, lang: Language, number: int, points: float | None) -> Question:
    """The question under the teacher's own words, and with the rules that only such a program needs stated."""
    question = present(solved, lang, number, points)
    statement = [*(Paragraph((text,)) for text in texts_in(lang, exercise.about)), *question.statement]
    if exercise.name.topic == ON_A_TARGET or exercise.is_graph:
        return replace(question, statement=tuple(statement))
    words, source = wording_for(lang, "bank"), _source(exercise)
    if exercise.syntax == "c" and source.program.name != "main" and _counts_frames(exercise):
        statement.append(words.paragraph("outermost", name=source.program.name))
    if not source.is_script and order_matters(Resolution(source, dynamic=True)):
        statement.append(words.paragraph("left-to-right"))
        if any(map(_is_compound, s.walk(source.program))):
            statement.append(words.paragraph("right-side-first"))
    if not source.is_script and depends_on_bytes(source):
        statement.append(words.paragraph(f"bytes.{source.notation}"))
    if not source.is_script and any("output" in asks for asks in solved.key) and runs_numbers_together(source):
        statement.append(words.paragraph("apart"))
    return replace(question, statement=tuple(statement))


def _is_compound(node: s.Node) -> bool:
    """Whether it is like `x += e`, and e is more than a number."""
    return isinstance(node, s.Update) and bool(node.operator) and not isinstance(node.value, s.Number)


_read = lru_cache(maxsize=256)(read_program)


def _source(exercise: Exercise) -> Source:
    """The exercises of one program share its tree, since reading it takes longer than most of them."""
    return _read(exercise.text, exercise.id, exercise.syntax)


def _solved_graph(exercise: Exercise, setting: Setting) -> Solved:
    study = load_kind(exercise.name).study
    if not isinstance(study, Study):
        raise Unfit(Message("it is a graph of objects, which only {topic} takes", topic=ON_A_GRAPH))
    return solve(exercise.name, setting, study.pose(read_graph(exercise.text, exercise.id, setting), Random(0)), ())


def _solved(exercise: Exercise, source: Source, setting: Setting) -> Solved:
    study, routines = load_kind(exercise.name).study, checked(source).depth
    if not study:
        raise Unfit(Message("this kind takes no program of yours"))
    if source.is_script and str(exercise.name) != TAKES_JAVASCRIPT:
        raise Unfit(Message("it is in JavaScript, which only {kind} takes", kind=TAKES_JAVASCRIPT))
    for parameter in (each for routine in routines for each in routine.parameters):
        if parameter.mode not in (None, "value", "reference"):
            raise Unfit(
                Message(
                    "{parameter} is passed {mode}, and the question does not define that",
                    parameter=parameter.name,
                    mode=BY_MODE[parameter.mode],
                )
            )
    if _counts_frames(exercise) and exercise.name.topic != ON_A_TARGET:
        _reject_unseen_cells(source)
    # Whatever a kind picks at random, it picks alike for every student.
    solved = solve(exercise.name, setting, study(source, exercise.stop, setting, Random(0)), ())
    if not solved.key:
        raise Unfit(Message("there is nothing in it to ask about"))
    solved = with_answerable_parts(solved, source)
    for asks, entries in solved.key.items():
        if len(entries) > MOST_ENTRIES:
            raise Unfit(
                Message(
                    "the answer to {part} has {count} entries, and the limit is {most}",
                    part=asks,
                    count=len(entries),
                    most=MOST_ENTRIES,
                )
            )
    _reject_ambiguous(present(solved), [] if source.is_script else list(routines))
    return solved


def _counts_frames(exercise: Exercise) -> bool:
    """Whether an answer may depend on what frames there are, and not only on what the program prints."""
    in_cells = exercise.name.topic not in ("parameter-passing", "storage-class", "c-memory", ON_A_GRAPH)
    return in_cells and str(exercise.name) not in OUTPUT_ONLY


def _reject_unseen_cells(source: Source) -> None:
    """Refuses what has its place in memory by a rule that no question states."""
    for node in s.walk(source.program):
        if isinstance(node, s.Block):
            raise Unfit(
                Message(
                    "courses differ on whether the block on line {line} has a frame of its own. {advice}",
                    line=source.line(node),
                    advice=AT_THE_TOP,
                )
            )
        if isinstance(node, s.Variable) and node.static:
            raise Unfit(Message("the variable on line {line} lies outside its routine's frame", line=source.line(node)))


def _reject_ambiguous(question: Question, routines: list[s.Routine]) -> None:
    names = [routine.name.lower() for routine in routines]
    for part in question.parts:
        if len(set(part.form.labels)) < len(part.form.labels):
            raise Unfit(Message("two things that {part} asks about have the same name", part=part.asks))
        if len(set(names)) < len(names) and set(names).intersection(map(str.lower, part.form.names)):
            raise Unfit(Message("two routines have the same name"))
        if part.form.entry == "name" and not all(
            _is_read_back(part, each) for each in (part.accept[0], part.accept[-1])
        ):
            raise Unfit(
                Message(
                    "the answer {key} could be misread, since a name in it is like a word or another name", key=part.key
                )
            )


def _is_read_back(part: Part, answer: Answer) -> bool:
    return mark_part(part, part.form.write(answer), wording_for("en", "marks")).verdict == "right"


def _is_like(variant: Solved, original: Solved) -> bool:
    lengths = [{asks: len(entries) for asks, entries in each.key.items()} for each in (variant, original)]
    return lengths[0] == lengths[1] and all(
        wrong.keys() <= variant.wrong[asks].keys() for asks, wrong in original.wrong.items()
    )
