import re
from pathlib import Path

import pytest

from examgen.document import Listing, Paragraph, code, table
from examgen.generator.topics import all_kinds
from examgen.render import outline
from examgen.render.formats import document
from examgen.render.items import Beside, Heading, NewPage, Room, Together
from examgen.verify.tools.running import run_tool, scratch
from tests.render.own import ODD, write_blueprint
from tests.support import exam


def typeset(file, engine):
    """The text of the PDF. Nothing may be missing from it, or stick out of its page."""
    run_tool([engine, "-interaction=nonstopmode", "-halt-on-error", file.name], file.parent, seconds=300)
    log = file.with_suffix(".log").read_text("utf-8", "replace")
    assert [line for line in log.split("\n") if line.startswith(("Missing character", "Overfull"))] == []
    return run_tool(["pdftotext", file.with_suffix(".pdf").name, "-"], file.parent)


def compiled(items, engine):
    source = document(items, "latex")
    assert f"program = {engine}" in source
    with scratch({"paper.tex": source}) as folder:
        return typeset(folder / "paper.tex", engine)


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


@pytest.mark.needs("pdflatex", "pdftotext")
def test_a_wrapped_column_has_room_for_its_longest_word():
    word = "writeln(DigitSum(689768976897))"
    assert word in compiled([table(["a", "b", "c"], [code(word), "some words " * 20, "more words " * 20])], "pdflatex")


@pytest.mark.needs("pdflatex", "pdftotext")
def test_the_signs_of_a_grammar_are_printed():
    printed = compiled([Paragraph(("α ⇒ ε, a ∈ Σ",)), Listing("S → a − ε")], "pdflatex")
    assert "".join(printed.split()).startswith("α⇒ε,a∈ΣS→a−ε")


@pytest.mark.needs("pdflatex", "pdftotext")
def test_what_fits_on_a_page_stays_on_one():
    question = Together((Heading(2, ("first",)), Room(10), Paragraph(("last",))))
    pages = compiled([Room(28), question, NewPage(), Paragraph(("key",))], "pdflatex").split("\f")
    assert [re.findall("first|last|key", page) for page in pages[:-1]] == [[], ["first", "last"], ["key"]]


@pytest.mark.needs("pdflatex", "pdftotext")
def test_what_is_taller_than_a_page_goes_on_overleaf():
    lines = [f"line{number}x" for number in range(150)]
    paragraphs, listing = tuple(Paragraph((line,)) for line in lines), Listing("\n".join(lines))
    tall = Beside(listing, (Room(50, ruled=True),)), Beside(Listing("x"), paragraphs), table(*zip(lines))
    assert re.findall(r"line\d+x", compiled([Together(tall)], "pdflatex")) == lines * 3


@pytest.mark.needs("xelatex", "pdftotext", "pdfimages")
def test_a_sealed_paper_compiles_with_its_picture(examgen):
    Path("class.csv").write_text("学号,姓名\n2024001,张三", "utf-8")
    blueprint = write_blueprint(lang="zh", style="zh-university")
    examgen("make", blueprint, "--roster", "class.csv", "--format", "latex", "-o", "exam")
    [paper] = Path("exam/handout").glob("*.tex")
    text = "".join(typeset(paper, "xelatex").split())
    assert all(each in text for each in ("密封线", "2024001", "张三", "评卷人", "总分", ODD.replace(" ", "")))
    assert re.search(r"image +300 +120", run_tool(["pdfimages", "-list", f"{paper.stem}.pdf"], paper.parent))


@pytest.mark.needs("pdflatex", "xelatex", "pdftotext")
@pytest.mark.parametrize(
    ("document_class", "lang", "engine"),
    [
        ("article", "en", "pdflatex"),
        ("exam", "en", "pdflatex"),
        ("exam", "zh", "xelatex"),
        ("ctexart", "zh", "xelatex"),
    ],
)
def test_fragments_go_into_a_teachers_document_and_leave_it_as_it_was(examgen, document_class, lang, engine):
    blueprint = write_blueprint(lang=lang, **{"first-question": 4})
    examgen("make", blueprint, "--papers", 2, "--format", "latex-fragment", "-o", "exam")
    folder = Path("exam/handout")
    fragments = [*folder.glob("*.tex"), *Path("exam/private/solutions").glob("*.tex")]
    packages = re.findall(r"^% +(\\usepackage.*)", fragments[0].read_text("utf-8"), re.MULTILINE)
    inputs = "".join(rf"\input{{../../{each.as_posix()}}}" for each in fragments)
    state = r"\mine, \the\parskip, \the\parindent, \ttdefault, \the\catcode`@, \ifdefined\examgenkeep leaked\fi"
    body = rf"\edef\before{{{state}}}{inputs}\edef\after{{{state}}}\ifx\before\after Unchanged\fi"
    if document_class == "exam":
        body = rf"\begin{{questions}}\question[5] Ours. \question {body} \question[5] Ours too.\end{{questions}}"
    preamble = r"\newcommand{\mine}{m}\newcommand{\examgenbox}{}\newenvironment{listing}{}{}\tikzset{title/.style=red}"
    lines = [rf"\documentclass{{{document_class}}}", *packages, preamble, r"\begin{document}", body, r"\end{document}"]
    (folder / "ours.tex").write_text("\n".join(lines), "utf-8")
    text = "".join(typeset(folder / "ours.tex", engine).split())
    assert "Unchanged" in text and text.count("Sixphases.") == 2
    assert re.findall(r"(?:Question|第)(\d)题?[(（]", text) == list("456456")


@pytest.mark.needs("xelatex", "pdftotext")
@pytest.mark.parametrize("lang", ["en", "zh"])
def test_the_midterm_takes_eight_pages(examgen, lang):
    examgen("make", "midterm", "--lang", lang, "--seed", "a test of pages", "--format", "latex", "-o", "exam")
    assert typeset(next(Path("exam/handout").glob("*.tex")), "xelatex").count("\f") <= 8
