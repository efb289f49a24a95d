"""Renews the sample of each topic. Run it as `python -m docs.samples`."""

from pathlib import Path

from examgen.generator.blueprint import Blueprint, Entry
from examgen.generator.dealer import make_exam
from examgen.generator.topics import TOPICS
from examgen.render.formats import whole_exam


def sample(topic: str) -> str:
    exam = make_exam(Blueprint((Entry(topic),)), "sample")
    return f"The output of `examgen make --topic {topic} --seed sample`.\n\n{whole_exam(exam, 'markdown')}"


if __name__ == "__main__":
    for name in TOPICS:
        Path(__file__).with_name(f"{name}.md").write_text(sample(name), "utf-8")
