import re
import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import fmean

import pytest

from benchmarks.tutoring import at_random, simulate
from examgen.generator.topics import KindName, all_kinds, kinds_named, load_kind
from examgen.model.stack.convention import STANDARD
from examgen.practice.exercise import Exercise, exercise_at, question_of
from examgen.practice.progress import FILE, Answered, Progress
from examgen.practice.sitting import NotCounted, Sitting
from examgen.practice.summary import summary
from examgen.practice.terminal import Terminal
from examgen.practice.tutor import Standing, next_exercise
from examgen.render.formats import document
from examgen.render.plain_text import PlainText
from examgen.wording import wording_for

STACK = KindName("access-link", "stack")


@pytest.fixture
def progress(tmp_path):
    with closing(Progress(tmp_path)) as opened:
        yield opened


def sit(progress, exercise, belief=None, learner="me"):
    """Answers each part by the mistake where it gives an answer, and else rightly."""
    sitting = Sitting(progress, learner, exercise, question_of(exercise, STANDARD, "en"), "en")
    while part := sitting.part:
        sitting.answer(part, next((part.form.write(w.answer) for w in part.mistakes if w.name == belief), part.key))


def to_callers(part):
    return " ".join(map(str, range(part.form.length)))


def follow(progress, kinds, questions, belief=None):
    chosen = []
    for _ in range(questions):
        history = progress.history("me")
        chosen.append(next_exercise(history, kinds, Random(len(history))))
        sit(progress, chosen[-1], belief)
    return chosen


def test_a_mistake_is_pursued_until_it_is_right_twice_running(progress):
    sit(progress, Exercise(STACK, "medium", "1"), "oldest-frame")
    beliefs = [None, "oldest-frame", None, None, None]
    targets = [follow(progress, [STACK], 1, belief)[0].target for belief in beliefs]
    assert targets == ["oldest-frame"] * 4 + [""]
    assert not Standing(progress.history("me")).open


def test_difficulty_rises_with_success_and_ends_in_mastery(progress):
    levels = [str(each).split("/")[2] for each in follow(progress, [STACK], 5)]
    assert levels == ["short-medium", "easy", "medium", "hard", "hard"]
    assert Standing(progress.history("me")).has_mastered(STACK)


def test_the_summary_counts_parts_and_cleared_mistakes_and_tells_each_level(progress):
    def told():
        return " ".join(PlainText().document(summary(progress.history("me"), wording_for("en", "practice"))).split())

    assert told().endswith("You have not answered anything yet.") and "worked on" not in told()
    for number in range(10):
        question = question_of(exercise := Exercise(STACK, "easy", str(number)), STANDARD, "en")
        for asks in "ab":
            made = ("oldest-frame",) if number < 3 and asks == "a" else ()
            answered = Answered(asks, 1, "1", "wrong" if made else "right", made, ("oldest-frame",))
            progress.record("me", str(exercise), question, answered, finished=asks == "b")
    assert "10 questions. Parts right first time: 17 of 20. Of the latest 10, you had 10 right." in told()
    assert "You have cleared one misconception." in told()
    assert re.search(r"17 / 20\W+Begun\W+hard", told()) and re.search(r"-\W+Not begun\W+short", told())
    assert "Static links" not in told().partition("have not begun:")[2] != ""


def test_a_short_question_masters_nothing(progress):
    choice = KindName("concepts", "true-false")
    follow(progress, [choice], 1)
    assert not Standing(progress.history("me")).has_mastered(choice)
    follow(progress, [choice], 1)
    assert Standing(progress.history("me")).has_mastered(choice)


def test_a_mistake_made_on_going_back_is_opened(progress):
    exercise = Exercise(STACK, "medium", "2")
    sitting = Sitting(progress, "me", exercise, question_of(exercise, STANDARD, "en"), "en")
    first, second, *_ = sitting.question.parts
    wrong = next(each for each in second.mistakes if each.name == "plus-one-forgotten")
    sitting.answer(first, first.key)
    for seed in "abc":
        sit(progress, Exercise(STACK, "medium", seed, wrong.name))
    sitting.answer(second, second.form.write(wrong.answer))
    assert ("access-link", wrong.name) in Standing(progress.history("me")).open


def test_going_back_does_not_reopen_a_mistake_that_was_cleared(progress):
    exercise = Exercise(STACK, "medium", "2")
    sitting = Sitting(progress, "me", exercise, question_of(exercise, STANDARD, "en"), "en")
    first, _, third, *_ = sitting.question.parts
    sitting.answer(first, to_callers(first))
    for seed in "ab":
        sit(progress, Exercise(STACK, "medium", seed, "link-to-caller"))
    sitting.answer(third, third.key)
    assert ("access-link", "link-to-caller") not in Standing(progress.history("me")).open


