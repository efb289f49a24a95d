"""A question with only some of its parts. EXAMGEN_TOPIC keeps to one topic or kind."""

import re
from itertools import pairwise
from random import Random

import pytest
from msgspec.structs import replace

from examgen import ExamgenError
from examgen.document import Rule, plain
from examgen.exam import FromChain, FromOrder
from examgen.generator.blueprint import Blueprint, Entry
from examgen.generator.dealer import make_exam
from examgen.generator.engine import draw, solve
from examgen.generator.kind import Setting
from examgen.generator.presenting import present
from examgen.generator.topics import KindName, load_kind, parts_of
from examgen.model.stack.convention import convention_names, load_convention
from examgen.render.formats import document
from tests.generator.checks import check_marks, check_parts, check_prose
from tests.generator.test_every_kind import every_kind, every_level, levels_of
from tests.generator.worked import studied
from tests.model.causes import has_chinese
from tests.support import on_paper

LEANING = re.compile(
    r"^(And|Now)\b|\b(the same (way|for|order)|in this way|that greatest|the three registers|of those)\b"
    r"|\bpart \(?[a-f]\b|\b(next|previous) part|(?<![\w)])\([a-f]\)|同样的|这样重排|上一?小?题|下一小题|上式|现假设",
    re.IGNORECASE,
)


def question(kind, *parts, seed=0, lang="en", points=None, **setting):
    return present(draw(KindName(*kind.split(":")), Setting(parts=parts, **setting), Random(seed)), lang, 1, points)


def said(blocks):
    return " ".join(document(blocks, "text").split())


def sources(part):
    if isinstance(part.follows, FromChain | FromOrder):
        return {part.follows.asks}
    return {term.asks for term in part.follows.terms} if part.follows else set()


@every_level
def test_each_part_alone_and_some_pairs(name, level, size):
    problem = draw(name, Setting(level, size=size), Random(0)).problem
    every_part = tuple(load_kind(name).solve(problem))
    whole = present(solve(name, Setting(level, parts=every_part, size=size), problem, ()))
    keys = {part.asks: part.accept for part in whole.parts}
    for chosen in [*((asks,) for asks in keys), *list(pairwise(keys))[::2], tuple(dict.fromkeys([*keys][::-2]))]:
        cut = present(solve(name, Setting(level, parts=chosen, size=size), problem, ()), "both")
        assert [part.asks for part in cut.parts] == [asks for asks in keys if asks in chosen]
        assert [part.id for part in cut.parts] == ["1a", "1b", "1c"][: len(chosen)]
        assert cut.points == 10
        for part in cut.parts:
            assert part.accept == keys[part.asks]
            assert sources(part) <= set(chosen)
            assert name.topic == "concepts" or not LEANING.search(said(part.prompt)), part.asks
            assert not re.search(r"(next|previous) part|小题", said(part.solution)), part.asks
        for check in (check_marks, check_parts, check_prose):
            check(on_paper(cut))


@every_kind
def test_the_listed_parts_are_those_that_are_asked(name):
    settings = [
        Setting(level, load_convention(convention), size=size)
        for level, size in levels_of(name)
        for convention in convention_names()
    ]
    assert {asks for each in settings for asks in draw(name, each, Random(0)).answers} == set(parts_of(name))


@every_level
def test_just_the_parts_that_ask_for_a_drawing_have_room(name, level, size):
    for part in present(draw(name, Setting(level, size=size), Random(0))).parts:
        assert bool(part.room) == said(part.prompt).startswith("Draw ")


def test_the_static_links_get_the_room_when_no_stack_has_been_drawn():
    assert question("access-link:draw", "static-links").parts[0].room
    assert not question("access-link:draw", "dynamic-links", "static-links").parts[1].room


