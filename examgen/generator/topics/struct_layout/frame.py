"""`struct-layout:frame`: locals run downward from the frame pointer, while the members of a struct run upward."""

from functools import cached_property
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from examgen.document import Figure, Value, code, table
from examgen.exam import Aligned, Form, Probe, Stop
from examgen.generator.kind import (
    HARD,
    LEVELS,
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
    Part,
    Setting,
    Unfit,
)
from examgen.generator.topics.struct_layout import common, records
from examgen.generator.topics.struct_layout.beliefs import padding_mistakes
from examgen.generator.topics.struct_layout.own import Own, own_function
from examgen.generator.topics.struct_layout.themes import LOCALS, THEMES
from examgen.model.language.abi import ABIS
from examgen.model.language.packing import Packer, Placed, round_up
from examgen.model.language.source import Source
from examgen.model.language.types import Array, Member, Record, innermost
from examgen.model.native.structs import Path, leaves, offset_of, spelled
from examgen.views.bytes import ROW
from examgen.wording import Wording

TRIES = 4
"""At choosing the locals around one struct."""


class Problem(Struct, frozen=True, dict=True):
    setting: Setting
    packer: Packer
    record: Record
    variables: tuple[Member, ...]
    holder: int
    """The position of the variable that holds the struct."""
    path: Path
    """To a scalar inside that variable."""
    own: Own | None = None
    function: str = "f"
    stores: tuple[int, ...] = ()
    """Addresses inside that variable, each in a member of the struct."""

    @cached_property
    def placed(self) -> list[Placed]:
        return self.packer.downward(self.variables)

    @property
    def other_structs(self) -> list[Record]:
        """Those that only the other locals hold."""
        held = [inner for each in self.variables if isinstance(inner := innermost(each.type), Record)]
        inside = records.definitions(self.record)
        return [each for record in dict.fromkeys(held) for each in records.definitions(record) if each not in inside]


def draw(random: Random, setting: Setting) -> Problem:
    packer, theme, level = Packer(random.choice(ABIS)), random.choice(THEMES), setting.difficulty
    members = 3 if setting.short else random.randint(3 + (level == "hard"), 4)
    unordered = records.draw_members(random, packer, theme, level, members, longest=12 if level == "hard" else 26)
    record, is_single = records.with_padding(random, packer, unordered), setting.short or level == "easy"
    for _ in range(TRIES):
        length = random.randint(2, 3)
        held = Member(theme.tag.lower(), record) if is_single else Member(theme.plural, Array(record, length))
        variables = LOCALS.scalars(random, random.randint(2, 3) if setting.short else random.randint(3, 5))
        random.shuffle(variables)
        variables.insert(holder := random.randrange(len(variables)), held)
        placed = packer.downward(variables)
        if sum(each.size for each in placed) < -placed[-1].address <= common.MOST_BYTES:
            path, stores = records.deep_path(random, held.type), draw_stores(random, packer, record, placed[holder])
            problem = Problem(setting, packer, record, tuple(variables), holder, path, None, theme.function, stores)
            if has_fresh_stores(problem):
                return problem
    raise Unfit("the locals have no padding between them or take too much room, or a store repeats an answer")


def has_fresh_stores(problem: Problem) -> bool:
    """Whether no store is at an address that another part asks for, and no two are to the same byte of a member."""
    (_, type_), start = _holder(problem)
    asked, stores = {start, start + offset_of(problem.packer, type_, problem.path)}, problem.stores
    size = problem.packer.extent(problem.record).size
    return asked.isdisjoint(stores) and len({at % size for at in stores}) == len(stores)


def draw_stores(random: Random, packer: Packer, record: Record, holder: Placed) -> tuple[int, ...]:
    """A byte of data in each of two or three members, in any of the structs."""
    starts = range(holder.address, holder.end, packer.extent(record).size)
    members = [each for start in starts for each in packer.upward(record.members, start)]
    pieces = [random.choice([*leaves(packer, [each])]) for each in random.sample(members, 3 if len(starts) > 1 else 2)]
    return tuple(random.randrange(each.address, each.end) for each in pieces)


def study(source: Source, stop: Stop | None, setting: Setting, random: Random) -> Problem:
    own, function, variables = own_function(source, setting)
    holder = [innermost(each.type) for each in variables].index(own.record)
    path = records.deep_path(random, variables[holder].type)
    return Problem(setting, own.packer, own.record, variables, holder, path, own, function)


def answers(problem: Problem, packer: Packer) -> Answers:
    placed = packer.downward(problem.variables)
    holder = placed[problem.holder]
    return {
        "size": [packer.extent(problem.record).size],
        "local-offsets": [each.address for each in placed],
        "member-offset": [holder.address + offset_of(packer, holder.member.type, problem.path)],
        "frame-size": [round_up(-placed[-1].address, packer.abi.stack_alignment)],
    }


def solve(problem: Problem) -> Answers:
    changed = {"changed-members": [member_at(problem, each) for each in problem.stores]} if problem.stores else {}
    return {**answers(problem, problem.packer), **changed}


def within(problem: Problem, address: int) -> tuple[int, int]:
    """Which of the variable's structs has the byte, and at what offset."""
    return divmod(address - problem.placed[problem.holder].address, problem.packer.extent(problem.record).size)


def member_at(problem: Problem, address: int) -> str:
    _, offset = within(problem, address)
    return next(each.member.name for each in problem.packer.upward(problem.record.members) if offset < each.end)


def members_downward(problem: Problem) -> Answers:
    holder = problem.placed[problem.holder]
    return {"member-offset": [holder.address - offset_of(problem.packer, holder.member.type, problem.path)]}


