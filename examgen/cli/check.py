"""`examgen check`."""

from pathlib import Path
from typing import TYPE_CHECKING

import click
from msgspec import Struct

from examgen.cli import options
from examgen.errors import Message

if TYPE_CHECKING:
    from examgen.generator.blueprint import Blueprint

LONG = 50
"""With more questions than this, one paper is sample enough."""


@click.command()
@click.argument("file")
def check(file: str) -> None:
    """Name each fault of a blueprint, a bank, a convention or an adjustments file, with its line.

    Of a blueprint, it also says how long the questions take, and warns if that is more than its time,
    or if a rubric does not add up.

    \b
    Example:
      examgen check midterm.yaml
    """
    from examgen.checker.grading.adjustments import Adjustments, read_rulings
    from examgen.files.yaml_file import find_yaml
    from examgen.generator.banks.bank_file import Bank, is_bank
    from examgen.generator.blueprint_file import FOLDER, Written, read_blueprint, whole_bank
    from examgen.model.stack.convention import Convention, read_convention

    written = find_yaml(Message("blueprint"), file, FOLDER)
    sorts: tuple[type[Struct], ...] = Written, Convention, Adjustments
    sort = max(sorts, key=written.keys_shared_with)
    if is_bank(written):
        bank = Bank(written)
        exercises, items = whole_bank(bank).length, len(bank.checked_concepts())
        concepts = f" and {_counted(items, 'concept item')}" if items else ""
        click.echo(f"{file}: the bank has no faults. It has {_counted(exercises, 'exercise')}{concepts}.")
    elif sort is Convention:
        click.echo(f"{file}: the convention {read_convention(written).name} has no faults.")
    elif sort is Adjustments or Path(file).stem == "adjustments":
        rulings = _counted(len(read_rulings(written)), "ruling")
        click.echo(f"{file}: the adjustments have no faults. They hold {rulings}.")
    else:
        _report_on(read_blueprint(written), file)


def _report_on(blueprint: "Blueprint", file: str) -> None:
    from examgen.generator.dealer import make_exam
    from examgen.generator.own import rubric_warning
    from examgen.generator.timing import SAMPLE, timing

    timed = timing(exam := make_exam(blueprint, "check", SAMPLE if blueprint.length <= LONG else 1))
    click.echo(f"{file}: the blueprint has no faults. It makes {_counted(blueprint.length, 'question')} a paper.")
    click.echo(f"They take about {timed.needed} minutes.")
    for part in exam.papers[0].parts():
        if warning := rubric_warning(part):
            options.warn(f"in question {part.label}, {warning}")
    if timed.is_over:
        options.warn(timed.warning)
    elif timed.time and timed.allowed is None:
        options.warn(f"the time '{timed.time}' is not a number of minutes or hours, so see for yourself that they fit.")


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"
