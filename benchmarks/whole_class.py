"""A whole class: the midterm for each student as PDF, and then grading it with all the reports.

Usage: python benchmarks/whole_class.py [STUDENTS]
       python benchmarks/whole_class.py papers COUNT    (only papers of one question, as Markdown)

Memory is the peak of the sum over all the command's processes, which is read from Linux's /proc.
"""

import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from scale import slowness

from examgen.files.store import load_exam


def megabytes(pid: str) -> float:
    with suppress(OSError, StopIteration):
        lines = Path(f"/proc/{pid}/smaps_rollup").read_text().splitlines()
        children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
        return int(next(line for line in lines if line.startswith("Pss:")).split()[1]) / 1024 + sum(
            map(megabytes, children)
        )
    return 0


def measure(label: str, folder: Path, *arguments: str) -> None:
    before, start, peak = slowness(), time.perf_counter(), 0.0
    with subprocess.Popen(
        [sys.executable, "-m", "examgen", *arguments], cwd=folder, stdout=subprocess.DEVNULL
    ) as process:
        while process.poll() is None:
            peak = max(peak, megabytes(str(process.pid)))
            time.sleep(0.25)
    taken = time.perf_counter() - start
    scaled = 2 * taken / (before + slowness())
    print(f"{label}: {taken:.1f} s raw, {scaled:.1f} s scaled, {peak:.0f} MB, status {process.returncode}")


def answer(folder: Path) -> None:
    """Sheets with seven answers in ten right, and the others wrong by a known mistake."""
    random = Random(1)
    (folder / "sheets").mkdir()
    for paper in load_exam(folder / "exam").papers:
        lines = [f"paper: {paper.code}"]
        for part in paper.parts():
            wrong = part.mistakes and random.random() < 0.3
            lines.append(f"{part.id}: {part.form.write(random.choice(part.mistakes).answer) if wrong else part.key}")
        (folder / "sheets" / f"{paper.code}.txt").write_text("\n".join(lines), "utf-8")


def main() -> None:
    students = int(sys.argv[-1]) if sys.argv[1:] else 300
    with TemporaryDirectory() as name:
        folder = Path(name)
        if "papers" in sys.argv:
            measure("make", folder, "make", "--topic", "access-link", "--papers", str(students), "-o", "exam")
            return
        (folder / "class.csv").write_text("id,name\n" + "".join(f"{n:05},Student {n}\n" for n in range(students)))
        measure("make", folder, "make", "midterm", "--roster", "class.csv", "--format", "pdf", "-o", "exam")
        answer(folder)
        measure("grade", folder, "grade", "exam", "sheets", "-o", "results")


if __name__ == "__main__":
    main()
