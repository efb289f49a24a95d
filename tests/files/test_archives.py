import pytest

from examgen.errors import ExamgenError
from examgen.files import archives
from tests.support import zipped


def unpacked(data):
    return [str(each) if isinstance(each, ExamgenError) else tuple(each) for each in archives.unpack(data, "a.zip")]


def test_litter_is_skipped_and_inner_zips_are_read():
    files = {"b/": "", "b/x.zip": zipped({"y.txt": "2"}), "../up.txt": "1", "__MACOSX/b/x": "", "b/.DS_Store": ""}
    assert unpacked(zipped(files)) == [("a.zip/../up.txt", b"1"), ("a.zip/b/x.zip/y.txt", b"2")]


@pytest.mark.parametrize("encoding", ["gbk", "utf-8"])
def test_names_without_the_unicode_flag(encoding):
    name = "张三".encode(encoding)
    stand_in = "Z" * len(name)
    assert unpacked(zipped({stand_in: "1"}).replace(stand_in.encode(), name)) == [("a.zip/张三", b"1")]


@pytest.mark.parametrize(
    ("limit", "cause"),
    [("MAX_BYTES", "unpacks to more"), ("MAX_MEMBER_BYTES", "file is over"), ("MAX_MEMBERS", "number of files")],
)
def test_limits(monkeypatch, limit, cause):
    monkeypatch.setattr(archives, limit, 1)
    assert cause in unpacked(zipped({"x": "12", "y": "1"}))[0]


def test_nesting_is_limited():
    data = zipped({"x.txt": "1"})
    for _ in range(3):
        data = zipped({"z.zip": data})
    assert unpacked(data) == ["a.zip/z.zip/z.zip/z.zip: zips are nested deeper than the limit of 3."]


def test_damage_stops_nothing_else():
    data = bytearray(zipped({"x": "first", "y": "second"}))
    data[32] ^= 0xFF
    assert unpacked(bytes(data)) == ["a.zip/x: this file of the zip is damaged.", ("a.zip/y", b"second")]
    assert unpacked(b"words") == ["a.zip: this zip is damaged, or is no zip."]
