"""`examgen make`."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from examgen.cli import options
from examgen.cli.options import choice
from examgen.cli.progress import progress
from examgen.exam import Difficulty, Size
from examgen.render.formats import PRINTABLE, SUFFIXES, whole_exam, whole_formats

if TYPE_CHECKING:
    from examgen.generator.blueprint import Blueprint

SHORTEST_SAFE_SEED = 12


@click.command()
@click.argument("blueprint", required=False)
@options.topic
@click.option("-n", "count", type=click.IntRange(min=1), default=1, help="Questions for each --topic.")
@click.option("--difficulty", type=choice("easy", "medium", "hard"), help="medium by default.")
@click.option(
    "--size", type=choice("short", "full"), help="A short question takes about five minutes. full by default."
)
@click.option("--seed", help="Makes the same papers again. Keep it secret: it gives every key.")
@click.option("--lang", type=choice("en", "zh", "both"), help="en by default.")
@options.convention
@click.option("--syntax", type=choice("pascal", "c"), help="How programs are written. pascal by default.")
@options.formats("markdown")
@click.option("--page", type=choice("a4", "letter"), help="a4 by default.")
@click.option("--style", type=choice("plain", "zh-university"), help="How a paper is laid out. plain by default.")
@click.option(
    "--answers",
    type=choice("inline", "sheet"),
    help="Whether students write on the paper, or on an answer sheet that can be scanned. inline by default.",
)
@options.template
@click.option("--papers", type=click.IntRange(min=1), help="How many versions to make, or to deal among the roster.")
@click.option("--roster", type=options.PATH, help="A class list, as CSV or a spreadsheet. Each student gets a paper.")
@click.option("--avoid", metavar="DIR", type=options.PATH, multiple=True, help="Repeat no question of this exam.")
@options.jobs
@click.option("-o", "folder", metavar="DIR", type=options.PATH, help="Store the exam here, to hand out and grade.")
@click.option("--force", is_flag=True, help="Replace an exam that DIR already holds.")
def make(
    seed: str | None,
    formats: tuple[str, ...],
    template: Path | None,
    papers: int | None,
    roster: Path | None,
    jobs: int | None,
    folder: Path | None,
    force: bool,
    **contents: Any,
) -> None:
    """Make questions with their worked solutions.

    BLUEPRINT is a YAML file that describes an exam, or a ready one: quiz, homework, midterm or final-zh.

    \b
    Examples:
      examgen make --topic access-link
      examgen make midterm --roster class.xlsx --format pdf -o midterm
    """
    from examgen.files.roster import read_roster
    from examgen.files.store import HOMEWORK, check_vacant, creating
    from examgen.generator.dealer import new_seed
    from examgen.generator.warnings import warnings
    from examgen.publishing import Order, Publisher, read_template, wanted_formats

    formats = tuple(wanted_formats(formats, bool(template)))
    if not (contents["topics"] or contents["blueprint"]):
        raise click.UsageError("Name a blueprint, or at least one --topic. `examgen topics` lists them.")
    if not folder and (len(formats) > 1 or formats[0] not in PRINTABLE):
        raise click.UsageError(f"{' and '.join(formats)} cannot go to standard output: add -o DIR.")
    if seed and not seed.isprintable():
        raise click.UsageError("The seed holds a character that cannot be printed.")
    if folder:
        check_vacant(folder, force)

    blueprint, students = _blueprint(**contents), read_roster(roster) if roster else []
    order = Order(blueprint, new_seed() if seed is None else seed, papers, students)
    jobs, dealing = jobs or order.usual_jobs, progress("Making papers")
    if not folder:
        options.warn(*warnings(exam := order.deal(jobs, dealing)))
        if blueprint.answers == "sheet":
            options.warn("the answer sheets cannot go to standard output: add -o DIR to get them.")
        click.echo(whole_exam(exam, formats[0]), nl=False)
        click.echo(f"Seed: {exam.seed}", err=True)
        return

    word_file = read_template(template) if template else None
    with creating(folder, force) as (shelf, change):
        options.warn(*warnings(exam := order.deal(jobs, dealing, shelf)))
        Publisher(change, jobs, progress("Writing files")).publish(exam, formats, word_file)
    if len(exam.seed) < SHORTEST_SAFE_SEED:
        options.warn("the seed is short, and a student who guesses it has every key. Leave out --seed for a safe one.")
    made = f"{len(exam.tickets)} paper{'s' * (len(exam.tickets) > 1)}"
    if "homework" in formats:
        click.echo(f"Post {folder / HOMEWORK} for the whole class.", err=True)
        if not students:
            options.warn(f"with no --roster, any id opens the homework page, which deals {made} among the ids.")
    if {*SUFFIXES, "homework"} & {*whole_formats(formats)}:
        click.echo(f"Made {made} in {folder / 'handout'}. The keys are in {folder / 'private'}.", err=True)
    else:
        click.echo(f"Made {made} in {folder / 'private'}. `examgen render --format pdf` prints them.", err=True)


def _blueprint(
    blueprint: str | None,
    topics: tuple[str, ...],
    count: int,
    difficulty: Difficulty | None,
    size: Size | None,
    convention: str | None,
    avoid: tuple[Path, ...],
    **overrides: str | None,
) -> "Blueprint":
    """The named blueprint, with each option that was given in place of its own value."""
    from msgspec.structs import replace

    from examgen.files.store import load_exam
    from examgen.generator.blueprint import Blueprint, Entry
    from examgen.model.stack.convention import load_convention

    base = Blueprint(())
    if blueprint:
        from examgen.generator.blueprint_file import load_blueprint

        base = load_blueprint(blueprint)
    entries = (*base.questions, *(Entry(topic, count=count) for topic in topics))
    return replace(
        base,
        questions=tuple(
            replace(each, difficulty=difficulty or each.difficulty, size=size or each.size) for each in entries
        ),
        convention=load_convention(convention) if convention else base.convention,
        **{name: value for name, value in overrides.items() if value},
    ).avoiding(map(load_exam, avoid))
