"""PDF: a file for each document, and all the handouts as one file for the printer."""

from collections.abc import Iterable
from contextlib import ExitStack
from io import BytesIO

from examgen.render.outline import Document
from examgen.render.typesetting import typeset


def render(document: Document) -> bytes:
    return typeset(document)


def for_the_printer(handouts: Iterable[bytes]) -> bytes:
    """Each is padded to an even number of pages, so that every paper starts on a fresh sheet when both sides are used.

    Joining finished files takes far less memory than typesetting thousands of pages as one document.
    """
    from pikepdf import Pdf

    with Pdf.new() as joined, ExitStack() as opened:
        for handout in handouts:
            pages = opened.enter_context(Pdf.open(BytesIO(handout))).pages
            joined.pages.extend(pages)
            if len(pages) % 2:
                joined.add_blank_page(page_size=(float(pages[0].mediabox[2]), float(pages[0].mediabox[3])))
        file = BytesIO()
        joined.save(file, deterministic_id=True)
    return file.getvalue()
