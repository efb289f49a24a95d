"""What the kinds say alike about entries, frames and variables."""

from collections.abc import Callable, Sequence

from examgen.document import Bullets, Rule, Text, Value, code
from examgen.generator.kind import NUMBERS, Ask, Blank, Earlier, Setting
from examgen.generator.programs.running import Run
from examgen.generator.programs.scene import Scene
from examgen.model.language.resolver import Use
from examgen.model.stack.memory import Frame
from examgen.views.convention import scope_rules
from examgen.views.display import entry_name
from examgen.wording import Wording


def rules(run: Run, setting: Setting, words: Wording, *scheme: str) -> list[Rule]:
    """The rules of scope, and those named in `scheme`."""
    return [*scope_rules(run.convention, words, setting.given), *map(words.rule, scheme)]


def passed_frames(run: Run) -> list[Frame]:
    """The frames on the stack whose routines were called through a parameter."""
    return [event.frame for event in run.entries if event.hops is None]


def entry(run: Run, depth: int) -> Text:
    """The name of the entry for a depth that is counted from 0."""
    return code(entry_name(run.convention, depth))


def frame_facts(run: Run, frame: Frame) -> dict[str, Value]:
    return {
        "number": frame.number,
        "routine": frame.name,
        "depth": run.depth(frame.layout.routine),
        "first": entry(run, 0),
        "last": entry(run, frame.layout.depth),
        "count": frame.layout.depth + 1,
    }


def access_facts(scene: Scene, use: Use, words: Wording) -> dict[str, Value]:
    return scene.use_facts(use, words) | {"entry": entry(scene.run, scene.run.program.resolution.depth[use.owner])}


def ask_display(
    scene: Scene, frame: Frame, words: Wording, source: Callable[[Frame], Sequence[Earlier]] = lambda _: ()
) -> Ask:
    """The display that a frame runs with. Its first entry is always frame 0, and its last the frame itself."""
    run, chain = scene.run, frame.chain()
    blanks, steps, passed = [], [], passed_frames(run)
    for inner, target in zip([None, *chain], chain, strict=False):
        label = entry(run, target.layout.depth)
        facts: dict[str, Value] = {"target": target.name, "level": run.depth(target.layout.routine)}
        blanks.append(Blank(target, label, facts, source(target), obvious=target in (chain[0], chain[-1])))
        why = "own" if inner is None else "passed" if inner in passed else "enclosing"
        steps.append(words(f"entry.{why}", **facts, entry=label, at=target.number, inner=(inner or target).name))
    probe = scene.probe("display", frame=frame.number)
    return Ask(NUMBERS, blanks[::-1], frame_facts(run, frame), [Bullets(tuple(steps))], probe=probe)
