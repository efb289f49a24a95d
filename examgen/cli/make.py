"""`examgen topics`, `make` and `render`."""

import json
from pathlib import Path

import click

from examgen.cli import options
from examgen.cli.options import choice
from examgen.exam import FORMAT, Difficulty, Language, Syntax
from examgen.generator.topics import TOPICS
from examgen.render.formats import FORMATS, exam_files, whole_exam

SHORTEST_SAFE_SEED = 12
formats_option = click.option(
    "--format", "formats", multiple=True, type=choice(*FORMATS), help="markdown by default. Repeat it for more."
)


@click.command()
@click.option("--format", type=choice("text", "json"), default="text")
def topics(format: str) -> None:
    """List the topics and their kinds of question.

    \b
    Example:
      examgen topics --format json
    """
    from examgen.wording import sentences

    if format == "json":
        listed = [{"name": name, "kinds": kinds} for name, kinds in TOPICS.items()]
        click.echo(json.dumps({"format": FORMAT, "topics": listed}, indent=1))
        return
    for name, kinds in TOPICS.items():
        click.echo(f"{name:<19}{sentences('en', name)['about']}\n{'':<19}kinds: {', '.join(kinds)}")


@click.command()
@options.topic
@click.option("-n", "count", type=click.IntRange(min=1), default=1, help="Questions for each --topic.")
@click.option("--difficulty", type=choice("easy", "medium", "hard"), help="medium by default.")
@click.option("--seed", help="Makes the same papers again. Keep it secret: it gives every key.")
@click.option("--lang", type=choice("en", "zh", "both"), help="en by default.")
@options.convention
@click.option("--syntax", type=choice("pascal", "c"), help="How programs are written. pascal by default.")
@formats_option
@click.option("--papers", type=click.IntRange(min=1), help="How many different papers to make.")
@click.option("-o", "folder", metavar="DIR", type=options.PATH, help="Store the exam here, to hand out and grade.")
@click.option("--force", is_flag=True, help="Replace an exam that DIR already holds.")
def make(
    topics: tuple[str, ...],
    count: int,
    difficulty: Difficulty | None,
    seed: str | None,
    lang: Language | None,
    convention: str | None,
    syntax: Syntax | None,
    formats: tuple[str, ...],
    papers: int | None,
    folder: Path | None,
    force: bool,
) -> None:
    """Make questions with their worked solutions.

    \b
    Examples:
      examgen make --topic access-link
      examgen make --topic access-link -n 3 --papers 30 -o quiz
    """
    from examgen.files.store import check_vacant, save_exam
    from examgen.generator.blueprint import Blueprint, Entry
    from examgen.generator.dealer import make_exam, new_seed
    from examgen.model.stack.convention import load_convention

    formats = tuple(dict.fromkeys(formats or ["markdown"]))
    if not topics:
        raise click.UsageError("Name at least one --topic. `examgen topics` lists them.")
    if not folder and len(formats) > 1:
        raise click.UsageError("Several formats need a folder: add -o DIR.")
    if folder and not force:
        check_vacant(folder)

    entries = tuple(Entry(topic, difficulty or "medium", count) for topic in topics)
    blueprint = Blueprint(entries, lang or "en", load_convention(convention or "standard"), syntax or "pascal")
    exam = make_exam(blueprint, new_seed() if seed is None else seed, papers or 1)
    if not folder:
        click.echo(whole_exam(exam, formats[0]), nl=False)
        click.echo(f"Seed: {exam.seed}", err=True)
        return
    save_exam(exam, folder, exam_files(exam, formats), force)
    if len(exam.seed) < SHORTEST_SAFE_SEED:
        options.warn("the seed is short, and a student who guesses it has every key. Leave out --seed for a safe one.")
    made = f"{len(exam.papers)} paper{'s' * (len(exam.papers) > 1)}"
    click.echo(f"Made {made}. Hand out {folder / 'handout'}, and keep {folder / 'private'} to yourself.", err=True)


@click.command()
@options.exam_folder
@formats_option
def render(folder: Path, formats: tuple[str, ...]) -> None:
    """Print a stored exam again, or in other formats.

    \b
    Example:
      examgen render quiz --format latex
    """
    from examgen.files.store import load_exam, write_files

    write_files(folder, exam_files(load_exam(folder), dict.fromkeys(formats or ["markdown"])))
    click.echo(f"Wrote {folder / 'handout'} and {folder / 'private'}.", err=True)
