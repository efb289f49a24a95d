import msgspec
import pytest

from examgen.generator.banks.bank_file import load_bank
from examgen.generator.blueprint_file import whole_bank
from examgen.generator.dealer import make_exam
from examgen.verify.report import verify_papers
from tests.generator.checks import check_marks
from tests.support import on_paper


@pytest.fixture(scope="module")
def classics():
    return make_exam(msgspec.structs.replace(whole_bank(load_bank("classics")), lang="both"), "tests")


def test_the_classics_agree_with_their_answers_and_can_be_marked(classics):
    assert len({exercise.id for exercise in load_bank("classics").exercises}) >= 25
    for question in classics.papers[0].questions:
        check_marks(on_paper(question, "both"))
        assert question.points == 10


@pytest.mark.needs("fpc", "gcc", "perl", "gnatmake", "a68g")
def test_real_compilers_confirm_the_classics(classics):
    verdicts = [each for each in verify_papers(classics.papers) if each.part.probe]
    verdicts = [each for each in verdicts if each.part.probe.check != "unchecked"]
    assert [(each.part.id, each.detail) for each in verdicts if each.status != "confirmed"] == []
    assert len(verdicts) > 70
