"""Pascal's records, pointers, reals, characters and strings. Free Pascal gives the outputs of the whole programs."""

import re
import shutil
import subprocess

import pytest

from examgen import ExamgenError
from examgen.model.language.pascal.printer import print_pascal
from examgen.model.language.pascal.reader import read_pascal
from tests.model.causes import has_chinese
from tests.support import run

PROGRAMS = {
    "with": """type point = record x, y: integer end;
        var box: record low, high: point; x: integer; end; x: integer;
        begin x := 1; box.x := 2; with box, low do begin x := 3; y := x + 1; high.y := 5 end;
        writeln(x, ' ', box.x, ' ', box.low.x, ' ', box.low.y, ' ', box.high.y) end.""",
    "a list": """type link = ^word; word = record value: integer; next: link end;
        var head, cell: link; i: integer;
        function second(l: link): link; begin second := l^.next end;
        begin head := nil;
        for i := 1 to 3 do begin new(cell); cell^.value := i * i; cell^.next := head; head := cell end;
        writeln(second(head)^.value);
        while head <> nil do begin writeln(head^.value); cell := head; head := head^.next; dispose(cell) end end.""",
    "an address": "var n: integer; at: ^integer; begin n := 1; at := @n; at^ := at^ + 4; writeln(n) end.",
    "reals": """const half: real = 0.5; var r: real;
        begin r := 7 / 2 + 1.5e1 - half; writeln(r:7:2, ' ', trunc(r * 0.3), ' ', sqrt(2.25):3:1) end.""",
    "text": """var c: char; s: string; t: string[3]; u: packed array[1..2] of char;
        begin c := #65; s := 'it''s'#33; t := s + c; u := 'ok';
        writeln(c, ' ', s, ' ', t, ' ', u, ' ', length(s), ' ', s[2], ' ', ord(succ(c))) end.""",
    "case": """type day = (mon, tue, wed, thu); var d: day; n: integer;
        begin for d := mon to thu do case d of
          mon, wed: writeln(1);
          tue: if d = mon then writeln(2);
        else writeln(3); writeln(4) end;
        for n := 0 to 2 do case n - 1 of -1: ; 0..0: writeln(5) otherwise writeln(6) end end.""",
    "indexes": """const n = 2; type day = (mon, tue, wed); small = -1..n + 1; letter = 'a'..'c';
        procedure P; const n = 9;
        var a: array[day, boolean] of small; b: array[letter] of integer; c: array[small] of byte; l: letter;
        begin a[wed, true] := 3; for l := low(b) to high(b) do b[l] := ord(l);
        writeln(a[wed, true], ' ', b['b'], ' ', low(c), ' ', high(c), ' ', ord(high(day))) end;
        begin P end.""",
    "Turbo's own": """var big: int64; c: char; procedure P(const s: string); begin writeln(s) end;
        begin big := 10000000000; writeln(big + -2147483648); c := 'a'; inc(c); P(c) end.""",
    "bits": "var w: word; n: longint; begin w := $F0; n := w shr 2 xor 1 shl 3; writeln(n, ' ', char(n)) end.",
}
LEAVING = """function f(n: integer): integer; begin f := 1; if n = 0 then exit; if n = 1 then exit(5); f := 7 end;
    var i: integer;
    begin for i := 0 to 9 do begin if i = 3 then continue; if i = 5 then break; writeln(f(i)) end end."""
REFUSALS = [
    ("var c: char; begin c := 'a'; inc(c, 2) end", "'inc' cannot step this character"),
    ("var a: array[1..2] of char; begin dec(a[1]) end", "'dec' cannot step this character"),
    ("label 9; begin end", "'label' is not part"),
    ("begin goto 9 end", "'goto' is not part"),
    ("var s: set of char; begin end", "sets are not"),
    ("var n; begin if n in [1, 2] then n := 1 end", "sets are not"),
    ("var f: file of integer; begin end", "files are not"),
    ("var f: text; begin end", "files are not"),
    ("var n; begin readln(n) end", "takes input"),
    ("type t = record case b: boolean of true: (x: integer) end; begin end", "variant records"),
    ("type t = record x: integer; X: char end; begin end", "already has a field X"),
    ("type t = 5..1; begin end", "ends before it starts"),
    ("var a: array[10] of integer; begin end", "both bounds"),
    ("var s: string[256]; begin end", "from 1 to 255"),
    ("var c: (red, green); begin c := red; writeln(c) end", "write its 'ord'"),
    ("procedure P(c: (a, b)); begin end; begin end", "a name of its own"),
    ("function F: integer; begin result := 1 end; begin end", "assigning to its name"),
    ("var i; begin for i in 1..3 do print i end", "for i := 1 to n"),
    ("begin writeln(1e999) end", "too large"),
    ("begin writeln(#256) end", "at most 255"),
    ("var r: " + "record a, b: " * 12 + "integer" + " end" * 12 + "; begin end", "at most 500 fields"),
]


