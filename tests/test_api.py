import pytest

import examgen as api
from tests.cli.exams import right_sheet


def test_the_python_api(tmp_path):
    (paper,) = api.make("access-link", seed=1, folder=tmp_path)["papers"]
    (tmp_path / "a.txt").write_text(right_sheet(paper))
    assert api.grade(tmp_path, tmp_path / "a.txt")["papers"][0]["score"] == 10
    assert api.run("program T; begin writeln(6 * 7) end.")["output"] == [42]
    with pytest.raises(api.ExamgenError, match="Did you mean 'hard'"):
        api.make("access-link", difficulty="harder")
    with pytest.raises(api.ExamgenError, match="not -1 of 1"):
        api.make("access-link", papers=-1)


def test_no_papers_means_one_as_in_the_first_release():
    assert len(api.make("access-link", seed=1, papers=0)["papers"]) == 1


def test_papers_with_other_keys_have_other_codes():
    made = (api.make("access-link:formula", seed=1, convention=name) for name in ("standard", "pl0"))
    assert len({exam["papers"][0]["code"] for exam in made}) == 2
