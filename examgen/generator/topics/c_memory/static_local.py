"""`c-memory:static-local`: what a program prints when static locals keep their values from call to call."""

from collections.abc import Iterable
from random import Random

from msgspec.structs import replace

from examgen.document import Block, Text, Value, code, table
from examgen.errors import Message
from examgen.exam import Form, Probe, Stop
from examgen.generator.kind import (
    HARD,
    LEVELS,
    MEDIUM,
    NUMBERS,
    Answers,
    Ask,
    Blank,
    Draft,
    Earlier,
    Facts,
    Kind,
    Mistake,
    Part,
    Setting,
    Unfit,
)
from examgen.generator.programs.c_programs import listing
from examgen.generator.programs.own_c import own_file, probe, require_main
from examgen.generator.topics.c_memory import static_beliefs as beliefs
from examgen.generator.topics.c_memory.counters import Script, draw_script, written
from examgen.generator.topics.c_memory.runs import require_askable
from examgen.generator.topics.c_memory.static_runs import Problem, Version, posed, rerun, results
from examgen.generator.topics.c_memory.tracing import trace_table
from examgen.model.language import syntax as s
from examgen.model.language.source import Source
from examgen.model.native.c_file import TARGET
from examgen.model.stack.compiler import compile_program
from examgen.model.stack.rules import Rules
from examgen.wording import Wording

LETTERS = ("A", "B", "C", "D")


def draw(random: Random, setting: Setting) -> Problem:
    script = draw_script(random, setting)
    versions = _versions(script) if setting.difficulty == "medium" and not setting.short else {}
    altered = {name: _recognisable(each, random) for name, each in versions.items()}
    if len({is_static for each in altered.values() for is_static in each[:2]}) == 1:
        raise Unfit("none of the variables is static, or all are")
    return replace(posed(written(script, random, setting.short)), script=script, versions=versions, altered=altered)


def _versions(script: Script) -> dict[str, list[Version]]:
    versions: dict[str, list[Version]] = {each.name: [] for each in script.counters}
    for total, local in ((True, False), (False, False), (False, True), (True, True)):
        output = script.rehearsed("static" if total else "automatic", "static" if local else "automatic")["output"]
        for name, own in versions.items():
            own.append(Version(total, local, int(output[script.last_shown(name)])))
    return versions


def _recognisable(versions: list[Version], random: Random) -> Version:
    """One that differs from the printed one, and whose last result no other has."""
    lasts = [each.last for each in versions]
    if not (unique := [each for each in versions[1:] if lasts.count(each.last) == 1 and each.last < 200]):
        raise Unfit("no other choice of static variables can be told from the result")
    return random.choice(unique)


def study(source: Source, stop: Stop | None, setting: Setting, random: Random) -> Problem:
    file = own_file(source)
    require_main(file)
    problem = posed(file)
    if not any(problem.file.owner[each] in problem.called for each in problem.statics):
        raise Unfit(Message("no function that runs has a static local"))
    is_portable = results(posed(problem.file, rules=Rules(target=TARGET))) == results(problem)
    require_askable(problem.machine, bool(results(problem)), is_portable, len(problem.trace.rows))
    return problem


def solve(problem: Problem) -> Answers:
    statics = [letter for name, version in problem.altered.items() for letter in _statics(problem, name, version)]
    return {**results(problem), "made-static": statics} if statics else results(problem)


def _letters(problem: Problem) -> dict[s.Variable, str]:
    variables = [each for name in problem.versions for each in problem.file.functions[name].variables]
    return dict(zip(variables, LETTERS, strict=True))


def _statics(problem: Problem, function: str, version: Version) -> list[str]:
    """The letters of the variables that are static in a version of the function."""
    letters, variables = _letters(problem), problem.file.functions[function].variables
    is_static = {True: version.has_static_total, False: version.has_static_local}
    return [letters[each] for each in variables if is_static[each.static]]


def initialised_again(problem: Problem) -> Answers:
    script = problem.script
    return script.rehearsed("initialised again") if script else rerun(problem, beliefs.InitialisedAgain)


def local_keeps_value(problem: Problem) -> Answers:
    if problem.script:
        return problem.script.rehearsed(local="static")
    return rerun(problem, program=compile_program(beliefs.all_static(problem.file)))


def statics_share_a_name(problem: Problem) -> Answers:
    if problem.script:
        return problem.script.rehearsed("shared by name")
    return rerun(problem, beliefs.OneForEachName) if problem.namesakes else {}


def copy_in_each_call(problem: Problem) -> Answers:
    """Without recursion, this cannot be told from initialising the variable again."""
    if not problem.in_recursion:
        return {}
    answers = problem.script.rehearsed("automatic") if problem.script else rerun(problem, beliefs.CopyInEachCall)
    return {"output": answers["output"]} if "output" in answers else {}


