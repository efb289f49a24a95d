import pytest
from markdown_it import MarkdownIt

from examgen.document import Box, Figure, Label, Line, Listing, Paragraph, code, strong, table
from examgen.render.drawing.text import draw_text
from examgen.render.formats import document

NASTY = ["a*b*c", "D[i](x)", "<b>x</b>", "_a_ `b` ~~c~~", "# x", "1. x", "- x", "> x", "a\\|b", "&amp;", "[x]: y"]


def read(*blocks):
    """The text that a Markdown parser finds, and the kinds of token that it finds it in."""
    tokens = MarkdownIt("commonmark").enable(["table", "strikethrough"]).parse(document(blocks, "markdown"))
    inline = [child for token in tokens for child in token.children or ()]
    return "".join(child.content for child in inline), {child.type for child in inline}


@pytest.mark.parametrize("text", NASTY)
def test_text_stays_text(text):
    assert read(Paragraph((text,))) == (text, {"text"})
    assert read(table([text], [text])) == (text * 2, {"text"})
    assert read(Paragraph(code(text))) == (text, {"code_inline"})


def test_strong_chinese_before_a_colon():
    assert read(Paragraph((*strong("注意："), "静态链"))) == ("注意：静态链", {"text", "strong_open", "strong_close"})


def test_a_listing_cannot_close_its_own_fence():
    assert read(Listing("```\n*x*")) == ("", set())


def test_a_figure_in_ascii_gives_a_wide_character_two_columns():
    arrow = Line(((7, 1), (10, 1), (10, 2), (7, 2)))
    figure = Figure(11, 4, (Box(0, 0, 7, 3),), (Label(2, 1, "静态"), Label(2, 2, "link")), (arrow,))
    assert draw_text(figure) == "+------+\n| 静态 |--+\n| link |<-+\n+------+"
