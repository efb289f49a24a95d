"""What `escape` needs of a teacher's own program."""

import re

from examgen.errors import Message
from examgen.generator.kind import Unfit
from examgen.generator.programs.running import Run
from examgen.generator.topics.closure.lifetimes import kept_for_functions
from examgen.model.language import syntax as s
from examgen.model.language.source import Source
from examgen.model.stack.events import Wrote

NUMBER = re.compile(r"(?<![A-Za-z0-9_])-?[0-9]+")


def check_text(source: Source) -> None:
    if source.notation != "javascript":
        raise Unfit(Message("the program must be in JavaScript"))
    if source.started:
        raise Unfit(Message("nothing calls {routine}, so JavaScript would not run it", routine=source.started))
    for node in s.walk(source.program) if source.is_typed else ():
        if isinstance(node, s.Skip):
            raise Unfit(Message("the ... on line {line} could stand for anything", line=source.line(node)))


def check_output(run: Run) -> None:
    """The numbers that a student sees in the output must be just those of the key."""
    if not run.output:
        raise Unfit(Message("the program prints no value"))
    for event in run.events(Wrote):
        if type(event.value) is not int:
            printed = str(event.value).lower() if isinstance(event.value, bool) else str(event.value)[:30]
            if isinstance(event.value, str) and NUMBER.search(printed):
                printed = Message("the text {text}", text=printed)
            line = run.source.line(event.node)
            raise Unfit(
                Message(
                    "line {line} prints {printed}, and the question asks for whole numbers", line=line, printed=printed
                )
            )
    if NUMBER.findall(run.text) != list(map(str, run.output)):
        raise Unfit(Message("its output has a number in a label, or a value with no space before it"))


def askable(functions: list[s.Routine], kept: set[str], run: Run) -> list[s.Routine]:
    """The functions among which to choose those whose frames are kept, or none if that has no plain answer."""
    named = [each for each in functions if re.fullmatch(r"[A-Za-z_]\w*", each.name, re.ASCII)]
    names = {each.name.lower() for each in named}
    is_arguable = any(each.name not in kept for each in kept_for_functions(run) if each in named)
    is_plain = len(names) == len(named) > 1 and any(each.name in kept for each in named) and not is_arguable
    return named if is_plain else []
