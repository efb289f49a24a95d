"""Invariants of the machine, on random nested programs under every convention and way of linking."""

from contextlib import suppress
from random import Random

from hypothesis import given
from hypothesis import strategies as st

from examgen.generator.kind import Unfit
from examgen.generator.programs.nested import nested_program
from examgen.generator.programs.skeleton import draw_chain
from examgen.model.language.notations import print_program
from examgen.model.stack.compiler import compile_program
from examgen.model.stack.convention import convention_names, load_convention
from examgen.model.stack.events import Called, Reached, Returned
from examgen.model.stack.links import CopiedDisplay, GlobalDisplay
from examgen.model.stack.machine import Machine
from examgen.model.stack.rules import Rules, named_rules


def random_program(seed):
    random = Random(seed)
    while True:
        with suppress(Unfit):
            chain = draw_chain(random, 8, 5, "PQRST")
            return print_program(nested_program(random, chain, detour=seed % 2, reference=seed % 3 == 0).program)


sources = st.integers(0, 10**6).map(random_program)
conventions = st.sampled_from(convention_names()).map(load_convention)
modes = st.sampled_from(["value", "reference", "value-result", "name"])


def watched(source, convention, rules, watch):
    machine = Machine(compile_program(source, convention, rules), lambda event: watch(machine, event))
    machine.run()
    return machine


@given(sources, conventions, modes)
def test_a_static_link_reaches_a_live_frame_of_the_enclosing_routine(source, convention, mode):
    def watch(machine, event):
        if isinstance(event, Called) and event.frame.number:
            link = machine.D[machine.current + convention.offset("static-link")]
            (target,) = [frame for frame in machine.frames if frame.base == link]
            assert event.frame.layout.routine in target.layout.routine.routines

    assert watched(source, convention, named_rules(passing=mode), watch).deepest == 8


@given(sources, conventions, modes)
def test_a_return_restores_current_and_free(source, convention, mode):
    registers = {}

    def watch(machine, event):
        if isinstance(event, Reached):
            registers[event.frame] = machine.current, machine.free
        elif isinstance(event, Returned):
            assert (machine.current, machine.free) == registers[event.frame.caller]

    assert watched(source, convention, named_rules(passing=mode), watch).free == 5


@given(sources, conventions, modes, st.sampled_from([GlobalDisplay, CopiedDisplay]))
def test_a_display_finds_the_same_frames_as_the_chain(source, convention, mode, links):
    def watch(machine, event):
        if isinstance(event, Reached):
            chain = [frame.base for frame in event.frame.chain()]
            assert [machine.links.f(hops) for hops in range(len(chain))] == chain

    by_chain = watched(source, convention, Rules(default_mode=mode), watch)
    assert watched(source, convention, Rules(default_mode=mode, links=links), watch).output == by_chain.output
