"""The items themselves: the ready ones, and a teacher's own."""

import json
import re
from collections import Counter
from pathlib import Path
from statistics import mean

import pytest

from examgen.generator.concepts.faults import faults_of
from examgen.generator.concepts.stock import FOLDER
from examgen.generator.topics import TOPICS
from examgen.generator.translations import Translations, text_in
from examgen.wording import sentences
from tests.generator.concepts.items import CHOICES, FOUR_OTHERS, ITEMS, TWINS

ABSOLUTE = re.compile(r"\b(?:always|never|only|all|every|must|none)\b|总是|一定|必须|必定|绝不|只|所有", re.IGNORECASE)
CUES = {"length": len, "absolutes": lambda text: len(ABSOLUTE.findall(text))}
BANK = """\
format: 1
concepts:
  - id: mine
    topic: heap
    question: What does `free` take, in {frame} **C**?
    right: {en: A pointer, zh: 指针}
    why: It names the block.
    wrong:
      - {text: A size, why: The header has it., mistake: size-needed}
      - {text: A type, why: Blocks have no type.}
"""


def test_the_ready_items_are_sound_and_cover_every_topic():
    assert len(ITEMS) == sum(path.read_text("utf-8").count("- id: ") for path in FOLDER.glob("*.yaml")) >= 64
    topics = Counter(item.topic for item in ITEMS.values())
    assert min(topics.values()) >= 3 and set(TOPICS) - set(topics) == {"concepts"}
    for item in ITEMS.values():
        assert not list(faults_of(item)) and set(item.apart) <= set(ITEMS)
        for text in filter(None, (item.question, item.why, item.truth, *(each.why for each in item.wrong))):
            assert isinstance(text, Translations) and text.en.isascii() and not text.zh.isascii()
    named = {each.mistake for item in ITEMS.values() for each in (item, *item.wrong)} - {""}
    assert {f"hints.{name}" for name in named} == {key for key in sentences("en", "concepts") if "hints." in key}


@pytest.mark.parametrize("lang", ["en", "zh"])
@pytest.mark.parametrize("cue", CUES)
@pytest.mark.parametrize("pick", [min, max])
def test_going_by_the_look_of_the_text_is_no_better_than_chance(lang, cue, pick):
    def success(right, *wrong):
        scores = [CUES[cue](text_in(lang, text)) for text in (right, *wrong)]
        return (scores[0] == pick(scores)) / scores.count(pick(scores))

    assert 0.12 < mean(success(item.right, *(each.text for each in item.wrong)) for item in CHOICES) < 0.34
    assert 0.38 < mean(success(item.truth, item.falsehood) for item in TWINS) < 0.62


def test_a_teachers_item_is_asked_as_typed_and_stored_with_the_exam(examgen):
    Path("mine.yaml").write_text(BANK, "utf-8")
    Path("exam.yaml").write_text(
        f"lang: zh\nquestions: [{{topic: concepts, bank: mine.yaml, only: [mine, {FOUR_OTHERS}]}}]"
    )
    assert "1 concept item." in examgen("check", "mine.yaml").stdout
    assert "What does `free` take, in {frame} **C**?" in examgen("concepts", "--bank", "mine.yaml").stdout
    examgen("make", "exam.yaml", "-o", "quiz")
    Path("mine.yaml").unlink()
    examgen("swap", "quiz", 1)
    handouts = [path.read_text("utf-8") for path in Path("quiz").rglob("*.md")]
    assert any("指针" in text and "A size" in text for text in handouts)


@pytest.mark.parametrize(
    ("old", "new", "line", "message"),
    [
        ("id: mine", "id: fifth-word", 3, "already has the name"),
        ("id: mine", "id: my item", 3, "no spaces"),
        ("topic: heap", "topic: haep", 4, "Did you mean 'heap'"),
        ("topic: heap", "apart: [fifth-wrd]", 4, "Did you mean 'fifth-word'"),
        ("topic: heap", "answered-by: [heap.best-fitt]", 4, "Did you mean 'heap.best-fit'"),
        ("topic: heap", "mistake: slip", 4, "a choice item has no 'mistake'"),
        ("    why: It names the block.\n", "", 3, "needs 'why'"),
        ("text: A type", "text: A pointer", 10, "this text twice"),
        ("why: Blocks have no type.", "why: ''", 10, "'why' is empty"),
        (", why: Blocks have no type.", "", 10, "'why' is missing"),
        ("      - {text: A type, why: Blocks have no type.}\n", "", 8, "2 to 5 wrong options"),
    ],
)
def test_check_names_each_fault_of_an_item_with_its_line(examgen, old, new, line, message):
    Path("mine.yaml").write_text(BANK.replace(old, new), "utf-8")
    assert re.search(f"mine.yaml:{line}:.*{message}", examgen("check", "mine.yaml", status=1).output)


def test_the_command_lists_a_topic(examgen):
    listed = json.loads(examgen("concepts", "--topic", "mips", "--lang", "zh", "--format", "json").stdout)["concepts"]
    assert {item["topic"] for item in listed} == {"mips"}
    assert next(item["right"] for item in listed if item["id"] == "fifth-word") == "16($sp)"
    assert "Did you mean 'mips'" in examgen("concepts", "--topic", "mps", status=1).output
