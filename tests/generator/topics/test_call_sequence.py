import re

import pytest
from msgspec.structs import replace

from examgen.document import plain
from examgen.generator.kind import Setting, Unfit
from examgen.generator.topics.call_sequence import complete, shuffles
from examgen.model.language.notations import read_program
from examgen.model.stack import sequences as q
from examgen.model.stack.compiler import compile_program
from examgen.model.stack.convention import STANDARD, Convention, convention_names, load_convention
from examgen.model.stack.events import Called, Returned
from examgen.model.stack.machine import Machine
from examgen.render.formats import document
from tests.generator.worked import asked, keys, statuses_of_mistakes, studied, verdicts, wrong_answers
from tests.support import NESTED_RECURSION, marks, part, questions

OWN = Convention(
    header=("return-value", "dynamic-link", "parameter-count", "static-link", "return-address"),
    ip="running",
    parameters="below-header",
    temporaries=2,
)
CONVENTIONS = [*map(load_convention, convention_names()), OWN]
LATE = ("static-link", "dynamic-link", "free", "current", "return-address", "ip")


@pytest.mark.parametrize("linked", [True, False])
@pytest.mark.parametrize("convention", CONVENTIONS)
def test_the_sequences_do_what_the_machine_does(convention, linked):
    convention = convention.linked(linked)
    flat = "program M; procedure P(n: integer); begin if n > 0 then P(n - 1) end; begin P(2) end."
    stores, checked = [], []

    def watch(event):
        if isinstance(event, Called) and (caller := event.frame.caller):
            layout, base = event.frame.layout, event.frame.base
            return_address = machine.D[base + convention.offset("return-address")]
            steps = q.call_sequence(convention, q.Callee(layout.size, machine.ip, event.hops, len(layout.parameters)))
            before = {at: value for at, value in enumerate(machine.D[:base]) if value is not None}
            before |= {"current": caller.base, "free": base, "ip": return_address - len(steps)}
            stores.append(store := q.execute(steps, before, convention))
            header = range(base, base + len(convention.header))
            assert [store.get(at) for at in header] == machine.D[header.start : header.stop]
        elif isinstance(event, Returned):
            store = q.execute(q.return_sequence(convention), stores.pop(), convention)
            store["free"] -= event.frame.layout.below
        else:
            return
        assert [store[name] for name in q.REGISTERS] == [machine.current, machine.free, machine.ip]
        checked.append(event)

    machine = Machine(compile_program(read_program(NESTED_RECURSION if linked else flat), convention), watch)
    machine.run()
    assert len(checked) == (14 if linked else 6)


@pytest.mark.parametrize(
    ("convention", "first", "orders"),
    [
        (STANDARD, "D[free] := ip + 5", 8),
        (STANDARD.linked(False), "D[free] := ip + 4", 3),
        (Convention(ip="running"), "D[free] := ip + 6", 8),
        (load_convention("pl0"), "D[free + 2] := ip + 5", 8),
        (OWN, "D[free + 4] := ip + 7", 40),
    ],
)
def test_the_return_address_and_the_working_orders(convention, first, orders):
    assert str(q.call_sequence(convention, q.Callee(7, 300, 1, 0))[0]) == first
    working = shuffles.working_orders(convention, saves_late=False)
    assert len(working["call-order"]) == orders
    assert working["return-order"] == [("free", "current", "ip")]


def test_trace_of_the_worked_program():
    """Main, P, R, S, P, R, S and Q lie at 0, 5, 10, 14, 18, 23, 27 and 31. Q is declared in P, and has no data."""
    problem = studied("call-sequence:trace", NESTED_RECURSION, 9, Setting("hard"))
    question, back, outer = asked("call-sequence:trace", problem), problem.before["ip"] + 6, problem.before[27]
    start = problem.starts[problem.frames[-1].layout.routine]
    assert [*keys(question).values()] == [f"{back} 27 18", f"31 34 {start}", f"27 31 {back}", f"23 27 {outer}"]
    assert wrong_answers(question, "header") == {
        "return-one-short": f"{back - 1} 27 18",
        "return-one-long": f"{back + 1} 27 18",
        "current-moved-early": f"{back} 31 18",
        "link-to-caller": f"{back} 27 27",
    }
    assert wrong_answers(question, "after-return")["ip-through-new-current"] == f"27 31 {outer}"
    carried = marks(question, header=f"{back + 3} 23 18", after_return=f"23 31 {back + 3}")["after-return"]
    assert carried.score == 1


def test_a_trace_needs_a_caller_with_a_return_address():
    with pytest.raises(Unfit, match="3 to 8 frames"):
        studied("call-sequence:trace", NESTED_RECURSION, 33)


def test_a_short_trace_of_a_teachers_program_shows_it_whole():
    problem = studied("call-sequence:trace", NESTED_RECURSION, 9, Setting(size="short"))
    question, start = asked("call-sequence:trace", problem), problem.starts[problem.frames[-1].layout.routine]
    assert keys(question) == {"header": f"{problem.before['ip'] + 6} 27 18", "after-call": f"31 34 {start}"}
    assert question.program == NESTED_RECURSION


