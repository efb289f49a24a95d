"""Credit carried forward: what a part's answer would be, had the student's earlier answers been right."""

from collections.abc import Mapping
from typing import NamedTuple

from examgen.exam import Answer, FromChain, Linear, Part, needs_no_reading


class Earlier(NamedTuple):
    """An earlier part of the same question, with the student's answer if it could be read."""

    part: Part
    answer: Answer | None


class Consequence(NamedTuple):
    answer: Answer
    source: Part


def consequence(part: Part, key: Answer, earlier: Mapping[str, Earlier]) -> Consequence | None:
    """None where there is nothing to follow from. A blank or a convenient answer does not count."""
    match part.follows:
        case Linear() as linear:
            return _linear(linear, key, earlier)
        case FromChain() as chain:
            return _from_chain(chain, earlier[chain.asks])
    return None


def _linear(linear: Linear, key: Answer, earlier: Mapping[str, Earlier]) -> Consequence | None:
    entries, blamed = list(key), None
    for term in linear.terms:
        source, answer = earlier[term.asks]
        its_key = source.accept[0]
        if answer and any(len(each) == len(answer) == len(its_key) - 1 for each in source.accept):
            answer = (its_key[0], *answer)  # the part lets the main program's entry be left out
        if answer is None or term.source >= len(answer) or not answer[term.source].lstrip("-").isdecimal():
            continue
        given, right = int(answer[term.source]), int(its_key[term.source], 0)
        if given != right:
            if given == 0:
                return None
            entries[term.entry] = str(int(entries[term.entry]) + term.weight * (given - right))
            blamed = blamed or source
    return Consequence(tuple(entries), blamed) if blamed else None


def _from_chain(rule: FromChain, earlier: Earlier) -> Consequence | None:
    true_chain, chain = earlier.part.accept[0], earlier.answer or ()
    if chain[:1] != true_chain[:1]:
        chain = (true_chain[0], *chain)
    if chain == true_chain or len(chain) < len(true_chain) - 2:
        return None

    links = []
    for number, routine in enumerate(chain[1:], 1):
        homes = [frame for frame in range(number) if chain[frame] == rule.parents.get(routine)]
        if not homes:
            return None
        links.append(str(homes[-1] if rule.gives == "static-links" else number - 1))
    if rule.gives == "static-links" and needs_no_reading(links):
        return None
    return Consequence(tuple(links), earlier.part)
