"""The ready items, and exams that deal them."""

from examgen.files.yaml_file import YamlFile
from examgen.generator.blueprint_file import read_blueprint
from examgen.generator.concepts.stock import ready_items
from examgen.generator.dealer import make_exam

ITEMS = ready_items()
CHOICES = [item for item in ITEMS.values() if item.kind == "choice"]
TWINS = [item for item in ITEMS.values() if item.kind == "true-false"]
FOUR_OTHERS = "fifth-word, why-save-ra, whom-to-call, static-local-counts"


def made(entries, papers=1, roster=()):
    return make_exam(read_blueprint(YamlFile(f"questions: [{entries}]", "exam.yaml")), "tests", papers, roster)
