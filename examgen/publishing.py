"""Writing an exam's folder: its index, what is rendered from its papers, and the forms that the teacher fills in."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from examgen.answer_sheet import Layout
from examgen.errors import Message
from examgen.exam import Exam, Paper, Shelf, Ticket
from examgen.files import store
from examgen.files.edits import Keeper
from examgen.files.layouts import SHEETS, layout_file, layout_in
from examgen.files.roster import Enrolled
from examgen.files.store import ADJUSTMENTS, HALVES, TEMPLATE
from examgen.files.stored import MAX_BYTES
from examgen.files.tables import csv_text
from examgen.files.text import read_bytes
from examgen.files.transaction import Change, File
from examgen.generator.blueprint import Blueprint
from examgen.generator.blueprint_writing import stored_blueprint
from examgen.generator.dealer import make_exam
from examgen.generator.sheet.laying_out import lay_out
from examgen.generator.warnings import warnings
from examgen.parallel import Progress, default_jobs, quietly
from examgen.render.exam_files import class_jobs, handout_path, paper_jobs
from examgen.render.marks_table import marks_rows

FOR_THE_PRINTER = "handout/all-papers.pdf"
MARKS = "private/marks.csv"
MANIFEST = "private/.examgen-handouts.json"
PRINTED = ("handout/", "private/solutions/", "private/marking-key.")
"""How the names start of the files that a teacher may touch up before printing."""
TEMPLATES = Path(__file__).parent / "templates"


class Order(NamedTuple):
    """All that an exam is dealt from."""

    blueprint: Blueprint
    seed: str
    versions: int | None = None
    roster: Sequence[Enrolled] = ()

    @property
    def usual_jobs(self) -> int:
        return default_jobs(self.blueprint.length * (len(self.roster) or self.versions or 1))

    def deal(self, jobs: int, progress: Progress[Paper] = quietly, shelf: Shelf | None = None) -> Exam:
        return make_exam(self.blueprint, self.seed, self.versions, self.roster, jobs, progress, shelf)


class Amendment(NamedTuple):
    exam: Exam
    new: list[Ticket]
    replaced: dict[str, str]
    """For the code of a new paper, that of the one whose place it takes."""
    warnings: list[str]


def amend(folder: Path, amended: Callable[[Exam], Exam], progress: Progress[object] = quietly) -> Amendment:
    """Changes a stored exam, and writes the papers that are new."""
    with store.editing(folder) as (before, change):
        after = amended(before)
        new = Publisher(change, default_jobs(after.size), progress).amend(before, after)
    pairs = zip(before.tickets, after.tickets, strict=False)
    replaced = {ticket.code: old.code for old, ticket in pairs if ticket.code != old.code}
    return Amendment(after, new, replaced, list(warnings(after)) if new else [])


def render_again(
    folder: Path,
    formats: Sequence[str],
    template: bytes | None = None,
    jobs: int | None = None,
    progress: Progress[object] = quietly,
) -> Sequence[str]:
    """Prints a stored exam in these formats or else in those that it has, and gives the ones that it wrote."""
    with store.editing(folder) as (exam, change):
        wanted = wanted_formats(formats if formats or template else exam.formats, bool(template))
        Publisher(change, jobs or default_jobs(exam.size), progress).render_again(exam, wanted, template)
    return wanted


def wanted_formats(formats: Sequence[str], has_template: bool) -> list[str]:
    """A template asks for Word files."""
    return list(dict.fromkeys([*formats, "docx"] if has_template else formats or ["markdown"]))


def has_sheets(exam: Exam) -> bool:
    return exam.blueprint.get("answers") == "sheet"


def planned_layout(exam: Exam) -> Layout | None:
    if not has_sheets(exam):
        return None
    blueprint = stored_blueprint(exam)
    return lay_out(dict(blueprint.spaces), blueprint.page, with_id_grid=not exam.tickets[0].student)


def printers_file(exam: Exam, tickets: Sequence[Ticket], path_of: Callable[[str], Path]) -> Iterator[bytes]:
    """These papers as one PDF, in pieces, each followed by its answer sheet if it has one."""
    from examgen.render.pdf import for_the_printer, with_sheets

    handouts = (path_of(handout_path(ticket, "pdf")).read_bytes() for ticket in tickets)
    if not has_sheets(exam):
        return for_the_printer(handouts)
    places = {ticket.code: place for place, ticket in enumerate(exam.tickets)}
    placed = zip(handouts, (places[ticket.code] for ticket in tickets), strict=True)
    return for_the_printer(with_sheets(placed, path_of(SHEETS), len(places)))


def blank_marks(exam: Exam) -> str:
    return csv_text(marks_rows(exam.papers[0], exam.tickets))


def read_template(path: Path) -> bytes:
    """A department's Word file, which is refused now if papers cannot be put into it."""
    from examgen.render.docx import check_template

    check_template(data := read_bytes(path, MAX_BYTES), str(path))
    return data


