"""The small faults that can be planted in a file of Python."""

import ast
from collections.abc import Iterator
from copy import copy
from typing import NamedTuple

OPERATORS = {
    ast.Add: ast.Sub,
    ast.Sub: ast.Add,
    ast.Mult: ast.Add,
    ast.FloorDiv: ast.Mult,
    ast.Mod: ast.FloorDiv,
    ast.And: ast.Or,
    ast.Or: ast.And,
    ast.Lt: ast.LtE,
    ast.LtE: ast.Lt,
    ast.Gt: ast.GtE,
    ast.GtE: ast.Gt,
    ast.Eq: ast.NotEq,
    ast.NotEq: ast.Eq,
    ast.Is: ast.IsNot,
    ast.IsNot: ast.Is,
    ast.In: ast.NotIn,
    ast.NotIn: ast.In,
}
FUNCTIONS = {"min": "max", "max": "min", "any": "all", "all": "any", "reversed": "iter", "sorted": "list"}
MEASURES = ("size", "alignment", "word")
"""An attribute whose name ends in one of these is a number of bytes or cells."""


class Fault(NamedTuple):
    path: str
    line: int
    node: int
    """The place of the node that it replaces, in the order of `ast.walk`."""
    right: str
    wrong: str

    def __str__(self) -> str:
        return f"{self.path}:{self.line}: `{self.wrong:.90}` for `{self.right:.90}`"


def faults_in(path: str, text: str) -> Iterator[Fault]:
    """All but those in the tests that reject a draw, which can only lead to another question."""
    nodes = list(ast.walk(ast.parse(text)))
    rejecting = {inner for node in nodes if _rejects(node) for inner in ast.walk(node.test)}
    for place, node in enumerate(nodes):
        for wrong in () if node in rejecting else _variants(node):
            yield Fault(path, node.lineno, place, ast.unparse(node), ast.unparse(wrong))


def planted(fault: Fault, text: str) -> str:
    """The file's text with the fault in it."""
    tree = ast.parse(text)
    target, [wrong] = list(ast.walk(tree))[fault.node], ast.parse(fault.wrong).body

    class Planter(ast.NodeTransformer):
        def visit(self, node: ast.AST) -> ast.AST:
            if node is not target:
                return self.generic_visit(node)
            return wrong.value if isinstance(node, ast.expr) else wrong

    return ast.unparse(Planter().visit(tree))


def _rejects(node: ast.AST) -> bool:
    return isinstance(node, ast.If) and isinstance(node.body[0], ast.Raise)


def _variants(node: ast.AST) -> Iterator[ast.AST]:
    match node:
        case ast.Constant(bool(truth)):
            yield ast.Constant(not truth)
        case ast.Constant(int(number)):
            yield from (ast.Constant(number + 1), ast.Constant(number // 2 if number else -1))
        case ast.Attribute(attr=name, ctx=ast.Load()) if name.endswith(MEASURES):
            yield ast.BinOp(node, ast.FloorDiv(), ast.Constant(2))
        case ast.BinOp(op=op) | ast.BoolOp(op=op) | ast.AugAssign(op=op) if type(op) in OPERATORS:
            yield _with(node, op=OPERATORS[type(op)]())
        case ast.Compare(ops=[op, *others]):
            yield _with(node, ops=[OPERATORS[type(op)](), *others])
        case ast.UnaryOp(ast.Not() | ast.USub(), operand):
            yield operand
        case ast.Call(ast.Name(name)) if name in FUNCTIONS:
            yield _with(node, func=ast.Name(FUNCTIONS[name]))


def _with(node: ast.AST, **fields: object) -> ast.AST:
    changed = copy(node)
    vars(changed).update(fields)
    return changed