def test_operands_of_a_worked_call():
    """Q has a header of 3 cells, 1 parameter, 2 variables and 3 elements."""
    usual = ("return-address", "dynamic-link", "static-link", "current", "free", "ip")
    question = asked("call-sequence:complete", complete.Problem(Setting(), usual, False, (3, 2), 1, 2, 3, 240))
    assert [*keys(question).values()] == [
        "ip + 5; current; f(2)",
        "free; free + 9; 240",
        "current; D[current + 1]; D[free]",
    ]
    given = marks(
        question,
        header_operands="5+ip; current; D[D[current+2]+2]",
        register_operands="current := free; free := current + 9; ip := 240",
        return_operands="free - 9, D[free+1], D[free]",
    )
    assert {mark.verdict for mark in given.values()} == {"right"}
    assert wrong_answers(question, "return-operands")["ip-through-new-current"] == "current D[current + 1] D[current]"


def test_operands_when_the_registers_move_in_the_other_order():
    problem = complete.Problem(Setting("hard"), LATE, True, (4, 2), 2, 1, 10, 500)
    question = asked("call-sequence:complete", problem)
    assert keys(question) == {
        "header-operands": "f(3); current; ip + 1",
        "register-operands": "free + 16; free - 16; 500",
        "return-operands": "D[current + 1]; free - 16; D[free]",
    }
    assert plain(part(question, "header-operands").form.labels[2]) == "D[current]"
    assert wrong_answers(question, "header-operands")["position-ignored"] == "f(3) current ip + 5"
    assert marks(question, register_operands="current + 16; free; 500")["register-operands"].verdict != "right"
    pushed = replace(problem, setting=Setting(convention=load_convention("uestc"), size="short"))
    assert keys(asked("call-sequence:complete", pushed)) == {
        "header-operands": "f(3); current; ip + 1",
        "register-operands": "free + 14; free - 14; 500",
    }


SHUFFLE = ("free", "current", "dynamic-link", "ip", "return-address", "static-link")
SHUFFLED = shuffles.Problem(
    Setting(), SHUFFLE, ("ip", "free", "current"), False, 20, 30, 8, early="ip", other=(50, 60, 9)
)


def test_orders_of_a_worked_shuffle():
    question = asked("call-sequence:order", SHUFFLED)
    working = {"536214", "563214", "356214", "653214", "365214", "635214", "362514", "632514"}
    assert set(map("".join, part(question, "call-order").accept)) == working
    assert wrong_answers(question, "call-order")["current-moved-early"] == "5 2 3 6 1 4"
    assert part(question, "return-order").key == "2 3 1"
    assert wrong_answers(question, "return-order") == {"ip-through-new-current": "3 2 1"}


def test_a_return_address_that_is_saved_through_current_waits_for_it():
    question = asked("call-sequence:order", replace(SHUFFLED, saves_late=True, setting=Setting(size="short")))
    assert set(map("".join, part(question, "call-order").accept)) == {"362154", "362514", "632154", "632514"}
    assert list(keys(question)) == ["call-order", "as-printed"]


def test_the_printed_order_is_run_up_to_its_jump():
    assert keys(asked("call-sequence:order", SHUFFLED))["as-printed"] == "39 38 38 38"
    cut = replace(SHUFFLED, call=("dynamic-link", "free", "ip", "current", "return-address", "static-link"))
    question = asked("call-sequence:order", cut)
    assert keys(question)["as-printed"] == "31 20 20 38"
    assert wrong_answers(question, "as-printed") == {"jump-ignored": "31 20 38 38"}


@pytest.mark.parametrize(
    ("early", "left", "key"),
    [("current", "60 60 69", "2 50"), ("free", "50 69 69", "1 60"), ("ip", "50 60 60", "4 69")],
)
@pytest.mark.parametrize("saves_late", [False, True])
def test_only_one_step_that_is_moved_earlier_leaves_the_values(early, left, key, saves_late):
    problem = replace(SHUFFLED, early=early, saves_late=saves_late)
    asked_for = part(asked("call-sequence:order", problem), "early-step")
    assert (" ".join(map(plain, asked_for.prompt[-1].rows[1])), asked_for.key) == (left, key)
    assert verdicts(asked("call-sequence:order", problem))["early-step"] == "confirmed"


WORKED = {
    "trace": lambda: studied("call-sequence:trace", NESTED_RECURSION, 9, Setting("hard")),
    "complete": lambda: complete.Problem(Setting("hard", OWN), ("parameter-count", *LATE), True, (4, 2), 2, 1, 10, 500),
    "order": lambda: SHUFFLED,
}


@pytest.mark.parametrize("kind", WORKED)
def test_a_second_opinion_confirms_the_keys_and_refuses_each_mistake(kind):
    question = asked(f"call-sequence:{kind}", WORKED[kind]())
    assert set(verdicts(question).values()) == {"confirmed"}
    for each in question.parts:
        assert statuses_of_mistakes(question, each.asks) == ({"differs"} if each.mistakes else set())


def test_a_second_opinion_refuses_a_wrong_operand_that_is_accepted_beside_the_key():
    question = asked("call-sequence:complete", WORKED["complete"]())
    moves = part(question, "register-operands")
    lenient = replace(moves, accept=(*moves.accept, ("current + 18", "free - 18", "500")))
    assert moves.key == "free + 18; free - 18; 500"
    assert verdicts(replace(question, parts=(lenient,))) == {"register-operands": "differs"}


def test_order_prints_no_instruction_for_complete_to_copy():
    for question in questions("call-sequence:order", 5):
        said = document([*question.statement, *(block for each in question.parts for block in each.prompt)], "text")
        assert not re.search(r":=|D\[|f\(", said)
