"""YAML that teachers write, checked against a type, with the line of each fault.

Every scalar is read as text and converted only as its field demands, so `no`, `010` and `1:30` stay what they say.
"""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, TypeVar

import msgspec
import yaml
from msgspec import inspect

from examgen.errors import ExamgenError, Location, unknown
from examgen.files.text import read_text

T = TypeVar("T")
KeyPath = tuple[str | int, ...]
MAX_DEPTH = 20
MAX_VALUES = 200_000
TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
VALUE_WORDS: dict[type, str] = {dict: "a set of 'key: value' lines", list: "a list", str: "a single value"}
SLIPS = {
    "\t": " Indent with spaces, not tabs.",
    "```": " Remove the lines of backticks.",
    "：": " After a key, write ': ' and not the full-width '：'.",
}
NULLS = ("", "~", "null")


class Faults(ExamgenError):
    """All the faults of one file."""

    def __init__(self, faults: list[ExamgenError]) -> None:
        super().__init__(faults[0].cause, faults[0].location)
        self.faults = sorted(faults, key=lambda fault: fault.location.line if fault.location else 0)

    def __str__(self) -> str:
        return "\n".join(map(str, self.faults))


class YamlFile:
    """A parsed file that remembers where each value stands."""

    def __init__(self, text: str, file: str, may_be_empty: bool = False) -> None:
        self.file, self._may_be_empty = file, may_be_empty
        self._lines = text.split("\n")
        self._marks: dict[KeyPath, Any] = {}
        self._anchors: dict[str, Any] = {}
        self._visits = 0
        try:
            self.data = self._document(yaml.parse(text.replace("\u00a0", " "), yaml.CBaseLoader))
        except yaml.MarkedYAMLError as error:
            where = self._at(error.problem_mark)
            nearby = "".join(self._lines[max(where.line - 2, 0) : where.line])
            advice = next((advice for sign, advice in SLIPS.items() if sign in nearby), "")
            raise ExamgenError(f"this is not valid YAML: {error.problem}.{advice}", where) from None
        except yaml.YAMLError:
            raise ExamgenError("this is not valid YAML: it holds a control character.", Location(file)) from None

    def locate(self, *path: str | int) -> Location:
        """Where the value at the path stands, or else the nearest value that holds it."""
        while path and path not in self._marks:
            path = path[:-1]
        return self._at(self._marks.get(path))

    def fault(self, cause: str, *path: str | int) -> ExamgenError:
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
        faults: list[ExamgenError] = []
        converted: T | None = self._checked(self.data, inspect.type_info(into), (), faults)
        if converted is None:
            raise Faults(faults)
        return converted, faults

    def resembles(self, struct: type[msgspec.Struct]) -> bool:
        """Whether most of the file's keys are fields of the struct."""
        keys = {_spelling(key) for key in self.data} - {"format"} if isinstance(self.data, dict) else set()
        return 2 * len(keys & set(map(_spelling, struct.__struct_encode_fields__))) > len(keys)

    def _at(self, mark: Any) -> Location:
        if mark is None:
            return Location(self.file)
        line = min(mark.line, len(self._lines) - 1)
        return Location(self.file, line + 1, mark.column + 1, self._lines[line])

    def _document(self, events: Iterator[Any]) -> Any:
        documents = [self._value(next(events), events, ()) for e in events if isinstance(e, yaml.DocumentStartEvent)]
        documents = [document for document in documents if document != ""]
        if len(documents) > 1:
            raise ExamgenError("the file holds several YAML documents. Remove the '---' lines.", Location(self.file))
        if not (documents or self._may_be_empty):
            raise ExamgenError("the file is empty.", Location(self.file))
        return documents[0] if documents else {}

    def _value(self, event: Any, events: Iterator[Any], path: KeyPath) -> Any:
        self._marks.setdefault(path, event.start_mark)
        if len(path) > MAX_DEPTH:
            raise self.fault(f"values are nested more than {MAX_DEPTH} deep.", *path)
        value: Any
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise self.fault(f"nothing above is marked &{event.anchor}.", *path)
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
                raise ExamgenError("a key must be a plain word.", self._at(key.start_mark))
            if key.value in mapping:
                raise ExamgenError(f"'{key.value}' is given twice.", self._at(key.start_mark))
            self._marks[*path, key.value] = key.start_mark
            mapping[key.value] = self._value(next(events), events, (*path, key.value))
        return mapping

    def _checked(self, value: Any, wanted: inspect.Type, path: KeyPath, faults: list[ExamgenError]) -> Any:
        """The value with its scalars converted. What does not fit is added to the faults."""
        self._visits += 1
        if self._visits > MAX_VALUES:
            raise ExamgenError(f"the file holds more than {MAX_VALUES:,} values.", Location(self.file))
        name = next((f"'{step}'" for step in reversed(path) if isinstance(step, str)), "the file")
        match wanted, value:
            case inspect.UnionType(includes_none=True), str() if value.lower() in NULLS:
                return None
            case inspect.UnionType(types=types), _:
                fitting = [each for each in types if _holds(each) is type(value)]
                return self._checked(value, (fitting or types)[0], path, faults)
            case inspect.StructType(), dict():
                return self._fields(value, wanted, path, faults)
            case inspect.DictType(value_type=each), dict():
                return {key: self._checked(item, each, (*path, key), faults) for key, item in value.items()}
            case inspect.CollectionType(item_type=each), list():
                items = [self._checked(item, each, (*path, index), faults) for index, item in enumerate(value)]
                return tuple(items) if isinstance(wanted, inspect.VarTupleType) else items
            case inspect.CollectionType() | inspect.DictType(), "":
                return self._checked(_holds(wanted)(), wanted, path, faults)
            case inspect.LiteralType(values=choices), str():
                if (choice := _spelling(value)) in choices:
                    return choice
                faults.append(unknown(f"choice of {name} called", value, map(str, choices), self.locate(*path)))
                return None
            case _, str() if (scalar := _scalar(value, wanted)) is not None:
                return scalar
        found = f", not '{value[:40]}'" if isinstance(value, str) else ""
        faults.append(self.fault(f"{name} must be {_describe(wanted)}{found}.", *path))
        return None

    def _fields(
        self, value: dict[str, Any], wanted: inspect.StructType, path: KeyPath, faults: list[ExamgenError]
    ) -> Any:
        fields = {_spelling(field.encode_name): field for field in wanted.fields}
        found = {}
        for key, item in value.items():
            field = fields.get(_spelling(key))
            if field is None:
                known = [each.encode_name for each in wanted.fields]
                faults.append(unknown("key", key, known, self.locate(*path, key)))
            elif field.encode_name in found:
                faults.append(self.fault(f"'{key}' is given twice.", *path, key))
            else:
                self._marks.setdefault((*path, field.encode_name), self._marks.get((*path, key)))
                found[field.encode_name] = self._checked(item, field.type, (*path, key), faults)
        missing = [field.encode_name for field in wanted.fields if field.required and field.encode_name not in found]
        faults += [self.fault(f"'{key}' is missing.", *path) for key in missing]
        sound = {field.name: each for field in wanted.fields if (each := found.get(field.encode_name)) is not None}
        return wanted.cls(**sound) if all(field.name in sound for field in wanted.fields if field.required) else None


