"""Choosing a reader for a text, and a printer for a tree."""

import re
from unicodedata import normalize

from examgen.model.language.braces.javascript import print_javascript
from examgen.model.language.braces.printer import print_c
from examgen.model.language.pascal.printer import print_pascal
from examgen.model.language.source import Notation, Source
from examgen.model.language.syntax import Routine

ASIDES = re.compile(r"""\{[^}]*\}?|\(\*.*?(?:\*\)|\Z)|/\*.*?(?:\*/|\Z)|//[^\n]*|'[^'\n]*'|"[^"\n]*\"""", re.DOTALL)
"""Comments and strings. A body in braces looks like one of Pascal's comments."""
PASCAL = re.compile(r"\bprogram\s+\w|(?<!int )\bbegin\s+\w|^[\d() \t.:]{0,40}end\b(?! *[-+=\[])", re.I | re.M)
C = re.compile(r"#\s*(?:include|define)|\b(?:int|void|bool|long)[ \t*&]+\w|\b(?:printf|cout)\b|\}")
C_BODY = re.compile(r";\s*(?://[^\n{}]{0,200}\s*)?\}")


def recognise(text: str) -> Notation:
    """The notation that the text is in, going by what stands outside braces and comments."""
    text = normalize("NFKC", text)
    outside = ASIDES.sub(" ", text)
    if PASCAL.search(outside):
        return "pascal"
    only_braces = "{" in text and not re.search(r"[^\W\d]", outside)
    return "c" if C.search(outside) or only_braces or (C_BODY.search(text) and ":=" not in outside) else "pascal"


def read_program(text: str, file: str = "program", notation: Notation | None = None) -> Source:
    if (notation or recognise(text)) == "pascal":
        from examgen.model.language.pascal.reader import read_pascal

        return read_pascal(text, file)
    from examgen.model.language.braces.reader import read_c

    return read_c(text, file)


def print_program(program: Routine, notation: Notation = "pascal") -> Source:
    return {"pascal": print_pascal, "c": print_c, "javascript": print_javascript}[notation](program)
