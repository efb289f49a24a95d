"""YAML that teachers write, with the line of each value and of each fault."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any, TypeVar

import msgspec
import yaml
from msgspec import inspect

from examgen.errors import ExamgenError, Faults, Location, Message, recognised, unknown
from examgen.files.text import read_text
from examgen.files.yaml_types import Converter, KeyPath, usual_spelling

T = TypeVar("T")
MAX_DEPTH = 20
SLIPS = {
    "\t": Message(" Indent with spaces, not tabs."),
    "```": Message(" Remove the lines of backticks."),
    "：": Message(" After a key, write ': ' and not the full-width '：'."),
}
PROBLEMS = (
    Message("mapping values are not allowed in this context"),
    Message("could not find expected ':'"),
    Message("did not find expected key"),
    Message("did not find expected '-' indicator"),
    Message("did not find expected ',' or ']'"),
    Message("did not find expected ',' or '}'"),
    Message("did not find expected node content"),
    Message("found character that cannot start any token"),
    Message("found unexpected end of stream"),
    Message("found unknown escape character"),
    Message("block sequence entries are not allowed in this context"),
)
"""The commonest, as libyaml words them."""


class YamlFile:
    """A parsed file that remembers where each value stands."""

    def __init__(self, text: str, file: str, may_be_empty: bool = False) -> None:
        self.file, self._may_be_empty = file, may_be_empty
        self._lines = text.split("\n")
        self._marks: dict[KeyPath, Any] = {}
        self._anchors: dict[str, Any] = {}

        try:
            self.data = self._document(yaml.parse(text.replace("\u00a0", " "), yaml.CBaseLoader))
        except yaml.MarkedYAMLError as error:
            where = self._at(error.problem_mark)
            nearby = "".join(self._lines[max(where.line - 2, 0) : where.line])
            advice = next((advice for sign, advice in SLIPS.items() if sign in nearby), "")
            raise ExamgenError(_invalid(error.problem, advice), where) from None
        except yaml.YAMLError:
            raise ExamgenError(
                Message("this is not valid YAML: it holds a control character."), Location(file)
            ) from None

    def locate(self, *path: str | int) -> Location:
        """Where the value at the path stands, or else the nearest value that holds it."""
        while path and path not in self._marks:
            path = path[:-1]
        return self._at(self._marks.get(path))

    def also_at(self, path: KeyPath, written: KeyPath) -> None:
        """Lets a value be located by its key's usual spelling too."""
        self._marks.setdefault(path, self._marks.get(written))

    def fault(self, cause: Message, *path: str | int) -> ExamgenError:
        return ExamgenError(cause, self.locate(*path))

    def convert(self, into: type[T]) -> T:
        """The file's content as the given type. Raises `Faults` with all that is wrong."""
        converted, faults = self.convert_what_fits(into)
        if faults:
            raise Faults(faults)
        return converted

    def convert_what_fits(self, into: type[T]) -> tuple[T, list[ExamgenError]]:
        """The content and its faults, so that what is sound can be checked further.

        A faulty field has its default. A faulty item of a list is None. Raises `Faults` if nothing can be made of it.
        """
        converter = Converter(self)
        converted: T | None = converter.converted(self.data, inspect.type_info(into), ())
        if converted is None:
            raise Faults(converter.faults)
        return converted, converter.faults

    def keys_shared_with(self, struct: type[msgspec.Struct]) -> int:
        """How many of the file's keys are fields of the struct."""
        keys = {usual_spelling(key) for key in self.data} - {"format"} if isinstance(self.data, dict) else set()
        return len(keys & set(map(usual_spelling, struct.__struct_encode_fields__)))

    def _at(self, mark: Any) -> Location:
        if mark is None:
            return Location(self.file)
        line = min(mark.line, len(self._lines) - 1)
        return Location(self.file, line + 1, mark.column + 1, self._lines[line])

    def _document(self, events: Iterator[Any]) -> Any:
        documents = [self._value(next(events), events, ()) for e in events if isinstance(e, yaml.DocumentStartEvent)]
        documents = [document for document in documents if document != ""]
        if len(documents) > 1:
            raise ExamgenError(
                Message("the file holds several YAML documents. Remove the '---' lines."), Location(self.file)
            )
        if not (documents or self._may_be_empty):
            raise ExamgenError(Message("the file is empty."), Location(self.file))
        return documents[0] if documents else {}

    def _value(self, event: Any, events: Iterator[Any], path: KeyPath) -> Any:
        self._marks.setdefault(path, event.start_mark)
        if len(path) > MAX_DEPTH:
            raise self.fault(Message("values are nested more than {most} deep.", most=MAX_DEPTH), *path)
        value: Any
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise self.fault(Message("nothing above is marked &{anchor}.", anchor=event.anchor), *path)
            return self._anchors[event.anchor]
        if isinstance(event, yaml.ScalarEvent):
            value = event.value
        elif isinstance(event, yaml.SequenceStartEvent):
            value = []
            while not isinstance(item := next(events), yaml.SequenceEndEvent):
                value.append(self._value(item, events, (*path, len(value))))
        else:
            value = self._mapping(events, path)
        if event.anchor:
            self._anchors[event.anchor] = value
        return value

    def _mapping(self, events: Iterator[Any], path: KeyPath) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        while not isinstance(key := next(events), yaml.MappingEndEvent):
            if not isinstance(key, yaml.ScalarEvent):
                raise ExamgenError(Message("a key must be a plain word."), self._at(key.start_mark))
            if key.value in mapping:
                raise ExamgenError(Message("'{key}' is given twice.", key=key.value), self._at(key.start_mark))
            self._marks[*path, key.value] = key.start_mark
            mapping[key.value] = self._value(next(events), events, (*path, key.value))
        return mapping


def _invalid(problem: str | None, advice: str) -> Message:
    if known := recognised(problem, PROBLEMS):
        return Message("this is not valid YAML: {problem}.{advice}", problem=known, advice=advice)
    return Message("this is not valid YAML: {detail}.{advice}", detail=problem, advice=advice)


def find_yaml(what: Message, name: str, ready: Path, folder: Path = Path()) -> YamlFile:
    """The file of that name in the folder, or else the ready one that comes with examgen."""
    names = sorted(path.stem for path in ready.glob("*.yaml"))
    path = folder / name
    if not os.path.isfile(path):  # noqa: PTH113 (unlike Path's, it takes any name)
        if name.lower() in names:
            path = ready / f"{name.lower()}.yaml"
        elif not path.suffix:
            raise unknown(what, name, names)
    return YamlFile(read_text(path), str(path))
