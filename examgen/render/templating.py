"""The Jinja templates in `templates/formats`, which hold each format's preamble and style."""

from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template

FOLDER = Path(__file__).parents[1] / "templates" / "formats"
LATEX_MARKS: dict[str, Any] = {
    "block_start_string": "((*",
    "block_end_string": "*))",
    "variable_start_string": "(((",
    "variable_end_string": ")))",
    "comment_start_string": "((=",
    "comment_end_string": "=))",
}
"""LaTeX is full of braces, so its templates mark their code in another way."""


@cache
def template(name: str) -> Template:
    environment = Environment(
        loader=FileSystemLoader(FOLDER),
        autoescape=name.endswith((".html", ".xml")),
        undefined=StrictUndefined,
        trim_blocks=True,
        keep_trailing_newline=True,
        **(LATEX_MARKS if name.endswith(".tex") else {}),
    )
    return environment.get_template(name)
