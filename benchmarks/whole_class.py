"""A whole class: the midterm for each student, and then grading it with all the reports.

Usage: python benchmarks/whole_class.py [STUDENTS [FORMAT]]    (300 and pdf by default)
       python benchmarks/whole_class.py papers COUNT           (only papers of one question, as Markdown)

Memory is the peak of the sum over all the command's processes, which is read from Linux's /proc.
"""

import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from scale import compile_package, slowness

from examgen.files.store import load_exam
from examgen.render.sheet import answer_sheet

SAMPLE_EVERY = 0.1


def megabytes(pid: str) -> float:
    with suppress(OSError, StopIteration):
        lines = Path(f"/proc/{pid}/smaps_rollup").read_text().splitlines()
        own = int(next(line for line in lines if line.startswith("Pss:")).split()[1]) / 1024
        children = (each for file in Path(f"/proc/{pid}/task").glob("*/children") for each in file.read_text().split())
        return own + sum(map(megabytes, children))
    return 0


def processor_time() -> float:
    times = os.times()
    return times.children_user + times.children_system


def measure(label: str, folder: Path, *arguments: str) -> None:
    command = [sys.executable, "-m", "examgen", *arguments]
    before, used, start, peak = slowness(), processor_time(), time.perf_counter(), 0.0
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL) as process, ThreadPoolExecutor() as waiter:
        ended = waiter.submit(process.wait)
        while not wait([ended], SAMPLE_EVERY).done:
            peak = max(peak, megabytes(str(process.pid)))
    taken, used = time.perf_counter() - start, processor_time() - used
    if process.returncode:
        sys.exit(f"{label} ended with status {process.returncode}")
    scaled = 2 * taken / (before + slowness())
    print(f"{label}: {taken:.1f} s raw, {scaled:.1f} s scaled, {used:.1f} s of processor time, {peak:.0f} MB")


def answer(folder: Path) -> None:
    """Fills in the answer sheets, with seven answers in ten right and the others wrong by a known mistake."""
    random = Random(1)
    (folder / "sheets").mkdir()
    for paper in load_exam(folder / "exam").papers:
        sheet = answer_sheet(paper)
        for part in paper.parts():
            wrong = part.mistakes and random.random() < 0.3
            typed = part.form.write(random.choice(part.mistakes).answer) if wrong else part.key
            sheet = sheet.replace(f"\n{part.id}:\n", f"\n{part.id}: {typed}\n")
        (folder / "sheets" / f"{paper.code}.txt").write_text(sheet, "utf-8")


def whole_class(folder: Path, students: str = "300", format: str = "pdf") -> None:
    (folder / "class.csv").write_text("id,name\n" + "".join(f"{n:05},Student {n}\n" for n in range(int(students))))
    measure("make", folder, "make", "midterm", "--roster", "class.csv", "--format", format, "-o", "exam")
    answer(folder)
    measure("grade", folder, "grade", "exam", "sheets", "-o", "results")


def main() -> None:
    compile_package()
    with TemporaryDirectory() as name:
        if sys.argv[1:2] == ["papers"]:
            measure("make", Path(name), "make", "--topic", "access-link", "--papers", sys.argv[2], "-o", "exam")
        else:
            whole_class(Path(name), *sys.argv[1:])


if __name__ == "__main__":
    main()
