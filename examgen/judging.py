"""Where the checker finds the judge of an answer that is marked by running it.

A judge runs the machine, so `failure_of` is the one place where grading reaches the model, and only when it must.
"""

from typing import NamedTuple

from examgen.document import Text
from examgen.exam import Answer, Trial
from examgen.wording import Wording


class Failure(NamedTuple):
    """Why an answer does not work."""

    shown: Text
    """The run that went wrong, or why there was none."""
    mistake: str = ""
    """The name of the mistake that the runs show, if any."""


def failure_of(trial: Trial, answer: Answer, words: Wording) -> Failure | None:
    """None for an answer that works."""
    from examgen.judges import judge

    return judge(trial, answer, words)
