from random import Random

import pytest

from examgen.generator.kind import Setting, Unfit
from examgen.generator.topics.call_sequence import complete, forms, order
from examgen.model.language.notations import read_program
from examgen.model.stack import sequences as q
from examgen.model.stack.compiler import compile_program
from examgen.model.stack.convention import STANDARD, Convention, convention_names, load_convention
from examgen.model.stack.events import Called, Returned
from examgen.model.stack.machine import Machine
from tests.generator.worked import asked, studied, wrong_answers
from tests.support import NESTED_RECURSION, marks, part

OWN = Convention(
    header=("return-value", "dynamic-link", "parameter-count", "static-link", "return-address"),
    ip="running",
    parameters="below-header",
    temporaries=2,
)
CONVENTIONS = [*map(load_convention, convention_names()), OWN]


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
    assert len(forms.call_orders(convention)) == orders
    assert forms.return_orders(convention) == [("free", "current", "ip")]


def test_trace_of_the_worked_program():
    """Main, P, R, S, P, R, S and Q lie at 0, 5, 10, 14, 18, 23, 27 and 31. Q is declared in P, and has no data."""
    problem = studied("call-sequence:trace", NESTED_RECURSION, 9, Setting("hard"))
    question, back, outer = asked("call-sequence:trace", problem), problem.before["ip"] + 6, problem.before[27]
    start = problem.starts[problem.frames[-1].layout.routine]
    keys = [f"{back} 27 18", f"31 34 {start}", f"27 31 {back}", f"23 27 {outer}"]
    assert [each.key for each in question.parts] == keys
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


def test_operands_of_a_worked_call():
    usual = ("return-address", "dynamic-link", "static-link", "current", "free", "ip")
    question = asked("call-sequence:complete", complete.Problem(Setting(), usual, (3, 2), 9, 240, 1))
    keys = ["ip + 5; current; f(2)", "free; free + 9; 240", "current; D[current + 1]; D[free]"]
    assert [each.key for each in question.parts] == keys
    given = marks(
        question,
        header_operands="5+ip; current; D[D[current+2]+2]",
        register_operands="current := free; free := current + 9; ip := 240",
        return_operands="free - 9, D[free+1], D[free]",
    )
    assert {mark.verdict for mark in given.values()} == {"right"}
    assert wrong_answers(question, "return-operands")["ip-through-new-current"] == "current D[current + 1] D[current]"


@pytest.mark.parametrize("convention", CONVENTIONS)
def test_every_accepted_operand_does_the_same(convention):
    for seed in range(10):
        problem = complete.draw(Random(seed), Setting("hard", convention))
        store = {at: at - at % 10 - 10 + (at % 10 != convention.offset("static-link")) for at in range(10, 60)}
        store |= {"current": 50, "free": 60, "ip": 700}
        called = q.execute(problem.call, store, convention)
        assert called[60 + convention.offset("return-address")] == 700 + len(problem.call)
        for asks, gaps in complete.gaps(problem).items():
            steps, before = (gaps, called) if asks == "return-operands" else (problem.call, store)
            for step in gaps:
                for value in complete.spellings(problem, asks, step):
                    changed = q.with_value(steps, step.role, value)
                    assert q.execute(changed, before, convention) == q.execute(steps, before, convention)


def test_orders_of_a_worked_shuffle():
    call = ("free", "current", "dynamic-link", "ip", "return-address", "static-link")
    question = asked(
        "call-sequence:order", order.Problem(Setting(), {"call-order": call, "return-order": ("ip", "free", "current")})
    )
    working = {"536214", "563214", "356214", "653214", "365214", "635214", "362514", "632514"}
    assert set(map("".join, part(question, "call-order").accept)) == working
    assert wrong_answers(question, "call-order")["current-moved-early"] == "5 2 3 6 1 4"
    assert part(question, "return-order").key == "2 3 1"
    assert wrong_answers(question, "return-order") == {"ip-through-new-current": "3 2 1"}
