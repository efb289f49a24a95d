"""`examgen render`, `add` and `swap`: the commands that write to an exam that has been stored."""

from collections.abc import Callable
from pathlib import Path

import click

from examgen.cli import options
from examgen.cli.progress import progress
from examgen.exam import Exam


@click.command()
@options.exam_folder
@options.formats("Those that it has,")
@options.template
@options.jobs
def render(folder: Path, formats: tuple[str, ...], template: Path | None, jobs: int | None) -> None:
    """Print a stored exam again, or in other formats.

    \b
    Example:
      examgen render quiz --format docx
    """
    from examgen.publishing import read_template, render_again

    word_file = read_template(template) if template else None
    wanted = render_again(folder, formats, word_file, jobs, progress("Writing files"))
    click.echo(f"Wrote {', '.join(wanted)} to {folder}.", err=True)


@click.command()
@options.exam_folder
@click.option("--roster", type=options.PATH, required=True, help="The late students, or the whole class as it is now.")
def add(folder: Path, roster: Path) -> None:
    """Give a paper to each student who has none. No other paper changes.

    \b
    Example:
      examgen add midterm --roster late.csv
    """
    from examgen.files.roster import read_roster
    from examgen.generator.amending import add_students

    _amend(
        folder, lambda exam: add_students(exam, read_roster(roster)), "Every student on the roster already has a paper."
    )


@click.command()
@options.exam_folder
@click.argument("question", type=int)
@click.option("--paper", "code", metavar="CODE", help="Only on this paper.")
def swap(folder: Path, question: int, code: str | None) -> None:
    """Replace a question with another of its kind.

    A paper that changes gets a new code. One that is already printed can still be graded.

    \b
    Example:
      examgen swap midterm 3 --paper K7M2QX
    """
    from examgen.generator.amending import swap_question

    _amend(folder, lambda exam: swap_question(exam, question, code), "No paper changed.")


def _amend(folder: Path, amended: Callable[[Exam], Exam], if_unchanged: str) -> None:
    from examgen.publishing import amend

    _, new, replaced, warnings = amend(folder, amended, progress("Writing files"))
    for ticket in new:
        instead = f"replaces {replaced[ticket.code]}" if ticket.code in replaced else ""
        click.echo("  ".join(filter(None, [ticket.code, instead, str(ticket.student or "")])))
    options.warn(*warnings)
    if not new:
        click.echo(if_unchanged, err=True)
