"""The small class with an answer sheet, and pages for it as the scanner would give them. 1a is on side 1, 1b on 2."""

from io import BytesIO

from PIL import Image

from examgen.answer_sheet import Box, Layout, Side
from examgen.files.layouts import layout_file
from examgen.files.scans import Cut, Decision, Scanned, deciding
from examgen.files.transaction import digest
from tests.checker.classes import CLASS
from tests.desk.grading import store

STATES = {"!": "accepted", "_": "blank"}


def with_sheets(folder, exam=CLASS):
    sides = [[("1a", entry) for entry in range(4)], [("1b", None)]]
    boxes = [[Box(x=0, y=0, width=9, height=9, part=id, entry=entry, cells=3) for id, entry in side] for side in sides]
    name, content = layout_file(Layout(tuple(Side(595, 842, tuple(each)) for each in boxes)))
    (store(folder, exam) / name).write_bytes(content)
    return folder


def jpeg(shade=200):
    Image.new("L", (190, 110), shade).save(file := BytesIO(), "JPEG")
    return file.getvalue()


def side(code, number, readings, copy=1, shade=200, **more):
    """`0! 1 _ ?` is an accepted 0, a 1 to check, a blank, and a box that was not read."""
    places = [("1a", entry) for entry in range(4)] if number == 1 else [("1b", None)]
    cuts = [
        Cut(*place, "answer", read.strip("!_"), STATES.get(read[-1], "to-check"), jpeg(shade + at))
        for at, (place, read) in enumerate(zip(places, readings.split(), strict=True))
    ]
    name = digest(repr((code, number, copy, more)))
    return Scanned(name, "hall.pdf", copy * 10 + number, jpeg(), code, number, cuts=cuts, **more)


def sheet(code, first, second="5!", **more):
    return [side(code, 1, first, **more), side(code, 2, second, **more)]


def decide(folder, **decisions):
    with deciding(folder) as steps:
        steps.append(Decision(**decisions))
