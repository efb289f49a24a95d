"""A recursive-descent evaluator of sums, products and brackets, with its routines nested as in Wirth's compilers."""

from random import Random

from examgen.generator.algorithms.nesting import nest, outermost, procedure
from examgen.generator.programs.building import Operand, array, assign, binary, call, element, writeln
from examgen.model.language import syntax as s

SHAPES = ("n*(n+n)", "(n+n)*n", "n+(n*n)", "(n*n)+n", "n+(n+n)", "(n+n)", "(n*n)", "n*(n)", "n+n*n", "n*n+n")
"""Each `n` is a digit."""
CODES = {"+": 10, "*": 11, "(": 12, ")": 13}
END = 0


def nested_evaluator(random: Random, reference: bool = False) -> s.Routine:
    """With a `reference`, `Expression` gives its value back through a parameter."""
    tokens = [*(CODES.get(each) or random.randint(2, 9) for each in random.choice(SHAPES)), END]
    data = [s.Variable("token", array((1, len(tokens)))), s.Variable("next"), s.Variable("value")]
    result = ["value"] if reference else []
    filling = [assign(element("token", at), token) for at, token in enumerate(tokens, 1)]
    work = assign("next", 0), call("Expression", *result), writeln("value")
    outer = outermost(random, "Evaluate", data, *filling, *work)
    expression = procedure(
        "Expression",
        "&value" if reference else "",
        ["sum"],
        assign("sum", 0),
        call("Term"),
        _further("+", call("Term")),
        assign("value", "sum"),
    )
    advance = procedure("Advance", "", [], assign("next", binary("next", "+", 1)))
    return nest(random, [*outer, expression, *_term_and_factor(random, result), advance])


def _term_and_factor(random: Random, result: list[str]) -> list[s.Routine]:
    """If `Factor` multiplies the product itself, it must lie inside `Term`."""
    operand = s.If(binary(_next(), "=", CODES["("]), (call("Expression", *result),), (assign("value", _next()),))
    multiply, add = assign("product", binary("product", "*", "value")), assign("sum", binary("sum", "+", "product"))
    term: list[s.Statement]
    steps: list[s.Statement]
    if random.random() < 0.5:
        term = [call("Factor"), assign("product", "value"), _further("*", call("Factor"), multiply)]
        steps = [operand]
    else:
        term = [assign("product", 1), call("Factor"), _further("*", call("Factor"))]
        steps = [operand, multiply]
    return [
        procedure("Term", "", ["product"], *term, add),
        procedure("Factor", "", [], call("Advance"), *steps, call("Advance")),
    ]


def _further(operator: str, *body: s.Statement) -> s.While:
    return s.While(binary(_next(), "=", CODES[operator]), body)


def _next() -> Operand:
    return element("token", "next")
