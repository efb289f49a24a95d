import re

import pytest

from examgen.generator.kind import Setting
from examgen.generator.topics.object_layout import array, beliefs, dispatch
from examgen.generator.topics.object_layout import object as object_
from examgen.generator.topics.object_layout.families import FAMILIES
from examgen.model.native.objects import Class, Field, Method, Runtime
from tests.generator.topics.confirming import assert_only_the_keys_are_confirmed
from tests.generator.worked import answers, asked, keys
from tests.support import marks, on_paper, part, questions, statuses

A = Class("A", None, (Field("x", "int"), Field("id", "bool")), (Method("A", "draw"), Method("A", "show", "draw")))
B = Class("B", A, (Field("key", "string"),), (Method("B", "move"), Method("B", "draw")))
D = Class("D", A, (Field("y", "int"),), (Method("D", "save"), Method("D", "draw")))
C = Class("C", B, (Field("next", "D"), Field("age", "int")), (Method("C", "stop"), Method("C", "move")))
CALLS = (dispatch.Call("p", B, C, "move"), dispatch.Call("p", B, C, "draw"), dispatch.Call("q", A, D, "draw"))
SEEN = (Method("B", "draw"), Method("A", "show", "draw"))
ARRAYS = (array.New("a", "int", 5), array.New("b", "D", 4), array.New("c", "bool", 7))
PROBLEMS = {
    "object": object_.Problem((A, B, C, D), C, 1000, "y", "key", object_.Link("next", D, 2000)),
    "vtable": dispatch.Problem((A, B, C, D), C, D, CALLS, SEEN, dispatch.Call("p", B, C, "show")),
    "array": array.Problem(1000, ARRAYS, measured=1, indexed=2, subscript=3, class_=D),
}
WORKED = [
    ("object", "field-offsets", "20 8 12 16 4", "own-fields-first", "8 20 12 4 16"),
    ("object", "field-offsets", "20 8 12 16 4", "vtable-pointer-forgotten", "16 4 8 12 0"),
    ("object", "object-sizes", "12 16 24 16", "inherited-fields-forgotten", "12 8 12 8"),
    ("object", "object-sizes", "12 16 24 16", "methods-in-object", "20 28 40 28"),
    ("object", "object-sizes", "12 16 24 16", "object-embedded", "12 16 36 16"),
    ("object", "field-address", "2012", "object-embedded", "1028"),
    ("vtable", "vtable-entries", "B.draw A.show C.move C.stop", "inherited-from-root", "A.draw A.show C.move C.stop"),
    ("vtable", "vtable-entries", "B.draw A.show C.move C.stop", "own-methods-first", "C.stop C.move B.draw A.show"),
    ("object", "fields-moved", "age next", "own-fields-first", "id x"),
    ("vtable", "possible-classes", "B C", "inherited-from-root", "B"),
    ("vtable", "slot-offsets", "8 16 12", "override-in-new-slot", "20 16 12"),
    ("vtable", "slot-offsets", "8 16 12", "vtable-header-forgotten", "0 8 4"),
    ("vtable", "methods-reached", "C B D", "static-dispatch", "B B A"),
    ("vtable", "call-on-this", "B", "this-bound-statically", "A"),
    ("array", "array-sizes", "24 20 32", "length-cell-forgotten", "20 16 28"),
    ("array", "array-sizes", "24 20 32", "elements-embedded", "24 68 32"),
    ("array", "references", "1004 1028 1048", "reference-at-length", "1000 1024 1044"),
    ("array", "length-cell", "1024", "length-cell-forgotten", "1016"),
    ("array", "element-address", "1060", "counted-from-one", "1056"),
    ("array", "element-address", "1060", "index-not-scaled", "1051"),
]


def worked(kind, size="full"):
    return asked(f"object-layout:{kind}", PROBLEMS[kind], Setting("hard" if size == "full" else "medium", size=size))


@pytest.mark.parametrize(("kind", "asks", "key", "mistake", "answer"), WORKED)
def test_keys_and_mistakes_of_the_worked_problems(kind, asks, key, mistake, answer):
    found = answers(worked(kind), asks)
    assert (found["key"], found[mistake]) == (key, answer)


@pytest.mark.parametrize(
    ("asks", "typed"),
    [
        ("vtable-entries", "B::draw, A::show, C::move, C::stop"),
        ("vtable-entries", "b.draw() a.show() c.move() c.stop()"),
        ("vtable-entries", "8: B.draw, 12: A.show, 16: C.move, 20: C.stop"),
        ("methods-reached", "C.move, B.draw, D.draw"),
        ("methods-reached", "q.draw: D, p.move: C, p.draw: B"),
        ("possible-classes", "class C, class B"),
        ("call-on-this", "class B"),
        ("call-on-this", "B 类"),
    ],
)
def test_methods_may_be_written_in_any_usual_way(asks, typed):
    assert marks(worked("vtable"), **{asks: typed})[asks].verdict == "right"


def test_addresses_that_follow_from_a_wrong_size_earn_half():
    marked = marks(worked("array"), array_sizes="28 20 32", references="1004 1032 1052", element_address="1064")
    assert (marked["references"].score, marked["element-address"].score) == (1.5, 1)


def test_sizes_that_follow_from_wrong_offsets_earn_half():
    """The student gives the vtable pointer 8 bytes."""
    sizes = "16 20 28 20"
    assert (
        marks(worked("object", "short"), field_offsets="24 12 16 20 8", object_sizes=sizes)["object-sizes"].score == 2
    )
    assert marks(worked("object", "short"), object_sizes=sizes)["object-sizes"].score == 0


@pytest.mark.parametrize(
    ("kind", "expected"),
    [
        ("object", {"field-offsets": "20 8 12 16 4", "object-sizes": "12 16 24 16"}),
        ("vtable", {"vtable-entries": "B.draw A.show C.move C.stop", "methods-reached": "C B D"}),
        ("array", {"references": "1004 1028 1048", "element-address": "1060"}),
    ],
)
def test_the_short_forms(kind, expected):
    assert keys(worked(kind, "short")) == expected


@pytest.mark.parametrize("family", FAMILIES, ids=lambda family: family.plural)
def test_no_two_names_in_a_family_are_alike(family):
    names = [family.link, object_.ADDED.name]
    for each in family.outlines:
        names += [each.name.lower(), *each.methods, *(field.name for field in each.fields)]
    assert len(set(names)) == len(names)


@pytest.mark.needs("g++")
@pytest.mark.parametrize("kind", PROBLEMS)
def test_the_checks_confirm_the_keys_and_refute_the_mistakes(kind):
    assert_only_the_keys_are_confirmed(worked(kind))


@pytest.mark.needs("g++")
@pytest.mark.parametrize(
    ("kind", "rule", "broken"),
    [
        ("object", "fields", beliefs.OwnFieldsFirst.fields),
        ("vtable", "extended", lambda _, old, own: list({each.name: each for each in (*old, *own[::-1])}.values())),
        ("vtable", "run_on_this", lambda rules, owner, _, name: rules.run(owner, owner, name)),
    ],
)
def test_gpp_notices_a_broken_rule(monkeypatch, kind, rule, broken):
    monkeypatch.setattr(Runtime, rule, broken)
    assert "differs" in statuses([on_paper(worked(kind))])


def test_the_call_on_this_is_not_also_asked_directly():
    for question in questions("object-layout:vtable", 40, "hard"):
        (outer,) = part(question, "call-on-this").probe.input["calls"]
        (inner,) = re.findall(r"this\.(\w+\(\))", question.program)
        assert f"{outer[0]}.{inner}" not in part(question, "methods-reached").probe.input["calls"]
