"""What `scan` tells: how far the class's sheets have come, and what needs attention."""

from collections import Counter
from typing import NamedTuple

from examgen.errors import Message
from examgen.exam import Exam, json_text
from examgen.files.scanned_sheets import Box, Scans
from examgen.files.text import printable


class Problem(NamedTuple):
    code: str
    file: str
    page: int | None
    """None for a file as a whole."""
    message: Message

    def __str__(self) -> str:
        return printable(self.file) + (f", page {self.page}" if self.page else "") + f": {self.message}"


class Report(NamedTuple):
    exam: Exam
    scans: Scans
    """All that is stored, from this scan and from earlier ones."""
    pages: int
    blank: int
    new: int
    refused: list[Problem]

    @property
    def problems(self) -> list[Problem]:
        return self.refused + [Problem(it.code, it.file, it.page, it.message) for it in self.scans.problems()]


def report_json(report: Report) -> str:
    named = {it.code: it.student.id for it in (*report.exam.retired, *report.exam.tickets) if it.student}
    papers = [
        {
            "code": sheet.code,
            "student": named.get(sheet.code, sheet.student),
            "boxes": [
                {"part": box.part, "entry": box.entry, "holds": box.holds, "read": box.read, "state": box.state}
                for page in sheet.pages
                for box in page.boxes
            ],
        }
        for sheet in report.scans.sheets
    ]
    problems = [it._asdict() | {"file": printable(it.file), "message": str(it.message)} for it in report.problems]
    return json_text({"papers": papers, "problems": problems})


def report_text(report: Report) -> str:
    scans = report.scans
    states = Counter(_state(scans, box) for sheet in scans.sheets for box in sheet.boxes())
    whole = sum(not sheet.open_sides for sheet in scans.sheets)
    waiting = states["to-check"] + states["blank"]
    lines = [
        f"Pages: {report.pages:,} in these files, {report.new:,} new, {report.blank:,} blank.",
        f"Sheets: {len(scans.sheets):,} so far, {whole:,} complete.{_absent(report)}",
        f"Boxes: {states['accepted']:,} accepted, {states['confirmed']:,} confirmed, {waiting:,} for you to look at.",
    ]
    if waiting or any(scans.problems()):
        lines.append(
            "Next, run `examgen desk`, open this exam and confirm its scans. Until then totals are provisional."
        )
    elif scans.sheets:
        lines.append("Next, run `examgen grade` on this exam.")
    return "\n".join(lines) + "\n"


def _state(scans: Scans, box: Box) -> str:
    """A person's word on the box comes before the machine's."""
    if box.id not in scans.written:
        return box.reading.state
    return "to-check" if scans.written[box.id] is None else "confirmed"


def _absent(report: Report) -> str:
    scanned = {sheet.code for sheet in report.scans.sheets}
    present = {it.student for it in (*report.exam.retired, *report.exam.tickets) if it.code in scanned}
    absent = [str(it.student) for it in report.exam.tickets if it.student and it.student not in present]
    more = f" and {len(absent) - 5:,} more" if len(absent) > 5 else ""
    return f" There is none of {', '.join(absent[:5])}{more}." if absent else ""
