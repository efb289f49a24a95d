"""`examgen grade`."""

from pathlib import Path

import click

from examgen.cli import options


@click.command()
@options.exam_folder
@click.argument("submissions", metavar="SUBMISSION...", nargs=-1, required=True, type=options.PATH)
@click.option("--format", type=options.choice("text", "json"), default="text")
def grade(folder: Path, submissions: tuple[Path, ...], format: str) -> None:
    """Mark answer sheets, and name the mistake behind each wrong answer.

    \b
    Example:
      examgen grade quiz answers/*.txt
    """
    from examgen.checker.grading import grade_files
    from examgen.checker.results import results_json, results_text
    from examgen.files.store import load_exam

    results = grade_files(load_exam(folder), submissions)
    click.echo(results_json(results) if format == "json" else results_text(results), nl=False)
    for problem in results.problems:
        click.echo(problem, err=True)
    if results.problems:
        raise SystemExit(options.NEEDS_ATTENTION)
