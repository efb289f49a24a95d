"""The stepper, as one page that needs nothing from the network."""

from typing import Any

from markupsafe import Markup

from examgen.render.html import highlighted, language_tag
from examgen.render.templating import template
from examgen.wording import wording_for


def stepper_page(run: dict[str, Any], lang: str) -> str:
    """`run` is what `views/steps.py` records."""
    words = wording_for(lang, "steps").plain
    return template("stepper.html").render(
        title=words("page.title"),
        lang=language_tag(lang),
        words=words,
        lines=[Markup(highlighted(line, run["language"])) for line in run["code"].split("\n")],
        run=run,
    )
