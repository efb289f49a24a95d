import openpyxl
import pytest

from examgen import ExamgenError
from examgen.files.roster import read_roster

CLASS = [("007", "学生甲", "zh"), ("20230002", "Student Two", None)]


def read(tmp_path, text, encoding="utf-8"):
    (tmp_path / "class.csv").write_bytes(text.encode(encoding))
    return [(each.student.id, each.student.name, each.lang) for each in read_roster(tmp_path / "class.csv")]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gbk"])
@pytest.mark.parametrize(
    "text",
    [
        "id,name,lang\n007,学生甲,zh\n20230002,Student Two,\n",
        "编译原理 选课名单\r\n\r\n序号;学号;姓名;语言\r\n1;007;学生甲;中文\r\n;;;\r\n2;20230002;Student  Two;\r\n",
        "Name\tLanguage\tStudent ID\n学生甲\tzh-CN\t'007\nStudent Two\t\t20230002",
        'First name,Last name,ID number,lang\n生甲,学,="007",Chinese\nStudent,Two,20230002,',
        "Student,ID,SIS User ID,lang\n  Points Possible,,,\n学生甲,1,007,zh\nStudent Two,2,20230002,",
    ],
)
def test_rosters_as_people_save_them(tmp_path, text, encoding):
    assert read(tmp_path, text, encoding) == CLASS


def test_a_spreadsheet_whose_ids_are_numbers(tmp_path):
    book = openpyxl.Workbook()
    for row in (["Class list"], [], ["学号", "姓名"], [20230002, "Student Two"]):
        book.active.append(row)
    book.save(tmp_path / "class.xlsx")
    assert [str(each.student) for each in read_roster(tmp_path / "class.xlsx")] == ["20230002 Student Two"]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("007,Student One\n008,Student Two", "no row names the columns"),
        ("id,name\n7,A\n\n7,B", "class.csv:4: 7 is already on line 2"),
        ("id,name\n7,A\n,B", "class.csv:3: this row has no student id"),
        ("id,name\n2.023E+11,A", "rounded the id"),
        ("id,name,lang\n7,A,fr", "no language 'fr'"),
        ("id,name", "no student under the header"),
    ],
)
def test_a_faulty_roster(tmp_path, text, said):
    with pytest.raises(ExamgenError) as caught:
        read(tmp_path, text)
    assert said in str(caught.value)
