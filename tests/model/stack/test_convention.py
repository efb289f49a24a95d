import msgspec
import pytest

from examgen import ExamgenError
from examgen.files.yaml_file import YamlFile
from examgen.model.stack.convention import FOLDER, STANDARD, load_convention, read_convention


def read(text):
    return read_convention(YamlFile(text, "ours.yaml"))


def test_the_standard_file_shows_the_defaults():
    assert msgspec.to_builtins(read((FOLDER / "standard.yaml").read_text("utf-8"))) == msgspec.to_builtins(STANDARD)


def test_keys_and_choices_may_be_spelled_loosely():
    ours = read("Header: [Dynamic link, return_address]\nMAIN_DEPTH: 1\nterms:\n  en: {frame: activation record}")
    assert (ours.name, ours.header, ours.main_depth) == ("ours", ("dynamic-link", "return-address"), 1)
    assert ours.linked().header == ("dynamic-link", "static-link", "return-address")
    assert ours.wording("en").plain("rules.main").startswith("The main program has such an activation record")


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("ip: next\nheder: []", 2, "Did you mean 'header'?"),
        ("header:\n- return-address\n- dynamic-link\n- statik-link", 4, "Did you mean 'static-link'?"),
        ("\nheader: [return-address]", 2, "needs 'dynamic-link'"),
        ("descriptor:\n- address\n- bounds\n- address", 4, "twice"),
        ("main-depth: 2", 1, "from 0 to 1"),
        ("ip: next\nip: running", 2, "given twice"),
        ("terms:\n  en:\n    statlink: x", 3, "Did you mean 'static-link'?"),
        ("terms:\n  fr: {}", 2, "no language 'fr'"),
        ("header: [a\nip: next", 2, "not valid YAML"),
        ("- a", 1, "'key: value'"),
        ("terms: " + "[" * 50, 1, "nested more than"),
    ],
    ids=lambda each: str(each)[:30],
)
def test_a_faulty_file_gets_its_line_and_the_cause(text, line, cause):
    with pytest.raises(ExamgenError) as caught:
        read(text)
    assert cause in caught.value.cause
    assert caught.value.location.line == line


def test_an_unknown_name_gets_a_suggestion():
    with pytest.raises(ExamgenError, match="Did you mean 'dragon'"):
        load_convention("dragn")
