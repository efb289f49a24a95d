"""What `classify` and `region` share: a program with things to ask about, and why each is stored as it is."""

from collections.abc import Sequence
from functools import cached_property

from msgspec import Struct

from examgen.document import Figure, Paragraph, Text, code, table
from examgen.errors import Message
from examgen.exam import Form, Probe, Stop
from examgen.generator.kind import Ask, Blank, Entries, Facts, Unfit
from examgen.generator.names import spelled_in
from examgen.generator.programs.own_c import own_file, require_main
from examgen.generator.topics.storage_class.moment import Moment
from examgen.model.language import syntax as s
from examgen.model.language.braces.spelling import literal
from examgen.model.language.source import Source
from examgen.model.native.c_file import CFile, Local
from examgen.model.native.c_storage import HeapBlock, Pointee, Region, Scene, Storage, Target, Thing, name_of
from examgen.views.areas import Item, areas_figure
from examgen.wording import Wording

TOP_DOWN: tuple[Region, ...] = ("stack", "heap", "static", "code")


class Problem(Struct, frozen=True, dict=True):
    scene: Scene
    things: Sequence[Thing]
    given: bool
    freed: frozenset[Pointee] | None = frozenset()
    """The blocks that are freed between the stop and the function's return, or None if no return is asked about."""
    calls: Sequence[int] = ()
    """The value of `n` in each of some calls that are supposed to be active at once."""

    @property
    def file(self) -> CFile:
        return self.scene.file

    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple(map(name_of, self.things))


def own_moment(source: Source, stop: Stop | None) -> Moment:
    """A teacher's program at its stop, which only a program with nothing but `main` can do without."""
    file = own_file(source)
    require_main(file)
    if not (stop or source.marker) and len(file.functions) > 1:
        raise Unfit(Message("it needs a stop, in the function whose variables are to be asked about"))
    return Moment(file, stop)


def scene_at(moment: Moment, variables: Sequence[Local]) -> Scene:
    """The variables, and all that they point at."""
    file = moment.file
    pointees = {
        pointer: target.of
        for pointer, target in moment.pointers.items()
        if target and not target.ended and file.has_target(pointer)
    }
    held = [each for each in pointees.values() if isinstance(each, Local)]
    shown = sorted({*variables, *held}, key=lambda each: (file.owner.get(each) is moment.function, file.position(each)))
    return Scene(file, moment.function, moment.stop, shown, pointees)


def own_statement(problem: Problem, words: Wording) -> list[Paragraph]:
    """What only a question on a teacher's program has to say."""
    file, stop = problem.file, problem.scene.stop
    if not file.source.is_typed:
        return []
    is_ambiguous = any(file.namesakes[name.lstrip("*")] > 1 for name in problem.names)
    moment = words("own.moment", line=stop.line, hit=stop.hit)
    return [words.prose(moment, words("own.names") if is_ambiguous else ())]


def or_none(file: CFile, words: Wording) -> Text:
    """What a prompt for a set adds, since a teacher's program may leave it empty."""
    return words("own.none") if file.source.is_typed else ()


def facts(problem: Problem, words: Wording) -> Facts:
    return {
        "names": words.series(map(code, problem.names)),
        "function": code(problem.scene.function.name),
        "line": problem.scene.stop.line,
        "none": or_none(problem.file, words),
    }


def about(problem: Problem, words: Wording, index: int) -> Facts:
    """What a thing is, in the respects that decide its storage."""
    return {"name": code(problem.names[index]), "what": _reason(problem.scene, problem.things[index], words)}


def ask_choices(problem: Problem, names: Sequence[str], key: Entries, words: Wording, probe: Probe | None) -> Ask:
    """For each thing, one of the names, which the part's wording has under `name` and `spellings`."""
    aliases = {alias: name for name in names for alias in words.spellings(f".spellings.{name}")}
    form = Form("name", "sequence", names=tuple(names), aliases=aliases)
    rows = [{**about(problem, words, index), "so": words(f".name.{each}")} for index, each in enumerate(key)]
    heading = [words("column.name"), words("column.what"), words(".column")]
    return Ask(
        spelled_in(words, form, lambda name: words.plain(f".name.{name}")),
        [
            Blank(name, code(name), row, obvious=each == "code")
            for name, row, each in zip(problem.names, rows, key, strict=True)
        ],
        working=[table(heading, *([*row.values()] for row in rows))],
        probe=probe,
    )


def _reason(scene: Scene, thing: Thing, words: Wording) -> Text:
    file = scene.file
    if isinstance(thing, s.Routine):
        return words("is.function")
    if isinstance(thing, Target):
        pointee = scene.pointees[thing.pointer]
        if not isinstance(pointee, Local):
            return words("is.block" if isinstance(pointee, HeapBlock) else "is.string")
        key = "is.element" if file.is_array(pointee) else "is.part" if file.is_record(pointee) else "is.variable"
        return words(key, name=code(pointee.name), what=_reason(scene, pointee, words))
    owner = file.owner.get(thing)
    noun = words("noun." + ("array" if file.is_array(thing) else "pointer" if file.is_pointer(thing) else "number"))
    if owner is None or file.is_static(thing):
        return words("is.static" if owner else "is.global", noun=noun)
    if bound := file.bound(thing):
        return words("is.run-time" if file.is_sized_at_run_time(thing) else "is.macro", bound=code(bound))
    return words("is.parameter" if thing in owner.parameters else "is.local", noun=noun, function=code(owner.name))


def figure(problem: Problem, words: Wording) -> Figure:
    """The four areas at the stop, with an arrow from each pointer."""
    scene, file, storage = problem.scene, problem.file, Storage(problem.scene)
    areas: dict[Region, list[Item]] = {region: [] for region in TOP_DOWN}
    nameless: set[Pointee] = set()
    for variable in scene.variables:
        pointee, owner = scene.pointees.get(variable), file.owner.get(variable)
        note = words.plain("figure.in", function=owner.name) if owner else words.plain("figure.global")
        areas[storage.region(variable)].append(Item(file.declared(variable), note, key=variable, target=pointee))
        if isinstance(pointee, HeapBlock | s.String) and pointee not in nameless:
            nameless.add(pointee)
            holds = literal(pointee) if isinstance(pointee, s.String) else words.plain("figure.block")
            areas[storage.region(Target(variable))].append(Item(holds, key=pointee))
    areas["code"] = [Item(", ".join(file.functions))]
    titled = {words.plain(f"area.{region}"): items for region, items in areas.items()}
    return areas_figure(titled, words("figure.caption", line=scene.stop.line))
