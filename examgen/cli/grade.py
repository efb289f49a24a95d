"""`examgen grade`."""

from pathlib import Path
from typing import Literal

import click

from examgen.cli import options
from examgen.cli.progress import progress


@click.command()
@options.exam_folder
@click.argument("submissions", metavar="[SUBMISSION]...", nargs=-1, type=options.PATH)
@click.option("--also", metavar="DIR", type=options.PATH, multiple=True, help="Another sitting, such as a make-up.")
@click.option(
    "--due",
    metavar="TIME",
    help="The deadline, such as '2027-03-14 23:59'. The default is the desk's, or the blueprint's.",
)
@click.option("--keep", type=options.choice("latest", "best"), help="Which of a student's submissions counts.")
@click.option("--format", type=options.choice("text", "json"), default="text")
@click.option("-o", "out", metavar="RESULTS", type=options.PATH, help="Write a gradebook, feedback and a report here.")
@click.option("--no-keys", is_flag=True, help="Leave the right answers out of the feedback pages.")
@click.option("--canvas", metavar="FILE", type=options.PATH, help="Fill in a copy of this Canvas gradebook export.")
def grade(
    folder: Path,
    submissions: tuple[Path, ...],
    also: tuple[Path, ...],
    due: str | None,
    keep: Literal["latest", "best"] | None,
    format: str,
    out: Path | None,
    no_keys: bool,
    canvas: Path | None,
) -> None:
    """Mark answers, and name the mistake behind each wrong one.

    A SUBMISSION is an answer sheet, a folder or zip of them, a form's export, or the marks table.
    What was handed in at the desk counts too, and then none need be named.
    Rulings in DIR/private/adjustments.yaml are applied.
    For a student who sat twice, the sitting that is named last counts.
    A late submission counts only if the student has no other.

    \b
    Example:
      examgen grade midterm submissions.zip -o results
      examgen grade midterm submissions.zip -o results --canvas export.csv
      examgen grade homework form.xlsx --due "2027-03-14 23:59 +08:00" --keep best
      examgen grade midterm submissions.zip late.zip --also make-up -o results
    """
    from msgspec.structs import replace

    from examgen.checker.gradebooks.canvas import fill_export, read_export
    from examgen.checker.gradebooks.results import results_json, results_text
    from examgen.checker.grading.pile import grade_folder
    from examgen.files.own import CANVAS_GRADES
    from examgen.files.store import load_exam
    from examgen.files.transaction import settle

    if no_keys and not out:
        raise click.UsageError("--no-keys is for the feedback pages: add -o RESULTS.")
    if canvas and not out:
        raise click.UsageError("--canvas writes a filled copy of the export: add -o RESULTS.")
    if out and any(out.resolve().is_relative_to((each / "handout").resolve()) for each in (folder, *also)):
        raise click.UsageError("The results hold keys, so they cannot go under handout.")
    if out:
        from examgen.reports.folder import getting_ready

        settle(out)
        click.get_current_context().with_resource(getting_ready(load_exam(folder)))
    export, filled = read_export(canvas) if canvas else None, None
    results = grade_folder(folder, submissions, also, progress("Grading"), due, keep)
    exam = results.sittings[0].exam
    if export:
        filled, unmatched = fill_export(export, exam, results)
        results = replace(results, problems=results.problems + unmatched)
    if out and results.papers:
        from examgen.reports.folder import jobs_for, write_results

        write_results(exam, results, out, not no_keys, progress("Writing results"), filled, jobs_for(results))
    for piece in results_json(results) if format == "json" else results_text(results):
        click.echo(piece, nl=False)
    for problem in results.problems:
        click.echo(problem, err=True)
    if out and not results.papers:
        options.warn(f"nothing was graded, so nothing was written to {out}.")
    elif out:
        from examgen.reports.returning import ways_back

        copy = f"{CANVAS_GRADES}, " if export else ""
        click.echo(f"Wrote the gradebook, {copy}the feedback pages, report.html and report.docx to {out}.", err=True)
        for name, papers in ways_back(results.papers).items():
            click.echo(f"{name} has the feedback of {len(papers)} of {len(results.papers)}, for one upload.", err=True)
    if results.problems:
        raise SystemExit(options.NEEDS_ATTENTION)