def test_old_topics_come_back_even_while_a_misconception_is_open(progress):
    kinds = [STACK, KindName("scope", "output")]
    sit(progress, Exercise(kinds[1], "easy", "1"))
    sit(progress, Exercise(STACK, "easy", "1"), "link-to-caller")
    assert [each.name.topic for each in follow(progress, kinds, 3, "link-to-caller")] == [
        "access-link",
        "scope",
        "access-link",
    ]


def test_the_tutor_diagnoses_sooner_than_random_choice():
    kinds = [kind for topic in ("access-link", "scope", "display") for kind in kinds_named(topic)]
    assert fmean(simulate(next_exercise, kinds, runs=3)) < 0.8 * fmean(simulate(at_random, kinds, runs=3))


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_a_first_wrong_try_is_diagnosed_without_the_key(progress, lang):
    exercise = Exercise(STACK, "medium", "2")
    sitting = Sitting(progress, "me", exercise, question_of(exercise, STANDARD, lang), lang)
    part = sitting.part
    for typed in ("up one", "?", "-", "。", "", part.form.write(("?", *part.accept[0][1:]))):
        with pytest.raises(NotCounted):
            sitting.answer(part, typed)
    assert progress.history("me") == []
    sitting.answer(part, to_callers(part))
    said = document(sitting.response(part), "text")
    assert {"en": "Pointing the static link at the caller", "zh": "把静态链指向调用者"}[lang] in said
    assert "link-to-caller" not in said and part.key not in said
    sitting.answer(part, to_callers(part))
    assert part.key in document(sitting.response(part), "text")
    assert sitting.part is not part
    while sitting.part:
        sitting.give_up(sitting.part)
    review = document(sitting.review(), "text").replace("\n", " ")
    assert {"en": "Those are the dynamic links", "zh": "你写的是动态链"}[lang] in review


def test_the_terminal_leaves_cleanly_and_goes_on_where_it_stopped(examgen):
    command = ("practice", "--topic", "access-link:stack", "--data", "data", "--seed", "1")
    with closing(Progress(Path("data"))) as progress:
        sit(progress, Exercise(STACK, "easy", "1"), learner="terminal")
        coming = Terminal(progress, STANDARD, "en").choose([STACK], Random("1")).question
    first = examgen(*command, input=f"up one\n?\n{to_callers(coming.parts[0])}\n\n").stdout
    assert all(each in first for each in ("Could not read", "not an answer", "Hint:", "Second try:", "Your progress"))
    assert "| Callee declared in" not in first
    second = examgen(*command, "-n", 1, input="".join(part.key + "\n" for part in coming.parts[1:])).stdout
    assert "(a) To which" not in second and second.count("Right:") == 3 and "| Callee declared in" in second
    assert "Pointing the static link at the caller (Static links): two more right answers" in second


def test_the_terminal_starts_short(examgen):
    assert "(short)" in examgen("practice", "--data", "data", input="").stdout


def test_a_database_that_cannot_be_used_is_left_alone(examgen):
    with closing(sqlite3.connect(FILE)) as database:
        database.execute("pragma user_version = 99")
    assert "newer examgen" in examgen("practice", "--data", ".", status=1).stderr
    Path(FILE).write_text("not a database, though it is long enough to have been one" * 5)
    assert "progress cannot be kept here" in examgen("practice", "--data", ".", status=1).stderr


@pytest.mark.parametrize("name", all_kinds(), ids=str)
def test_any_mistake_is_followed_by_a_question_that_tests_it(progress, name):
    first = Exercise(name, load_kind(name).level("medium"), "1")
    made = next(wrong.name for part in question_of(first, STANDARD, "en").parts for wrong in part.mistakes[-1:])
    sit(progress, first, made)
    following = exercise_at(str(next_exercise(progress.history("me"), [name], Random(0))))
    question = question_of(following, STANDARD, "en")
    assert following.target in {wrong.name for part in question.parts for wrong in part.mistakes}


@pytest.mark.parametrize(
    ("slip", "advice"),
    [(lambda key: [*key[:2], "77", *key[3:]], "third entry"), (lambda key: [*key, "77"], "another number of entries")],
)
def test_a_slip_that_is_no_known_mistake_is_placed(progress, slip, advice):
    exercise = Exercise(STACK, "medium", "2")
    sitting = Sitting(progress, "me", exercise, question_of(exercise, STANDARD, "en"), "en")
    output = sitting.question.parts[-1]
    sitting.answer(output, " ".join(slip(output.accept[0])))
    assert advice in " ".join(document(sitting.response(output), "text").split())


def test_a_try_that_is_run_gets_its_run_and_no_answer(progress):
    exercise = next_exercise([], kinds_named("scope:construct"), Random(0))
    sitting = Sitting(progress, "me", exercise, question_of(exercise, STANDARD, "en"), "en")
    part = sitting.part
    for is_last in (False, True):
        sitting.answer(part, "P")
        said = " ".join(document(list(sitting.response(part)), "text").split())
        assert "Under dynamic scope, your program prints" in said and (part.key in said) == is_last
