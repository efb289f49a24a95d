"""What a learner has mastered, and which misconceptions remain."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from examgen.document import Bullets, Value, strong, table
from examgen.generator.topics import TOPICS, KindName, kinds_named
from examgen.practice.progress import Outcome
from examgen.practice.tutor import RIGHT_RUNNING, Standing
from examgen.render.items import Heading, Item
from examgen.titles import Titles
from examgen.wording import Wording

LATELY = 10
"""How many parts show how a learner is doing at present."""
Stage = Literal["new", "begun", "troubled", "mastered"]


class Place(NamedTuple):
    """A kind of question on the map of the chapter."""

    name: KindName
    stage: Stage
    right: int
    tried: int
    """Both count first tries at parts."""


def chapter_map(standing: Standing) -> dict[str, list[Place]]:
    return {topic: [_place(standing, name) for name in kinds_named(topic)] for topic in TOPICS}


def _place(standing: Standing, name: KindName) -> Place:
    verdicts = [each.verdict for outcome in standing.history if outcome.name == name for each in outcome.first_tries]
    stage: Stage = "begun" if verdicts else "new"
    if standing.is_troubled_by(name):
        stage = "troubled"
    elif standing.has_mastered(name):
        stage = "mastered"
    return Place(name, stage, verdicts.count("right"), len(verdicts))


def summary(history: Sequence[Outcome], words: Wording) -> Iterator[Item]:
    """The topics that have been begun as a table, with the level that each kind has reached, and the others by name."""
    yield Heading(2, words("summary.title"))
    standing, titles = Standing(history), Titles(words.lang)
    chapter = chapter_map(standing)
    begun = [topic for topic, places in chapter.items() if any(place.tried for place in places)]
    yield from totals(standing, words)
    if begun:
        rows = (_row(place, standing, words) for topic in begun for place in chapter[topic])
        yield table([words(f"summary.column.{name}") for name in ("kind", "right", "stage", "level")], *rows)
    yield from misconceptions(standing, words)
    if begun and (others := [titles.topic(topic) for topic in chapter if topic not in begun]):
        yield words.paragraph("summary.not-begun", topics=words.commas(others))


def _row(place: Place, standing: Standing, words: Wording) -> list[Value]:
    name, stage, right, tried = place
    level = "short" if standing.size(name) == "short" else standing.level(name)
    score = f"{right} / {tried}" if tried else "-"
    return [Titles(words.lang).kind(*name), score, words(f"stage.{stage}"), words(f"level.{level}")]


def totals(standing: Standing, words: Wording) -> Iterator[Item]:
    """All that the learner has done, and whether they are getting better. There is nothing before a first answer."""
    tries = sorted((each for outcome in standing.history for each in outcome.first_tries), key=lambda each: each.order)
    if not (right := [each.verdict == "right" for each in tries]):
        return
    yield words.prose(
        words("summary.totals", questions=len(standing.history), right=sum(right), tried=len(right)),
        words("summary.lately", right=sum(right[-LATELY:]), tried=LATELY) if len(right) >= 2 * LATELY else (),
        words("summary.cleared", count=len(standing.cleared)) if standing.cleared else (),
    )


def misconceptions(standing: Standing, words: Wording) -> Iterator[Item]:
    if not standing.open:
        yield words.paragraph("summary.clear" if standing.history else "summary.nothing")
        return
    titles = Titles(words.lang)
    troubles = (
        words(
            "summary.trouble",
            name=strong(titles.mistake(*each)),
            topic=titles.topic(each.topic),
            more=RIGHT_RUNNING - trouble.right_since,
        )
        for each, trouble in standing.open.items()
    )
    yield words.paragraph("summary.open")
    yield Bullets(tuple(troubles))