def state(problem: Problem, words: Wording) -> Draft:
    text = problem.file.source.text
    return Draft([words.paragraph("static-local.intro"), listing(text)], program=text)


def ask_output(problem: Problem, words: Wording) -> Ask:
    why = words.prose(
        words(".once"), words(".two") if problem.namesakes else (), words(".recursion") if problem.in_recursion else ()
    )
    blanks = [Blank(index) for index in range(len(problem.machine.output))]
    steps = trace_table(problem.trace.split()[0], words)
    return Ask(NUMBERS, blanks, working=[why, steps], probe=_probe(problem, "output"))


def ask_final(problem: Problem, words: Wording) -> Ask:
    labels = [_label(problem, each, words) for each in problem.watched]
    script, owners = problem.script, [problem.file.owner[each].name for each in problem.watched]
    blanks = [
        Blank(label=label, moves_with=[Earlier("output", script.last_shown(owner))] if script else ())
        for owner, label in zip(owners, labels, strict=True)
    ]
    pairs, rest = zip(labels, results(problem)["final-values"], strict=True), problem.trace.split()[1]
    steps: list[Block] = [trace_table(rest, words)] if rest else []
    steps.append(words.prose(*(words(".value", variable=label, value=value) for label, value in pairs)))
    said: Facts = {"names": words.series(labels), "count": len(labels)}
    return Ask(NUMBERS, blanks, said, steps, builds_on=["output"], probe=_probe(problem, "final-values"))


def ask_made_static(problem: Problem, words: Wording) -> Ask:
    rows: list[list[Value]] = [[words("column.function"), words(".statics"), words(".last")]]
    for name, versions in problem.versions.items():
        rows += [[code(name), words.commas(_statics(problem, name, each)) or "—", each.last] for each in versions]
    lines = list(map(problem.file.line, _letters(problem)))
    told = [(name, version.last) for name, version in problem.altered.items()]
    said: dict[str, Value] = {"lines": words.series(lines)}
    for which, (name, last) in zip(("first", "second"), told, strict=True):
        said |= {which: code(name), f"{which}_result": last}
    checked = Probe("made-static", {"lines": lines, "results": told})
    return Ask(Form("name", "set", names=LETTERS), facts=said, working=[table(*rows)], probe=checked)


def _label(problem: Problem, static: s.Variable, words: Wording) -> Text:
    return words("static-local.variable", name=code(static.name), function=code(problem.file.owner[static].name))


def facts(problem: Problem, words: Wording) -> Facts:
    def named(nodes: Iterable[s.Variable | s.Routine]) -> Value:
        names = dict.fromkeys(each.name for each in nodes)
        return words.series(map(code, names)) if names else ""

    owner, locals_ = problem.file.owner, beliefs.numbered_locals(problem.file)
    sharers = [owner[each] for each in problem.namesakes]
    return {
        "name": named(problem.statics),
        "statics": len({each.name for each in problem.statics}),
        "local": named(locals_),
        "locals": len({each.name for each in locals_}),
        "one": named(sharers[:1]),
        "other": named(sharers[1:2]),
        "shared": named(problem.namesakes),
        "sharers": named(sharers),
        "copied": named(problem.in_recursion[:1]),
        "function": named(owner[each] for each in problem.in_recursion[:1]),
    }


def _probe(problem: Problem, reads: str) -> Probe | None:
    file = problem.file
    if not file.source.is_typed:
        watched, end = [[each.name, file.line(each)] for each in problem.watched], file.functions["main"].body[-1]
        return Probe("static-locals", {"reads": reads, "watched": watched, "end": file.line(end)})
    if reads == "output":
        return probe(file, "static-locals")
    if any(file.type_of(each) != "int" for each in problem.watched):
        return None
    return probe(file, "static-locals", watched=[[each.name, file.end_of(each)] for each in problem.watched])


KIND = Kind(
    draw,
    solve,
    state,
    parts=[
        Part("output", 5.5, ask_output, short=MEDIUM),
        Part("final-values", 2, ask_final, short=MEDIUM),
        Part("made-static", 2.5, ask_made_static, full=MEDIUM),
    ],
    mistakes=[
        Mistake("static-initialised-again", initialised_again, LEVELS, MEDIUM),
        Mistake("local-keeps-value", local_keeps_value, LEVELS, MEDIUM),
        Mistake("statics-share-a-name", statics_share_a_name, MEDIUM + HARD),
        Mistake("copy-in-each-call", copy_in_each_call, HARD),
    ],
    facts=facts,
    study=study,
)