def compiled_output(text, folder):
    (folder / "p.pas").write_text(text)
    subprocess.run(["fpc", "p.pas"], cwd=folder, check=True, capture_output=True)
    return subprocess.run([folder / "p"], check=True, capture_output=True, text=True).stdout


@pytest.mark.skipif(not shutil.which("fpc"), reason="needs Free Pascal")
@pytest.mark.parametrize("name", PROGRAMS)
def test_a_program_and_its_printed_form_write_what_free_pascal_writes(name, tmp_path):
    text = f"program Main;\n{PROGRAMS[name]}"
    expected, printed = compiled_output(text, tmp_path), print_pascal(read_pascal(text).program).text
    assert compiled_output(printed.replace("(value ", "("), tmp_path) == expected
    assert "".join(run(text).text) == "".join(run(printed).text) == expected


def test_a_standard_name_is_hidden_only_where_a_variable_of_that_name_is_visible():
    text = """program Main; var a: array[2..3] of integer; n: integer;
        procedure P(low, high: integer); var dec, odd: integer; begin dec := low; odd := high; writeln(dec + odd) end;
        begin n := 4; dec(n); if odd(n) then P(low(a), high(a)) end."""
    assert run(text).output == [5]


def test_exit_break_and_continue():
    assert run(f"program Main; uses crt;\n{LEAVING}").output == [1, 5, 7, 7]


@pytest.mark.parametrize(("text", "cause"), REFUSALS, ids=[cause for _, cause in REFUSALS])
def test_a_refusal_names_its_cause(text, cause):
    with pytest.raises(ExamgenError, match=re.escape(cause)) as refusal:
        run(f"program p;\n{text}.")
    assert refusal.value.location.line == 2
    assert has_chinese(refusal.value)


@pytest.mark.parametrize(
    ("text", "output"),
    [
        ("var case, with, record, nil, xor, exit, real; begin case := 1; nil := case; print nil end", [1]),
        ("type string = integer; var read: string; begin read := 2; print read end", [2]),
        ("var g: array [1 … 2] [1 … 3] of Integer; begin g[2][3] := 4; print g[2, 3] end", [4]),
        ("var x: Float; c: Character; begin x := 0.5; c := 'a'; put(x); put(c) end", [0.5, "a"]),
        ("type R is record\nN : Integer;\nend record;\nV : R;\nbegin V.N := 3; put(V.N) end", [3]),
        ("var n := 0; begin while true loop n := n + 1; exit; end loop; print n end", [1]),
        ("var n := 2; begin case n of\n1: print 5;\n2: print 6;\n3: print 7;\n4: print 8 end end", [6]),
        (
            "procedure P(r, c, s); begin print r, c, s end; begin P(1, 'a', 'b'); P(2.5, 'c', 'de') end",
            [1, "a", "b", 2.5, "c", "de"],
        ),
        (
            "type t = record n: integer end; var v: t; procedure P(r); begin print r.n end; begin v.n := 4; P(v) end",
            [4],
        ),
        ("var p: ^integer; procedure Set(q); begin q^ := 5 end; begin new(p); Set(p); print p^ end", [5]),
        ("var x; function half(n) begin return n * 0.5 end; begin x := half(3); print x end", [1.5]),
        ("var n := 1; procedure P(lazy e); begin print e; n := 5; print e end; begin P(n + 1) end", [2, 2]),
    ],
)
def test_the_new_types_in_pseudocode(text, output):
    assert run(text).output == output
