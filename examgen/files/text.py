"""Users' text files, in the encodings that their editors save."""

from pathlib import Path

from examgen.errors import ExamgenError, Location

MAX_BYTES = 1_000_000


def read_bytes(path: Path, limit: int = MAX_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise ExamgenError(f"cannot read it: {error.strerror}.", Location(str(path))) from None
    if len(data) > limit:
        raise ExamgenError(f"the file is over the limit of {limit:,} bytes.", Location(str(path)))
    return data


def decode(data: bytes, file: str) -> str:
    """The text, with every line ending as a line feed."""
    from charset_normalizer import from_bytes

    match = from_bytes(data, cp_isolation=["utf_8", "utf_16", "gb18030", "cp1252"], threshold=1.0).best()
    if match is None or "\0" in str(match):
        raise ExamgenError("this is not a text file. Save it as plain text, in UTF-8.", Location(file))
    return str(match).replace("\r\n", "\n").replace("\r", "\n")


def read_text(path: Path, limit: int = MAX_BYTES) -> str:
    return decode(read_bytes(path, limit), str(path))
