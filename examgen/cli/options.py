"""Options that several commands share."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click
from click.shell_completion import CompletionItem

from examgen.generator.topics import TOPICS, all_kinds
from examgen.render.formats import FORMATS

F = TypeVar("F", bound=Callable[..., Any])
NEEDS_ATTENTION = 3
"""The exit status of a command that is done, but found something that the teacher should look at."""
PATH = click.Path(path_type=Path, readable=False)


def choice(*values: str) -> click.Choice[str]:
    return click.Choice(values, case_sensitive=False)


def _complete_topic(ctx: click.Context, param: click.Parameter, start: str) -> list[CompletionItem]:
    names = map(str, all_kinds()) if ":" in start else TOPICS
    return [CompletionItem(name) for name in names if name.startswith(start)]


topic = click.option(
    "--topic",
    "topics",
    multiple=True,
    metavar="TOPIC[:KIND]",
    shell_complete=_complete_topic,
    help="A topic, or one kind of it. Repeat it for more. `examgen topics` lists them.",
)
convention = click.option(
    "--convention", metavar="NAME|FILE", help="standard (the default), uestc, dragon, sebesta, pl0, or a YAML file."
)
template = click.option(
    "--template", metavar="FILE.docx", type=PATH, help="Put the Word papers into this file. It adds --format docx."
)
jobs = click.option(
    "--jobs", type=click.IntRange(1, 61), help="How many processes to use. By default, as many as help."
)
exam_folder = click.argument("folder", metavar="DIR", type=PATH)


def formats(default: str) -> Callable[[F], F]:
    said = f"{default} by default. Repeat it for more."
    return click.option("--format", "formats", multiple=True, type=choice(*FORMATS), help=said)


def warn(*messages: str) -> None:
    for message in messages:
        click.echo(f"Warning: {message}", err=True)
