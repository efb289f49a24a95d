import pytest

from examgen.wording import FOLDER, sentences

FILES = sorted({path.stem for path in FOLDER.glob("*/*.yaml")} - {"common"})
"""In `common`, each language spells out as many ordinals as it needs."""


@pytest.mark.parametrize("file", FILES)
def test_both_languages_have_the_same_sentences(file):
    assert sentences("en", file).keys() == sentences("zh", file).keys()
