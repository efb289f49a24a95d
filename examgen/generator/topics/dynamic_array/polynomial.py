"""An array's address formula as text, in terms of its subscripts and of the variables in its bounds."""

from collections.abc import Sequence
from typing import NamedTuple

from examgen.generator.programs.affine import Affine, named

BASE = "base"
SUBSCRIPTS = "ijk"


class Dimension(NamedTuple):
    subscript: str
    lower: Affine
    extent: Affine


class Formulas(NamedTuple):
    address: str
    conspart: str
    varpart: str


def formulas(dimensions: Sequence[Dimension], width: int) -> Formulas:
    """The formulas, for dimensions that are given from the slowest to the fastest."""

    def cells(steps: Sequence[Affine]) -> str:
        """The distance covered by so many steps along each dimension."""
        terms = [_product([step, *[each.extent for each in dimensions[at:]]]) for at, step in enumerate(steps, 1)]
        total = " + ".join([term for term in terms if term != "0"]).replace("+ -", "- ") or "0"
        return total if width == 1 or total == "0" else f"{width} * ({total})"

    ahead = cells([named(each.subscript) - each.lower for each in dimensions])
    constant = cells([each.lower for each in dimensions])
    conspart = BASE if constant == "0" else f"{BASE} - ({constant})" if width == 1 else f"{BASE} - {constant}"
    return Formulas(f"{BASE} + {ahead}", conspart, cells([named(each.subscript) for each in dimensions]))


def _product(factors: Sequence[Affine]) -> str:
    """The product, with its numbers multiplied out."""
    number, texts = 1, []
    for each in factors:
        if not each.multiples:
            number *= each.constant
        elif len(each.multiples) == 1 and not each.constant:
            number *= sum(each.multiples.values())
            texts += list(each.multiples)
        else:
            texts.append(str(each))
    if not number or not texts:
        return str(number)
    if number == 1 and len(texts) == 1:
        return texts[0]
    product = " * ".join([text if text.isidentifier() else f"({text})" for text in texts])
    return {1: "", -1: "-"}.get(number, f"{number} * ") + product
