import pytest

from examgen.document import Listing, Paragraph, code, table
from examgen.generator.topics import all_kinds
from examgen.render import outline
from examgen.render.formats import document
from examgen.verify.tools import run_tool, scratch
from tests.support import exam


def compiled(items, engine):
    """The text of the PDF. Nothing may be missing from it, or stick out of its page."""
    source = document(items, "latex")
    assert f"program = {engine}" in source
    with scratch({"paper.tex": source}) as folder:
        run_tool([engine, "-interaction=nonstopmode", "-halt-on-error", "paper.tex"], folder, seconds=300)
        log = (folder / "paper.log").read_text("utf-8", "replace")
        assert [line for line in log.split("\n") if line.startswith(("Missing character", "Overfull"))] == []
        return run_tool(["pdftotext", "paper.pdf", "-"], folder)


@pytest.mark.needs("pdflatex", "xelatex", "pdftotext")
@pytest.mark.parametrize(("lang", "engine", "level"), [("en", "pdflatex", "hard"), ("zh", "xelatex", "medium")])
def test_every_kind_compiles_as_it_stands(lang, engine, level):
    papers = tuple(exam(name, 1, level, lang).papers[0] for name in all_kinds())
    assert papers[-1].code in compiled(outline.whole(papers), engine)


@pytest.mark.needs("pdflatex", "pdftotext")
def test_text_stays_text():
    text = r"\input{x}#$%&_^~[1]--<<"
    items = [Paragraph((text,)), Paragraph(code(text)), Listing(text), table([text], [text])]
    assert compiled(items, "pdflatex").count(text) == 5
