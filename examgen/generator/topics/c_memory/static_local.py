"""`c-memory:static-local`: what a program prints when static locals keep their values from call to call."""

from collections.abc import Iterable
from random import Random

from examgen.document import Block, Text, Value, code, table
from examgen.errors import Message
from examgen.exam import Form, Probe, Stop
from examgen.generator.c_programs import listing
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
from examgen.generator.own_c import own_file, probe
from examgen.generator.topics.c_memory import static_beliefs as beliefs
from examgen.generator.topics.c_memory.counters import program_with_counters
from examgen.generator.topics.c_memory.own_runs import require_askable, require_main
from examgen.generator.topics.c_memory.static_runs import Problem, Version, posed, rerun, results
from examgen.generator.topics.c_memory.tracing import trace_table
from examgen.model.language import syntax as s
from examgen.model.language.source import Source
from examgen.model.native.c_file import TARGET
from examgen.model.stack.rules import Rules
from examgen.wording import Wording

LETTERS = ("A", "B", "C", "D")


def draw(random: Random, setting: Setting) -> Problem:
    file, shown = program_with_counters(random, setting)
    problem = posed(file, shown)
    if setting.difficulty == "medium" and not setting.short:
        problem.altered.extend([_recognisable(each, random) for each in problem.versions.values()])
        if not 0 < sum(len(each.statics) for each in problem.altered) < len(LETTERS):
            raise Unfit("none of the variables is static, or all are")
    return problem


def _recognisable(versions: list[Version], random: Random) -> Version:
    """One that differs from the printed one, and whose last result no other has."""
    lasts = [each.last for each in versions]
    if not (unique := [each for each in versions[1:] if lasts.count(each.last) == 1 and int(each.last) < 200]):
        raise Unfit("no other choice of static variables can be told from the result")
    return random.choice(unique)


def study(source: Source, stop: Stop | None, setting: Setting, random: Random) -> Problem:
    problem = posed(own_file(source))
    require_main(problem.file)
    if not any(problem.file.owner[each] in problem.called for each in problem.statics):
        raise Unfit(Message("no function that runs has a static local"))
    is_portable = results(posed(problem.file, rules=Rules(target=TARGET))) == results(problem)
    require_askable(problem.machine, bool(results(problem)), is_portable, len(problem.trace.rows))
    return problem


def solve(problem: Problem) -> Answers:
    statics = [variable for version in problem.altered for variable in version.statics]
    if not statics:
        return results(problem)
    return {
        **results(problem),
        "made-static": [letter for each, letter in _lettered(problem).items() if each in statics],
    }


def _lettered(problem: Problem) -> dict[s.Variable, str]:
    return dict(zip([each for function in problem.versions for each in function.variables], LETTERS, strict=True))


def statics_share_a_name(problem: Problem) -> Answers:
    return rerun(problem, beliefs.OneForEachName) if problem.namesakes else {}


def copy_in_each_call(problem: Problem) -> Answers:
    """Without recursion, this cannot be told from initialising the variable again."""
    answers = rerun(problem, beliefs.CopyInEachCall) if problem.in_recursion else {}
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
    blanks = [
        Blank(
            label=label,
            moves_with=[Earlier("output", problem.last_shown(problem.file.owner[each]))] if problem.shown else (),
        )
        for each, label in zip(problem.watched, labels, strict=True)
    ]
    pairs, rest = zip(labels, results(problem)["final-values"], strict=True), problem.trace.split()[1]
    steps: list[Block] = [trace_table(rest, words)] if rest else []
    steps.append(words.prose(*(words(".value", variable=label, value=value) for label, value in pairs)))
    said: Facts = {"names": words.series(labels), "count": len(labels)}
    return Ask(NUMBERS, blanks, said, steps, builds_on=["output"], probe=_probe(problem, "final-values"))


def ask_made_static(problem: Problem, words: Wording) -> Ask:
    letters, (one, other) = _lettered(problem), problem.versions
    rows: list[list[Value]] = [[words("column.function"), words(".statics"), words(".last")]]
    for function, versions in problem.versions.items():
        rows += [
            [code(function.name), words.commas(map(letters.__getitem__, each.statics)) or "—", each.last]
            for each in versions
        ]
    lines, (first, second) = list(map(problem.file.line, letters)), (each.last for each in problem.altered)
    said: Facts = {"lines": words.series(lines), "first": code(one.name), "second": code(other.name)}
    return Ask(
        Form("name", "set", names=LETTERS),
        facts={**said, "first_result": first, "second_result": second},
        working=[table(*rows)],
        probe=Probe("made-static", {"lines": lines, "results": [[one.name, first], [other.name, second]]}),
    )


def _label(problem: Problem, static: s.Variable, words: Wording) -> Text:
    return words("static-local.variable", name=code(static.name), function=code(problem.file.owner[static].name))


def facts(problem: Problem, words: Wording) -> Facts:
    def named(nodes: Iterable[s.Variable | s.Routine]) -> Value:
        names = dict.fromkeys(each.name for each in nodes)
        return words.series(map(code, names)) if names else ""

    owner, locals_ = problem.file.owner, beliefs.numbered_locals(problem.file)
    sharers = [owner[each] for each in problem.namesakes]
    return {
        **{"name": named(problem.statics), "statics": len({each.name for each in problem.statics})},
        **{"local": named(locals_), "locals": len({each.name for each in locals_})},
        **{"one": named(sharers[:1]), "other": named(sharers[1:2])},
        **{"shared": named(problem.namesakes), "sharers": named(sharers)},
        **{
            "copied": named(problem.in_recursion[:1]),
            "function": named(owner[each] for each in problem.in_recursion[:1]),
        },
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
        Mistake("static-initialised-again", lambda problem: problem.with_none_static, LEVELS, MEDIUM),
        Mistake("local-keeps-value", lambda problem: problem.with_all_static, LEVELS, MEDIUM),
        Mistake("statics-share-a-name", statics_share_a_name, MEDIUM + HARD),
        Mistake("copy-in-each-call", copy_in_each_call, HARD),
    ],
    facts=facts,
    study=study,
)
