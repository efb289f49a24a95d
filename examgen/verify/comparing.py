"""Whether a check's answer is the key. Formulas are compared by their values, and not as text."""

import ast
import operator
import re
from collections.abc import Callable, Mapping
from hashlib import blake2b

from examgen.errors import Message
from examgen.exam import Answer, Form, Part, positions
from examgen.verify.cases import Answered, Sample

OPERATORS = {ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul}
Meaning = Callable[[str, int | None], int]
"""The value of a symbol, or that of an array or a function for an argument."""


def difference(part: Part, found: Answered) -> Message | None:
    """How what the part accepts differs from what was found, or nothing if they agree."""
    form, answer = part.form, tuple(map(str, found.answer))
    if found.samples:
        return next(filter(None, (_missed_sample(form, each, found) for each in part.accept)), None)
    if found.others is None:
        return None if _normal(form, answer) == _normal(form, part.accept[0]) else _other(part, found.who, answer)
    right = [answer, *(tuple(map(str, each)) for each in found.others)]
    if refused := [each for each in right if each not in part.accept]:
        return _other(part, found.who, refused[0])
    if wrong := [each for each in part.accept if each not in right]:
        return Message("{key} is accepted, but {tool} finds it wrong", key=form.write(wrong[0]), tool=found.who)
    return None


def _other(part: Part, tool: str, answer: Answer) -> Message:
    written = part.form.write(_spelled(part.form, answer))
    return Message("the key is {key}, but {tool} gives {answer}", key=part.key, tool=tool, answer=written)


def _spelled(form: Form, answer: Answer) -> Answer:
    if form.entry == "address":
        return tuple(hex(int(each, 0)) for each in answer)
    if form.entry == "name":
        spelling = {name.lower(): name for name in form.names}
        return tuple(each if each in form.names else spelling.get(each.lower(), each) for each in answer)
    return answer


def _normal(form: Form, answer: Answer) -> object:
    """The same for two answers just if they mean the same."""
    if form.entry == "formula":
        return [value_of(each, _arbitrary) for each in answer]
    return len(answer), positions(form, _spelled(form, answer))


def _arbitrary(name: str, argument: int | None) -> int:
    """A number of 512 bits. Polynomials that differ are all but sure to differ at such a point."""
    return int.from_bytes(blake2b(f"{name} {argument}".encode()).digest(), "big")


def _missed_sample(form: Form, accepted: Answer, found: Answered) -> Message | None:
    if len(accepted) != len(found.samples):
        return Message("{key} is accepted, but {tool} finds it wrong", key=form.write(accepted), tool=found.who)
    for formula, samples in zip(accepted, found.samples, strict=True):
        for sample in samples:
            if not _fits(formula, sample):
                point = ", ".join(f"{name} = {value}" for name, value in sample.at.items() if isinstance(value, int))
                return Message(
                    "{key} is accepted, but is not {answer} where {point}, as {tool} finds",
                    key=formula,
                    answer=sample.value,
                    point=point,
                    tool=found.who,
                )
    return None


def _fits(formula: str, sample: Sample) -> bool:
    """A formula that uses what the sample leaves unset does not."""

    def meaning(name: str, argument: int | None) -> int:
        match sample.at[name]:
            case int(value) if argument is None:
                return value
            case Mapping() as table if argument is not None:
                return int(table[argument])
        raise KeyError(name)

    try:
        return value_of(formula, meaning) == sample.value
    except KeyError:
        return False


def value_of(formula: str, meaning: Meaning) -> int:
    """Raises `ValueError` unless it is made of numbers, symbols, `D[...]`, `f(...)`, `+`, `-` and `*`."""

    def value(node: ast.expr) -> int:
        match node:
            case ast.Constant(int(number)):
                return number
            case ast.Name(name):
                return meaning(name[1:], None)
            case ast.Subscript(ast.Name(name), argument) | ast.Call(ast.Name(name), [argument]):
                return meaning(name[1:], value(argument))
            case ast.UnaryOp(ast.USub(), operand):
                return -value(operand)
            case ast.BinOp(left, sign, right) if type(sign) in OPERATORS:
                return int(OPERATORS[type(sign)](value(left), value(right)))
        raise ValueError(formula)

    try:
        # The underscore lets a symbol be a keyword of Python, such as `from`.
        return value(ast.parse(re.sub(r"\b(?=[^\W\d])", "_", formula.strip()), mode="eval").body)
    except SyntaxError as error:
        raise ValueError(formula) from error
