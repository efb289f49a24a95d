"""`examgen topics`."""

import click

from examgen.cli.options import choice
from examgen.exam import json_text
from examgen.generator.topics import TOPICS
from examgen.wording import sentences


@click.command()
@click.option("--format", type=choice("text", "json"), default="text")
def topics(format: str) -> None:
    """List the topics and their kinds of question.

    \b
    Example:
      examgen topics --format json
    """
    if format == "json":
        listed = [{"name": name, "kinds": kinds} for name, kinds in TOPICS.items()]
        click.echo(json_text({"topics": listed}), nl=False)
        return
    for name, kinds in TOPICS.items():
        click.echo(f"{name:<19}{sentences('en', name)['about']}\n{'':<19}kinds: {', '.join(kinds)}")
