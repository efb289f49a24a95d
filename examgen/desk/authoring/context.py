"""What the authoring screens need of the exam that is being set: its particulars, a preview, and its other files."""

import re
from contextlib import suppress
from pathlib import Path

from flask import abort
from msgspec.structs import replace

from examgen.desk.pages import desk, tell, this_exam, words
from examgen.desk.setting.forms import scalar
from examgen.desk.setting.naming import said
from examgen.desk.setting.preview import Shown
from examgen.desk.setting.proof import this_proof
from examgen.desk.setting.tidy import tidy_yaml
from examgen.desk.setting.written import Data, Written, read
from examgen.errors import ExamgenError, Message
from examgen.files.text import read_text
from examgen.files.transaction import write_alone
from examgen.files.yaml_file import YamlFile
from examgen.generator.blueprint import Entry
from examgen.generator.dealer import Dealer
from examgen.render import cover, outline
from examgen.render.items import Heading, Item, Room

QUOTED_KEY = re.compile(r"['“]([a-z-]+)['”]")


class Context:
    """The exam as it is saved, and the place in it of the question with the label, or else of a new one."""

    def __init__(self, label: str = "") -> None:
        if not this_exam().has_blueprint:
            abort(404)
        self.written, self.label = read(desk().workspace, this_exam()), label
        self._bare = this_proof(self.written.with_questions([]))
        self.lang, self.convention = self._bare.blueprint.lang, self._bare.blueprint.convention
        self.convention_fault = self._bare.faults.get("convention")

    @property
    def is_bilingual(self) -> bool:
        return self.lang == "both"

    def shown(self, entry: Entry) -> Shown:
        """The question as it would stand on the first paper, with the lines to answer on."""
        blueprint = replace(self._bare.blueprint, questions=(entry,), first_question=self._number())
        dealer = Dealer(blueprint, self._bare.seed, 0)
        paper = dealer.paper(0, None, self.lang, dealer.questions(0, self.lang, {}))
        question, said = paper.questions[0], cover.words_of(paper)
        items: list[Item] = [Heading(2, outline.timed_title(question, said)), *question.statement]
        for part in question.parts:
            items += (
                [*outline.asked(part, said), Room(part.room, ruled=True)] if entry.own else outline.asked(part, said)
            )
        return Shown(items, list(outline.solved(question, said)))

    def _number(self) -> int:
        labels = self.written.labels
        before = self.written.questions[: labels.index(self.label) if self.label in labels else None]
        counts = (scalar(question, "count", "1") for question in before)
        return self._bare.blueprint.first_question + sum(int(each[:4]) if each.isdecimal() else 1 for each in counts)


def alone(question: Data) -> Written:
    """A blueprint of only that question, which no fault elsewhere in the exam can spoil."""
    return Written(desk().workspace, this_exam(), {"questions": [question]})


def plainly(cause: Message, keys: str) -> str:
    """With the form's labels, which stand in the wording under `keys`, in place of a file's keys."""

    def label(found: re.Match[str]) -> str:
        key = f"{keys}.{found[1]}"
        return f"“{words().plain(key)}”" if key in words() else found[0]

    return QUOTED_KEY.sub(label, said(ExamgenError(cause)))


def beside(name: str) -> Path:
    return desk().workspace.inside(this_exam().path / name)


def save_beside(name: str, data: Data) -> None:
    """A file that a person wrote is first copied aside, comments and all. Call it while the blueprint is locked."""
    if (path := beside(name)).exists() and not _is_tidy(path):
        tell(words().plain("authoring.kept", place=desk().workspace.keep_copy(this_exam(), path)), "warning")
    write_alone(path, tidy_yaml(data))


def _is_tidy(path: Path) -> bool:
    with suppress(ExamgenError):
        return (text := read_text(path)) == tidy_yaml(YamlFile(text, str(path)).data)
    return False
