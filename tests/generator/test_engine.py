import pytest

from examgen import ExamgenError
from examgen.generator import engine
from examgen.generator.kind import Kind, Part, Setting
from examgen.generator.presenting import share
from examgen.generator.topics import KindName


def test_points_are_shared_in_halves():
    assert share(20, [4, 2, 2, 2], "k") == [8, 4, 4, 4]
    assert share(6, [4, 2, 2, 2], "k") == [2.5, 1.5, 1, 1]
    assert share(None, [4, 3], "k") == [6, 4]
    assert share(None, [3, 1], "k") == [7.5, 2.5]
    assert share(2, [20, 1, 1], "k") == [1, 0.5, 0.5]
    with pytest.raises(ExamgenError, match="at least 2 points"):
        share(1.5, [4, 2, 2, 2], "k")


def test_an_answer_to_a_part_that_the_kind_does_not_list_is_not_dropped(monkeypatch):
    kind = Kind(None, lambda problem: {"size": [1], "frame_size": [2]}, None, [Part("size", 1, None)])
    monkeypatch.setattr(engine, "load_kind", lambda name: kind)
    with pytest.raises(AssertionError, match="frame_size"):
        engine.solve(KindName("heap", "new"), Setting(), None, ())
