"""Sending the teacher a file of this exam, to save."""

from collections.abc import Callable, Iterable
from pathlib import Path, PurePath
from tempfile import TemporaryFile
from typing import IO
from zipfile import ZIP_DEFLATED, ZipFile

from flask import send_file
from werkzeug import Response

from examgen.desk.pages import desk, this_exam
from examgen.files.text import printable


def attached(file: Path | IO[bytes], name: str) -> Response:
    """The name gets the exam's before it."""
    content = desk().workspace.inside(file) if isinstance(file, Path) else file
    return send_file(content, as_attachment=True, download_name=f"{printable(this_exam().path.name)}-{name}")


def built(write: Callable[[IO[bytes]], None]) -> IO[bytes]:
    """A class's files may not fit in memory. Sending the file closes it, which removes it."""
    file = TemporaryFile(dir=this_exam().path, prefix=".")  # noqa: SIM115
    write(file)
    file.seek(0)
    return file


def zipped(paths: Iterable[Path], folder: str = "") -> IO[bytes]:
    """The files side by side, in a folder if one is named."""
    checked = list(map(desk().workspace.inside, paths))

    def write(file: IO[bytes]) -> None:
        with ZipFile(file, "w", ZIP_DEFLATED, compresslevel=1, strict_timestamps=False) as archive:
            for path in checked:
                archive.write(path, PurePath(folder, path.name))

    return built(write)
