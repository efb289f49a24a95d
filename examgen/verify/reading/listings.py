"""What a question prints, for the checks that read it as a student does."""

import re
from typing import NamedTuple

from examgen.document import Listing
from examgen.verify.cases import Case


class Outline(NamedTuple):
    """A function of C without its statements. Each variable and parameter is the text of its declaration."""

    variables: list[str]
    callees: list[list[str]]
    """The parameters of each function that it calls."""


def listing(case: Case) -> str:
    """The text of the question's first listing."""
    listings = [block.code for block in case.question.statement if isinstance(block, Listing)]
    return listings[0]


def outline(case: Case) -> Outline:
    """That of a listing with some prototypes, and then the head and the locals of the function that calls them."""
    heads, body = listing(case).split("{")
    callees = [re.split(r",\s+", parameters) for parameters in re.findall(r"\(([^()]*)\);", heads)]
    return Outline(re.findall(r"(\w[^;]*);", body), callees)


def name_in(declaration: str) -> str:
    return re.split(r"[ *]", declaration.partition("[")[0])[-1]
