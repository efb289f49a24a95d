"""`display:entries`: the global display at a stop, the entries that the frames have saved, and what returns restore."""

from collections.abc import Callable
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from examgen.document import Block, Bullets, Text
from examgen.errors import Message
from examgen.exam import Stop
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
    Kind,
    Mistake,
    Needed,
    Part,
    Setting,
    Unfit,
)
from examgen.generator.programs import telling
from examgen.generator.programs.running import Run
from examgen.generator.programs.scene import Scene
from examgen.generator.topics.display import beliefs, common, picking
from examgen.generator.topics.display.programs import deep_scene, scene_at_stop
from examgen.model.language.source import Source
from examgen.model.stack.links import GlobalDisplay
from examgen.model.stack.memory import Frame
from examgen.views.display import global_display_figure
from examgen.wording import Wording


class Problem(Struct, frozen=True):
    setting: Setting
    scene: Scene
    saved: dict[Frame, Frame]
    """The entry in each frame that has saved one, bottom first."""
    resumed: Frame
    """The frame that the returns lead back to."""

    @property
    def run(self) -> Run:
        return self.scene.run

    @property
    def top(self) -> Frame:
        return self.run.state.running

    @property
    def returning(self) -> tuple[Frame, ...]:
        return self.scene.frames[self.resumed.number + 1 :]


def draw(random: Random, setting: Setting) -> Problem:
    problem = posed(deep_scene(random, setting, GlobalDisplay), setting, random)
    if problem.resumed.layout.depth < 2 or len(problem.saved) < 2:
        raise Unfit("the display after the returns is too short, or too few entries are saved")
    return problem


def study(source: Source, stop: Stop | None, setting: Setting, random: Random) -> Problem:
    return posed(scene_at_stop(source, stop, setting, GlobalDisplay), setting, random)


def posed(scene: Scene, setting: Setting, random: Random) -> Problem:
    run = scene.run
    at, cell = {frame.base: frame for frame in scene.frames}, run.convention.offset("static-link")
    saved = {frame: at[base] for frame in scene.frames if (base := run.state.D[frame.base + cell]) is not None}
    if not saved:
        raise Unfit(Message("no two frames at the stop have the same depth, so no entry is saved"))
    return Problem(setting, scene, saved, picking.pick_earlier(run, random))


def solve(problem: Problem) -> Answers:
    return {**displays(problem, beliefs.true_display), **saving(problem, problem.saved.get)}


def displays(problem: Problem, rule: beliefs.DisplayRule) -> Answers:
    return {"display": rule(problem.run, problem.top), "restored-display": rule(problem.run, problem.resumed)}


def saving(problem: Problem, rule: Callable[[Frame], Frame | None]) -> Answers:
    return {"saved-entries": [saved.number for frame in problem.saved if (saved := rule(frame))]}


def not_restored(problem: Problem) -> Answers:
    return {"restored-display": beliefs.not_restored(problem.run, problem.resumed)}


def state(problem: Problem, words: Wording) -> Draft:
    scene, run = problem.scene, problem.run
    statement: list[Block | Needed] = [*common.rules(run, problem.setting, words, "global")]
    if problem.setting.given:
        statement.append(Needed(words.rule("saving"), by=["saved-entries"]))
    if common.passed_frames(run):
        statement.append(words.rule("rebuilding"))
    statement += *scene.program(words), *scene.stack(words)
    return scene.draft(statement, [telling.depths(run, words), global_display_figure(run.state, words)])


def ask_saved(problem: Problem, words: Wording) -> Ask:
    savers = [frame.number for frame in problem.saved]
    facts = {frame: common.frame_facts(problem.run, frame) for frame in problem.saved}
    steps = [words(".step", **facts[frame], saved=saved.number) for frame, saved in problem.saved.items()]
    return Ask(
        NUMBERS,
        [Blank(frame, words("frame", number=frame.number), facts[frame]) for frame in problem.saved],
        {"savers": words.series(savers), "count": len(savers)},
        [Bullets(tuple(steps))],
        builds_on=["display"],
        probe=problem.scene.probe("saved-entries", frames=savers),
    )


def ask_restored(problem: Problem, words: Wording) -> Ask:
    def source(target: Frame) -> list[Earlier]:
        """An entry comes from the returning frame that had saved it, or else is still as it was at the stop."""
        savers = [Earlier("saved-entries", each) for each in problem.returning if problem.saved.get(each) is target]
        return savers[:1] or [Earlier("display", each) for each in problem.top.chain() if each is target]

    ask = common.ask_display(problem.scene, problem.resumed, words, source)
    steps = tuple([restoring(problem, frame, words) for frame in reversed(problem.returning)])
    return replace(ask, working=[Bullets(steps)])


def restoring(problem: Problem, frame: Frame, words: Wording) -> Text:
    facts, saved = common.frame_facts(problem.run, frame), problem.saved.get(frame)
    step = words(".restores", **facts, saved=saved.number) if saved else words(".empties", **facts)
    return words.prose(step, words(".rebuilt") if frame in common.passed_frames(problem.run) else ()).text


KIND = Kind(
    draw,
    solve,
    state,
    parts=[
        Part("display", 3, lambda problem, words: common.ask_display(problem.scene, problem.top, words), short=LEVELS),
        Part("saved-entries", 4, ask_saved, short=LEVELS),
        Part("restored-display", 3, ask_restored),
    ],
    mistakes=[
        Mistake(
            "indexed-by-call-depth", lambda problem: displays(problem, beliefs.indexed_by_call_depth), LEVELS, LEVELS
        ),
        Mistake("oldest-frame", lambda problem: displays(problem, beliefs.oldest_frame), MEDIUM + HARD),
        Mistake("not-rebuilt", lambda problem: displays(problem, beliefs.not_rebuilt), HARD),
        Mistake("not-restored", not_restored, LEVELS),
        Mistake("caller-saved", lambda problem: saving(problem, lambda frame: frame.caller), MEDIUM + HARD, LEVELS),
        Mistake("static-link-saved", lambda problem: saving(problem, lambda frame: frame.parent), LEVELS, LEVELS),
    ],
    study=study,
    identity=lambda problem: problem.scene.identity,
)
