"""`examgen verify`."""

from collections import Counter
from pathlib import Path

import click

from examgen.cli import options


@click.command()
@options.exam_folder
def verify(folder: Path) -> None:
    """Confirm an exam's keys with the real compilers on this machine, or with separate implementations.

    \b
    Example:
      examgen verify quiz
    """
    from examgen.files.store import load_exam
    from examgen.verify.report import verify_papers

    count: Counter[str] = Counter()
    for paper, part, status, detail, real in verify_papers(load_exam(folder).papers):
        count.update({status: 1, "real": real})
        click.echo(f"{paper.code} {part.id:<4} {status}{' by' if status == 'confirmed' else ':'} {detail}")
    separate = count["confirmed"] - count["real"]
    click.echo(f"{count['real']} by a real compiler or interpreter, {separate} by a separate implementation")
    click.echo(f"{count['confirmed']} confirmed, {count['differs']} differ, {count['not checked']} not checked")
    if count["differs"]:
        raise SystemExit(options.NEEDS_ATTENTION)