def find_yaml(what: str, name: str, ready: Path, folder: Path = Path()) -> YamlFile:
    """The file of that name in the folder, or else the ready one that comes with examgen."""
    names = sorted(path.stem for path in ready.glob("*.yaml"))
    path = folder / name
    if not os.path.isfile(path):  # noqa: PTH113 (unlike Path's, it takes any name)
        if name.lower() in names:
            path = ready / f"{name.lower()}.yaml"
        elif not path.suffix:
            raise unknown(what, name, names)
    return YamlFile(read_text(path), str(path))


def _spelling(word: str) -> str:
    return re.sub(r"[\s_]+", "-", word.strip().lower())


def _holds(wanted: inspect.Type) -> type:
    """The kind of YAML value that the type is written as."""
    if isinstance(wanted, inspect.StructType | inspect.DictType):
        return dict
    return list if isinstance(wanted, inspect.CollectionType) else str


def _scalar(text: str, wanted: inspect.Type) -> str | float | None:
    match wanted:
        case inspect.StrType():
            return text
        case inspect.BoolType():
            return TRUTHS.get(text.lower())
        case inspect.IntType() | inspect.FloatType() if re.fullmatch(r"[-+]?\d{1,12}(\.\d{1,12})?", text):
            number = float(text)
            within = (wanted.ge is None or number >= wanted.ge) and (wanted.le is None or number <= wanted.le)
            if within and number.is_integer():
                return int(number)
            return number if within and isinstance(wanted, inspect.FloatType) else None
    return None


def _describe(wanted: inspect.Type) -> str:
    match wanted:
        case inspect.IntType() | inspect.FloatType():
            noun = "a whole number" if isinstance(wanted, inspect.IntType) else "a number"
            return noun if wanted.ge is None or wanted.le is None else f"{noun} from {wanted.ge:g} to {wanted.le:g}"
        case inspect.BoolType():
            return "true or false"
    return VALUE_WORDS[_holds(wanted)]
