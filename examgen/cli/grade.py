"""`examgen grade`."""

from pathlib import Path

import click

from examgen.cli import options
from examgen.cli.progress import progress


@click.command()
@options.exam_folder
@click.argument("submissions", metavar="SUBMISSION...", nargs=-1, required=True, type=options.PATH)
@click.option("--format", type=options.choice("text", "json"), default="text")
@click.option("-o", "out", metavar="RESULTS", type=options.PATH, help="Write a gradebook, feedback and a report here.")
@click.option("--no-keys", is_flag=True, help="Leave the right answers out of the feedback pages.")
def grade(folder: Path, submissions: tuple[Path, ...], format: str, out: Path | None, no_keys: bool) -> None:
    """Mark answers, and name the mistake behind each wrong one.

    A SUBMISSION is an answer sheet, a folder or zip of them, a form's export, or the marks table.
    Rulings in DIR/private/adjustments.yaml are applied.

    \b
    Example:
      examgen grade midterm submissions.zip -o results
    """
    from examgen.checker.grading import grade_files
    from examgen.checker.results import results_json, results_text
    from examgen.files.store import ADJUSTMENTS, load_exam

    if no_keys and not out:
        raise click.UsageError("--no-keys is for the feedback pages: add -o RESULTS.")
    exam, rulings = load_exam(folder), folder / ADJUSTMENTS
    results = grade_files(exam, submissions, rulings if rulings.exists() else None, progress("Grading"))
    if out:
        from examgen.reports.folder import write_results

        write_results(exam, results, out, not no_keys, progress("Writing results"))
    click.echo(results_json(results) if format == "json" else results_text(results), nl=False)
    for problem in results.problems:
        click.echo(problem, err=True)
    if out:
        click.echo(f"Wrote the gradebook, the feedback pages and report.html to {out}.", err=True)
    if results.problems:
        raise SystemExit(options.NEEDS_ATTENTION)
