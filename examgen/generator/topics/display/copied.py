"""`display:copied`: the display in each frame, how much of it a call copies, and how a variable is reached by it."""

from collections.abc import Callable
from random import Random

from msgspec import Struct

from examgen.document import Block, Value, code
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
from examgen.generator.programs.frame_probes import frame_probe
from examgen.generator.programs.running import Run
from examgen.generator.programs.scene import Scene, has_older_twin, stopped_algorithm, varied
from examgen.generator.topics.display import beliefs, common, picking
from examgen.generator.topics.display.programs import deep_scene, scene_at_stop
from examgen.model.language.resolver import Use
from examgen.model.language.source import Source
from examgen.model.stack.events import Called
from examgen.model.stack.layout import Layout, Slot
from examgen.model.stack.links import CopiedDisplay
from examgen.model.stack.memory import Frame
from examgen.model.stack.rules import Rules
from examgen.views.convention import frame_rule, size_rules
from examgen.views.display import copied_display_figure
from examgen.wording import Wording

MOST_FRAMES = 10


class Problem(Struct, frozen=True):
    setting: Setting
    scene: Scene
    earlier: Frame
    """The frame whose display is asked for, besides the top one."""
    calls: list[Called]
    use: Use

    @property
    def run(self) -> Run:
        return self.scene.run

    @property
    def slot(self) -> Slot:
        return self.run.program.layouts.slots[self.use.declaration]

    @property
    def owner(self) -> Layout:
        return self.run.program.layouts[self.use.owner]

    @property
    def header(self) -> int:
        return len(self.run.convention.header)


def draw(random: Random, setting: Setting) -> Problem:
    """Medium often stops a real algorithm inside its recursion."""

    def fits(frame: Frame, uses: list[Use]) -> bool:
        caller, is_deep = frame.caller, frame.layout.depth >= 2 and frame.number < MOST_FRAMES
        return is_deep and caller is not None and caller is not frame.parent and has_older_twin(caller)

    if setting.difficulty == "medium" and not setting.short and random.random() < 0.6:
        scene = stopped_algorithm(random, setting, fits, Rules(links=CopiedDisplay))
    else:
        scene = deep_scene(random, setting, CopiedDisplay, with_variables=True)
    problem = posed(scene, setting, random)
    if problem.earlier.layout.depth < 2:
        raise Unfit("the earlier display is too short")
    if problem.earlier in scene.frames[-1].chain() and not setting.short:
        raise Unfit("the earlier display is just the start of the top one")
    return problem


def study(source: Source, stop: Stop | None, setting: Setting, random: Random) -> Problem:
    return posed(scene_at_stop(source, stop, setting, CopiedDisplay), setting, random)


def posed(scene: Scene, setting: Setting, random: Random) -> Problem:
    """The call that made frame 1 always copies one entry, so it is not asked about unless there is no other."""
    earlier, entries = picking.pick_earlier(scene.run, random), scene.run.entries
    made = entries[1:] if any(event.hops is not None for event in entries[1:]) else entries
    calls = picking.pick_calls(scene, made, lambda event: event.frame.layout.depth, random)
    return Problem(setting, scene, earlier, calls, pick_use(scene, random))


def pick_use(scene: Scene, random: Random) -> Use:
    """A non-local use, if possible of a variable that lies past a display, at a depth other than its distance."""
    layouts = scene.run.program.layouts

    def merit(use: Use) -> tuple[bool, bool]:
        return layouts.slots[use.declaration].offset >= 0, layouts[use.owner].depth != use.hops

    uses = [use for use in scene.uses if use.hops and layouts[use.owner].has_one_cell_each]
    if not uses:
        raise Unfit(Message("no routine uses a non-local variable from a frame whose variables all take one cell"))
    return max(varied(uses, lambda use: layouts[use.owner].depth, random), key=merit)


def stored_display(run: Run, frame: Frame) -> list[int]:
    """The display that the machine has put after the frame's header."""
    number, start = {each.base: each.number for each in run.state.frames}, frame.base + len(run.convention.header)
    return [number[base] for base in run.state.D[start : start + frame.layout.depth + 1]]


def solve(problem: Problem) -> Answers:
    return {
        **displays(problem, stored_display),
        **copying(problem, lambda frame: frame.layout.depth),
        **offsets(problem, problem.owner.depth, 0),
    }


