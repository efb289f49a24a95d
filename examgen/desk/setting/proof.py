"""The first paper as the blueprint stands. What has a fault is set aside, so that the rest can still be shown."""

from collections import defaultdict
from functools import lru_cache

from examgen.answer_sheet import Layout
from examgen.desk.pages import desk, this_exam
from examgen.desk.setting.written import Data, Written, faults_by_place, read, seed_of
from examgen.errors import ExamgenError, Faults, Message
from examgen.exam import Language, Question
from examgen.files.yaml_types import KeyPath
from examgen.generator.blueprint import Blueprint, Slot
from examgen.generator.candidates import first_draws
from examgen.generator.dealer import Dealer
from examgen.generator.sheet.laying_out import lay_out, question_of
from examgen.generator.sheet.sizing import spaces_for
from examgen.generator.timing import Timing

MOST_QUESTIONS = 100


class Proof:
    def __init__(self, written: Written, seed: str) -> None:
        self.written, self.seed = written, seed
        self.faults: dict[str, ExamgenError] = {}
        """Those of the particulars, by key."""
        self.question_faults: dict[str, dict[KeyPath, ExamgenError]] = defaultdict(dict)
        """By label, and then by the place within the question."""
        self.sound = written.with_questions(written.questions or [_stand_in("none")])
        """The blueprint with a stand-in for each faulty question, which keeps the others' numbers."""
        self.blueprint = self._repaired()
        self.slots: dict[str, list[Slot]] = defaultdict(list)
        self.questions: dict[str, list[Question]] = defaultdict(list)
        self.numbers: dict[str, list[int]] = defaultdict(list)

        dealer, lang = Dealer(self.blueprint, seed, 0), self.blueprint.lang
        firsts = enumerate(_first_draw(slot, dealer.seed, lang) for slot in dealer.slots)
        hand = dealer.questions(0, lang, {position: each for position, each in firsts if isinstance(each, Question)})
        for slot, question in zip(dealer.slots, hand, strict=True):
            self.numbers[label := _label_of(slot)].append(slot.number)
            if written.questions and label not in self.question_faults:
                self.slots[label].append(slot)
                self.questions[label].append(question)
        self.paper = dealer.paper(0, None, lang, tuple(each for some in self.questions.values() for each in some))

    @property
    def has_faults(self) -> bool:
        return bool(self.faults or self.question_faults)

    @property
    def layout(self) -> Layout:
        """Of its answer sheet, as in an exam with a class list."""
        numbers = {str(question.number) for question in self.paper.questions}
        spaces = {part: it for part, it in spaces_for(self.blueprint).items() if question_of(part) in numbers}
        return lay_out(spaces, self.blueprint.page, with_id_grid=False)

    @property
    def timing(self) -> Timing:
        return Timing(sum(question.minutes for question in self.paper.questions), self.paper.cover.time)

    def _repaired(self) -> Blueprint:
        while True:
            try:
                blueprint = self.sound.blueprint()
                if not (faults := self._undrawable(blueprint)):
                    return blueprint
            except ExamgenError as error:
                faults = faults_by_place(error)
            before = self.sound.text
            for place, fault in faults.items():
                self._set_aside(place, fault)
            if self.sound.text == before:
                raise Faults(list(faults.values()))

    def _undrawable(self, blueprint: Blueprint) -> dict[KeyPath, ExamgenError]:
        dealer, faults = Dealer(blueprint, self.seed, 0), dict[KeyPath, ExamgenError]()
        generated = [slot for slot in dealer.slots if not slot.own]
        if len(generated) > MOST_QUESTIONS:
            cause = Message("the desk shows papers of up to {most} generated questions.", most=MOST_QUESTIONS)
            index = self.sound.index(_label_of(generated[MOST_QUESTIONS]))
            return {("questions", index, "count"): ExamgenError(cause)}
        for slot in generated:
            if isinstance(drawn := _first_draw(slot, dealer.seed, blueprint.lang), ExamgenError):
                faults["questions", self.sound.index(_label_of(slot))] = drawn
        return faults

    def _set_aside(self, place: KeyPath, fault: ExamgenError) -> None:
        match place:
            case ("questions", int(index), *within):
                label = self.sound.questions[index]["label"]
                self.question_faults[label].setdefault(tuple(within), fault)
                self.sound.questions[index] = _stand_in(label)
            case (str(key), *_):
                self.faults.setdefault(key, fault)
                self.sound.particulars.pop(key, None)
            case _:
                self._trace_to_its_file()

    def _trace_to_its_file(self) -> None:
        """A fault in another file is the convention's, or that of each question whose bank it is."""
        if fault := self.sound.with_questions([_stand_in("none")]).faults().get(()):
            self._set_aside(("convention",), fault)
            return
        for index, question in enumerate(self.sound.questions):
            if "bank" in question and (fault := self.sound.faults(question["label"]).get(())):
                self._set_aside(("questions", index), fault)


def this_proof(written: Written | None = None) -> Proof:
    """That of this exam, as it is saved or as it is being edited."""
    place = desk().workspace, this_exam()
    return Proof(written or read(*place), seed_of(*place))


def _stand_in(label: str) -> Data:
    return {"text": "?", "label": label}


def _label_of(slot: Slot) -> str:
    return slot.label.rpartition(".")[0]


@lru_cache(maxsize=512)
def _first_draw(slot: Slot, seed: str, lang: Language) -> Question | ExamgenError | None:
    """A failure is remembered too, since giving up takes thousands of draws."""
    try:
        return first_draws([slot], seed, (0, lang)).get(0)
    except ExamgenError as error:
        return error.with_traceback(None)
