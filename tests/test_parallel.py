import os
import sys
from concurrent.futures import BrokenExecutor
from multiprocessing import active_children

import pytest

from examgen.parallel import in_background, starting_early

MODULE = "colorsys"


def process_count():
    return len(active_children())


def test_work_gets_the_processes_that_were_started_early():
    before = process_count()
    with starting_early(3, MODULE):
        assert process_count() == before + 2
        with in_background(abs, [-1, -2, -3], 3) as results:
            assert sorted(results) == [1, 2, 3]
            assert process_count() == before + 2
        with in_background(abs, [-4], 2) as results:
            assert list(results) == [4]


def test_the_caller_works_too_and_each_item_is_done_once():
    with in_background(eval, [f"{n}, __import__('os').getpid()" for n in range(200)], 2) as results:
        numbers, processes = zip(*sorted(results), strict=True)
    assert numbers == tuple(range(200))
    assert processes[0] != processes[-1] == os.getpid()


def test_a_process_that_dies_is_an_error_and_no_wait():
    dying = "__import__('multiprocessing').parent_process() and __import__('os')._exit(1)"
    with pytest.raises(BrokenExecutor), in_background(eval, [dying] * 50, 2) as results:
        list(results)


def test_processes_that_were_started_early_end_though_no_work_came():
    before = process_count()
    with pytest.raises(SystemExit), starting_early(2, MODULE):
        sys.exit()
    assert process_count() == before
    with in_background(abs, [-1], 2) as results:
        assert list(results) == [1]