@pytest.mark.parametrize(
    ("kind", "asks", "mistake"),
    [
        ("heap:fit", "first-fit", "no-coalescing"),
        ("display:entries", "restored-display", "oldest-frame"),
        ("frame-layout:growth", "overflow", "returned-frames-kept"),
    ],
)
def test_a_kept_part_always_shows_a_mistake_that_it_only_sometimes_shows_in_the_whole(kind, asks, mistake):
    def shows(*parts):
        made = [part for seed in range(12) for part in question(kind, *parts, seed=seed).parts if part.asks == asks]
        return {mistake in {wrong.name for wrong in part.mistakes} for part in made}

    assert (shows(), shows(asks)) == ({True, False}, {True})


def test_points_keep_the_kinds_proportions():
    made = question("access-link:stack", "call-hops", "static-links", points=6)
    assert [(part.id, part.asks, part.points) for part in made.parts] == [
        ("1a", "static-links", 4),
        ("1b", "call-hops", 2),
    ]


def test_naming_every_part_changes_nothing():
    assert question("scope:output", "dynamic-output", "static-output") == question("scope:output")


def test_a_solution_takes_over_the_working_of_a_dropped_part_once():
    name = KindName("display", "entries")
    problem = draw(name, Setting(), Random(0)).problem
    display, saved, restored = present(solve(name, Setting(), problem, ())).parts
    cut = present(solve(name, Setting(parts=("saved-entries", "restored-display")), problem, ()))
    assert [part.solution for part in cut.parts] == [display.solution + saved.solution, restored.solution]


def test_a_rule_goes_with_the_parts_that_need_it():
    made = question("parameter-passing:output", "reference-output", "name-output")
    titles = {plain(block.title) for block in made.statement if isinstance(block, Rule)}
    assert titles >= {"By reference", "By name"} and not titles & {"By value", "By value-result"}


def test_problems_that_differ_only_in_a_dropped_part_are_the_same():
    name = KindName("frame-layout", "growth")
    one = draw(name, Setting(), Random(0)).problem
    other = replace(one, capacity=one.capacity - 1)

    def differ(*parts):
        return len({solve(name, Setting(parts=parts), each, ()).fingerprint for each in (one, other)}) == 2

    assert differ() and differ("overflow") and not differ("calls", "peak-free")


def test_versions_differ_in_the_kept_part_where_only_answers_count():
    blueprint = Blueprint((Entry("call-sequence:order", parts=("return-order",)),))
    papers = make_exam(blueprint, "tests", 4).papers
    assert len({paper.questions[0].parts[0].key for paper in papers}) == 4


def test_the_number_of_processes_changes_nothing():
    blueprint = Blueprint((Entry("access-link:stack", count=3, parts=("output",)),))
    assert make_exam(blueprint, "tests", 4, jobs=2).papers == make_exam(blueprint, "tests", 4).papers


def test_a_teachers_own_program():
    whole = question("access-link:stack")
    setting = Setting(parts=("output",))
    problem = studied("access-link:stack", whole.program, whole.stop.line, setting)
    (part,) = present(solve(KindName("access-link", "stack"), setting, problem, ())).parts
    assert (part.id, part.points, part.key) == ("1a", 10, whole.parts[-1].key)


@pytest.mark.parametrize(
    ("asks", "message"),
    [
        ("static-link", "no part of access-link:stack called 'static-link'. Did you mean 'static-links'?"),
        ("zzz", "Choose from: static-links, call-hops, variable-address, output."),
        ("frames", "has no part 'frames'. Choose from: static-links, call-hops, variable-address, output."),
    ],
)
def test_a_part_that_is_not_there(asks, message):
    with pytest.raises(ExamgenError, match=re.escape(message)) as caught:
        question("access-link:stack", "output", asks)
    assert has_chinese(caught.value)


def test_a_part_that_only_some_problems_pose_can_be_named():
    """One short problem in four passes no array by reference."""
    exam = make_exam(Blueprint((Entry("frame-layout:memory", size="short", parts=("copied-array",)),)), "tests", 20)
    assert [part.asks for paper in exam.papers for part in paper.parts()] == ["copied-array"] * 20
