"""Forms that save as they are filled in. Each saves only what was changed in it, so two tabs do not undo each other."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import sha256
from os import urandom
from unicodedata import normalize

import msgspec
from flask import abort, request

from examgen.desk.drafts import Fields
from examgen.desk.pages import desk, tell, this_exam, words
from examgen.desk.setting.written import Data, Written, editing

REMEMBERED = 500


@contextmanager
def changing() -> Iterator[Written]:
    """Edits this exam's blueprint. One that the command line made has none to edit."""
    if not this_exam().has_blueprint:
        abort(404)
    with editing(desk().workspace, this_exam()) as written:
        yield written
    if written.kept:
        tell(words().plain("setting.kept", place=written.kept), "warning")


class Shown(msgspec.Struct):
    """What a form held when it was last in step with the file."""

    form: str
    fields: Fields
    revision: str


_latest: dict[str, Shown] = {}
"""For each form that has been sent. It may be sent again before it has the answer, so it cannot keep this itself."""


def shown(fields: Fields, data: Data) -> str:
    """The value of the hidden field `shown`, for a form that edits the data."""
    return msgspec.json.encode(Shown(urandom(8).hex(), fields, _revision(data))).decode()


@contextmanager
def changes_to(data: Data) -> Iterator["Changes"]:
    """What the form that was sent has changed, for the block to put into the data."""
    try:
        first = msgspec.json.decode(request.form["shown"], type=Shown)
    except msgspec.DecodeError:
        abort(400)
    before = _latest.get(first.form, first)
    sent = {name: [each.replace("\r\n", "\n") for each in request.form.getlist(name)] for name in before.fields}
    changes = Changes({name: values for name, values in sent.items() if values != before.fields[name]})
    changes.is_stale = before.revision != _revision(data)
    yield changes
    _latest[first.form] = Shown(first.form, sent, _revision(data))
    if len(_latest) > REMEMBERED:
        del _latest[next(iter(_latest))]


class Changes(dict[str, list[str]]):
    is_stale = False
    """Whether the data was changed elsewhere after the form was shown."""

    def text(self, name: str) -> str:
        return "".join(self[name]).strip()

    def number(self, name: str) -> str:
        return as_number(self.text(name))


def as_number(typed: str) -> str:
    """A Chinese keyboard gives full-width digits, and its own full stop."""
    return normalize("NFKC", typed).replace("。", ".").strip()


def put(data: Data, key: str, value: object) -> None:
    """An empty value takes the key out."""
    if value:
        data[key] = value
    else:
        data.pop(key, None)


def scalar(data: Data, key: str, default: str = "") -> str:
    value = data.get(key)
    return value if value and isinstance(value, str) else default


def _revision(data: Data) -> str:
    """Saving gives a file its `format`, which is no change made elsewhere."""
    return sha256(json.dumps(data | {"format": ""}, sort_keys=True).encode()).hexdigest()[:16]
