"""A Pascal program made to report its own calls, so that a real compiler's static links can be seen.

Each activation takes the next number and keeps it in a local. It then prints the like-named local of every enclosing
routine, which the compiled code can reach only through its real static links.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from examgen.model.language import syntax as s
from examgen.model.language.pascal.printer import print_pascal
from examgen.model.language.source import Source
from examgen.verify.tools.fpc import LEAVE

COUNT, HITS = "examgen_count", "examgen_hits"


class Activation(NamedTuple):
    name: str
    chain: list[int]
    """Its own number, and then those of the activations that enclose it."""


class Trace(NamedTuple):
    stack: list[Activation]
    """At the stop."""
    holders: dict[str, int]
    """For each variable that is visible at the stop, the activation that holds it."""
    calls: list[Activation]
    """Of the whole run."""


class Watch(NamedTuple):
    stop: s.Statement | None
    last_hit: int | None
    """The run of the stop at which a program that has no end of its own is left."""
    holders: bool
    """Whether to report which activation holds each variable, which makes the program much longer."""


def traced(source: Source, line: int | None, last_hit: int | None = None, holders: bool = True) -> str:
    return traced_source(source, line, last_hit, holders).text


def traced_source(source: Source, line: int | None, last_hit: int | None = None, holders: bool = True) -> Source:
    watch = Watch(source.statement_on(line), last_hit, holders) if line else Watch(None, None, False)
    program = _routine(source.program, 0, frozenset(), watch)
    if last_hit:
        body = (s.Assign(s.Name(HITS), s.Number(0)), *program.body)
        program = replace(program, declarations=(s.Variable(HITS), *program.declarations), body=body)
    return print_pascal(program)


def traced_calls(outline: Source, calls: Sequence[str], holders: bool) -> str:
    """A program with that nesting, which makes just that chain of calls and then comes to its stop."""
    stop = s.Assign(s.Name(COUNT), s.Name(COUNT))
    actions: list[s.Statement] = [*(s.Call(s.Name(callee)) for callee in calls[1:]), stop]

    def fleshed(routine: s.Routine) -> s.Routine:
        body: s.Body = ()
        for turn, (name, action) in enumerate(zip(calls, actions, strict=True)):
            if name == routine.name:
                body = (s.If(s.Binary("=", s.Name(COUNT), s.Number(turn)), (action,), body),)
        variables = [*(s.Variable(each.name) for each in routine.parameters), *routine.variables]
        announced = [s.Forward(each.name) for each in routine.routines]
        return s.Routine(routine.name, (), (*variables, *announced, *map(fleshed, routine.routines)), body)

    return print_pascal(_routine(fleshed(outline.program), 0, frozenset(), Watch(stop, None, holders))).text


def _routine(routine: s.Routine, depth: int, outside: frozenset[str], watch: Watch) -> s.Routine:
    items: list[s.Parameter | s.Variable] = [*routine.parameters, *routine.variables]
    own = [each.name.lower() for each in items] if watch.holders else []
    visible = outside.union(own)
    numbered = [f"examgen_at{depth}", *(f"examgen_of_{name}" for name in own)]
    chain = [s.Name(f"examgen_at{level}") for level in reversed(range(depth + 1))]
    entry = (
        s.Assign(s.Name(COUNT), s.Binary("+", s.Name(COUNT), s.Number(1)) if depth else s.Number(0)),
        *(s.Assign(s.Name(name), s.Name(COUNT)) for name in numbered),
        _report(f"call {routine.name}", *chain),
    )
    inner = [_routine(d, depth + 1, visible, watch) if isinstance(d, s.Routine) else d for d in routine.declarations]
    added = map(s.Variable, numbered if depth else [COUNT, *numbered])
    body = (*entry, *_body(routine.body, visible, watch), _report("return"))
    return replace(routine, declarations=(*added, *inner), body=body)


def _body(body: s.Body, visible: frozenset[str], watch: Watch) -> Iterator[s.Statement]:
    for statement in body:
        if statement is watch.stop:
            yield from (_report(f"holder {name}", s.Name(f"examgen_of_{name}")) for name in sorted(visible))
            yield _report("stop")
            if watch.last_hit:
                yield s.Assign(s.Name(HITS), s.Binary("+", s.Name(HITS), s.Number(1)))
                yield s.If(s.Binary("=", s.Name(HITS), s.Number(watch.last_hit)), (s.Call(s.Name(LEAVE)),))
        yield s.with_bodies(statement, lambda inner: _body(inner, visible, watch))


def _report(words: str, *numbers: s.Expression) -> s.Write:
    return s.Write((s.String(f"@@{words} "), *numbers))


def read_trace(output: str, hit: int) -> Trace:
    """The trace in what a traced program printed. Its stack is empty if the stop was not reached that often."""
    trace, stack, holders = Trace([], {}, []), [], {}
    for report in output.split("@@")[1:]:
        match report.split("\n")[0].split():
            case ["call", name, *numbers]:
                stack.append(Activation(name, list(map(int, numbers))))
                trace.calls.append(stack[-1])
            case ["return"]:
                stack.pop()
            case ["holder", name, number]:
                holders[name] = int(number)
            case ["stop"]:
                hit -= 1
                if hit == 0:
                    trace.stack.extend(stack)
                    trace.holders.update(holders)
    return trace