def displays(problem: Problem, rule: beliefs.DisplayRule) -> Answers:
    run = problem.run
    return {"earlier-display": rule(run, problem.earlier), "top-display": rule(run, run.state.running)}


def copying(problem: Problem, count: Callable[[Frame], int]) -> Answers:
    return {"entries-copied": [count(event.frame) for event in problem.calls]}


def offsets(problem: Problem, depth: int, uncounted: int) -> Answers:
    """The offset of the entry for a depth, and the variable's offset if some cells before it are not counted."""
    at = problem.slot.offset
    return {"offsets": [problem.header + depth, at if at < 0 else at - uncounted]}


def whole_display_copied(problem: Problem) -> Answers:
    return copying(problem, lambda frame: (frame.caller or frame).layout.depth + 1)


def display_not_counted(problem: Problem) -> Answers:
    return offsets(problem, problem.owner.depth, problem.owner.depth + 1)


def state(problem: Problem, words: Wording) -> Draft:
    scene, run = problem.scene, problem.run
    layout = [frame_rule(run.convention, words, "frame-with-display"), *size_rules(run.program.layouts, words)]
    statement: list[Block | Needed] = [
        *common.rules(run, problem.setting, words, "copied"),
        Needed(words.rule("copying"), by=["entries-copied"]),
        *(Needed(rule, by=["offsets"]) for rule in layout),
        *scene.program(words),
        *scene.stack(words),
    ]
    return scene.draft(statement, [telling.depths(run, words), copied_display_figure(run.state, words)])


def ask_top(problem: Problem, words: Wording) -> Ask:
    def copied_on(target: Frame) -> list[Earlier]:
        """A short question has no earlier display to go on from."""
        is_shared = target in problem.earlier.chain() and not problem.setting.short
        return [Earlier("earlier-display", target)] if is_shared else []

    return common.ask_display(problem.scene, problem.run.state.running, words, copied_on)


def ask_copied(problem: Problem, words: Wording) -> Ask:
    return problem.scene.ask_of_each(problem.calls, "entries-copied", words)


def ask_offsets(problem: Problem, words: Wording) -> Ask:
    owner, at = problem.owner, problem.slot.offset
    facts: dict[str, Value] = {
        **common.access_facts(problem.scene, problem.use, words),
        "header": problem.header,
        "position": owner.depth + 1,
        "cell": problem.header + owner.depth,
        "at": at,
    }
    if before := [code(slot.name) for slot in owner.slots if 0 <= slot.offset < at]:
        where = words(".after", **facts, before=words.series(before))
    else:
        where = words(".below" if at < 0 else ".first", **facts)
    use = problem.scene.pointer_to(problem.use)
    return Ask(
        NUMBERS,
        [Blank(label=words(".entry")), Blank(label=facts["name"])],
        facts | {"where": where},
        probe=frame_probe("frame-offsets", problem.run.convention, has_display=True, reads="entry-and-offset", use=use),
    )


KIND = Kind(
    draw,
    solve,
    state,
    parts=[
        Part("earlier-display", 3, lambda problem, words: common.ask_display(problem.scene, problem.earlier, words)),
        Part("top-display", 3, ask_top, short=LEVELS),
        Part("entries-copied", 1.5, ask_copied),
        Part("offsets", 2.5, ask_offsets, short=LEVELS),
    ],
    mistakes=[
        Mistake(
            "indexed-by-call-depth", lambda problem: displays(problem, beliefs.indexed_by_call_depth), LEVELS, LEVELS
        ),
        Mistake("oldest-frame", lambda problem: displays(problem, beliefs.oldest_frame), MEDIUM + HARD),
        Mistake("not-rebuilt", lambda problem: displays(problem, beliefs.not_rebuilt), HARD),
        Mistake("whole-display-copied", whole_display_copied, LEVELS),
        Mistake("own-entry-copied", lambda problem: copying(problem, lambda frame: frame.layout.depth + 1), LEVELS),
        Mistake("indexed-by-distance", lambda problem: offsets(problem, problem.use.hops, 0), LEVELS, LEVELS),
        Mistake("display-not-counted", display_not_counted, LEVELS, LEVELS),
    ],
    study=study,
    identity=lambda problem: problem.scene.identity,
)
