from collections import Counter

import pytest
import yaml

from examgen.wording import FOLDER, Wording, sentences

FILES = sorted({path.stem for path in FOLDER.glob("*/*.yaml")} - {"common"})
"""In `common`, each language spells out as many ordinals as it needs."""


@pytest.mark.parametrize("file", FILES)
def test_both_languages_have_the_same_sentences(file):
    assert sentences("en", file).keys() == sentences("zh", file).keys()


def repeated_keys(node):
    if isinstance(node, yaml.MappingNode):
        yield from (key for key, times in Counter(key.value for key, _ in node.value).items() if times > 1)
        for _, value in node.value:
            yield from repeated_keys(value)


@pytest.mark.parametrize("path", sorted(FOLDER.rglob("*.yaml")), ids=lambda path: str(path.relative_to(FOLDER)))
def test_no_key_is_written_twice(path):
    """YAML would keep the last, and say nothing."""
    assert not list(repeated_keys(yaml.compose(path.read_bytes(), yaml.CBaseLoader)))


def test_a_slip_in_the_wording_names_its_sentence_and_file():
    words = Wording("zh", "paper")
    with pytest.raises(KeyError, match=r"no sentence is called pointz in zh/paper\.yaml"):
        words("pointz")
    with pytest.raises(KeyError, match=r"points, in zh/paper\.yaml, is given nothing for \{points\}"):
        words("points")
