"""Statements in the tree's terms, as Pascal would have them wherever that means the same."""

import re
from bisect import bisect
from collections import defaultdict
from typing import Any

from examgen.model.language import syntax as s
from examgen.model.language.braces import written as w
from examgen.model.language.braces.declarators import DeclarationReader
from examgen.model.language.braces.meanings import Meanings
from examgen.model.language.braces.sequencing import check_sequencing

MAX_NODES = 4_000
PRINTS = {"print": True, "println": True, "puts": True, "writeln": True, "write": False}
"""Whether each ends the line."""
CONVERSION = re.compile(r"(%%|%(?:[1-9][0-9]{0,3})?l{0,2}[di]|%.?)", re.DOTALL)


class Statements(Meanings):
    def __init__(self, reader: DeclarationReader, file: w.Braces) -> None:
        super().__init__(reader)
        self.positions, self.nodes = reader.positions, list(s.walk(file))
        if len(self.nodes) > MAX_NODES:
            cause = f"a program may have at most {MAX_NODES:,} names, numbers, operators and statements."
            raise self.error((1, 1), cause)
        self.found_once = self._found_once()
        self.mentions = self._mentions()

    def _found_once(self) -> set[str]:
        """The names for which `x += 1` is not `x = x + 1`: a name parameter may stand for `a[i++]`."""
        arguments = [argument for each in self.nodes if isinstance(each, s.Call) for argument in each.arguments]
        if not w.has_effect(*[each for each in arguments if isinstance(each, s.Element)]):
            return set()
        return {parameter.name for each in self.nodes if isinstance(each, w.Function) for parameter in each.parameters}

    def _mentions(self) -> dict[str, list[tuple[tuple[int, int], bool]]]:
        """Where each name stands, in the order of the text, and whether its value is read there."""
        assigned = {each.target for each in self.nodes if isinstance(each, s.Update) and not each.operator}
        mentions = defaultdict(list)
        for each in self.nodes:
            if isinstance(each, s.Name | w.Declared) and each in self.positions:
                mentions[each.name].append((self.positions[each], isinstance(each, s.Name) and each not in assigned))
        return {name: sorted(places) for name, places in mentions.items()}

    def full(self, node: Any) -> Any:
        """An expression that is no part of another."""
        check_sequencing(node, self)
        return self.expression(node)

    def effect(self, node: Any) -> s.Statement:
        """An expression as a statement."""
        check_sequencing(node, self)
        match node:
            case s.Call(s.Name(name), items) if name in (*PRINTS, "printf") and self.meaning(name).type is None:
                return self.printf(node) if name == "printf" else s.Write(self.items(items), PRINTS[name])
            case s.Write(items, newline):
                return s.Write(self.items(items), newline)
        match made := self.expression(node):
            case s.Update(target, None, value):
                return s.Assign(target, value)
            case s.Update(target, str(operator), value) if not (
                w.has_effect(target, value) or self.found_once & w.names_in(target)
            ):
                return s.Assign(target, self.beside(node, s.Binary(operator, self.expression(node.target), value)))
            case s.Update() | s.Call():
                return made
        if not w.has_effect(made):
            raise self.error(node, "this statement does nothing.")
        return s.If(made, ())

    def items(self, items: w.Items) -> w.Items:
        return tuple(each if isinstance(each, s.String) else self.expression(each) for each in items)

    def printf(self, call: s.Call) -> s.Write:
        pattern, *given = self.items(call.arguments) or (None,)
        if not isinstance(pattern, s.String):
            raise self.error(call, 'printf needs a format first, such as "%d".')
        pieces = CONVERSION.split(pattern.text.removesuffix("\n"))
        if (wanted := sum(each != "%%" for each in pieces[1::2])) != len(given):
            raise self.error(call, f"this format takes {wanted} values, but is given {len(given)}.")
        items: list[Any] = []
        text, values = pieces[0], iter(given)
        for conversion, following in zip(pieces[1::2], pieces[2::2], strict=True):
            if conversion == "%%":
                text += "%" + following
                continue
            value, width = next(values), conversion.strip("%ldi")
            if conversion[-1] not in ("s" if isinstance(value, s.String) else "di"):
                raise self.error(pattern, f"{conversion} cannot write this value: numbers take %d.")
            if text and not (text == " " and items and not width):  # The machine parts two numbers unasked.
                items.append(self.beside(pattern, s.String(text)))
            padded = width.isdigit() and s.Padded(value, self.beside(pattern, s.Number(int(width))))
            items.append(self.beside(value, padded or value))
            text = following
        last = [self.beside(pattern, s.String(text))] if text else []
        return s.Write((*items, *last), pattern.text.endswith("\n"))

    def three_part_loop(self, loop: w.ThreePartLoop, opening: s.Body, body: s.Body) -> s.Body:
        condition = self.full(loop.condition or self.beside(loop, s.Truth(True)))
        step = tuple(self.beside(each, self.effect(each)) for each in loop.step)
        if counting := self.counting(loop, opening, condition, step, body):
            return (self.beside(loop, counting),)
        if any(isinstance(each, s.Continue) for each in w.inside(*body)):
            return (*opening, self.beside(loop, s.Loop(condition, body, step)))
        return (*opening, self.beside(loop, s.While(condition, body + step)))

    def counting(self, loop: w.ThreePartLoop, opening: s.Body, test: Any, step: s.Body, body: s.Body) -> s.For | None:
        """The loop as Pascal's `for`, if it counts by one to a limit that the body leaves alone."""
        match opening, test, step:
            case (
                [s.Assign(s.Name(name) as counter, first)],
                s.Binary(comparison, s.Name(tested), last),
                [s.Assign(s.Name(stepped), s.Binary(sign, s.Name(old), s.Number(1)))],
            ) if name == tested == stepped == old and sign + comparison in ("+<=", "+<", "->=", "->"):
                assigned = {s.name_of(each.target) for each in w.inside(*body) if isinstance(each, s.Assign | s.Update)}
                fixed = w.names_in(last)
                if w.has_effect(last) or name in fixed or assigned & {name, *fixed} or self.is_read_after(loop, name):
                    return None
                if "=" not in comparison:
                    last = self.beside(last, self.one_short(last, up=sign == "+"))
                return s.For(counter, first, last, body, down=sign == "-")
        return None

    def one_short(self, limit: s.Expression, up: bool) -> s.Expression:
        if isinstance(limit, s.Number):
            return s.Number(limit.value + (-1 if up else 1))
        return s.Binary("-" if up else "+", limit, self.beside(limit, s.Number(1)))

    def is_read_after(self, loop: w.ThreePartLoop, name: str) -> bool:
        """Whether the name's next mention reads it. Pascal does not say what a counter holds after its loop."""
        end, mentions = max(self.positions.get(each, (0, 0)) for each in s.walk(loop)), self.mentions.get(name, [])
        following = bisect(mentions, (end, True))
        own = isinstance(loop.opening[0], w.Declared)
        return not own and following < len(mentions) and mentions[following][1]
