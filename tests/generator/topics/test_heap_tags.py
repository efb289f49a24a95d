from examgen.generator.topics.heap.tagged import Problem
from examgen.model.native.heap import Block, Free, Malloc
from tests.generator.worked import answers, asked, keys, statuses_of_mistakes, verdicts

HEAP = (Block(100, 24), Block(124, 16, "a"), Block(140, 56), Block(196, 32, "b"), Block(228, 64), Block(292, 16, "c"))
BY_HAND = Problem(HEAP, (Malloc("p", 19), Free("b"), Malloc("q", 3)), HEAP[4])


def test_a_heap_worked_by_hand():
    """p needs 32 of the 56 at 140. Then 24 + 32 + 64 merge at 172. q needs 16, and gets all 24 at 100."""
    assert keys(asked("heap:tags", BY_HAND)) == {
        "malloc-tags": "144 33 168",
        "free-tags": "172 288 120",
        "final-headers": "25 17 33 120 17",
        "request-sizes": "49 56",
    }


def test_the_mistakes_on_it():
    question = asked("heap:tags", BY_HAND)
    assert answers(question, "free-tags")["merged-only-upward"] == "196 288 96"
    assert answers(question, "malloc-tags")["tags-not-counted"] == "104 25 120"
    assert answers(question, "malloc-tags")["payload-size-in-tag"] == "144 25 168"
    assert answers(question, "final-headers")["sliver-kept"] == "17 8 17 33 120 17"


def test_an_allocator_of_words_confirms_the_keys_and_refutes_the_mistakes():
    question = asked("heap:tags", BY_HAND)
    assert set(verdicts(question).values()) == {"confirmed"}
    for asks in keys(question):
        assert set(statuses_of_mistakes(question, asks)) == {"differs"}