class Publisher(NamedTuple):
    """Adds an exam's files to a change. The papers are on its shelf already."""

    change: Change
    jobs: int = 1
    progress: Progress[object] = quietly

    def publish(self, exam: Exam, formats: Sequence[str], template: bytes | None = None) -> None:
        """For a new exam."""
        exam = replace(exam, formats=tuple(formats))
        self.change.write([(TEMPLATE, template)] if template else [])
        with self._rendering(exam, exam.tickets, formats, template, planned_layout(exam)):
            blank = (TEMPLATES / "adjustments.yaml").read_bytes()
            self.change.write([(MARKS, blank_marks(exam)), (ADJUSTMENTS, blank)])
            store.write_index(exam, self.change)
        self.change.stale.update(_printed(name for half in HALVES for name in store.files_in(self.change.folder, half)))
        Keeper(self.change, MANIFEST).record(_printed(self.change.written))

    def render_again(self, exam: Exam, formats: Sequence[str], template: bytes | None = None) -> None:
        """A template takes the place of the one that the exam has."""
        self.change.write([(TEMPLATE, template)] if template else [])
        template = template or store.template_in(self.change.folder)
        with self._rendering(self._revised(exam), exam.tickets, formats, template, self._kept_layout(exam)):
            store.write_index(replace(exam, formats=(*exam.formats, *formats)), self.change)
        self._withdraw(exam)
        self.keep_edits()

    def amend(self, before: Exam, after: Exam) -> list[Ticket]:
        """Writes the papers that are new, in every format that the folder has, and gives their tickets."""
        old, folder = {ticket.code for ticket in before.tickets}, self.change.folder
        new = [ticket for ticket in after.tickets if ticket.code not in old]
        if new:
            unprinted = [each for each in after.tickets if each.code not in old or _lacks_pdf(after, each, folder)]
            template, layout = store.template_in(folder), self._kept_layout(after)
            with self._rendering(self._revised(after), unprinted, after.formats, template, layout):
                store.write_index(after, self.change)
            # Only after the slow work, during which the teacher may have saved marks.
            self.change.write([_marks_table(before, after, new, folder)])
            self._withdraw(after)
            self.keep_edits()
        return new

    @contextmanager
    def _rendering(
        self,
        exam: Exam,
        tickets: Sequence[Ticket],
        formats: Sequence[str],
        template: bytes | None,
        layout: Layout | None,
    ) -> Iterator[None]:
        """Renders these papers and the files of the whole class, which take longest and so come first."""
        work = class_jobs(exam, formats) + paper_jobs(exam.shelf, tickets, formats, template)
        with self.change.writing(work, self.jobs, self.progress):
            yield
            if layout:
                from examgen.render.answer_sheet import sheets

                self.change.write([layout_file(layout)])
                self.change.write_in_pieces(SHEETS, sheets(layout, exam.papers))
        if "pdf" in formats:
            self.change.write_in_pieces(FOR_THE_PRINTER, printers_file(exam, exam.tickets, self.change.staging.latest))

    def _revised(self, exam: Exam) -> Exam:
        from examgen.checker.grading.revised import with_revised_rubrics

        return with_revised_rubrics(exam, self.change.folder)

    def _kept_layout(self, exam: Exam) -> Layout | None:
        """Sheets may have been printed with it."""
        return layout_in(self.change.folder) or planned_layout(exam) if has_sheets(exam) else None

    def _withdraw(self, exam: Exam) -> None:
        """Removes the handouts of retired papers, which nobody should print by mistake. Their solutions stay."""
        retired = {ticket.code for ticket in exam.retired}
        handouts = store.files_in(self.change.folder, "handout")
        self.change.stale.update(name for name in handouts if Path(name).stem.rpartition("-")[2] in retired)

    def keep_edits(self) -> None:
        """Copies aside each file that is replaced or withdrawn, if it was edited by hand."""
        keeper = Keeper(self.change, MANIFEST)
        keeper.record(_printed(self.change.written))
        keeper.keep(_printed({*self.change.written, *self.change.stale}))
        keeper.warn(Message("The new files do not have those edits."))


def _printed(names: Iterable[str]) -> list[str]:
    return sorted(name for name in names if name.startswith(PRINTED))


def _lacks_pdf(exam: Exam, ticket: Ticket, folder: Path) -> bool:
    """Whether a file has been taken away that the printer's file is joined from."""
    return "pdf" in exam.formats and not (folder / handout_path(ticket, "pdf")).is_file()


def _marks_table(before: Exam, after: Exam, new: list[Ticket], folder: Path) -> File:
    """The whole table anew while it is still blank. Once the teacher has written in it, the new rows go beside it."""
    blank, whole, path = blank_marks(before), blank_marks(after), folder / MARKS
    if not path.exists() or path.read_bytes() == blank.encode():
        return MARKS, whole
    return MARKS.replace(".csv", f"-{new[0].code}.csv"), csv_text(marks_rows(after.shelf.get(new[0]), new))
