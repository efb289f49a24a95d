"""Forms that grow and shrink as they are filled in, so that the page is drawn from the draft.

A form is a struct, and a field's name is its path, as in `parts.0.text.en`. Each post keeps the draft. A button's name
is `do`, and its value an action, with perhaps a colon and what to act on.
"""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

import msgspec
from flask import abort, redirect, request, url_for
from msgspec import Struct
from msgspec.structs import asdict, replace
from werkzeug import Response

from examgen.desk.pages import desk, tell, this_exam, words
from examgen.errors import HAN
from examgen.generator.translations import Localised, Translations

F = TypeVar("F", bound=Struct)
T = TypeVar("T")


class Draft(Generic[F]):
    def __init__(self, name: str, form: F, was: F) -> None:
        self.name, self.form = name, form
        self.was = was
        """What was saved when the typing began."""

    @classmethod
    def opened(cls, name: str, kind: type[F], saved: Callable[[], F]) -> "Draft[F]":
        if kept := desk().drafts.get(_whole(name)):
            return cls(name, *(msgspec.json.decode(kept[key][0], type=kind) for key in ("form", "was")))
        return cls(name, saved(), saved())

    @classmethod
    def sent(cls, name: str, kind: type[F]) -> "Draft[F]":
        try:
            draft = cls(name, msgspec.convert(_nested(), kind), msgspec.json.decode(request.form["was"], type=kind))
        except (msgspec.DecodeError, ValueError, TypeError, AttributeError):
            abort(400)
        draft.keep()
        return draft

    @property
    def is_changed(self) -> bool:
        return self.form != self.was

    @property
    def was_text(self) -> str:
        return _text(self.was)

    def keep(self) -> None:
        if self.is_changed:
            desk().drafts.put(_whole(self.name), {"form": [_text(self.form)], "was": [self.was_text]})
        else:
            self.drop()

    def drop(self) -> None:
        desk().drafts.drop(_whole(self.name))

    def go_on(self, field: str = "") -> Response:
        """Back to the form, at that field."""
        self.keep()
        return redirect(url_for(".show", **request.view_args or {}, typing=1, _anchor=field or None), 303)

    def merge(self, saved: F) -> bool:
        """Takes in what was saved elsewhere meanwhile. If both changed a field, it says so and keeps what was typed."""
        typed, was = asdict(self.form), asdict(self.was)
        theirs = {key: value for key, value in asdict(saved).items() if value not in (was[key], typed[key])}
        untouched = {key: value for key, value in theirs.items() if typed[key] == was[key]}
        self.form, self.was = replace(self.form, **untouched), saved
        if untouched != theirs:
            tell(words().plain("authoring.clash"), "warning")
        return untouched == theirs


def action() -> tuple[str, str]:
    verb, _, place = request.form.get("do", "").partition(":")
    return verb, place


def move(items: list[T], index: int, by: int) -> int:
    """Gives the item's new index."""
    to = min(max(index + by, 0), len(items) - 1)
    items.insert(to, items.pop(index))
    return to


def text_field(written: Any, is_bilingual: bool) -> Localised:
    """A text as the form holds it: in both languages, if the paper or the text has both."""
    if isinstance(written, dict):
        return Translations(scalar_field(written.get("en")), scalar_field(written.get("zh")))
    text = scalar_field(written)
    return text if not is_bilingual else Translations(zh=text) if HAN.search(text) else Translations(en=text)


def scalar_field(written: Any) -> str:
    return written.rstrip() if isinstance(written, str) else ""


def without_blanks(data: Any) -> Any:
    """As it goes into a file. A list keeps its length, so that a fault's place names its field."""
    data = msgspec.to_builtins(data)
    if isinstance(data, dict):
        return {key: kept for key, value in data.items() if (kept := without_blanks(value))}
    return [without_blanks(each) for each in data] if isinstance(data, list | tuple) else data


def _whole(name: str) -> str:
    return f"authoring {this_exam().name} {name}"


def _text(form: Struct) -> str:
    return msgspec.json.encode(form).decode()


def _nested() -> Any:
    tree: dict[str, Any] = {}
    for name, value in request.form.items():
        *steps, last = name.split(".", 8)
        branch = tree
        for step in steps:
            branch = branch.setdefault(step, {})
        branch[last] = value.replace("\r\n", "\n").rstrip()
    return _with_lists(tree)


def _with_lists(tree: Any) -> Any:
    if not isinstance(tree, dict):
        return tree
    if all(map(str.isdecimal, tree)):
        return [_with_lists(tree[key]) for key in sorted(tree, key=int)]
    return {key: _with_lists(value) for key, value in tree.items()}