def state(problem: Problem, words: Wording) -> Draft:
    abi, variables, own = problem.packer.abi, problem.variables, problem.own
    function = [f"void {problem.function}(void) {{", *(f"  {each};" for each in variables), "  /* ... */", "}"]
    statement = [
        *common.rules(abi, [each.type for each in variables], problem.setting, own, words),
        words.paragraph("locals", function=problem.function, boundary=abi.stack_alignment),
        common.listing(problem.record, own, "\n".join(function)),
    ]
    return Draft(statement, frame_figure(problem, words))


def frame_figure(problem: Problem, words: Wording) -> list[Figure]:
    """A member goes by its own name alone, after a dot."""
    pieces = []
    for each in leaves(problem.packer, problem.placed):
        _, dot, name = each.member.name.rpartition(".")
        pieces.append(replace(each, member=Member(dot + name, each.member.type)))
    addresses = range(-round_up(-problem.placed[-1].address, ROW), 0)
    return common.drawn(pieces, addresses, words("frame-caption"), "fp")


def _probe(problem: Problem, **given: object) -> Probe:
    types = common.for_compiler(problem.packer, problem.own, problem.record)
    return Probe("struct-frame", {**types, "locals": [(each.name, str(each)) for each in problem.variables], **given})


def ask_size(problem: Problem, words: Wording) -> Ask:
    packer, record = problem.packer, problem.record
    return common.size_ask(packer, record, problem.own, common.worked_size(packer, record, words))


def ask_locals(problem: Problem, words: Wording) -> Ask:
    """A wrong size of the struct moves each local that holds it, and those below."""
    packer, extents = problem.packer, [problem.packer.extent(each.type) for each in problem.variables]
    blanks, rows, top = [], list[list[Value]](), 0
    for each, (size, alignment) in zip(problem.placed, extents, strict=True):
        name, type_ = each.member
        structs = size // packer.extent(problem.record).size if innermost(type_) == problem.record else 0
        moves_with = [Earlier("size", weight=-structs)] if structs else []
        blanks.append(Blank(name, code(name), {"what": words("what.offset", name=name)}, moves_with))
        rows.append([code(str(each.member)), size, alignment, f"{top} - {size} = {top - size}", each.address])
        top = each.address
    others = dict.fromkeys(problem.other_structs)
    sizes = [block for each in others for block in common.worked_size(packer, each, words)[-2:]]
    heading = [words(f"column.{each}") for each in ("variable", "size", "alignment", "highest", "offset")]
    steps, boundaries = tuple(-each.size for each in extents), tuple(each.alignment for each in extents)
    follows = Aligned(steps, boundaries, (), downward=True)
    return Ask(NUMBERS, blanks, working=[*sizes, table(heading, *rows)], follows=follows, probe=_probe(problem))


def ask_member(problem: Problem, words: Wording) -> Ask:
    packer, path, ((variable, type_), start) = problem.packer, problem.path, _holder(problem)
    name, (steps, total) = spelled((variable, *path)), common.path_working(packer, type_, path, words)
    sources = [Earlier("local-offsets", variable)]
    if isinstance(index := path[0], int) and isinstance(path[1], str):
        sources.append(Earlier("size", weight=index))
    sums: Facts = {"steps": steps, "start": start, "sum": total, "at": start + offset_of(packer, type_, path)}
    facts = {"name": name, "variable": variable, "what": words("what.offset", name=name), **sums}
    checked = _probe(problem, variable=variable, path=name.removeprefix(variable))
    return Ask(NUMBER, [Blank(moves_with=sources)], facts, probe=checked)


def ask_changed_members(problem: Problem, words: Wording) -> Ask:
    (variable, type_), start = _holder(problem)
    rows: list[list[Value]] = []
    for address in problem.stores:
        index, offset = within(problem, address)
        struct = spelled((variable, index)) if isinstance(type_, Array) else variable
        rows.append([code(f"fp{address}"), address - start, code(struct), offset, code(member_at(problem, address))])
    heading = [words(f"column.{each}") for each in ("address", "distance", "struct", "offset", "member")]
    members, type_name = tuple(name for name, _ in problem.record.members), records.type_name(problem.record)
    return Ask(
        Form("name", "sequence", names=members),
        [Blank(address, code(f"fp{address}")) for address in problem.stores],
        {"variable": variable, "start": start, "struct": type_name},
        [table(heading, *rows)],
        builds_on=["local-offsets"],
        probe=_probe(problem, variable=variable, stores=problem.stores, struct=type_name, members=members),
    )


def _holder(problem: Problem) -> tuple[Member, int]:
    return problem.variables[problem.holder], problem.placed[problem.holder].address


def ask_frame_size(problem: Problem, words: Wording) -> Ask:
    boundary, last = problem.packer.abi.stack_alignment, problem.placed[-1]
    name, used = last.member.name, -last.address
    return Ask(
        NUMBER,
        [Blank(moves_with=[Earlier("local-offsets", name, -1)])],
        {"boundary": boundary, "last": name, "used": used, "size": round_up(used, boundary), "what": words(".what")},
        follows=Aligned((used,), (boundary,), ()),
        probe=_probe(problem, boundary=boundary),
    )


KIND = Kind(
    draw,
    solve,
    state,
    parts=[
        Part("size", 1.5, ask_size),
        Part("local-offsets", 3.5, ask_locals, short=LEVELS),
        Part("member-offset", 2, ask_member, short=LEVELS),
        Part("changed-members", 2, ask_changed_members),
        Part("frame-size", 1, ask_frame_size),
    ],
    mistakes=[*padding_mistakes(answers, widest=HARD), Mistake("members-downward", members_downward, LEVELS, LEVELS)],
    study=study,
)
